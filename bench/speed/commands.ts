// The CPU time of whole commands, start-up included.
import { readFileSync } from "node:fs";
import { median, type Results, type Row, record } from "./figures";
import type { Menu } from "./menus";
import { CHECKUP, LINT, LINT_MEMORY, runCheckup, runLint } from "./peers";
import { CHECK, CHECK_JSON, CHECK_MEMORY, TOKENS } from "./rows";
import { type Usage, usageOf } from "./usage";

/** Those that a target refers to take turns with the peer, so that other load falls on them alike. */
const ROUNDS = { small: 5, medium: 15, generated: 5, large: 3 };

/** Status 1 is an answer: an error was found, or an export refused. */
const toolmenu = (args: string[], input?: Buffer): Usage =>
  usageOf(["dist/cli/main.js", ...args], { input, statuses: [0, 1] });

const designOf = ({ file }: Menu): string => `${file}.toolmenu.json`;

/** In order: the later ones read the design that `collapse` writes. */
const OTHERS: [label: string, run: (menu: Menu) => Usage][] = [
  ["overlap", ({ file }) => toolmenu(["overlap", file])],
  ["collapse -o DESIGN", (menu) => toolmenu(["collapse", menu.file, "-o", designOf(menu)])],
  ["collapse --depth entity", ({ file }) => toolmenu(["collapse", file, "--depth", "entity"])],
  ["diff DESIGN", (menu) => toolmenu(["diff", designOf(menu)])],
  ["export --to anthropic", ({ file }) => toolmenu(["export", file, "--to", "anthropic"])],
  ["export --to zod", ({ file }) => toolmenu(["export", file, "--to", "zod"])],
  ["update DESIGN", (menu) => toolmenu(["update", designOf(menu), menu.file, "--dry-run"])],
  ["share", ({ file }) => toolmenu(["share", file])],
  ["route DESIGN --reverse", (menu) => toolmenu(["route", designOf(menu), "--reverse"], readFileSync(menu.calls))],
  ["traces DESIGN", (menu) => toolmenu(["traces", designOf(menu), menu.trace])],
];

export function timeCommands(menus: Menu[], results: Results): void {
  for (const menu of menus) timeBesidePeer(menu, results);
  for (const [label, run] of OTHERS) {
    const row: Row = { part: "command", label: `\`${label}\``, unit: "ms" };
    for (const menu of menus) record(results, row, menu.id, run(menu).milliseconds);
  }
}

function timeBesidePeer({ id, file }: Menu, results: Results): void {
  const rounds = Array.from({ length: ROUNDS[id] }, (_, round) => {
    const json = toolmenu(["check", file, "--format", "json"]);
    // On the largest menu it takes half a minute.
    const peer = id === "large" && round > 0 ? undefined : runLint?.(file);
    return new Map([
      [CHECK, toolmenu(["check", file]).milliseconds],
      [CHECK_JSON, json.milliseconds],
      [LINT, peer?.milliseconds],
      [CHECK_MEMORY, json.megabytes],
      [LINT_MEMORY, peer?.megabytes],
      [TOKENS, toolmenu(["tokens", file, "--format", "json"]).milliseconds],
      [CHECKUP, runCheckup?.(file).milliseconds],
    ]);
  });
  for (const row of rounds[0]?.keys() ?? []) {
    const figures = rounds.flatMap((round) => round.get(row) ?? []);
    if (figures.length) record(results, row, id, median(figures));
  }
}
