import type { ReactNode } from "react";

export function CollapseBanner(): ReactNode {
  return null;
}
