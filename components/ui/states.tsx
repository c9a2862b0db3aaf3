// What a part of the page shows when it has nothing, is waiting, or has failed.
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { describeProblem, type Problem } from "@/lib/core/result";
import { Notice } from "./layout";
import { Prose } from "./prose";

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-2 px-6 py-14 text-center text-muted">
      <p className="font-semibold text-base text-ink">{title}</p>
      {children}
    </div>
  );
}

export function Waiting({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 px-6 py-10 text-muted">
      <LoaderCircle aria-hidden className="size-4 motion-safe:animate-spin" />
      {children}
    </p>
  );
}

export function Failed({ problem, file }: { problem: Problem | string; file?: string }): ReactNode {
  return (
    <Notice role="alert" tone="bad" className="wrap-anywhere whitespace-pre-line first-line:font-medium">
      <Prose>{typeof problem === "string" ? problem : describeProblem(problem, file)}</Prose>
    </Notice>
  );
}
