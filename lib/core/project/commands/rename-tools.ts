import { groupBy } from "../../group-by";
import { toolById } from "../lookup";
import { followRename, proseOf } from "../mentions";
import type { Project } from "../model";
import { withDefinition } from "./edit-tool";
import { meansByName, withName } from "./rename-tool";

type Rename = { toolId: string; name: string };

/**
 * Many renames at once, in a time that grows with the menu and not with its square. Each is as `renameTool` would
 * make it on this project: a name that a tool has now is taken.
 */
export function renameTools(project: Project, { renames }: { renames: Rename[] }): Project {
  const taken = new Set(project.tools.map((tool) => tool.definition.name));
  const possible = renames.flatMap(({ toolId, name }) => {
    const old = toolById(project, toolId);
    if (!old || !name.trim() || taken.has(name)) return [];
    taken.add(name);
    return { old, name, isMeantBy: meansByName(project, [old], old) };
  });
  if (!possible.length) return project;

  const newNames = new Map(possible.map(({ old, name }) => [old, name]));
  // A description that mentions a name holds its longest run of letters and digits as a whole word.
  const byWord = groupBy(
    possible,
    ({ old }) => runsIn(old.definition.name).sort((a, b) => b.length - a.length)[0] ?? "",
  );
  const tools = project.tools.map((tool) => {
    const words = new Set(["", ...runsIn(proseOf(tool.definition))]);
    const definition = [...words]
      .flatMap((word) => byWord.get(word) ?? [])
      .filter(({ isMeantBy }) => isMeantBy(tool))
      .reduce((followed, { old, name }) => followRename(followed, old.definition.name, name), tool.definition);
    const name = newNames.get(tool);
    return name === undefined ? withDefinition(tool, definition) : withName(withDefinition(tool, definition), name);
  });
  return { ...project, tools };
}

const runsIn = (text: string): string[] => text.match(/\w+/g) ?? [];
