import { memoizeWords } from "../memoize";
import { singular, stem } from "./inflect";
import { CLOSE, SAME } from "./synonyms";
import { listed } from "./words";

/** One word for all that mean the same: "bookings" and "reservation" give reservation. Other words give their stem. */
export const conceptOf: (word: string) => string = memoizeWords((word) => {
  const base = stem(word);
  return CONCEPTS.get(word) ?? CONCEPTS.get(singular(word)) ?? CONCEPTS.get(base) ?? base;
});

/** Joins the neighbours that make one term: pull, requests gives `pull_requests`. */
export function joinPhrases(words: string[]): string[] {
  const joined: string[] = [];
  for (let i = 0; i < words.length; i++) {
    const word = words[i] as string;
    const phrase = PHRASES.get(word)?.find((rest) =>
      rest.every((next, n) => next === words[i + 1 + n] || next === singular(words[i + 1 + n] ?? "")),
    );
    joined.push(phrase ? words.slice(i, i + 1 + phrase.length).join("_") : word);
    i += phrase?.length ?? 0;
  }
  return joined;
}

/** How alike two concepts are: 1 the same, `CLOSE_ENOUGH` for such as user and customer, else 0. */
export const closeness = (a: string, b: string): number => (a === b ? 1 : NEIGHBOURS.get(a)?.has(b) ? CLOSE_ENOUGH : 0);

/** The closeness of a concept's best match among others. */
export function closest(concept: string, others: string[]): number {
  if (others.includes(concept)) return 1;
  const close = NEIGHBOURS.get(concept);
  return close && others.some((other) => close.has(other)) ? CLOSE_ENOUGH : 0;
}

export const CLOSE_ENOUGH = 0.7;

export const conceptsCloseTo = (concept: string): Iterable<string> => NEIGHBOURS.get(concept) ?? [];

/** Whether the thesaurus knows the word, which is then most likely a noun. */
export const isKnownWord = (word: string): boolean => CONCEPTS.has(singular(word)) || NEIGHBOURS.has(singular(word));

const groupsIn = (text: string): string[][] => text.split(",").map(listed);

const CONCEPTS = new Map(groupsIn(SAME).flatMap((group) => group.map((word) => [word, group[0] as string] as const)));

const NEIGHBOURS = new Map<string, Set<string>>();
for (const words of groupsIn(CLOSE)) {
  for (const word of words) if (!CONCEPTS.has(word)) CONCEPTS.set(word, word);
  const group = words.map((word) => CONCEPTS.get(word) as string);
  for (const concept of group) {
    NEIGHBOURS.set(concept, new Set([...(NEIGHBOURS.get(concept) ?? []), ...group.filter((each) => each !== concept)]));
  }
}

/** The rest of each phrase, by its first word. */
const PHRASES = new Map<string, string[][]>();
for (const term of CONCEPTS.keys()) {
  const [first, ...rest] = term.split("_") as [string, ...string[]];
  if (rest.length) PHRASES.set(first, [...(PHRASES.get(first) ?? []), rest]);
}
