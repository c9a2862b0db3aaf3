import { conceptsCloseTo } from "../language/thesaurus";
import { memoize } from "../memoize";
import { hashOf } from "./bag";
import { lists } from "./profile";
import type { Weighed } from "./weigh";

/** In a menu of up to this many tools, every pair is compared. */
const SMALL_MENU = 64;
/** In a larger one, each tool is compared with those that share most of its rare keys: so many in all… */
const COMPARISONS = 5000;
/** …but at least so many each. */
const FEWEST_CANDIDATES = 6;
const MOST_CANDIDATES = 16;
/** Of the tools that share a key, only so many on either side in the menu are looked at, which bounds the work. */
const REACH = 24;
const SAME_FAMILY = 2;

/** For each tool, by its place in the menu, the places of the later tools that are worth comparing with it. */
export function candidatesIn(tools: Weighed[]): number[][] {
  if (tools.length <= SMALL_MENU) return tools.map((_, i) => tools.map((_, j) => j).slice(i + 1));
  const wanted = Math.max(FEWEST_CANDIDATES, Math.min(MOST_CANDIDATES, Math.floor(COMPARISONS / tools.length)));

  const keys = tools.map(keysOf);
  const index = new Map<number, Holders>();
  const holdersOf = keys.map(({ hashes }, i) =>
    hashes.map((hash) => {
      const holders = index.get(hash) ?? { places: [], passed: 0 };
      if (holders.places.push(i) === 1) index.set(hash, holders);
      return holders;
    }),
  );

  const families = keys.map(({ family }) => family);
  const later = tools.map((): number[] => []);
  const shared = new Float32Array(tools.length);
  const broadToolsFor = broadToolsIn(tools);
  holdersOf.forEach((own, i) => {
    const met = meet(i, own, (keys[i] as Keys).weights, shared);
    // A tool's own server is where a warning is likeliest, and where the user can act on it.
    for (const j of met) if (families[j] === families[i]) shared[j] = (shared[j] as number) * SAME_FAMILY;
    for (const j of best(met, shared, wanted).concat(broadToolsFor(i))) {
      const list = later[Math.min(i, j)] as number[];
      if (!list.includes(Math.max(i, j))) list.push(Math.max(i, j));
    }
    for (const j of met) shared[j] = 0;
  });
  return later;
}

/** So many broad tools are kept for each thing in a family. */
const BROAD_TOOLS = 2;

/**
 * A narrow tool such as `set_order_note` is more like its many siblings than like the `update_order` that covers it.
 * So the broad tools for its thing are looked up apart.
 */
function broadToolsIn(tools: Weighed[]): (place: number) => number[] {
  const keyOf = (tool: Weighed, concept: string): number =>
    hashOf(concept, keysOf(tool).family + +(tool.profile.effect === "read"));
  const index = new Map<number, number[]>();
  tools.forEach((tool, place) => {
    const { action, thing } = tool.profile;
    const isBroad =
      tool.terms.methods.length > 0 || (thing.length === 1 && (action === "update" || action === "search"));
    if (!isBroad) return;
    const key = keyOf(tool, thing.at(-1) ?? "");
    index.set(key, [...(index.get(key) ?? []), place].slice(0, BROAD_TOOLS));
  });
  return (place) => {
    const tool = tools[place] as Weighed;
    return tool.profile.thing
      .flatMap((concept) => index.get(keyOf(tool, concept)) ?? [])
      .filter((other) => other !== place);
  };
}

/** The places of the tools that have one key, and how many of them have had their turn. */
type Holders = { places: number[]; passed: number };

/** The tools that share a key with the one at `place`. Adds up in `shared` how much each does. */
function meet(place: number, own: Holders[], weights: number[], shared: Float32Array): number[] {
  const met: number[] = [];
  for (let k = 0; k < own.length; k++) {
    const holders = own[k] as Holders;
    const at = holders.passed++;
    const gain = (weights[k] as number) / Math.log2(2 + holders.places.length);
    const end = Math.min(holders.places.length, at + REACH + 1);
    for (let n = Math.max(0, at - REACH); n < end; n++) {
      const other = holders.places[n] as number;
      if (other === place) continue;
      if (shared[other] === 0) met.push(other);
      shared[other] = (shared[other] as number) + gain;
    }
  }
  return met;
}

/** The places with the highest figures. An insertion into a short list is far cheaper than a sort. */
function best(places: number[], figures: Float32Array, wanted: number): number[] {
  const top: number[] = [];
  for (const place of places) {
    const figure = figures[place] as number;
    let at = top.length;
    while (at > 0 && (figures[top[at - 1] as number] as number) < figure) at--;
    if (at >= wanted) continue;
    for (let n = Math.min(top.length, wanted - 1); n > at; n--) top[n] = top[n - 1] as number;
    top[at] = place;
  }
  return top;
}

type Keys = { family: number; hashes: number[]; weights: number[] };

/** A term is a key where it makes up this much of what its tool is about. */
const TELLING = 0.22;
const KEY_WEIGHTS = {
  wording: 3,
  job: 1,
  jobNearby: 1.5,
  thingNearby: 1,
  kindOfJob: 0.3,
  closeJobNearby: 0.6,
  needsNearby: 0.6,
};

/** "Nearby" keys are shared only within a family, so that a crowd of other servers can't hide a tool's own twin. */
const keysOf = memoize(({ profile, terms, bag, weights, topicLength, place }: Weighed): Keys => {
  const family = hashOf(place.family);
  const keys: Keys = { family, hashes: [], weights: [] };
  const add = (hash: number, weight: number): void => {
    if (keys.hashes.includes(hash)) return;
    keys.hashes.push(hash);
    keys.weights.push(weight);
  };
  bag.hashes.forEach((hash, i) => {
    const share = ((weights[i] as number) * (bag.prominence[i] as number)) / topicLength;
    if (share >= TELLING) add(hash, share);
  });

  const action = hashOf(lists(profile) ? "list" : profile.action);
  const actionNearby = action ^ family;
  const head = profile.thing.at(-1) ?? "";
  add(
    terms.name.reduce((all, concept) => all ^ hashOf(concept), action),
    KEY_WEIGHTS.job,
  );
  add(hashOf(head, action), KEY_WEIGHTS.kindOfJob);
  add(hashOf(head, actionNearby), KEY_WEIGHTS.jobNearby);
  for (const concept of terms.name)
    add(hashOf(concept, family + +(profile.effect === "read")), KEY_WEIGHTS.thingNearby);
  for (const concept of conceptsCloseTo(head)) add(hashOf(concept, actionNearby), KEY_WEIGHTS.closeJobNearby);
  add(
    profile.args.reduce((all, arg) => (arg.required ? all ^ hashOf(arg.key) : all), actionNearby),
    KEY_WEIGHTS.needsNearby,
  );
  if (place.wording) add(hashOf(place.wording, family), KEY_WEIGHTS.wording);
  return keys;
});
