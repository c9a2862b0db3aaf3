import type { ReactNode } from "react";
import { Card } from "./layout";

/** One large figure, with what it is and a remark below it. */
export function Headline({
  title,
  figure,
  children,
}: {
  title: string;
  figure: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Card role="group" aria-label={title} className="px-3.5 py-3">
      <p className="text-muted">{title}</p>
      <p className="my-0.5 font-semibold text-2xl tabular-nums">{figure}</p>
      <div className="grid gap-2 text-muted text-xs">{children}</div>
    </Card>
  );
}
