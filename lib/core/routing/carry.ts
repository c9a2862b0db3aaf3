import { isObject, type Json, type JsonObject, own, put } from "../json/json";
import { join, keysOf, type Pointer } from "../json/pointer";
import { EACH } from "../schema/arguments";

/** A place in a schema of arguments, with the list positions that its `EACH` keys stand for in one call. */
export type Spot = { place: Pointer; indexes: number[] };

/**
 * Visits a value and, wherever `visit` returns true, what is inside it. Both directions of routing are such a walk
 * that writes each value to its place on the other side.
 */
export function walkValue(value: Json, spot: Spot, visit: (value: Json, spot: Spot) => boolean): void {
  if (!visit(value, spot)) return;
  const { place, indexes } = spot;
  if (Array.isArray(value)) {
    for (const [i, item] of value.entries()) {
      walkValue(item, { place: join(place, EACH), indexes: [...indexes, i] }, visit);
    }
  } else if (isObject(value)) {
    for (const [key, field] of Object.entries(value)) walkValue(field, { place: join(place, key), indexes }, visit);
  }
}

export const ROOT: Spot = { place: "", indexes: [] };

/** An empty list or object in the place of a full one, for the walk to fill. */
export const shellOf = (value: Json): Json => (Array.isArray(value) ? [] : isObject(value) ? {} : value);

/** Writes into arguments under construction, and makes the objects on the way. */
export function write(root: JsonObject, { place, indexes }: Spot, value: Json): void {
  const keys = keysOf(place);
  const positions = [...indexes];
  let parent: Json = root;
  for (const [depth, key] of keys.entries()) {
    const last = depth === keys.length - 1;
    const index: number = Array.isArray(parent) ? (positions.shift() ?? 0) : -1;
    const existing: Json | undefined = Array.isArray(parent) ? parent[index] : own(parent, key);
    const keep: boolean = existing !== null && typeof existing === "object" && (!last || isEmptyObject(value));
    const child: Json = keep ? (existing as Json) : last ? value : {};
    if (Array.isArray(parent)) parent[index] = child;
    else if (isObject(parent)) put(parent, key, child);
    parent = child;
  }
}

const isEmptyObject = (value: Json): boolean => isObject(value) && !Object.keys(value).length;

/** Every spot in `root` that a place stands for: one for each item of the lists on the way. */
export function spotsOf(root: JsonObject, place: Pointer): (Spot & { value: Json | undefined })[] {
  let spots: { indexes: number[]; value: Json | undefined }[] = [{ indexes: [], value: root }];
  for (const key of keysOf(place)) {
    spots = spots.flatMap(({ indexes, value }) => {
      if (Array.isArray(value)) return value.map((item, i) => ({ indexes: [...indexes, i], value: item }));
      return key === EACH && !isObject(value) ? [] : [{ indexes, value: own(value, key) }];
    });
  }
  return spots.map((spot) => ({ ...spot, place }));
}
