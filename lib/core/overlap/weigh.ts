import { groupBy } from "../group-by";
import { memoize } from "../memoize";
import type { Profile } from "./profile";
import { type Terms, termsOf } from "./terms";

/** A tool with its terms weighed by how much they set it apart in its menu. */
export type Weighed = {
  profile: Profile;
  terms: Terms;
  /** Tools of one server and one prefix share a family. */
  family: string;
  weights: Map<string, number>;
  /** Beside `profile.args`. */
  argumentWeights: number[];
  /** Of unit length: the description's first sentence, and all that the tool is about. */
  lead: Vector;
  topic: Vector;
  /** Whether it fetches by a bare id and says no more than "Gets account data". */
  thin: boolean;
};

export type Vector = Map<string, number>;

/**
 * What is rare in the menu counts for more, and what a whole server repeats for little. Weights move in steps, so that
 * one edit leaves nearly every other tool's as they were, and with them the identity that later steps cache by.
 */
export function weigh(profiles: Profile[]): Weighed[] {
  const inMenu = countTerms(profiles);
  const weighed = new Map<Profile, Weighed>();
  const families = groupBy(profiles, (profile) => `${profile.server} ${profile.prefix}`);
  for (const [family, members] of families) {
    const inFamily = families.size === 1 ? inMenu : countTerms(members);
    const weightOf = new Map<string, number>();
    for (const [term, count] of inFamily) {
      const rarity = Math.log(1 + (profiles.length + SMALL_MENU) / (inMenu.get(term) as number));
      const repeated = Math.max(0, count - 2) / (members.length + 2);
      weightOf.set(
        term,
        Math.max(STEP, Math.round((Math.min(rarity, RAREST) * (1 - repeated * DISCOUNT)) / STEP) * STEP),
      );
    }
    const thin = members.filter(isThin);
    for (const profile of members) {
      const isThinHere = thin.length <= HOUSE_STYLE && thin.includes(profile);
      weighed.set(profile, weighOne(profile, family, weightOf, isThinHere));
    }
  }
  return profiles.map((profile) => weighed.get(profile) as Weighed);
}

/** In a menu of three tools nothing is rare or common yet, so every menu counts as this much larger. */
const SMALL_MENU = 8;
const RAREST = 4;
const DISCOUNT = 0.7;
const STEP = 0.5;
/** When more tools than this are described alike, it is the server's style and not a fault of any two. */
const HOUSE_STYLE = 4;

const argumentTerm = (key: string): string => `(${key})`;

const allTermsOf = memoize((profile: Profile): string[] => {
  const { name, lead, rest, inputs } = termsOf(profile);
  return [...new Set([...name, ...lead, ...rest, ...inputs, ...profile.args.map(({ key }) => argumentTerm(key))])];
});

function countTerms(profiles: Profile[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const profile of profiles) for (const term of allTermsOf(profile)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

const latest = new WeakMap<Profile, { weighed: Weighed; weights: number[] }>();

function weighOne(profile: Profile, family: string, weightOf: Map<string, number>, thin: boolean): Weighed {
  const all = allTermsOf(profile);
  const before = latest.get(profile);
  if (before?.weighed.thin === thin && all.every((term, i) => weightOf.get(term) === before.weights[i]))
    return before.weighed;

  const terms = termsOf(profile);
  const weights = all.map((term) => weightOf.get(term) as number);
  const vector = (...parts: [Iterable<string>, number][]): Vector => {
    const sums: Vector = new Map();
    for (const [part, share] of parts) {
      for (const term of part) sums.set(term, (sums.get(term) ?? 0) + share * (weightOf.get(term) as number));
    }
    return ofUnitLength(sums);
  };
  const weighed = {
    profile,
    terms,
    family,
    weights: new Map(terms.name.map((term) => [term, weightOf.get(term) as number])),
    argumentWeights: profile.args.map(
      ({ key, role, required }) =>
        (weightOf.get(argumentTerm(key)) as number) * (role === "paging" ? 0.1 : required ? 1 : 0.4),
    ),
    lead: vector([terms.lead, 1]),
    topic: vector([terms.name, 1.5], [terms.lead, 1], [terms.rest, 0.5], [terms.inputs, 0.5]),
    thin,
  };
  latest.set(profile, { weighed, weights });
  return weighed;
}

function ofUnitLength(vector: Vector): Vector {
  let squares = 0;
  for (const weight of vector.values()) squares += weight * weight;
  const length = Math.sqrt(squares);
  for (const [term, weight] of vector) vector.set(term, weight / length);
  return vector;
}

const isThin = memoize((profile: Profile): boolean => {
  const { action, args, definition, thing } = profile;
  const required = args.filter((arg) => arg.required);
  if (action !== "get" || required.length !== 1 || required[0]?.role !== "id") return false;
  const { lead, rest } = termsOf(profile);
  const news = [...lead, ...rest].filter((term) => !thing.includes(term) && term !== "record");
  return news.length === 0 && /\b(data|info|information|details?|record)\b/i.test(String(definition.description));
});
