// Which tools an agent has. Light enough for the page.
import { memoize } from "../memoize";
import { liveRoutes } from "../project/lookup";
import type { Project, Tool } from "../project/model";
import type { Agent } from "./agent";

export const agentById = (project: Project, id: string): Agent | undefined =>
  project.agents?.find((agent) => agent.id === id);

const idSet = memoize((ids: string[]) => new Set(ids));

/** The tools that an agent sees, in the menu's order. */
export const toolsOf = (project: Project, agent: Agent): Tool[] => project.tools.flatMap((tool) => heldOf(agent, tool));

/**
 * What an agent has of one entry of the menu: the tool, nothing, or those of its members that it had before a merge
 * which would have let it do more.
 */
export function heldOf(agent: Agent, tool: Tool): Tool[] {
  if (idSet(agent.toolIds).has(tool.id)) return [tool];
  if (!agent.beforeMerge) return [];
  const keys = idSet(agent.beforeMerge);
  const heldMembers = ({ mergedFrom = [] }: Tool): Tool[] =>
    mergedFrom.flatMap((member) => (keys.has(formKey(member)) ? member : heldMembers(member)));
  return heldMembers(tool);
}

/** A merged tool takes the id of its first member. This tells the two apart, by counting the merges under that id. */
export const formKey = (tool: Tool): string => `${tool.id}@${mergesOf(tool)}`;

function mergesOf({ id, mergedFrom }: Tool): number {
  const namesake = mergedFrom?.find((member) => member.id === id);
  return namesake ? mergesOf(namesake) + 1 : Number(mergedFrom !== undefined);
}

/** The `formKey`s of all that were merged into a tool. */
export const memberKeys = ({ mergedFrom = [] }: Tool): string[] =>
  mergedFrom.flatMap((member) => [formKey(member), ...memberKeys(member)]);

/** The ids of the backends that calls of these tools can arrive at. */
export const reachOf = (tools: Tool[]): Set<string> =>
  new Set(tools.flatMap((tool) => liveRoutes(tool).map((route) => route.backend)));
