import { inUnit, markdownTable, type Results, type Row } from "./figures";
import { MENU_IDS, type MenuId } from "./menus";
import { CHECKUP, INSPECTOR_KEY, INSPECTOR_OPEN, LINT, LINT_MEMORY } from "./peers";
import * as rows from "./rows";

type Cell = [Row, MenuId];

/** `ours` is held against another figure, of which it may be so many `times`, or against a fixed `limit`. */
type Target = { what: string; ours: Cell } & ({ against: Cell; times: number } | { limit: number });

const SIZES = { small: "100 tools", medium: "1,000 tools", large: "5,000 tools", generated: "the generated menu" };

const faster = (what: string, ours: Row, peer: Row, menu: MenuId, factor: number): Target => ({
  what: `${what} at ${SIZES[menu]}, against ${peer.label.split(",")[0]}`,
  ours: [ours, menu],
  against: [peer, menu],
  times: 1 / factor,
});

const grows = (what: string, row: Row, from: MenuId, times: number): Target => ({
  what: `${what} at ${SIZES.large}, against ${SIZES[from]}`,
  ours: [row, "large"],
  against: [row, from],
  times,
});

const CHECK_FACTORS = { small: 1.5, medium: 2, large: 10, generated: 2 };

const TARGETS: Target[] = [
  ...MENU_IDS.map((menu) => faster("`check`", rows.CHECK, LINT, menu, CHECK_FACTORS[menu])),
  ...MENU_IDS.map((menu) => faster("`check --format json`", rows.CHECK_JSON, LINT, menu, CHECK_FACTORS[menu])),
  ...MENU_IDS.map((menu) => faster("its memory", rows.CHECK_MEMORY, LINT_MEMORY, menu, 1)),
  ...MENU_IDS.map((menu) => faster("`tokens`", rows.TOKENS, CHECKUP, menu, 2)),
  faster("opening a menu", rows.OPEN, INSPECTOR_OPEN, "medium", 2),
  faster("a keystroke in search", rows.SEARCH_KEY, INSPECTOR_KEY, "medium", 10),
  faster("a keystroke in the editor", rows.EDITOR_KEY, INSPECTOR_KEY, "medium", 10),
  { what: `findings follow an edit at ${SIZES.medium}`, ours: [rows.FINDINGS, "medium"], limit: 200 },
  { what: `findings follow an edit at ${SIZES.generated}`, ours: [rows.FINDINGS, "generated"], limit: 200 },
  grows("a keystroke in search", rows.SEARCH_KEY, "medium", 2),
  grows("a keystroke in the editor", rows.EDITOR_KEY, "medium", 2),
  grows("findings follow an edit", rows.FINDINGS, "medium", 2),
  { what: "first load", ours: [rows.FIRST_LOAD, "generated"], limit: 300 },
  grows("`check`", rows.CHECK, "medium", 5),
  grows("its memory", rows.CHECK_MEMORY, "medium", 5),
  grows("opening a menu", rows.OPEN, "medium", 5),
  {
    what: "the last 100 of 500 edits, against the first 100",
    ours: [rows.LAST_EDITS, "medium"],
    against: [rows.FIRST_EDITS, "medium"],
    times: 1,
  },
  {
    what: "heap growth after 500 edits, against 100",
    ours: [rows.LAST_HEAP, "medium"],
    against: [rows.FIRST_HEAP, "medium"],
    times: 5,
  },
];

/** Every target that this run has the figures for. */
export function targetTable(results: Results): string {
  const figureIn = ([row, menu]: Cell): number | undefined => results.get(row)?.[menu];
  const lines = TARGETS.flatMap((target): string[][] => {
    const ours = figureIn(target.ours);
    if (ours === undefined) return [];
    const [row] = target.ours;
    if ("limit" in target) {
      return [[target.what, inUnit(ours, row), `at most ${inUnit(target.limit, row)}`, verdict(ours <= target.limit)]];
    }
    const other = figureIn(target.against);
    if (other === undefined) return [];
    const what = target.against[0].isRecorded ? `${target.what} (recorded)` : target.what;
    return [[what, ...inWords(ours / other, target.times), verdict(ours <= other * target.times)]];
  });
  return markdownTable(["what", "measured", "target", "verdict"], lines);
}

const inWords = (ratio: number, most: number): string[] =>
  most < 1
    ? [`${(1 / ratio).toFixed(2)} times faster`, `${1 / most} times`]
    : [`${ratio.toFixed(2)} times as much`, `at most ${most}`];

const verdict = (isMet: boolean): string => (isMet ? "met" : "**missed**");
