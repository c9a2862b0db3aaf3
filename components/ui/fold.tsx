import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** A row that says how something stands, and opens to show the rest. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex w-full items-start gap-2 px-3 py-2 text-left -outline-offset-2 hover:bg-hover"
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight aria-hidden className={`mt-0.5 size-4 shrink-0 text-muted ${isOpen ? "rotate-90" : ""}`} />
        <span className="flex min-w-0 grow flex-wrap items-baseline gap-x-3">{summary}</span>
      </button>
      {isOpen && <div className="flex flex-col gap-3 px-3 pt-1 pb-3 md:pl-9">{children}</div>}
    </div>
  );
}
