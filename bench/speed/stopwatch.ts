// Time is taken inside the page, from the user's event to the frame that shows its effect, so that it leaves out
// the driver's own delays.
import type { Locator, Page } from "@playwright/test";
import { median } from "./figures";

/** What the page has to show: an element, perhaps with some text in it, or the lack of one. */
export type Shown = { selector: string; text?: string; isGone?: boolean };

type Options = { from: "click" | "input" | "keydown" | "change"; until?: Shown[] };

export const GIVE_UP_MS = 60_000;

/** The milliseconds from the first such event that `act` causes until the page is painted as `until` says. */
export async function timeToPaint(page: Page, options: Options, act: () => Promise<unknown>): Promise<number> {
  const running = await page.evaluateHandle(startInPage, { ...options, giveUp: GIVE_UP_MS });
  await act();
  return running.evaluate(({ elapsed }) => elapsed);
}

function startInPage({ from, until, giveUp }: Options & { giveUp: number }): { elapsed: Promise<number> } {
  const isShown = ({ selector, text = "", isGone = false }: Shown): boolean =>
    [...document.querySelectorAll(selector)].some((element) => element.textContent?.includes(text)) !== isGone;

  async function measure(): Promise<number> {
    const { timeStamp } = await new Promise<Event>((resolve) =>
      addEventListener(from, resolve, { capture: true, once: true }),
    );
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() > timeStamp + giveUp) throw new Error(`Never shown: ${JSON.stringify(until)}`);
    } while (until && !until.every(isShown));
    // A task that is queued in a frame runs once that frame has been painted.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - timeStamp;
  }
  return { elapsed: measure() };
}

/** A first letter and its deletion work on the whole list. The later letters of a name work on what is left of it. */
export const FIRST_LETTERS = [..."lgscu"].flatMap((letter) => [letter, "Backspace"]);
export const WHOLE_NAME = [..."list_issues"];

/** About 100 words a minute. */
export const BETWEEN_KEYS_MS = 100;

export async function timeTyping(page: Page, field: Locator, keys: string[]): Promise<number> {
  await field.focus();
  const times: number[] = [];
  for (const key of keys) {
    times.push(await timeToPaint(page, { from: "keydown" }, () => page.keyboard.press(key)));
    await page.waitForTimeout(BETWEEN_KEYS_MS);
  }
  return median(times);
}
