import type { ComponentType } from "react";
import { CollapseBadge } from "@/components/collapse/collapse-badge";
import { MenuView } from "@/components/menu/menu-view";
import { lazyExport } from "@/components/ui/lazy";
import type { View } from "@/lib/studio/store";

type Entry = { label: string; Content: ComponentType; Badge?: ComponentType; underMore?: boolean };

export const VIEWS: Record<View, Entry> = {
  menu: { label: "Menu", Content: MenuView },
  overlap: { label: "Overlap", Content: lazyExport("OverlapView", () => import("@/components/overlap/overlap-view")) },
  collapse: {
    label: "Collapse",
    Content: lazyExport("CollapseView", () => import("@/components/collapse/collapse-view")),
    Badge: CollapseBadge,
  },
  changes: {
    label: "Changes",
    Content: lazyExport("ChangesView", () => import("@/components/compare/changes-view")),
    underMore: true,
  },
  cost: {
    label: "Cost",
    Content: lazyExport("CostView", () => import("@/components/cost/cost-view")),
    underMore: true,
  },
  servers: {
    label: "Servers",
    Content: lazyExport("ServersView", () => import("@/components/servers/servers-view")),
    underMore: true,
  },
};
