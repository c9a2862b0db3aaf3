// Words in a tool's name that are really the value of an argument, and the arguments that take such values.

import { stringsIn } from "../../json/json";
import { listed, wordsOf } from "../../language/words";
import { FILE_FORMATS } from "../../overlap/name";
import { type Argument, argumentsOf } from "../../schema/arguments";
import { type Definition, descriptionOf } from "../../schema/definition";

/** The name that an argument with this value would have: format for csv, period for weekly. */
export const valueClassOf = (word: string): string | undefined => CLASSES.get(word);

const WORDS = {
  format: `${[...FILE_FORMATS].join(" ")} text txt plain plaintext ical ics gpx kml geojson mp3 wav mp4 webp zip`,
  size: "thumbnail thumb small medium large original fullsize hires",
  detail: "full detailed verbose brief compact short long basic simple extended minimal",
  period: "hourly daily weekly monthly quarterly yearly annual today tomorrow yesterday",
  channel: "email sms push voice whatsapp",
  direction: "inbound outbound incoming outgoing ascending descending up down left right",
  unit: "metric imperial celsius fahrenheit km miles",
  mode: "driving walking cycling bicycling transit",
  status: `open closed active inactive pending overdue late draft unread unpaid paid outstanding failing due idle
    upcoming past recent low stale expiring available unavailable urgent public private`,
};

const CLASSES = new Map(Object.entries(WORDS).flatMap(([name, words]) => listed(words).map((word) => [word, name])));

const METHOD_NAMES = new Set(listed("method action operation op"));

/** The argument by which a tool already chooses among several jobs. */
export const methodOf = (definition: Definition): Argument | undefined =>
  argumentsOf(definition).find(
    (argument) =>
      METHOD_NAMES.has(argument.name.toLowerCase()) &&
      (argument.required || argument.schema.default !== undefined) &&
      valuesOf(argument).some((value) => !HTTP_METHOD.test(value)),
  );

const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/;

/** An argument's enum or, for a method without one, the words that its description quotes or lists. */
export function valuesOf({ name, schema }: Argument): string[] {
  if (schema.enum || !METHOD_NAMES.has(wordsOf(name).join(""))) return stringsIn(schema.enum);
  const mentions = descriptionOf(schema).matchAll(/['"`](\w+)['"`]|^\s*[-*] (\w+)(?= ?[-:])/gm);
  return [...new Set([...mentions].map(([, quoted, item]) => (quoted ?? item) as string))];
}
