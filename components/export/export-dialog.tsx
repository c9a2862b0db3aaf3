import { type ReactNode, useState } from "react";
import { CredentialNotice } from "@/components/share/credential-notice";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/layout";
import { Failed, Waiting } from "@/components/ui/states";
import { fileStem } from "@/lib/core/project/file-stem";
import { download, downloadAll } from "@/lib/studio/download";
import { run } from "@/lib/studio/history";
import type { ExportChoice } from "@/lib/studio/queries/formats";
import { currentProject, useStudio } from "@/lib/studio/store";
import { useQuery } from "@/lib/studio/use-query";
import { Changes } from "./changes";
import { Refusals } from "./refusals";

/** People export again and again for the same provider, so the dialog opens as it was left. */
let last = { format: "mcp", strict: false };

export function ExportDialog({
  format: asked,
  agentId: askedAgent = "",
}: {
  format?: string;
  agentId?: string;
}): ReactNode {
  const [{ format, strict }, setOptions] = useState({ ...last, ...(asked && { format: asked }) });
  // An export is what will run, and a pinned key may be there on purpose, so it is written as it is unless one asks.
  const [keepCredentials, setKeepCredentials] = useState(true);
  const [agentId, setAgentId] = useState(askedAgent);
  const agents = useStudio((state) => state.project.agents);
  const { data, error, pending } = useQuery("exportPreview", [format, strict, keepCredentials, agentId], {
    lane: "files",
    keepPrevious: true,
  });
  const text = pending ? undefined : data?.text;

  function change(options: Partial<typeof last>): void {
    last = { format, strict, ...options };
    setOptions(last);
  }
  function keepNewNames(): void {
    if (data?.renames) run(data.renames, { announce: "The new names are now the project's too." });
  }
  function save(): void {
    const agent = agents?.find(({ id }) => id === agentId);
    const fileName = `${fileStem(`${currentProject().name} ${agent?.name ?? ""}`)}.${data?.choice.extension}`;
    if (data?.files) downloadAll(fileName, data.files);
    else download(fileName, text ?? "");
    keepNewNames();
  }

  const footer = (
    <>
      {agents && (
        <Select
          aria-label="Whose tools"
          className="mr-auto max-w-64"
          value={agentId}
          onChange={(event) => setAgentId(event.target.value)}
        >
          <option value="">The whole project</option>
          {agents.map(({ id, name }) => (
            <option key={id} value={id}>
              Only the agent {name}
            </option>
          ))}
        </Select>
      )}
      <CopyButton text={text ?? ""} disabled={text === undefined} onCopied={keepNewNames} />
      <Button variant="primary" disabled={text === undefined} onClick={save}>
        Download
      </Button>
    </>
  );
  return (
    <Dialog wide title="Export" footer={footer}>
      {error && <Failed problem={error} />}
      {!data && !error && <Waiting />}
      {data && (
        <div className="flex flex-col gap-4 sm:h-[min(32rem,66dvh)] sm:flex-row">
          <FormatList choices={data.choices} format={format} onChange={(format) => change({ format })} />
          <div aria-busy={pending} className="flex min-w-0 grow flex-col gap-2 overflow-y-auto">
            <div className="flex min-h-7 shrink-0 flex-wrap items-center justify-between gap-x-4">
              <p className="text-muted">{data.choice.about}</p>
              {data.choice.hasStrictMode && (
                <Checkbox
                  className="pr-1"
                  checked={strict}
                  onChange={(event) => change({ strict: event.target.checked })}
                >
                  Strict mode <span className="text-muted">(holds the model to the schema)</span>
                </Checkbox>
              )}
            </div>
            {data.exposures.length > 0 && (
              <CredentialNotice
                verb="Export"
                exposures={data.exposures}
                keep={keepCredentials}
                onKeep={setKeepCredentials}
              />
            )}
            <Refusals refusals={data.refusals} isWritten={data.text !== undefined} disabled={pending} />
            {data.renames && (
              <Notice tone="accent">
                Some names have to change for {data.choice.label}. Copying or downloading changes them in the project
                too, so that calls by the new names still arrive.
              </Notice>
            )}
            <Changes changes={data.changes} />
            {data.text !== undefined && (
              <CodeBlock label="Preview" text={data.text} className="min-h-32 grow basis-0 max-sm:basis-64" />
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}

type ListProps = { choices: ExportChoice[]; format: string; onChange: (format: string) => void };

function FormatList({ choices, format, onChange }: ListProps): ReactNode {
  return (
    <div
      role="radiogroup"
      aria-label="Format"
      className="flex shrink-0 flex-wrap gap-px sm:w-44 sm:flex-col sm:flex-nowrap sm:overflow-y-auto"
    >
      {choices.map(({ id, label }) => (
        <label
          key={id}
          className="relative shrink-0 rounded-md px-2.5 py-1 outline-accent -outline-offset-2 hover:bg-hover has-checked:bg-accent-soft has-checked:font-medium has-checked:text-accent has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name="format"
            className="absolute inset-0 cursor-pointer appearance-none outline-none"
            // biome-ignore lint/a11y/noAutofocus: the list arrives after the dialog has opened, and is where one starts
            autoFocus={id === format}
            checked={id === format}
            onChange={() => onChange(id)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
