import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Real menus of about 100, 1,000 and 5,000 tools, and a generated one of 1,000. */
export const MENU_IDS = ["small", "medium", "large", "generated"] as const;
export type MenuId = (typeof MENU_IDS)[number];

/** `calls` and `trace` are files with a sample call of each tool, as `route` and `traces` read them. */
export type Menu = { id: MenuId; label: string; tools: number; file: string; calls: string; trace: string };

/** Another process writes them, to keep this one small: on Linux a child's peak memory starts from its parent's. */
export function prepareMenus(folder: string, seed: string): Menu[] {
  if (!process.env.BENCH_DATA) console.error("BENCH_DATA is not set, so only the generated menu is timed.");
  const writer = join(import.meta.dirname, "write-menus.mjs");
  return JSON.parse(execFileSync(process.execPath, [writer, folder, seed], { encoding: "utf8" }));
}
