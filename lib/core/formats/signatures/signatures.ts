// Tools typed one to a line, such as `get_notes(ticket_id, limit=20)`, or pasted as Python functions.
import type { JsonObject } from "../../json/json";
import { LIMITS } from "../../limits";
import { code, listOf } from "../../prose";
import type { Definition } from "../../schema/definition";
import type { Span } from "../syntax/parts";
import type { Fault } from "../syntax/tree";
import { docstringAt } from "./docstring";
import { type Parameter, readParameter } from "./parameter";
import { splitOutside } from "./split";

export type Signatures = { tools: { definition: Definition; offset: number }[]; faults: Fault[]; notes: Fault[] };

/** What may stand before a name: a bullet, a number, a table's bar, code or bold marks, and keywords. */
const LEAD = String.raw`[ \t\u00a0]*(?:(?:[-*+•–|>]|#{2,6}|\d+[.)])[ \t\u00a0]*)?[\x60*"']*(?:(?:export|async|def|function) +)*`;
const NAME = String.raw`[\p{L}_][\p{L}\d_.:/-]*`;
const SIGNATURE = new RegExp(String.raw`(${LEAD})(${NAME})[\x60*]*( ?)\(`, "uy");
/** A name with no brackets, which must look like code to be told from a title. */
const BARE_NAME = new RegExp(
  String.raw`(${LEAD})([a-z][a-z\d]*(?:[_A-Z][a-zA-Z\d]+)+)[\x60*]*(?=\s*$|:| +[-–—#])`,
  "uy",
);
const DEF = /^[ \t]*(?:async +)?def +\w+\(/m;
const TOOL_DECORATOR = /^[ \t]*@[\w.]*tool\b/m;

/** No signature is longer, and so a bracket that is never closed costs little. */
const LONGEST = 20_000;

export function readSignatures(text: string, spans: Span[]): Signatures {
  const found: Signatures = { tools: [], faults: [], notes: [] };
  const guessed = new Set<string>();
  const unknownTypes = new Set<string>();

  for (const { start, end } of spans) {
    const block = text.slice(start, end);
    // In Python source only functions count, and where some are marked as tools, only those.
    const isSource = DEF.test(block);
    const needsMark = isSource && TOOL_DECORATOR.test(block);
    let marked = false;
    const lines = /[^\r\n]+/g;
    for (let line = lines.exec(block); line && found.tools.length <= LIMITS.tools; line = lines.exec(block)) {
      marked ||= TOOL_DECORATOR.test(line[0]);
      const isDef = DEF.test(line[0]);
      if (isSource && (needsMark ? !isDef || !marked : !isDef && /^\s/.test(line[0]))) continue;
      marked = false;
      const next = readOne(block.slice(line.index, line.index + LONGEST), line[0], start + line.index, isSource);
      lines.lastIndex = Math.max(lines.lastIndex, line.index + next);
    }
  }

  /** Reads the signature that starts `source`, and returns how far it reaches. */
  function readOne(source: string, line: string, lineOffset: number, isSource: boolean): number {
    SIGNATURE.lastIndex = BARE_NAME.lastIndex = 0;
    const [head, lead = "", name = "", gap] = SIGNATURE.exec(line) ?? BARE_NAME.exec(line) ?? [];
    const offset = lineOffset + lead.length;
    // "Tools (draft)" is a title.
    const isTitle = gap && /^\p{Lu}\p{Ll}*$/u.test(name);
    if (!head || isTitle) {
      const isProse = isSource || isTitle || !found.tools.length || /^\s*(#|\/\/|@|[-=_*|: ]*$)|:\s*$/.test(line);
      if (!isProse)
        found.notes.push({ message: "Skipped a line that is not a signature.", hint: EXAMPLE, offset: lineOffset });
      return 0;
    }
    const skip = (why: string): number => {
      found.faults.push({ message: `Can't read ${code(name)}: ${why}.`, hint: EXAMPLE, offset });
      return 0;
    };

    const { pieces, end } =
      gap === undefined ? { pieces: [], end: head.length - 1 } : splitOutside(source, ",", head.length);
    if (end === undefined || (gap !== undefined && source[end] !== ")")) return skip("its closing bracket is missing");
    const parameters: Parameter[] = [];
    for (const piece of withoutBraces(pieces)) {
      const parameter = readParameter(withoutComments(piece), (type) => unknownTypes.add(type));
      if (parameter === undefined) return skip(`${code(piece.trim().slice(0, 40))} is not an argument`);
      if (parameter === null) continue;
      if (parameters.some((other) => other.name === parameter.name))
        return skip(`it has ${code(parameter.name)} twice`);
      parameters.push(parameter);
      if (parameter.guessed) guessed.add(parameter.schema.type === "string" ? "" : parameter.name);
    }

    const rest = /^.*/.exec(source.slice(end + 1))?.[0] ?? "";
    const lineEnd = end + 1 + rest.length;
    // Several on one line: `a(x), b(y)`.
    const another = /^[`*"']*\s*[,;](?=\s*[`*"']*[\w.-]+\()/.exec(rest);
    const docstring = docstringAt(source, lineEnd);
    const description = docstring?.description || (another ? "" : trailingDescription(rest, DEF.test(line)));
    const inputSchema = objectSchema(parameters, docstring?.arguments);
    found.tools.push({ definition: { name, ...(description && { description }), inputSchema }, offset });
    if (!another) return docstring?.end ?? lineEnd;
    const from = end + 1 + another[0].length;
    return from + readOne(source.slice(from), rest.slice(another[0].length), lineOffset + from, isSource);
  }

  if (guessed.size) found.notes.push(guessNote([...guessed].filter(Boolean)));
  if (unknownTypes.size) {
    const names = listOf([...unknownTypes].slice(0, 10).map(code));
    found.notes.push({ message: `Arguments of the type ${names} take any value, since it is not defined here.` });
  }
  return found;
}

const EXAMPLE = "Write one tool to a line, like get_notes(ticket_id, limit=20).";

const guessNote = (counts: string[]): Fault => ({
  message: `Arguments without a type were read as text${counts.length ? `, and ${listOf(counts.slice(0, 10).map(code))} as a whole number` : ""}.`,
  hint: "To choose a type, write it after the name, like urgent: bool.",
});

/** TypeScript's `({ id, limit })` and `(args: { id: string })` list the arguments inside braces. */
function withoutBraces(pieces: string[]): string[] {
  const [only = "", second] = pieces;
  const inside = /^\s*(?:(?:args|params|input|_|\{[^{}]*\})\s*:\s*)?\{(.*)\}\s*$/s.exec(only)?.[1];
  if (inside === undefined || second?.trim()) return pieces;
  return splitOutside(inside, ";").pieces.flatMap((piece) => splitOutside(piece, ",").pieces);
}

const withoutComments = (piece: string): string =>
  piece.replace(/("""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?:#|\/\/).*/g, "$1");

/** The words after a signature, past any return type: `- Finds one`, `: Finds one`, `# Finds one`, `| Finds one |`. */
function trailingDescription(rest: string, isDef: boolean): string {
  const comment = /(?:^|\s)(?:#|\/\/)\s*(.*)/.exec(rest)?.[1];
  if (isDef) return comment?.trim() ?? "";
  const type = String.raw`[\w.]+(?:[[<][^#]*?[\]>]+)?(?:\[\])?`;
  const returned = new RegExp(
    String.raw`^\s*(?:(?:->|=>|→)\s*${type}(?: \| ${type})*|:\s*${type}(?=\s*(?:;|\{|$|\/\/|#|[-–—] )))`,
  );
  const words = rest.replace(/^[`*"']+/, "").replace(returned, "");
  return words
    .replace(/^[\s`*:;,|#/{}–—-]+/, "")
    .replace(/\|\s*$/, "")
    .trim();
}

function objectSchema(parameters: Parameter[], described?: Map<string, string>): JsonObject {
  const properties = parameters.map(({ name, schema }) => {
    const description = described?.get(name);
    return [name, description ? { ...schema, description } : schema];
  });
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return { type: "object", properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) };
}
