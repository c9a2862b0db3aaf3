// A tool's routes in words, for the studio and the list of changes.
import { join, keysOf, type Pointer } from "../json/pointer";
import { stringifyJson } from "../json/stringify";
import { liveRoutes } from "../project/lookup";
import type { Backend, Project, Route, Tool } from "../project/model";
import { code, listOf } from "../prose";
import { argumentsOf, viewOfPlace } from "../schema/arguments";
import { linksOf, menuPlace } from "./places";
import { wayOf, waysToCall } from "./ways";

/** `when` completes "When the model passes…", and `runs` is the backend's call, as in `search(q=text, state="open")`. */
export type RouteInWords = { route: Route; backend: Backend; when: string; runs: string };

/** `mark` sets a name apart in `when`. */
export function describeRoutes(project: Project, tool: Tool, mark = code): RouteInWords[] {
  return tool.routes.flatMap((route, index) => {
    const way = wayOf(project, tool, route);
    if (!way) return [];
    const conditions = conditionsOf(route, mark);
    const otherwise = index === 0 ? "any arguments" : "anything else";
    const when = conditions.length ? listOf(conditions) : otherwise;
    return { route, backend: way.backend, when, runs: callOf(tool, route, way.backend) };
  });
}

/** Whether a call can fit the tool's schema and still find no route. */
export const leavesGaps = (tool: Tool): boolean =>
  liveRoutes(tool).length > 0 &&
  liveRoutes(tool).every((route) => route.when.length > 0) &&
  liveRoutes(tool).some((route) => route.when.some((guard) => "present" in guard));

/** The tool's top-level arguments that no backend takes. A draft has no backend at all, and is left aside. */
export function notImplemented(project: Project, tool: Tool): string[] {
  const ways = waysToCall(project, tool);
  const taken = new Set(ways.flatMap((way) => way.takes));
  return argumentsOf(tool.definition).flatMap(({ name }) => (ways.length && !taken.has(join("", name)) ? name : []));
}

function conditionsOf(route: Route, mark: (name: string) => string): string[] {
  const guards = route.when.map((guard) => {
    if ("equals" in guard) return mark(`${dotted(guard.arg)}=${stringifyJson(guard.equals)}`);
    return guard.present ? mark(dotted(guard.arg)) : `no ${mark(dotted(guard.arg))}`;
  });
  const single = linksOf(route).flatMap(({ from, item }) => (item ? `one item in ${mark(dotted(from))}` : []));
  return [...guards, ...single];
}

function callOf(tool: Tool, route: Route, { definition }: Backend): string {
  const topLevel = argumentsOf(definition).map(({ name }) => join("", name));
  const passed = [...new Set([...topLevel, ...Object.keys(route.args)])].flatMap((place) => {
    const binding = route.args[place];
    if (binding && "value" in binding) return `${dotted(place)}=${stringifyJson(binding.value)}`;
    const source = menuPlace(route, place);
    if (source === undefined || !viewOfPlace(tool.definition, source)) return [];
    const item = binding?.item ? "[0]" : "";
    const fallback = binding?.default === undefined ? "" : ` or ${stringifyJson(binding.default)}`;
    const value = dotted(source) + item + fallback;
    return value === dotted(place) ? value : `${dotted(place)}=${value}`;
  });
  return `${definition.name}(${passed.join(", ")})`;
}

const dotted = (place: Pointer): string => keysOf(place).join(".");
