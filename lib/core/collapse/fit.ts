// "Fit into N tools": the least harmful merges that reach a cap.
import { memoize } from "../memoize";
import { profilesOf } from "../overlap/profile";
import type { Project } from "../project/model";
import { plural } from "../prose";
import { descriptionOf } from "../schema/definition";
import type { Counter } from "../tokens/counter";
import { isShownToModel } from "../tokens/shown";
import type { Evidence } from "../traces/evidence";
import { methodOf } from "./reading/values";
import { soundsSuperseded } from "./reading/wording";
import type { Group } from "./rules/group";
import type { Suggester, Suggestion } from "./suggestion";

export type Fit = {
  maxTools: number;
  /** How many tools the suggestions leave. Above `maxTools`, it is the fewest without removing something. */
  tools: number;
  /** As many tools as are too many, those that would be missed least first. */
  removable: { toolId: string; name: string; reason: string }[];
};

/** `rounds` holds the groups after each rule, so later rounds do more harm. */
export function fitInto(
  project: Project,
  counter: Pick<Counter, "tool">,
  shown: number,
  maxTools: number,
  rounds: Group[][],
  suggest: Suggester,
  evidence?: Evidence,
): { suggestions: Suggestion[]; fit: Fit } {
  const chosen = new Set<Suggestion>();
  const holding = new Map<string, Suggestion>();
  let tools = shown;

  for (const group of inOrderOfHarm(rounds, evidence)) {
    if (tools <= maxTools) break;
    const suggestion = suggest.of(group);
    if (!suggestion) continue;
    for (const id of suggestion.toolIds) {
      const inner = holding.get(id);
      if (inner && chosen.delete(inner)) tools += savedBy(inner);
      holding.set(id, suggestion);
    }
    chosen.add(suggestion);
    tools -= savedBy(suggestion);
  }
  // The last merge may have gone far enough to spare some before it, the most harmful first.
  for (const suggestion of [...chosen].reverse()) {
    if (tools + savedBy(suggestion) <= maxTools && chosen.delete(suggestion)) tools += savedBy(suggestion);
  }

  const removable = tools > maxTools ? leastMissed(project, counter, holding, evidence).slice(0, tools - maxTools) : [];
  return { suggestions: [...chosen], fit: { maxTools, tools, removable } };
}

const savedBy = ({ toolIds }: Suggestion): number => toolIds.length - 1;

/**
 * Round by round. Within a round come first the merges of tools that a model mixed up, then those that change the
 * fewest recorded calls, then those that add the fewest arguments for each tool that they save.
 */
function inOrderOfHarm(rounds: Group[][], evidence: Evidence | undefined): Set<Group> {
  const calls = new Map(evidence?.calls);
  const callsOf = memoize(({ members }: Group) => members.reduce((sum, { id }) => sum + (calls.get(id) ?? 0), 0));
  const mixUpsOf = memoize(({ members }: Group) => {
    const holds = (id: string): boolean => members.some((member) => member.id === id);
    return (evidence?.confused ?? []).reduce((sum, { a, b, times }) => sum + (holds(a) && holds(b) ? times : 0), 0);
  });
  const milderFirst = (a: Group, b: Group): number =>
    mixUpsOf(b) - mixUpsOf(a) || callsOf(a) - callsOf(b) || harmOf(a) - harmOf(b);
  const harmOf = ({ members, parts }: Group): number =>
    new Set(members.flatMap(({ args }) => args.map(({ key }) => key))).size / (parts.length - 1);
  return new Set(rounds.flatMap((groups) => groups.filter(({ parts }) => parts.length > 1).sort(milderFirst)));
}

/** The least called first. Without traces, and among tools called equally often, there are only a schema's signs. */
function leastMissed(
  project: Project,
  counter: Pick<Counter, "tool">,
  merged: Map<string, Suggestion>,
  evidence: Evidence | undefined,
): Fit["removable"] {
  const counted = new Map(evidence?.calls);
  const sample = evidence?.isSmallSample ? "a small sample of traces" : "the traces";
  return [...profilesOf(project).values()]
    .filter(({ id, definition }) => !merged.has(id) && isShownToModel(definition))
    .map(({ id, definition, server, effect }) => {
      const tokens = counter.tool(definition);
      const signs: [holds: boolean, reason: string][] = [
        [soundsSuperseded(definition), "its description says that it is superseded"],
        [server === undefined, "it is a draft that nothing implements"],
        [!descriptionOf(definition), "it has no description to be chosen by"],
        [effect === "destroy", "it is destructive"],
        [true, `it costs ${tokens} tokens`],
      ];
      const sign = signs.findIndex(([holds]) => holds);
      // A tool with methods is several tools in one.
      const rank = methodOf(definition) ? signs.length : sign;
      const calls = counted.get(id) ?? 0;
      const use = `it was ${calls ? `called ${plural(calls, "time")}` : "never called"} in ${sample}, and `;
      const reason = (evidence ? use : "") + signs[sign]?.[1];
      return { toolId: id, name: definition.name, reason, calls, rank, tokens };
    })
    .sort((a, b) => a.calls - b.calls || a.rank - b.rank || b.tokens - a.tokens)
    .map(({ toolId, name, reason }) => ({ toolId, name, reason }));
}
