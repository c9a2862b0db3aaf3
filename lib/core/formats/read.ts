import { groupBy } from "../group-by";
import { deeperThan, isObject, type JsonObject } from "../json/json";
import { join, keysOf } from "../json/pointer";
import { LIMITS } from "../limits";
import { createProject, type Source } from "../project/create";
import type { Project } from "../project/model";
import { looksLikeProject, restore } from "../project/stored";
import { code, formatCount, plural } from "../prose";
import { fail, ok, type Problem, type Result } from "../result";
import type { Definition } from "../schema/definition";
import { isLink, openLink } from "../share/link";
import { collect, type Found } from "./collect";
import { schemaDepth } from "./depth";
import type { Origin, Origins } from "./origin";
import { type Part, partsIn, treeOf } from "./syntax/parts";
import { positionsIn } from "./syntax/position";
import { type Fault, nearest } from "./syntax/tree";
import { whyNoTools, whyUnreadable } from "./unreadable";

export type Imported = {
  /** The id of the format that was recognised; "project" for a project file or a link. */
  format: string;
  project: Project;
  /** What was skipped, repaired or assumed. */
  notes: Problem[];
  /** The whole body, where the tools came in a request to a provider. */
  request?: JsonObject;
  /** Where each definition is written, for `locatorFor` and `writeBack`. */
  origins: Origins;
};

/** The one door for imports. `name` names the project and its server, where the text itself does not. */
export async function read(text: string, name = "menu"): Promise<Result<Imported>> {
  const unreadable = whyUnreadable(text);
  if (unreadable) return fail(unreadable);
  if (isLink(text)) {
    const project = await openLink(text);
    return project.ok ? ok({ format: "project", project: project.value, notes: [], origins: new Map() }) : project;
  }

  const positionAt = positionsIn(text);
  const placed = ({ offset, ...problem }: Fault): Problem => ({
    ...problem,
    ...(offset !== undefined && positionAt(offset)),
  });
  const { parts, prose, faults } = await partsIn(text);
  const stored = parts.find(({ value }) => looksLikeProject(value));
  if (stored) {
    const project = restore(stored.value);
    if (!project.ok) return fail(placed((await withOffsets(text, stored, [project.problem]))[0] ?? project.problem));
    return ok({ format: "project", project: project.value, notes: [], origins: storedOrigins(project.value, stored) });
  }

  const tools: Tool[] = [];
  const notes: Fault[] = [];
  const finds: Found[] = [];
  for (const part of parts) {
    const found = await toolsIn(part);
    finds.push(found);
    for (const { pointer, layout, ...tool } of found.tools) {
      tools.push({ ...tool, origin: { written: part.written, pointer, layout } });
    }
    if (tools.length > LIMITS.tools) return fail(TOO_MANY);
    notes.push(...(await withOffsets(text, part, found.notes.slice(0, MOST_NOTES + 1))));
  }
  if (!tools.length && prose.length) {
    const signatures = (await import("./signatures/signatures")).readSignatures(text, prose);
    for (const { definition, offset } of signatures.tools) {
      tools.push({ definition, format: "signatures", origin: { offset } });
    }
    if (tools.length > LIMITS.tools) return fail(TOO_MANY);
    faults.push(...signatures.faults.slice(0, MOST_NOTES + 1));
    notes.push(...signatures.notes.slice(0, MOST_NOTES + 1));
  }

  const hosted = finds.flatMap((found) => found.hosted);
  const isEmptyMenu = finds.some((found) => found.listed) && !faults.length && !notes.length;
  if (!tools.length && !hosted.length && !isEmptyMenu) {
    return fail(placed(faults[0] ?? notes[0] ?? whyNoTools(text, parts[0]?.value)));
  }
  const deep = tools.find(({ definition }) => isTooDeep(definition));
  if (deep) return fail(tooDeep(deep.definition));

  const skipped = faults.map((fault) => ({ ...fault, message: `${fault.message} That part was skipped.` }));
  if (finds.findLast((found) => found.listed)?.nextCursor !== undefined) notes.push(MORE_PAGES);
  const garbled = text.indexOf("\uFFFD");
  if (garbled >= 0) notes.push({ ...GARBLED, offset: garbled });

  const groups = groupBy(tools, (tool) => tool.server ?? name);
  const sources: Source[] = [...(groups.size ? groups : [[name, []] as const])].map(([name, members]) => ({
    name,
    definitions: members.map((tool) => tool.definition),
  }));
  const instructions = finds.find((found) => found.instructions)?.instructions;
  Object.assign(sources[0] ?? {}, instructions && { instructions }, hosted.length > 0 && { hosted });
  return ok({
    format: tools[0]?.format ?? hosted[0]?.format ?? "mcp",
    project: createProject(name, sources),
    notes: firstNotes([...skipped, ...notes]).map(placed),
    request: finds.find((found) => found.request)?.request,
    origins: new Map(tools.map(({ definition, origin }) => [definition, origin])),
  });
}

type Tool = { definition: Definition; format: string; server?: string; origin: Origin };

async function toolsIn({ value }: Part): Promise<Found> {
  const isOpenApi = isObject(value) && ("openapi" in value || "swagger" in value);
  return isOpenApi ? (await import("./openapi/openapi")).readOpenApi(value) : collect(value);
}

/** Gives each problem the offset of its pointer in a part of the text. */
async function withOffsets(text: string, { written }: Part, problems: Problem[]): Promise<Fault[]> {
  const tree = problems.some(({ pointer }) => pointer !== undefined) ? await treeOf(text, written) : undefined;
  return problems.map(({ pointer, ...problem }) =>
    tree && pointer !== undefined
      ? { ...problem, ...(pointer && { pointer }), offset: written.start + nearest(tree, keysOf(pointer)).offset }
      : problem,
  );
}

function storedOrigins({ backends, tools }: Project, { written }: Part): Origins {
  const within = (list: string, items: { definition: Definition }[]): [Definition, Origin][] =>
    items.map(({ definition }, i) => [
      definition,
      { written, pointer: join("", list, i, "definition"), layout: { at: "", moved: {} } },
    ]);
  // An untouched tool shares its backend's definition, which is written once, with the backend.
  return new Map([...within("tools", tools), ...within("backends", backends)]);
}

const isTooDeep = (definition: Definition): boolean =>
  deeperThan(definition, LIMITS.schemaDepth) &&
  [definition.inputSchema, definition.outputSchema].some((schema) => schemaDepth(schema) > LIMITS.schemaDepth);

const tooDeep = ({ name }: Definition): Problem => ({
  message: `The schema of ${code(name)} nests more than ${LIMITS.schemaDepth} levels deep.`,
  hint: "Flatten it, or move its inner parts to $defs.",
});

const MOST_NOTES = 100;

const firstNotes = (notes: Fault[]): Fault[] =>
  notes.length > MOST_NOTES
    ? [...notes.slice(0, MOST_NOTES), { message: `There are more notes than these ${formatCount(MOST_NOTES)}.` }]
    : notes;

const TOO_MANY: Problem = {
  message: `There are more than ${plural(LIMITS.tools, "tool")} here.`,
  hint: "Split them into several menus.",
};
const MORE_PAGES: Problem = {
  message: "The list ends with a nextCursor, so the server has more tools than these.",
  hint: "Paste all of its pages, one after another.",
};
const GARBLED: Problem = {
  message: "A character here could not be read, and shows as \uFFFD.",
  hint: "If the file has another encoding, save it as UTF-8 and import it again.",
};
