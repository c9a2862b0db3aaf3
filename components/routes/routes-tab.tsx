import type { ReactNode } from "react";

export function RoutesTab(_: { toolId: string }): ReactNode {
  return null;
}
