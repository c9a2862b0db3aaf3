import { isObject, type Json } from "../../json/json";
import { inputSchemaOf } from "../../schema/arguments";
import { descriptionOf } from "../../schema/definition";
import { as, joined, ofArgument, type Renderer, spacedJson, type Text } from "./text";

export const anthropic: Renderer = {
  form: "one line of JSON, with the whole schema as it was sent",
  render(definition) {
    const description = descriptionOf(definition);
    const entries: Text[] = [
      ...(description ? [entry("description", as("description", json(description)))] : []),
      entry("name", as("name", json(definition.name))),
      entry("parameters", schemaText(inputSchemaOf(definition), true)),
    ];
    if (definition.input_examples) entries.push(as("schema", entry("examples", json(definition.input_examples))));
    return [braced(entries), "\n"];
  },
  shows: () => true,
};

function schemaText(schema: Json, isRoot = false): Text {
  if (Array.isArray(schema)) {
    const each = schema.map((item) => schemaText(item));
    return ["[", joined(each, ", "), "]"];
  }
  if (!isObject(schema)) return json(schema);
  return braced(Object.entries(schema).map(([keyword, value]) => keywordText(keyword, value, isRoot)));
}

function keywordText(keyword: string, value: Json, isRoot: boolean): Text {
  if (keyword === "description") return as("explanation", entry(keyword, json(value)));
  if (keyword === "enum") return as("enum", entry(keyword, json(value)));
  if (keyword === "default" || keyword === "examples") return entry(keyword, json(value));
  if (!isObject(value) || !["properties", "$defs", "definitions"].includes(keyword)) {
    return entry(keyword, schemaText(value));
  }
  const areArguments = isRoot && keyword === "properties";
  const members = Object.entries(value).map(([name, schema]) => {
    const text = entry(name, schemaText(schema));
    return areArguments ? ofArgument(name, text) : as("schema", text);
  });
  return entry(keyword, braced(members));
}

const entry = (key: string, value: Text): Text => [json(key), ": ", value];
const braced = (entries: Text[]): Text => ["{", joined(entries, ", "), "}"];

/** Anything beyond ASCII is escaped, which makes other scripts dear. */
const json = (value: Json): string =>
  spacedJson(value).replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
