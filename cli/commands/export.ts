import { Option } from "commander";
import { stringifyJson } from "@/lib/core/json/stringify";
import { toStored } from "@/lib/core/project/stored";
import { type MenuOptions, menuCommand, menusIn } from "../input";
import { save } from "../output";

export const command = menuCommand("export")
  .description("write the menu in another format")
  .addOption(new Option("--to <format>", "the format to write").choices(["mcp", "project"]).makeOptionMandatory())
  .option("-o, --output <path>", "write to a file")
  .action(async (files: string[], options: MenuOptions & { to: string; output?: string }) => {
    let text = "";
    for await (const { project } of menusIn(files, options)) {
      const json = options.to === "mcp" ? { tools: project.tools.map((tool) => tool.definition) } : toStored(project);
      text += `${stringifyJson(json, options.each ? 0 : 2)}\n`;
    }
    if (options.output) await save(options.output, text);
    else process.stdout.write(text);
  });
