// Keeps agents right while the menu changes under them.
import type { Command } from "../project/apply";
import { backendById, claimId, freeName, idsIn, passesThroughTo, toolById, toolsNamed } from "../project/lookup";
import { followRename } from "../project/mentions";
import type { Project, Tool } from "../project/model";
import { descriptionOf } from "../schema/definition";
import type { Agent } from "./agent";
import { editAgents, withTools } from "./commands";
import { formKey, heldOf, memberKeys, reachOf, toolsOf } from "./held";

/** `after`, with its agents' tools, prompts and first calls brought in line with what `command` did to the menu. */
export function agentsFollowing(before: Project, command: Command, after: Project): Project {
  if (!before.agents || before.tools === after.tools) return after;
  switch (command.type) {
    case "replace-tools":
    case "take-tools":
      return withoutLostIds(followReplacement(before, command.toolIds, after));
    case "update-server":
      return withoutLostIds(withOrphans(before, after));
    case "remove-tools":
      return withoutLostIds(after);
    default:
      return followRenames(before, after);
  }
}

function followReplacement(before: Project, toolIds: string[], after: Project): Project {
  const replaced = new Set(toolIds);
  const old = before.tools.filter(({ id }) => replaced.has(id));
  const added = after.tools.filter(({ id }) => replaced.has(id) || !toolById(before, id));
  return editAgents(after, (agent) => {
    const held = old.flatMap((tool) => heldOf(agent, tool));
    if (!held.length) return agent;
    const heirs = heirsAmong(added, agent, old, held);
    const onMenu = heirs.filter((heir) => toolById(after, heir.id) === heir);
    const toolIds = [...agent.toolIds.filter((id) => !replaced.has(id)), ...onMenu.map(({ id }) => id)];
    // What it had is remembered even where it gets the merged tool, so that undoing the merge gives back just that.
    const beforeMerge = new Set([...(agent.beforeMerge ?? []), ...[...held, ...heirs].map(formKey)]);
    const heirOf = new Map(heirs.flatMap((heir) => [formKey(heir), ...memberKeys(heir)].map((key) => [key, [heir]])));
    return held.reduce(
      (followed, tool) => followTool(followed, tool, heirOf.get(formKey(tool)) ?? heirs),
      withTools(agent, toolIds, [...beforeMerge]),
    );
  });
}

/**
 * What an agent gets of the tools `added` in place of `old`, of which it had `held`. It never gains a backend: where a
 * merged tool would give it one, it keeps that tool's members instead.
 */
function heirsAmong(added: Tool[], agent: Agent, old: Tool[], held: Tool[]): Tool[] {
  const had = new Set([...(agent.beforeMerge ?? []), ...held.map(formKey)]);
  const wereThere = new Set(old.map(formKey));
  const hadAll = old.every((tool) => had.has(formKey(tool)));
  // A narrowed tool reaches its backend too, but a merge with a broad one that the agent lacks would lift its limits.
  const allowed: Set<string | undefined> = hadAll ? reachOf(held) : new Set(held.map(passesThroughTo));
  const inherits = (tool: Tool): boolean => {
    if (had.has(formKey(tool))) return true;
    if (wereThere.has(formKey(tool)) || !(hadAll || tool.mergedFrom)) return false;
    return [...reachOf([tool])].every((id) => allowed.has(id));
  };
  const heirsIn = (tool: Tool): Tool[] => (inherits(tool) ? [tool] : (tool.mergedFrom ?? []).flatMap(heirsIn));
  return added.flatMap(heirsIn);
}

function followTool(agent: Agent, tool: Tool, successors: Tool[]): Agent {
  const names = successors.map(({ definition }) => definition.name);
  const { name } = tool.definition;
  const prompt =
    !names.length || names.includes(name)
      ? agent.prompt
      : descriptionOf(followRename({ name, description: agent.prompt }, name, names));
  const [only, another] = successors;
  const wasFirst = typeof agent.toolChoice === "object" && agent.toolChoice.first === tool.id;
  if (wasFirst && only && !another) return { ...agent, prompt, toolChoice: { first: only.id } };
  return prompt === agent.prompt ? agent : { ...agent, prompt };
}

function followRenames(before: Project, after: Project): Project {
  if (before.tools.length !== after.tools.length) return after;
  const renames = before.tools.flatMap((old, i) => {
    const tool = after.tools[i];
    return tool?.id === old.id && tool.definition.name !== old.definition.name ? { old, tool } : [];
  });
  return editAgents(after, (agent) =>
    renames
      .filter(({ old }) => heldOf(agent, old)[0] === old)
      .reduce((followed, { old, tool }) => followTool(followed, old, [tool]), agent),
  );
}

/** Once a server ships a merged tool, its members are forgotten. One that an agent still sees returns to the menu. */
function withOrphans(before: Project, after: Project): Project {
  const known = new Set(after.tools.flatMap(memberKeys));
  const seen = new Set(before.agents?.flatMap((agent) => toolsOf(before, agent)));
  const ids = idsIn(after);
  let followed = after;
  for (const tool of seen) {
    const key = formKey(tool);
    if (toolById(before, tool.id) === tool || known.has(key)) continue;
    const isServed = tool.routes.every((route) => backendById(after, route.backend));
    if (!isServed) continue;
    const id = toolById(followed, tool.id) ? claimId(ids, tool.id) : tool.id;
    const name = freeName(tool.definition.name, (name) => toolsNamed(followed, name).length > 0);
    const tools = [...followed.tools, { ...tool, id, definition: { ...tool.definition, name } }];
    followed = editAgents({ ...followed, tools }, (agent) =>
      toolsOf(before, agent).includes(tool) ? { ...agent, toolIds: [...agent.toolIds, id] } : agent,
    );
  }
  return followed;
}

/** Ids are readable, so a later tool may get the id of one that is gone. It must not get that one's agents too. */
function withoutLostIds(project: Project): Project {
  const members = new Set(project.tools.flatMap(memberKeys));
  return editAgents(project, (agent) => {
    const toolIds = agent.toolIds.filter((id) => toolById(project, id));
    const beforeMerge = agent.beforeMerge?.filter((key) => members.has(key));
    const isSame = toolIds.length === agent.toolIds.length && beforeMerge?.length === agent.beforeMerge?.length;
    return isSame ? agent : withTools(agent, toolIds, beforeMerge);
  });
}
