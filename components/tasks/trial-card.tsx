import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Card, Section } from "@/components/ui/layout";
import { Code } from "@/components/ui/prose";
import { fileStem } from "@/lib/core/project/file-stem";
import { DEFAULT_MODEL } from "@/lib/core/tokens/models";
import { downloadProject } from "@/lib/studio/download";
import { currentProject, useStudio } from "@/lib/studio/store";

/** A project may come from a stranger's link, so a model id goes into a command only if no shell reads anything into it. */
const PLAIN_ID = /^\w[\w.:/@-]*$/;

export function TrialCard(): ReactNode {
  const file = useStudio(({ project }) => `${fileStem(project.name)}.toolmenu.json`);
  const model = useStudio(({ project }) => project.settings.model ?? DEFAULT_MODEL);
  const command = `toolmenu trial ${file} --model ${PLAIN_ID.test(model) ? model : "MODEL"}`;
  const step = "flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 px-4 py-2.5";
  return (
    <Section title="Try them on a real model">
      <p className="mb-2 text-muted">
        A trial asks a model which tool it would call for each task, and never runs one. It runs in your terminal, with
        your API key from the environment, and shows the cost before it sends anything.
      </p>
      <Card>
        <ol className="divide-y">
          <li className={step}>
            Save the project, which holds the tasks.
            <Button
              aria-label={`Download ${file}`}
              className="max-w-full"
              onClick={() => downloadProject(currentProject())}
            >
              <Download aria-hidden className="size-3.5 shrink-0" />
              <span className="truncate">{file}</span>
            </Button>
          </li>
          <li className={step}>
            <span>
              Run <Code>{command}</Code>
            </span>
            <CopyButton text={command}>Copy the command</CopyButton>
          </li>
          <li className={step}>
            <span>
              Open the trace that it writes under More, Traces. To see whether a change helped, add{" "}
              <Code>--against</Code> and the earlier menu.
            </span>
          </li>
        </ol>
      </Card>
    </Section>
  );
}
