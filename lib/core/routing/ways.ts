import { getAt, join, keysOf, type Pointer } from "../json/pointer";
import { stringifyJson } from "../json/stringify";
import { backendById, liveRoutes } from "../project/lookup";
import type { Backend, Project, Route, Tool } from "../project/model";
import { listOf } from "../prose";
import { argumentsOf, viewOfPlace } from "../schema/arguments";
import { backendPlace } from "./places";

/** One combination of top-level arguments that a route serves. `takes` includes `needs`. */
export type Way = { route: Route; backend: Backend; needs: Pointer[]; takes: Pointer[] };

export function waysToCall(project: Project, tool: Tool): Way[] {
  return liveRoutes(tool).flatMap((route) => {
    const backend = backendById(project, route.backend);
    if (!backend) return [];
    const way: Way = { route, backend, needs: [], takes: [] };
    for (const { name, required, schema } of argumentsOf(tool.definition)) {
      const place = join("", name);
      const guard = route.when.find((guard) => guard.arg === place);
      const target = backendPlace(route, place);
      const theirs = target === undefined ? undefined : viewOfPlace(backend.definition, target);
      if (guard && "present" in guard ? !guard.present : !guard && !theirs) continue;
      const hasDefault = (schema.default ?? getAt(route.args, join("", target ?? "", "default")) ?? null) !== null;
      const theyRequire = theirs !== undefined && "required" in theirs && theirs.required;
      way.takes.push(place);
      if (required || (guard && "equals" in guard) || ((guard || theyRequire) && !hasDefault)) way.needs.push(place);
    }
    return way;
  });
}

/** A way's arguments as a caller would write them: `method="close", id, reason?`. */
export function describeWay({ route, needs, takes }: Way): string {
  const describe = (place: Pointer): string => {
    const name = keysOf(place).join(".");
    const guard = route.when.find((guard) => guard.arg === place);
    if (guard && "equals" in guard) return `${name}=${stringifyJson(guard.equals)}`;
    return needs.includes(place) ? name : `${name}?`;
  };
  return takes.map(describe).join(", ");
}

export const describeWays = (name: string, ways: Way[]): string =>
  `Call ${listOf([...new Set(ways.map((way) => `${name}(${describeWay(way)})`))], "or")}.`;
