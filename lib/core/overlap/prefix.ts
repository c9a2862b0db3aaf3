import { groupBy } from "../group-by";
import { isPlural } from "../language/inflect";
import { conceptOf, isKnownWord } from "../language/thesaurus";
import { ALSO_NOUNS } from "../language/verbs";
import { wordsOf } from "../language/words";
import { memoize } from "../memoize";
import { argumentsOf } from "../schema/arguments";
import type { Definition } from "../schema/definition";
import { isBareVerb, MOST_WORDS } from "./name";

/**
 * How many leading parts of each name only say where the tool comes from: one in `slack_post_message`, none in
 * `ticket_get`. The definitions are those of one server.
 */
export function prefixLengths(definitions: Definition[]): Map<Definition, number> {
  const lengths = new Map<Definition, number>();
  const descend = (family: Definition[], depth: number): void => {
    for (const [lead, group] of groupBy(family, (definition) => partsOf(definition)[depth]?.text)) {
      if (lead === undefined || !isPrefix(group, depth, family.length)) continue;
      for (const definition of group) if (partsOf(definition).length > depth + 1) lengths.set(definition, depth + 1);
      descend(group, depth + 1);
    }
  };
  descend(definitions, 0);
  if (isJoined(definitions, lengths)) {
    for (const definition of definitions)
      if (!lengths.has(definition) && mayBePrefixed(definition)) lengths.set(definition, 1);
  }
  return lengths;
}

const SEVERAL_SERVERS = 3;

/** Whether a client has joined its servers' lists. Then a server with a single tool has its prefix too. */
function isJoined(definitions: Definition[], lengths: Map<Definition, number>): boolean {
  if (lengths.size < definitions.length * NEARLY_ALL) return false;
  return new Set([...lengths.keys()].map((definition) => partsOf(definition)[0]?.text)).size >= SEVERAL_SERVERS;
}

/** Not `get_user`, which is the client's own, nor `user_get`, which would be left without a thing. */
function mayBePrefixed(definition: Definition): boolean {
  const [lead = [], ...rest] = partsOf(definition).map(({ words }) => words);
  const isVerb = lead.length === 1 && isBareVerb(lead[0] as string);
  return !isVerb && rest.flat().length > (lead.length > 1 ? 0 : 1);
}

type Part = { text: string; words: string[]; end: number };

/** A name cut at its separators. Beside another separator a hyphen joins, as in `google-maps_geocode`. */
export const partsOf: (definition: Definition) => Part[] = memoize(({ name }) =>
  [...name.matchAll(partPattern(name))].slice(0, MOST_WORDS).map((match) => ({
    text: match[1] as string,
    words: wordsOf(match[1] as string),
    end: match.index + match[0].length,
  })),
);

function partPattern(name: string): RegExp {
  if (/[_./:\s]/.test(name)) return /([^_./:\s]+)[_./:\s]*/g;
  return name.includes("-") ? /([^-]+)-*/g : /([A-Z]*[^A-Z]+|[A-Z]+)/g;
}

/** So many tools with one first word are a server's, whatever the word. */
const MANY_TOOLS = 5;
const NEARLY_ALL = 0.8;

function isPrefix(group: Definition[], depth: number, familySize: number): boolean {
  const { words } = partsOf(group[0] as Definition)[depth] as Part;
  const [first = ""] = words;
  if (group.length < 2 || (depth > 0 && group.length < familySize * NEARLY_ALL)) return false;
  const rests = group.map((definition) => restsOf(definition)[depth] as Rest);
  const mostly = (count: number): boolean => count * 2 >= group.length;
  const verbFollows = rests.filter((rest) => rest.startsWithVerb).length;
  if (isBareVerb(first) && !(ALSO_NOUNS.has(first) || words.length > 1)) return false;
  if (isBareVerb(first) && !mostly(verbFollows)) return false;
  if (/^(batch|bulk|multi)$/.test(first) && words.length === 1) return false;

  // `pipelines_create` and `ticket_add_note(ticket_id)` lead with the thing itself.
  if (!mostly(rests.filter((rest) => rest.isMoreThanVerb).length)) return false;
  if (words.length > 1) return true;
  if (isPlural(first) && isKnownWord(first) && group.length < familySize * NEARLY_ALL) return false;
  const concept = conceptOf(first);
  if (mostly(group.filter((definition) => identifiedIn(definition).includes(concept)).length)) return false;
  return group.length >= MANY_TOOLS || (!isKnownWord(first) && rests.some((rest) => rest.hasVerb));
}

type Rest = { startsWithVerb: boolean; hasVerb: boolean; isMoreThanVerb: boolean };

/** What follows each part of a name. */
const restsOf = memoize((definition: Definition): Rest[] => {
  let words: string[] = [];
  const rests: Rest[] = [];
  for (const part of partsOf(definition).toReversed()) {
    const next = words[0] ?? "";
    const hasVerb = words.some(isBareVerb);
    rests.unshift({
      startsWithVerb: isBareVerb(next) && !ALSO_NOUNS.has(next),
      hasVerb,
      isMoreThanVerb: words.length > 1 || (words.length === 1 && !hasVerb),
    });
    words = part.words.concat(words);
  }
  return rests;
});

/** The things that a tool takes the id of. */
const identifiedIn = memoize((definition: Definition): string[] =>
  argumentsOf(definition).flatMap(({ name }) => {
    const thing = name.match(/^([a-z]+)_?(?:[iI][dD]|[nN]umber)$/)?.[1];
    return thing ? [conceptOf(thing)] : [];
  }),
);
