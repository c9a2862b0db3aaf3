import { expect, test } from "vitest";
import { projectWith, tool } from "../fixtures/projects";
import { apply } from "../project/apply";
import { withSettings } from "../rules/fixtures/findings";
import { untidyProject } from "../rules/fixtures/untidy";
import { keyOf } from "./finding";
import { review } from "./review";

const groupOf = async (project, id) => (await review(project)).groups.find(({ rule }) => rule.id === id);
const letter = projectWith(tool("get_user", { u: "string" }));

test("caps come first, then errors, warnings and hints", async () => {
  const { groups } = await review(untidyProject);
  expect(groups.slice(0, 2).map(({ rule }) => rule.id)).toEqual(["too-many-tools", "too-many-tokens"]);
  expect(groups.map(({ level }) => level).join(" ")).toMatch(/^(error )+(warning )+(info ?)+$/);
});

test.each([
  ["raises a rule", "error", "error"],
  ["lowers a rule", "info", "info"],
  ["turns a rule off", "off", undefined],
])("a setting %s", async (_case, setting, level) => {
  const project = withSettings(letter, { rules: { "one-letter-argument": setting } });
  expect((await groupOf(project, "one-letter-argument"))?.level).toBe(level);
});

test("a dismissal outlasts a rename, but does not hide an error", async () => {
  const key = keyOf((await groupOf(letter, "one-letter-argument")).findings[0]);
  const dismissed = apply(letter, { type: "dismiss", keys: [key] });
  const renamed = apply(dismissed, { type: "rename-tool", toolId: "test/get_user", name: "get_person" });
  expect(await groupOf(renamed, "one-letter-argument")).toBeUndefined();
  expect((await review(renamed)).dismissed.map(keyOf)).toEqual([key]);
  const strict = withSettings(dismissed, { rules: { "one-letter-argument": "error" } });
  expect(await groupOf(strict, "one-letter-argument")).toBeDefined();
});

test.each([
  ["most of a menu", 4, 3, {}, true],
  ["half of a menu", 4, 4, {}, false],
  ["all of a tiny menu", 3, 0, {}, false],
  ["most of a menu, as errors", 4, 3, { "missing-description": "error" }, false],
])("house style: findings on %s", async (_case, bare, described, rules, expected) => {
  const tools = Array.from({ length: bare + described }, (_, i) => tool(`get_a${i}`, {}, i < bare ? {} : "Text."));
  expect((await groupOf(withSettings(tools, { rules }), "missing-description")).houseStyle).toBe(expected);
});

test("an edit leaves the findings on other tools as they were", async () => {
  const before = projectWith(tool("get_user"), tool("send_invoice"));
  const edited = apply(before, {
    type: "set-field",
    toolId: "test/send_invoice",
    pointer: "/description",
    value: "Text.",
  });
  const [was, is] = [await groupOf(before, "missing-description"), await groupOf(edited, "missing-description")];
  expect(is.findings).toHaveLength(1);
  expect(is.findings[0]).toBe(was.findings[0]);
});
