import { isObject } from "../json/json";
import { type Format, renamed } from "./format";

export const openaiChat: Format = {
  id: "openai-chat",
  label: "OpenAI Chat",
  layoutOf(entry) {
    const moved = { inputSchema: "/parameters" };
    if (isObject(entry.function)) return { at: "/function", moved };
    if ("parameters" in entry && !("type" in entry)) return { at: "", moved }; // the older `functions` list
  },
  isHosted: (entry) => entry.type === "custom" && isObject(entry.custom),
  fields: ["name", "description", "inputSchema", "strict"],
  write: (definitions, hosted) => ({
    tools: [
      ...definitions.map((each) => ({ type: "function", function: renamed(each, { inputSchema: "parameters" }) })),
      ...hosted,
    ],
  }),
};
