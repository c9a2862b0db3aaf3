// Plain names, in the members' own words and style.
import { pluralOf, singular } from "../../language/inflect";
import { conceptOf } from "../../language/thesaurus";
import { listed, PREPOSITIONS, wordsOf } from "../../language/words";
import type { Profile } from "../../overlap/profile";
import type { Kind } from "../plan";
import { coreOf, isListing, isLookup, nameWords, neededBy, type Term, termOf, termsOf } from "../reading/terms";
import { methodOf } from "../reading/values";

/** The words of the thing that most members act on: ticket, for `get_ticket`, `close_ticket` and `get_ticket_notes`. */
export function subjectOf(live: Profile[]): Term[] {
  const things = live.map((tool) => termsOf(tool).things);
  const count = ({ concept }: Term): number =>
    things.filter((terms) => terms.some((term) => term.concept === concept)).length;
  const isOwner = ({ concept }: Term): boolean =>
    live.every((tool, i) =>
      [...(things[i] ?? []).map((term) => term.concept), ...neededBy(tool).map(({ key }) => key)].includes(concept),
    );
  const [shared = []] = things
    .map((terms) => terms.filter((term) => count(term) > live.length / 2 || isOwner(term)))
    .sort((a, b) => b.length - a.length);
  if (shared.length > 0) return shared;
  // `download_original(photo_id)` and `download_thumbnail(photo_id)` are about a photo.
  const id = neededBy(live[0] as Profile).findLast((arg) => arg.role === "id" && arg.key && isOwner(termOf(arg.key)));
  return wordsOf(id?.name ?? "")
    .filter((word) => !/^(id|number)$/.test(conceptOf(word)))
    .map(termOf);
}

/** Names for the merged tool, the best first. */
export function namesFor(kind: Kind, live: Profile[], subject: Term[]): string[] {
  const lead = live[0] as Profile;
  const broad = live.find(({ definition }) => methodOf(definition));
  if (live.length === 1) return [lead.definition.name];
  const words = subject.length > 0 ? subject.flatMap(({ word }) => wordsOf(word)) : ["item"];
  const one = [...words.slice(0, -1), singular(words.at(-1) as string)];
  const many = [...words.slice(0, -1), pluralOf(words.at(-1) as string)];
  const named = (verb: string, nouns: string[]): string => nameLike(lead, verb, nouns);
  const verb = lead.phrase.verbs[0] ?? lead.action;

  if (kind === "action" || kind === "facet") {
    const isItsOwn =
      broad && termsOf(broad).things.length === subject.length && !/^(get|list)$/.test(broad.phrase.verbs[0] ?? "");
    const saves = live.every(({ action }) => SAVES.has(action));
    const verbs = kind === "facet" ? ["read", "inspect"] : saves ? ["save", "manage"] : ["manage", "change"];
    return [...(isItsOwn ? [broad.definition.name] : []), ...verbs.map((each) => named(each, one))];
  }
  const listsAndGets = live.every(isLookup) && live.some(isListing) && !live.every(isListing);
  if (listsAndGets && kind !== "duplicate") return [named("get", many), named("read", many)];
  const plain = live
    .filter((tool) => kind === "duplicate" || isUnqualified(tool, subject))
    .sort((a, b) => breadth(b) - breadth(a) || a.definition.name.length - b.definition.name.length);

  // What all the names say, in the words of the first: `export_report` for `export_report_csv` and `export_report_pdf`.
  const isInAll = (word: string): boolean =>
    live.every((tool) => nameWords(tool).map(conceptOf).includes(conceptOf(word)));
  const kept = nameWords(lead).filter((word) => word === verb || (isInAll(word) && !PREPOSITIONS.has(word)));
  const hasThing = kept.some((word) => subject.some(({ concept }) => concept === conceptOf(word)));
  const shared = hasThing
    ? lead.prefix + inStyleOf(styleOf(lead), kept.flatMap(wordsOf))
    : named(verb || "get", [...one, ...kept.filter((word) => word !== verb)]);
  return [
    ...plain.slice(0, 1).map(({ definition }) => definition.name),
    shared,
    inStyleOf(styleOf(lead), [shared, "any"]),
  ];
}

const SAVES = new Set(listed("create update set write"));

function isUnqualified(tool: Profile, subject: Term[]): boolean {
  const { things, values, by } = termsOf(tool);
  const isPlain = values.length + by.length + tool.phrase.by.length === 0 && tool.phrase.verbs.length > 0;
  return isPlain && things.length === subject.length && coreOf(tool).length > 0;
}

/** A search promises the most, so its name suits a tool that also lists. */
const breadth = ({ action }: Profile): number => (action === "search" ? 1 : 0);

/** With the prefix, letter case and word order of a member. */
function nameLike(tool: Profile, verb: string, nouns: string[]): string {
  const words = nameWords(tool).flatMap(wordsOf);
  const at = Math.max(0, words.indexOf(wordsOf(tool.phrase.verbs[0] ?? "")[0] ?? ""));
  const before = nouns.filter((noun) => words.slice(0, at).some((word) => singular(word) === singular(noun)));
  const after = nouns.filter((noun) => !before.includes(noun));
  return tool.prefix + inStyleOf(styleOf(tool), [...before, ...wordsOf(verb), ...after]);
}

const styleOf = (tool: Profile): string =>
  nameWords(tool).length > 1 ? tool.definition.name.slice(tool.prefix.length) : tool.definition.name;

/** Joins words as `example` does: in snake, kebab, camel or Pascal case. */
export function inStyleOf(example: string, words: string[]): string {
  const separator = example.match(/[_-]/)?.[0] ?? (/[a-z][A-Z]/.test(example) ? "" : "_");
  const isCapital = (i: number): boolean => separator === "" && (i > 0 || /^[A-Z]/.test(example));
  return words.map((word, i) => (isCapital(i) ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join(separator);
}
