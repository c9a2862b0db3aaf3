import { addAgents, withoutLostIds, withToolIds } from "../agents/commands";
import type { Definition } from "../schema/definition";
import { addTasks } from "../tasks/commands";
import { claimId, freeName, idsIn, passThrough } from "./lookup";
import type { Project, Server } from "./model";
import { relabelled } from "./relabel";
import { FORMAT_VERSION } from "./version";

/** What one server, or one imported file, offers. */
export type Source = Server & { definitions: Definition[] };

export const createProject = (name: string, sources: Source[] = []): Project =>
  addSources({ version: FORMAT_VERSION, name, servers: [], backends: [], tools: [], settings: {} }, { sources });

/** Makes each definition a backend and puts it on the menu. */
export function addSources(project: Project, { sources }: { sources: Source[] }): Project {
  const servers = [...project.servers];
  const backends = [...project.backends];
  const tools = [...project.tools];
  const ids = idsIn(project);
  const serverNames = new Set(servers.map(({ name }) => name));
  const addServer = (server: Server): string => {
    const name = freeName(server.name, (name) => serverNames.has(name));
    serverNames.add(name);
    servers.push({ ...server, name });
    return name;
  };

  for (const { definitions, ...source } of sources) {
    // A name that comes twice means that two servers' lists were joined: each repeat goes to a further server.
    const names = [addServer(source)];
    const repeats = new Map<string, number>();
    for (const definition of definitions) {
      const repeat = repeats.get(definition.name) ?? 0;
      repeats.set(definition.name, repeat + 1);
      names[repeat] ??= addServer({ name: `${source.name}_${repeat + 1}` });
      const server = names[repeat];
      const id = claimId(ids, `${server}/${definition.name}`);
      backends.push({ id, server, definition });
      tools.push({ id, definition, routes: [passThrough(id)] });
    }
  }
  return { ...project, servers, backends, tools };
}

/** Adds another project's servers, menu, notes, tasks and agents to this one. The settings stay this project's. */
export function addProject(project: Project, { other }: { other: Project }): Project {
  const serverNames = new Set(project.servers.map(({ name }) => name));
  const ids = idsIn(project);
  const newServer = new Map(other.servers.map(({ name }) => [name, claimId(serverNames, name)]));
  const newId = new Map([...idsIn(other)].map((id) => [id, claimId(ids, id)]));
  const server = (name: string): string => newServer.get(name) ?? name;
  const id = (id: string): string => newId.get(id) ?? id;

  const tasks = other.tasks?.map((task) => ({ ...task, toolIds: task.toolIds.map(id) })) ?? [];
  const notes = other.notes?.map((note) => ({ ...note, about: note.about.map(id) })) ?? [];
  const agents = withoutLostIds(other).agents?.map((agent) => withToolIds(agent, id)) ?? [];
  return {
    ...addAgents(addTasks(project, { tasks }), { agents }),
    servers: [...project.servers, ...other.servers.map((each) => ({ ...each, name: server(each.name) }))],
    backends: [
      ...project.backends,
      ...other.backends.map((each) => ({ ...each, id: id(each.id), server: server(each.server) })),
    ],
    tools: [...project.tools, ...other.tools.map((tool) => relabelled(tool, id))],
    ...(notes.length > 0 && { notes: [...(project.notes ?? []), ...notes] }),
  };
}

/** One project of several, under the first one's name and settings. There must be at least one. */
export const joinProjects = (projects: Project[]): Project =>
  projects.reduce((all, other) => addProject(all, { other }));
