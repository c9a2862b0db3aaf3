import type { ReactNode } from "react";

const ENDING = 9;

/** A tool's name on one line. A long one is cut in the middle, since names that start alike differ at the end. */
export function CutName({ name }: { name: string }): ReactNode {
  const characters = [...name];
  const start = characters.slice(0, -ENDING).join("");
  return (
    // A whole number of characters leaves no gap after the ellipsis.
    <span className="flex min-w-0 max-w-[calc(round(down,100%,1ch)+1px)] whitespace-pre font-mono">
      {start && <span className="overflow-hidden text-ellipsis">{start}</span>}
      {characters.slice(-ENDING).join("")}
    </span>
  );
}
