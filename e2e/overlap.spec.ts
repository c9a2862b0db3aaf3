import AxeBuilder from "@axe-core/playwright";
import { expect, open, row, showView, storedProject, test, tool } from "./fixtures/studio";

const twins = [tool("get_reservation", { reservation_id: "string" }), tool("find_booking", { id: "string" })];
const neighbours = [
  tool("get_account", { id: "string" }, "Gets account data"),
  tool("find_invoice", { id: "string" }, "Gets invoice info"),
];
const apart = tool("send_postcard", { address: "string" }, "Prints and posts a card.");

const sideBySide = (page) => page.getByRole("region", { name: "Side by side" });
const cell = (page, a, b) => page.getByRole("button", { name: new RegExp(`^${a} and ${b}:`) });

test("the nearest tools follow the typing, and a row opens the pair side by side", async ({ page }) => {
  await open(page, neighbours[0], tool("find_invoice", { id: "string" }, "Returns an invoice's lines and total."));
  await row(page, "find_invoice").click();
  const nearest = page.getByRole("region", { name: "Nearest tools" });
  await expect(nearest).not.toContainText("Comparing");
  await expect(nearest).not.toContainText("easy to confuse");

  await page.getByRole("textbox", { name: "Description", exact: true }).first().fill("Gets invoice info");
  await nearest.getByRole("button", { name: /get_account.*hard to tell apart/ }).click();
  await expect(sideBySide(page).getByRole("heading", { level: 3 })).toHaveText(["find_invoice", "get_account"]);
});

test("the matrix works by keyboard, and shared words are marked", async ({ page }) => {
  await open(page, apart, ...twins);
  await showView(page, "Overlap");
  await expect(sideBySide(page)).toContainText("same job");
  await expect(sideBySide(page).locator("h3 mark")).toHaveText(["get", "reservation", "find", "booking"]);
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.filter(({ impact }) => /serious|critical/.test(impact)),
  ).toEqual([]);

  await cell(page, "get_reservation", "find_booking").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(sideBySide(page).getByRole("heading", { level: 3 })).toHaveText(["get_reservation", "send_postcard"]);
  await expect(sideBySide(page)).toContainText("no warning");
});

test("saying how two neighbours differ ends the warning, in one undo step", async ({ page }) => {
  await open(page, ...neighbours);
  await showView(page, "Overlap");
  await expect(sideBySide(page)).toContainText("easy to confuse");
  await page.getByRole("button", { name: "Say how they differ" }).click();
  await expect(page.getByRole("textbox", { name: "Sentence for get_account" })).toHaveValue(
    "Use this to get an account; to get an invoice, use `find_invoice` instead.",
  );
  await page.getByRole("button", { name: "Add to the descriptions" }).click();
  await expect(sideBySide(page)).toContainText("Gets account data. Use this to get an account;");
  await expect(page.getByRole("heading", { name: "No overlap found" })).toBeVisible();

  await page.keyboard.press("ControlOrMeta+z");
  await expect(sideBySide(page)).toContainText("easy to confuse");
  await expect(sideBySide(page)).not.toContainText("instead");
});

test("a dismissal is saved with the project and can be taken back", async ({ page }) => {
  await open(page, ...twins);
  await showView(page, "Overlap");
  await sideBySide(page).getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("heading", { name: "No overlap found" })).toBeVisible();
  expect((await storedProject(page)).settings.dismissed).toHaveLength(1);

  await page
    .getByRole("complementary", { name: "Clusters" })
    .getByRole("button", { name: /dismissed/ })
    .click();
  await page.getByRole("button", { name: "Warn again" }).click();
  await expect(page.getByRole("heading", { name: /^1 pair of tools/ })).toBeVisible();
});

test("a large menu shows clusters that can be searched", async ({ page }) => {
  const things = "apple brick candle drum easel fern glove harp igloo jug kite lemon".split(" ");
  await open(
    page,
    ...things.flatMap((thing) => [tool(`get_${thing}`, { id: "string" }), tool(`fetch_${thing}`, { id: "string" })]),
  );
  await showView(page, "Overlap");
  const clusters = page.getByRole("complementary", { name: "Clusters" });
  await expect(clusters.getByRole("button")).toHaveCount(things.length);
  await clusters.getByRole("searchbox").fill("harp");
  await expect(clusters.getByRole("button")).toHaveCount(1);
  await clusters.getByRole("button").click();
  await expect(sideBySide(page).getByRole("heading", { level: 3 })).toHaveText(["get_harp", "fetch_harp"]);
});
