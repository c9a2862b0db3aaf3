import { getAt, join, lastKey, type Pointer } from "../json/pointer";
import { EACH, fieldsOf, itemsOf, rootOf, type View, viewAt } from "./arguments";
import type { Definition } from "./definition";

type Places = {
  /** Where its value sits in a call, such as `/rows/*` + `/id`. A field of a shared `$defs` entry sits in several. */
  places: Pointer[];
  /** Whether it recurs without end, or in too many places to list. */
  endless: boolean;
  /** The object schemas, with their branches, that may name it. */
  owners: Pointer[];
  /** The names of the fields beside it. */
  siblings: string[];
};

// Shared definitions can multiply: ten that each use the next one twice make a thousand places.
const MOST_VISITS = 5000;

/** Where the argument whose schema is at `pointer` shows up in a call. */
export function placesOf(definition: Definition, pointer: Pointer): Places {
  const found: Places = { places: [], endless: false, owners: [], siblings: [] };
  const name = lastKey(pointer);
  const recurring = new Set<Pointer>();
  let visits = 0;

  const visit = (view: View, place: Pointer, above: Pointer[]): boolean => {
    if (above.includes(view.target)) {
      recurring.add(view.target);
      return false;
    }
    if (++visits > MOST_VISITS) {
      found.endless = true;
      return false;
    }
    const fields = fieldsOf(definition, view);
    const owners = withBranches(definition, view);
    let holdsIt =
      fields.some((field) => field.pointer === pointer) ||
      owners.some((owner) => join(owner, "properties", name) === pointer);
    if (holdsIt) {
      found.places.push(join(place, name));
      found.owners.push(...owners);
      found.siblings.push(...fields.map((field) => field.name));
    }
    const path = [...above, view.target];
    const items = itemsOf(definition, view);
    if (items && visit(items, join(place, EACH), path)) holdsIt = true;
    for (const field of fields) if (visit(field, join(place, field.name), path)) holdsIt = true;
    found.endless ||= holdsIt && recurring.has(view.target);
    return holdsIt;
  };
  visit(rootOf(definition), "", []);
  return found;
}

/** An object schema and the schemas that add conditions on the same object. */
function withBranches(definition: Definition, view: View): Pointer[] {
  const owners = new Set([view.target]);
  for (const owner of owners) {
    for (const keyword of ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"]) {
      const at = join(owner, keyword);
      const value = getAt(definition, at);
      const branches = Array.isArray(value) ? value.map((_, i) => join(at, i)) : value ? [at] : [];
      for (const branch of branches) owners.add(viewAt(definition, branch).target);
    }
  }
  return [...owners];
}
