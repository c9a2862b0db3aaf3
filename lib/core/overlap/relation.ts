import { CLOSE_ENOUGH } from "../language/thesaurus";
import { closest, counterpart, type Evidence } from "./evidence";
import type { Weighed } from "./weigh";

/**
 * The plain patterns of overlap.
 * - twins: the same job under two names.
 * - covered: the broad tool does all that the narrow one does.
 * - filter: both list the same things, and the narrow one picks some of them.
 * - variant: one job for one or many, in two formats or versions, or by two keys.
 * - vague: the broad tool's name does not say what it acts on.
 * - thin: different things, with nothing but the names to tell so.
 */
export type Relation = {
  kind: "twins" | "covered" | "filter" | "variant" | "vague" | "thin";
  /** The id of the broad tool, for the kinds that have one. */
  broad?: string;
};

export function relationOf(a: Weighed, b: Weighed, evidence: Evidence): Relation | undefined {
  if (evidence.opposed || evidence.action < SAME_ACTION) return undefined;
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
  if (a.thin && b.thin && a.family === b.family && idOf(a) === idOf(b)) return { kind: "thin" };
}

const SAME_ACTION = 0.8;

const marksOf = ({ profile }: Weighed): string => profile.phrase.marks.join();
const idOf = ({ profile }: Weighed): string | undefined => profile.args.find((arg) => arg.required)?.name;
const lists = ({ profile }: Weighed): boolean => profile.action === "list" || profile.action === "search";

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
  const { name, inputs, methods } = broad.terms;
  if (broad.profile.thing.length === 0 && name.length === 0) {
    const isVague = narrow.terms.name.length > 0 && evidence.action === 1 && evidence.sameNeeds > CLOSE_ENOUGH;
    return isVague && broad.family === narrow.family && broad.profile.prefix === "" ? "vague" : undefined;
  }
  const extra = narrow.terms.name.filter((concept) => closest(concept, name) === 0);
  const within = name.every(
    (concept) => closest(concept, narrow.terms.name) > 0 || (methods.length > 0 && inputs.has(concept)),
  );
  if (lists(broad) && lists(narrow)) {
    const picksSome = extra.length > 0 || (broad.profile.action === "search" && narrow.profile.action === "list");
    return within &&
      evidence.head > 0 &&
      picksSome &&
      (narrow.profile.by.length > 0 || extra.every((concept) => inputs.has(concept)))
      ? "filter"
      : undefined;
  }
  if (!within || broad.family !== narrow.family) return undefined;
  const byMethod = narrow.terms.methods.length === 0 && methods.includes(narrow.profile.action);
  const isNarrower = byMethod || (extra.length > 0 && evidence.action === 1);
  const takesAll = extra.every((concept) => inputs.has(concept)) && needsAreMet(narrow, broad);
  return isNarrower && takesAll ? "covered" : undefined;
}
