// Signs that a model can't tell two tools apart.
import type { Json } from "../json/json";
import { conceptOf } from "../language/thesaurus";
import { proseWordsOf, wordsOf } from "../language/words";
import { memoize } from "../memoize";
import { pairKey } from "../overlap/key";
import { compareTools } from "../overlap/pairs";
import { profilesOf } from "../overlap/profile";
import type { Project, Tool } from "../project/model";
import { descriptionOf } from "../schema/definition";
import type { LoggedCall } from "./call-log";
import { entryOf, Figure, mostFirst } from "./figure";
import { recentMap } from "./recent-map";
import { gistOf, VALUE, valuesIn } from "./requests";

export type Confusion = {
  /** The ids of the tool that the model tried, and of the one that it went on to or should have called. */
  from: string;
  to: string;
  /** A call of `from` failed or found nothing, and `to` was called next. */
  switched: Figure;
  /** Requests that went to `from`, where more of their like went to `to`. */
  similar: Figure;
  /** Requests that went to `from`, where `to` was expected. */
  missed: Figure;
};

export const timesConfused = ({ switched, similar, missed }: Confusion): number =>
  switched.count + similar.count + missed.count;

/** A call with the tools that it counts for, and that it should have gone to. */
export type Seen = { index: number; call: LoggedCall; args: Json | undefined; tool?: Tool; expected?: Tool };

/** Under the warning line of overlap, two tools that do the same kind of thing are neighbours from this score up. */
const NEIGHBOURLY = 0.25;
const OPEN_CONVERSATIONS = 1000;
const MOST_KINDS_OF_REQUEST = 50_000;
/** A request of this many concepts is still like one that lacks any one of them. */
const LONG_REQUEST = 4;

/** Takes the calls in order. */
export function confusionFinder(project: Project): {
  see: (seen: Seen) => void;
  found: () => Confusion[];
  switches: Figure;
} {
  const confusions = new Map<string, Confusion>();
  const switches = new Figure();
  /** Each conversation's latest calls that were made together, and those before them. */
  const steps = recentMap<number, { now: Seen[]; before: Seen[] }>(OPEN_CONVERSATIONS);
  /** The first calls of like requests, by their gist and their tool. */
  const requests = new Map<string, Map<Tool, number[]>>();
  /** First calls that had company: the request needed more than one tool. */
  const accompanied = new Set<number>();
  const likeness = new Map<string, "warned" | "near" | "far" | "opposed">();

  const between = ({ id: from }: Tool, { id: to }: Tool): Confusion =>
    entryOf(confusions, `${from}\n${to}`, () => ({
      from,
      to,
      switched: new Figure(),
      similar: new Figure(),
      missed: new Figure(),
    }));
  const effectOf = (tool: Tool): string | undefined => profilesOf(project).get(tool.id)?.effect;
  const likenessOf = (a: Tool, b: Tool): string =>
    entryOf(likeness, pairKey(a.id, b.id), () => {
      const pair = compareTools(project, a.id, b.id);
      if (pair && pair.level !== "near") return "warned";
      // To search, find nothing and then create is a plan, not a mistake.
      const effects = [effectOf(a), effectOf(b)];
      if (effects[0] !== effects[1] && !effects.includes("unknown")) return "opposed";
      return pair && pair.score >= NEIGHBOURLY ? "near" : "far";
    });

  function see(seen: Seen): void {
    const { index, call, tool, expected } = seen;
    const step = steps.get(call.conversation) ?? steps.set(call.conversation, { now: [], before: [] });
    if (!call.parallel) [step.before, step.now] = [call.opens ? [] : step.now, []];
    else if (step.now[0]?.call.opens && step.now[0].tool !== tool) accompanied.add(step.now[0].index);
    const isFirstOfTool = !step.now.some((other) => other.tool === tool);
    if (isFirstOfTool || call.outcome !== "ok") step.now.push(seen);
    if (!tool) return;

    const miss = step.before.find((earlier) => isSwitch(earlier, seen));
    if (miss?.tool && isFirstOfTool) {
      for (const figure of [between(miss.tool, tool).switched, switches]) figure.add(miss.index, index);
    }
    if (expected && expected !== tool) between(tool, expected).missed.add(index);
    if (call.opens && call.request && call.expected === undefined) noteRequest(call.request, seen, tool);
  }

  function isSwitch({ call, tool, args }: Seen, next: Seen): boolean {
    if (!tool || !next.tool || tool === next.tool) return false;
    const foundNothing = call.outcome === "empty" && !["write", "destroy"].includes(effectOf(tool) ?? "");
    if (call.outcome !== "failed" && !foundNothing) return false;
    const likeness = likenessOf(tool, next.tool);
    if (likeness !== "far") return likeness !== "opposed";
    // However unlike they read, the model took them for neighbours if the very same input worked on the second.
    const [tried, then] = [valuesIn(args).sort().join("\n"), valuesIn(next.args).sort().join("\n")];
    return tried !== "" && tried === then && next.call.outcome === "ok";
  }

  function noteRequest(request: string, { index, args }: Seen, tool: Tool): void {
    const gist = gistOf(request, args).join(" ");
    if (!gist || (requests.size >= MOST_KINDS_OF_REQUEST && !requests.has(gist))) return;
    const byTool = entryOf(requests, gist, () => new Map<Tool, number[]>());
    entryOf(byTool, tool, () => []).push(index);
  }

  /** Counts a long request with the one that lacks a word of it, unless that word names its tool. */
  function joinNearRequests(): void {
    for (const gist of mostFirst(requests.keys(), (each) => each.split(" ").length)) {
      const [concepts, byTool = new Map<Tool, number[]>()] = [gist.split(" "), requests.get(gist)];
      const shorter = (concepts.length < LONG_REQUEST ? [] : concepts)
        .filter((concept) => !concept.startsWith(VALUE))
        .filter((concept) => ![...byTool.keys()].some((tool) => conceptsOf(tool).name.has(concept)))
        .map((concept) => requests.get(concepts.filter((other) => other !== concept).join(" ")))
        .find((other) => other !== undefined);
      if (!shorter) continue;
      for (const [tool, calls] of byTool) shorter.set(tool, calls.concat(shorter.get(tool) ?? []));
      requests.delete(gist);
    }
  }

  function countLikeRequests(gist: string, byTool: Map<Tool, number[]>): void {
    const alone = [...byTool].map(([tool, calls]) => ({ tool, calls: calls.filter((i) => !accompanied.has(i)) }));
    const [usual, ...others] = mostFirst(alone, ({ calls }) => calls.length);
    if (!usual) return;
    for (const { tool, calls } of others) {
      // "Go ahead" and "yes please" are alike too, but about neither tool.
      const isAbout = (each: Tool): boolean => gist.split(" ").some((concept) => conceptsOf(each).all.has(concept));
      if (likenessOf(tool, usual.tool) === "opposed" || !(isAbout(tool) || isAbout(usual.tool))) continue;
      calls.forEach((call, i) => {
        between(tool, usual.tool).similar.add(call, usual.calls[i] as number);
      });
    }
  }

  function found(): Confusion[] {
    joinNearRequests();
    for (const [gist, byTool] of requests) if (byTool.size > 1) countLikeRequests(gist, byTool);
    return mostFirst(confusions.values(), timesConfused);
  }

  return { see, found, switches };
}

const conceptsOf = memoize(({ definition }: Tool) => {
  const name = wordsOf(definition.name).map(conceptOf);
  return { name: new Set(name), all: new Set([...name, ...proseWordsOf(descriptionOf(definition)).map(conceptOf)]) };
});
