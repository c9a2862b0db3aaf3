import { expect, test } from "vitest";
import { tool } from "@/lib/core/fixtures/projects";
import { file, toolmenu } from "../fixtures/run";

const forecast = tool("get_forecast", { city: { type: "string", title: "City", maxLength: 40 } }, "Look ahead.");
const menu = () => file("weather.json", { tools: [forecast, tool("list_alerts")] });
const request = {
  model: "claude-haiku-4-5",
  messages: [{ role: "user", content: "Rain today?" }],
  tools: [{ name: forecast.name, input_schema: forecast.inputSchema }],
};
const json = (...args) => toolmenu(["tokens", ...args, "--format", "json"]).json();

test("counts each tool and the menu, with its price and how far to trust it", () => {
  const answer = json(menu());
  expect(answer).toMatchObject({ model: "gpt-5.4", price: { source: "list" }, trust: { recorded: true } });
  expect(answer.tools.map(({ name }) => name)).toEqual(["get_forecast", "list_alerts"]);
  expect(answer.menu).toBe(answer.overhead + answer.tools[0].tokens + answer.tools[1].tokens);
  expect(answer).not.toHaveProperty("request");
  expect(toolmenu(["tokens", menu()]).stdout).toContain(`2 tools: ${answer.menu} tokens on every call to GPT-5.4`);
});

test("counts a request body on its own model, unless another is named", () => {
  const answer = json(file("call.json", request));
  expect(answer.model).toBe("claude-haiku-4-5");
  expect(answer.request).toBe(answer.menu + answer.system + answer.messages);
  expect(json(file("call.json", request), "--model", "gpt-4o").request).toBeLessThan(100);
});

test("a request that names no model is counted on one of its provider's", () => {
  const { stderr } = toolmenu(["tokens", file("call.json", { ...request, model: undefined })]);
  expect(stderr).toContain("names no model, so it is counted on claude-");
});

test("an unknown price is unknown until one is given", () => {
  const { stdout } = toolmenu(["tokens", menu(), "--model", "house-model"]);
  expect(stdout).toMatch(/price is unknown.*counted like GPT-5\.4/s);
  expect(json(menu(), "--model", "house-model").price).toBeNull();
  expect(json(menu(), "--model", "house-model", "--price", "2,0.5").price).toMatchObject({
    rate: 2,
    cached: { rate: 0.5 },
  });
});

test("--show prints a tool as the model reads it", () => {
  const { stdout } = toolmenu(["tokens", menu(), "--show", "get_forecast", "--model", "gemini-2.5-pro"]);
  expect(stdout).toMatch(/^def get_forecast\(.*never sees `maxLength` of `city`.*reconstruction/s);
});

test("--compare puts the chosen model beside the others", () => {
  const ids = json(menu(), "--compare", "--model", "gpt-4o").models.map(({ model }) => model.id);
  expect(ids).toEqual(expect.arrayContaining(["gpt-4o", "claude-sonnet-5", "gemini-2.5-flash"]));
});

test("-o writes a project that is smaller by what --trim promised", () => {
  const output = file("trimmed.toolmenu.json");
  const promised = json(menu(), "-o", output);
  expect(promised.trims).toMatchObject([{ id: "titles", tools: 1 }]);
  expect(json(output).menu).toBe(promised.menu - promised.all.tokens);
});

test("a tool's name can't drive the terminal", () => {
  expect(toolmenu(["tokens", file("menu.json", { tools: [tool("a\u001b[2Jb")] })]).stdout).toContain("a\\u001b[2Jb");
});

test.each([
  [["--show", "nothing"], "no tool named `nothing`"],
  [["--price", "cheap"], "dollars per million"],
  [["--price", "2,50"], "dollars per million"],
  [["--compare", "--trim"], "cannot be used with"],
])("refuses %j", (args, message) => {
  expect(toolmenu(["tokens", menu(), ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
