import { equalJson } from "../json/json";
import type { Command } from "../project/apply";
import { backendById, backendsOf, freeName, passThrough, serverOf, toolsNamed } from "../project/lookup";
import { followRename, proseOf } from "../project/mentions";
import type { Project, Tool } from "../project/model";

/** Puts back the tools that a merge replaced, as they were then. Undefined for a tool that was not merged. */
export function undoMerge(project: Project, tool: Tool): Command | undefined {
  const members = membersOf(project, tool);
  if (!members.length) return undefined;
  const tools = members.map((member) => withFreeName(project, withConstraintsOf(tool, member), tool));
  const reworded = project.tools.flatMap((other) =>
    other === tool ? [] : (unfollowed(project, other, tools, tool) ?? []),
  );
  return {
    type: "batch",
    commands: [
      { type: "replace-tools", toolIds: reworded.map(({ id }) => id), tools: reworded },
      { type: "replace-tools", toolIds: [tool.id], tools },
    ],
  };
}

/** The tools that were merged into this one. Where they were not kept, its routes name them. */
export function membersOf(project: Project, tool: Tool): Tool[] {
  if (tool.mergedFrom) return tool.mergedFrom;
  const backends = backendsOf(project, tool);
  return backends.length < 2
    ? []
    : backends.map(({ id, definition }) => ({ id, definition, routes: [passThrough(id)] }));
}

/** Where a backend may reach is a limit on the backend, so one that was set since the merge must outlast it. */
export function withConstraintsOf(merged: Tool, member: Tool): Tool {
  const routes = member.routes.map((route) => {
    const constraints = merged.routes.find((each) => each.backend === route.backend && each.constraints)?.constraints;
    return constraints ? { ...route, constraints } : route;
  });
  return { ...member, routes };
}

/** Another tool of the same server may have taken a member's name since. */
function withFreeName(project: Project, member: Tool, merged: Tool): Tool {
  const server = serverOf(project, member);
  const isTaken = (name: string): boolean =>
    toolsNamed(project, name).some((tool) => tool !== merged && (serverOf(project, tool) ?? server) === server);
  const name = freeName(member.definition.name, isTaken);
  return name === member.definition.name ? member : { ...member, definition: { ...member.definition, name } };
}

/** A tool whose only edit was to follow this merge, with its own words back. Other mentions will name every member. */
function unfollowed(project: Project, other: Tool, members: Tool[], merged: Tool): Tool | undefined {
  const { name } = merged.definition;
  const original = backendById(project, other.id)?.definition;
  if (!original || original === other.definition || !proseOf(other.definition).includes(name)) return undefined;
  const followed = members.reduce((all, member) => followRename(all, member.definition.name, name), original);
  return equalJson(followed, other.definition) ? { ...other, definition: original } : undefined;
}
