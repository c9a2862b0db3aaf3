import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/layout";
import { plural } from "@/lib/core/prose";
import { signatureOf } from "@/lib/core/schema/arguments";
import { openDialog, select, showView } from "@/lib/studio/navigation";
import { useTool } from "@/lib/studio/store";
import { duplicateTools, removeTools } from "@/lib/studio/tool-actions";

const MOST_LISTED = 50;

/** Stands in for the editor while several tools are selected. */
export function SelectionPanel({ toolIds }: { toolIds: string[] }): ReactNode {
  return (
    <div className="flex flex-col gap-4 p-4 md:px-7 md:py-5">
      <h1 className="font-semibold text-lg">{plural(toolIds.length, "tool")} selected</h1>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => showView("collapse", toolIds)}>
          Merge…
        </Button>
        <Button onClick={() => openDialog({ type: "pin", toolIds })}>Hide or pin an argument…</Button>
        <Button onClick={() => openDialog({ type: "copy-as", toolIds })}>Copy as code…</Button>
        <Button onClick={() => duplicateTools(toolIds)}>Duplicate</Button>
        <Button onClick={() => removeTools(toolIds)}>Remove</Button>
        <Button variant="quiet" onClick={() => select(toolIds.slice(0, 1))}>
          Clear the selection
        </Button>
      </div>
      <Card className="divide-y">
        {toolIds.slice(0, MOST_LISTED).map((toolId) => (
          <Signature key={toolId} toolId={toolId} />
        ))}
        {toolIds.length > MOST_LISTED && (
          <p className="px-3 py-2 text-muted">and {plural(toolIds.length - MOST_LISTED, "other")}</p>
        )}
      </Card>
    </div>
  );
}

function Signature({ toolId }: { toolId: string }): ReactNode {
  const tool = useTool(toolId);
  return tool && <p className="truncate px-3 py-2 font-mono">{signatureOf(tool.definition)}</p>;
}
