import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Results, type Row, record } from "./figures";
import type { Menu } from "./menus";

/** Each menu gets a process of its own, so that it starts with nothing compiled or cached. */
export function timeLibrary(menus: Menu[], results: Results): void {
  const steps = join(import.meta.dirname, "library-steps.mjs");
  const rows = new Map<string, Row>();
  for (const { id, file, calls } of menus) {
    const printed = execFileSync(process.execPath, [steps, file, calls], { encoding: "utf8" });
    for (const [label, milliseconds] of Object.entries<number>(JSON.parse(printed))) {
      const row: Row = rows.get(label) ?? { part: "library", label, unit: "ms" };
      rows.set(label, row);
      record(results, row, id, milliseconds);
    }
  }
}
