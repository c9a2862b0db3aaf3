import { type ReactNode, useState } from "react";
import { Checkbox, Input, Select } from "@/components/ui/fields";
import { Card } from "@/components/ui/layout";
import { Code } from "@/components/ui/prose";
import type { Edits } from "@/lib/core/collapse/edits";
import { serverOf, toolsNamed } from "@/lib/core/project/lookup";
import { plural } from "@/lib/core/prose";
import { signatureOf } from "@/lib/core/schema/arguments";
import { descriptionOf } from "@/lib/core/schema/definition";
import type { MergePreview } from "@/lib/studio/queries/collapse";
import { useStudio, useTool } from "@/lib/studio/store";
import { AddTool } from "./add-tool";
import { typedFor, withTyped } from "./typed";

type Props = {
  start: string[];
  toolIds: string[];
  preview: MergePreview | undefined;
  edits: Edits;
  onChoose: (toolIds: string[]) => void;
  onRetire: (toolIds: string[]) => void;
  onEdit: (edits: Edits) => void;
};

/** The members, each of which can be left out, retired or kept running, and given its value of the discriminator. */
export function BeforeCard({ start, toolIds, preview, edits, onChoose, onRetire, onEdit }: Props): ReactNode {
  // A tool that is left out stays in the list, so that it can be ticked again.
  const [shown, setShown] = useState([...new Set([...start, ...toolIds])]);
  const retired = preview?.plan.members.flatMap(({ toolId, retiredFor }) => (retiredFor ? toolId : [])) ?? [];
  const picker = preview?.plan.arguments.find((argument) => argument.picks);
  const toggled = (ids: string[], id: string): string[] =>
    ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

  return (
    <Card className="flex flex-col gap-2 p-4">
      <div className="flex justify-between">
        <h2 className="font-semibold">Before</h2>
        <span className="text-muted tabular-nums">{preview && plural(preview.tokensBefore, "token")}</span>
      </div>
      <ul aria-label="Tools to merge" className="flex flex-col gap-2">
        {shown.map((id) => {
          const isMember = toolIds.includes(id);
          const value = picker?.choices.find(({ toolId }) => toolId === id)?.value;
          const isRetired = retired.includes(id);
          return (
            <Member key={id} toolId={id} checked={isMember} onToggle={() => onChoose(toggled(toolIds, id))}>
              {(name) => (
                <>
                  {isMember && !isRetired && typeof value === "string" && (
                    <Input
                      aria-label={`Value of ${picker?.name} for ${name}`}
                      title={`The value of ${picker?.name} that runs this tool`}
                      className="field-sizing-content h-6! max-w-full font-mono text-xs"
                      value={typedFor(edits.values, id) ?? value}
                      onChange={(event) =>
                        onEdit({ ...edits, values: withTyped(edits.values, id, event.target.value) })
                      }
                    />
                  )}
                  {isMember && (isRetired || preview?.retirable.includes(id)) && (
                    <Select
                      aria-label={`What becomes of ${name}`}
                      className="h-6! text-muted text-xs"
                      value={isRetired ? "retired" : "live"}
                      onChange={() => onRetire(toggled(retired, id))}
                    >
                      <option value="retired">is retired</option>
                      <option value="live">still runs</option>
                    </Select>
                  )}
                </>
              )}
            </Member>
          );
        })}
      </ul>
      <AddTool
        except={shown}
        onAdd={(id) => {
          setShown([...shown, id]);
          onChoose([...toolIds, id]);
        }}
      />
    </Card>
  );
}

/** A longer one would bury the name, and the card beside it lists the arguments anyway. */
const LONGEST_SIGNATURE = 44;

type MemberProps = { toolId: string; checked: boolean; onToggle: () => void; children: (name: string) => ReactNode };

function Member({ toolId, checked, onToggle, children }: MemberProps): ReactNode {
  const tool = useTool(toolId);
  const server = useStudio(({ project }) =>
    tool && toolsNamed(project, tool.definition.name).length > 1 ? serverOf(project, tool) : undefined,
  );
  if (!tool) return null;
  const description = descriptionOf(tool.definition);
  const signature = signatureOf(tool.definition);
  return (
    <li>
      <div className="flex min-h-6 flex-wrap items-start gap-x-2">
        <Checkbox checked={checked} onChange={onToggle} className="min-w-0 items-baseline! *:first:translate-y-0.5">
          <span title={signature}>
            <Code>{signature.length > LONGEST_SIGNATURE ? `${tool.definition.name}(…)` : signature}</Code>
            {server && <span className="text-muted"> on {server}</span>}
          </span>
        </Checkbox>
        <span className="ml-auto flex max-w-full flex-wrap justify-end gap-1">{children(tool.definition.name)}</span>
      </div>
      {description && (
        <p title={description} className="line-clamp-2 pl-5.5 text-muted text-xs">
          {description}
        </p>
      )}
    </li>
  );
}
