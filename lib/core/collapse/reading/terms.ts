// What a tool's name says, sorted by what each word is for.
import { conceptOf } from "../../language/thesaurus";
import { listed, PREPOSITIONS, wordsOf } from "../../language/words";
import { memoize } from "../../memoize";
import type { Meaning } from "../../overlap/meaning";
import type { Profile } from "../../overlap/profile";
import { valueClassOf } from "./values";

/** A word of a name, as written and as a concept. */
export type Term = { word: string; concept: string };

export type Terms = {
  /** What it acts on, the head last: ticket, note. */
  things: Term[];
  /** Words that could be an argument's value: overdue, csv, weekly. */
  values: Term[];
  /** What follows a preposition: user in `list_tickets_by_user`. */
  by: Term[];
};

export const termsOf: (profile: Profile) => Terms = memoize((profile) => {
  const { nouns, marks, by } = profile.phrase;
  // `photos_taken_at` and `orders_placed_by_user`: the participle only leads to the argument.
  const leadsOn = nouns.length > 1 && hasPreposition(profile) && /(ed|en|ing)$/.test(nouns.at(-1) ?? "");
  const written = (leadsOn ? nouns.slice(0, -1) : nouns).map(termOf);
  const telling = written.filter(({ word }, i) => i === 0 || !PADDING.has(word));
  const isValue = ({ word }: Term, i: number): boolean =>
    valueClassOf(word) !== undefined || (i < telling.length - 1 && /...(ed|able)$/.test(word));

  // A verb may imply its thing, as `book_room` does a reservation. `download_thumbnail(photo_id)` names none at all.
  const implied = profile.thing.filter((concept) => !nouns.some((word) => conceptOf(word) === concept)).map(termOf);
  const things = [...telling.filter((term, i) => !isValue(term, i)), ...implied];
  const values = [...telling.filter(isValue), ...marks.filter((word) => valueClassOf(word)).map(termOf)];
  const standsAlone = things.length === 0 && !neededBy(profile).some(({ role }) => role === "id");
  return {
    things: standsAlone ? values.slice(-1) : things,
    values: standsAlone ? values.slice(0, -1) : values,
    by: by.map(termOf).filter(({ concept }) => concept !== "id"),
  };
});

/** After a thing, these name the thing itself: `pupil_profile`, `customer_record`. */
const PADDING = new Set(listed("profile record one"));

export const termOf = (word: string): Term => ({ word, concept: conceptOf(word) });

export const conceptsOf = (terms: Term[]): string[] => terms.map(({ concept }) => concept);

export const neededBy = (profile: Profile): Meaning[] => profile.args.filter(({ required }) => required);

export const hasPreposition = ({ definition }: Profile): boolean =>
  wordsOf(definition.name).some((word) => PREPOSITIONS.has(word));

/** Whether a required argument already says it: ticket in `read_ticket_notes(ticket_id)`. */
export const isSaidByArgument = (profile: Profile, { concept, word }: Term): boolean =>
  neededBy(profile).some(({ concepts }) => concepts.includes(concept) || concepts.includes(wordsOf(word)[0] ?? ""));

/** The thing without the owners that its arguments name: note, for `read_ticket_notes(ticket_id)`. */
export const coreOf: (profile: Profile) => Term[] = memoize((profile) => {
  const { things } = termsOf(profile);
  const ownId = things.length > 1 && neededBy(profile).some(({ key }) => key === conceptsOf(things).join(" "));
  return things.filter((term, i) => ownId || i === things.length - 1 || !isSaidByArgument(profile, term));
});

/** Tools of one server, and of one prefix where a menu has joined several. */
export const homeOf = ({ server, prefix }: Profile): string => `${server ?? ""}\n${prefix}`;

const READS = new Set(listed("get list search"));

/** Getting, listing and searching are one kind of action, which differs by what it is given. */
export const isLookup = ({ action, effect }: Profile): boolean => effect === "read" && READS.has(action);
