import type { ReactNode } from "react";

export function ImportDialog(_: { text?: string; files?: File[] }): ReactNode {
  return null;
}
