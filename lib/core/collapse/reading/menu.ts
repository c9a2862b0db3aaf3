// What the rest of a menu says about the words that two of its tools use.
import { groupBy } from "../../group-by";
import { closeness, conceptOf } from "../../language/thesaurus";
import { memoize } from "../../memoize";
import type { Profile } from "../../overlap/profile";
import { conceptsOf, homeOf, nameWords, termsOf } from "./terms";

export type Home = {
  /** The tools that act on each concept or take it as an argument. */
  users: Map<string, Profile[]>;
  /** The one thing that every tool here is about, if there is one. */
  subject: string | undefined;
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
  return { users, apart: new Map(), subject: named[0] && thingsOf(named[0]).find(isEverywhere) };
}

/** `closeness`, but 0 for words that this menu keeps apart. */
export function closenessIn(home: Home, a: string, b: string): number {
  const close = closeness(a, b);
  if (close === 0 || close === 1) return close;
  const key = `${a} ${b}`;
  if (!home.apart.has(key)) home.apart.set(key, keepsApart(home, a, b));
  return home.apart.get(key) ? 0 : close;
}

/** A second word for one thing turns up in a tool or two. This many actions on each make two things. */
const ACTIONS_OF_A_THING = 3;

/** One tool takes both, or each has a like set of tools, or names of one pattern: `get_user` and `get_customer`. */
function keepsApart({ users }: Home, a: string, b: string): boolean {
  if (users.get(a)?.some((tool) => keysOf(tool).includes(a) && keysOf(tool).includes(b))) return true;
  const inCommon = (describe: (tool: Profile, concept: string) => string): number => {
    const [ours = [], theirs = []] = [a, b].map((concept) =>
      (users.get(concept) ?? []).flatMap((tool) => (thingsOf(tool).at(-1) === concept ? describe(tool, concept) : [])),
    );
    return new Set(ours).size + new Set(theirs).size - new Set([...ours, ...theirs]).size;
  };
  const patternOf = (tool: Profile, concept: string): string =>
    nameWords(tool)
      .map((word) => (conceptOf(word) === concept ? "*" : word))
      .join();
  return inCommon(patternOf) > 0 || inCommon(({ action }) => action) >= ACTIONS_OF_A_THING;
}

const thingsOf = (profile: Profile): string[] => conceptsOf(termsOf(profile).things);

const keysOf = (profile: Profile): string[] => profile.args.map(({ key }) => key);
