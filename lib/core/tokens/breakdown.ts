import { groupBy } from "../group-by";
import type { Definition } from "../schema/definition";
import type { Counter } from "./counter";
import type { Kind, Text } from "./render/text";
import { isShownToModel } from "./shown";

/** Where one tool's tokens go. The parts add up to `tokens`, and so do the pieces. */
export type Breakdown = {
  tokens: number;
  name: number;
  description: number;
  /** The top-level arguments. `explanation` and `enum` are parts of their `tokens`. */
  arguments: { name: string; tokens: number; explanation: number; enum: number }[];
  /** What belongs to no single argument, such as shared definitions. */
  otherSchema: number;
  boilerplate: number;
  pieces: Piece[];
};

/** A stretch of the text that the model reads. */
export type Piece = { text: string; kind: Kind; argument?: string; tokens: number };

export function breakDown(counter: Counter, definition: Definition): Breakdown {
  const tokens = counter.tool(definition);
  const pieces = isShownToModel(definition) ? piecesOf(counter.family.renderer.render(definition)) : [];
  countEach(counter, pieces);
  scaleTo(tokens, pieces);

  const byArgument = groupBy(pieces, ({ argument }) => argument);
  const own = byArgument.get(undefined) ?? [];
  const args = [...byArgument].flatMap(([name, pieces]) =>
    name === undefined
      ? []
      : { name, tokens: sum(pieces), explanation: sum(pieces, "explanation"), enum: sum(pieces, "enum") },
  );
  return {
    tokens,
    name: sum(own, "name"),
    description: sum(own, "description"),
    arguments: args,
    otherSchema: sum(own, "schema", "explanation", "enum"),
    boilerplate: sum(own, "boilerplate"),
    pieces,
  };
}

const sum = (pieces: Piece[], ...kinds: Kind[]): number =>
  pieces.reduce((sum, { kind, tokens }) => (!kinds.length || kinds.includes(kind) ? sum + tokens : sum), 0);

function piecesOf(text: Text, kind: Kind = "boilerplate", argument?: string, pieces: Piece[] = []): Piece[] {
  if (Array.isArray(text)) for (const part of text) piecesOf(part, kind, argument, pieces);
  else if (typeof text !== "string") piecesOf(text.text, text.kind ?? kind, text.argument ?? argument, pieces);
  else if (text) {
    const last = pieces.at(-1);
    if (last?.kind === kind && last.argument === argument) last.text += text;
    else pieces.push({ text, kind, argument, tokens: 0 });
  }
  return pieces;
}

/** A token may span two pieces, so each is given what it adds to the text before it. */
function countEach({ tokenizer, family }: Counter, pieces: Piece[]): void {
  const { follows = "", separator } = family.renderer;
  let lastWord = follows;
  for (const piece of pieces) {
    if (separator) piece.tokens = tokenizer.count(piece.text.replaceAll(separator, " ").trim());
    else {
      // A space belongs to the word after it.
      const text = lastWord + piece.text;
      piece.tokens = Math.max(0, tokenizer.count(text.replace(/ $/, "")) - tokenizer.count(lastWord.replace(/ $/, "")));
      lastWord = tokenizer.words(text).at(-1) ?? "";
    }
  }
}

/** Rounds the running sum and not each piece, so that the whole numbers still add up. */
function scaleTo(total: number, pieces: Piece[]): void {
  const factor = total / (sum(pieces) || 1);
  let before = 0;
  for (const piece of pieces) {
    const after = before + piece.tokens;
    piece.tokens = Math.round(after * factor) - Math.round(before * factor);
    before = after;
  }
}
