import { groupBy } from "../group-by";
import { memoize } from "../memoize";
import { findOverlap } from "../overlap/pairs";
import { toolById } from "../project/lookup";
import type { Project, Tool } from "../project/model";

/** For each tool that reads like another but has a different job, those others, the closest first. */
export const neighboursIn: (project: Project) => Map<Tool, Tool[]> = memoize((project) => {
  const sides = findOverlap(project).flatMap((pair) => {
    const [a, b] = [toolById(project, pair.a), toolById(project, pair.b)];
    // Twins want merging, not describing.
    if (!a || !b || pair.level !== "confusable") return [];
    return [
      { tool: a, other: b },
      { tool: b, other: a },
    ];
  });
  return new Map([...groupBy(sides, ({ tool }) => tool)].map(([tool, all]) => [tool, all.map(({ other }) => other)]));
});
