import { distance } from "fastest-levenshtein";

const MOST_NAMES = 3;
/** A further name is offered while at most this share of it would have to change. */
const NEAR = 0.5;
/** No provider allows a longer name, and the time to compare grows with the length. */
const LONGEST_NAME = 128;

/** The name nearest to `wanted`, and up to two more that are near as well. */
export function closestNames(wanted: string, names: string[]): string[] {
  const target = wanted.slice(0, LONGEST_NAME).toLowerCase();
  return [...new Set(names)]
    .map((name) => ({ name, far: distance(target, name.toLowerCase()) / Math.max(target.length, name.length, 1) }))
    .sort((a, b) => a.far - b.far)
    .filter(({ far }, rank) => rank === 0 || (rank < MOST_NAMES && far <= NEAR))
    .map(({ name }) => name);
}
