import { SAME_IN_A_FIELD } from "../../language/thesaurus";
import { listed, wordsOf } from "../../language/words";
import type { Profile } from "../../overlap/profile";
import { annotationsOf } from "../../schema/definition";
import type { Cover } from "./cover";
import { worksOut } from "./match-action";
import { type NameMatch, showTwoHands } from "./match-names";
import type { Home } from "./menu";
import { caseOf, deletes, homeOf, isAbout, nameTwoServers, nameWords, readsContent, termsOf } from "./terms";
import { agreementOf, differInFinality, FEWEST_WORDS_TO_DIFFER, mentions, soundsSuperseded } from "./wording";

/** Below this a retirement is suggested. */
export const SURE = 0.5;
/** Below this it is shown as possible. */
export const POSSIBLE = 1.2;

type Case = Omit<Cover, "doubt"> & NameMatch & { home: Home; size: number; shared: number };

/** Each reason to doubt, or to trust, with its weight. One of `SURE` or more is enough to hold a suggestion back. */
const REASONS: [weight: number, holds: (c: Case) => boolean][] = [
  // The names agree only through words that a menu may keep apart, such as user and customer.
  [0.15, (c) => c.likeness < 1],
  [0.15, mayBeTwoThings],
  // …and the only arguments are ids or names, which any two lookups may share.
  [
    0.3,
    (c) =>
      mayBeTwoThings(c) &&
      !isNarrowForm(c) &&
      c.matches.every(({ ours }) => ours.role === "id" || ours.key === "name") &&
      c.shared < 2,
  ],
  // `lookup(query)` searches the one thing that the menu is about. Among several it could search any.
  [
    0.6,
    (c) =>
      c.noThing &&
      (c.narrow.effect === "read" || c.narrow.by.length === 0) &&
      c.home.subject !== termsOf(c.broad).things.at(-1)?.concept,
  ],
  // Closing a ticket may do more than set its status.
  [0.5, (c) => c.verbAsValue],
  // An argument was matched by a part of its name, or as the only one left.
  [0.15, (c) => c.matches.some(({ likeness }) => likeness < 0.7)],
  [0.45, (c) => c.matches.some(({ likeness }) => likeness < 0.5) && c.matches.length < 3 && c.shared < 2],
  [0.3, (c) => c.matches.filter(({ likeness }) => likeness <= 0.3).length > 1],
  // Trashing, purging and erasing are all deletions, and menus offer several on purpose.
  [0.9, (c) => deletes(c.narrow) && verbsDiffer(c) && ![c.narrow, c.broad].every(isPlainDeletion)],
  // Deleting the wrong thing is too high a price for a guess.
  [0.5, (c) => deletes(c.narrow) && c.likeness < 1],
  // Approving and confirming may differ too, where no argument shows what either does.
  [0.3, (c) => c.narrow.effect !== "read" && verbsDiffer(c) && c.narrow.args.every(({ role }) => role === "id")],
  [
    0.3,
    (c) =>
      c.narrow.effect !== "read" && c.choices.size === 0 && c.narrow.action !== c.broad.action && c.matches.length < 2,
  ],
  // Checking a thing may judge it, where getting only shows it.
  [0.3, (c) => worksOut(c.narrow) !== worksOut(c.broad)],
  // Patching keeps the fields that a call leaves out, and replacing does not.
  [
    0.7,
    (c) =>
      verbsDiffer(c) && [c.narrow, c.broad].some(({ phrase }) => /^(patch|replace|put)$/.test(phrase.verbs[0] ?? "")),
  ],
  [1.5, losesDirection],
  // Any two servers have a `list_tables()` or a `get_status()`, each about itself.
  [POSSIBLE, (c) => homeOf(c.narrow) !== homeOf(c.broad) && c.matches.length === 0 && c.shared < 2],
  [0.7, (c) => nameTwoServers(c.narrow, c.broad)],
  // Returning, opening and printing a thing may each change it.
  [1.5, (c) => verbsDiffer(c) && [c.narrow, c.broad].some(mayNotRead)],
  [0.9, (c) => c.narrow.effect !== "read" && differInFinality(c.narrow.definition, c.broad.definition)],
  [0.5, (c) => c.broad.effect === "unknown" && verbsDiffer(c)],
  // An author who sends readers from one tool to the other keeps them apart on purpose.
  [0.6, (c) => !isSuperseded(c) && !isNarrowForm(c) && mentionEachOther(c)],
  // Twins come from different hands. The same hand, with other words for each, meant two jobs.
  [0.6, (c) => isOneHand(c) && c.size >= 2 && c.shared < c.size / 2],
  // One hand also gives `get_report` a `get_report_details` only where the two return different things.
  [0.7, (c) => isOneHand(c) && !verbsDiffer(c) && nameWords(c.narrow).length !== nameWords(c.broad).length],
  // Facts about a file are not its content, and listing pages is not reading them.
  [0.7, (c) => (isAbout(c.narrow) && readsContent(c.broad)) || (isAbout(c.broad) && readsContent(c.narrow))],
  [0.9, (c) => isOneHand(c) && c.size > 0 && readsContent(c.narrow) !== readsContent(c.broad) && c.narrow.many],
  [0.5, (c) => c.matches.some(({ item, likeness }) => item && likeness < 1)],
  [0.2, (c) => c.size >= 4 && c.shared === 0],
  [-0.2, (c) => c.size >= 2 && c.shared >= c.size / 2],
  [-0.3, isSuperseded],
];

export function doubtOf(home: Home, cover: Omit<Cover, "doubt">, names: NameMatch): number {
  const { narrow, broad } = cover;
  const named = [narrow, broad].flatMap((tool) => [...tool.thing, ...tool.by]);
  const found = { ...cover, ...names, home, ...agreementOf(narrow.definition, broad.definition, named) };
  const doubt = REASONS.reduce((sum, [weight, holds]) => (holds(found) ? sum + weight : sum), 0);
  // Two servers may hold different data, however alike their tools.
  return Math.max(doubt, homeOf(narrow) === homeOf(broad) ? 0 : SURE);
}

/** Parcel and package are one thing where the tools show two authors, or one tool only narrows the other. */
function mayBeTwoThings(found: Case): boolean {
  if (found.likeness !== SAME_IN_A_FIELD) return found.likeness < 1;
  const areDescribedApart = found.size >= FEWEST_WORDS_TO_DIFFER && found.shared === 0;
  const areTwoHands = showTwoHands(found.matches) || caseOf(found.narrow) !== caseOf(found.broad);
  return areDescribedApart || !(areTwoHands || isNarrowForm(found));
}

const verbsDiffer = ({ narrow, broad, choices }: Case): boolean =>
  choices.size === 0 && narrow.phrase.verbs[0] !== broad.phrase.verbs[0];

const PLAIN_DELETIONS = new Set(
  listed("delete remove del rm cancel void abort call_off annul clear flush empty revoke rescind"),
);

const isPlainDeletion = ({ phrase }: Profile): boolean => PLAIN_DELETIONS.has(phrase.verbs[0] ?? "");

const mayNotRead = ({ phrase, definition }: Profile): boolean =>
  /^(return|open|print)$/.test(phrase.verbs[0] ?? "") && annotationsOf(definition).readOnlyHint !== true;

const mentionEachOther = ({ narrow, broad }: Case): boolean =>
  mentions(narrow.definition, broad.definition.name) || mentions(broad.definition, narrow.definition.name);

const LIMITING = new Set(listed("before after since until without except not non above below over under near"));

/** `orders_before(date)` is not `list_orders(date)`, and `transfers_from` is not `transfers_to`. */
function losesDirection({ home, narrow, broad, matches, choices }: Case): boolean {
  const ours = nameWords(narrow);
  const theirs = [
    ...nameWords(broad),
    ...[...matches.map((match) => match.theirs.name), ...choices.keys(), ...choices.values()].flatMap((name) =>
      wordsOf(String(name)),
    ),
  ];
  const neighbours = home.users.get(termsOf(narrow).things.at(-1)?.concept ?? "") ?? [];
  const hasOpposite = (word: string): boolean =>
    /^(from|to)$/.test(word) &&
    neighbours.some((tool) => tool.action === narrow.action && nameWords(tool).includes(word === "to" ? "from" : "to"));
  const gains = nameWords(broad).some((word) => !ours.includes(word) && hasOpposite(word));
  return gains || ours.some((word) => !theirs.includes(word) && (LIMITING.has(word) || hasOpposite(word)));
}

function isSuperseded({ narrow, broad }: Case): boolean {
  return soundsSuperseded(narrow.definition) || soundsSuperseded(broad.definition);
}

/** One tool is the other with a value filled in, a filter made necessary, or a list of one. */
const isNarrowForm = ({ matches, choices }: Case): boolean =>
  choices.size > 0 || matches.some(({ ours, theirs, item }) => item || ours.required !== theirs.required);

/** Arguments spelt alike, and nothing in the names that says why there are two. */
function isOneHand(found: Case): boolean {
  const { narrow, broad, matches } = found;
  const isVersion = narrow.phrase.marks.length + broad.phrase.marks.length > 0;
  return (
    !isNarrowForm(found) &&
    !isVersion &&
    !isSuperseded(found) &&
    matches.every(({ ours, theirs }) => ours.name === theirs.name)
  );
}
