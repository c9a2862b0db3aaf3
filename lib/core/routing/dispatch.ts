import { closest } from "fastest-levenshtein";
import { equalJson, type Json, type JsonObject } from "../json/json";
import { getAt, type Pointer } from "../json/pointer";
import { backendById, liveRoutes, serverOf, toolsNamed } from "../project/lookup";
import type { Backend, Project, Route, Tool } from "../project/model";
import { code, listOf } from "../prose";
import { inputSchemaOf, viewOfPlace } from "../schema/arguments";
import type { Definition } from "../schema/definition";
import { validate } from "../schema/validate";
import { acceptsNull, bind } from "./bind";
import { type BackendCall, type Call, isRefusal, nameOfPlace, type Refusal } from "./call";
import { ROOT, shellOf, walkValue, write } from "./carry";
import { linksOf, menuPlace } from "./places";
import { describeWays, waysToCall } from "./ways";

/** The one door for calls: picks a route, binds the arguments, checks them, and returns one backend call. */
export function dispatch(project: Project, call: Call): BackendCall | Refusal {
  const tool = findTool(project, call);
  const routed = isRefusal(tool) ? tool : routeCall(project, tool, call.arguments);
  if (isRefusal(routed)) return routed;
  return { name: routed.backend.definition.name, arguments: routed.args, server: routed.backend.server };
}

export type Routed = { route: Route; backend: Backend; args: JsonObject };

/** `dispatch` for a tool at hand, which need not be on the menu yet. */
export function routeCall(project: Project, tool: Tool, given: JsonObject): Routed | Refusal {
  const { definition } = tool;
  const name = code(definition.name);
  const invalid = (message: string): Refusal => ({
    error: "INVALID_ARGUMENTS",
    message,
    hint: describeWays(definition.name, waysToCall(project, tool)),
  });
  const routes = liveRoutes(tool);
  if (!routes.length) return notImplemented(`${name} is a draft: no backend implements it yet.`, "Use another tool.");

  const broken = validate(withoutOmitted(definition, given), inputSchemaOf(definition));
  if (broken) return invalid(`${nameOfPlace(broken.place)} ${broken.message}.`);

  const route = routes.find((route) => matches(route, definition, given));
  const backend = route && backendById(project, route.backend);
  if (!route || !backend) {
    const names = Object.keys(given).filter((key) => given[key] !== null);
    return invalid(`${name} can't be called with ${names.length ? listOf(names.map(code)) : "no arguments"}.`);
  }

  const { args, stranded } = bind(definition, route, backend.definition, given);
  const [place] = stranded;
  if (place !== undefined) {
    const argument = nameOfPlace(place);
    if (!viewOfPlace(definition, place)) return invalid(`${name} has no argument ${argument}.`);
    return waysToCall(project, tool).some((way) => way.takes.includes(place))
      ? invalid(`${argument} can't be combined with the other arguments of this call.`)
      : notImplemented(`No backend of ${name} takes ${argument} yet.`, `Leave ${argument} out.`);
  }

  const refused = validate(args, inputSchemaOf(backend.definition));
  if (refused) return invalid(`${nameOfPlace(menuPlace(route, refused.place) ?? refused.place)} ${refused.message}.`);
  return { route, backend, args };
}

const notImplemented = (message: string, hint: string): Refusal => ({ error: "NOT_IMPLEMENTED", message, hint });

/** OpenAI's strict mode sends null for an argument that the model leaves out. */
function withoutOmitted(definition: Definition, given: JsonObject): JsonObject {
  const kept: JsonObject = {};
  walkValue(given, ROOT, (value, spot) => {
    const isField = spot.place !== "" && !spot.place.endsWith("/*");
    if (value !== null || !isField || acceptsNull(definition, spot.place)) write(kept, spot, shellOf(value));
    return true;
  });
  return kept;
}

function matches(route: Route, definition: Definition, given: JsonObject): boolean {
  // Null reads as absent, and an absent argument as its default.
  const valueAt = (place: Pointer): Json =>
    getAt(given, place) ?? viewOfPlace(definition, place)?.schema.default ?? null;
  const holdsOneItem = (value: Json): boolean => !Array.isArray(value) || value.length === 1;
  return (
    route.when.every((guard) =>
      "equals" in guard ? equalJson(valueAt(guard.arg), guard.equals) : (valueAt(guard.arg) !== null) === guard.present,
    ) && linksOf(route).every((link) => !link.item || holdsOneItem(valueAt(link.from)))
  );
}

function findTool(project: Project, { name, server }: Call): Tool | Refusal {
  const named = toolsNamed(project, name);
  const [tool, another] = named.length > 1 && server ? named.filter((t) => serverOf(project, t) === server) : named;
  if (tool && !another) return tool;
  if (named.length)
    return ambiguous(
      name,
      named.flatMap((tool) => serverOf(project, tool) ?? []),
    );

  const heir = project.tools.find((tool) => tool.formerNames?.includes(name));
  const names = project.tools.map((tool) => tool.definition.name);
  const nearest = names.length ? `The closest name is ${code(closest(name, names))}.` : "The menu is empty.";
  return {
    error: "UNKNOWN_TOOL",
    message: `There is no tool named ${code(name)}.`,
    hint: heir ? `Call ${code(heir.definition.name)} instead.` : nearest,
  };
}

export const ambiguous = (name: string, servers: string[]): Refusal => ({
  error: "AMBIGUOUS_TOOL",
  message: `Several servers have a tool named ${code(name)}.`,
  hint: `Add "server": ${listOf(
    servers.map((server) => `"${server}"`),
    "or",
  )}.`,
});
