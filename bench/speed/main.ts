// Times the command, the library and the page, and prints the tables of docs/measurements.md.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { timeCommands } from "./commands";
import { figureTable, type Results } from "./figures";
import { timeLibrary } from "./library";
import { MENU_IDS, type Menu, prepareMenus } from "./menus";
import { addRecorded } from "./peers";
import { targetTable } from "./targets";

const PARTS: Record<string, (menus: Menu[], results: Results) => void | Promise<void>> = {
  command: timeCommands,
  library: timeLibrary,
  // Playwright is large, and on Linux a child's peak memory starts from its parent's. So it is loaded last.
  page: async (menus, results) => (await import("./page")).timePage(menus, results),
};

const {
  only,
  menu: chosen,
  seed,
} = new Command("npm run bench --")
  .addOption(new Option("--only <part...>", "time only these").choices(Object.keys(PARTS)))
  .addOption(new Option("--menu <menu...>", "time only on these").choices(MENU_IDS))
  .option("--seed <text>", "of the generated menu", String(Date.now()))
  .parse()
  .opts<{ only?: string[]; menu?: string[]; seed: string }>();

const folder = mkdtempSync(join(tmpdir(), "toolmenu-bench-"));
try {
  const load = loadavg()[0]?.toFixed(1);
  const menus = prepareMenus(folder, seed).filter(({ id }) => chosen?.includes(id) ?? true);
  const results: Results = new Map();
  const parts = Object.entries(PARTS).filter(([name]) => only?.includes(name) ?? true);
  for (const [name, time] of parts) {
    console.error(`Timing the ${name}…`);
    await time(menus, results);
  }
  addRecorded(results);
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, Node ${process.versions.node}`;
  const sections = [
    `On ${machine}, at a load average of ${load}. The generated menu has the seed ${seed}.`,
    targetTable(results),
    ...parts.map(([name]) => figureTable(name, menus, results)),
  ];
  console.log(sections.join("\n\n"));
} finally {
  rmSync(folder, { recursive: true });
}
