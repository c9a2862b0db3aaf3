import type { ReactNode } from "react";
import { formatCount } from "@/lib/core/prose";

/** Goes under a list that shows only its first `shown` items. */
export function AndMore({ total, shown }: { total: number; shown: number }): ReactNode {
  return total > shown && <p className="mt-2 text-muted">And {formatCount(total - shown)} more.</p>;
}
