import type { Project } from "@/lib/core/project/model";
import { projectFile } from "@/lib/core/project/stored";

/** Hands the user a file. */
export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

/** A project's name as the start of a file name: "Support desk" gives "support-desk". */
export const fileStem = (name: string): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "menu";

export const downloadProject = (project: Project): void =>
  download(`${fileStem(project.name)}.toolmenu.json`, projectFile(project));
