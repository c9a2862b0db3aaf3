// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations write their variables so
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { isRunning, listening, modern, odd, overSse, pidsIn } from "@/lib/node/mcp/fixtures/servers";
import { BIN, file, toolmenu } from "./fixtures/run";

afterEach(() => vi.unstubAllEnvs());

const config = (mcpServers) => file(".mcp.json", { mcpServers });
const imported = (...args) => toolmenu(["export", "--to", "project", ...args]);
const serversOf = (run) => run.json().servers.map(({ name }) => name);

test("a configuration starts nothing without consent, and shows what it would", () => {
  const PIDS = file("pids");
  const { status, stderr } = imported(config({ a: odd({ PIDS }) }));
  expect([status, pidsIn(PIDS)]).toEqual([2, []]);
  expect(stderr).toMatch(/odd-server\.mjs[\s\S]*--connect/);
});

test("every page of tools arrives as it was sent, with instructions and resources", () => {
  const { servers, backends } = imported(config({ a: odd() }), "--connect").json();
  expect(backends).toHaveLength(10);
  expect(backends[0].definition).toEqual({
    name: "echo",
    description: "echo",
    inputSchema: { type: "object" },
    "x-odd": true,
  });
  const resources = [
    { uri: "odd://one/{id}", name: "Each" },
    { uri: "odd://one", name: "One" },
  ];
  expect(servers).toEqual([{ name: "a", instructions: "Be odd.", resources }]);
});

test("servers that fail or hang cost only their own tools, and leave no process", async () => {
  const PIDS = file("pids");
  const servers = {
    hangs: odd({ MODE: "silent", PIDS }),
    crashes: odd({ MODE: "crash", PIDS }),
    circles: odd({ MODE: "circle" }),
    absent: { command: "toolmenu-no-such-program" },
    unset: odd({ API_KEY: "${TOOLMENU_TEST_UNSET}" }),
    good: odd({ PIDS }),
  };
  const run = imported(config(servers), "--connect", "--connect-timeout", "5");
  expect([run.status, serversOf(run)]).toEqual([0, ["good"]]);
  for (const reason of [
    "within 5 seconds",
    "with status 3",
    "in a circle",
    "no program",
    "`TOOLMENU_TEST_UNSET` is not set",
  ]) {
    expect(run.stderr).toContain(reason);
  }
  expect(pidsIn(PIDS)).toHaveLength(6);
  await expect.poll(() => pidsIn(PIDS).filter(isRunning)).toEqual([]);
});

test("Ctrl-C while a server hangs leaves no process", async () => {
  const PIDS = file("pids");
  const command = spawn(process.execPath, [BIN, "tokens", config({ a: odd({ MODE: "silent", PIDS }) }), "--connect"]);
  await expect.poll(() => pidsIn(PIDS), { timeout: 20_000 }).toHaveLength(2);
  command.kill("SIGINT");
  await once(command, "exit");
  await expect.poll(() => pidsIn(PIDS).filter(isRunning)).toEqual([]);
});

test("no secret reaches the project or a message, whatever the server repeats", () => {
  vi.stubEnv("TOOLMENU_TEST_VALUE", "from-variable-1");
  const servers = {
    written: odd({ API_KEY: "written-out-2" }),
    expanded: odd({ API_KEY: "${TOOLMENU_TEST_VALUE}" }),
    crashes: odd({ API_KEY: "${TOOLMENU_TEST_VALUE}", MODE: "crash" }),
  };
  const { stdout, stderr } = imported(config(servers), "--connect");
  expect(stdout).toContain("Signs in with REDACTED.");
  expect(stderr).toMatch(/`written` has a secret[\s\S]*Bad key REDACTED/);
  expect(stdout + stderr).not.toMatch(/from-variable|written-out|odd-server/);
});

test("a server gets its envFile from the workspace, and none of our other variables", () => {
  vi.stubEnv("MODE", "crash");
  const workspace = dirname(file(".env", "\uFEFFMODE=two\r\n"));
  mkdirSync(join(workspace, ".vscode"));
  const path = join(workspace, ".vscode", "mcp.json");
  writeFileSync(path, JSON.stringify({ servers: { a: { ...odd(), envFile: "${workspaceFolder}/.env" }, b: odd() } }));
  const { servers } = imported(path, "--connect").json();
  expect(servers.map(({ resources }) => resources[1].uri)).toEqual(["odd://two", "odd://one"]);
});

test("a command after -- is one server, here of the newest revision only, and joins a file's tools", () => {
  const { command, args } = modern();
  expect(serversOf(imported(file("mine.txt", "get_note(id)"), "--", command, ...args))).toEqual(["mine", "modern"]);
});

test("over HTTP: an address, headers, a refusal, and no redirect to another server", async () => {
  const [{ address }, { address: other }] = await Promise.all([listening(modern("0")), listening(modern("0"))]);
  expect(serversOf(imported(`${address}/mcp`))).toEqual(["modern"]);

  const servers = {
    signed: { url: `${address}/private`, headers: { "X-Api-Key": "${TOOLMENU_TEST_UNSET:-open-sesame-1}" } },
    unsigned: { url: `${address}/private?token=in-the-address` },
    moved: { url: `${address}/?moved=/mcp` },
    elsewhere: { url: `${address}/?moved=${other}/mcp` },
  };
  const run = imported(config(servers), "--connect");
  expect(serversOf(run)).toEqual(["signed", "moved"]);
  expect(run.stderr).toContain("`unsigned` is left out. It refused access (HTTP 401).");
  expect(run.stdout + run.stderr).not.toMatch(/open-sesame|in-the-address/);
});

test("over SSE: tools, and headers on the stream and on each message", async () => {
  const url = `${(await listening(overSse())).address}/sse`;
  const servers = {
    signed: { type: "sse", url, headers: { "X-Api-Key": "open-sesame-1" } },
    unsigned: { type: "sse", url },
  };
  const run = imported(config(servers), "--connect");
  expect(run.json().backends.map(({ id }) => id)).toEqual(["signed/greet", "signed/hang_up"]);
  expect(run.stderr).toContain("`unsigned` is left out. It refused access (HTTP 401).");
});

test("a server's annotations name no file, and its SARIF names the server", () => {
  const { command, args } = modern();
  const checked = (format) => toolmenu(["check", "--format", format, "--", command, ...args]);
  expect(checked("github").stdout).toMatch(/^::warning title=.*::regions: /m);
  expect(checked("github").stdout).not.toContain("file=");
  expect(checked("sarif").json().runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe("server");
});

test("where no server answers, the input is unreadable", () => {
  expect(imported(config({ a: odd({ MODE: "crash" }) }), "--connect").status).toBe(2);
});
