import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { Button } from "@/components/ui/button";
import { Dropdown, DropdownItem, DropdownSeparator } from "@/components/ui/dropdown";
import { openDialog, showView } from "@/lib/studio/navigation";
import { useStudio, type View } from "@/lib/studio/store";
import { setTheme, type Theme, useTheme } from "@/lib/studio/theme";
import { VIEWS } from "./views";

const ALL_VIEWS = Object.keys(VIEWS) as View[];
const THEMES: [Theme, string][] = [
  ["system", "System theme"],
  ["light", "Light theme"],
  ["dark", "Dark theme"],
];

export function ViewTabs(): ReactNode {
  const current = useStudio((state) => state.view);
  const tucked = useStudio(
    useShallow(({ project }) => ALL_VIEWS.filter((view) => VIEWS[view].underMore && !VIEWS[view].isInUse?.(project))),
  );
  const theme = useTheme();
  return (
    <nav aria-label="Views" className="flex flex-wrap items-center gap-0.5 max-sm:order-1 max-sm:w-full max-sm:*:px-2">
      {ALL_VIEWS.filter((view) => !tucked.includes(view) || view === current).map((view) => {
        const { label, Badge } = VIEWS[view];
        return (
          <Button
            key={view}
            variant="quiet"
            aria-current={view === current ? "page" : undefined}
            className="aria-[current]:bg-hover aria-[current]:text-ink"
            onClick={() => showView(view)}
          >
            {label}
            {Badge && <Badge />}
          </Button>
        );
      })}
      <Dropdown
        align="start"
        trigger={
          <Button variant="quiet">
            More <ChevronDown aria-hidden className="size-3.5" />
          </Button>
        }
      >
        {tucked.map((view) => (
          <DropdownItem key={view} onSelect={() => showView(view)}>
            {VIEWS[view].label}
          </DropdownItem>
        ))}
        <DropdownItem onSelect={() => openDialog({ type: "rules" })}>Rules and providers…</DropdownItem>
        <DropdownItem hint="Ctrl+K" onSelect={() => openDialog({ type: "palette" })}>
          Commands and shortcuts…
        </DropdownItem>
        <DropdownSeparator />
        {THEMES.map(([each, label]) => (
          <DropdownItem key={each} checked={each === theme} onSelect={() => setTheme(each)}>
            {label}
          </DropdownItem>
        ))}
      </Dropdown>
    </nav>
  );
}
