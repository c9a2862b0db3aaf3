import type { Json } from "../json/json";
import { moved, type Pointer } from "../json/pointer";
import { mapSchema } from "./walk";

/** The place in its own schema that a `$ref` names; undefined for any reference that is not a local pointer. */
export function refPointer(ref: Json | undefined): Pointer | undefined {
  if (typeof ref !== "string" || !/^#(\/|$)/.test(ref)) return undefined;
  try {
    return decodeURIComponent(ref.slice(1));
  } catch {
    return ref.slice(1); // a bare "%" in a name
  }
}

export const refTo = (pointer: Pointer): string => `#${pointer.replace(/%/g, "%25")}`;

/** Points every `$ref` that led into `from` at `to`. Both are places within the schema. */
export function moveRefs(schema: Json, from: Pointer, to: Pointer): Json {
  return mapSchema(schema, (node) => {
    const target = refPointer(node.$ref);
    if (target === undefined || moved(target, from, to) === target) return node;
    return { ...node, $ref: refTo(moved(target, from, to)) };
  });
}
