import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { openDialog } from "@/lib/studio/navigation";
import { useStudio } from "@/lib/studio/store";

export function ProjectButton(): ReactNode {
  const name = useStudio((state) => state.project.name);
  return (
    <button
      type="button"
      aria-label={`Projects: ${name}`}
      onClick={() => openDialog({ type: "projects" })}
      className="flex h-8 min-w-0 grow-100 basis-24 items-center sm:max-w-fit gap-2 rounded-md pr-2 pl-1 font-semibold hover:bg-hover"
    >
      <span className="size-5.5 shrink-0 bg-[url(/icon.svg)] bg-contain" />
      <span className="max-w-44 truncate">{name}</span>
      <ChevronDown aria-hidden className="size-3.5 shrink-0 text-muted" />
    </button>
  );
}
