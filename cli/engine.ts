import { setFlagsFromString } from "node:v8";

/**
 * V8 optimises code as if it would run for minutes. A command that ends after a second or two never earns that back,
 * and takes about a third less CPU time with these settings.
 */
export function tuneForShortRun(): void {
  setFlagsFromString("--no-turbo-inlining");
  // Otherwise each pattern is compiled twice, and those with Unicode classes take milliseconds each time.
  setFlagsFromString("--no-regexp-tier-up");
  // How much a function has to run before it is optimised: about eight times the default. Later engines lack the flag.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");
}
