import { memoize } from "../memoize";
import { findOverlap } from "../overlap/pairs";
import { toolById } from "../project/lookup";
import type { Project, Tool } from "../project/model";

/** Each tool that reads like another but has a different job, with the closest such tool. */
export const neighboursIn: (project: Project) => Map<Tool, Tool> = memoize((project) => {
  const closest = new Map<Tool, Tool>();
  for (const pair of findOverlap(project)) {
    const [a, b] = [toolById(project, pair.a), toolById(project, pair.b)];
    if (!a || !b || pair.level !== "confusable") continue; // twins want merging, not describing
    if (!closest.has(a)) closest.set(a, b);
    if (!closest.has(b)) closest.set(b, a);
  }
  return closest;
});
