import { downloaded, expect, open, row, storedProject, test, tool } from "./fixtures/studio";

const ORDERS = [
  tool("get_order", { order_id: "string" }, "Get one order."),
  tool("cancel_order", { order_id: "string" }, "Cancel an order."),
  tool("list_products", {}, "List products."),
];

async function describe(page, name, text) {
  await page.getByRole("navigation", { name: "Views" }).getByRole("button", { name: "Menu" }).click();
  await row(page, name).click();
  await page.getByRole("textbox", { name: "Description" }).first().fill(text);
}

async function linkFrom(page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

const change = (page, name) => page.getByRole("group", { name, exact: true });

test("a teammate sees the changes, edits and notes, and the author takes or leaves each", async ({
  page,
  teammate,
}) => {
  await open(page, ...ORDERS);
  await describe(page, "get_order", "Get one order with its lines.");
  await teammate.setViewportSize({ width: 390, height: 800 });
  await teammate.goto(await linkFrom(page));
  const reworded = change(teammate, "Reworded get_order");
  await expect(reworded.locator("ins")).toHaveText("with its lines");
  await reworded.getByRole("button", { name: "Add a note" }).click();
  await teammate.getByRole("textbox", { name: "Note", exact: true }).fill("Clearer now.");
  await teammate.getByRole("button", { name: "Add the note" }).click();
  await describe(teammate, "cancel_order", "Cancel an unshipped order.");
  await describe(teammate, "list_products", "Products.");

  await describe(page, "get_order", "Changed after the link was sent.");
  await page.goto(await linkFrom(teammate));
  await page.getByRole("button", { name: /^Review against your/ }).click();
  await expect(page.getByText("1 change of your own")).toBeVisible();
  await change(page, "Reworded list_products").getByRole("button", { name: "Leave" }).click();
  await change(page, "Reworded cancel_order").getByRole("button", { name: "Take" }).click();
  await expect(page.getByText("0 changes to take")).toBeVisible();
  await page.getByRole("button", { name: "Keep this note" }).click();

  const { tools, notes } = await storedProject(page);
  expect(tools.map(({ definition }) => definition?.description)).toEqual([
    "Changed after the link was sent.",
    "Cancel an unshipped order.",
    undefined,
  ]);
  expect(notes).toEqual([{ about: ["test/get_order"], text: "Clearer now." }]);
});

test("a teammate's agent is offered, though no tool differs", async ({ page, teammate }) => {
  await open(page, ...ORDERS);
  await describe(page, "get_order", "Get one order with its lines.");
  await teammate.goto(await linkFrom(page));
  await teammate.getByRole("button", { name: "More" }).click();
  await teammate.getByRole("menuitem", { name: "Agents" }).click();
  await teammate.getByRole("button", { name: "Add an agent" }).click();

  await page.goto(await linkFrom(teammate));
  await page.getByRole("button", { name: /^Review against your/ }).click();
  await change(page, "Added the agent agent").getByRole("button", { name: "Take" }).click();
  await expect(page.getByText("No tool differs")).toBeVisible();
  expect((await storedProject(page)).agents).toMatchObject([{ name: "agent" }]);
});

test("a snapshot is compared, written as a one-file review, and returned to", async ({ page, teammate }) => {
  await open(page, ...ORDERS);
  const projects = () => page.getByRole("button", { name: /^Projects:/ }).click();
  await projects();
  await page.getByLabel("Name of the snapshot").fill("At first");
  await page.keyboard.press("Enter");
  await expect(page.getByText("At first")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByLabel("Tool name").fill("read_order");

  await projects();
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(change(page, "Renamed get_order to read_order")).toContainText("breaks callers");
  await teammate.setContent(await downloaded(page, () => page.getByRole("button", { name: "Download HTML" }).click()));
  await expect(teammate.getByText("Renamed get_order to read_order")).toBeVisible();

  await projects();
  await page.getByRole("button", { name: "Go back to it" }).click();
  await expect(page.getByText("No tool differs")).toBeVisible();
});

test("the open project is compared with pasted text", async ({ page }) => {
  await open(page, ...ORDERS);
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: "Changes" }).click();
  await page.getByRole("combobox", { name: "From" }).selectOption("A file or a link…");
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill(JSON.stringify(ORDERS.slice(1)));
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(change(page, "Added get_order")).toBeVisible();
});
