import type { ReactNode } from "react";
import { Failed, Waiting } from "@/components/ui/states";
import type { Answered } from "@/lib/studio/worker/watch";

/** Shows a query's data once there is some. */
export function Answer<Data>({ to, children }: { to: Answered<Data>; children: (data: Data) => ReactNode }): ReactNode {
  if (to.error) return <Failed problem={to.error} />;
  return to.data === undefined ? <Waiting>Counting…</Waiting> : children(to.data);
}
