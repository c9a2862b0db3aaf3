// menu-server MENU: an MCP server on stdio that lists the tools of a file, for a peer that reads only live servers.
// It uses no SDK, whose start would count against the peer.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const menu = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const serverInfo = { name: "menu", version: "1" };

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const results: Record<string, object> = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
    "tools/list": menu,
  };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] ?? {} }));
}
