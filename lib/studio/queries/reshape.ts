import { frameworks } from "@/lib/core/code/frameworks";
import { groupBy } from "@/lib/core/group-by";
import type { Json } from "@/lib/core/json/json";
import { apply, type Command } from "@/lib/core/project/apply";
import { toolById } from "@/lib/core/project/lookup";
import type { Project, Tool } from "@/lib/core/project/model";
import type { BulkEdit } from "@/lib/core/reshape/edit-each";
import { choicesOf } from "@/lib/core/reshape/parts";
import { pinArgument } from "@/lib/core/reshape/pin";
import { showArgumentAgain } from "@/lib/core/reshape/show-again";
import { withheldArguments } from "@/lib/core/reshape/withheld";
import { argumentsOf } from "@/lib/core/schema/arguments";
import { loadCounter } from "@/lib/core/tokens/counter";

const toolsOf = (project: Project, toolIds: string[]): Tool[] => toolIds.flatMap((id) => toolById(project, id) ?? []);

/** `elsewhere` counts the other tools of the menu that have an argument of this name. */
export type Offered = {
  name: string;
  tools: number;
  elsewhere: number;
  required: boolean;
  isText: boolean;
  choices: Json[];
};

/** The arguments that these tools show, the most common first, and those that they hide or pin already. */
export function reshapeArguments(
  project: Project,
  toolIds: string[],
): { offered: Offered[]; withheld: { name: string; tools: number; values: (Json | undefined)[] }[] } {
  const tools = toolsOf(project, toolIds);
  const byName = (tools: Tool[]) =>
    groupBy(
      tools.flatMap((tool) => argumentsOf(tool.definition)),
      ({ name }) => name,
    );
  const onMenu = byName(project.tools);
  const offered = [...byName(tools)].map(([name, all]) => ({
    name,
    tools: all.length,
    elsewhere: (onMenu.get(name)?.length ?? 0) - all.length,
    required: all.some(({ required }) => required),
    isText: all.every(({ schema }) => schema.type === "string"),
    choices: all.every((each) => choicesOf(each).length) ? [...new Set(all.flatMap(choicesOf))] : [],
  }));
  const withheld = groupBy(
    tools.flatMap((tool) => withheldArguments(project, tool)),
    ({ name }) => name,
  );
  return {
    offered: offered.toSorted((a, b) => b.tools - a.tools),
    withheld: [...withheld].map(([name, all]) => ({
      name,
      tools: all.length,
      values: [...new Set(all.map(({ value }) => value))],
    })),
  };
}

/** Without `toolIds`, in every tool of the menu. Without `value`, the argument is hidden. */
export type Pin = { toolIds?: string[]; name: string; value?: Json };

export const reshapePin = (project: Project, { toolIds, name, value }: Pin): BulkEdit =>
  pinArgument(project, toolIds ?? project.tools.map(({ id }) => id), name, value);

/** What `reshapePin` would do. */
export async function reshapePinPreview(
  project: Project,
  pin: Pin,
): Promise<{ changed: number; tokens: number; skipped: { name: string; why: string }[] }> {
  const { command, changed, skipped } = reshapePin(project, pin);
  return {
    changed: changed.length,
    tokens: await reshapeTokens(project, command),
    skipped: skipped.map(({ toolId, why }) => ({ name: toolById(project, toolId)?.definition.name ?? toolId, why })),
  };
}

export const reshapeShowAgain = (project: Project, toolIds: string[], name: string): BulkEdit =>
  showArgumentAgain(project, toolIds, name);

/** How many tokens a command would add to the menu. */
export async function reshapeTokens(project: Project, command: Command | undefined): Promise<number> {
  if (!command) return 0;
  const counter = await loadCounter(project.settings.model);
  return counter.menu(apply(project, command)).total - counter.menu(project).total;
}

export type Written = { id: string; label: string; expects: string; code: string };

export const reshapeCode = (project: Project, toolIds: string[]): Written[] =>
  frameworks.map(({ write, ...framework }) => ({ ...framework, code: write(project, toolsOf(project, toolIds)) }));
