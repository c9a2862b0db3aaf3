import { lastKey, type Pointer } from "../json/pointer";

/** A place in a definition as people name it: `get_notes`, or `get_notes.limit` for an argument. */
export function placeName(tool: string, pointer: Pointer = ""): string {
  const steps = pointer.match(/\/(?:properties|\$defs|definitions)\/[^/]+/g) ?? [];
  return [tool, ...steps.map(lastKey)].join(".");
}
