// Whether two names say the same, once arguments and their values have said their part.
import type { Json } from "../../json/json";
import type { Profile } from "../../overlap/profile";
import { type Action, EDITS, isBareView, valueFor } from "./match-action";
import type { Match } from "./match-arguments";
import { closenessIn, type Home } from "./menu";
import { hasPreposition, isListing, nameWords, type Term, termsOf } from "./terms";
import { agreementOf, gistOf, mentions, soundsSuperseded } from "./wording";

export type NameMatch = {
  /** Values of the broad tool that say what only the narrow one's name said. */
  choices: Map<string, Json>;
  /** The closeness of the two words that agree least: below 1, the names agree only through words that may differ. */
  likeness: number;
  verbAsValue: boolean;
  noThing: boolean;
};

/** Each word of either name must be in the other, or be said by an argument or by a value. */
export function matchNames(
  home: Home,
  narrow: Profile,
  broad: Profile,
  matches: Match[],
  action: Action,
): NameMatch | undefined {
  const { choices, chosenWords } = chooseValues(narrow, broad, matches, action);
  const left = (terms: Term[]): Term[] => terms.filter(({ word }) => !chosenWords.has(word));
  const ours = termsOf(narrow);
  const theirs = termsOf(broad);
  const isThing = (term: Term): boolean => !ours.values.some(({ concept }) => concept === term.concept);
  const [ourThings, theirThings] = [left(ours.things), [...theirs.things, ...action.things.filter(isThing)]];
  const [ourTerms, theirTerms] = [
    [...ours.things, ...ours.values, ...ours.by],
    [...theirs.things, ...action.things, ...theirs.values, ...theirs.by],
  ];
  const [head, theirHead] = [ourThings.at(-1), theirThings.at(-1)];
  const found = { choices, likeness: 1, verbAsValue: action.verbAsValue === true, noThing: !head };

  // An argument that is only like the other's, as `date` is like `publish_date`, vouches for no word of a name.
  // It does in a filter, and where the verb says the thing: `book_room(category)`, `create_reservation(room_type)`.
  const impliesThing = [narrow, broad].some(({ thing, phrase }) => thing.length > phrase.nouns.length);
  const isLenient = impliesThing || isListing(broad);
  const argued = matches
    .filter(({ ours, likeness }) => ours.required && (likeness >= CLOSE || (ours.role === "value" && isLenient)))
    .flatMap(({ ours, theirs }) => [...ours.concepts, ...theirs.concepts]);
  const glossed =
    head && theirHead && isGlossed(home, narrow, head, theirHead, matches, choices.size > 0) ? [head, theirHead] : [];
  const likenessIn = (terms: Term[], term: Term): number =>
    Math.max(
      glossed.includes(term) ? CLOSE : 0,
      ...terms.map(({ concept }) => closenessIn(home, concept, term.concept)),
    );
  const isSaid = (term: Term, others: Term[], byArgument: boolean): boolean => {
    const likeness = byArgument && argued.includes(term.concept) ? 1 : likenessIn(others, term);
    if (likeness > 0) found.likeness = Math.min(found.likeness, likeness);
    return likeness > 0;
  };

  // The last word says what comes back or is made, so no argument can stand for it, except in an edit, where it
  // names the field, and in a name such as `arrivals_on(date)`, which is that of the filter `arrival_date`.
  const isVerbless = narrow.phrase.verbs.length === 0 && hasPreposition(narrow) && narrow.by.length === 0;
  const namesFilter = isVerbless && matches.some(({ theirs }) => theirs.role === "value" && theirs.concepts.length > 1);
  // `add_to_playlist(track_id)` leaves its thing to the argument.
  const leavesThingOut =
    narrow.effect !== "read" && !(head && theirHead) && narrow.by.length > 0 && broad.by.length > 0;
  const headIsArgument = leavesThingOut || EDITS.has(narrow.action) || found.verbAsValue || namesFilter;
  const areSaid = (things: Term[], others: Term[]): boolean =>
    things.every((term, i) => isSaid(term, others, i < things.length - 1 || headIsArgument));
  const sameHead = !head || !theirHead || headIsArgument || impliesThing || likenessIn([theirHead], head) > 0;
  const searchesAnything = !head && narrow.action === "search";

  const saysAllOfOurs =
    areSaid(ourThings, theirThings) &&
    left(ours.values).every((term) => likenessIn(theirTerms, term) === 1) &&
    left(ours.by).every((term) => isSaid(term, theirTerms, true));
  const saysAllOfTheirs =
    (namesFilter || searchesAnything || areSaid(theirThings, ourTerms)) &&
    theirs.values.every((term) => likenessIn(ourTerms, term) === 1) &&
    theirs.by.every((term) => isSaid(term, ourTerms, true));
  const isShownToRead = choices.size > 0 || isBareView(narrow);
  if (narrow.effect === "unknown" && broad.effect === "read" && !isShownToRead) return undefined;
  return sameHead && saysAllOfOurs && saysAllOfTheirs ? found : undefined;
}

/**
 * Twins whose names have nothing in common, such as `get_nutrition` and `calorie_info`: the same arguments under
 * other names, which shows two authors, and descriptions that say the same. Or one says that the other replaces it.
 */
export function matchWording(narrow: Profile, broad: Profile, matches: Match[], action: Action): NameMatch | undefined {
  const found = { choices: new Map(), likeness: CLOSE, verbAsValue: false, noThing: false };
  if (action.choice || narrow.effect !== broad.effect) return undefined;
  if (soundsSuperseded(narrow.definition) && mentions(narrow.definition, broad.definition.name)) return found;

  const sameArguments = matches.length === broad.args.length && matches.every(({ likeness }) => likeness >= CLOSE);
  if (!sameArguments || !showTwoHands(matches) || !matches.some(({ theirs }) => theirs.role === "id")) return undefined;
  const argued = matches.flatMap(({ ours, theirs }) => [...ours.concepts, ...theirs.concepts]);
  const { size, shared } = agreementOf(narrow.definition, broad.definition, argued);
  return shared >= 2 && shared >= size * MOSTLY ? found : undefined;
}

export const showTwoHands = (matches: Match[]): boolean =>
  matches.some(({ ours, theirs }) => ours.name !== theirs.name);

const MOSTLY = 0.75;
const CLOSE = 0.7;
const LONGEST_VALUE = 3;

/** Runs of words that only the narrow name has, and that are values of the broad tool. The longest go first. */
function chooseValues(
  narrow: Profile,
  broad: Profile,
  matches: Match[],
  { choice }: Action,
): { choices: Map<string, Json>; chosenWords: Set<string> } {
  const choices = new Map<string, Json>(choice && [choice]);
  const chosenWords = new Set<string>();
  const taken = new Set([...matches.map(({ theirs }) => theirs.name), ...choices.keys()]);
  // In `get_ticket_history`, history is what comes back, and no switch of `get_ticket`.
  const head = termsOf(narrow).things.at(-1)?.word;
  const words = nameWords(narrow);
  const isFree = (word: string): boolean =>
    word !== head && !narrow.phrase.verbs.includes(word) && !nameWords(broad).includes(word) && !chosenWords.has(word);
  for (let length = LONGEST_VALUE; length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const run = words.slice(start, start + length);
      const value = run.every(isFree) && valueFor(broad, run, taken);
      if (!value) continue;
      choices.set(...value);
      taken.add(value[0]);
      for (const word of run) chosenWords.add(word);
    }
  }
  return { choices, chosenWords };
}

const GLOSS_WORDS = 2;

/**
 * `tunes_by_artist`, described as "Songs by one artist", lists songs: its description opens with the other's word and
 * never has its own, which no other tool uses. A getter is left out, as "Terms that a tenant signed" is no tenant.
 */
function isGlossed(
  home: Home,
  narrow: Profile,
  head: Term,
  theirHead: Term,
  matches: Match[],
  hasChoice: boolean,
): boolean {
  const gist = [...gistOf(narrow.definition)];
  const isItsArgument = narrow.args.some(({ concepts }) => concepts.includes(theirHead.concept));
  const isStray = home.users.get(head.concept)?.length === 1 && !gist.includes(head.concept);
  const hasEvidence = isListing(narrow) ? hasChoice || matches.length > 0 : matches.length > 1 && showTwoHands(matches);
  return isStray && hasEvidence && !isItsArgument && gist.slice(0, GLOSS_WORDS).includes(theirHead.concept);
}
