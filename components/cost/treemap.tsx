import { type HierarchyRectangularNode, hierarchy, treemap } from "d3-hierarchy";
import { type CSSProperties, type ReactNode, useCallback, useState } from "react";
import { formatCount, plural } from "@/lib/core/prose";
import { formatShare } from "@/lib/core/tokens/figures";
import type { Block, Cell } from "@/lib/core/tokens/picture";

export const CELL_LOOKS: Record<Cell["kind"], string> = {
  tool: "bg-accent-bar/25",
  description: "bg-accent-bar/55",
  argument: "bg-accent-bar/20",
  other: "bg-hover",
};

// In pixels.
const GAP = 3;
const TITLE_HEIGHT = 18;
const LABEL_WIDTH = 44;
const TITLE_WITH_FIGURE_WIDTH = 130;

type Size = { width: number; height: number };
type Props = { blocks: Block[]; total: number; onOpen: (block: Block) => void };

/** Fills its parent with a box for each block, whose area stands for its tokens. */
export function Treemap({ blocks, total, onOpen }: Props): ReactNode {
  const [size, setSize] = useState<Size>();
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <figure ref={measure} aria-label="The menu by tokens" className="relative h-full text-[11px] leading-4">
      {size &&
        tiled(blocks, size, GAP).map(({ item, box }) => (
          <BlockButton
            key={item.toolId ?? item.label}
            block={item}
            box={box}
            total={total}
            onClick={() => onOpen(item)}
          />
        ))}
    </figure>
  );
}

type BlockProps = { block: Block; box: CSSProperties & Size; total: number; onClick: () => void };

function BlockButton({ block, box, total, onClick }: BlockProps): ReactNode {
  const summary = `${block.label}: ${plural(block.tokens, "token")}, ${formatShare(block.tokens, total)} of the menu`;
  const top = box.width >= LABEL_WIDTH && box.height >= TITLE_HEIGHT * 1.5 ? TITLE_HEIGHT : 0;
  return (
    <button
      type="button"
      aria-label={summary}
      title={summary}
      style={box}
      onClick={onClick}
      className="absolute overflow-hidden rounded-sm bg-surface text-left font-mono ring-1 ring-line-strong hover:z-10 hover:ring-2 hover:ring-accent focus-visible:z-10 focus-visible:outline-offset-0"
    >
      {top > 0 && (
        <span className="absolute inset-x-1 top-px flex justify-between gap-2">
          <span className="truncate font-medium">{block.label}</span>
          {box.width >= TITLE_WITH_FIGURE_WIDTH && <span className="text-muted">{formatCount(block.tokens)}</span>}
        </span>
      )}
      {tiled(block.cells, { width: box.width, height: box.height - top }, 1).map(({ item, box }) => (
        <span
          key={`${box.left} ${box.top} ${item.label}`}
          title={`${item.label}: ${plural(item.tokens, "token")}\n${summary}`}
          style={{ ...box, top: box.top + top }}
          className={`absolute truncate indent-1 text-[10px] ${CELL_LOOKS[item.kind]}`}
        >
          {box.width >= LABEL_WIDTH &&
            box.height >= TITLE_HEIGHT &&
            (item.kind === "argument" || item.kind === "tool") &&
            item.label}
        </span>
      ))}
    </button>
  );
}

type Tile<Item> = { item: Item; box: Size & { left: number; top: number } };

function tiled<Item extends { tokens: number }>(items: Item[], { width, height }: Size, gap: number): Tile<Item>[] {
  type Node = { item?: Item; children?: Node[] };
  const root = hierarchy<Node>({ children: items.map((item) => ({ item })) }).sum(({ item }) => item?.tokens ?? 0);
  const nodes: HierarchyRectangularNode<Node>[] =
    treemap<Node>().size([width, height]).paddingInner(gap).round(true)(root).children ?? [];
  return nodes.map(({ data, x0, x1, y0, y1 }) => ({
    item: data.item as Item,
    box: { left: x0, top: y0, width: x1 - x0, height: y1 - y0 },
  }));
}
