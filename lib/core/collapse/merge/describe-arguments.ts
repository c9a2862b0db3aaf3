// Each merged argument is described once, and says when it is needed.
import { groupBy } from "../../group-by";
import { isObject, type Json, type JsonObject, omit, own } from "../../json/json";
import { firstSentence } from "../../language/words";
import { code, listOf } from "../../prose";
import { descriptionOf } from "../../schema/definition";
import { gistOf, soundsFinal } from "../reading/wording";
import { sentence } from "./describe";
import { liveParts, type Part } from "./parts";
import { type Usage, valueText } from "./usage";

export function describeArguments(schema: JsonObject, parts: Part[], usage: Usage, summary: string): JsonObject {
  const described = Object.entries(schema.properties as JsonObject).map(([name, property]) => {
    const description =
      name === usage.picker
        ? describePicker(usage, summary, own(property, "default") !== undefined)
        : describeOne(name, parts, usage);
    if (!isObject(property) || description === descriptionOf(property)) return [name, property];
    return [name, description ? { ...property, description } : omit(property, "description")];
  });
  return { ...schema, properties: Object.fromEntries(described) };
}

function describeOne(name: string, parts: Part[], usage: Usage): string {
  const textsOf = (some: Part[]): string[] =>
    some.map(({ takes }) => takes.get(name)).flatMap((own) => (own && !own.item && descriptionOf(own.schema)) || []);
  const live = textsOf(liveParts(parts));
  const text = live.length > 1 ? commonText(live) : ([...live, ...textsOf(parts)][0] ?? purposeOf(name, usage));
  const when = liveParts(parts).length > 1 ? whenNeeded(name, usage) : "";
  if (!when) return text;
  // An earlier merge's note, or the member's own "(required)", is no longer the whole truth.
  return `${sentence(text.replace(EARLIER_NOTES, ""))} ${when}`.trim();
}

/** An undescribed argument that alone leads to one member does what that member said it does. */
function purposeOf(name: string, { picker, ways }: Usage): string {
  const [way, another] = ways.filter(({ takes }) => takes.includes(name));
  const leadsToIt = !picker && way && !another && way.needs.join() === name;
  return leadsToIt ? sentence(clipped(firstSentence(descriptionOf(way.part.tool.definition)))) : "";
}

const EARLIER_NOTES =
  /(\s*\b((Required|Optional|Only|Not) (for|with|unless you pass|except for) (`|one of its)[^.]*\.))+$|\s*\((required|optional)\)/gi;

/** The wording that most members use, and of those one that speaks of no single member's action. */
function commonText(texts: string[]): string {
  if (new Set(texts).size === 1) return texts[0] as string;
  // "The issue to update" and "The issue to delete" agree on "The issue".
  const stems = texts.map((text) => text.replace(/ to \w+( (from|for|of|to|in|on))?\.?$/, ""));
  const namesAction = ([text = ""]: string[]): number => Number(/\b(creat|updat|delet|remov|new\b)/i.test(text));
  const ranked = [...groupBy(stems, (text) => text).values()].sort(
    (a, b) => namesAction(a) - namesAction(b) || b.length - a.length,
  );
  return ranked[0]?.[0] ?? "";
}

function whenNeeded(name: string, { picker, rowFilter, ways }: Usage): string {
  const taking = ways.filter(({ takes }) => takes.includes(name));
  const needing = ways.filter(({ needs }) => needs.includes(name));
  if (taking.length === 0 || (taking.length === ways.length && needing.length === 0)) return "";
  if (picker === undefined) return whenNeededAmong(name, ways, taking, needing, rowFilter);

  const valuesOf = (some: Usage["ways"]): Json[] => [...new Set(some.map(({ value }) => value ?? null))];
  const all = valuesOf(ways);
  // Members that share a value are told apart by this very argument, so the value does not need it.
  const required = all.filter((value) => ways.every((way) => way.value !== value || needing.includes(way)));
  const optional = valuesOf(taking).filter((value) => !required.includes(value));
  const list = (values: Json[]): string => listOf(values.map((value) => valueText(picker, value)));
  const without = (values: Json[]): Json[] => all.filter((value) => !values.includes(value));
  const isMost = (values: Json[]): boolean => without(values).length + 1 < values.length;

  if (required.length === 0) {
    if (optional.length === all.length) return "";
    return isMost(optional) ? `Not for ${list(without(optional))}.` : `Only for ${list(optional)}.`;
  }
  if (required.length === all.length) return "";
  if (optional.length > 0) return `Required for ${list(required)}. Optional for ${list(optional)}.`;
  return isMost(required) ? `Required except for ${list(without(required))}.` : `Required for ${list(required)}.`;
}

const MOST_NAMED = 3;

type Ways = Usage["ways"];

/** Where the arguments alone choose the route. */
function whenNeededAmong(name: string, ways: Ways, taking: Ways, needing: Ways, rowFilter?: string): string {
  const needsOf = (some: Ways): string[] => [
    ...new Set(
      some.map(({ needs }) =>
        needs
          .filter((each) => each !== name)
          .map(code)
          .join(" with "),
      ),
    ),
  ];
  const others = ways.filter((way) => !taking.includes(way));
  if (needing.length === 0) {
    const beside = needsOf(taking);
    return beside.includes("") ? `Not with ${listOf(needsOf(others), "or")}.` : `Only with ${listOf(beside, "or")}.`;
  }
  // Among many alternatives, each naming all the others would cost more than the merge saves.
  const anyOf = (some: Ways): string =>
    some.length > MOST_NAMED ? "one of its alternatives" : listOf(needsOf(some), "or");
  if (others.length > 0 && ways.every(({ needs }) => needs.length > 0))
    return `Required unless you pass ${anyOf(others)}.`;
  const excluded = name === rowFilter ? [] : others.filter(({ needs }) => needs.some((each) => each !== rowFilter));
  return excluded.length > 0 ? `Not with ${anyOf(excluded)}.` : "";
}

const LONGEST_LINE = 160;

/** One line for each value: what it does, in its member's words, and what it needs. */
function describePicker({ picker, ways }: Usage, summary: string, hasDefault: boolean): string {
  const byValue = groupBy(
    ways.filter(({ part }) => part.values.size === 0),
    ({ value }) => value ?? null,
  );
  const lineFor = ([way, another]: Ways = []): string => {
    if (!way || another) return "";
    const { definition } = way.part.tool;
    const said = clipped(firstSentence(descriptionOf(definition)));
    const does = addsTo(said, `${definition.name} ${summary}`, ways) ? sentence(said) : "";
    const needs = way.needs.length > 0 && `Needs ${listOf(way.needs.map(code))}.`;
    return [does, cautionIn(definition), needs].filter(Boolean).join(" ");
  };
  if (byValue.has(true)) {
    // The tool's own description already says what the default does.
    const lines = (hasDefault ? [true] : [true, false]).map((value) => [value, lineFor(byValue.get(value))] as const);
    return lines.flatMap(([value, line]) => (line ? `If ${value}: ${line}` : [])).join(" ");
  }
  const brought = [...new Set(ways.map(({ part }) => part))].filter(({ values }) => values.size > 0);
  const lines = [...byValue].map(([value, each]) => lineFor(each) && `- ${value}: ${lineFor(each)}`);
  return [...brought.map((part) => ownAccount(part, picker ?? "")), ...lines].filter(Boolean).join("\n");
}

/** A member's account of its own methods stays, since nothing else says what they do. */
function ownAccount({ takes, values }: Part, picker: string): string {
  const text = descriptionOf(takes.get(picker)?.schema ?? {}).trim();
  const renamed = [...values].flatMap(([own, merged]) => (own === merged ? [] : code(merged)));
  return text && renamed.length > 0 ? `For ${listOf(renamed)}: ${text}` : text;
}

/** Past its first sentence, a description is kept only for its first warning. */
function cautionIn(definition: JsonObject): string {
  const [, ...later] = descriptionOf(definition).split(/(?<=[.!?])\s+|\n+/);
  const caution = later.find(
    (text) => soundsFinal(text) || /\b(must|never|do not|don't|warning|important|caution|overwrit)/i.test(text),
  );
  return caution && caution.length <= LONGEST_LINE && /[.!]$/.test(caution.trim())
    ? caution.replace(/^[-*\s]+/, "").trim()
    : "";
}

/** "Create a new gist" tells nothing that the value `create` and the tool's description did not. */
function addsTo(text: string, known: string, ways: Ways): boolean {
  const told = gistOf({ description: `a new ${known}` });
  const isCommon = (concept: string): boolean => ways.every(({ part }) => gistOf(part.tool.definition).has(concept));
  return [...gistOf({ description: text })].some((concept) => !told.has(concept) && !isCommon(concept));
}

const clipped = (text: string): string =>
  text.length > LONGEST_LINE
    ? text
        .slice(0, LONGEST_LINE)
        .replace(/([,;:(]| - | — )[^,;:(]*$|\s+\S*$/, "")
        .trim()
    : text;
