import { linkTo } from "@/lib/core/share/link";
import { type MenuOptions, menuCommand, menusIn } from "../input";
import { print, printJson } from "../output";
import { DEFAULT_ADDRESS } from "./serve";

export const command = menuCommand("share")
  .description("print a link that carries the whole project")
  .option("--server <url>", "the address of the studio that will open it", DEFAULT_ADDRESS)
  .action(async (files: string[], options: MenuOptions & { server: string }) => {
    for await (const { project } of menusIn(files, options)) {
      const link = await linkTo(project, options.server);
      if (options.format === "json") printJson({ link });
      else print(link);
    }
  });
