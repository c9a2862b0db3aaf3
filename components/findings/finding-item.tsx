import { type ReactNode, useState } from "react";
import { OverlapActions } from "@/components/overlap/overlap-actions";
import { Boundary } from "@/components/ui/boundary";
import { Button } from "@/components/ui/button";
import { lazyExport } from "@/components/ui/lazy";
import { Code, Prose } from "@/components/ui/prose";
import { code } from "@/lib/core/prose";
import { openDialog, showTool, showView } from "@/lib/studio/navigation";
import type { Shown } from "@/lib/studio/queries/findings";
import { ask } from "@/lib/studio/worker/ask";
import { dismiss, runFromWorker } from "./actions";
import { LevelDot } from "./level-dot";

const PrefixDialog = lazyExport("PrefixDialog", () => import("./prefix-dialog"));

type Props = {
  finding: Shown;
  /** Says which tool it is on. */
  named?: boolean;
  /** Listed under its rule, which has given the level and the reason already. */
  nested?: boolean;
  /** A further button, from the view that lists it. Given, even as false, it takes the place of the way to its agent. */
  remedy?: ReactNode;
};

export function FindingItem({ finding, named, nested, remedy }: Props): ReactNode {
  const { level, title, advice, why, toolId, toolName, agentId, pointer } = finding;
  const [showsWhy, setShowsWhy] = useState(false);
  // An overlap's advice is its reason, and its remedies include Dismiss.
  const isOverlap = finding.rule === "overlap";
  const heading = (
    <>
      {named && toolName !== undefined && !title.startsWith(code(toolName)) && (
        <span className="block text-muted">
          <Code>{toolName}</Code>
        </span>
      )}
      <span className={nested ? "" : "font-semibold"}>
        <Prose>{title}</Prose>
      </span>
    </>
  );

  return (
    <li className={`wrap-anywhere flex gap-2 ${nested ? "border-t py-2" : "border-b px-3.5 py-2.5"}`}>
      {!nested && <LevelDot level={level} />}
      <div className="flex min-w-0 grow flex-col items-start gap-1">
        {toolId === undefined ? (
          <p>{heading}</p>
        ) : (
          <button type="button" className="text-left hover:underline" onClick={() => showTool(toolId, { pointer })}>
            {heading}
          </button>
        )}
        <p className="text-muted">
          <Prose>{advice}</Prose>
        </p>
        {showsWhy && (
          <p className="border-l-2 pl-2 text-muted">
            <Prose>{why}</Prose>
          </p>
        )}
        <div className="flex flex-wrap items-center gap-1">
          <Remedies finding={finding} />
          {remedy ??
            (agentId !== undefined && (
              <Button small onClick={() => showView("agents", [agentId])}>
                Show the agent
              </Button>
            ))}
          {!nested && !isOverlap && (
            <Button
              small
              variant="quiet"
              className="first:-ml-2"
              aria-expanded={showsWhy}
              onClick={() => setShowsWhy(!showsWhy)}
            >
              Why?
            </Button>
          )}
          {level !== "error" && !isOverlap && (
            <Button small variant="quiet" className="first:-ml-2" onClick={() => dismiss(finding)}>
              Dismiss
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}

function Remedies({ finding: { rule, key, toolId, otherId, editLabel } }: { finding: Shown }): ReactNode {
  if (editLabel) {
    return (
      <Button
        small
        className="max-w-full shrink! text-left"
        onClick={() => runFromWorker(ask("findingsEdit", [rule, key]), `Done: ${editLabel}.`)}
      >
        <span>
          <Prose>{editLabel}</Prose>
        </span>
      </Button>
    );
  }
  switch (rule) {
    case "overlap":
      return toolId && otherId && <OverlapActions a={toolId} b={otherId} />;
    case "name-collision":
      return <PrefixButton />;
    case "broken-route":
      return (
        <Button small onClick={() => toolId && showTool(toolId, { tab: "routes" })}>
          Show the routes
        </Button>
      );
    case "bare-failure":
    case "missing-hint":
      return (
        <Button small onClick={() => toolId && showTool(toolId, { tab: "errors" })}>
          Show the errors
        </Button>
      );
    case "large-menu":
    case "too-many-tools":
    case "too-many-tokens":
      return (
        <>
          <Button small onClick={() => showView(rule === "too-many-tokens" ? "cost" : "collapse")}>
            {rule === "too-many-tokens" ? "See what costs most" : "Look for merges"}
          </Button>
          <Button small onClick={() => openDialog({ type: "rules" })}>
            {rule === "large-menu" ? "Set a cap…" : "Change the cap…"}
          </Button>
          {rule === "large-menu" && (
            <Button small onClick={() => showView("agents")}>
              Split into roles
            </Button>
          )}
        </>
      );
  }
}

export function PrefixButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        Add server prefixes…
      </Button>
      {open && (
        <Boundary waiting={null}>
          <PrefixDialog onClose={() => setOpen(false)} />
        </Boundary>
      )}
    </>
  );
}
