import { createScanner, type Node } from "jsonc-parser";
import { endOf, property, scalar } from "./tree";

/**
 * The tree of a valid JSON text, in which a container's members are found when they are first asked for. A report
 * names a few places in a large file, and jsonc-parser's `parseTree` would build them all. Every `value` is text.
 */
export function jsonTree(text: string): Node | undefined {
  const scanner = createScanner(text, true);

  /** The next value or key at or after `from`. Undefined at a closing bracket. */
  function next(from: number): Node | undefined {
    scanner.setPosition(from);
    do scanner.scan();
    while (/[,:]/.test(text[scanner.getTokenOffset()] ?? ""));
    const offset = scanner.getTokenOffset();
    const first = text[offset] ?? "]";
    if (first === "]" || first === "}") return undefined;
    if (first !== "[" && first !== "{") return scalar(scanner.getTokenValue(), offset, scanner.getPosition());

    const type = first === "[" ? "array" : "object";
    let [children, length]: [Node[]?, number?] = [];
    return {
      type,
      offset,
      get length() {
        length ??= closingOf(text, offset) + 1 - offset;
        return length;
      },
      get children() {
        children ??= membersFrom(offset + 1, type);
        return children;
      },
    };
  }

  function membersFrom(start: number, type: Node["type"]): Node[] {
    const members: Node[] = [];
    for (let node = next(start); node; ) {
      const value = type === "object" && next(endOf(node));
      const member = value ? property(node, value) : node;
      members.push(member);
      node = next(endOf(member));
    }
    return members;
  }

  return next(0);
}

/** Everything up to the next bracket that is outside strings and comments, a thousand pieces at a time. */
const TO_BRACKET = /(?:[^"/[\]{}]+|"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|\/\*[\s\S]*?\*\/){0,1000}/y;

const STEPS: Record<string, number> = { "[": 1, "{": 1, "]": -1, "}": -1 };

function closingOf(text: string, opening: number): number {
  let [at, depth] = [opening, 0];
  while (at < text.length) {
    const step = STEPS[text[at] ?? ""] ?? 0;
    depth += step;
    if (!depth) break;
    TO_BRACKET.lastIndex = step ? at + 1 : at;
    TO_BRACKET.test(text);
    at = TO_BRACKET.lastIndex;
  }
  return at;
}
