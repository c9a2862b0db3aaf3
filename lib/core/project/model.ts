// The project's types, each inferred from the schema that `restore` checks stored projects against.
import * as z from "zod/mini";
import { isObject, type Json, type JsonObject } from "../json/json";
import { type Definition, isDefinition } from "../schema/definition";

export const FORMAT_VERSION = 1;

/** The one thing that is saved, shared and undone. The menu (`tools`) is a view over the backends. */
export type Project = {
  version: typeof FORMAT_VERSION;
  name: string;
  servers: Server[];
  backends: Backend[];
  tools: Tool[];
  settings: Settings;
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

export type Server = z.infer<typeof serverSchema>;
/** Never a server's command, address, headers or secrets. */
export const serverSchema = z.strictObject({
  name: z.string(),
  /** What the server tells the model about itself. */
  instructions: z.optional(z.string()),
  /** Entries that the provider runs itself, such as web search, kept for an export to the same format. */
  hosted: z.optional(z.array(z.strictObject({ format: z.string(), entry: jsonObject }))),
});

export type Backend = z.infer<typeof backendSchema>;
/** A function that really exists, as it was imported. Known by its server and name. */
export const backendSchema = z.strictObject({ id: z.string(), server: z.string(), definition: definitionSchema });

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
  }),
);
