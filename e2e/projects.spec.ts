import { downloaded, expect, expectTools, open, row, rows, showView, test, tool } from "./fixtures/studio";

const description = (page) => page.getByRole("textbox", { name: "Description" }).first();
const openProjects = (page) => page.getByRole("button", { name: /^Projects:/ }).click();

/** The list of projects shows a project only once it is saved. */
async function saved(page) {
  await openProjects(page);
  await expect(page.getByRole("dialog").getByText("open", { exact: true })).toBeVisible();
  await page.keyboard.press("Escape");
}

test("work survives a reload, and so does the place in it", async ({ page }) => {
  await open(page, tool("get_note"), tool("list_notes"), tool("add_note"));
  await description(page).fill("Kept.");
  await row(page, "list_notes").click();
  await page.keyboard.press("Delete");
  await saved(page);
  await page.reload();
  await expectTools(page, ["get_note", "add_note"]);
  await expect(page.getByLabel("Tool name")).toHaveValue("add_note");
  await row(page, "get_note").click();
  await expect(description(page)).toHaveValue("Kept.");

  await page.getByRole("tab", { name: "Model sees" }).click();
  await showView(page, "Overlap");
  await page.reload();
  await expect(page.locator("[aria-current=page]")).toHaveText("Overlap");
  await showView(page, "Menu");
  await expect(page.getByRole("tabpanel", { name: "Model sees" })).toBeVisible();
});

test("projects are renamed, duplicated, deleted and restored", async ({ page }) => {
  await open(page);
  await openProjects(page);
  await page.getByLabel("Name of the open project").fill("Mine");
  await page.getByRole("button", { name: "Duplicate" }).click();
  await expect(page.getByRole("button", { name: "Projects: Mine (copy)" })).toBeVisible();

  await openProjects(page);
  await page.getByRole("button", { name: "New project" }).click();
  await expect(page.getByText("This menu has no tools yet")).toBeVisible();

  await openProjects(page);
  await page.getByRole("button", { name: "Delete Mine", exact: true }).click();
  await page.getByRole("button", { name: "Restore" }).click();
  await page.getByRole("button", { name: /^Mine 8 tools/ }).click();
  await expect(rows(page)).toHaveCount(8);
});

test("a second tab follows the first", async ({ page, context }) => {
  await open(page);
  await description(page).fill("First.");
  await saved(page);
  const second = await context.newPage();
  await open(second);
  await description(second).fill("Second.");
  await expect(description(page)).toHaveValue("Second.");
});

test("two tabs that miss each other's change both keep their work", async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await open(page);
  await description(page).fill("Shared.");
  await saved(page);
  const second = await context.newPage();
  await open(second);
  await description(second).fill("Second.");
  await saved(second);

  await description(page).fill("First.");
  await expect(page.getByText("Your version is saved as “Support desk (copy)”.")).toBeVisible();
  await saved(page);
  await Promise.all([page.reload(), second.reload()]);
  await expect(description(page)).toHaveValue("First.");
  await expect(description(second)).toHaveValue("Second.");
});

test("full storage is said at once, with a download", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await open(page);
  await description(page).fill("Not saved.");
  await expect(page.getByText("This browser's storage is full.")).toBeVisible();
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download the project" }).click());
  expect(file).toContain("Not saved.");
});

test("blocked storage is said at once, and the studio still works", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await open(page);
  await expect(page.getByText("This browser blocks storage.")).toBeVisible();
  await description(page).fill("In memory.");
  await expect(description(page)).toHaveValue("In memory.");
});
