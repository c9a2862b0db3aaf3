import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/layout";
import type { Tool } from "@/lib/core/project/model";
import { formatCount, plural } from "@/lib/core/prose";
import { showTool } from "@/lib/studio/navigation";

const PAGE = 60;

export function UnneededTools({ tools }: { tools: Tool[] }): ReactNode {
  const [most, setMost] = useState(PAGE);
  return (
    <Section title="Tools that no task needs" aside={plural(tools.length, "tool")}>
      <p className="mb-2 text-muted">
        {tools.length
          ? "Write a task for each. A tool for which you can’t think of one may not belong on the menu."
          : "Every tool on the menu serves a task."}
      </p>
      <ul aria-label="Tools that no task needs" className="flex flex-wrap gap-1.5">
        {tools.slice(0, most).map(({ id, definition }) => (
          <li key={id} className="max-w-full">
            <Button small className="max-w-full font-mono" onClick={() => showTool(id)}>
              <span className="truncate">{definition.name}</span>
            </Button>
          </li>
        ))}
      </ul>
      {tools.length > most && (
        <Button className="mt-2" onClick={() => setMost(most * 2)}>
          Show more of the other {formatCount(tools.length - most)}
        </Button>
      )}
    </Section>
  );
}
