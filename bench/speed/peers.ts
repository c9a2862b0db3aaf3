// Other programs that do a part of the job. None is a dependency: see docs/measurements.md.
import { resolve } from "node:path";
import type { Results, Row } from "./figures";
import { type Usage, usageOf } from "./usage";

const { BENCH_DATA, BENCH_PEERS } = process.env;

/** Runs mcp-surface-lint on a menu, where the settings say how. */
export const runLint =
  BENCH_DATA && BENCH_PEERS
    ? (file: string): Usage =>
        usageOf([resolve(BENCH_DATA, "bench/peers/run.mjs"), "mcp-surface-lint", file], { cwd: BENCH_PEERS })
    : undefined;

export const LINT: Row = { part: "command", label: "mcp-surface-lint", unit: "ms", peer: runLint ? "run" : "recorded" };
export const LINT_MEMORY: Row = { ...LINT, label: "mcp-surface-lint, peak memory", unit: "MB" };
export const CHECKUP: Row = { part: "command", label: "mcp-checkup", unit: "ms", peer: "recorded" };
export const INSPECTOR_OPEN: Row = { part: "page", label: "MCP Inspector, to the list", unit: "ms", peer: "recorded" };
export const INSPECTOR_KEY: Row = { ...INSPECTOR_OPEN, label: "MCP Inspector, a keystroke in search" };

/** On the same real menus, on 2 cores with Node 20.20: mcp-surface-lint 0.1.13, mcp-checkup 1.0.0, Inspector 2.19.0. */
const RECORDED: Results = new Map([
  [LINT, { small: 700, medium: 1400, large: 21_000 }],
  [LINT_MEMORY, { small: 153, medium: 173, large: 228 }],
  [CHECKUP, { small: 500, medium: 700, large: 1700 }],
  [INSPECTOR_OPEN, { small: 1300, medium: 2700, large: 4900 }],
  [INSPECTOR_KEY, { medium: 430 }],
]);

/** Adds the figures of the peers that were not run. */
export function addRecorded(results: Results): void {
  for (const [row, figures] of RECORDED) if (row.peer === "recorded") results.set(row, figures);
}
