import type { ReactNode } from "react";

export function ExportDialog(_: { format?: string }): ReactNode {
  return null;
}
