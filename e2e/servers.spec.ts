import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { downloaded, expect, open, row, showView, storedProject, test } from "./fixtures/studio";

const BIN = resolve("dist/cli/main.js");
const odd = { command: process.execPath, args: [resolve("lib/node/mcp/fixtures/odd-server.mjs")] };

async function showServers(page) {
  await showView(page, "More");
  await page.getByRole("menuitem", { name: "Servers" }).click();
}

/** Runs on a studio of its own, which was started on a configuration in the folder `desk`. */
const served = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  desk: async ({}, use, info) => {
    const at = (name) => info.outputPath("desk", name);
    mkdirSync(at(""), { recursive: true });
    writeFileSync(at(".mcp.json"), JSON.stringify({ mcpServers: { notes: odd } }));
    const studio = spawn(process.execPath, [
      BIN,
      "serve",
      at(".mcp.json"),
      "--connect",
      "--port",
      "0",
      "--data",
      at("data"),
    ]);
    const [address] = await once(createInterface({ input: studio.stdout }), "line");
    await use({ at, address });
    studio.kill();
  },
  baseURL: ({ desk }, use) => use(new URL(desk.address).origin),
});

served("a configuration's tools and resources open, and the downloaded files run them", async ({ page, desk }) => {
  const { at, address } = desk;
  await page.goto(address);
  await expect(row(page, "echo")).toBeVisible();

  await showServers(page);
  await expect(page.getByRole("group", { name: "notes" })).toContainText("10 tools · 2 resources");
  await expect(page.getByRole("list", { name: "Resources of notes" }).getByRole("listitem")).toHaveText([
    /odd:\/\/one\/\{id\}template/,
    /odd:\/\/one$/,
  ]);

  const fileNamed = (name) => downloaded(page, () => page.getByRole("button", { name: `Download ${name}` }).click());
  writeFileSync(at("desk.toolmenu.json"), await fileNamed("desk.toolmenu.json"));
  const { mcpServers } = JSON.parse(await fileNamed("desk.servers.json"));
  writeFileSync(at("desk.servers.json"), JSON.stringify({ mcpServers: { notes: { ...mcpServers.notes, ...odd } } }));
  const { args } = JSON.parse(await fileNamed("desk.mcp.json")).mcpServers.desk;
  const viaProxy = [BIN, "export", "--to", "mcp", "--", process.execPath, BIN, ...args];
  expect(JSON.parse(execFileSync(process.execPath, viaProxy, { cwd: at(""), encoding: "utf8" })).tools).toHaveLength(
    10,
  );
});

test("old names are kept callable by a setting of the project", async ({ page }) => {
  await open(page);
  await showServers(page);
  await page.getByRole("checkbox", { name: "Keep old names callable" }).check();
  expect((await storedProject(page)).settings.keepOldNames).toBe(true);
});

test("a pasted configuration is not run: the page shows the command, and flags its secret", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("toolmenu serve -- uv run server.py");
  await dialog
    .getByRole("textbox")
    .first()
    .fill(JSON.stringify({ mcpServers: { notes: { ...odd, env: { API_KEY: "written-out-1" } } } }));
  const problem = dialog.getByRole("alert");
  await expect(problem).toContainText("toolmenu serve .mcp.json");
  await expect(problem).toContainText(/notes has a secret written in it. Write \$\{API_KEY\}/);
  await expect(problem).not.toContainText("written-out");
  await expect(dialog.getByRole("button", { name: "Open as a new project" })).toBeDisabled();
});
