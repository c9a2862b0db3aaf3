import type { ReactNode } from "react";

export function RulesDialog(): ReactNode {
  return null;
}
