import { partsIn } from "../formats/syntax/parts";
import { placerFor } from "../formats/syntax/position";
import { whyUnreadable } from "../formats/unreadable";
import { fail, ok, type Result } from "../result";
import { type ServerEntry, serversIn } from "./config";

/** The servers of a configuration as people save or paste it, or why the text is none. */
export async function readConfig(text: string): Promise<Result<ServerEntry[]>> {
  const unreadable = whyUnreadable(text);
  if (unreadable) return fail(unreadable);
  const { parts, faults } = await partsIn(text);
  const servers = parts.map(({ value }) => serversIn(value)).find(Boolean);
  if (servers) return ok(servers);
  const [fault] = faults;
  if (!fault) return fail({ message: "This lists no servers.", hint: `Write it as ${EXAMPLE}.` });
  return fail(placerFor(text)(fault));
}

const EXAMPLE = '{"mcpServers": {"name": {"command": "…", "args": []}}}';
