import { isObject, type Json, stringsIn } from "../../json/json";
import { getAt, isWithin, join, lastKey, type Pointer, parentOf, setAt } from "../../json/pointer";
import { INPUT, inputSchemaOf, isBareMap } from "../../schema/arguments";
import type { Definition } from "../../schema/definition";
import { refPointer } from "../../schema/refs";
import { mapSchema } from "../../schema/walk";
import type { Project } from "../model";
import { editDefinition, type Place } from "./edit-tool";

/** Adds an argument to the object schema at `pointer`. */
export function addArgument(
  project: Project,
  { toolId, pointer, name, schema }: Place & { name: string; schema: Json },
): Project {
  return editDefinition(project, toolId, (definition) =>
    setAt(inStandardForm(definition), join(pointer, "properties", name), schema),
  );
}

export function removeArgument(project: Project, { toolId, pointer }: Place): Project {
  return editDefinition(project, toolId, (definition) => {
    const without = setAt(inlineRefsInto(definition, pointer), pointer, undefined);
    return parentOf(pointer) === INPUT ? without : withRequired(without, ownerOf(pointer), lastKey(pointer), false);
  });
}

export function setRequired(project: Project, { toolId, pointer, required }: Place & { required: boolean }): Project {
  return editDefinition(project, toolId, (definition) => {
    const flag = join(pointer, "required"); // draft 3 wrote `required: true` on the argument itself
    const plain = typeof getAt(definition, flag) === "boolean" ? setAt(definition, flag, undefined) : definition;
    return withRequired(inStandardForm(plain), ownerOf(pointer), lastKey(pointer), required);
  });
}

/** The object schema that lists the argument at `pointer`. */
export const ownerOf = (pointer: Pointer): Pointer =>
  parentOf(pointer) === INPUT ? INPUT : parentOf(parentOf(pointer));

function withRequired(definition: Definition, owner: Pointer, name: string, required: boolean): Definition {
  const pointer = join(owner, "required");
  const before = stringsIn(getAt(definition, pointer));
  if (before.includes(name) === required) return definition;
  const after = required ? [...before, name] : before.filter((each) => each !== name);
  return setAt(definition, pointer, after.length ? after : undefined);
}

/** A bare property map, or no schema at all, has nowhere to keep `properties` or `required`. */
const inStandardForm = (definition: Definition): Definition =>
  isBareMap(definition.inputSchema) || definition.inputSchema === undefined
    ? { ...definition, inputSchema: inputSchemaOf(definition) }
    : definition;

/** zod writes a repeated schema as a `$ref` to the first argument that has it, so that one can't simply go. */
function inlineRefsInto(definition: Definition, pointer: Pointer): Definition {
  const inputSchema = mapSchema(definition.inputSchema ?? {}, (node) => {
    const { $ref, ...keywords } = node;
    const target = INPUT + refPointer($ref);
    const schema = isWithin(target, pointer) && getAt(definition, target);
    return isObject(schema) ? { ...schema, ...keywords } : node;
  });
  return setAt(definition, INPUT, inputSchema);
}
