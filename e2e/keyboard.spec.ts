import { downloaded, expect, expectTools, open, test } from "./fixtures/studio";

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

const MOST_TABS = 25;

/** Fails where a control can't be reached, or only after too many presses. */
async function tabTo(page, control) {
  await expect(control).toBeEnabled();
  const isFocused = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < MOST_TABS && !(await isFocused()); presses++) await page.keyboard.press("Tab");
  await expect(control).toBeFocused();
}

test("import, edit, merge, export and share, by keyboard alone", async ({ page, teammate }) => {
  const { keyboard } = page;
  const button = (name) => page.getByRole("button", { name, exact: true });
  await open(page);

  await keyboard.press("i");
  await expect(page.getByLabel("Tools to import")).toBeFocused();
  await keyboard.type("get_order(order_id) - Get one order\nfetch_order(id) - Fetch one order\nsend_invoice(to)");
  await tabTo(page, button("Open as a new project"));
  await keyboard.press("Enter");
  await expectTools(page, ["get_order", "fetch_order", "send_invoice"]);

  await keyboard.press("/");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await keyboard.type("invoice\n");
  await tabTo(page, page.getByRole("textbox", { name: "Description" }).first());
  await keyboard.type("Email an invoice.");

  await keyboard.press("Control+k");
  await expect(page.getByPlaceholder("Type a command")).toBeFocused();
  await keyboard.type("collapse\n");
  await tabTo(page, page.getByLabel("Name of the merged tool"));
  await keyboard.type("read_order");
  await keyboard.press("Control+Enter");
  await expect(page.getByText("Merged 2 tools into read_order")).toBeVisible();

  await keyboard.press("e");
  await expect(page.getByRole("radio", { name: "MCP", exact: true })).toBeFocused();
  await keyboard.press("ArrowDown");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText('"function"');
  await tabTo(page, button("Download"));
  const exported = await downloaded(page, () => keyboard.press("Enter"));
  expect(exported).toMatch(/"read_order".*"Email an invoice\."/s);
  await keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await keyboard.press("s");
  await expect(button("Copy link")).toBeFocused();
  await keyboard.press("Enter");
  await expect(button("Copied")).toBeVisible();
  await teammate.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(teammate.getByRole("heading", { name: /Merged .* into read_order/ })).toBeVisible();
});
