import { dismissedOverlap, findOverlap, type Pair } from "../overlap/pairs";
import { nameOfTool } from "../project/lookup";
import { code } from "../prose";
import type { MenuRule } from "./rule";

export const overlap: MenuRule = {
  id: "overlap",
  topic: "overlap",
  level: "warning",
  summary: "Tools overlap",
  why: "When two tools fit one request, a model picks either, and not the same one each time.",
  checkMenu: (project) =>
    [...findOverlap(project), ...dismissedOverlap(project)].map((pair) => {
      const { a, b, key } = pair;
      const towards = (id: string): string => `${wordsTowards(pair, id)} ${code(nameOfTool(project, id) ?? id)}`;
      const others = [{ toolId: b, pointer: "/name", title: towards(a) }];
      return { toolId: a, pointer: "/name", others, key, title: towards(b), advice: () => pair.gist };
    }),
};

function wordsTowards({ level, relation }: Pair, otherId: string): string {
  if (relation?.kind === "covered") return relation.broad === otherId ? "Is covered by" : "Covers";
  return level === "duplicate" ? "Does the same as" : "Overlaps with";
}
