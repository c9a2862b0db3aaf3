import { formatScore } from "@/lib/core/overlap/format-score";
import { findOverlap, nearestTools, type Pair } from "@/lib/core/overlap/pairs";
import { serverOf, toolById, toolsNamed } from "@/lib/core/project/lookup";
import type { Project, Tool } from "@/lib/core/project/model";
import { plural } from "@/lib/core/prose";
import { type MenuOptions, menuCommand, menusIn } from "../input";
import { print, printJson } from "../output";

export const command = menuCommand("overlap")
  .description("list the pairs of tools that a model may confuse, with reasons")
  .option("--all", "add each tool's ten nearest others below the warning line")
  .action(async (files: string[], options: MenuOptions & { all?: boolean }) => {
    for await (const { project } of menusIn(files, options)) {
      const pairs = [...findOverlap(project), ...(options.all ? nearPairs(project) : [])];
      if (options.format === "json") printJson({ pairs: pairs.map((pair) => asJson(project, pair)) });
      else print(asText(project, pairs));
    }
  });

function nearPairs(project: Project): Pair[] {
  const near = project.tools.flatMap(({ id }) => nearestTools(project, id, { below: true }));
  return [...new Map(near.map((pair) => [pair.key, pair])).values()].sort((x, y) => y.score - x.score);
}

function asJson(project: Project, { a, b, score, level, relation, reasons }: Pair): object {
  const [first, second] = [a, b].map((id) => toolById(project, id)) as [Tool, Tool];
  const servers = [first, second].map((tool) => serverOf(project, tool) ?? null);
  return { a: first.definition.name, b: second.definition.name, score, level, kind: relation?.kind, servers, reasons };
}

function asText(project: Project, pairs: Pair[]): string {
  const label = (id: string): string => {
    const tool = toolById(project, id) as Tool;
    const { name } = tool.definition;
    return toolsNamed(project, name).length > 1 ? `${name} (${serverOf(project, tool) ?? "draft"})` : name;
  };
  const blocks = pairs.map(({ a, b, score, level, reasons }) =>
    [`${formatScore(score)}  ${level.padEnd(10)}  ${label(a)} ~ ${label(b)}`, ...reasons].join("\n      "),
  );
  const count = (level: string): number => pairs.filter((pair) => pair.level === level).length;
  const [duplicates, confusable] = [count("duplicate"), count("confusable")];
  const tools = plural(project.tools.length, "tool");
  const found = `${plural(duplicates, "duplicate pair")} and ${plural(confusable, "confusable pair")}`;
  return [...blocks, `${duplicates + confusable ? found : "No overlap"} among ${tools}.`].join("\n\n");
}
