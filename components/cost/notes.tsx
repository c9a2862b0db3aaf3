import type { ReactNode } from "react";
import { Prose } from "@/components/ui/prose";

/** The small print under a figure. */
export function Notes({ notes }: { notes: string[] }): ReactNode {
  return (
    <p className="text-muted text-xs leading-relaxed">
      <Prose>{notes.join(" ")}</Prose>
    </p>
  );
}
