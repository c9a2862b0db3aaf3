import type { ReactNode } from "react";
import { Notice } from "@/components/ui/layout";
import { Code } from "@/components/ui/prose";

/** What works when the studio's address leads every reader to their own machine. */
export function LocalNotice(): ReactNode {
  return (
    <Notice>
      <p>
        <strong className="font-medium text-ink">Teammates can't reach this address:</strong> it is your own machine.
        Send them the self-contained link or the project file, to paste or drop into a studio that they run, or the HTML
        review, which needs nothing installed.
      </p>
      <details className="mt-1">
        <summary className="w-fit cursor-pointer text-accent">Host a studio for your team</summary>
        <ol className="mt-1 flex list-decimal flex-col gap-1 pl-5">
          <li>
            On a machine that they can reach, run <Code>toolmenu serve --host 0.0.0.0</Code>.
          </li>
          <li>
            Set <Code>TOOLMENU_PUBLIC_URL</Code> there to the address that they will use. Every link then carries it.
          </li>
          <li>
            For https or a sign-in, put a reverse proxy in front. The manual's <Code>docs/hosting.md</Code> shows how.
          </li>
        </ol>
      </details>
    </Notice>
  );
}
