import type { ReactNode } from "react";

export function CopyAsDialog(_: { toolIds: string[] }): ReactNode {
  return null;
}
