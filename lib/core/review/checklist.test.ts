import { expect, test } from "vitest";
import { projectWith, tool } from "../fixtures/projects";
import { rules } from "../rules";
import { withSettings } from "../rules/fixtures/findings";
import { checklistOf, ENTRIES } from "./checklist";

const search = (description) => projectWith(tool("search_tickets", { text: { description: "Words" } }, description));

test.each([
  [
    "a bare tool",
    search({}),
    "✓name +purpose +what it returns +when nothing matches +what it leaves out ✓arguments ✓valid",
  ],
  [
    "a start",
    search("Searches by subject. Returns ids."),
    "✓name ✓purpose ✓what it returns +when nothing matches +what it leaves out ✓arguments ✓valid",
  ],
  ["wording that the rules can't read", search("按关键词搜索工单"), "✓name ✓purpose ✓arguments ✓valid"],
  [
    "rules that are off",
    withSettings(search({}), { rules: { "unstated-failure": "off", "unstated-boundary": "off" } }),
    "✓name +purpose +what it returns ✓arguments ✓valid",
  ],
])("%s", async (_case, project, expected) => {
  const items = await checklistOf(project, "test/search_tickets");
  expect(items.map(({ label, todo }) => (todo ? "+" : "✓") + label).join(" ")).toBe(expected);
});

test("it is made of rules that exist", () => {
  expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(ENTRIES.flatMap(({ ruleIds }) => ruleIds)));
});
