// The two files that put a project between a client and its real servers.
import type { Output } from "../formats/write";
import { fileStem } from "../project/file-stem";
import { serversCalled } from "../project/lookup";
import { code } from "../prose";

const SERVERS = "servers.json";

export const proxyOutputs: [client: Output, servers: Output] = [
  {
    id: "proxy-client",
    label: "Proxy: client entry",
    about: "For your client's .mcp.json: starts this menu in place of the real servers.",
    extension: "mcp.json",
    write({ name }) {
      const stem = fileStem(name);
      const [project, servers] = [`${stem}.toolmenu.json`, `${stem}.${SERVERS}`];
      const change = `The entry needs two files in the folder where the client starts it: the project as ${code(project)}, and the server list as ${code(servers)}. For a desktop client, write their full paths.`;
      const entry = { command: "toolmenu", args: ["proxy", project, "--config", servers] };
      return { content: { mcpServers: { [stem]: entry } }, changes: [{ change }] };
    },
  },
  {
    id: "proxy-servers",
    label: "Proxy: server list",
    about: "The real servers that the proxy starts and forwards to.",
    extension: SERVERS,
    write(project) {
      const change =
        "A project knows its servers only by name. Fill in each entry, or move it here from your client's configuration.";
      const entries = serversCalled(project).map((name) => [name, { command: "", args: [] }]);
      return { content: { mcpServers: Object.fromEntries(entries) }, changes: [{ change }] };
    },
  },
];
