import { expect, test } from "vitest";
import { seen, shop, withAgents } from "../../agents/fixtures/agents";
import { after, findingsOf } from "../fixtures/findings";
import { farFromRole } from "./far-from-role";

const tools = ["get_order", "cancel_order", "search"];

test.each([
  ["a tool of another subject", { role: "Handles orders." }, ["test/search"]],
  ["a role that speaks of it", { role: "Handles orders, and looks into the code." }, []],
  ["a prompt that names it", { role: "Handles orders.", prompt: "Find causes with `search`." }, []],
  ["a role that is worded unlike all of its tools", { role: "Keeps people happy." }, []],
  ["no role", {}, []],
  ["a writer in a reading role", { role: "Looks at orders and code. Read-only." }, ["test/cancel_order"]],
])("%s", async (_case, fields, toolIds) => {
  const findings = await findingsOf(farFromRole, withAgents(shop, { a: { tools, ...fields } }));
  expect(findings.map(({ toolId }) => toolId)).toEqual(toolIds);
});

test("offers to move it to the agent whose role speaks of it", async () => {
  const project = withAgents(shop, {
    writer: { role: "Turns findings into a report.", tools: ["get_order"] },
    sales: { role: "Handles orders." },
  });
  expect(seen(await after("offer", farFromRole, project))).toEqual({ writer: [], sales: ["get_order"] });
});
