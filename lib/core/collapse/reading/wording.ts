// What two descriptions say about whether their tools do the same job.

import type { JsonObject } from "../../json/json";
import { closeness, conceptOf, joinPhrases } from "../../language/thesaurus";
import { verbOf } from "../../language/verbs";
import { STOP_WORDS, wordsOf } from "../../language/words";
import { memoize } from "../../memoize";
import { descriptionOf } from "../../schema/definition";

/** Later text is mostly usage notes and examples, which a whole server repeats. */
const OPENING_CHARACTERS = 200;

/** The concepts that the description of a tool or a schema opens with. Verbs count by their class. */
export const gistOf: (node: JsonObject) => Set<string> = memoize((node) => {
  const words = joinPhrases(wordsOf(descriptionOf(node).slice(0, OPENING_CHARACTERS)));
  const opensWithVerb = verbOf(words[0] ?? "") !== undefined;
  return new Set(
    words
      .slice(opensWithVerb ? 1 : 0)
      .filter((word) => word.length > 1 && !STOP_WORDS.has(word))
      .map(conceptOf),
  );
});

type Agreement = {
  /** How many concepts the terser of the two has. At 0 it says nothing either way. */
  size: number;
  /** How many of them the other has too. */
  shared: number;
};

/** Two texts of this size that share nothing are about two things. Shorter ones may only be terse. */
export const FEWEST_WORDS_TO_DIFFER = 3;

/** `known` holds concepts that prove nothing, since both names already have them. */
export function agreementOf(a: JsonObject, b: JsonObject, known: string[]): Agreement {
  const [terse = [], other = []] = [a, b]
    .map((node) => [...gistOf(node)].filter((concept) => !known.includes(concept)))
    .sort((x, y) => x.length - y.length);
  const shared = terse.filter((concept) => other.some((each) => closeness(concept, each) > 0)).length;
  return { size: terse.length, shared };
}

/** Whether two descriptions have the same concepts, and enough of them to mean something. */
export function sayTheSame(a: JsonObject, b: JsonObject): boolean {
  const [ours, theirs] = [gistOf(a), gistOf(b)];
  return (
    ours.size >= FEWEST_WORDS_TO_DIFFER && ours.size === theirs.size && [...ours].every((each) => theirs.has(each))
  );
}

/** "Search stars, planets or comets". */
export const namesSeveralThings = (node: JsonObject): boolean =>
  /^(\w+ ){1,3}\w+s(,| or| and) (or |and )?\w+s\b/.test(descriptionOf(node).trim());

const FINAL =
  /\b(permanent|irreversib|for good|forever|hard[- ]delet|(cannot|can't|can not) be (undone|recalled|recovered|reversed))/i;
const REVERSIBLE =
  /\b(trash|bin|soft[- ]delet|archiv|keep|kept|retain|recoverable|restor|dry[- ]run|preview|simulat|test|sandbox)/i;

export const soundsFinal = (text: string): boolean => FINAL.test(text);

/** Whether only one of two tools says that it can't be undone, or that it can. */
export function differInFinality(a: JsonObject, b: JsonObject): boolean {
  const [ours = "", theirs = ""] = [a, b].map((node) => descriptionOf(node).slice(0, OPENING_CHARACTERS));
  return [FINAL, REVERSIBLE].some((cue) => cue.test(ours) !== cue.test(theirs));
}

export const soundsSuperseded = (node: JsonObject): boolean =>
  /\b(deprecated|legacy|obsolete|superseded|alias (of|for)|same as|backwards? compat)/i.test(descriptionOf(node));

/** A name of one plain word can't be told from the word. */
export const mentions = (node: JsonObject, name: string): boolean =>
  wordsOf(name).length > 1 &&
  descriptionOf(node)
    .split(/[^\w-]+/)
    .includes(name);
