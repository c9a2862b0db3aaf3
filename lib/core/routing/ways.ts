import { equalJson, own } from "../json/json";
import { dotted, isWithin, join, type Pointer } from "../json/pointer";
import { stringifyJson } from "../json/stringify";
import { backendById, liveRoutes } from "../project/lookup";
import type { Backend, Project, Route, Tool } from "../project/model";
import { listOf } from "../prose";
import { argumentsRead } from "../runtime/wrapper-arguments";
import { argumentsOf, isRequiredAt } from "../schema/arguments";
import { targetsOf } from "./bind";
import { linksOf } from "./places";

/** One combination of top-level arguments that a route serves. `takes` includes `needs`. */
export type Way = { route: Route; backend: Backend; needs: Pointer[]; takes: Pointer[] };

export const waysToCall = (project: Project, tool: Tool): Way[] =>
  liveRoutes(tool).flatMap((route) => wayOf(project, tool, route) ?? []);

export function wayOf(project: Project, { definition }: Tool, route: Route): Way | undefined {
  const backend = backendById(project, route.backend);
  if (!backend) return undefined;
  const way: Way = { route, backend, needs: [], takes: [] };
  const used = [...argumentsRead(route), ...linksOf(route).map((link) => link.from)];
  for (const { name, required, schema } of argumentsOf(definition)) {
    const place = join("", name);
    const guard = route.when.find((guard) => guard.arg === place);
    const targets = targetsOf(definition, route, backend.definition, place);
    const isTaken = guard
      ? "equals" in guard || guard.present
      : used.some((inner) => isWithin(inner, place)) || targets.length > 0;
    if (!isTaken) continue;
    way.takes.push(place);

    const theyNeed = targets.some(
      ({ to }) => isRequiredAt(backend.definition, to) && own(route.args[to], "default") === undefined,
    );
    const hasDefault = (schema.default ?? null) !== null;
    const defaultServes = guard && "equals" in guard ? equalJson(schema.default ?? null, guard.equals) : hasDefault;
    if (required || ((guard || theyNeed) && !defaultServes)) way.needs.push(place);
  }
  return way;
}

/** A way's arguments as a caller would write them: `method="close", id, reason?`. */
export function describeWay({ route, needs, takes }: Way): string {
  const describe = (place: Pointer): string => {
    const name = dotted(place);
    const guard = route.when.find((guard) => guard.arg === place);
    if (guard && "equals" in guard) return `${name}=${stringifyJson(guard.equals)}`;
    return needs.includes(place) ? name : `${name}?`;
  };
  return takes.map(describe).join(", ");
}

export const describeWays = (name: string, ways: Way[]): string =>
  `Call ${listOf([...new Set(ways.map((way) => `${name}(${describeWay(way)})`))], "or")}.`;
