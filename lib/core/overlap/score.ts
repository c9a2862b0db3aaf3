import { type Evidence, evidenceOf } from "./evidence";
import { type Relation, relationOf } from "./relation";
import type { Weighed } from "./weigh";
import WEIGHTS from "./weights.json";

export type Level = "duplicate" | "confusable" | "near";

export type Verdict = {
  /** From 0 to 1. */
  score: number;
  level: Level;
  relation: Relation | undefined;
  /** How many of the two descriptions say when to use the other tool. */
  steered: number;
};

/** Pairs that score this or more are warned about. */
export const WARNING_LINE = 0.5;

/** Fitted by bench/overlap-fit.ts. */
export type Weights = typeof WEIGHTS;

export function judge(a: Weighed, b: Weighed, weights = WEIGHTS): Verdict {
  const evidence = evidenceOf(a, b);
  const relation = relationOf(a, b, evidence);
  const features = featuresOf(evidence, relation);
  let sum = 0;
  for (const name of FEATURES) sum += weights[name] * features[name];
  const likely = 1 / (1 + Math.exp(-sum));

  const floor = relation && a.family === b.family ? FLOORS[relation.kind] : 0;
  const isDuplicate =
    a.family === b.family
      ? relation?.kind === "twins" || relation?.kind === "covered"
      : relation?.kind === "twins" && evidence.lead >= SAME_WORDS;
  const steered = +steers(a, b) + +steers(b, a);
  const score =
    Math.round(
      1000 * (floor + (1 - floor) * likely * (floor ? likely : 1)) * (isDuplicate ? EASE_DUPLICATE : EASE) ** steered,
    ) / 1000;
  return { score, level: score < WARNING_LINE ? "near" : isDuplicate ? "duplicate" : "confusable", relation, steered };
}

/** Some patterns are overlap whatever else is known, as in a menu without descriptions. */
const FLOORS: Record<Relation["kind"], number> = {
  twins: 0.7,
  covered: 0.6,
  vague: 0.55,
  thin: 0.55,
  filter: 0.5,
  variant: 0,
};

/** Twins on two servers may hold different data. They count as duplicates only if they are also described alike. */
const SAME_WORDS = 0.7;

/** What is left of a score for each description that says when to use the other. Two take any pair below the line. */
const EASE = 0.7;
/** No wording makes two tools for one job into two jobs. */
const EASE_DUPLICATE = 0.9;

function steers({ terms }: Weighed, { profile }: Weighed): boolean {
  if (terms.steersTo.length === 0) return false;
  const { name } = profile.definition;
  // A description was written before any client put a prefix on the names.
  return terms.steersTo.some(
    (mention) => mention === name || (name.endsWith(mention) && name.length - mention.length <= profile.prefix.length),
  );
}

const FEATURES = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];

/** The terms of the fitted sum. Likeness matters far more between tools of one action, hence the products. */
export function featuresOf(e: Evidence, relation: Relation | undefined): Weights {
  const kind = relation?.kind;
  return {
    bias: 1,
    action: e.action,
    opposed: e.opposed,
    topic: Math.sqrt(e.topic),
    lead: e.lead,
    head: e.head,
    sameName: e.sameName,
    innerName: e.innerName,
    bothEchoed: e.bothEchoed,
    oneEchoed: e.oneEchoed,
    unnamed: e.unnamed,
    sameArguments: e.sameArguments,
    innerArguments: e.innerArguments,
    sameNeeds: e.sameNeeds,
    innerNeeds: e.innerNeeds,
    acrossServers: e.acrossServers,
    undescribed: e.undescribed,
    actionAndTopic: e.action * e.topic,
    actionAndName: e.action * e.sameName,
    actionAndEcho: e.action * e.oneEchoed,
    actionAcross: e.action * e.acrossServers,
    needsAcross: e.sameNeeds * e.acrossServers,
    twins: +(kind === "twins"),
    covered: +(kind === "covered"),
    filter: +(kind === "filter"),
    variant: +(kind === "variant"),
  };
}
