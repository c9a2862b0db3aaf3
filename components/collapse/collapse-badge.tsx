import type { ReactNode } from "react";

export function CollapseBadge(): ReactNode {
  return null;
}
