// The project that `toolmenu serve FILE` opens is a short link that lives only in the memory of that command.
import { randomBytes } from "node:crypto";

// The command and Next's server are separate bundles in one process, and so have no module in common.
const shared = globalThis as { toolmenuHeldLinks?: Map<string, Uint8Array> };

/** Serves sealed bytes until the process ends, and returns their id. */
export function hold(bytes: Uint8Array): string {
  const id = randomBytes(16).toString("hex");
  shared.toolmenuHeldLinks ??= new Map();
  shared.toolmenuHeldLinks.set(id, bytes);
  return id;
}

export const held = (id: string): Uint8Array | undefined => shared.toolmenuHeldLinks?.get(id);
