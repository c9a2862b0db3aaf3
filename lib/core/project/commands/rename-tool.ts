import { nameOfTool, serverOf, toolById, toolsNamed } from "../lookup";
import { followRename } from "../mentions";
import type { Project, Tool } from "../model";
import { editTool, withDefinition } from "./edit-tool";

/** Renames a tool, and follows the name through every description that mentions it. */
export function renameTool(project: Project, { toolId, name }: { toolId: string; name: string }): Project {
  const old = toolById(project, toolId);
  if (!old || old.definition.name === name || whyNotToolName(project, toolId, name)) return project;
  return editTool(followToolRenames(project, [old], name), toolId, (tool) => withName(tool, name));
}

export function withName({ formerNames = [], ...tool }: Tool, name: string): Tool {
  // Nothing can have called a draft by its old name.
  const former = tool.routes.length ? [...new Set([...formerNames, tool.definition.name])] : [];
  const kept = former.filter((each) => each !== name);
  return { ...tool, definition: { ...tool.definition, name }, ...(kept.length > 0 && { formerNames: kept }) };
}

export function whyNotToolName(project: Project, toolId: string, name: string): string | undefined {
  if (!name.trim()) return "A tool needs a name.";
  if (nameOfTool(project, toolId) === name) return undefined;
  if (toolsNamed(project, name).length) return `Another tool is already named ${name}.`;
}

export function followToolRenames(project: Project, renamed: Tool[], name: string | string[]): Project {
  let { tools } = project;
  for (const old of renamed) {
    const isMeantBy = meansByName(project, renamed, old);
    tools = tools.map((tool) =>
      isMeantBy(tool) ? withDefinition(tool, followRename(tool.definition, old.definition.name, name)) : tool,
    );
  }
  return { ...project, tools };
}

/** Whether a tool means `old` when it says its name. Where another server has that name too, its tools mean its own. */
export function meansByName(project: Project, renamed: Tool[], old: Tool): (tool: Tool) => boolean {
  const shared = toolsNamed(project, old.definition.name).some((tool) => !renamed.includes(tool));
  const server = serverOf(project, old);
  return (tool) => !shared || serverOf(project, tool) === server;
}
