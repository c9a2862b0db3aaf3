import { fileStem } from "@/lib/core/project/file-stem";
import type { Project } from "@/lib/core/project/model";
import { projectFile } from "@/lib/core/project/stored";

/** Hands the user a file. */
export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export const downloadProject = (project: Project): void =>
  download(`${fileStem(project.name)}.toolmenu.json`, projectFile(project));
