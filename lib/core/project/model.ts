// The project's types, each inferred from the schema that `restore` checks stored projects against.
import * as z from "zod/mini";
import type { Agent } from "../agents/agent";
import { isObject, type Json, type JsonObject } from "../json/json";
import { type Definition, isDefinition } from "../schema/definition";
import type { FORMAT_VERSION } from "./version";

/** The one thing that is saved, shared and undone. The menu (`tools`) is a view over the backends. */
export type Project = {
  version: typeof FORMAT_VERSION;
  name: string;
  servers: Server[];
  backends: Backend[];
  tools: Tool[];
  settings: Settings;
  notes?: Note[];
  tasks?: Task[];
  agents?: Agent[];
  /** In a copy made from a link: fingerprints of its tools and setup as they arrived, but for tools as imported. */
  received?: { id: string; stamp: string }[];
};

/** One entry of the menu. Its id is stable and its name is not. A tool without routes is a draft. */
export type Tool = {
  id: string;
  definition: Definition;
  routes: Route[];
  formerNames?: string[];
  /** The tools that a merge replaced, kept so that it can be undone later. */
  mergedFrom?: Tool[];
};

// The user's own JSON passes through as it is, never copied or reordered.
const json = z.custom<Json>((value) => value !== undefined, "expected a value");
const jsonObject = z.custom<JsonObject>(isObject, "expected an object");
export const definitionSchema = z.custom<Definition>(isDefinition, "expected a tool definition with a name");
const pointer = z.string().check(z.startsWith("/"));

export type Resource = z.infer<typeof resourceSchema>;
/** Something that a server offers to read. The `uri` of a template has `{placeholders}`. */
const resourceSchema = z.strictObject({
  uri: z.string(),
  name: z.string(),
  description: z.optional(z.string()),
  mimeType: z.optional(z.string()),
});

export type Server = z.infer<typeof serverSchema>;
/** Never a server's command, address, headers or secrets. */
export const serverSchema = z.strictObject({
  name: z.string(),
  /** What the server tells the model about itself. */
  instructions: z.optional(z.string()),
  /** Entries that the provider runs itself, such as web search, kept for an export to the same format. */
  hosted: z.optional(z.array(z.strictObject({ format: z.string(), entry: jsonObject }))),
  /** As a live import found them. */
  resources: z.optional(z.array(resourceSchema)),
});

export type Backend = z.infer<typeof backendSchema>;
/** A function that really exists, as it was imported. Known by its server and name. */
export const backendSchema = z.strictObject({
  id: z.string(),
  server: z.string(),
  definition: definitionSchema,
  /** The server no longer has it. It is kept only for the routes that lead to it, and no look-up finds it. */
  gone: z.optional(z.literal(true)),
});

export type Guard = z.infer<typeof guardSchema>;
const guardSchema = z.union([
  z.strictObject({ arg: pointer, equals: json }),
  z.strictObject({ arg: pointer, present: z.boolean() }),
]);

export type Binding = z.infer<typeof bindingSchema>;
const bindingSchema = z.union([
  /** With `item`, the backend takes the only element of the list at `from`. */
  z.strictObject({ from: pointer, default: z.optional(json), item: z.optional(z.literal(true)) }),
  z.strictObject({ value: json }),
]);

export type Constraint = z.infer<typeof constraintSchema>;
/** The address that the backend receives must be on one of the hosts: `a.example`, `*.a.example`, `a.example:8443`. */
const constraintSchema = z.strictObject({
  /** A place in the backend's arguments, so that no rename or default gets around it. */
  place: pointer,
  hosts: z.array(z.string()),
});

const resultFormatSchema = z.strictObject({
  /** The most rows that are shown. */
  limit: z.optional(z.int().check(z.positive())),
  /** The sentence for a result without rows. */
  empty: z.optional(z.string()),
});

export type ResultShape = z.infer<typeof resultShapeSchema>;
/** Says that a backend returns rows, which the model then gets one to a line. */
const resultShapeSchema = z.extend(resultFormatSchema, {
  /** Where the list is in a JSON result, or the lines of the text. Left out: the result's only list, else its lines. */
  rows: z.optional(z.union([pointer, z.literal(["", "lines"])])),
  /** Keeps the rows that contain the text of the tool's argument `arg`, in `field` or else anywhere. */
  filters: z.optional(z.array(z.strictObject({ arg: pointer, field: z.optional(pointer) }))),
  /** What a line shows of its row. Left out: every field, under its own name. */
  fields: z.optional(z.array(z.strictObject({ label: z.string(), field: pointer }))),
});

export type Idempotency = z.infer<typeof idempotencySchema>;
/** What makes a call a repeat of an earlier one. */
const idempotencySchema = z.union([
  /** A natural key: places in the backend's arguments, such as an email address. */
  z.strictObject({ places: z.array(pointer), ignoreCase: z.optional(z.literal(true)) }),
  /** An argument of the tool in which the caller gives a key of its own making. */
  z.strictObject({ arg: pointer }),
]);

export const ERROR_CATEGORIES = ["transient", "validation", "permission", "business"] as const;
export type ErrorCategory = (typeof ERROR_CATEGORIES)[number];

export type ErrorMapping = z.infer<typeof errorMappingSchema>;
/** What the model is told of a backend's error. The fields have the names under which it receives them. */
const errorMappingSchema = z.strictObject({
  /** Text that the error's code or message contains, in any letter case. An empty one matches every error. */
  match: z.string(),
  error: z.string(),
  errorCategory: z.enum(ERROR_CATEGORIES),
  /** Left out: the backend's own words. */
  message: z.optional(z.string()),
  /** Left out: the category's general advice. */
  hint: z.optional(z.string()),
  /** Left out: true for a transient error only. */
  isRetryable: z.optional(z.boolean()),
  customer_message: z.optional(z.string()),
  alternatives: z.optional(z.array(z.string())),
});

export type Route = z.infer<typeof routeSchema>;
/** How a call of a tool becomes a call of a backend. */
export const routeSchema = z.strictObject({
  backend: z.string(),
  /** All must hold. The first route that matches wins. */
  when: z.array(guardSchema),
  /** Keyed by the place in the backend's arguments. */
  args: z.record(pointer, bindingSchema),
  /** What happens to top-level arguments that no binding names. */
  rest: z.enum(["pass", "refuse"]),
  /** A twin given up: `lift` reads this route, `dispatch` never does. */
  retired: z.optional(z.literal(true)),
  /** A call that breaks one is refused, and never falls through to the next route. */
  constraints: z.optional(z.array(constraintSchema)),
  result: z.optional(resultShapeSchema),
  idempotency: z.optional(idempotencySchema),
  /** The author's word on whether a failed call may be made again. Left out: the backend's annotations decide. */
  safeToRepeat: z.optional(z.boolean()),
  /** The first that matches wins. */
  errors: z.optional(z.array(errorMappingSchema)),
});

export type Note = z.infer<typeof noteSchema>;
/** A remark for teammates, on one tool or on the members of a suggestion. A model never sees it. */
export const noteSchema = z.strictObject({ about: z.array(z.string()), text: z.string(), by: z.optional(z.string()) });

export type Task = z.infer<typeof taskSchema>;
/** A user's request, with the tool that should serve it. */
export const taskSchema = z.strictObject({
  request: z.string(),
  /** Any of these is right. One that was merged stands for the tool that it is part of. Empty: no tool covers it. */
  toolIds: z.array(z.string()),
  /** The name of the tool that it needs, while the menu has none of that name. */
  missing: z.optional(z.string()),
});

export type Settings = z.infer<typeof settingsSchema>;
/** A setting that is absent has its default, which the feature that reads it defines. */
export const settingsSchema = z.partial(
  z.strictObject({
    /** The model whose tokens and price are shown. */
    model: z.string(),
    /** Dollars per million input tokens, by model, in place of the listed price. */
    prices: z.record(z.string(), z.strictObject({ input: z.number(), cachedInput: z.optional(z.number()) })),
    /** The providers that the menu must be valid for. */
    targets: z.array(z.string()),
    maxTools: z.int().check(z.positive()),
    maxTokens: z.int().check(z.positive()),
    /** Levels that differ from a rule's own, by rule id. */
    rules: z.record(z.string(), z.enum(["error", "warning", "info", "off"])),
    /** Keys of the findings, overlaps and suggestions that the user has waved away. */
    dismissed: z.array(z.string()),
    /** Fills in what the `result` of any route leaves out. */
    resultFormat: resultFormatSchema,
    /** Whether the names that tools had before a rename or a merge stay callable, unlisted. */
    keepOldNames: z.boolean(),
  }),
);
