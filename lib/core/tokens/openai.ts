import { stringifyJson } from "../json/stringify";
import { type Argument, argumentsOf } from "../schema/arguments";
import { type Definition, descriptionOf } from "../schema/definition";

export const NAMESPACE = "# Tools\n\n## functions\n\nnamespace functions {\n\n} // namespace functions";

/** OpenAI shows a tool to the model as a TypeScript type. */
export function renderOpenAi(definition: Definition): string {
  const fields = argumentsOf(definition).map(field).join("");
  const parameters = fields && `_: {\n${fields}}`;
  return `${comment(descriptionOf(definition))}type ${definition.name} = (${parameters}) => any;\n\n`;
}

function field({ name, required, schema }: Argument): string {
  const type = Array.isArray(schema.enum) ? schema.enum.map((value) => stringifyJson(value)).join(" | ") : schema.type;
  return `${comment(descriptionOf(schema))}${name}${required ? "" : "?"}: ${typeof type === "string" ? type : "any"},\n`;
}

const comment = (text: string): string => (text ? `// ${text}\n` : "");
