// MCP Inspector in the same browser as the studio, on a server that lists the same menu.
import { spawn } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { freePort, type Servers } from "@/lib/node/links/fixtures/servers";
import type { Row } from "./figures";
import type { Menu } from "./menus";
import { INSPECTOR_KEY, INSPECTOR_OPEN, inspector } from "./peers";
import { FIRST_LETTERS, timeToPaint, timeTyping, WHOLE_NAME } from "./stopwatch";

const NAME_KEY: Row = { ...INSPECTOR_KEY, label: "MCP Inspector, each letter of a whole name" };

export async function* visitInspector(page: Page, servers: Servers, menu: Menu): AsyncGenerator<[Row, number]> {
  if (!inspector) return;
  const menuServer = [process.execPath, join(import.meta.dirname, "menu-server.mjs"), menu.file];
  const home = servers.folder();
  // It keeps settings and secrets in the user's folder and keychain, unless it is told otherwise.
  const env = {
    NODE_ENV: "production" as const,
    HOME: home,
    USERPROFILE: home,
    MCP_INSPECTOR_SECRET_STORE: "memory",
    MCP_AUTO_OPEN_ENABLED: "false",
    CLIENT_PORT: String(await freePort()),
    MCP_SANDBOX_PORT: "0",
    MCP_APP_ORIGIN_PORT: "0",
  };
  const address = /(http:\/\/127\S+TOKEN=\w+)\s/;
  const running = await servers.watch(
    spawn(inspector.node, [inspector.program, "--web", ...menuServer], { env }),
    address,
  );
  await page.route("https://**", (route) => route.abort()); // its fonts
  await page.goto(address.exec(running.output())?.[1] ?? "");

  const tab = { selector: "header label", text: "Tools" };
  const connecting = await timeToPaint(page, { from: "click", until: [tab] }, () =>
    page.getByRole("switch").click({ force: true }),
  );
  const list = { selector: "main h2", text: `Tools (${menu.tools})` };
  const listing = await timeToPaint(page, { from: "click", until: [list] }, () =>
    page.locator(tab.selector, { hasText: tab.text }).click(),
  );
  yield [INSPECTOR_OPEN, connecting + listing];
  const search = page.getByPlaceholder("Search tools");
  yield [INSPECTOR_KEY, await timeTyping(page, search, FIRST_LETTERS)];
  yield [NAME_KEY, await timeTyping(page, search, WHOLE_NAME)];
  await running.kill();
}
