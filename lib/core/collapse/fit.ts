// "Fit into N tools": the least harmful merges that reach a cap.
import { profilesOf } from "../overlap/profile";
import type { Project } from "../project/model";
import { descriptionOf } from "../schema/definition";
import type { Counter } from "../tokens/counter";
import { isShownToModel } from "../tokens/shown";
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
): { suggestions: Suggestion[]; fit: Fit } {
  const chosen = new Set<Suggestion>();
  const holding = new Map<string, Suggestion>();
  let tools = shown;

  for (const group of inOrderOfHarm(rounds)) {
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

  const removable = tools > maxTools ? leastMissed(project, counter, holding).slice(0, tools - maxTools) : [];
  return { suggestions: [...chosen], fit: { maxTools, tools, removable } };
}

const savedBy = ({ toolIds }: Suggestion): number => toolIds.length - 1;

/** Round by round, and within a round the merges that add the fewest arguments for each tool that they save. */
function inOrderOfHarm(rounds: Group[][]): Set<Group> {
  const harmOf = ({ members, parts }: Group): number =>
    new Set(members.flatMap(({ args }) => args.map(({ key }) => key))).size / (parts.length - 1);
  return new Set(
    rounds.flatMap((groups) => groups.filter(({ parts }) => parts.length > 1).sort((a, b) => harmOf(a) - harmOf(b))),
  );
}

/** A schema can't say how much a tool is used, so these are only the signs that it gives. */
function leastMissed(
  project: Project,
  counter: Pick<Counter, "tool">,
  merged: Map<string, Suggestion>,
): Fit["removable"] {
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
      return { toolId: id, name: definition.name, reason: signs[sign]?.[1] ?? "", rank, tokens };
    })
    .sort((a, b) => a.rank - b.rank || b.tokens - a.tokens)
    .map(({ toolId, name, reason }) => ({ toolId, name, reason }));
}
