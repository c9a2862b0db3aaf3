import type { Pointer } from "@/lib/core/json/pointer";

export type Marker = { pointer: Pointer; severity: "error" | "warning" | "info"; message: string };

/** The mark on a tool's row in the list. */
export const useToolMark = (_toolId: string): "error" | "overlap" | undefined => undefined;

/** A tool's findings, as the JSON editor underlines them. */
export const useToolMarkers = (_toolId: string): Marker[] | undefined => undefined;
