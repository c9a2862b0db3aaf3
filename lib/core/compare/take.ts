import { memoize } from "../memoize";
import type { Command } from "../project/apply";
import { backendById, claimId, idsIn } from "../project/lookup";
import type { Backend, Project } from "../project/model";
import { relabelled } from "../project/relabel";
import type { Difference } from "./difference";
import { namer } from "./match";

/** The edit that makes one difference of `theirs` in `mine`. Their routes are led to this project's backends. */
export function take(mine: Project, theirs: Project, differences: Pick<Difference, "before" | "after">[]): Command {
  const nameOf = namer(mine, theirs);
  const known = new Map(mine.backends.map((backend) => [nameOf(mine, backend.id), backend]));
  const ids = idsIn(mine);
  const ownBackend = memoize((backend: Backend): Backend => {
    const own = known.get(nameOf(theirs, backend.id));
    if (own) return own;
    // Two files of one server are named differently, and the server is still one.
    const server = mine.servers.length === 1 && theirs.servers.length === 1 ? mine.servers[0]?.name : undefined;
    return { ...backend, id: claimId(ids, backend.id), server: server ?? backend.server };
  });

  const commands = differences.map(({ before, after }): Command => {
    const backends = new Set<Backend>();
    const ownId = (id: string): string => {
      const backend = backendById(theirs, id);
      if (backend) backends.add(ownBackend(backend));
      return backend ? ownBackend(backend).id : id;
    };

    const [old, another] = before;
    const keepsId = old && !another && after.length === 1;
    const tools = after.map((tool) => ({ ...relabelled(tool, ownId), ...(keepsId && { id: old.id }) }));
    return { type: "take-tools", toolIds: before.map(({ id }) => id), tools, backends: [...backends] };
  });
  return { type: "batch", commands };
}
