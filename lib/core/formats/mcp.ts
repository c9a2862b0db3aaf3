import { isObject } from "../json/json";
import { join } from "../json/pointer";
import { type Format, spellingIn } from "./format";

export const mcp: Format = {
  id: "mcp",
  label: "MCP",
  about: "A server's tools/list result.",
  layoutOf(entry) {
    if (!("name" in entry)) return undefined;
    if ("inputSchema" in entry) return { at: "", moved: {} };
    // The Python SDK prints its fields in snake case, and only its other fields tell that from Anthropic's format.
    const isPython = "input_schema" in entry && ("annotations" in entry || "output_schema" in entry);
    if (!isPython) return undefined;
    const meta = spellingIn(entry, "meta");
    const moved = { inputSchema: "/input_schema", outputSchema: "/output_schema" };
    return { at: "", moved: { ...moved, ...(meta && { _meta: join("", meta) }) } };
  },
  standardise(definition, { moved }) {
    if (!moved.inputSchema || !isObject(definition.annotations)) return definition;
    const hints = Object.entries(definition.annotations).map(([key, value]) => [camelCase(key), value]);
    return { ...definition, annotations: Object.fromEntries(hints) };
  },
  // MCP has none, but a client may pass a server's tools on to OpenAI in strict mode.
  strictMode: "openai",
  write: (definitions) => ({ tools: definitions }),
};

export const camelCase = (key: string): string => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
