// Installs the package outside the checkout, both ways that users do, and uses all that it ships.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import which from "which";

test.describe.configure({ mode: "default", timeout: 15 * 60_000 });

let folder = "";
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "toolmenu-install-"));
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const npm = (args, cwd) => run(process.execPath, [process.env.npm_execpath ?? which.sync("npm"), ...args], cwd);

test("the packed tarball", async ({ page }) => {
  // The tests' own build is packed: building again would pull dist/ from under the other tests.
  const [{ filename }] = JSON.parse(npm(["pack", "--json", "--ignore-scripts", "--pack-destination", folder]));
  await useInstalled(join(folder, filename), page);
});

test("a git URL", async ({ page }) => {
  const repository = join(folder, "repository");
  const files = run("git", ["ls-files", "--cached", "--others", "--exclude-standard", "-z"]).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  writeFileSync(join(repository, ".env"), "PRIVATE=1");
  const git = (...args) =>
    run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], repository);
  git("init");
  git("add", "--all", "--force");
  git("commit", "--no-gpg-sign", "--message", "Test");
  await useInstalled(`git+${pathToFileURL(repository)}`, page);
});

async function useInstalled(source, page) {
  const app = join(folder, "app");
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  npm(["install", source, "--prefer-offline", "--no-audit", "--no-fund"], app);

  const installed = join(app, "node_modules/toolmenu");
  const stray = /(^|[\\/])(\.env|fixtures|e2e|corpus)|\.(test|spec)\./;
  expect(readdirSync(installed, { recursive: true }).filter((file) => stray.test(file))).toEqual([]);

  const bin = join(installed, "dist/cli/main.js");
  useCommands(bin, app);
  useLibrary(app);
  await useStudio(bin, app, page);
}

function useCommands(bin, app) {
  const toolmenu = (...args) => run(process.execPath, [bin, ...args], app);
  writeFileSync(join(app, "menu.txt"), "get_order(order_id)\nfetch_order(id)\n");
  expect(npm(["exec", "--no", "--", "toolmenu", "--version"], app)).toMatch(/^\d+\.\d+\.\d+/);
  for (const command of ["check", "overlap", "tokens"]) expect(toolmenu(command, "menu.txt")).toContain("fetch_order");
  toolmenu("collapse", "menu.txt", "-o", "small.json");
  expect(JSON.parse(toolmenu("export", "small.json", "--to", "anthropic")).tools).toHaveLength(1);
  expect(toolmenu("diff", "menu.txt", "menu.txt")).toContain("No changes");
  // A command's code loads even for its help.
  for (const command of ["update", "proxy", "traces", "trial"])
    expect(toolmenu(command, "--help")).toContain(`toolmenu ${command}`);
  expect(toolmenu("share", "small.json")).toContain("#v1.");
  const input = '{"name": "fetch_order", "arguments": {"id": "7"}}';
  const routed = spawnSync(process.execPath, [bin, "route", "small.json", "--reverse"], { cwd: app, input });
  expect(JSON.parse(routed.stdout)).toMatchObject({ name: "get_order", arguments: { order_id: "7" } });
}

function useLibrary(app) {
  const program = `
    import { loadCounter, type Project, read } from "toolmenu";
    const imported = await read("get_order(order_id)");
    if (!imported.ok) throw new Error(imported.problem.message);
    const project: Project = imported.value.project;
    // @ts-expect-error: the types are real, not any
    project.settings.maxTools = "many";
    console.log(project.tools[0]?.definition.name, String((await loadCounter()).menu(project).total));`;
  writeFileSync(join(app, "use.ts"), program);
  run(
    process.execPath,
    [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "use.ts"],
    app,
  );
  expect(run(process.execPath, ["use.js"], app)).toMatch(/^get_order [1-9]\d*/);
}

async function useStudio(bin, app, page) {
  const serve = [bin, "serve", "menu.txt", "--format", "json", "--data", "data", "--port"];
  const studio = spawn(process.execPath, [...serve, "0"], { cwd: app });
  try {
    const { address } = JSON.parse((await once(studio.stdout, "data"))[0]);
    await page.goto(address);
    await expect(page.getByText(/\d+ tokens, \d+% of the menu/)).toBeVisible();

    const second = spawnSync(process.execPath, [...serve, new URL(address).port], { cwd: app, encoding: "utf8" });
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("is taken")]);
  } finally {
    studio.kill("SIGINT");
  }
  await once(studio, "exit");
}
