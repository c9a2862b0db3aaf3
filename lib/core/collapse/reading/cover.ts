// Whether one tool's every call can be made with another, so that it could be retired for it.
import type { Json } from "../../json/json";
import { isPlural, isUncounted, pluralOf } from "../../language/inflect";
import { conceptOf } from "../../language/thesaurus";
import { wordsOf } from "../../language/words";
import { VIEWS } from "../../overlap/name";
import type { Profile } from "../../overlap/profile";
import { doubtOf } from "./doubt";
import { type Action, EDITS, matchAction } from "./match-action";
import { fits, type Match, matchArguments } from "./match-arguments";
import { matchNames, matchWording } from "./match-names";
import type { Home } from "./menu";
import { caseOf, isAbout, isListing, isLookup, nameWords, neededBy, termsOf } from "./terms";
import { sayTheSame } from "./wording";

export type Cover = {
  narrow: Profile;
  broad: Profile;
  matches: Match[];
  /** Values of `broad`'s other arguments that say what `narrow`'s name said. */
  choices: Map<string, Json>;
  /** From 0, plainly the same job, upwards. See `SURE` and `POSSIBLE`. */
  doubt: number;
};

export function coverOf(home: Home, narrow: Profile, broad: Profile): Cover | undefined {
  const action = matchAction(narrow, broad);
  if (!action || areParallel(narrow, broad)) return undefined;
  const matches = matchArguments(home, narrow, broad, action.choice?.[0]);
  if (!matches || !agreeInNumber(narrow, broad, matches, action)) return undefined;
  const names = matchNames(home, narrow, broad, matches, action) ?? matchWording(narrow, broad, matches, action);
  if (!names || !meetsNeeds(broad, matches, names.choices)) return undefined;
  if (!matches.every((match) => fits(narrow, broad, match))) return undefined;
  const cover = { narrow, broad, matches, choices: names.choices };
  return { ...cover, doubt: doubtOf(home, cover, names) };
}

/** More than any cover that the names support. */
const FORCED = 1000;

/** For a user who says that they do the same job: only the arguments have to agree. */
export function forcedCover(home: Home, narrow: Profile, broad: Profile): Cover | undefined {
  const mayBeAlike =
    narrow.action === broad.action || !narrow.action || !broad.action || [narrow, broad].every(isLookup);
  const matches = mayBeAlike ? matchArguments(home, narrow, broad) : undefined;
  const choices = new Map<string, Json>();
  return matches?.every((match) => fits(narrow, broad, match)) && meetsNeeds(broad, matches, choices)
    ? { narrow, broad, matches, choices, doubt: FORCED }
    : undefined;
}

/** Names of one hand that differ in one noun, as `get_class_tags` and `get_course_tags` do, were given to two things. */
function areParallel(a: Profile, b: Profile): boolean {
  const [ours, theirs] = [nameWords(a), nameWords(b)];
  // So were the same words in another order: `convert_note_to_task` and `convert_task_to_note`.
  const isSwapped =
    a.by.length > 0 && a.by.join() !== b.by.join() && ours.toSorted().join() === theirs.toSorted().join();
  if (isSwapped) return true;
  if (caseOf(a) !== caseOf(b)) return false;
  const differing = ours.filter((word, i) => conceptOf(word) !== conceptOf(theirs[i] ?? ""));
  const isNoun = (word: string): boolean => a.phrase.nouns.includes(word) || a.phrase.by.includes(word);
  return (
    ours.length === theirs.length && differing.length === 1 && differing.every(isNoun) && a.phrase.verbs.length > 0
  );
}

const meetsNeeds = (broad: Profile, matches: Match[], choices: Map<string, Json>): boolean =>
  broad.args.every((arg) => !arg.required || choices.has(arg.name) || matches.some(({ theirs }) => theirs === arg));

/** A tool that gets one thing is not a search that happens to take its id, nor a batch of them. */
function agreeInNumber(narrow: Profile, broad: Profile, matches: Match[], action: Action): boolean {
  // `symbols` may be a text with commas, which `symbol` does not take.
  const isPluralName = ({ name }: { name: string }): boolean => isPlural(wordsOf(name).at(-1) ?? "");
  if (
    matches.some(
      ({ ours, theirs }) =>
        isPluralName(ours) &&
        !isPluralName(theirs) &&
        !theirs.many &&
        ours.role !== "paging" &&
        ours.key === theirs.key &&
        ours.role !== "query",
    )
  )
    return false;
  if (action.choice || action.things.length > 0 || matches.some(({ item, theirs }) => item && theirs.required))
    return true;
  // `buy_ticket(quantity)` buys as many as `buy_tickets(quantity)` does.
  const isCounted = matches.some(({ theirs }) => theirs.required && theirs.key === "quantity");
  if (!isLookup(broad)) return narrow.many === broad.many || EDITS.has(narrow.action) || isCounted;
  // `staff_in_department` has no plural to show that it lists.
  const head = termsOf(narrow).things.at(-1)?.word ?? "";
  if (narrow.phrase.verbs.length === 0 && narrow.by.length > 0 && pluralOf(head) === head && isListing(broad))
    return true;
  const mayBeMany = isUncounted(head) && !neededBy(narrow).some(({ key }) => key === conceptOf(head));
  if (mayBeMany && narrow.phrase.nouns.length === 1 && isListing(broad) && !isAbout(narrow)) return true;
  // `find_user(email)` finds one, and `get_plans` is `get_blueprint` if both are "The drawings of a site".
  const findsOne = ({ phrase, args }: Profile): boolean =>
    /^(find|lookup|look_up)$/.test(phrase.verbs.join()) && !phrase.many && args.every(({ role }) => role !== "query");
  if (findsOne(narrow) && !broad.many) return true;
  if (narrow.thing.at(-1) !== broad.thing.at(-1) && sayTheSame(narrow.definition, broad.definition)) return true;
  const isView = (tool: Profile): boolean => VIEWS.has(termsOf(tool).things.at(-1)?.word ?? "");
  return (narrow.many === broad.many && isListing(narrow) === isListing(broad)) || isView(narrow) || isView(broad);
}
