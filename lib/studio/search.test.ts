import { expect, test } from "vitest";
import { projectWith, tool } from "../core/fixtures/projects";
import { searchTools } from "./search";

const { tools } = projectWith(
  tool("make_folder", {}, "Succeeds if it already exists."),
  tool("show_tree", { maxDepth: "integer" }, "It is already sorted, and easy to read."),
  tool("fileRead", {}, "读取文件"),
);

test.each([
  ["names before descriptions, and not the middle of a description's word", "read", ["fileRead", "show_tree"]],
  ["any part of an argument's name", "depth", ["show_tree"]],
  ["every word, wherever it is", "FOLDER exist", ["make_folder"]],
  ["a script without spaces", "文件", ["fileRead"]],
])("finds %s", (_case, query, names) => {
  expect(searchTools(tools, query).map(({ definition }) => definition.name)).toEqual(names);
});
