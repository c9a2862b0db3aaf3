import { equalJson, isNumeric, isObject, type Json, type JsonObject, own, stringsIn } from "../json/json";
import { getAt, join, type Pointer } from "../json/pointer";
import { stringifyJson } from "../json/stringify";
import { listOf, plural } from "../prose";
import { refPointer } from "./refs";

/** `place` is within the value; `message` completes a sentence that starts with its name. */
export type Violation = { place: Pointer; message: string };

/**
 * The first way in which a value breaks its schema. Checks type, nullable, enum, const, numeric bounds, lengths,
 * item counts, items, required, properties, additionalProperties, allOf, anyOf, oneOf (read as anyOf) and local
 * `$ref`. All else is left to the backend, `pattern` above all: a user's regular expression may never finish.
 */
export function validate(
  value: Json,
  schema: Json | undefined,
  root: Json | undefined = schema,
): Violation | undefined {
  // Each definition is tried once per place, which ends reference cycles and unions that multiply.
  const tried = new Map<string, Violation | undefined>();

  function check(value: Json, schema: Json | undefined, place: Pointer): Violation | undefined {
    if (schema === false) return { place, message: "is not accepted" };
    if (!isObject(schema) || (value === null && schema.nullable === true)) return undefined;
    const message = brokenKeyword(value, schema);
    if (message) return { place, message };
    return checkRef(value, schema, place) ?? checkInside(value, schema, place) ?? checkBranches(value, schema, place);
  }

  function checkRef(value: Json, schema: JsonObject, place: Pointer): Violation | undefined {
    const ref = refPointer(schema.$ref);
    if (ref === undefined) return undefined;
    const key = `${ref}\n${place}`;
    if (!tried.has(key)) tried.set(key, undefined).set(key, check(value, getAt(root, ref), place));
    return tried.get(key);
  }

  function checkInside(value: Json, schema: JsonObject, place: Pointer): Violation | undefined {
    if (Array.isArray(value) && !schema.prefixItems) {
      return firstOf(value, (item, i) => check(item, schema.items, join(place, i)));
    }
    if (!isObject(value)) return undefined;
    const missing = stringsIn(schema.required).find((name) => !Object.hasOwn(value, name));
    if (missing !== undefined) return { place: join(place, missing), message: "is required" };
    const others = schema.patternProperties ? undefined : schema.additionalProperties;
    return firstOf(Object.entries(value), ([name, field]) =>
      check(field, own(schema.properties, name) ?? others, join(place, name)),
    );
  }

  function checkBranches(value: Json, schema: JsonObject, place: Pointer): Violation | undefined {
    const each = (branches: Json | undefined): (Violation | undefined)[] =>
      Array.isArray(branches) ? branches.map((branch) => check(value, branch, place)) : [];
    const unmet = [each(schema.anyOf), each(schema.oneOf)].find((results) => results[0] && results.every(Boolean));
    return each(schema.allOf).find(Boolean) ?? unmet?.[0];
  }

  return check(value, schema, "");
}

function firstOf<T>(items: T[], check: (item: T, index: number) => Violation | undefined): Violation | undefined {
  for (const [index, item] of items.entries()) {
    const violation = check(item, index);
    if (violation) return violation;
  }
}

const TYPES = new Map<string, [words: string, holds: (value: Json) => boolean]>([
  ["string", ["a string", (value) => typeof value === "string"]],
  ["integer", ["an integer", (value) => typeof value === "bigint" || Number.isInteger(value)]],
  ["number", ["a number", isNumeric]],
  ["boolean", ["true or false", (value) => typeof value === "boolean"]],
  ["array", ["a list", Array.isArray]],
  ["object", ["an object", isObject]],
  ["null", ["null", (value) => value === null]],
]);

function brokenKeyword(value: Json, schema: JsonObject): string | undefined {
  const types = stringsIn([schema.type ?? []].flat()).map((name) => TYPES.get(name));
  if (types.length && types.every((type) => type && !type[1](value))) {
    return `must be ${listOf(
      types.map((type) => type?.[0] ?? ""),
      "or",
    )}`;
  }
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (Array.isArray(choices) && !choices.some((choice) => equalJson(choice, value))) {
    return `must be ${listOf(
      choices.map((choice) => stringifyJson(choice)),
      "or",
    )}`;
  }
  if (isNumeric(value)) return brokenBound(value, schema);
  if (typeof value === "string" && (schema.minLength !== undefined || schema.maxLength !== undefined)) {
    return brokenSize([...value].length, schema.minLength, schema.maxLength, "character");
  }
  if (Array.isArray(value)) return brokenSize(value.length, schema.minItems, schema.maxItems, "item");
}

function brokenBound(value: number | bigint, schema: JsonObject): string | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = schema;
  if (isNumeric(minimum) && value < minimum) return `must be at least ${minimum}`;
  if (isNumeric(maximum) && value > maximum) return `must be at most ${maximum}`;
  if (isNumeric(exclusiveMinimum) && value <= exclusiveMinimum) return `must be more than ${exclusiveMinimum}`;
  if (isNumeric(exclusiveMaximum) && value >= exclusiveMaximum) return `must be less than ${exclusiveMaximum}`;
}

function brokenSize(size: number, min: Json | undefined, max: Json | undefined, unit: string): string | undefined {
  if (typeof min === "number" && size < min) return `must have at least ${plural(min, unit)}`;
  if (typeof max === "number" && size > max) return `must have at most ${plural(max, unit)}`;
}
