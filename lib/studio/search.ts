import { memoize } from "@/lib/core/memoize";
import type { Tool } from "@/lib/core/project/model";
import { inputSchemaOf } from "@/lib/core/schema/arguments";
import { type Definition, descriptionOf } from "@/lib/core/schema/definition";
import { propertiesOf } from "@/lib/core/schema/keywords";

/** The tools that have every word in their name, arguments or description. Those with all in the name come first. */
export function searchTools(tools: Tool[], query: string): Tool[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.length) return tools;
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const byName: Tool[] = [];
  const others: Tool[] = [];
  for (const tool of tools) {
    if (!hasAll(textOf(tool.definition))) continue;
    (hasAll(tool.definition.name.toLowerCase()) ? byName : others).push(tool);
  }
  return [...byName, ...others];
}

const textOf = memoize((definition: Definition): string => {
  const names = Object.keys(propertiesOf(inputSchemaOf(definition))).join(" ");
  return `${definition.name} ${names} ${descriptionOf(definition)}`.toLowerCase();
});
