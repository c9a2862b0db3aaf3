import { useEffect, useState } from "react";
import type { Project } from "@/lib/core/project/model";
import type { Side } from "@/lib/studio/comparing";
import type { ShownDiff } from "@/lib/studio/queries/compare";
import { useStudio } from "@/lib/studio/store";
import { ask } from "@/lib/studio/worker/ask";
import type { Answered } from "@/lib/studio/worker/watch";

/** `useQuery` keys a query by the text of its arguments, and here they are whole projects. */
export function useDiff(old: Side, now: Side): Answered<ShownDiff> {
  const project = useStudio((state) => state.project);
  const [answer, setAnswer] = useState<{ old: Side; now: Side; project: Project; data?: ShownDiff; error?: string }>();

  useEffect(() => {
    let isCurrent = true;
    const asked = { old, now, project };
    ask("compareSides", [old, now], "slow").then(
      (data) => isCurrent && setAnswer({ ...asked, data }),
      (error: Error) => isCurrent && setAnswer({ ...asked, error: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [old, now, project]);

  if (answer?.old !== old || answer.now !== now) return { pending: true };
  return { data: answer.data, error: answer.error, pending: answer.project !== project };
}
