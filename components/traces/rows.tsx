import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/layout";
import { formatCount } from "@/lib/core/prose";
import { labelOf } from "@/lib/core/traces/in-words";
import { showTool } from "@/lib/studio/navigation";

const MORE = 100;

/** The first items of a list, and the button that shows more of them, if there are any. */
export function useFirst<Item>(items: Item[], atFirst: number): [Item[], ReactNode] {
  const [count, setCount] = useState(atFirst);
  const hidden = items.length - count;
  const button = hidden > 0 && (
    <Button small variant="quiet" className="mt-1" onClick={() => setCount(count + MORE)}>
      {hidden > MORE ? `Show ${MORE} more of ${formatCount(hidden)}` : `Show ${hidden} more`}
    </Button>
  );
  return [items.slice(0, count), button];
}

const ROWS_AT_FIRST = 8;

type RowsProps<Item> = { items: Item[]; keyOf: (item: Item) => string; children: (item: Item) => ReactNode };

export function Rows<Item>({ items, keyOf, children }: RowsProps<Item>): ReactNode {
  const [shown, more] = useFirst(items, ROWS_AT_FIRST);
  if (!items.length) return null;
  return (
    <>
      <Card className="mt-2">
        <ul className="divide-y">
          {shown.map((item) => (
            <li key={keyOf(item)} className="wrap-anywhere flex items-center justify-between gap-4 px-3 py-1.5">
              {children(item)}
            </li>
          ))}
        </ul>
      </Card>
      {more}
    </>
  );
}

export function ToolLink({ tool }: { tool: { id: string; name: string; server?: string } }): ReactNode {
  return (
    <button type="button" className="min-h-6 text-left font-mono hover:underline" onClick={() => showTool(tool.id)}>
      {labelOf(tool)}
    </button>
  );
}
