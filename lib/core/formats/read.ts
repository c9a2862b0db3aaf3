import { isObject, type JsonObject } from "../json/json";
import { parseJson } from "../json/parse";
import { createProject } from "../project/create";
import type { Project } from "../project/model";
import { looksLikeProject, restore } from "../project/stored";
import { fail, ok, type Problem, type Result } from "../result";
import { isDefinition } from "../schema/definition";
import { isLink, openLink } from "../share/link";

export type Imported = {
  /** The id of the format that was recognised; "project" for a project file or a link. */
  format: string;
  project: Project;
  /** What was skipped, repaired or assumed. */
  notes: Problem[];
  /** The whole body, where the tools came in a request to a provider. */
  request?: JsonObject;
};

/** The one door for imports. `name` names the project and its server, where the text itself does not. */
export async function read(text: string, name = "menu"): Promise<Result<Imported>> {
  const asImport = (project: Result<Project>): Result<Imported> =>
    project.ok ? ok({ format: "project", project: project.value, notes: [] }) : project;
  if (isLink(text)) return asImport(await openLink(text));
  const json = parseJson(text);
  if (!json.ok) return json;
  if (looksLikeProject(json.value)) return asImport(restore(json.value));
  const tools = isObject(json.value) ? json.value.tools : json.value;
  if (!Array.isArray(tools)) return fail({ message: "There is no list of tools here." });
  const definitions = tools.filter(isDefinition);
  return ok({ format: "mcp", project: createProject(name, [{ name, definitions }]), notes: [] });
}
