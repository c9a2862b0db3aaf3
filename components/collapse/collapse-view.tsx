import type { ReactNode } from "react";

export function CollapseView(): ReactNode {
  return null;
}
