import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { SplitView } from "@/components/ui/layout";
import { Empty, Failed, Waiting } from "@/components/ui/states";
import { toolById } from "@/lib/core/project/lookup";
import { plural } from "@/lib/core/prose";
import { openDialog, showView } from "@/lib/studio/navigation";
import type { CollapseOverview, MergeRow } from "@/lib/studio/queries/collapse";
import { useStudio } from "@/lib/studio/store";
import { DepthFields } from "./depth-fields";
import { MergeEditor } from "./merge-editor";
import { MergeList } from "./merge-list";
import { useCollapseOptions, useCollapseOverview } from "./overview";

/** The open merge is the view's `focus`: a suggestion's members, or any other tools for a merge by hand. */
export function CollapseView(): ReactNode {
  const { data, error, pending } = useCollapseOverview();
  const overview = useStillValid(data);
  const focus = useStudio((state) => state.focus);
  const rows = [...(overview?.suggestions ?? []), ...(overview?.possible ?? [])];
  const isFocused = ({ toolIds }: MergeRow): boolean =>
    toolIds.length === focus?.length && toolIds.every((id) => focus.includes(id));
  const open = focus ? rows.find(isFocused) : rows[0];
  const toolIds = open?.toolIds ?? focus;
  const draftKey = open?.key ?? toolIds?.join("\n") ?? "";

  return (
    <SplitView
      label="Merges"
      side={
        <>
          <DepthFields />
          {overview && <MergeList overview={overview} open={open} pending={pending} />}
        </>
      }
    >
      {error ? (
        <div className="p-6">
          <Failed problem={error} />
        </div>
      ) : overview && toolIds ? (
        <MergeEditor
          key={draftKey}
          draftKey={draftKey}
          start={toolIds}
          row={open}
          isPossible={overview.possible.some((row) => row === open)}
        />
      ) : pending ? (
        <Waiting>Looking for merges…</Waiting>
      ) : overview?.fit && overview.tools <= overview.fit.maxTools ? (
        <Fits maxTools={overview.fit.maxTools} />
      ) : (
        <NothingToMerge />
      )}
    </SplitView>
  );
}

/** The worker answers after a pause. Until then, merges that were just accepted or dismissed are left out here. */
function useStillValid(overview: CollapseOverview | undefined): CollapseOverview | undefined {
  const project = useStudio((state) => state.project);
  const isValid = ({ key, toolIds }: MergeRow): boolean =>
    !project.settings.dismissed?.includes(key) && toolIds.every((id) => toolById(project, id));
  if (!overview) return undefined;
  const [suggestions, possible] = [overview.suggestions.filter(isValid), overview.possible.filter(isValid)];
  return { ...overview, suggestions, possible };
}

function Fits({ maxTools }: { maxTools: number }): ReactNode {
  return (
    <Empty title={`The menu fits into ${plural(maxTools, "tool")}`}>
      <p>Lower the number, or clear it, to see further merges.</p>
      <div className="mt-2 flex flex-wrap justify-center gap-2 text-ink">
        <Button onClick={() => showView("changes")}>See what changed</Button>
        <Button onClick={() => openDialog({ type: "share" })}>Send it to a teammate…</Button>
      </div>
    </Empty>
  );
}

function NothingToMerge(): ReactNode {
  const depth = useCollapseOptions((options) => options.depth);
  return (
    <Empty title="Nothing to merge">
      <p>
        {depth === "argument"
          ? "No two tools do the same job or differ only by an argument."
          : "No tools are twins, and none gather well behind a method."}
      </p>
      <div className="mt-2 flex flex-wrap justify-center gap-2 text-ink">
        {depth === "argument" && (
          <Button onClick={() => useCollapseOptions.setState({ depth: "entity" })}>
            Also gather views and actions
          </Button>
        )}
        <Button onClick={() => showView("collapse", [])}>Choose tools to merge</Button>
      </div>
    </Empty>
  );
}
