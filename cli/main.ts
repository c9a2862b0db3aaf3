import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { note, UsageError } from "./output";

// Loaded on demand, so that a command starts without the others' code.
const commands: Record<string, () => Promise<{ command: Command }>> = {
  serve: () => import("./commands/serve"),
  check: () => import("./commands/check"),
  overlap: () => import("./commands/overlap"),
  tokens: () => import("./commands/tokens"),
  collapse: () => import("./commands/collapse"),
  export: () => import("./commands/export"),
  route: () => import("./commands/route"),
  share: () => import("./commands/share"),
};

const program = new Command("toolmenu")
  .description("Design the tool menus that language models see.")
  .version(version)
  .exitOverride();

const named = Object.entries(commands).filter(([name]) => name === process.argv[2]);
for (const [name, load] of named.length ? named : Object.entries(commands)) {
  program.addCommand((await load()).command.exitOverride(), { isDefault: name === "serve" });
}

// A reader such as `head` may close the pipe before the result ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) note(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
