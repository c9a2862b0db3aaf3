// The readers and writers load on first use, so that a worker starts without them.
import type { Command } from "@/lib/core/project/apply";
import type { Project } from "@/lib/core/project/model";
import type { ProviderRefusal } from "@/lib/core/providers/refusals";
import type { Problem } from "@/lib/core/result";

export type ImportPreview =
  | { project: Project; readAs: string; isProject: boolean; notes: Problem[]; problem?: undefined }
  /** `excerpt` is the text before and after the problem's place, on its line. */
  | { project?: undefined; problem: Problem; excerpt?: [before: string, after: string] };

const EXCERPT_REACH = 45;

/** Reads pasted text or a file, without touching the open project. */
export async function importPreview(_: Project, source: string | File): Promise<ImportPreview> {
  const [{ read }, { whyTooLarge }, { nameOfFile }, { labelOfFormat }] = await Promise.all([
    import("@/lib/core/formats/read"),
    import("@/lib/core/formats/unreadable"),
    import("@/lib/core/formats/file-name"),
    import("@/lib/core/formats/formats"),
  ]);
  const tooLarge = typeof source === "string" ? undefined : whyTooLarge(source.size);
  if (tooLarge) return { problem: tooLarge };
  const text = typeof source === "string" ? source : await source.text();
  const imported = await read(text, typeof source === "string" ? undefined : nameOfFile(source.name));
  if (imported.ok) {
    const { project, format, notes } = imported.value;
    return { project, readAs: labelOfFormat(format), isProject: format === "project", notes };
  }
  const { problem } = imported;
  if (!problem.line || !problem.column) return { problem };
  const line = text.split(/\r\n?|\n/, problem.line).at(-1) ?? "";
  const at = problem.column - 1;
  const before = line.slice(Math.max(0, at - EXCERPT_REACH), at).trimStart();
  return { problem, excerpt: [before, line.slice(at, at + EXCERPT_REACH)] };
}

export type UpdatePreview = { command: Command; servers: string[]; sentences: string[] };

/** What an import would do as a new version of the open project's servers, if it looks like one. */
export async function importUpdate(
  project: Project,
  found: Project,
  leftOut: Set<string>,
): Promise<UpdatePreview | undefined> {
  const { describeUpdate, planUpdate } = await import("@/lib/core/update/plan");
  // Leaving a tool out keeps it from arriving. It must not make the server seem to have dropped one.
  const known = new Set([...project.backends, ...project.tools].map(({ definition }) => definition.name));
  const backends = found.backends.filter(({ id, definition }) => !leftOut.has(id) || known.has(definition.name));
  const plan = planUpdate(project, { ...found, backends });
  return plan && { command: plan.command, servers: plan.servers, sentences: describeUpdate(plan) };
}

export type ExportChoice = { id: string; label: string; about: string; extension: string; hasStrictMode?: boolean };

export type ExportPreview = {
  /** What this answers, since the last answer stays on screen until the next one comes. */
  choice: ExportChoice;
  choices: ExportChoice[];
  text?: string;
  changes: { change: string; places: string[] }[];
  refusals: ProviderRefusal[];
  renames?: Command;
};

export async function exportPreview(project: Project, format: string, strict: boolean): Promise<ExportPreview> {
  const { fileText, groupChanges, outputs, write } = await import("@/lib/core/formats/write");
  const { content, changes, refusals, renames } = await write(project, format, { strict });
  const choices = outputs.map(({ write: _, ...choice }) => choice);
  return {
    choice: choices.find(({ id }) => id === format) as ExportChoice,
    choices,
    text: content === undefined ? undefined : fileText(content),
    changes: groupChanges(changes),
    refusals,
    renames,
  };
}
