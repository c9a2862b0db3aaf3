import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

/** Numbered things to do outside the studio. */
export function Steps({ children }: { children: ReactNode }): ReactNode {
  return <ol className="divide-y [counter-reset:step]">{children}</ol>;
}

export function Step({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="relative flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1.5 py-2.5 pr-4 pl-10 [counter-increment:step]">
      <span className="min-w-0 grow basis-64 before:absolute before:left-4 before:text-muted before:content-[counter(step)_'.']">
        {children}
      </span>
      {action}
    </li>
  );
}

export function FileButton({ file, onClick }: { file: string; onClick: () => void }): ReactNode {
  return (
    <Button aria-label={`Download ${file}`} className="max-w-full" onClick={onClick}>
      <span className="truncate">{file}</span>
      <Download aria-hidden className="size-3.5 shrink-0" />
    </Button>
  );
}
