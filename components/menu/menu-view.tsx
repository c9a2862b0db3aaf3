import type { ReactNode } from "react";
import { CollapseBanner } from "@/components/collapse/collapse-banner";
import { ToolEditor } from "@/components/editor/tool-editor";
import { FindingsPanel } from "@/components/findings/findings-panel";
import { Boundary } from "@/components/ui/boundary";
import { Button } from "@/components/ui/button";
import { SplitView } from "@/components/ui/layout";
import { Empty } from "@/components/ui/states";
import { openDialog } from "@/lib/studio/navigation";
import { useStudio } from "@/lib/studio/store";
import { addTool } from "@/lib/studio/tool-actions";
import { SelectionPanel } from "./selection-panel";
import { ToolList } from "./tool-list";

export function MenuView(): ReactNode {
  return (
    <SplitView label="Tools" side={<ToolList />}>
      <div className="xl:flex xl:h-full">
        <div className="relative min-w-0 grow xl:overflow-y-auto">
          <Selected />
        </div>
        <aside
          aria-label="Findings"
          className="relative shrink-0 border-t bg-surface xl:w-88 xl:overflow-y-auto xl:border-t-0 xl:border-l"
        >
          <Boundary>
            <CollapseBanner />
            <FindingsPanel />
          </Boundary>
        </aside>
      </div>
    </SplitView>
  );
}

function Selected(): ReactNode {
  const selected = useStudio((state) => state.selected);
  const [toolId] = selected;
  if (selected.length > 1) return <SelectionPanel toolIds={selected} />;
  if (toolId !== undefined) {
    return (
      <Boundary key={toolId}>
        <ToolEditor toolId={toolId} />
      </Boundary>
    );
  }
  return (
    <Empty
      isView
      title="This menu has no tools yet"
      actions={
        <>
          <Button onClick={() => openDialog({ type: "import" })}>Import tools</Button>
          <Button variant="primary" onClick={addTool}>
            Add the first tool
          </Button>
        </>
      }
    >
      Paste or drop a tool list anywhere on this page, or design a tool from nothing.
    </Empty>
  );
}
