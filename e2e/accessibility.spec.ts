import AxeBuilder from "@axe-core/playwright";
import { expect, open, row, test, tool } from "./fixtures/studio";

test.describe.configure({ timeout: 240_000 });

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

async function command(page, label) {
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("option", { name: label }).first().click();
  await expect(page.getByRole("dialog", { name: "Commands" })).toHaveCount(0);
}

/** Once what is on screen has loaded, axe finds nothing serious in it, in either theme. */
async function expectAccessible(page, screen) {
  await expect(page.locator(".lucide-loader-circle, [aria-busy=true]")).toHaveCount(0);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only the colours differ between the themes.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    expect.soft(serious, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

async function expectAccessibleDialog(page, screen) {
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page, screen);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The sample, with one merge accepted and two still suggested. */
async function openDesigned(page) {
  await open(page);
  await button(page, "Review merges").click();
  await page.getByRole("list", { name: "Suggestions" }).getByText("search_tickets").click();
  await button(page, "Accept merge").click();
  await expect(page.getByText("Merged 4 tools")).toBeVisible();
}

for (const [device, viewport] of [
  ["a laptop", { width: 1280, height: 720 }],
  ["a phone", { width: 390, height: 844 }],
] as const) {
  test(`every view, on ${device}, where none is wider than the screen`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openDesigned(page);
    await page.keyboard.press("Control+k");
    const views = page.getByRole("dialog").getByRole("option", { name: /^Go to/ });
    await expect(views.first()).toBeVisible();
    const labels = await views.evaluateAll((all) => all.map((each) => each.getAttribute("data-value")));
    await expectAccessibleDialog(page, "the palette");
    for (const label of labels) {
      await command(page, label);
      await expect(page.locator("[aria-current=page]")).toContainText(label.replace("Go to ", ""));
      await expectAccessible(page, label);
      await expect.soft(page.getByRole("heading", { level: 1 }), label).toHaveCount(1);
      expect
        .soft((await page.getByRole("navigation").boundingBox()).height, `${label}: one row of tabs`)
        .toBeLessThan(40);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), label).toBe(viewport.width);
    }
  });
}

test("every tab of the editor, and several tools selected", async ({ page }) => {
  await openDesigned(page);
  await command(page, "Go to Menu");
  await row(page, "search_tickets").click();
  await button(page, "Details of text").click();
  await expectAccessible(page, "the form");
  for (const [label, tab] of [
    ["Edit as JSON", "JSON"],
    ["Show what the model sees", "Model sees"],
    ["Show routes", "Routes"],
    ["Show and reword errors", "Errors"],
  ]) {
    await command(page, label);
    await expect(page.getByRole("tabpanel", { name: tab })).toBeVisible();
    await expectAccessible(page, tab);
  }
  await row(page, "get_notes").click({ modifiers: ["Shift"] });
  await expectAccessible(page, "a selection");
});

test("every dialog of the palette", async ({ page }) => {
  await openDesigned(page);
  await command(page, "Go to Menu");
  await row(page, "search_tickets").click();
  for (const label of ["Import…", "Export…", "Share…", "Projects…", "Split", "Hide or pin", "Copy as code", "Rules"]) {
    await command(page, label);
    await expectAccessibleDialog(page, label);
  }
});

test("the dialogs and menus that open from a view", async ({ page }) => {
  await open(page);
  await button(page, "Say how they differ").click();
  await expectAccessibleDialog(page, "how two tools differ");
  await page.getByTitle("How far to trust these figures").click();
  await expectAccessibleDialog(page, "about the figures");
  await page.getByLabel("Model", { exact: true }).selectOption("Another model…");
  await expectAccessibleDialog(page, "another model");
  await button(page, "More").click();
  await expectAccessible(page, "the More menu");
  await page.keyboard.press("Escape");
  await button(page, "Review merges").click();
  await button(page, "Accept all 3").click();
  await expectAccessibleDialog(page, "accept all");
  await page.goto("/#v1.900.cut");
  await expectAccessibleDialog(page, "a link that was cut short");
});

test("agents and their dialogs", async ({ page }) => {
  await open(page);
  await command(page, "Go to Agents");
  await button(page, "Propose roles…").click();
  await expectAccessibleDialog(page, "proposed roles");
  await button(page, "Add an agent").click();
  await button(page, "Give all").click();
  await expectAccessible(page, "the grid and an agent's panel");
  await button(page, "Give a narrowed copy…").click();
  await expectAccessibleDialog(page, "a narrowed copy");
});

test("the findings and the dialog of two servers that share a name", async ({ page }) => {
  await open(page, tool("get_order"), tool("get_order"));
  await button(page, "Add server prefixes…").click();
  await expectAccessibleDialog(page, "server prefixes");
  await command(page, "Go to Tasks");
  await button(page, "Paste a list…").click();
  await expectAccessibleDialog(page, "a list of tasks");
});

test("errors and warnings", async ({ page }) => {
  await open(page, tool("push", {}, `Uses ghp_${"a1B2".repeat(9)}.`), tool("bad name!"));
  await command(page, "Export…");
  await page.getByRole("radio", { name: "Anthropic" }).check();
  await expect(page.getByText("may hold 1 credential")).toBeVisible();
  await expectAccessibleDialog(page, "an export with a credential and a new name");
  await command(page, "Import…");
  await page.getByLabel("Tools to import").fill('[{ "name": "a" ');
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expectAccessibleDialog(page, "an import that can't be read");
});

test("on a phone, a tool's findings are one tap away, and a format can be chosen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await page.getByRole("button", { name: /^\d+ findings$/ }).click();
  await expect(page.getByRole("region", { name: "This tool" })).toBeInViewport();
  await button(page, "Export").click();
  await page.getByLabel("Export as").selectOption("Anthropic");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("input_schema");
});
