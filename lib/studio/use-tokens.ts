import type { Pointer } from "@/lib/core/json/pointer";

/** A tool's tokens on the chosen model. */
export const useToolTokens = (_toolId: string): number | undefined => undefined;

/** The tokens of the whole menu. */
export const useMenuTokens = (): number | undefined => undefined;

/** The tokens of the costliest tool, which a full bar in the list stands for. */
export const useMostToolTokens = (): number | undefined => undefined;

/** The tokens of a tool's description (`/description`), or of the argument, nested or not, whose schema is at `pointer`. */
export const usePartTokens = (_toolId: string, _pointer: Pointer): number | undefined => undefined;
