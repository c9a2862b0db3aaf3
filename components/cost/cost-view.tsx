import type { ReactNode } from "react";

export function CostView(): ReactNode {
  return null;
}
