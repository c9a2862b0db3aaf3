import type { ReactNode } from "react";

export function Checklist(_: { toolId: string }): ReactNode {
  return null;
}
