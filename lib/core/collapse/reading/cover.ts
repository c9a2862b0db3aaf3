// Whether one tool's every call can be made with another, so that it could be retired for it.
import type { Json } from "../../json/json";
import { stem } from "../../language/inflect";
import { conceptOf, joinPhrases } from "../../language/thesaurus";
import { verbOf } from "../../language/verbs";
import { listed, STOP_WORDS, wordsOf } from "../../language/words";
import { VIEWS } from "../../overlap/name";
import type { Profile } from "../../overlap/profile";
import { doubtOf } from "./doubt";
import { argumentOf, type Match, matchArguments } from "./match-arguments";
import { closenessIn, type Home } from "./menu";
import { conceptsOf, hasPreposition, isListing, isLookup, nameWords, type Term, termOf, termsOf } from "./terms";
import { methodOf, valuesOf } from "./values";

export type Cover = {
  narrow: Profile;
  broad: Profile;
  matches: Match[];
  /** Values of `broad`'s other arguments that say what `narrow`'s name said. */
  choices: Map<string, Json>;
  /** From 0, plainly the same job, upwards. See `SURE` and `POSSIBLE`. */
  doubt: number;
};

/** How far the two names had to be stretched to say the same. */
export type Stretch = { closeThings: boolean; verbAsValue: boolean; noThing: boolean };

export function coverOf(home: Home, narrow: Profile, broad: Profile): Cover | undefined {
  const action = matchAction(narrow, broad);
  if (!action || areParallel(narrow, broad)) return undefined;
  const choices = new Map<string, Json>(action.choice ? [action.choice] : []);
  const matches = matchArguments(home, narrow, broad, action.choice?.[0]);
  if (!matches || !agreeInNumber(narrow, broad, matches, action)) return undefined;
  const stretch = matchNames(home, narrow, broad, matches, choices, action);
  if (!stretch || !meetsNeeds(broad, matches, choices)) return undefined;
  const cover = { narrow, broad, matches, choices };
  return { ...cover, doubt: doubtOf(home, cover, stretch) };
}

/** More than any cover that the names support. */
const FORCED = 10;

/** For a user who says that they do the same job: only the arguments have to agree. */
export function forcedCover(home: Home, narrow: Profile, broad: Profile): Cover | undefined {
  const matches = matchArguments(home, narrow, broad);
  const choices = new Map<string, Json>();
  return matches && meetsNeeds(broad, matches, choices)
    ? { narrow, broad, matches, choices, doubt: FORCED }
    : undefined;
}

/** Names that differ in one noun alone, as `get_class_tags` and `get_course_tags` do, were given to two things. */
function areParallel(a: Profile, b: Profile): boolean {
  const [ours, theirs] = [nameWords(a), nameWords(b)];
  const differing = ours.filter((word, i) => conceptOf(word) !== conceptOf(theirs[i] ?? ""));
  const isNoun = (word: string): boolean => a.phrase.nouns.includes(word) || a.phrase.by.includes(word);
  return (
    ours.length === theirs.length && differing.length === 1 && differing.every(isNoun) && a.phrase.verbs.length > 0
  );
}

const meetsNeeds = (broad: Profile, matches: Match[], choices: Map<string, Json>): boolean =>
  broad.args.every((arg) => !arg.required || choices.has(arg.name) || matches.some(({ theirs }) => theirs === arg));

/** `choice` is the value of `broad` that does what `narrow`'s verb does, and `things` what that value names. */
type Action = { choice?: [string, Json]; things: Term[]; verbAsValue?: true };

function matchAction(narrow: Profile, broad: Profile): Action | undefined {
  if ((narrow.effect === "read") !== (broad.effect === "read")) return undefined;
  const method = methodOf(broad.definition);
  if (method && !methodOf(narrow.definition)) return matchMethod(narrow, method.name, valuesOf(method));
  if (isLookup(narrow) && isLookup(broad)) return { things: [] };

  const actionsOf = ({ phrase, action }: Profile): string =>
    phrase.verbs.length > 1 ? phrase.verbs.map((verb) => verbOf(verb)?.action).join(" ") : action;
  const alike = actionsOf(narrow) === actionsOf(broad) || (EDITS.has(actionsOf(narrow)) && EDITS.has(actionsOf(broad)));
  if (alike && narrow.action) return { things: [] };
  const enters = [narrow, broad].every((tool) => ENTRIES.has(actionsOf(tool)));
  if (enters) return { things: [] };

  // `close_ticket` is `update_ticket(status="closed")`.
  const [verb] = narrow.phrase.verbs;
  const choice =
    verb && EDITS.has(broad.action) && narrow.effect === "write" && valueFor(broad, termOf(verb), new Set());
  return choice ? { choice, things: [], verbAsValue: true } : undefined;
}

const EDITS = new Set(listed("update set"));
const ENTRIES = new Set(listed("create record"));

/** The value that has the narrow tool's verb and the most of its other words, and no word that it lacks. */
function matchMethod(narrow: Profile, name: string, values: string[]): Action | undefined {
  const { things, values: qualifiers } = termsOf(narrow);
  const known = conceptsOf([...things, ...qualifiers]);
  const sameVerb = (word: string): boolean => {
    const action = verbOf(word)?.action ?? "";
    if (narrow.phrase.verbs.length > 1) return false;
    return (
      action === narrow.action || word === narrow.phrase.verbs[0] || (EDITS.has(action) && EDITS.has(narrow.action))
    );
  };
  const [best] = values
    .map((value) => ({ value, words: joinPhrases(wordsOf(value)).filter((word) => !STOP_WORDS.has(word)) }))
    .filter(({ words: [first = ""] }) => sameVerb(first) || (isLookup(narrow) && verbOf(first)?.action === "get"))
    .map(({ value, words }) => ({ value, things: words.slice(1).map(termOf) }))
    .filter(({ things }) => things.every(({ concept }) => known.includes(concept)))
    .sort((a, b) => b.things.length - a.things.length);
  return best && { choice: [name, best.value], things: best.things };
}

/** A tool that gets one thing is not a search that happens to take its id. */
function agreeInNumber(narrow: Profile, broad: Profile, matches: Match[], action: Action): boolean {
  if (action.choice || matches.some(({ item, theirs }) => item && theirs.required)) return true;
  if (!isLookup(narrow)) return narrow.many === broad.many || EDITS.has(narrow.action);
  const isView = (tool: Profile): boolean => VIEWS.has(termsOf(tool).things.at(-1)?.word ?? "");
  return isListing(narrow) === isListing(broad) || isView(narrow) || isView(broad);
}

/** Each word of either name must be in the other, or be said by an argument. Adds the values that say one. */
function matchNames(
  home: Home,
  narrow: Profile,
  broad: Profile,
  matches: Match[],
  choices: Map<string, Json>,
  action: Action,
): Stretch | undefined {
  const ours = termsOf(narrow);
  const theirs = termsOf(broad);
  const theirThings = [...theirs.things, ...action.things];
  const stretch = { closeThings: false, verbAsValue: action.verbAsValue === true, noThing: ours.things.length === 0 };
  // An id that is only like the other's, as `device_policy_id` is like `policy_id`, vouches for no word.
  const argued = matches
    .filter(
      (match) =>
        match.ours.required && (match.ours.role !== "id" || match.ours.concepts.length <= match.theirs.concepts.length),
    )
    .flatMap((match) => [...match.ours.concepts, ...match.theirs.concepts]);
  const likenessIn = (terms: Term[], { concept }: Term): number =>
    Math.max(0, ...terms.map((term) => closenessIn(home, term.concept, concept)));
  const isSaid = (term: Term, others: Term[], byArgument: boolean): boolean => {
    if (likenessIn(others, term) === 1 || (byArgument && argued.includes(term.concept))) return true;
    stretch.closeThings ||= likenessIn(others, term) > 0;
    return likenessIn(others, term) > 0;
  };

  // The last word says what comes back or is made, so no argument can stand for it. In an edit it names the field.
  const editsField = EDITS.has(narrow.action) || stretch.verbAsValue;
  const isVerbless = narrow.phrase.verbs.length === 0 && hasPreposition(narrow) && narrow.by.length === 0;
  const namesArgument =
    isVerbless && matches.some(({ theirs }) => theirs.role === "value" && theirs.concepts.length > 1);
  const areSaid = (things: Term[], others: Term[]): boolean =>
    things.every((term, i) => isSaid(term, others, i < things.length - 1 || editsField || namesArgument));
  const hasImpliedThing = [narrow, broad].some((tool) => tool.thing.length > tool.phrase.nouns.length);

  const taken = new Set([...matches.map((match) => match.theirs.name), ...choices.keys()]);
  const isChosen = (term: Term): boolean => {
    const choice = valueFor(broad, term, taken);
    if (choice) taken.add(choice[0]);
    if (choice) choices.set(...choice);
    return choice !== undefined;
  };
  const theirTerms = [...theirThings, ...theirs.values, ...theirs.by];
  const ourTerms = [...ours.things, ...ours.values, ...ours.by];
  const head = ours.things.at(-1);
  const modifiers = ours.things.filter((term) => term === head || isSaid(term, theirTerms, true) || !isChosen(term));
  const sameHead =
    !head ||
    !theirThings.length ||
    editsField ||
    namesArgument ||
    hasImpliedThing ||
    likenessIn(theirThings.slice(-1), head) > 0;

  const saysAllOfOurs =
    areSaid(modifiers, theirThings) &&
    ours.values.every((term) => likenessIn(theirTerms, term) === 1 || isChosen(term)) &&
    ours.by.every((term) => isSaid(term, theirTerms, true) || isChosen(term));
  const saysAllOfTheirs =
    (namesArgument || (stretch.noThing && narrow.action === "search") || areSaid(theirThings, ourTerms)) &&
    theirs.values.every((term) => likenessIn(ourTerms, term) === 1) &&
    theirs.by.every((term) => isSaid(term, ourTerms, true));
  return sameHead && saysAllOfOurs && saysAllOfTheirs ? stretch : undefined;
}

/** The argument and value that say a word: `status="draft"` for draft, `unread_only=true` for unread. */
function valueFor(tool: Profile, { concept, word }: Term, taken: Set<string>): [string, Json] | undefined {
  const says = (text: string): boolean => {
    const words = wordsOf(text).filter((each) => !FLAG_WORDS.has(each));
    return conceptOf(words.join("_")) === concept || (words.length === 1 && stem(words[0] as string) === stem(word));
  };
  for (const arg of tool.args) {
    if (taken.has(arg.name)) continue;
    const argument = argumentOf(tool, arg);
    const value = argument.schema.type === "boolean" ? says(arg.name) : valuesOf(argument).find(says);
    if (value) return [arg.name, value];
  }
}

/** Not "include": `include_archived` adds to the others, where `list_archived` leaves them out. */
const FLAG_WORDS = new Set(listed("is only"));
