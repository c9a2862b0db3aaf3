import type { ReactNode } from "react";

export function NearestTools(_: { toolId: string }): ReactNode {
  return null;
}
