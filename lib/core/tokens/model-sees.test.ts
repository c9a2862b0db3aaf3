import { expect, test } from "vitest";
import { tool } from "../fixtures/projects";
import { loadCounter } from "./counter";
import { whatModelSees } from "./model-sees";

const partOf = (seen, label) => seen.parts.find((part) => part.label === label);

test("says where a tool's tokens go", async () => {
  const colour = { description: "How it looks", enum: ["red", "green"] };
  const seen = whatModelSees(await loadCounter("gpt-4o"), tool("pin", { id: "integer", colour }, "Pin one note"));
  expect(seen.parts.map(({ label }) => label)).toEqual(["Name", "Description", "id", "colour", "Boilerplate"]);
  expect(partOf(seen, "Name").tokens).toBe(1);
  expect(partOf(seen, "id")).toMatchObject({ tokens: 4, explanation: 0, enum: 0 });
  expect(partOf(seen, "colour")).toMatchObject({ explanation: 4, enum: 7 });
});

test("on Claude, a definition counts towards the first argument that uses it", async () => {
  const place = { $ref: "#/$defs/Place" };
  const $defs = { Place: { description: "A town or a street. ".repeat(10) }, Unused: { type: "string" } };
  const definition = { name: "go", inputSchema: { properties: { from: place, to: place }, $defs } };
  const seen = whatModelSees(await loadCounter("claude-haiku-4-5"), definition);
  expect(partOf(seen, "from").tokens).toBeGreaterThan(partOf(seen, "to").tokens + 60);
  expect(partOf(seen, "Rest of the schema").tokens).toBeLessThan(12);
});

const constrained = tool("f", {
  page: { type: "object", properties: { size: { type: "integer", maximum: 50, default: 10 } } },
  tags: { type: "array", uniqueItems: true },
  minimum: "string",
});

test.each([
  ["gpt-5.4", [{ place: "tags", keywords: ["uniqueItems"] }]],
  ["claude-sonnet-5", []],
  [
    "gemini-2.5-pro",
    [
      { place: "page.size", keywords: ["maximum"] },
      { place: "tags", keywords: ["uniqueItems"] },
    ],
  ],
])("names the constraints that %s never sees", async (model, unseen) => {
  expect(whatModelSees(await loadCounter(model), constrained).unseen).toEqual(unseen);
});
