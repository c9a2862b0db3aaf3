import { equalJson, isObject, type Json, type JsonObject, own } from "../json/json";
import { getAt, isWithin, join, type Pointer, parentOf } from "../json/pointer";
import type { Route } from "../project/model";
import { fieldsOf, inputSchemaOf, viewOfPlace } from "../schema/arguments";
import type { Definition } from "../schema/definition";
import { validate } from "../schema/validate";
import { ROOT, type Spot, shellOf, spotsOf, walkValue, write } from "./carry";
import { backendPlace, linksOf } from "./places";

/** `stranded` lists the arguments that the route can't carry. A call that has any is refused, never trimmed. */
export type Bound = { args: JsonObject; stranded: Pointer[] };

/** Turns a tool's arguments into its backend's along one route. */
export function bind(tool: Definition, route: Route, backend: Definition, given: JsonObject): Bound {
  const bound: Bound = { args: {}, stranded: [] };
  const links = linksOf(route);

  /** Where a value goes: to every place bound to it, or else along with its parent. */
  const targetsOf = (place: Pointer): { to: Pointer; item?: true }[] => {
    const explicit = links.filter((link) => link.from === place);
    if (explicit.length) return explicit;
    const to = backendPlace(route, place);
    return to !== undefined && bothTake(place, to) ? [{ to }] : [];
  };

  /** False for an argument that only the menu has (not implemented), or only the backend has (hidden). */
  const bothTake = (place: Pointer, to: Pointer): boolean => {
    const onMenu = viewOfPlace(tool, place) !== undefined;
    if (viewOfPlace(backend, to))
      return onMenu || (viewOfPlace(tool, parentOf(place))?.schema.type !== "object" && parentOf(place) !== "");
    if (!onMenu) return true; // an extra argument: the backend's own schema decides
    const parent = viewOfPlace(backend, parentOf(to));
    return parentOf(to) !== "" && !(parent && fieldsOf(backend, parent).length); // a free-form object takes any field
  };

  const carry = (value: Json, { place, indexes }: Spot): boolean => {
    const targets = place === "" ? [] : targetsOf(place);
    for (const { to, item } of targets) {
      if (value === null && !acceptsNull(backend, to)) continue;
      const only = item && Array.isArray(value) ? structuredClone(value[0]) : undefined;
      write(bound.args, { place: to, indexes }, only === undefined ? shellOf(value) : only);
    }
    if (isObject(value)) fillDefaults(value, { place, indexes });
    if (place === "") return true;
    if (targets.length) return !targets.some(({ item }) => item);
    if (links.some((link) => isWithin(link.from, place))) return true;
    const spent = route.when.some((guard) => "equals" in guard && guard.arg === place);
    if (!spent && value !== null) bound.stranded.push(place);
    return false;
  };

  /** A default that the menu promises is sent, unless the backend has the same one. */
  const fillDefaults = (object: JsonObject, { place, indexes }: Spot): void => {
    const view = viewOfPlace(tool, place);
    for (const { name, schema } of view ? fieldsOf(tool, view) : []) {
      if (schema.default === undefined || schema.default === null || (own(object, name) ?? null) !== null) continue;
      for (const { to, item } of targetsOf(join(place, name))) {
        if (item || equalJson(viewOfPlace(backend, to)?.schema.default, schema.default)) continue;
        write(bound.args, { place: to, indexes }, structuredClone(schema.default));
      }
    }
  };

  walkValue(given, ROOT, carry);

  for (const [place, binding] of Object.entries(route.args)) {
    const value = "value" in binding ? binding.value : binding.default;
    if (value === undefined) continue;
    for (const spot of spotsOf(bound.args, place)) {
      if ("value" in binding || spot.value === undefined) write(bound.args, spot, structuredClone(value));
    }
  }
  return bound;
}

export function acceptsNull(definition: Definition, place: Pointer): boolean {
  const view = viewOfPlace(definition, place);
  return !view || !validate(null, getAt(definition, view.pointer), inputSchemaOf(definition));
}
