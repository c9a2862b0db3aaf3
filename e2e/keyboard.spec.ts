import { expect, open, test } from "./fixtures/studio";

test("the palette opens a tool and runs a command", async ({ page }) => {
  await open(page);
  const palette = async (text) => {
    await page.keyboard.press("Control+k");
    await page.getByPlaceholder("Type a command").fill(text);
    await page.keyboard.press("Enter");
  };
  await palette("get_notes");
  await expect(page.getByLabel("Tool name")).toHaveValue("get_notes");
  await palette("add a tool");
  await expect(page.getByLabel("Tool name")).toHaveValue("new_tool");
  await expect(page.getByLabel("Tool name")).toBeFocused();
});

test("single keys work outside fields, and are text inside them", async ({ page }) => {
  await open(page);
  await page.keyboard.press("/");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("notes");
  await expect(page.getByRole("searchbox")).toHaveValue("notes");
  await page.keyboard.press("Enter");
  await page.keyboard.press("p");
  await expect(page.getByRole("dialog", { name: "Projects" })).toBeVisible();
});
