import type { Agent } from "../agents/agent";
import { groupBy } from "../group-by";
import type { Json } from "../json/json";
import type { Pointer } from "../json/pointer";
import { stringifyJson } from "../json/stringify";
import { proxyOutputs } from "../mcp-config/proxy-files";
import type { Command } from "../project/apply";
import type { Project } from "../project/model";
import { toStored } from "../project/stored";
import type { ProviderRefusal } from "../providers/refusals";
import { formats } from "./formats";
import { writeMarkdown } from "./markdown";
import { placeName } from "./place-name";
import { writeTools } from "./write-tools";

/** Something that `toolmenu export --to` and the export dialog can write. */
export type Output = {
  id: string;
  label: string;
  /** One sentence on what it is for. */
  about: string;
  /** How the file's name ends. */
  extension: string;
  hasStrictMode?: boolean;
  /** It writes agents, so it gets the whole project even where one of them is asked for. */
  knowsAgents?: boolean;
  write(project: Project, options: ExportOptions): Partial<Export> | Promise<Partial<Export>>;
};

export type ExportOptions = {
  strict?: boolean;
  /** Names that a rename must not take, where the project is a part of a larger one. */
  reserved?: string[];
  /** Only what this agent sees, with its tool choice. */
  agent?: Agent;
};

export type Export = {
  /** JSON, or text for people. Absent where the provider would refuse it. */
  content?: Json;
  /** Where the export is a folder of files, which `content` shows one after another. */
  files?: { name: string; text: string }[];
  /** How the content differs from the project. */
  changes: ExportChange[];
  refusals: ProviderRefusal[];
  /** The names that had to change. Calls by the new names are routed once this is applied to the project. */
  renames?: Command;
};

/** `to` is the new name, where the change is a rename. */
export type ExportChange = { change: string; tool?: string; pointer?: Pointer; to?: string };

export const outputs: Output[] = [
  ...formats.map(
    (format): Output => ({
      id: format.id,
      label: format.label,
      about: format.about,
      extension: `${format.id}.json`,
      hasStrictMode: format.strictMode !== undefined,
      write: (project, options) => writeTools(project, format, options),
    }),
  ),
  {
    id: "markdown",
    label: "Markdown",
    about: "A reference for people to read.",
    extension: "md",
    write: (project) => ({ content: writeMarkdown(project) }),
  },
  {
    id: "changes",
    label: "List of changes",
    about: "What to change in the server's own code, tool by tool, for you or a coding agent.",
    extension: "changes.md",
    write: async (project) => ({ content: (await import("../change-list/markdown")).changesMarkdown(project) }),
  },
  {
    id: "zod",
    label: "TypeScript (zod)",
    about: "Code that registers the tools with the MCP TypeScript SDK.",
    extension: "ts",
    write: async (project) => ({ content: (await import("../code/zod")).zodCode(project, project.tools) }),
  },
  {
    id: "fastmcp",
    label: "Python (FastMCP)",
    about: "Code that declares the tools as FastMCP functions.",
    extension: "py",
    write: async (project) => ({ content: (await import("../code/fastmcp")).fastMcpCode(project, project.tools) }),
  },
  {
    id: "typescript",
    label: "TypeScript dispatcher",
    about: "One file that runs this menu on your own functions, with its routes, wrappers and errors.",
    extension: "dispatcher.ts",
    write: async (project) => (await import("../generate/dispatcher")).typeScriptDispatcher(project),
  },
  {
    id: "python",
    label: "Python dispatcher",
    about: "One file that runs this menu on your own functions, with its routes, wrappers and errors.",
    extension: "py",
    write: async (project) => (await import("../generate/dispatcher")).pythonDispatcher(project),
  },
  {
    id: "claude-agents",
    label: "Claude Code subagents",
    about: "A file for each agent, with its prompt and its tools, for the folder .claude/agents.",
    extension: "agents.zip",
    knowsAgents: true,
    write: async (project, { agent }) => (await import("../agents/claude-agents")).writeClaudeAgents(project, agent),
  },
  ...proxyOutputs,
  {
    id: "project",
    label: "Project file",
    about: "Everything: the menu, its backends, routes and settings.",
    extension: "toolmenu.json",
    write: (project) => ({ content: toStored(project) as Json }),
  },
];

/** The one door for exports. `to` is the id of one of the `outputs`. */
export async function write(project: Project, to: string, options: ExportOptions = {}): Promise<Export> {
  const output = outputs.find(({ id }) => id === to);
  if (!output) throw new Error(`There is no format ${to}.`);
  if (options.agent && !output.knowsAgents) {
    return (await import("../agents/write-agent")).writeAgent(project, options.agent, output, options);
  }
  return { changes: [], refusals: [], ...(await output.write(project, options)) };
}

/** An export's content as a file holds it. */
export const fileText = (content: Json): string =>
  typeof content === "string" ? content : `${stringifyJson(content, 2)}\n`;

/** Each kind of change once, with its places. */
export function groupChanges(changes: ExportChange[]): { change: string; places: string[] }[] {
  const placeOf = ({ tool, pointer, to }: ExportChange): string[] =>
    tool === undefined ? [] : [placeName(tool, pointer) + (to ? ` → ${to}` : "")];
  return [...groupBy(changes, ({ change }) => change)].map(([change, members]) => ({
    change,
    places: [...new Set(members.flatMap(placeOf))],
  }));
}
