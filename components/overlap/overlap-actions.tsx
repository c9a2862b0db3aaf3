import type { ReactNode } from "react";

export function OverlapActions(_: { a: string; b: string }): ReactNode {
  return null;
}
