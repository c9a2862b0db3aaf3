// Finds the data in a text as people paste it: among prose, in Markdown fences, or several values in a row.
import { type Node, parseTree } from "jsonc-parser";
import type { Json } from "../../json/json";
import { parseJsonAt } from "../../json/parse";
import { parseLiteral } from "./literal";
import { type Attempt, attempt, endOf, type Fault, jsonOf } from "./tree";

/** A stretch of the text, as offsets. */
export type Span = { start: number; end: number };

/** Where one value is written, and how. A YAML span may hold several documents. */
export type Written = Span & { syntax: "json" | "literal" | "yaml"; document?: number };

export type Part = { written: Written; value: Json };

/** `prose` holds the spans that are no data at all, and may be signatures. */
export type Parts = { parts: Part[]; prose: Span[]; faults: Fault[] };

export async function partsIn(text: string): Promise<Parts> {
  const found: Parts = { parts: [], prose: [], faults: [] };
  for (const span of blocksIn(text)) {
    const block = text.slice(span.start, span.end);
    const start = dataStart(block);
    const outcomes =
      start !== undefined
        ? valuesIn(text, { start: span.start + start, end: span.end })
        : YAML_KEY.test(block)
          ? await documentsIn(block, span)
          : [];
    if (!outcomes.length) found.prose.push(span);
    for (const { value, fault } of outcomes) fault ? found.faults.push(fault) : found.parts.push(value);
  }
  return found;
}

/** A part's tree, with offsets that count from its start. Built on demand: reading plain JSON needs none. */
export async function treeOf(text: string, { syntax, start, end, document = 0 }: Written): Promise<Node | undefined> {
  const source = text.slice(start, end);
  if (syntax === "json") return parseTree(source, [], { allowTrailingComma: true });
  return syntax === "literal" ? parseLiteral(source) : (await import("./yaml")).parseYaml(source)[document];
}

/** A key that one of the formats has near its top. */
const YAML_KEY =
  /^[ \t]*(?:- +)?["']?(?:name|tools|functions?|openapi|swagger|mcpServers|toolSpec|functionDeclarations)["']?:(?=\s)/m;

const LEADING_COMMENTS = /^(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/;

/** A line that opens a value: at once, after `tools =` or `"tools":`, or as an event's `data:`. */
const OPENING =
  /^(?:data: ?(?=\{)|[ \t]*"tools": *|[\w :.[\]<>=']{1,200}= *)?(?=\{\s*(?:["'}]|\w+:)|\[\s*(?:\{|[\w.]+\(\s*\w+=)|[A-Z]\w*\(\s*(?:name|meta|tools|function_declarations)=)/m;

/** Where JSON or a literal starts, past any title. */
function dataStart(block: string): number | undefined {
  const first = LEADING_COMMENTS.exec(block)?.[0].length ?? 0;
  if (/^(?:\{|\[(?![\w ]+\][ \t\r]*\n\s*\S))/.test(block.slice(first, first + 200))) return first;
  const opening = OPENING.exec(block);
  if (!opening) return undefined;
  // YAML and Python functions may hold a line that looks like the start of a value.
  const above = block.slice(0, opening.index);
  return YAML_KEY.test(above) || /^(?:async )?def /m.test(above) ? undefined : opening.index + opening[0].length;
}

/** The insides of the Markdown fences, or else the whole text. */
function blocksIn(text: string): Span[] {
  const whole = [{ start: 0, end: text.length }];
  const fences = /^\s*[{[]/.test(text) ? [] : [...text.matchAll(/^ {0,3}(```+|~~~+)[^`\n]*$/gm)];
  // A fence inside a YAML description or a docstring belongs to that text.
  const above = text.slice(0, fences[0]?.index).replace(/^---\r?\n[\s\S]*?\n---/, "");
  if (!fences.length || YAML_KEY.test(above) || /^(?:async )?def /m.test(above)) return whole;
  const blocks: Span[] = [];
  let open: RegExpExecArray | undefined;
  for (const fence of fences) {
    if (!open) open = fence;
    else if (fence[0].trim().startsWith(open[1] ?? "") && fence[0].trim() === fence[1]) {
      blocks.push({ start: open.index + open[0].length, end: fence.index });
      open = undefined;
    }
  }
  return open ? [...blocks, { start: open.index + open[0].length, end: text.length }] : blocks;
}

/** One value, or several that each start a line: JSON Lines, pages printed in a row, or an event stream. */
function valuesIn(text: string, span: Span): Attempt<Part>[] {
  const whole = valueIn(text, span);
  if (!whole.fault) return [whole];
  const breaks = [...text.slice(span.start, span.end).matchAll(/\n(?:data: ?)?(?=[{[])/g)];
  const starts = [span.start, ...breaks.map((match) => span.start + match.index + match[0].length)];
  const spans = starts.map((start, i) => ({ start, end: starts[i + 1] ?? span.end }));
  const isOneValue = spans.some(({ start, end }) => /[,:[]/.test(text.slice(start, end).trimEnd().at(-1) ?? ""));
  if (!breaks.length || (isOneValue && valueIn(text, spans[0] ?? span).fault)) return [whole];
  const each = spans.map((line) => valueIn(text, line));
  return each.some(({ fault }) => !fault) ? each : [whole];
}

function valueIn(text: string, { start, end }: Span): Attempt<Part> {
  const source = text.slice(start, end);
  const json = parseJsonAt(source);
  if (json.ok) return { value: { written: { syntax: "json", start, end }, value: json.value } };

  const { value: tree, fault } = attempt(() => parseLiteral(source));
  if (!tree) {
    // The parser that got further understood the syntax better.
    const furthest = (fault.offset ?? 0) > json.offset && !isJsonSoFar(source, json.offset) ? fault : undefined;
    return { fault: { ...(furthest ?? json.problem), offset: start + (furthest?.offset ?? json.offset) } };
  }
  // A remark may follow the value, but more data means that a bracket closed too early.
  const more = /^\s*[,\]}"']|[{[]/.exec(source.slice(endOf(tree)).replace(/^[\s;]*(?:#.*|\/\/.*)?/, blank));
  if (more) {
    const hint = "Remove it, or the bracket that closed too early.";
    const offset = start + endOf(tree) + more.index + more[0].length - 1;
    return { fault: { message: "There is more data after the closing bracket.", hint, offset } };
  }
  return { value: { written: { syntax: "literal", start, end }, value: jsonOf(tree) } };
}

const blank = (text: string): string => " ".repeat(text.length);

/** Whether JSON's fault lies in a string, where the literal parser is no better a judge. */
const isJsonSoFar = (source: string, offset: number): boolean => source[offset] === '"' && source[offset + 1] !== '"';

async function documentsIn(block: string, span: Span): Promise<Attempt<Part>[]> {
  const { parseYaml } = await import("./yaml");
  // YAML allows no title above it, but people write one.
  const title = /^\s*[\p{L}\d][^:\n]*\n(?=\s*(?:- +)?\w+:\s)/u.exec(block)?.[0].length ?? 0;
  const start = span.start + title;
  const { value: trees, fault } = attempt(() => parseYaml(block.slice(title)));
  if (!trees) return [{ fault: { ...fault, offset: start + (fault.offset ?? 0) } }];
  return trees.map((tree, document) => ({
    value: { written: { syntax: "yaml", start, end: span.end, document }, value: jsonOf(tree) },
  }));
}
