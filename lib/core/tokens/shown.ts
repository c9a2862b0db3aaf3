import { own, stringsIn } from "../json/json";
import type { Project, Tool } from "../project/model";
import type { Definition } from "../schema/definition";

export const shownTools = ({ tools }: Project): Tool[] => tools.filter(({ definition }) => isShownToModel(definition));

/** False for a tool that only a server's own app may call. A client never sends it to the model. */
export function isShownToModel({ _meta }: Definition): boolean {
  const visibility = own(own(_meta, "ui"), "visibility");
  if (Array.isArray(visibility)) return stringsIn(visibility).includes("model");
  return own(_meta, "openai/visibility") !== "private";
}
