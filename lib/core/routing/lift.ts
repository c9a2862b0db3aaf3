import { groupBy } from "../group-by";
import { equalJson, isObject, type Json, type JsonObject, own } from "../json/json";
import { isWithin, join, type Pointer } from "../json/pointer";
import { memoize } from "../memoize";
import { backendsNamed, serverOf, toolsNamed } from "../project/lookup";
import type { Backend, Project, Route, Tool } from "../project/model";
import { code } from "../prose";
import { viewOfPlace } from "../schema/arguments";
import type { Definition } from "../schema/definition";
import { bind } from "./bind";
import { type Call, isRefusal, type Refusal } from "./call";
import { ROOT, shellOf, walkValue, write } from "./carry";
import { ambiguous, routeCall } from "./dispatch";
import { linksOf, menuPlace } from "./places";

/** `assumed` marks a call whose backend was retired: it now reaches a twin, which may not behave alike. */
export type Lifted = Call & { assumed?: true };

/** The reverse of `dispatch`: the menu call that makes a given backend call, or the reason why there is none. */
export function lift(project: Project, call: Call): Lifted | Refusal {
  const named = backendsNamed(project, call.name);
  const [backend, another] = call.server ? named.filter(({ server }) => server === call.server) : named;
  if (another)
    return ambiguous(
      call.name,
      named.map(({ server }) => server),
    );
  if (!backend) {
    const hint = "Give the name that the tool had when it was imported.";
    return { error: "UNKNOWN_TOOL", message: `There is no backend named ${code(call.name)}.`, hint };
  }
  const tools =
    routesByBackend(project.tools)
      .get(backend.id)
      ?.map(({ tool }) => tool) ?? [];
  return liftThrough(project, [...new Set(tools)], backend, call.arguments);
}

const routesByBackend = memoize((tools: Tool[]) =>
  groupBy(
    tools.flatMap((tool) => tool.routes.map((route) => ({ tool, route }))),
    ({ route }) => route.backend,
  ),
);

/** `lift` through the tools at hand, which need not be on the menu yet. */
export function liftThrough(project: Project, tools: Tool[], backend: Backend, args: JsonObject): Lifted | Refusal {
  const name = code(backend.definition.name);
  const candidates = tools
    .flatMap((tool) => tool.routes.filter((route) => route.backend === backend.id).map((route) => ({ tool, route })))
    .sort((a, b) => Number(a.route.retired ?? false) - Number(b.route.retired ?? false));
  let why = `No tool of the menu leads to ${name}.`;

  for (const { tool, route } of candidates) {
    const given = unbind(tool.definition, route, backend.definition, args);
    const routed = routeCall(project, tool, given);
    if (isRefusal(routed)) {
      why = routed.message;
      continue;
    }
    // A retired route is never taken, but it must still account for every argument.
    const arrives = route.retired ? bind(tool.definition, route, backend.definition, given).args : routed.args;
    if ((route.retired || routed.backend === backend) && sameCall(backend.definition, args, arrives, "")) {
      const server = toolsNamed(project, tool.definition.name).length > 1 ? serverOf(project, tool) : undefined;
      const assumed = route.retired;
      return { name: tool.definition.name, arguments: given, ...(server && { server }), ...(assumed && { assumed }) };
    }
    why = `${code(tool.definition.name)} can't make ${name} receive exactly these arguments.`;
  }
  return { error: "NOT_ON_MENU", message: why, hint: `Restore ${name}, or the argument that it lost, to the menu.` };
}

/** The menu call that would take this route. Whether it really does is for `routeCall` to say. */
function unbind(tool: Definition, route: Route, backend: Definition, args: JsonObject): JsonObject {
  const given: JsonObject = {};
  const links = linksOf(route);
  for (const guard of route.when) {
    if ("equals" in guard) write(given, { place: guard.arg, indexes: [] }, structuredClone(guard.equals));
  }
  walkValue(args, ROOT, (value, { place, indexes }) => {
    if (place === "") return true;
    const from = menuPlace(route, place);
    if (from === undefined) return links.some((link) => isWithin(link.to, place));
    // A hidden argument that only restates its default can be left out.
    if (!viewOfPlace(tool, from) && equalJson(viewOfPlace(backend, place)?.schema.default, value)) return false;
    const asList = links.some((link) => link.to === place && link.item) && value !== null;
    write(given, { place: from, indexes }, asList ? [structuredClone(value)] : shellOf(value));
    return !asList;
  });
  return given;
}

/** Equal, but for defaults of the backend's own that one side spells out. */
function sameCall(backend: Definition, a: Json | undefined, b: Json | undefined, place: Pointer): boolean {
  if (a === undefined || b === undefined) return equalJson(a ?? b ?? null, viewOfPlace(backend, place)?.schema.default);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, i) => sameCall(backend, item, b[i], `${place}/*`));
  }
  if (!isObject(a) || !isObject(b)) return equalJson(a, b);
  return Object.keys({ ...a, ...b }).every((key) => sameCall(backend, own(a, key), own(b, key), join(place, key)));
}
