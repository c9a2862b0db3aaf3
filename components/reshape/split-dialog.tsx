import type { ReactNode } from "react";

export function SplitDialog(_: { toolIds: string[] }): ReactNode {
  return null;
}
