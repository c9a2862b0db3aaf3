import { memoize } from "../../memoize";
import { backendById, passesThroughTo } from "../../project/lookup";
import type { Backend, Project, Tool } from "../../project/model";
import type { Report } from "../rule";

type Backends = Pick<Project, "backends">;

/** A menu check made of one that reads a tool and its backends. It is repeated only when one of those changes. */
export function onEditedTools(
  check: (tool: Tool, project: Backends) => Iterable<Report>,
): (project: Project) => Report[] {
  const checker = memoize((backends: Backend[]) =>
    memoize((tool: Tool): Report[] => {
      const untouched = backendById({ backends }, passesThroughTo(tool) ?? "")?.definition === tool.definition;
      return untouched ? [] : Array.from(check(tool, { backends }), (report) => ({ ...report, toolId: tool.id }));
    }),
  );
  return ({ tools, backends }) => tools.flatMap(checker(backends));
}
