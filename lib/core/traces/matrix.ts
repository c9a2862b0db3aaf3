import type { Seen } from "./confusion";
import { entryOf, Figure } from "./figure";

/** Which tool was called where which was expected. `called` is null where the model called none. */
export type Matrix = {
  right: Figure;
  wrong: Figure;
  cells: { expected: string; called: string | null; calls: Figure }[];
};

export function matrixMaker(): { see: (seen: Seen) => void; made: () => Matrix | undefined } {
  const [right, wrong] = [new Figure(), new Figure()];
  const cells = new Map<string, Matrix["cells"][number]>();

  function see({ index, call, tool, expected: wanted }: Seen): void {
    if (call.expected === undefined) return;
    const expected = wanted?.definition.name ?? call.expected;
    const called = tool?.definition.name ?? call.name;
    (called === expected ? right : wrong).add(index);
    const key = JSON.stringify([expected, called]);
    entryOf(cells, key, () => ({ expected, called, calls: new Figure() })).calls.add(index);
  }

  return { see, made: () => (cells.size ? { right, wrong, cells: [...cells.values()] } : undefined) };
}
