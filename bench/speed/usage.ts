import { spawnSync } from "node:child_process";

export type Usage = { milliseconds: number; megabytes: number };

/** Loaded before the program. Descriptor 3 is neither its results nor its notes. */
const REPORTER = `data:text/javascript,process.on("exit",()=>process.getBuiltinModule("fs").writeSync(3,JSON.stringify(process.resourceUsage())))`;

type Options = { cwd?: string; input?: Buffer; statuses?: number[] };

/** The CPU time (user and system, all threads) and the peak memory of a whole Node process. */
export function usageOf(args: string[], { cwd, input, statuses = [0] }: Options = {}): Usage {
  const { status, stderr, output } = spawnSync(process.execPath, ["--import", REPORTER, ...args], {
    cwd,
    input,
    stdio: ["pipe", "ignore", "pipe", "pipe"],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  // An uncaught error has status 1 too, and Node signs it with its version.
  if (!statuses.includes(status ?? -1) || stderr.includes(`Node.js ${process.version}`)) {
    throw new Error(`${args.join(" ")} failed:\n${stderr}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(String(output[3]));
  return { milliseconds: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}
