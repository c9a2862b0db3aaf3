// Other programs that do a part of the job. None is a dependency: see docs/measurements.md.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Results, Row } from "./figures";
import { type Usage, usageOf } from "./usage";

const { BENCH_DATA, BENCH_PEERS, BENCH_PEERS_NODE = process.execPath, TIKTOKEN_CACHE_DIR } = process.env;

function installed(path: string): string | undefined {
  const file = BENCH_PEERS && resolve(BENCH_PEERS, "node_modules", path);
  return file && existsSync(file) ? file : undefined;
}

const runnerFor = (peer: string): ((file: string) => Usage) | undefined =>
  BENCH_DATA
    ? (file) => usageOf([resolve(BENCH_DATA, "bench/peers/run.mjs"), peer, file], { cwd: BENCH_PEERS })
    : undefined;

// Each is undefined where the settings don't say how to run it.
export const runLint = installed("mcp-surface-lint") ? runnerFor("mcp-surface-lint") : undefined;
export const runCheckup = TIKTOKEN_CACHE_DIR ? runnerFor("mcp-checkup") : undefined;
const program = installed("@modelcontextprotocol/inspector/clients/launcher/build/index.js");
export const inspector = program ? { node: BENCH_PEERS_NODE, program } : undefined;

const rowOf = (part: string, label: string, peer: unknown): Row => ({
  part,
  label,
  unit: "ms",
  peer: peer ? "run" : "recorded",
});

export const LINT = rowOf("command", "mcp-surface-lint", runLint);
export const LINT_MEMORY: Row = { ...LINT, label: "mcp-surface-lint, peak memory", unit: "MB" };
export const CHECKUP = rowOf("command", "mcp-checkup", runCheckup);
export const INSPECTOR_OPEN = rowOf("page", "MCP Inspector, to the list", inspector);
export const INSPECTOR_KEY = rowOf("page", "MCP Inspector, a keystroke in search", inspector);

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
