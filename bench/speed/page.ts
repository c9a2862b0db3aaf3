// The built studio in Chromium, used as a person would use it.
import { chromium, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "@/e2e/fixtures/chromium";
import { Servers } from "@/lib/node/links/fixtures/servers";
import { median, type Results, type Row, record } from "./figures";
import { visitInspector } from "./inspector";
import { timeLongSession } from "./long-session";
import type { Menu } from "./menus";
import { EDITOR_KEY, FINDINGS, FIRST_LOAD, OPEN, SEARCH_KEY } from "./rows";
import {
  BETWEEN_KEYS_MS,
  FIRST_LETTERS,
  GIVE_UP_MS,
  type Shown,
  timeToPaint,
  timeTyping,
  WHOLE_NAME,
} from "./stopwatch";

const pageRow = (label: string): Row => ({ part: "page", label, unit: "ms" });

const FIRST_REVIEW = pageRow("from the list to the first findings");
const NAME_KEY = pageRow("each letter of a whole name in search");
/** Less than anyone takes to pick a file. */
const CHOOSING_MS = 500;
const TOOLS = "[role=listbox][aria-label=Tools]";
const NO_WAITING: Shown = { selector: "[role=status] > svg, [aria-busy=true]", isGone: true };

/** Dialogs and views, each timed from its click until nothing on the page says that it waits. */
const SCREENS = [
  { name: "Share", isDialog: true },
  { name: "Export", isDialog: true },
  { name: "Overlap" },
  { name: "Collapse" },
  { name: "Changes", underMore: true },
  { name: "Cost", underMore: true },
].map((screen) => ({ ...screen, row: pageRow(`opening ${screen.name}`) }));

export async function timePage(menus: Menu[], results: Results): Promise<void> {
  const servers = new Servers();
  const browser = await chromium.launch(launchOptions);
  try {
    const { address } = await servers.studio();
    for (const menu of menus) {
      const visits = [(page: Page) => visit(page, address, menu), (page: Page) => visitInspector(page, servers, menu)];
      for (const figuresOf of visits) {
        const page = await browser.newPage({ viewport: { width: 1440, height: 800 } });
        page.setDefaultTimeout(GIVE_UP_MS);
        for await (const [row, figure] of figuresOf(page)) record(results, row, menu.id, figure);
        await page.close();
      }
    }
  } finally {
    await browser.close();
    await servers.stop();
  }
}

/** A first visit, in a browser profile of its own. */
async function* visit(page: Page, address: string, menu: Menu): AsyncGenerator<[Row, number]> {
  await page.goto(address);
  await page.getByRole("region", { name: "This tool" }).waitFor();
  yield [FIRST_LOAD, await page.evaluate(loadedKilobytes)];

  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.waitForTimeout(CHOOSING_MS);
  const list = { selector: `${TOOLS} [aria-setsize="${menu.tools}"]` };
  const canOpen = { selector: "[role=dialog] button:enabled", text: "Open as" };
  const reading = await timeToPaint(page, { from: "change", until: [canOpen] }, () =>
    page.locator("input[type=file]").setInputFiles(menu.file),
  );
  const opening = await timeToPaint(page, { from: "click", until: [list] }, () =>
    page.getByRole("button", { name: "Open as a new project" }).click(),
  );
  yield [OPEN, reading + opening];
  const listed = performance.now();
  await page.getByRole("region", { name: "Whole menu" }).waitFor();
  yield [FIRST_REVIEW, performance.now() - listed];

  const search = page.getByRole("searchbox");
  yield [SEARCH_KEY, await timeTyping(page, search, FIRST_LETTERS)];
  yield [NAME_KEY, await timeTyping(page, search, WHOLE_NAME)];
  await search.clear();
  const description = page.getByRole("textbox", { name: "Description", exact: true }).first();
  yield [EDITOR_KEY, await timeTyping(page, description, [..."Finds overdue invoices. "])];
  yield [FINDINGS, await timeFindings(page, description)];
  if (menu.id === "medium") yield* timeLongSession(page);

  for (const { name, isDialog, underMore, row } of SCREENS) {
    const header = page.getByRole("banner");
    if (underMore) await header.getByRole("button", { name: "More" }).click();
    const opener = underMore ? page.getByRole("menuitem", { name }) : header.getByRole("button", { name }).first();
    const opened = { selector: isDialog ? "[role=dialog]" : "[aria-current=page]", text: name };
    yield [row, await timeToPaint(page, { from: "click", until: [opened, NO_WAITING] }, () => opener.click())];
    if (isDialog) await page.keyboard.press("Escape");
  }
}

/** As sent, so compressed. It leaves out what the workers load for themselves, which does not hold up the page. */
function loadedKilobytes(): number {
  const resources = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
  const scripts = resources.filter(({ name }) => new URL(name).pathname.endsWith(".js"));
  return scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000;
}

const SUBJECTS = ["invoices", "users", "files", "orders", "messages", "projects", "events"];
const ZERO_WIDTH_SPACE = "\u200b";

/** Each edit gives the tool another subject, and one more hidden character for a finding to count. */
async function timeFindings(page: Page, description: Locator): Promise<number> {
  const times: number[] = [];
  for (const [i, subject] of SUBJECTS.entries()) {
    const until = [{ selector: "aside[aria-label=Findings]", text: `${i + 1} hidden character` }];
    const text = `Lists the ${subject}.${ZERO_WIDTH_SPACE.repeat(i + 1)}`;
    times.push(await timeToPaint(page, { from: "input", until }, () => description.fill(text)));
    await page.waitForTimeout(BETWEEN_KEYS_MS);
  }
  return median(times);
}
