import type { JsonObject } from "../json/json";
import { memoize } from "../memoize";
import { inputSchemaOf, isBareMap } from "../schema/arguments";
import { type Definition, descriptionOf } from "../schema/definition";
import { mapSchema, walkSchema } from "../schema/walk";

/** A tool's description and those of its arguments, as one text. */
export const proseOf: (definition: Definition) => string = memoize((definition) => {
  const texts = [descriptionOf(definition)];
  walkSchema(inputSchemaOf(definition), "", (schema) => texts.push(descriptionOf(schema)));
  return texts.join("\n");
});

/** Makes every description in a definition that names the tool or argument `from` name `to` instead. */
export function followRename(definition: Definition, from: string, to: string): Definition {
  if (!from || from === to || !proseOf(definition).includes(from)) return definition;
  const reword = <Node extends JsonObject>(node: Node): Node => {
    const description = replaceMentions(descriptionOf(node), from, to);
    return description === descriptionOf(node) ? node : { ...node, description };
  };
  const before = inputSchemaOf(definition);
  const after = mapSchema(before, reword) as JsonObject;
  if (after === before) return reword(definition);
  const inputSchema = isBareMap(definition.inputSchema) ? (after.properties as JsonObject) : after;
  return reword({ ...definition, inputSchema });
}

/** `search` is also an English word, and `search_tickets` or `searchTickets` is only ever a name. */
const isPlainWord = (name: string): boolean => /^\p{L}\p{Ll}*$|^\p{Lu}+$/u.test(name);

function replaceMentions(text: string, from: string, to: string): string {
  const name = from.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return text.replace(new RegExp(`(?<![\\w-]|\\w[./])${name}(?![\\w-]|[./]\\w)`, "g"), (match, offset: number) => {
    const before = text.slice(Math.max(0, offset - 8), offset);
    const after = text.slice(offset + match.length, offset + match.length + 12);
    const marked = (/[`'"]$/.test(before) && after[0] === before.at(-1)) || /^(\((?!s\))|=)/.test(after);
    const introduced =
      /^ (tool|function|argument|parameter|param)\b/.test(after) ||
      (/\b(use|call|see|prefer) $/i.test(before) && /^( (to|for|instead|first|when|if)\b|[.,;)]|$)/.test(after));
    if (isPlainWord(from) && !marked && !introduced) return match;
    // Backticks keep a plain word recognisable as a name, to the model and to the next rename.
    return isPlainWord(to) && !marked ? `\`${to}\`` : to;
  });
}
