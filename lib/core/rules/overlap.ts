import { dismissedOverlap, findOverlap } from "../overlap/pairs";
import { toolById } from "../project/lookup";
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
      const { a, b, key, level } = pair;
      const towards = (id: string): string =>
        `${level === "duplicate" ? "Does the same as" : "Overlaps with"} ${code(toolById(project, id)?.definition.name ?? id)}`;
      return {
        toolId: a,
        others: [{ toolId: b, pointer: "/name", title: towards(a) }],
        pointer: "/name",
        key,
        title: towards(b),
        advice: () => pair.reasons[0] ?? "",
      };
    }),
};
