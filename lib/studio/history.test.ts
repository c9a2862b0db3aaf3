import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { projectWith, tool } from "@/lib/core/fixtures/projects";
import { BURST_PAUSE_MS, endBurst, redo, run, undo } from "./history";
import { currentProject, useStudio } from "./store";

const toolId = "test/get_note";
const start = projectWith(tool("get_note", {}, "Old"), tool("list_notes", {}, "See get_note for one."));
const describe = (value) => run({ type: "set-field", toolId, pointer: "/description", value }, { burst: "text" });
const descriptions = () => currentProject().tools.map(({ definition }) => definition.description);

beforeEach(() => {
  vi.useFakeTimers();
  useStudio.setState({ project: start, past: [], future: [], burst: undefined, selected: [toolId] });
});
afterEach(() => vi.useRealTimers());

test("a burst of typing is one step, and a pause starts the next", () => {
  for (const text of ["N", "Ne", "New"]) describe(text);
  vi.advanceTimersByTime(BURST_PAUSE_MS + 1);
  describe("Newer");
  undo();
  expect(descriptions()[0]).toBe("New");
  undo();
  expect(currentProject()).toBe(start);
  redo();
  expect(descriptions()[0]).toBe("New");
});

test("a burst that ends where it began leaves no step", () => {
  describe("Ol");
  describe("Old");
  expect(useStudio.getState().past).toEqual([]);
});

test("half-typed names leave no trace in mentions or former names", () => {
  for (const name of ["get", "r", "read_note"]) {
    run({ type: "rename-tool", toolId, name }, { burst: "name", hold: true });
    vi.advanceTimersByTime(10 * BURST_PAUSE_MS);
  }
  endBurst();
  expect(descriptions()[1]).toBe("See read_note for one.");
  expect(currentProject().tools[0].formerNames).toEqual(["get_note"]);
});

test("removing the open tool opens its neighbour, and undo returns to it", () => {
  run({ type: "remove-tools", toolIds: [toolId] });
  expect(useStudio.getState().selected).toEqual(["test/list_notes"]);
  undo();
  expect(useStudio.getState().selected).toEqual([toolId]);
});
