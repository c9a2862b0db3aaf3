import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import type { Settings } from "./settings";

const HEADER = "toolmenu-client";

/**
 * Next shows a route no socket, and passes on whatever X-Forwarded-For a client made up. So every request to this
 * process is marked with its client's address before Next sees it, over any mark that it came with.
 */
export function markClients({ isTrustedProxy }: Settings): void {
  subscribe("http.server.request.start", (event) => {
    const { request } = event as { request: IncomingMessage };
    request.headers[HEADER] = proxyAddress(request, isTrustedProxy) ?? "";
  });
}

export const clientOf = (request: Request): string => request.headers.get(HEADER) ?? "";
