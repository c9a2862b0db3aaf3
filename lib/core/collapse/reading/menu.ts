// What the rest of a menu says about the words that two of its tools use.
import { groupBy } from "../../group-by";
import { closeness } from "../../language/thesaurus";
import { memoize } from "../../memoize";
import type { Profile } from "../../overlap/profile";
import { conceptsOf, homeOf, termsOf } from "./terms";

export type Home = {
  /** The tools that act on each concept or take it as an argument. */
  users: Map<string, Profile[]>;
  /** The one thing that every tool here is about, if there is one. */
  subject: string | undefined;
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
  return { users, subject: named[0] && thingsOf(named[0]).find(isEverywhere) };
}

/**
 * `closeness`, but 0 for words that this menu keeps apart: one tool takes both as arguments, or the same verb is
 * used with each, as in `get_user` and `get_customer`.
 */
export function closenessIn(home: Home, a: string, b: string): number {
  const close = closeness(a, b);
  if (close === 0 || close === 1) return close;
  const [ours = [], theirs = []] = [home.users.get(a), home.users.get(b)];
  const verbsOn = (tools: Profile[], concept: string): string[] =>
    tools.flatMap((tool) => (thingsOf(tool).at(-1) === concept ? tool.phrase.verbs : []));
  const ourVerbs = new Set(verbsOn(ours, a));
  const apart =
    ours.some((tool) => keysOf(tool).includes(a) && keysOf(tool).includes(b)) ||
    verbsOn(theirs, b).some((verb) => ourVerbs.has(verb));
  return apart ? 0 : close;
}

const thingsOf = (profile: Profile): string[] => conceptsOf(termsOf(profile).things);

const keysOf = (profile: Profile): string[] => profile.args.map(({ key }) => key);
