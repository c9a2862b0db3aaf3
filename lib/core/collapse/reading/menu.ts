// What the rest of a menu says about the words that two of its tools use.
import { groupBy } from "../../group-by";
import { abbreviates, mayBeAbbreviation } from "../../language/abbreviations";
import { CLOSE_ENOUGH, closeness, conceptOf, conceptsCloseTo, SAME_IN_A_FIELD } from "../../language/thesaurus";
import { memoize } from "../../memoize";
import type { Profile } from "../../overlap/profile";
import { caseOf, conceptsOf, homeOf, isListing, nameWords, neededBy, termsOf } from "./terms";
import { methodOf } from "./values";

export type Home = {
  /** The tools that act on each concept or take it as an argument. */
  users: Map<string, Profile[]>;
  /** The one thing that every tool here is about, if there is one. */
  subject: string | undefined;
  /** The abbreviations that the menu also spells out, and the other way round. */
  spellings: Map<string, string>;
  /** Whether its tools with methods are named as `issue_read` and `issue_write` are. */
  endsWithAccess: boolean;
  /** Remembers `keepsApart`. */
  apart: Map<string, boolean>;
};

export const homesOf: (profiles: Map<string, Profile>) => Map<string, Home> = memoize(
  (profiles) => new Map([...groupBy(profiles.values(), homeOf)].map(([key, tools]) => [key, readHome(tools)])),
);

function readHome(tools: Profile[]): Home {
  const uses = tools.flatMap((tool) =>
    [...new Set([...thingsOf(tool), ...keysOf(tool), ...tool.args.flatMap(({ concepts }) => concepts)])].map(
      (concept) => ({ tool, concept }),
    ),
  );
  const users = new Map(
    [...groupBy(uses, ({ concept }) => concept)].map(([concept, each]) => [concept, each.map(({ tool }) => tool)]),
  );
  const named = tools.filter((tool) => thingsOf(tool).length > 0);
  const isEverywhere = (concept: string): boolean =>
    named.every((tool) => thingsOf(tool).includes(concept) || keysOf(tool).includes(concept));
  const subject = named[0] && thingsOf(named[0]).find(isEverywhere);
  const endsWithAccess = tools.some(
    (tool) => /^(read|write)$/.test(nameWords(tool).at(-1) ?? "") && methodOf(tool.definition),
  );
  return { users, subject, endsWithAccess, spellings: spellingsAmong([...users.keys()]), apart: new Map() };
}

/** In a larger vocabulary, a few letters fit some word by chance. */
const MOST_WORDS_TO_GUESS_IN = 150;

function spellingsAmong(concepts: string[]): Map<string, string> {
  const spellings = new Map<string, string>();
  if (concepts.length > MOST_WORDS_TO_GUESS_IN) return spellings;
  for (const short of concepts.filter(mayBeAbbreviation)) {
    const [long, another] = concepts.filter((concept) => abbreviates(short, concept));
    if (long && !another) spellings.set(short, long).set(long, short);
  }
  return spellings;
}

/** The other words that may stand for a concept in this menu. */
export function conceptsCloseIn({ spellings }: Home, concept: string): string[] {
  const spelling = spellings.get(concept);
  return [...conceptsCloseTo(concept), ...(spelling ? [spelling] : [])];
}

/** `closeness`, with the menu's own abbreviations, and 0 for words that it keeps apart. */
export function closenessIn(home: Home, a: string, b: string): number {
  const close = closeness(a, b) || (home.spellings.get(a) === b ? CLOSE_ENOUGH : 0);
  if (close === 0 || close === 1) return close;
  const key = `${a} ${b}`;
  if (!home.apart.has(key)) home.apart.set(key, keepsApart(home, a, b));
  return home.apart.get(key) ? 0 : close;
}

/** A second word for one thing turns up in a tool or two. This many actions on each make two things. */
const ACTIONS_OF_A_THING = 3;

/**
 * One tool takes both, or lists the one within the other, as `list_parcels(shipment_id)` does. Or each has a like set
 * of tools, or names of one pattern: `get_user` and `get_customer`.
 */
function keepsApart({ users }: Home, a: string, b: string): boolean {
  if (users.get(a)?.some((tool) => keysOf(tool).includes(a) && keysOf(tool).includes(b))) return true;
  const holds = (whole: string, part: string): boolean =>
    users.get(whole)?.some((tool) => isListing(tool) && thingsOf(tool).at(-1) === part && needsIdOf(tool, whole)) ??
    false;
  if (holds(a, b) || holds(b, a)) return true;
  const inCommon = (describe: (tool: Profile, concept: string) => string): number => {
    const [ours = [], theirs = []] = [a, b].map((concept) =>
      (users.get(concept) ?? []).flatMap((tool) => (thingsOf(tool).at(-1) === concept ? describe(tool, concept) : [])),
    );
    return new Set(ours).size + new Set(theirs).size - new Set([...ours, ...theirs]).size;
  };
  const patternOf = (tool: Profile, concept: string): string =>
    nameWords(tool)
      .map((word) => (conceptOf(word) === concept ? "*" : word))
      .join(caseOf(tool));
  if (inCommon(patternOf) > 0) return true;
  return closeness(a, b) < SAME_IN_A_FIELD && inCommon(({ action }) => action) >= ACTIONS_OF_A_THING;
}

const needsIdOf = (tool: Profile, concept: string): boolean =>
  neededBy(tool).some(({ role, key }) => role === "id" && key === concept);

const thingsOf = (profile: Profile): string[] => conceptsOf(termsOf(profile).things);

const keysOf = (profile: Profile): string[] => profile.args.map(({ key }) => key);
