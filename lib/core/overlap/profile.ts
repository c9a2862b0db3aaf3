import { groupBy } from "../group-by";
import { conceptOf, isKnownWord } from "../language/thesaurus";
import { type Effect, thingImpliedBy, type Verb, verbOf } from "../language/verbs";
import { wordsOf } from "../language/words";
import { memoize } from "../memoize";
import { serverOf } from "../project/lookup";
import type { Project, Tool } from "../project/model";
import { argumentsOf } from "../schema/arguments";
import type { Definition } from "../schema/definition";
import { describedVerb, effectOf, mostCautious } from "./effect";
import { type Meaning, meaningOf } from "./meaning";
import { isBareVerb, MOST_WORDS, type Phrase, parseName } from "./name";
import { partsOf, prefixLengths } from "./prefix";
import { verbBehindState, verbWithoutOne } from "./verbless";

/** What a tool does, worked out from its name, description, schema and annotations. */
export type Profile = {
  id: string;
  definition: Definition;
  /** A draft has none. */
  server: string | undefined;
  /** The start of the name that only says where the tool is from, as written: "slack_". Often "". */
  prefix: string;
  /** The rest of the name, in words as written. */
  phrase: Phrase;
  /** A class of verbs (get, list, search, create, update, delete, …), or "" where nothing tells. */
  action: string;
  effect: Effect;
  /** The concepts of what it acts on, the head last: ticket, note. Empty for a name such as `lookup`. */
  thing: string[];
  many: boolean;
  /** The concepts of `by_user` or `for_customer`. Marks such as `batch`, `v2` and `csv` are in `phrase.marks`. */
  by: string[];
  args: Meaning[];
};

/** By tool id, in the menu's order. A profile keeps its identity for as long as an edit leaves it the same. */
export const profilesOf = (project: Project): Map<string, Profile> => profilesByMenu(project.tools)(project);

export const lists = ({ action }: Profile): boolean => action === "list" || action === "search";

// Keyed by the tools alone, so that a change of settings costs nothing.
const profilesByMenu = memoize((tools: Tool[]) => {
  let profiles: Map<string, Profile> | undefined;
  return (project: Project): Map<string, Profile> => (profiles ??= profileAll(project, tools));
});

function profileAll(project: Project, tools: Tool[]): Map<string, Profile> {
  const found = new Map<Tool, Profile>();
  for (const [server, group] of groupBy(tools, (tool) => serverOf(project, tool))) {
    const lengths = prefixLengths(group.map((tool) => tool.definition));
    const profiles = group.map((tool) => profileOf(tool, server, lengths.get(tool.definition) ?? 0));
    const owners = ownersIn(profiles);
    for (const [i, profile] of profiles.entries()) found.set(group[i] as Tool, withOwner(profile, owners));
  }
  return new Map(tools.map((tool) => [tool.id, found.get(tool) as Profile]));
}

const earlier = memoize((_: Tool): { prefixLength: number; profile: Profile }[] => []);

function profileOf(tool: Tool, server: string | undefined, prefixLength: number): Profile {
  const known = earlier(tool).find((each) => each.prefixLength === prefixLength && each.profile.server === server);
  if (known) return known.profile;
  const profile = readProfile(tool, server, prefixLength);
  earlier(tool).push({ prefixLength, profile });
  return profile;
}

function readProfile({ id, definition }: Tool, server: string | undefined, prefixLength: number): Profile {
  const parts = partsOf(definition);
  const prefix = definition.name.slice(0, parts[prefixLength - 1]?.end ?? 0);
  const words = wordsAfterPrefix(definition, prefixLength);
  const described = describedVerb(definition) ?? verbBehindState(definition, words);
  const phrase = parseName(words, described);
  const verbs = phrase.verbs.map((word) => verbOf(word) as Verb);
  const verb = verbs[0] ?? described ?? verbWithoutOne(definition, phrase, words);

  const implied = thingImpliedBy(phrase.verbs[0] ?? "");
  const thing = [...new Set([...phrase.nouns, ...(implied ? [implied] : [])].map(conceptOf))];
  const by = phrase.by.map(conceptOf);
  // The `id` of `read_ticket_notes` is the ticket's.
  const isOfMany = phrase.many && verb?.effect === "read";
  const setting = { owner: isOfMany ? thing.slice(0, -1) : thing, by, searches: verb?.action === "search" };
  const args = argumentsOf(definition).map((argument) =>
    meaningOf(argument, argument.schema.type === "array" ? { ...setting, owner: thing } : setting),
  );

  const action = settleAction(verb?.action ?? "", phrase, args, described);
  const named = verbs.length ? mostCautious(verbs.map(({ effect }) => effect)) : (verb?.effect ?? "unknown");
  const byWords = action === "run" ? "unknown" : named === "unknown" ? (described?.effect ?? named) : named;
  const many = phrase.many || action === "list" || action === "search";
  return {
    id,
    definition,
    server,
    prefix,
    phrase,
    action,
    effect: effectOf(definition, byWords),
    thing,
    many,
    by,
    args,
  };
}

/** Some names repeat their server further on, as `exa_web_search_exa` does. */
function wordsAfterPrefix(definition: Definition, prefixLength: number): string[] {
  const parts = partsOf(definition);
  const repeated = parts.slice(0, prefixLength).flatMap((part) => part.words);
  const words = wordsOf(definition.name.slice(parts[prefixLength - 1]?.end ?? 0)).slice(0, MOST_WORDS);
  const own = words.filter((word) => !repeated.includes(word) || isBareVerb(word) || isKnownWord(word));
  return own.length ? own : words;
}

/** `find`, `get` and `list` are used for one another. What the tool takes and gives tells which is meant. */
function settleAction(action: string, { many, verbs }: Phrase, args: Meaning[], described: Verb | undefined): string {
  if (action !== "get" && action !== "list" && action !== "search") return action;
  const required = args.filter((arg) => arg.required);
  const takesCode = described?.action === "run" || args.some(({ key }) => /\b(sql|statement|mutation)\b/.test(key));
  if (verbs[0] === "query" && takesCode) return "run";
  if (required.some(({ role }) => role === "query")) return "search";
  if (action === "list") return action;
  if (action === "get") return many && !required.some((arg) => arg.many) ? "list" : "get";
  const byIdAlone = required.some(({ role }) => role === "id") && !args.some(({ role }) => role === "query");
  return !byIdAlone ? "search" : many ? "list" : "get";
}

/** What each listed thing belongs to, where the server's names agree: `read_ticket_notes` says that notes are a ticket's. */
function ownersIn(profiles: Profile[]): Map<string, string | undefined> {
  const owners = new Map<string, string | undefined>();
  for (const { action, thing, args, prefix } of profiles) {
    const owner = action === "list" && args.find((arg) => arg.role === "id" && arg.required && arg.key)?.key;
    if (!owner) continue;
    const listed = prefix + thing.at(-1);
    owners.set(listed, owners.has(listed) && owners.get(listed) !== owner ? undefined : owner);
  }
  return owners;
}

const resolved = memoize((_: Profile) => new Map<string, Profile>());

/** Gives the `id` of `get_notes(id)` the meaning that the tools beside it suggest. */
function withOwner(profile: Profile, owners: Map<string, string | undefined>): Profile {
  const owner = profile.args.some((arg) => !arg.key) && owners.get(profile.prefix + profile.thing.at(-1));
  if (!owner) return profile;
  const known = resolved(profile).get(owner) ?? {
    ...profile,
    args: profile.args.map((arg) => (arg.key ? arg : { ...arg, key: owner, concepts: owner.split(" ") })),
  };
  resolved(profile).set(owner, known);
  return known;
}
