import { claimId, freeName, idsIn, toolsNamed } from "../lookup";
import type { Project, Tool } from "../model";
import { followToolRenames } from "./rename-tool";

type Selection = { toolIds: string[] };

/** Adds a tool that nothing implements yet, after the tool `after` or at the end. */
export function addDraft(project: Project, { after }: { after?: string }): Project {
  const name = freeName("new_tool", (name) => toolsNamed(project, name).length > 0);
  const definition = { name, description: "", inputSchema: { type: "object", properties: {} } };
  const index = project.tools.findIndex((tool) => tool.id === after) + 1 || project.tools.length;
  const draft = { id: claimId(idsIn(project), name), definition, routes: [] };
  return { ...project, tools: project.tools.toSpliced(index, 0, draft) };
}

/** Each copy follows its original and calls the same backends. */
export function duplicateTools(project: Project, { toolIds }: Selection): Project {
  const chosen = new Set(toolIds);
  const ids = idsIn(project);
  const names = new Set(project.tools.map((tool) => tool.definition.name));
  const copyOf = ({ definition, routes }: Tool): Tool => {
    const name = claimId(names, `${definition.name}_copy`);
    return { id: claimId(ids, name), definition: { ...definition, name }, routes };
  };
  return { ...project, tools: project.tools.flatMap((tool) => (chosen.has(tool.id) ? [tool, copyOf(tool)] : tool)) };
}

/** Moves tools in front of the tool `before`, or to the end. */
export function moveTools(project: Project, { toolIds, before }: Selection & { before?: string }): Project {
  const chosen = new Set(toolIds);
  const found = project.tools.findIndex((tool) => tool.id === before);
  const split = found < 0 ? project.tools.length : found;
  const others = (tools: Tool[]): Tool[] => tools.filter((tool) => !chosen.has(tool.id));
  const moving = project.tools.filter((tool) => chosen.has(tool.id));
  const tools = [...others(project.tools.slice(0, split)), ...moving, ...others(project.tools.slice(split))];
  return tools.every((tool, i) => tool === project.tools[i]) ? project : { ...project, tools };
}

/** Takes tools off the menu. Their backends stay. */
export function removeTools(project: Project, { toolIds }: Selection): Project {
  const chosen = new Set(toolIds);
  return { ...project, tools: project.tools.filter((tool) => !chosen.has(tool.id)) };
}

/**
 * Puts `tools` where the first of the old ones stood: the step that a merge, a split and their undoing share.
 * Descriptions that named a tool that is gone now name the one that replaces it, or the several that it became.
 * Tools that only replace themselves, id for id, each keep their place.
 */
export function replaceTools(project: Project, { toolIds, tools }: Selection & { tools: Tool[] }): Project {
  const chosen = new Set(toolIds);
  const old = project.tools.filter((tool) => chosen.has(tool.id));
  if (!old[0] || old.length < chosen.size) return project; // proposed for a menu that has changed since
  const names = tools.map((tool) => tool.definition.name);
  const gone =
    tools.length === 1 || old.length === 1 ? old.filter((tool) => !names.includes(tool.definition.name)) : [];
  const followed = names.length ? followToolRenames(project, gone, names) : project;
  const successors = new Map(tools.map((tool) => [tool.id, tool]));
  if (tools.length === old.length && old.every(({ id }) => successors.has(id))) {
    return { ...project, tools: followed.tools.map((tool) => successors.get(tool.id) ?? tool) };
  }
  const others = followed.tools.filter((tool) => !chosen.has(tool.id));
  const ids = new Set(others.map(({ id }) => id));
  const added = tools.map((tool) => ({ ...tool, id: claimId(ids, tool.id) }));
  return { ...project, tools: others.toSpliced(project.tools.indexOf(old[0]), 0, ...added) };
}
