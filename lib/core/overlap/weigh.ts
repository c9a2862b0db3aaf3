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
  /** Beside `terms.name`, adding up to 1. */
  nameShares: number[];
  actionWeight: number;
  /** Beside `profile.args`. */
  argumentWeights: number[];
  /** Of unit length: the description's first sentence, and all that the tool is about. */
  lead: Vector;
  topic: Vector;
  /** Equal for the few tools of a family whose descriptions do nothing to tell them apart. */
  wording: string | undefined;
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
    const worded = groupBy(members, wordingOf);
    for (const profile of members) {
      const wording = wordingOf(profile);
      const alike = worded.get(wording)?.length ?? 0;
      weighed.set(
        profile,
        weighOne(profile, family, weightOf, alike > 1 && alike <= HOUSE_STYLE ? wording : undefined),
      );
    }
  }
  return profiles.map((profile) => weighed.get(profile) as Weighed);
}

/** In a menu of three tools nothing is rare or common yet, so every menu counts as this much larger. */
const SMALL_MENU = 8;
export const RAREST = 4;
const DISCOUNT = 0.7;
const STEP = 0.5;
/** When more tools than this are described alike, it is the server's style and not a fault of any two. */
const HOUSE_STYLE = 4;

const argumentTerm = (key: string): string => `(${key})`;

const actionTerm = (action: string): string => `${action}!`;

const allTermsOf = memoize((profile: Profile): string[] => {
  const { name, lead, rest, inputs } = termsOf(profile);
  return [
    ...new Set([
      actionTerm(profile.action),
      ...name,
      ...lead,
      ...rest,
      ...inputs,
      ...profile.args.map(({ key }) => argumentTerm(key)),
    ]),
  ];
});

function countTerms(profiles: Profile[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const profile of profiles) for (const term of allTermsOf(profile)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

const latest = new WeakMap<Profile, { weighed: Weighed; weights: number[] }>();

function weighOne(
  profile: Profile,
  family: string,
  weightOf: Map<string, number>,
  wording: string | undefined,
): Weighed {
  const all = allTermsOf(profile);
  const before = latest.get(profile);
  if (before && before.weighed.wording === wording && all.every((term, i) => weightOf.get(term) === before.weights[i]))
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
  const nameWeight = terms.name.reduce((sum, term) => sum + (weightOf.get(term) as number), 0);
  const weighed = {
    profile,
    terms,
    family,
    nameShares: terms.name.map((term) => (weightOf.get(term) as number) / nameWeight),
    argumentWeights: profile.args.map(
      ({ key, role, required }) =>
        (weightOf.get(argumentTerm(key)) as number) * (role === "paging" ? 0.1 : required ? 1 : 0.4),
    ),
    lead: vector([terms.lead, 1]),
    topic: vector([terms.name, 1.5], [terms.lead, 1], [terms.rest, 0.5], [terms.inputs, 0.5]),
    actionWeight: weightOf.get(actionTerm(profile.action)) as number,
    wording,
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

/** The description, in any language; or one text for all that fetch by one kind of id and say no more than "Gets account data". */
const wordingOf = memoize((profile: Profile): string | undefined => {
  const { action, args, thing } = profile;
  const { text, lead, rest } = termsOf(profile);
  const [id, another] = args.filter((arg) => arg.required);
  const saysNothing = [...lead, ...rest].every((term) => thing.includes(term) || term === "record");
  const isThin = action === "get" && id?.role === "id" && !another && saysNothing && VAGUE_WORD.test(text);
  return isThin ? `thin, by ${id.name}` : text.trim() || undefined;
});

const VAGUE_WORD = /\b(data|info|information|details?|record)\b/i;
