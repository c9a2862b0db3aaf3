import { conceptsCloseTo } from "../language/thesaurus";
import { memoize } from "../memoize";
import type { Weighed } from "./weigh";

/** In a menu of up to this many tools, every pair is compared. */
const SMALL_MENU = 64;
/** In a larger one, each tool is compared with this many that share its rarest keys. */
const CANDIDATES = 16;
/** Of the tools that share a key, only so many on either side in the menu are looked at, which bounds the work. */
const REACH = 40;

/** For each tool, by its place in the menu, the places of the later tools that are worth comparing with it. */
export function candidatesIn(tools: Weighed[]): number[][] {
  if (tools.length <= SMALL_MENU) return tools.map((_, i) => tools.map((_, j) => j).slice(i + 1));

  const index = new Map<string, number[]>();
  const entries = tools.map((tool, i) =>
    keysOf(tool).map(({ key, weight }) => {
      const holders = index.get(key) ?? [];
      if (holders.length === 0) index.set(key, holders);
      return { holders, at: holders.push(i) - 1, weight };
    }),
  );

  const later = tools.map((): number[] => []);
  const shared = new Float32Array(tools.length);
  for (const [i, own] of entries.entries()) {
    const met: number[] = [];
    for (const { holders, at, weight } of own) {
      const gain = weight / Math.log2(2 + holders.length);
      const end = Math.min(holders.length, at + REACH + 1);
      for (let n = Math.max(0, at - REACH); n < end; n++) {
        const j = holders[n] as number;
        if (shared[j] === 0 && j !== i) met.push(j);
        shared[j] = (shared[j] as number) + gain;
      }
    }
    for (const j of best(met, shared)) {
      const list = later[Math.min(i, j)] as number[];
      if (!list.includes(Math.max(i, j))) list.push(Math.max(i, j));
    }
    for (const j of met) shared[j] = 0;
    shared[i] = 0;
  }
  return later;
}

/** The places with the highest figures. An insertion into a short list is far cheaper than a sort. */
function best(places: number[], figures: Float32Array): number[] {
  const top: number[] = [];
  for (const place of places) {
    const figure = figures[place] as number;
    let at = top.length;
    while (at > 0 && (figures[top[at - 1] as number] as number) < figure) at--;
    if (at >= CANDIDATES) continue;
    for (let n = Math.min(top.length, CANDIDATES - 1); n > at; n--) top[n] = top[n - 1] as number;
    top[at] = place;
  }
  return top;
}

const TOPIC_KEYS = 6;

const keysOf = memoize(({ profile, terms, topic, family, wording }: Weighed): { key: string; weight: number }[] => {
  const keys = new Map([...topic].sort((a, b) => b[1] - a[1]).slice(0, TOPIC_KEYS));
  const head = profile.thing.at(-1) ?? "";
  const kind = profile.action === "list" ? "search" : profile.action;
  const needs = profile.args.flatMap((arg) => (arg.required ? arg.key : [])).sort();
  keys.set(`${kind}: ${terms.name.toSorted()}`, 1);
  keys.set(`${kind}: ${needs} in ${family}`, 0.3);
  for (const concept of terms.name) keys.set(`${profile.effect === "read"} ${concept} in ${family}`, 0.5);
  keys.set(`${kind} ${head}`, 0.5);
  for (const concept of conceptsCloseTo(head)) keys.set(`${kind} ${concept} in ${family}`, 0.3);
  keys.set(`${kind} ${head} in ${family}`, 0.5);
  if (wording) keys.set(`${wording} in ${family}`, 2);
  return [...keys].map(([key, weight]) => ({ key, weight }));
});
