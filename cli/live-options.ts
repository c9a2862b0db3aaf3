// What the command line says of live servers. Kept apart from live.ts, which loads the MCP SDK.

import { type Command, Option } from "commander";
import { seconds } from "./options";

/** The FILE that stands for `-- COMMAND…`, as `-` stands for standard input. */
export const SERVER_COMMAND = "--";

export const liveOptions = { command: [] as string[], connect: false, seconds: 30 };

/** The arguments for commander, which drops `--` and would take the command's words for files. */
export function takeServerCommand(argv: string[]): string[] {
  const at = argv.indexOf("--");
  liveOptions.command = at < 0 ? [] : argv.slice(at + 1);
  return liveOptions.command.length ? [...argv.slice(0, at), "--", SERVER_COMMAND] : argv;
}

/** Lets a command's files be client configurations, servers' addresses and commands. */
export function withLiveOptions(command: Command): Command {
  const timeout = new Option("--connect-timeout <seconds>", "how long a live server may take to list its tools")
    .default(liveOptions.seconds)
    .argParser((text) => (liveOptions.seconds = seconds(text)));
  return command
    .option(
      "--connect",
      "start the servers of a client configuration without asking",
      () => (liveOptions.connect = true),
    )
    .addOption(timeout);
}
