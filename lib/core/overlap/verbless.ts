import { isPlural, singular } from "../language/inflect";
import { isAdjective } from "../language/states";
import { isKnownWord } from "../language/thesaurus";
import { ALSO_VERBS, type Verb, verbOf } from "../language/verbs";
import { wordsOf } from "../language/words";
import { argumentsOf } from "../schema/arguments";
import { type Definition, descriptionOf } from "../schema/definition";
import { type Phrase, VIEWS } from "./name";

/** A name of nouns alone, such as `tickets_for_customer` or `order_status`, asks for what it names. */
export function verbWithoutOne(definition: Definition, { nouns, by }: Phrase, words: string[]): Verb | undefined {
  const [first = "", last] = [nouns[0], nouns.at(-1)];
  if (nouns.length <= 1 && /^(info|details)$/.test(words.at(-1) ?? "") && !verbOf(words[0] ?? "")) return verbOf("get");
  if (last !== undefined && describesAnAnswer(definition, last)) return verbOf("get");
  if (last !== undefined && !nouns.some(isNoun)) return undefined;

  // A word that is unknown, or a verb as well, may do anything, so then the action is a guess and the effect stays open.
  const isView = VIEWS.has(words.at(-1) ?? "") || VIEWS.has(last ?? "");
  const mayAct = ALSO_VERBS.has(first) && !isView && !takesIdOf(definition, first);
  const asks = nouns.length > 1 || by.length > 0 || isPlural(first) || VIEWS.has(first);
  return { action: "get", effect: asks && nouns.length > 0 && nouns.every(isNoun) && !mayAct ? "read" : "unknown" };
}

const isNoun = (word: string): boolean =>
  isPlural(word) ||
  VIEWS.has(word) ||
  isKnownWord(word) ||
  isAdjective(word) ||
  /...(tion|ment|ness|ity)$|^[a-z]+ly$/.test(word);

/** The ticket of `ticket_notes(ticket_id)` is a noun. */
const takesIdOf = (definition: Definition, word: string): boolean =>
  argumentsOf(definition).some(({ name }) => wordsOf(name).join() === `${word},id`);

const OPENING_CHARACTERS = 60;

/** "How many are left", "Who is on call", or "Sensors that lost power" for `dark_sensors`. */
function describesAnAnswer(definition: Definition, head: string): boolean {
  const words = wordsOf(descriptionOf(definition).slice(0, OPENING_CHARACTERS));
  const [word = "", next = ""] = words;
  // "The approved terms" is an answer, and "The boat is drained" tells of a change.
  if (/^(the|all|every|current|latest|details)$/.test(word))
    return !words.some((each) => /^(is|are|will|gets?)$/.test(each));
  if (/^(how|who|which|what|where|whether)$/.test(word)) return next !== "to";
  return isPlural(word) && singular(word) === singular(head) && /^(that|which|whose|with|without|of|in)$/.test(next);
}
