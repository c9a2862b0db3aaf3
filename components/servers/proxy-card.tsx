import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/fields";
import { Card, Section } from "@/components/ui/layout";
import { Code } from "@/components/ui/prose";
import { stringifyJson } from "@/lib/core/json/stringify";
import { proxyOutputs } from "@/lib/core/mcp-config/proxy-files";
import { fileStem } from "@/lib/core/project/file-stem";
import { download, downloadProject } from "@/lib/studio/download";
import { changeSettings } from "@/lib/studio/history";
import { currentProject, useStudio } from "@/lib/studio/store";

const [CLIENT_ENTRY, SERVER_LIST] = proxyOutputs;

/** The three files that run the menu through `toolmenu proxy`, in the order in which they are needed. */
export function ProxyCard(): ReactNode {
  const stem = useStudio((state) => fileStem(state.project.name));
  const keepsOldNames = useStudio((state) => state.project.settings.keepOldNames ?? false);

  const fileOf = ({ extension, write }: typeof CLIENT_ENTRY): Pick<StepProps, "file" | "save"> => {
    const file = `${stem}.${extension}`;
    const save = async (): Promise<void> =>
      download(file, `${stringifyJson((await write(currentProject(), {})).content, 2)}\n`);
    return { file, save };
  };

  return (
    <Section title="Run this menu">
      <p className="mb-2 text-muted">
        <Code>toolmenu proxy</Code> shows your client this menu, and passes each call on to the real servers.
      </p>
      <Card>
        <ol className="divide-y">
          <Step file={`${stem}.toolmenu.json`} save={() => downloadProject(currentProject())}>
            Save the project in the folder of your client’s <Code>.mcp.json</Code>.
          </Step>
          <Step {...fileOf(SERVER_LIST)}>
            Save the server list beside it, and move each server’s entry from <Code>.mcp.json</Code> into it.
          </Step>
          <Step {...fileOf(CLIENT_ENTRY)}>
            Put this entry into <Code>.mcp.json</Code> in their place, and restart the client.
          </Step>
        </ol>
        <div className="border-t px-4 py-2.5">
          <Checkbox
            checked={keepsOldNames}
            onChange={({ target }) => changeSettings({ keepOldNames: target.checked || undefined })}
          >
            Keep old names callable
          </Checkbox>
          <p className="mt-0.5 text-muted">
            Prompts and scripts that name a renamed or merged tool go on working. The model is not shown those names.
          </p>
        </div>
      </Card>
    </Section>
  );
}

type StepProps = { file: string; save: () => void; children: ReactNode };

function Step({ file, save, children }: StepProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 px-4 py-2.5">
      <span>{children}</span>
      <Button aria-label={`Download ${file}`} className="max-w-full" onClick={save}>
        <Download aria-hidden className="size-3.5 shrink-0" />
        <span className="truncate">{file}</span>
      </Button>
    </li>
  );
}
