import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { Command, InvalidArgumentError } from "commander";
import { linkTo } from "@/lib/core/share/link";
import { formatOption, readMenu } from "../input";
import { note, print, printJson, UsageError } from "../output";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4517;
export const DEFAULT_ADDRESS = `http://${LOOPBACK}:${DEFAULT_PORT}`;

type Options = { port: number; host: string; format: string };

export const command = new Command("serve")
  .description("start the studio and print its address; with files, an address that opens them")
  .argument("[file...]", "menus, projects or links to open")
  .option("--port <number>", "the port to listen on; 0 takes any free one", portNumber, DEFAULT_PORT)
  .option("--host <host>", "the address to listen on", LOOPBACK)
  .addOption(formatOption())
  .action(async (files: string[], options: Options) => {
    const menu = files.length ? await readMenu(files) : undefined;
    const studio = await startStudio(options);
    const address = menu ? await linkTo(menu.project, studio) : studio;
    if (options.format === "json") return printJson({ address });
    note("Toolmenu Studio is running; Ctrl-C stops it. Open:");
    print(address);
  });

async function startStudio({ port, host }: Options): Promise<string> {
  const free = await freePort(port, host);
  // Next's server reads these, and listens on every interface where HOSTNAME is unset.
  Object.assign(process.env, { HOSTNAME: host, PORT: String(free), NEXT_TELEMETRY_DISABLED: "1" });
  console.log = () => {}; // Next's banner; its warnings and errors still reach standard error
  await import(new URL("../web/server.js", import.meta.url).href);

  const reachable = host === "0.0.0.0" || host === "::" ? LOOPBACK : host;
  const address = `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${free}`;
  while (!(await fetch(address, { method: "HEAD" }).catch(() => undefined))) await setTimeout(25);
  return address;
}

/** A taken port is an error, not a cue to take the next: the browser keeps projects by address. */
async function freePort(port: number, host: string): Promise<number> {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(
      error.code === "EADDRINUSE"
        ? `Port ${port} is taken. If a studio runs there, open http://${host}:${port}; otherwise pass another --port.`
        : `Can't listen on ${host}:${port}: ${error.message}\nCheck --host and --port.`,
    );
  });
  const address = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return address.port;
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number up to 65535.");
  return Number(text);
}
