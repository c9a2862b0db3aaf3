import type { ReactNode } from "react";

export function PinDialog(_: { toolIds: string[] }): ReactNode {
  return null;
}
