import type { ReactNode } from "react";

export function ModelSeesTab(_: { toolId: string }): ReactNode {
  return null;
}
