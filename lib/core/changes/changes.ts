// The difference between the backends and the menu, as work for whoever owns the server.
import { backendById, passesThroughTo, serverOf } from "../project/lookup";
import type { Backend, Project, Tool } from "../project/model";
import { code, listOf } from "../prose";
import { describeRoutes, notImplemented } from "../routing/describe";
import { routesByBackend } from "../routing/lift";
import type { Definition } from "../schema/definition";
import { argumentSteps, fieldSteps, type Mark } from "./steps";

export type Change = {
  kind: "edit" | "merge" | "split" | "add" | "remove";
  /** The tool's name on the menu or, for a removal, on the server. */
  name: string;
  /** A draft has none. */
  server?: string;
  /** What the server has now, and what it should have. */
  before: Definition[];
  after?: Definition;
  steps: string[];
  /** Which of today's functions serves which call. Empty where every call passes straight through. */
  routes: { when: string; runs: string }[];
  /** Arguments that no function takes yet. */
  notImplemented: string[];
};

/** One change for each tool that its server does not yet serve as designed. `mark` sets names apart in the text. */
export function changesOf(project: Project, mark: Mark = code): Change[] {
  const leading = routesByBackend(project.tools);
  const removals = project.backends
    .filter(({ id }) => !leading.has(id))
    .map(({ server, definition }): Change => {
      const steps = [`Remove the tool ${mark(definition.name)}.`];
      return {
        kind: "remove",
        name: definition.name,
        server,
        before: [definition],
        steps,
        routes: [],
        notImplemented: [],
      };
    });
  return [...project.tools.flatMap((tool) => changeOf(project, tool, mark) ?? []), ...removals];
}

function changeOf(project: Project, tool: Tool, mark: Mark): Change | undefined {
  const backends = [...new Set(tool.routes.map((route) => route.backend))].flatMap(
    (id) => backendById(project, id) ?? [],
  );
  const passesThrough = passesThroughTo(tool) !== undefined;
  if (passesThrough && backends[0]?.definition === tool.definition) return undefined;

  const kind = kindOf(project, tool, backends);
  const missing = notImplemented(project, tool);
  const steps = [
    ...toolSteps(project, tool, kind, backends, mark),
    ...missing.map((name) => `Implement the new argument ${mark(name)}: no function takes it yet.`),
  ];
  if (!steps.length) return undefined;
  const live = passesThrough ? [] : describeRoutes(project, tool, mark).filter(({ route }) => !route.retired);
  return {
    kind,
    name: tool.definition.name,
    server: serverOf(project, tool),
    before: backends.map(({ definition }) => definition),
    after: tool.definition,
    steps,
    routes: live.map(({ when, runs }) => ({ when, runs })),
    notImplemented: missing,
  };
}

function kindOf(project: Project, tool: Tool, [backend, another]: Backend[]): Change["kind"] {
  if (!backend) return "add";
  if (another) return "merge";
  const isShared = toolsOver(project, backend).length > 1;
  return isShared && tool.definition.name !== backend.definition.name ? "split" : "edit";
}

function toolSteps(project: Project, tool: Tool, kind: Change["kind"], backends: Backend[], mark: Mark): string[] {
  const name = mark(tool.definition.name);
  const [backend] = backends;
  if (!backend) return [`Add the tool ${name}. It is not implemented yet: no function does its job.`];
  if (kind === "edit") {
    const renamed = backend.definition.name !== tool.definition.name;
    return [
      ...(renamed ? [`Rename the tool ${mark(backend.definition.name)} to ${name}.`] : []),
      ...fieldSteps(backend.definition, tool.definition, mark),
      ...argumentSteps(tool, backend.definition, mark),
    ];
  }

  const home = serverOf(project, tool);
  const nameOf = ({ server, definition }: Backend): string =>
    mark(definition.name) + (server === home ? "" : ` (on ${mark(server)})`);
  const isCalled = ({ id }: Backend): boolean => tool.routes.some((route) => route.backend === id && !route.retired);
  const namesake = backends.find((each) => each.definition.name === tool.definition.name && each.server === home);
  // An old tool goes with the last change that needs it, unless the menu keeps its name.
  const going = backends.filter((each) => {
    const tools = toolsOver(project, each);
    const stays = tools.some(
      (other) => other.definition.name === each.definition.name && serverOf(project, other) === each.server,
    );
    return tools.at(-1) === tool && !stays;
  });
  const [wrapped, retired] = [going.filter(isCalled).map(nameOf), going.filter((each) => !isCalled(each)).map(nameOf)];
  return [
    namesake ? `Give the tool ${name} its new definition.` : `Add the tool ${name}.`,
    `Have it call the code behind ${listOf(backends.filter(isCalled).map(nameOf))}.`,
    ...(wrapped.length ? [`Stop listing ${listOf(wrapped)}.`] : []),
    ...retired.map((old) => `Remove ${old}, after checking that ${name} does the same job: that is assumed.`),
  ];
}

const toolsOver = (project: Project, backend: Backend): Tool[] => [
  ...new Set(
    routesByBackend(project.tools)
      .get(backend.id)
      ?.map(({ tool }) => tool),
  ),
];
