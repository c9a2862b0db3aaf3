import type { ReactNode } from "react";

export function OverlapView(): ReactNode {
  return null;
}
