import { memoize } from "../memoize";
import type { Project } from "../project/model";
import { candidatesIn } from "./candidates";
import { pairKey } from "./key";
import { type Profile, profilesOf } from "./profile";
import { reasonsFor } from "./reasons";
import { judge, type Verdict } from "./score";
import { type Weighed, weigh } from "./weigh";

/** Two tools, by id, `a` the earlier in the menu. `key` is what `settings.dismissed` holds. */
export type Pair = Verdict & { key: string; a: string; b: string; readonly reasons: string[] };

/** The pairs that a model may confuse, highest score first, but for those that the user dismissed. */
export function findOverlap(project: Project): Pair[] {
  const dismissed = new Set(project.settings.dismissed);
  return analysisOf(project).warnings.filter((pair) => !dismissed.has(pair.key));
}

export function dismissedOverlap(project: Project): Pair[] {
  const dismissed = new Set(project.settings.dismissed);
  return analysisOf(project).warnings.filter((pair) => dismissed.has(pair.key));
}

const NEAREST = 10;

/**
 * The ten tools most like this one, nearest first, warned about or not; with `below`, only those under the warning
 * line. In these pairs `a` is the tool itself.
 */
export function nearestTools(project: Project, toolId: string, { below = false } = {}): Pair[] {
  const { tools, places, neighbours } = analysisOf(project);
  const place = places.get(toolId);
  if (place === undefined) return [];
  return (neighbours()[place] ?? [])
    .filter(({ verdict }) => !below || verdict.level === "near")
    .sort((x, y) => y.verdict.score - x.verdict.score)
    .slice(0, NEAREST)
    .map(({ other, verdict }) => pairOf(tools[place] as Weighed, other, verdict));
}

/** Any two tools of the menu, however far apart. */
export function compareTools(project: Project, a: string, b: string): Pair | undefined {
  const [x, y] = [weighedTool(project, a), weighedTool(project, b)];
  return x && y && pairOf(x, y, judge(x, y));
}

export function weighedTool(project: Project, toolId: string): Weighed | undefined {
  const { tools, places } = analysisOf(project);
  return tools[places.get(toolId) ?? -1];
}

type Neighbour = { other: Weighed; verdict: Verdict };
type Analysis = { tools: Weighed[]; places: Map<string, number>; warnings: Pair[]; neighbours: () => Neighbour[][] };

const analysisOf = (project: Project): Analysis => analyse(profilesOf(project));

/** Each tool's verdicts from the last run. An edit changes few tools, so most are found here. */
const earlier = new WeakMap<Weighed, Map<Weighed, Verdict>>();

const analyse = memoize((profiles: Map<string, Profile>): Analysis => {
  const tools = weigh([...profiles.values()]);
  const places = new Map(tools.map(({ profile }, i) => [profile.id, i]));
  const warnings: Pair[] = [];
  const verdicts = candidatesIn(tools).map((later, i) => {
    const tool = tools[i] as Weighed;
    const [before, now] = [earlier.get(tool), new Map<Weighed, Verdict>()];
    for (const j of later) {
      const other = tools[j] as Weighed;
      const verdict = before?.get(other) ?? judge(tool, other);
      now.set(other, verdict);
      if (verdict.level !== "near") warnings.push(pairOf(tool, other, verdict));
    }
    earlier.set(tool, now);
    return now;
  });
  let neighbours: Neighbour[][] | undefined;
  const bothWays = (): Neighbour[][] => {
    const all = tools.map((): Neighbour[] => []);
    for (const [i, own] of verdicts.entries()) {
      for (const [other, verdict] of own) {
        all[i]?.push({ other, verdict });
        all[places.get(other.profile.id) as number]?.push({ other: tools[i] as Weighed, verdict });
      }
    }
    return all;
  };
  return {
    tools,
    places,
    warnings: warnings.sort((x, y) => y.score - x.score),
    neighbours: () => (neighbours ??= bothWays()),
  };
});

function pairOf(a: Weighed, b: Weighed, verdict: Verdict): Pair {
  let reasons: string[] | undefined;
  return {
    key: pairKey(a.profile.id, b.profile.id),
    a: a.profile.id,
    b: b.profile.id,
    ...verdict,
    // Most pairs of a large menu are never shown, so their reasons are never written.
    get reasons() {
      reasons ??= reasonsFor(a, b, verdict);
      return reasons;
    },
  };
}
