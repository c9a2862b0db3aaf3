import { memo, type ReactNode } from "react";
import { useStudio } from "@/lib/studio/store";

/** The `list` of a field that takes a tool's name. */
export const TOOL_NAMES = "tool-names";

/** One list of suggestions for every such field, since a menu may have thousands of names. */
export const ToolNames = memo(function ToolNames(): ReactNode {
  const tools = useStudio((state) => state.project.tools);
  const names = new Set(tools.map(({ definition }) => definition.name));
  return (
    <datalist id={TOOL_NAMES}>
      {[...names].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
});
