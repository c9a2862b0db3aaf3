import { type Json, stringsIn } from "../../json/json";
import { singular } from "../../language/inflect";
import { listed, wordsOf } from "../../language/words";
import { type Profile, profilesOf } from "../../overlap/profile";
import { freeName, toolsNamed } from "../../project/lookup";
import type { Project } from "../../project/model";
import { orderByPresence, rivalsIn } from "../merge/order";
import { partsOf } from "../merge/parts";
import type { Kind, Plan, PlannedArgument } from "../plan";
import { type Cover, coverOf, forcedCover } from "../reading/cover";
import { POSSIBLE } from "../reading/doubt";
import { argumentOf } from "../reading/match-arguments";
import { type Home, homesOf } from "../reading/menu";
import { conceptsOf, homeOf, isLookup, isSaidByArgument, neededBy, type Term, termsOf } from "../reading/terms";
import { methodOf, valueClassOf } from "../reading/values";
import { argumentStyle, planArguments, type Use, unify } from "./arguments";
import { labelsOf, qualifierOf } from "./labels";
import { inStyleOf, namesFor, subjectOf } from "./names";
import { chooseRetirements, merit } from "./retire";

/** auto: retire what looks like a twin. retire: all that the arguments allow. keep: none. */
export type Approach = "auto" | "retire" | "keep";

/** A plan for any tools of the menu. Whether it works is for `buildMerge` to say. */
export function planMerge(project: Project, toolIds: string[], approach: Approach = "auto"): Plan {
  const profiles = profilesOf(project);
  const members = [...new Set(toolIds)].flatMap((id) => profiles.get(id) ?? []);
  const coverFor = (narrow: Profile, broad: Profile): Cover[] => {
    const home = homesOf(profiles).get(homeOf(broad)) as Home;
    const found = narrow === broad || approach === "keep" ? undefined : coverOf(home, narrow, broad);
    if (found && (found.doubt < POSSIBLE || approach === "retire")) return [found];
    const forced = narrow !== broad && approach === "retire" && forcedCover(home, narrow, broad);
    return forced ? [forced] : [];
  };
  const covers = members.flatMap((narrow) => members.flatMap((broad) => coverFor(narrow, broad)));
  return planWith(project, members, chooseRetirements(covers));
}

/** The plan that retires the given members and keeps the rest running. `isTaken` knows the names of other plans. */
export function planWith(
  project: Project,
  members: Profile[],
  retirements: Cover[],
  isTaken = (_name: string): boolean => false,
): Plan {
  const heirs = new Map(retirements.map(({ narrow, broad }) => [narrow, broad.id]));
  const live = inLeadingOrder(members.filter((tool) => !heirs.has(tool)));
  const subject = live.length > 0 ? subjectOf(live) : [];
  const draft = (kind: Kind, choosing?: Choosing): Plan => {
    const isOther = (name: string): boolean =>
      isTaken(name) || toolsNamed(project, name).some(({ id }) => !members.some((member) => member.id === id));
    const names = live.length > 0 ? namesFor(kind, live, subject) : [""];
    const words = subject.flatMap(({ word }) => wordsOf(word));
    const inWords = words.map((word, i) => (i === words.length - 1 ? singular(word) : word)).join(" ");
    return {
      kind,
      name: names.find((name) => live.length === 1 || !isOther(name)) ?? freeName(names[0] as string, isOther),
      subject: inWords,
      members: [
        ...live.map(({ id }) => ({ toolId: id })),
        ...[...heirs].map(([{ id }, retiredFor]) => ({ toolId: id, retiredFor })),
      ],
      arguments: argumentsFor(live, retirements, inWords, subject, choosing),
    };
  };
  if (live.length < 2) return draft(kindOfRetirement(retirements));

  const isRoutable = (plan: Plan): boolean =>
    rivalsIn(plan, partsOf(project, plan)).every((rivals) => orderByPresence(plan, rivals));
  const reads = live.every(({ effect }) => effect === "read");
  if (!isOneOperation(live, subject)) {
    return draft(reads ? "facet" : "action", { names: METHOD_NAMES, values: labelsOf(live, subject, true) });
  }
  const kind = kindOfOperation(live, retirements, subject);
  const byArguments = draft(kind, choosingByQualifier(live, subject, kind));
  if (isRoutable(byArguments)) return byArguments;
  return draft("variant", { names: ["type", "variant", "mode"], values: labelsOf(live, subject, false) });
}

const METHOD_NAMES = listed("method action operation");

/** A discriminator: names for it, the best first, and the value of each live member. */
type Choosing = { names: string[]; values: Map<Profile, Json>; default?: Json };

/** The member with a method of its own leads, then the plainest, and the rest follow a thing's life. */
function inLeadingOrder(live: Profile[]): Profile[] {
  const rank = (tool: Profile): number[] => {
    const { things, values, by } = termsOf(tool);
    const stage = LIFE.includes(tool.action) ? LIFE.indexOf(tool.action) : LIFE.indexOf("other");
    return [
      methodOf(tool.definition) ? 0 : 1,
      Number(tool.effect === "destroy"),
      things.length + values.length + by.length,
      stage,
    ];
  };
  const compare = (a: number[], b: number[]): number => a.map((each, i) => each - (b[i] as number)).find(Boolean) ?? 0;
  return live.toSorted(
    (a, b) => compare(rank(a), rank(b)) || (a.action === b.action && isLookup(a) ? merit(b) - merit(a) : 0),
  );
}

const LIFE = listed("search list get create update other");

/** One verb, so that what differs is an argument. Views of one thing are each an operation of their own. */
function isOneOperation(live: Profile[], subject: Term[]): boolean {
  const [lead] = live as [Profile];
  if (live.some(({ definition }) => methodOf(definition))) return false;
  if (!live.every(isLookup))
    return live.every(({ action }) => action && action === lead.action) && !areViews(live, subject);
  return !areViews(live, subject);
}

/** `get_ticket_notes` beside `get_ticket`, where `get_open_tickets` would be the same thing again. */
function areViews(live: Profile[], subject: Term[]): boolean {
  const known = conceptsOf(subject);
  const heads = live.map((tool) => termsOf(tool).things.at(-1)?.concept);
  return known.length > 0 && heads.some((head) => head !== undefined && !known.includes(head));
}

function kindOfRetirement(retirements: Cover[]): Kind {
  const narrows = ({ narrow, broad, choices, matches }: Cover): boolean =>
    isLookup(narrow) &&
    narrow.many &&
    !methodOf(broad.definition) &&
    (choices.size > 0 ||
      matches.some(({ ours, theirs }) => ours.required && !theirs.required && ours.role !== "paging"));
  if (retirements.some(({ matches }) => matches.some(({ item, theirs }) => item && theirs.required))) return "variant";
  return retirements.some(narrows) ? "filter" : "duplicate";
}

function kindOfOperation(live: Profile[], retirements: Cover[], subject: Term[]): Kind {
  const needs = live.map((tool) =>
    neededBy(tool)
      .flatMap(({ role, key }) => (role === "paging" ? [] : key))
      .join(),
  );
  const qualifiers = live.map((tool) => qualifierOf(tool, subject));
  if (new Set(needs).size === 1 && !qualifiers.some(Boolean)) return kindOfRetirement(retirements);
  const narrowsOnly = qualifiers.every((word) => !word || (valueClassOf(word) ?? "status") === "status");
  return live.every(isLookup) && live.some(({ many }) => many) && narrowsOnly && qualifiers.includes("")
    ? "filter"
    : "variant";
}

/** Nothing where the arguments say it all, a flag for one qualifier, and an enum for several. */
function choosingByQualifier(live: Profile[], subject: Term[], kind: Kind): Choosing | undefined {
  const qualifiers = new Map(live.map((tool) => [tool, qualifierOf(tool, subject)]));
  const [first, ...others] = new Set([...qualifiers.values()].filter(Boolean));
  if (first === undefined) return undefined;
  const hasPlain = [...qualifiers.values()].includes("");
  const classes = [...new Set([first, ...others].map(valueClassOf))];
  const className = classes.length === 1 ? classes[0] : undefined;
  const valuesAs = (valueFor: (qualifier: string) => Json): Map<Profile, Json> =>
    new Map([...qualifiers].map(([tool, qualifier]) => [tool, valueFor(qualifier)]));

  const extendsOwn = live.some((tool) => tool.args.some(({ name }) => name === className));
  if (hasPlain && others.length === 0 && !extendsOwn) {
    const flag = inStyleOf(argumentStyle(live[0] as Profile), wordsOf(first));
    return { names: [flag], values: valuesAs(Boolean), default: false };
  }
  const plain = kind === "filter" ? "all" : "default";
  const names = [
    ...(className ? [className] : []),
    ...(kind === "filter" ? ["filter", "view"] : ["type", "variant", "mode"]),
  ];
  return { names, values: valuesAs((qualifier) => qualifier || plain), ...(hasPlain && { default: plain }) };
}

function argumentsFor(
  live: Profile[],
  retirements: Cover[],
  inWords: string,
  subject: Term[],
  choosing?: Choosing,
): PlannedArgument[] {
  const acrossThings =
    subject.length === 0 || live.every((tool) => termsOf(tool).things.some((term) => isOwnThing(tool, term, subject)));
  const groups = unify(live, choosing !== undefined && choosing.names !== METHOD_NAMES && acrossThings);
  const labels = labelsOf(live, subject, choosing?.names === METHOD_NAMES);
  const labelOf = (tool: Profile): string => labels.get(tool) ?? "";
  if (!choosing) return planArguments(groups, retirements, inWords, labelOf);

  const own = ownDiscriminators(live, choosing);
  const isOwn = ({ tool, arg }: Use): boolean => own.some((use) => use.tool === tool && use.arg === arg);
  const rest = groups.map((group) => group.filter((use) => !isOwn(use))).filter((group) => group.length > 0);
  const planned = planArguments(own.length > 0 ? [own, ...rest] : rest, retirements, inWords, labelOf);
  const isTaken = (name: string): boolean => planned.some((argument) => argument.name === name);
  const name = choosing.names.find((name) => !isTaken(name)) ?? freeName(choosing.names[0] as string, isTaken);
  const picker = own.length > 0 ? (planned.shift() as PlannedArgument) : { name, sources: [], choices: [] };

  const used = new Set<Json>(own.flatMap(({ tool, arg }) => stringsIn(argumentOf(tool, arg).schema.enum)));
  const choices = [...choosing.values]
    .filter(([tool]) => !own.some((use) => use.tool === tool))
    .map(([tool, value]) => ({
      toolId: tool.id,
      value: used.has(value) ? freeName(tool.definition.name, (name) => used.has(name)) : value,
    }));
  const fallback = own.length > 0 ? undefined : choosing.default;
  const discriminator: PlannedArgument = {
    ...picker,
    choices: [...picker.choices, ...choices],
    picks: true,
    ...(fallback !== undefined && { default: fallback }),
  };
  return fallback === undefined ? [discriminator, ...planned] : [...planned, discriminator];
}

const isOwnThing = (tool: Profile, term: Term, subject: Term[]): boolean =>
  !conceptsOf(subject).includes(term.concept) && isSaidByArgument(tool, term);

/** Members that already have such a discriminator get more values in it, unless two of them use the same value. */
function ownDiscriminators(live: Profile[], { names }: Choosing): Use[] {
  const used = new Set<string>();
  return live.flatMap((tool) => {
    const name = names === METHOD_NAMES ? methodOf(tool.definition)?.name : names[0];
    const arg = tool.args.find((arg) => arg.name === name);
    const { schema, required, nullable } = arg
      ? argumentOf(tool, arg)
      : { schema: undefined, required: false, nullable: false };
    const values = stringsIn(schema?.enum);
    const isWhole =
      Array.isArray(schema?.enum) && values.length === schema.enum.length && values.length > 0 && !nullable;
    if (!arg || !isWhole || !(required || schema?.default !== undefined) || values.some((value) => used.has(value)))
      return [];
    for (const value of values) used.add(value);
    return [{ tool, arg }];
  });
}
