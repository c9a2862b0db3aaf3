import { closeness } from "../language/thesaurus";
import { actionLikeness } from "../language/verbs";
import { argumentLikeness, type Meaning } from "./meaning";
import type { Vector, Weighed } from "./weigh";

/** What two tools have in common. Each figure runs from 0 to 1, and none depends on their order. */
export type Evidence = ReturnType<typeof evidenceOf>;

export function evidenceOf(a: Weighed, b: Weighed) {
  const [x, y] = [a.profile, b.profile];
  const [aInB, bInA] = [nameFoundIn(a, b), nameFoundIn(b, a)];
  const [aTakes, bTakes] = [argumentsFoundIn(a, b), argumentsFoundIn(b, a)];
  const action = actionsAlike(a, b);
  const [headA, headB] = [x.thing.at(-1), y.thing.at(-1)];
  const named = a.terms.name.length > 0 && b.terms.name.length > 0;
  return {
    action,
    /** One reads and the other changes something. */
    opposed: +(
      x.effect !== y.effect &&
      x.effect !== "unknown" &&
      y.effect !== "unknown" &&
      (x.effect === "read" || y.effect === "read")
    ),
    head: headA && headB ? closeness(headA, headB) : 0,
    /** The names have the same words. */
    sameName: named ? Math.min(aInB.name, bInA.name) : 0,
    /** One name is within the other. */
    innerName: named ? Math.max(aInB.name, bInA.name) : 0,
    /** Each name is found somewhere in the other tool. */
    bothEchoed: Math.min(aInB.anywhere, bInA.anywhere),
    oneEchoed: named ? Math.max(aInB.anywhere, bInA.anywhere) : Math.min(aInB.anywhere, bInA.anywhere),
    /** A name such as `lookup` does not say what it acts on. */
    unnamed: +!named,
    lead: cosine(a.lead, b.lead),
    topic: cosine(a.topic, b.topic),
    sameArguments: Math.min(aTakes.all, bTakes.all),
    innerArguments: Math.max(aTakes.all, bTakes.all),
    /** Each takes what the other requires. */
    sameNeeds: Math.min(aTakes.required, bTakes.required),
    innerNeeds: Math.max(aTakes.required, bTakes.required),
    acrossServers: +(a.family !== b.family),
    undescribed: +(a.lead.size === 0 || b.lead.size === 0),
  };
}

/** An action that only the description names counts for a little less. */
const BY_DESCRIPTION = 0.8;
const UNKNOWN_ACTION = 0.5;

function actionsAlike({ terms: a }: Weighed, { terms: b }: Weighed): number {
  if (a.actions.length === 0 || b.actions.length === 0) return UNKNOWN_ACTION;
  let best = actionLikeness(a.actions[0] as string, b.actions[0] as string);
  for (const one of a.actions) {
    if (b.methods.includes(one)) return 1;
    for (const other of b.actions) best = Math.max(best, BY_DESCRIPTION * actionLikeness(one, other));
  }
  return b.actions.some((one) => a.methods.includes(one)) ? 1 : best;
}

/** The best match for a concept among others. */
export function closest(concept: string, others: Iterable<string>): number {
  let best = 0;
  for (const other of others) best = Math.max(best, closeness(concept, other));
  return best;
}

/** How much of one tool's name is in the other's name, and how much is anywhere in the other tool. */
function nameFoundIn(tool: Weighed, other: Weighed): { name: number; anywhere: number } {
  let [total, name, anywhere] = [0, 0, 0];
  for (const [concept, weight] of tool.weights) {
    const inName = closest(concept, other.terms.name);
    const elsewhere =
      other.lead.has(concept) || other.terms.inputs.has(concept) ? 0.9 : other.topic.has(concept) ? 0.6 : 0;
    total += weight;
    name += weight * inName;
    anywhere += weight * Math.max(inName, elsewhere);
  }
  return total ? { name: name / total, anywhere: anywhere / total } : { name: 1, anywhere: 1 };
}

/** Tools seldom take more, and the work grows with the square. */
const MOST_ARGUMENTS = 30;

/** The argument among `others` that means most nearly the same, and how nearly. */
export function counterpart(arg: Meaning, others: Meaning[]): { match: Meaning | undefined; likeness: number } {
  let [match, likeness]: [Meaning | undefined, number] = [undefined, 0];
  for (let i = 0; i < others.length && i < MOST_ARGUMENTS && likeness < 1; i++) {
    const other = others[i] as Meaning;
    const each = argumentLikeness(arg, other);
    if (each > likeness) [match, likeness] = [other, each];
  }
  return { match, likeness };
}

/** Nothing to compare is neither a match nor a miss. */
const NO_ARGUMENTS = 0.5;

function argumentsFoundIn(tool: Weighed, other: Weighed): { all: number; required: number } {
  let [total, found, needed, met] = [0, 0, 0, 0];
  const { args } = tool.profile;
  for (let i = 0; i < args.length && i < MOST_ARGUMENTS; i++) {
    const [arg, weight] = [args[i] as Meaning, tool.argumentWeights[i] as number];
    const { likeness } = counterpart(arg, other.profile.args);
    total += weight;
    found += weight * likeness;
    if (arg.required) needed += weight;
    if (arg.required) met += weight * likeness;
  }
  return { all: total ? found / total : NO_ARGUMENTS, required: needed ? met / needed : NO_ARGUMENTS };
}

function cosine(a: Vector, b: Vector): number {
  if (a.size > b.size) return cosine(b, a);
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return sum;
}
