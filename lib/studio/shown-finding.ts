import { whyNotToolName } from "@/lib/core/project/commands/rename-tool";
import { nameOfTool } from "@/lib/core/project/lookup";
import type { Project } from "@/lib/core/project/model";
import { adviceOf, keyOf, seenFrom } from "@/lib/core/review/finding";
import type { Group } from "@/lib/core/review/review";
import type { Edit, Finding, Level } from "@/lib/core/rules/rule";

/** A finding as the page shows it. Its edit stays in the worker until `findingsEdit` asks for it. */
export type Shown = Pick<Finding, "rule" | "toolId" | "agentId" | "pointer" | "title"> & {
  key: string;
  advice: string;
  level: Level;
  why: string;
  toolName?: string;
  otherId?: string;
  editLabel?: string;
};

export function shown(project: Project, group: Group, finding: Finding, from?: string): Shown {
  const { rule, toolId, agentId, pointer, title, others } = seenFrom(finding, from);
  return {
    key: keyOf(finding),
    rule,
    level: group.level,
    why: group.rule.why,
    toolId,
    agentId,
    toolName: nameOfTool(project, toolId),
    otherId: others?.[0]?.toolId,
    pointer,
    title,
    advice: adviceOf(finding),
    editLabel: editOf(project, finding)?.label,
  };
}

export function editOf(project: Project, { fix, offer }: Finding): Edit | undefined {
  const command = offer?.command;
  const isTaken = command?.type === "rename-tool" && whyNotToolName(project, command.toolId, command.name);
  return fix ?? (isTaken ? undefined : offer);
}
