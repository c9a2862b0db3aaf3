import type { ReactNode } from "react";
import { Input, Select } from "@/components/ui/fields";
import type { Depth } from "@/lib/core/collapse/rules/rules";
import { showView } from "@/lib/studio/navigation";
import { useCollapseOptions } from "./overview";

const DEPTHS: Record<Depth, string> = {
  argument: "Tools that differ by an argument",
  entity: "Also a thing's views and actions",
};

export function DepthFields(): ReactNode {
  const { depth, maxTools } = useCollapseOptions();

  function change(options: Partial<ReturnType<typeof useCollapseOptions.getState>>): void {
    useCollapseOptions.setState(options);
    showView("collapse");
  }
  function fitInto(text: string): void {
    const cap = Number(text.replace(/\D/g, "").slice(0, 6)) || undefined;
    // A new cap may use every kind of merge. The mildest still come first.
    change(cap && !maxTools ? { maxTools: cap, depth: "entity" } : { maxTools: cap });
  }

  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-2 p-3.5 pb-1.5">
      <label htmlFor="collapse-depth" className="text-muted">
        Merge
      </label>
      <Select id="collapse-depth" value={depth} onChange={(event) => change({ depth: event.target.value as Depth })}>
        {Object.entries(DEPTHS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <label htmlFor="collapse-cap" className="text-muted">
        Fit into
      </label>
      <Input
        id="collapse-cap"
        inputMode="numeric"
        placeholder="any number of tools"
        value={maxTools ?? ""}
        onChange={(event) => fitInto(event.target.value)}
      />
    </div>
  );
}
