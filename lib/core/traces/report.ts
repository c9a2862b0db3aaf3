import type { Json } from "../json/json";
import { parseJson } from "../json/parse";
import { stem } from "../language/inflect";
import { wordsOf } from "../language/words";
import { serverOf, toolsNamed } from "../project/lookup";
import type { Project, Tool } from "../project/model";
import { closestNames } from "../runtime/closest";
import { isShownToModel } from "../tokens/shown";
import { blocksOf, type LoggedCall } from "./call-log";
import { type Confusion, confusionFinder } from "./confusion";
import { entryOf, Figure, mostFirst } from "./figure";
import { type Matrix, matrixMaker } from "./matrix";
import { nameResolver } from "./names";
import type { Traces } from "./read";
import { recentMap } from "./recent-map";
import { FATES, type Fate, type Replayed, replay } from "./replay";
import type { WrongArgument } from "./wrong-arguments";

export type Usage = {
  id: string;
  name: string;
  /** Given only where two servers use the name. */
  server?: string;
  calls: Figure;
  failures: Figure;
  empty: Figure;
  /** Calls whose arguments break the schema. */
  invalid: Figure;
  wrong: (WrongArgument & { calls: Figure })[];
};

/** A name that was called and that the menu lacks. `wasRemoved`: a backend has it, but no tool leads there. */
export type Gap = { name: string; calls: Figure; wasRemoved: boolean; closest?: string };

export type Report = {
  calls: Figure;
  failures: Figure;
  invalid: Figure;
  /** The model was sent the menu at least this often: calls that it made together count once. */
  requests: number;
  /** The tools that were called, the most used first. */
  tools: Usage[];
  /** The tools that the model is shown and never called, in the menu's order. */
  unused: Pick<Usage, "id" | "name" | "server">[];
  confusions: Confusion[];
  /** The `switched` of all confusions together. */
  switches: Figure;
  gaps: Gap[];
  /** All calls of the names in `gaps`. */
  unknown: Figure;
  fates: Record<Fate, Figure>;
  /** The calls that can't be made any more, by their name and the reason. */
  lost: { name: string; why: string; calls: Figure }[];
  /** For calls that say which tool was expected. */
  matrix?: Matrix;
};

/** Looking for a close name goes through the whole menu, so only the most called gaps get one. */
const GAPS_EXPLAINED = 100;

/** What the traces show about the menu as it is now. A call of an older name counts for the tool that took over. */
export async function reportOn(project: Project, traces: Traces, signal?: AbortSignal): Promise<Report> {
  const judge = judgeFor(project, traces);
  const totals = { calls: new Figure(), failures: new Figure(), invalid: new Figure(), unknown: new Figure() };
  const fates = Object.fromEntries(FATES.map((fate) => [fate, new Figure()])) as Report["fates"];
  const usages = new Map<Tool, Omit<Usage, "wrong"> & { wrong: Map<string, Usage["wrong"][number]> }>();
  const gaps = new Map<string, Gap>();
  const lost = new Map<string, Report["lost"][number]>();
  const confusions = confusionFinder(project);
  const matrix = matrixMaker();
  let requests = 0;

  function countUse(tool: Tool, index: number, { outcome }: LoggedCall, { checked }: Replayed): void {
    const usage = entryOf(usages, tool, () => ({
      ...identityOf(project, tool),
      calls: new Figure(),
      failures: new Figure(),
      empty: new Figure(),
      invalid: new Figure(),
      wrong: new Map(),
    }));
    usage.calls.add(index);
    if (outcome === "failed") usage.failures.add(index);
    if (outcome === "empty") usage.empty.add(index);
    if (checked?.isInvalid) for (const figure of [usage.invalid, totals.invalid]) figure.add(index);
    for (const wrong of checked?.wrong ?? []) {
      entryOf(usage.wrong, wrong.message, () => ({ ...wrong, calls: new Figure() })).calls.add(index);
    }
  }

  function countCall(name: string, index: number, call: LoggedCall, replayed: Replayed): void {
    const { tool, fate, why = "" } = replayed;
    totals.calls.add(index);
    fates[fate].add(index);
    if (call.outcome === "failed") totals.failures.add(index);
    if (fate === "lost") entryOf(lost, `${name}\n${why}`, () => ({ name, why, calls: new Figure() })).calls.add(index);
    if (tool) countUse(tool, index, call, replayed);
    else {
      const gap = entryOf(gaps, name, () => ({ name, calls: new Figure(), wasRemoved: false }));
      gap.wasRemoved ||= fate === "lost";
      for (const figure of [gap.calls, totals.unknown]) figure.add(index);
    }
  }

  for await (const { first, calls } of blocksOf(traces.calls)) {
    signal?.throwIfAborted();
    calls.forEach((call, i) => {
      const index = first + i;
      const { args, replayed } = judge(call);
      const expected = call.expected === undefined ? undefined : judge({ name: call.expected }).replayed.tool;
      const seen = { index, call, args, tool: replayed.tool, expected };
      if (!call.parallel) requests++;
      if (call.name !== null) countCall(call.name, index, call, replayed);
      confusions.see(seen);
      matrix.see(seen);
    });
  }

  const names = project.tools.map(({ definition }) => definition.name);
  const timesCalled = ({ calls }: { calls: Figure }): number => calls.count;
  return {
    ...totals,
    requests,
    tools: mostFirst(usages.values(), timesCalled).map((usage) => ({
      ...usage,
      wrong: mostFirst(usage.wrong.values(), timesCalled),
    })),
    unused: project.tools
      .filter((tool) => !usages.has(tool) && isShownToModel(tool.definition))
      .map((tool) => identityOf(project, tool)),
    confusions: confusions.found(),
    switches: confusions.switches,
    gaps: mostFirst(gaps.values(), timesCalled).map((gap, rank) =>
      rank < GAPS_EXPLAINED && !gap.wasRemoved ? { ...gap, closest: closeName(gap.name, names) } : gap,
    ),
    fates,
    lost: mostFirst(lost.values(), timesCalled),
    matrix: matrix.made(),
  };
}

export type Judged = { args: Json | undefined; replayed: Replayed };

/** Models repeat themselves, so the verdicts on short calls are remembered. */
const REMEMBERED = { calls: 2000, characters: 300 };

export function judgeFor(
  project: Project,
  traces: Traces,
): (call: Pick<LoggedCall, "name" | "server" | "arguments">) => Judged {
  const resolve = nameResolver(project, traces.names);
  const known = recentMap<string, Judged>(REMEMBERED.calls);
  return ({ name, server, arguments: text }) => {
    const key = (text?.length ?? 0) <= REMEMBERED.characters ? `${server}\n${name}\n${text}` : undefined;
    const remembered = key && known.get(key);
    if (remembered) return remembered;
    const parsed = text === undefined ? undefined : parseJson(text);
    const args = parsed?.ok ? parsed.value : text;
    const meant = name === null ? undefined : resolve(name, server);
    const judged: Judged = { args, replayed: meant ? replay(project, meant, args) : { fate: "wrong" } };
    return key ? known.set(key, judged) : judged;
  };
}

function identityOf(project: Project, tool: Tool): Report["unused"][number] {
  const { name } = tool.definition;
  return { id: tool.id, name, ...(toolsNamed(project, name).length > 1 && { server: serverOf(project, tool) }) };
}

/** The nearest name, if it has a word in common with this one: some name is always the nearest. */
function closeName(name: string, names: string[]): string | undefined {
  const own = name.split("__").at(-1) ?? name;
  const words = new Set(wordsOf(own).map(stem));
  return closestNames(own, names).find((near) => wordsOf(near).some((word) => words.has(stem(word))));
}
