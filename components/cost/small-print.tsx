import type { ReactNode } from "react";
import { Prose } from "@/components/ui/prose";

/** Goes under a figure. */
export function SmallPrint({ notes }: { notes: string[] }): ReactNode {
  return (
    <p className="text-muted text-xs leading-relaxed">
      <Prose>{notes.join(" ")}</Prose>
    </p>
  );
}
