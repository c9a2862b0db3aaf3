// The CPU time of finding overlap from nothing, and again after one edit, for the first tools of a menu.
// Usage: overlap-speed MENU COUNT. Each count needs a process of its own, to start cold.
import { readFileSync } from "node:fs";
import { findOverlap, nearestTools } from "../lib/core/overlap/pairs";
import { apply } from "../lib/core/project/apply";
import { createProject } from "../lib/core/project/create";

const EDITS = 21;

const [path, count] = process.argv.slice(2);
if (!path || !count) throw new Error("Give a tools/list result and a number of tools.");
const definitions = JSON.parse(readFileSync(path, "utf8")).tools.slice(0, Number(count));
let project = createProject("menu", [{ name: "menu", definitions }]);
const toolId = project.tools[0]?.id ?? "";

function milliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const cold = milliseconds(() => findOverlap(project));
const edits = Array.from({ length: EDITS }, (_, typed) => {
  const value = "Finds the overdue invoices".slice(0, typed + 1);
  project = apply(project, { type: "set-field", toolId, pointer: "/description", value });
  return milliseconds(() => nearestTools(project, toolId));
});
const medianEdit = edits.sort((a, b) => a - b)[Math.floor(EDITS / 2)];
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
console.log({ tools: definitions.length, warnings: findOverlap(project).length, cold, medianEdit, megabytes });
