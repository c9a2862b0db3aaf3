import type { ReactNode } from "react";

export function CostSummary(): ReactNode {
  return null;
}
