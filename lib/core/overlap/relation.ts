import { CLOSE_ENOUGH, closest, conceptOf } from "../language/thesaurus";
import { actionLikeness } from "../language/verbs";
import { argumentsOf } from "../schema/arguments";
import { type Evidence, SAME_ACTION } from "./evidence";
import { counterpart } from "./meaning";
import { lists, type Profile } from "./profile";
import { choicesOf } from "./terms";
import type { Weighed } from "./weigh";

/**
 * The plain patterns of overlap.
 * - twins: the same job under two names.
 * - covered: the broad tool does all that the narrow one does.
 * - filter: both list the same things, and the narrow one picks some of them.
 * - variant: one job for one or many, in two formats or versions, or by two keys.
 * - vague: the broad tool's name does not say what it acts on.
 * - thin: different jobs, with nothing but the names to tell so.
 */
export type Relation = {
  kind: "twins" | "covered" | "filter" | "variant" | "vague" | "thin";
  /** The id of the broad tool, for the kinds that have one. */
  broad?: string;
};

export function relationOf(a: Weighed, b: Weighed, evidence: Evidence): Relation | undefined {
  if (evidence.opposed) return undefined;
  const readAlike = a.wording !== undefined && a.wording === b.wording && a.family === b.family;
  return plainRelation(a, b, evidence) ?? (readAlike ? { kind: "thin" } : undefined);
}

function plainRelation(a: Weighed, b: Weighed, evidence: Evidence): Relation | undefined {
  if (evidence.action < SAME_ACTION && !updates(a) && !updates(b)) return undefined;
  const sameJob = evidence.action === 1 && sameThing(a, b) && sameThing(b, a);
  if (sameJob && isTwin(a, b, evidence)) return { kind: "twins" };
  for (const [broad, narrow] of [
    [a, b],
    [b, a],
  ] as const) {
    const kind = narrowing(broad, narrow, evidence);
    if (kind) return { kind, broad: broad.profile.id };
  }
  if (sameJob && (marksOf(a) !== marksOf(b) || a.profile.many !== b.profile.many || !a.profile.many))
    return { kind: "variant" };
}

/** `get_x` beside `get_y`, or beside `delete_x`: the plain set of a well-made server, however alike their words. */
export function areSiblings(a: Weighed, b: Weighed, { head, lead, unnamed, innerName }: Evidence): boolean {
  const isPlain = ({ profile, terms }: Weighed): boolean =>
    PLAIN_ACTIONS.has(profile.action) &&
    (profile.phrase.verbs.length > 0 || isById(profile)) &&
    terms.methods.length === 0;
  if (a.family !== b.family || unnamed || !isPlain(a) || !isPlain(b)) return false;
  if (actionLikeness(a.profile.action, b.profile.action) < SAME_ACTION) return true;
  // Descriptions that match may show two unknown words to be synonyms, unless one thing is the other's container.
  return head === 0 && (lead < NEAR_COPY || innerName > 0.99);
}

const isById = ({ args }: Profile): boolean => args.some(({ role, required }) => required && role === "id");

const PLAIN_ACTIONS = new Set(["get", "list", "search", "create", "update", "set", "delete"]);

/** Descriptions that share this much are near copies. */
const NEAR_COPY = 0.8;

const marksOf = ({ profile }: Weighed): string => profile.phrase.marks.join();

/** Whether all that one name acts on is in the other name, or is what the other tool requires the id of. */
function sameThing({ profile }: Weighed, { profile: other }: Weighed): boolean {
  const head = profile.thing.at(-1);
  if (head === undefined || closest(head, other.thing) === 0) return false;
  const required = other.args.flatMap((arg) => (arg.required ? arg.concepts : []));
  return profile.thing.every((concept) => closest(concept, other.thing) > 0 || required.includes(concept));
}

function isTwin(a: Weighed, b: Weighed, evidence: Evidence): boolean {
  const [x, y] = [a.profile, b.profile];
  if (x.many !== y.many || x.action !== y.action || a.terms.methods.length !== b.terms.methods.length) return false;
  if (marksOf(a) !== marksOf(b)) return false;
  // `get_user(id)` and `get_customer(id)` are two things, unless more than the thesaurus says otherwise.
  const onlyClose = evidence.head < 1 && evidence.head > 0;
  if (onlyClose && x.action === "get" && evidence.lead < CLOSE_ENOUGH) return false;
  return needsAreMet(a, b) && needsAreMet(b, a);
}

/** Whether `other` takes, in some form, each argument that the tool requires. Paging does not change a job. */
const needsAreMet = ({ profile }: Weighed, other: Weighed): boolean =>
  profile.args.every(
    (arg) => !arg.required || arg.role === "paging" || counterpart(arg, other.profile.args).likeness > 0,
  );

function narrowing(broad: Weighed, narrow: Weighed, evidence: Evidence): Relation["kind"] | undefined {
  if (broad.terms.name.length === 0) return isVague(broad, narrow, evidence) ? "vague" : undefined;
  if (lists(broad.profile) && lists(narrow.profile)) return isFilter(broad, narrow, evidence) ? "filter" : undefined;
  return broad.family === narrow.family && covers(broad, narrow, evidence) ? "covered" : undefined;
}

function isVague(broad: Weighed, narrow: Weighed, { action, sameNeeds }: Evidence): boolean {
  // A prefix says what a bare verb acts on, as in `wiki_search`.
  const isBare = broad.family === narrow.family && broad.profile.prefix === "";
  const bothSearch = broad.profile.action === "search" && narrow.profile.action === "search";
  return isBare && narrow.terms.name.length > 0 && (bothSearch || (action === 1 && sameNeeds > CLOSE_ENOUGH));
}

/** The concepts that the narrow tool's name adds to the broad one's. */
export const addedBy = (narrow: Weighed, broad: Weighed): string[] =>
  narrow.terms.name.filter((concept) => closest(concept, broad.terms.name) === 0);

function isFilter(broad: Weighed, narrow: Weighed, { head }: Evidence): boolean {
  if (head === 0 || addedBy(broad, narrow).length > 0) return false;
  const added = addedBy(narrow, broad);
  if (added.length === 0) return broad.profile.action === "search" && narrow.profile.action === "list";
  const offers = (concept: string): boolean =>
    closest(concept, broad.terms.inputs) > 0 || valuesOf(broad.profile).includes(concept);
  return narrow.profile.by.length > 0 || added.some(offers);
}

const valuesOf = ({ definition }: Profile): string[] =>
  argumentsOf(definition).flatMap(({ schema }) => choicesOf(schema).map((value) => conceptOf(value.toLowerCase())));

function covers(broad: Weighed, narrow: Weighed, { action }: Evidence): boolean {
  const { inputs, methods } = broad.terms;
  const byMethod = narrow.terms.methods.length === 0 && methods.length > 0 && action === 1;
  const added = addedBy(narrow, broad);
  // `update_order(note)` does what `set_order_note` does, and what `add_order_note` does too.
  const byField = added.length > 0 && (action === 1 || (narrow.profile.effect !== "destroy" && updates(broad)));
  if (!byMethod && !byField) return false;
  const isAboutIt = addedBy(broad, narrow).every((concept) => byMethod && narrow.lead.has(concept));
  return (
    isAboutIt &&
    added.every((concept) => inputs.includes(concept) || (byMethod && broad.topic.has(concept))) &&
    needsAreMet(narrow, broad)
  );
}

const updates = ({ profile, terms }: Weighed): boolean =>
  profile.action === "update" || terms.methods.includes("update");
