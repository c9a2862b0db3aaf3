import { actionLikeness } from "../language/verbs";
import { memoize } from "../memoize";
import { findOverlap } from "../overlap/pairs";
import { profilesOf } from "../overlap/profile";
import { toolById } from "../project/lookup";
import type { Project, Tool } from "../project/model";

/** Each tool that reads like another but has a different job, with the closest such tool. */
export const neighboursIn: (project: Project) => Map<Tool, Tool> = memoize((project) => {
  const profiles = profilesOf(project);
  const closest = new Map<Tool, Tool>();
  for (const pair of findOverlap(project)) {
    const [a, b] = [toolById(project, pair.a), toolById(project, pair.b)];
    if (!a || !b || pair.level !== "confusable") continue; // twins want merging, not describing
    // A model that wants to create a thing needs no warning about the tool that cancels it.
    const [ours, theirs] = [profiles.get(pair.a)?.action, profiles.get(pair.b)?.action];
    if (!ours || !theirs || actionLikeness(ours, theirs) === 0) continue;
    if (!closest.has(a)) closest.set(a, b);
    if (!closest.has(b)) closest.set(b, a);
  }
  return closest;
});
