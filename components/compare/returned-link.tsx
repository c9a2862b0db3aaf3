import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { showComparison } from "@/lib/studio/comparing";
import { openStored } from "@/lib/studio/projects";
import { useStudio } from "@/lib/studio/store";
import { useStored } from "@/lib/studio/use-stored";

/** Where the open link is a reviewer's copy of one of the visitor's projects, offers to go through its changes. */
export function ReturnedLink(): ReactNode {
  const theirs = useStudio((state) => state.project);
  const mine = useStored().projects.find(({ name }) => name === theirs.name);
  if (!mine || !theirs.received) return null;
  const review = async (): Promise<void> => {
    if (await openStored(mine.id))
      showComparison({ old: "open", now: { label: "The link you opened", project: theirs } });
  };
  return (
    <Button small variant="primary" onClick={review}>
      Review against your “{mine.name}”
    </Button>
  );
}
