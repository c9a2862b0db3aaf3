/** A count, and the numbers of the calls behind it. A confusion has two calls for each time that it is counted. */
export type Figure = { count: number; calls: number[] };

export const noCalls = (): Figure => ({ count: 0, calls: [] });

export function count(figure: Figure, ...calls: number[]): void {
  figure.count++;
  figure.calls.push(...calls);
}

/** The entry of a key, which is made when it is first asked for. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

export const mostFirst = <Item>(items: Iterable<Item>, countOf: (item: Item) => number): Item[] =>
  [...items].sort((a, b) => countOf(b) - countOf(a));
