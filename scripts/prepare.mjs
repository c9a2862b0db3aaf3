// npm runs this when the package is installed from a git URL, where there is no dist/ yet.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });

if (!existsSync("dist/web/server.js") && process.env.npm_command !== "ci") {
  // A global install leaves out the development packages, which the build needs.
  if (!existsSync("node_modules/next")) {
    node(process.env.npm_execpath, "ci", "--global=false", "--ignore-scripts", "--include=dev", "--prefix", ".");
  }
  node("scripts/build.mjs");
}
