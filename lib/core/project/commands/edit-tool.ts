import type { Json } from "../../json/json";
import { type Pointer, setAt } from "../../json/pointer";
import { type Definition, isDefinition } from "../../schema/definition";
import type { Project, Route, Tool } from "../model";

export type Place = { toolId: string; pointer: Pointer };

export const setField = (project: Project, { toolId, pointer, value }: Place & { value: Json }): Project =>
  editDefinition(project, toolId, (definition) => setAt(definition, pointer, value));

export const removeField = (project: Project, { toolId, pointer }: Place): Project =>
  editDefinition(project, toolId, (definition) => setAt(definition, pointer, undefined));

export const setRoutes = (project: Project, { toolId, routes }: { toolId: string; routes: Route[] }): Project =>
  editTool(project, toolId, (tool) => ({ ...tool, routes }));

export function editTool(project: Project, toolId: string, edit: (tool: Tool) => Tool): Project {
  const index = project.tools.findIndex((tool) => tool.id === toolId);
  const before = project.tools[index];
  const after = before && edit(before);
  return !after || after === before ? project : { ...project, tools: project.tools.with(index, after) };
}

/** An edit that would leave the tool without a name is not made. */
export const editDefinition = (project: Project, toolId: string, edit: (old: Definition) => Definition): Project =>
  editTool(project, toolId, (tool) => {
    const edited = edit(tool.definition);
    return isDefinition(edited) ? withDefinition(tool, edited) : tool;
  });

export const withDefinition = (tool: Tool, definition: Definition): Tool =>
  definition === tool.definition ? tool : { ...tool, definition };
