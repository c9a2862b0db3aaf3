import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/fields";
import { Notice } from "@/components/ui/layout";
import { Waiting } from "@/components/ui/states";
import { formatCount } from "@/lib/core/prose";
import { linkTo } from "@/lib/core/share/link";
import { downloadProject } from "@/lib/studio/download";
import { useStudio } from "@/lib/studio/store";

/** Chat apps start to cut messages at about this length. */
const SAFE_LENGTH = 2000;

export function ShareDialog(): ReactNode {
  const project = useStudio((state) => state.project);
  const [link, setLink] = useState<string>();
  useEffect(() => void linkTo(project, location.origin).then(setLink), [project]);
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

  return (
    <Dialog
      title="Share"
      description="The link carries the whole project as it is now. Nothing is uploaded."
      footer={<Button onClick={() => downloadProject(project)}>Download the project file</Button>}
    >
      {link ? (
        <div className="flex gap-2">
          <Input
            readOnly
            aria-label="Link"
            value={link}
            className="grow font-mono"
            onFocus={(event) => event.target.select()}
          />
          <CopyButton variant="primary" text={link}>
            Copy link
          </CopyButton>
        </div>
      ) : (
        <Waiting>Making the link…</Waiting>
      )}
      {isLocal && (
        <Notice>
          This address is your own machine. A teammate opens the link by pasting it into a studio that they run.
        </Notice>
      )}
      {link && link.length > SAFE_LENGTH && (
        <Notice tone="warn">
          The link has {formatCount(link.length)} characters, and chat apps may cut it. The project file is safer.
        </Notice>
      )}
    </Dialog>
  );
}
