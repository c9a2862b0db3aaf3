import { spawnSync } from "node:child_process";

export type Usage = { milliseconds: number; megabytes: number };

/**
 * Loaded before the program. Descriptor 3 is neither its results nor its notes. Only Linux tells a process the time of
 * the programs that it started, as a peer's runner does with Python.
 */
const REPORTER = `process.on("exit", () => {
  const fs = process.getBuiltinModule("fs");
  const stat = process.platform === "linux" ? fs.readFileSync("/proc/self/stat", "utf8") : "";
  fs.writeSync(3, JSON.stringify({ ...process.resourceUsage(), stat }));
})`;
const MILLISECONDS_A_TICK = 10;

type Options = { cwd?: string; input?: Buffer; statuses?: number[] };

/** The CPU time (user and system, all threads) and the peak memory of a whole Node process. */
export function usageOf(args: string[], { cwd, input, statuses = [0] }: Options = {}): Usage {
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(REPORTER)}`, ...args],
    {
      cwd,
      input,
      stdio: ["pipe", "ignore", "pipe", "pipe"],
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  // An uncaught error has status 1 too, and Node signs it with its version.
  if (!statuses.includes(status ?? -1) || stderr.includes(`Node.js ${process.version}`)) {
    throw new Error(`${args.join(" ")} failed:\n${stderr}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS, stat }: NodeJS.ResourceUsage & { stat: string } = JSON.parse(
    String(output[3]),
  );
  // Fields 16 and 17 of proc_pid_stat(5), counted from the third, which follows the name in brackets.
  const [user = 0, system = 0] = stat
    .slice(stat.lastIndexOf(") ") + 2)
    .split(" ")
    .slice(13, 15)
    .map(Number);
  const milliseconds = (userCPUTime + systemCPUTime) / 1000 + (user + system) * MILLISECONDS_A_TICK;
  return { milliseconds, megabytes: maxRSS / 1024 };
}
