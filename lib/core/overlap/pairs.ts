import { areSeenTogether } from "../agents/held";
import { memoize } from "../memoize";
import type { Project } from "../project/model";
import { candidatesIn } from "./candidates";
import { pairKey } from "./key";
import { type Profile, profilesOf } from "./profile";
import { gistOf, reasonsFor } from "./reasons";
import type { Relation } from "./relation";
import { judge, type Level, type Verdict } from "./score";
import { type Weighed, weigh } from "./weigh";

/** Two tools, by id, and the verdict on them. Most pairs of a large menu are never shown, so texts are written on demand. */
export class Pair implements Verdict {
  readonly a: string;
  readonly b: string;
  readonly score: number;
  readonly level: Level;
  readonly relation: Relation | undefined;
  readonly steered: number;
  readonly #first: Weighed;
  readonly #second: Weighed;

  constructor(first: Weighed, second: Weighed, verdict: Verdict) {
    this.a = first.profile.id;
    this.b = second.profile.id;
    this.score = verdict.score;
    this.level = verdict.level;
    this.relation = verdict.relation;
    this.steered = verdict.steered;
    this.#first = first;
    this.#second = second;
  }

  /** What `settings.dismissed` holds. */
  get key(): string {
    return pairKey(this.a, this.b);
  }

  /** The first reason, which stands alone. */
  get gist(): string {
    return gistOf(this.#first, this.#second, this);
  }

  get reasons(): string[] {
    return reasonsFor(this.#first, this.#second, this);
  }
}

/** The pairs that a model may confuse, highest score first, but for those that the user dismissed. */
export function findOverlap(project: Project): Pair[] {
  const dismissed = new Set(project.settings.dismissed);
  return warningsIn(project).filter((pair) => dismissed.size === 0 || !dismissed.has(pair.key));
}

export function dismissedOverlap(project: Project): Pair[] {
  const dismissed = new Set(project.settings.dismissed);
  return warningsIn(project).filter((pair) => dismissed.size > 0 && dismissed.has(pair.key));
}

/** Once there are agents, two tools compete only where one agent has both. */
function warningsIn(project: Project): Pair[] {
  const { warnings } = analysisOf(project);
  return project.agents?.length ? warnings.filter(({ a, b }) => areSeenTogether(project, a, b)) : warnings;
}

const NEAREST = 10;

/**
 * The ten tools most like this one, nearest first, warned about or not; with `below`, only those under the warning
 * line. In these pairs `a` is the tool itself.
 */
export function nearestTools(project: Project, toolId: string, { below = false } = {}): Pair[] {
  const analysis = analysisOf(project);
  const { tools, places } = analysis;
  const place = places.get(toolId);
  if (place === undefined) return [];
  return (linksByTool(analysis)[place] ?? [])
    .filter(({ verdict }) => !below || verdict.level === "near")
    .sort((x, y) => y.verdict.score - x.verdict.score)
    .slice(0, NEAREST)
    .map(
      ({ first, second, verdict }) =>
        new Pair(tools[place] as Weighed, tools[first === place ? second : first] as Weighed, verdict),
    );
}

/** Any two tools of the menu, however far apart. */
export function compareTools(project: Project, a: string, b: string): Pair | undefined {
  const [x, y] = [weighedTool(project, a), weighedTool(project, b)];
  return x && y && new Pair(x, y, judge(x, y));
}

export function weighedTool(project: Project, toolId: string): Weighed | undefined {
  const { tools, places } = analysisOf(project);
  return tools[places.get(toolId) ?? -1];
}

/** A pair by the places of its tools in the menu. */
type Link = { first: number; second: number; verdict: Verdict };

type Analysis = { tools: Weighed[]; places: Map<string, number>; links: Link[]; warnings: Pair[] };

const analysisOf = (project: Project): Analysis => analyse(profilesOf(project));

/** The later tools that each was compared with in the last run. An edit changes few, so most verdicts are found here. */
const earlier = new WeakMap<Weighed, { others: Weighed[]; verdicts: Verdict[] }>();

const analyse = memoize((profiles: Map<string, Profile>): Analysis => {
  const tools = weigh([...profiles.values()]);
  const links: Link[] = [];
  const warnings: Pair[] = [];
  candidatesIn(tools).forEach((later, first) => {
    const tool = tools[first] as Weighed;
    const before = earlier.get(tool);
    const others = later.map((second) => tools[second] as Weighed);
    const verdicts = others.map((other) => before?.verdicts[before.others.indexOf(other)] ?? judge(tool, other));
    earlier.set(tool, { others, verdicts });
    verdicts.forEach((verdict, n) => {
      links.push({ first, second: later[n] as number, verdict });
      if (verdict.level !== "near") warnings.push(new Pair(tool, others[n] as Weighed, verdict));
    });
  });
  const places = new Map(tools.map(({ profile }, i) => [profile.id, i]));
  return { tools, places, links, warnings: warnings.sort((x, y) => y.score - x.score) };
});

/** Each tool's links, by its place. */
const linksByTool = memoize(({ tools, links }: Analysis): Link[][] => {
  const all = tools.map((): Link[] => []);
  for (const link of links) {
    all[link.first]?.push(link);
    all[link.second]?.push(link);
  }
  return all;
});
