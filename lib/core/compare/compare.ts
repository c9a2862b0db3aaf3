import { groupBy } from "../group-by";
import { passThrough, served } from "../project/lookup";
import type { Note, Project, Tool } from "../project/model";
import { notesAbout } from "../project/notes";
import { rules } from "../rules";
import { sumBy } from "../sum-by";
import { loadCounter } from "../tokens/counter";
import { shownTools } from "../tokens/shown";
import { type Difference, differenceOf } from "./difference";
import { type ChangedFinding, findingsBetween } from "./findings";
import { matchTools, namer } from "./match";
import { type SetupDifference, setupDifferences } from "./setup-differences";

export type Size = { tools: number; tokens: number };

/** A difference with its reasons: what it saves, the faults that it clears, and what people wrote about it. */
export type ExplainedDifference = Difference & { tokensSaved: number; clears: string[]; notes: Note[] };

export type Diff = {
  model: string;
  before: Size;
  after: Size;
  differences: ExplainedDifference[];
  /** The changes to settings, agents and tasks. */
  setup: SetupDifference[];
  gained: Omit<ChangedFinding, "matches">[];
  cleared: Omit<ChangedFinding, "matches">[];
  /** What a caller of the old menu can no longer do. */
  breaking: { tool: string; message: string; lostName?: true }[];
};

/** What changed from one project to another, what it costs, and what it breaks. Counts on the newer one's model. */
export async function compare(before: Project, after: Project): Promise<Diff> {
  const nameOf = namer(before, after);
  const matches = matchTools(before, after, nameOf);
  const counter = await loadCounter(after.settings.model);
  const { gained, cleared } = await findingsBetween(before, after, matches);
  // A finding between two tools that both changed can't be put down to either change.
  const clearedBy = groupBy(
    cleared.filter(({ level }) => level !== "info"),
    ({ matches }) => {
      const [cause, another] = new Set(matches.filter(({ same }) => !same));
      return another ? undefined : cause;
    },
  );
  const tokensOf = (tools: Tool[]): number => sumBy(tools, ({ definition }) => counter.tool(definition));

  const differences = matches.flatMap((match): ExplainedDifference[] => {
    const difference = match.same ? undefined : differenceOf(match, { before, after, nameOf });
    if (!difference) return [];
    const faults = groupBy(clearedBy.get(match) ?? [], ({ rule }) => rule);
    const clears = [...faults.keys()].flatMap((id) => rules.find((rule) => rule.id === id)?.summary ?? []);
    const notes = notesAbout(after, [...match.before, ...match.after]);
    return [{ ...difference, tokensSaved: tokensOf(match.before) - tokensOf(match.after), clears, notes }];
  });

  const sizeOf = (project: Project): Size => ({
    tools: shownTools(project).length,
    tokens: counter.menu(project).total,
  });
  return {
    model: counter.model.id,
    before: sizeOf(before),
    after: sizeOf(after),
    differences,
    setup: setupDifferences(before, after, matches),
    gained: gained.map(({ matches: _, ...finding }) => finding),
    cleared: cleared.map(({ matches: _, ...finding }) => finding),
    breaking: differences.flatMap(({ before, after, details }) =>
      details
        .filter(({ breaking }) => breaking)
        .map(({ text, lostName }) => ({
          tool: (after.length === 1 ? after[0] : before[0])?.definition.name ?? "",
          message: text,
          ...(lostName && { lostName }),
        })),
    ),
  };
}

/** The project before any design: every backend on the menu as its server has it. */
export const asImported = (project: Project): Project => ({
  ...project,
  tools: served(project.backends).map(({ id, definition }) => ({ id, definition, routes: [passThrough(id)] })),
});
