import { wordsOf } from "../../language/words";
import { memoize } from "../../memoize";
import type { Profile } from "../../overlap/profile";
import { code } from "../../prose";
import type { Edit } from "../rule";

/** The words of a name after its server prefix. */
export const ownWordsOf: (tool: Profile) => string[] = memoize(({ definition, prefix }) =>
  wordsOf(definition.name.slice(prefix.length)),
);

export const CASES = ["snake_case", "kebab-case", "camelCase", "PascalCase"] as const;
export type Case = (typeof CASES)[number];

/** Undefined for a single word, which fits most cases, and for a name that mixes them. */
export function caseOf(name: string): Case | undefined {
  if (/^[a-z\d]+(_[a-z\d]+)+$/.test(name)) return "snake_case";
  if (/^[a-z\d]+(-[a-z\d]+)+$/.test(name)) return "kebab-case";
  if (/^[a-z][a-z\d]*[A-Z][a-zA-Z\d]*$/.test(name)) return "camelCase";
  if (/^[A-Z][a-z\d]+[A-Z][a-zA-Z\d]*$/.test(name)) return "PascalCase";
}

export function inCase(words: string[], style: Case): string {
  if (style === "snake_case" || style === "kebab-case") return words.join(style === "snake_case" ? "_" : "-");
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  return words.map((word, i) => (i === 0 && style === "camelCase" ? word : capital(word))).join("");
}

/** Offers a name of these words, with the tool's own prefix and, unless another is given, its own case. */
export function renameTo({ id, definition, prefix }: Profile, words: string[], style?: Case): Edit {
  const name = prefix + inCase(words, style ?? caseOf(definition.name.slice(prefix.length)) ?? "snake_case");
  return { label: `Rename to ${code(name)}`, command: { type: "rename-tool", toolId: id, name } };
}
