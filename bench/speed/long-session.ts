// 500 edits, each an undo step of its own, and then 500 undos.
import type { Page } from "@playwright/test";
import type { Row } from "./figures";
import { FIRST_EDITS, FIRST_HEAP, LAST_EDITS, LAST_HEAP } from "./rows";

const EDITS = 500;
const BLOCK = 100;
const UNDO: Row = { part: "page", label: "each of 500 undos", unit: "ms" };
const HINT = 'select[data-pointer="/annotations/openWorldHint"]';

export async function* timeLongSession(page: Page): AsyncGenerator<[Row, number]> {
  const devTools = await page.context().newCDPSession(page);
  async function heapMegabytes(): Promise<number> {
    await devTools.send("HeapProfiler.collectGarbage");
    return (await devTools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
  }
  const hint = page.locator(HINT);
  const repeat = (action: "edit" | "undo", times: number): Promise<number> =>
    hint.evaluate(repeatInPage, { action, times });

  const [valueBefore, heapBefore] = [await hint.inputValue(), await heapMegabytes()];
  yield [FIRST_EDITS, await repeat("edit", BLOCK)];
  const heapAfterBlock = await heapMegabytes();
  await repeat("edit", EDITS - 2 * BLOCK);
  yield [LAST_EDITS, await repeat("edit", BLOCK)];
  yield [FIRST_HEAP, heapAfterBlock - heapBefore];
  yield [LAST_HEAP, (await heapMegabytes()) - heapBefore];
  if ((await hint.inputValue()) === valueBefore) throw new Error("The edits changed nothing.");
  yield [UNDO, await repeat("undo", EDITS)];
  if ((await hint.inputValue()) !== valueBefore) throw new Error("Undo did not lead back to the start.");
}

/** Without waiting for frames, which would hide the cost of a step. Resolves to the milliseconds for each. */
async function repeatInPage(
  select: HTMLSelectElement,
  { action, times }: { action: "edit" | "undo"; times: number },
): Promise<number> {
  const start = performance.now();
  for (let i = 0; i < times; i++) {
    if (action === "undo") dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true }));
    else {
      select.selectedIndex = (select.selectedIndex + 1) % select.length;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return (performance.now() - start) / times;
}
