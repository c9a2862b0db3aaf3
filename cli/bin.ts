#!/usr/bin/env node
// The entry point, in words that any Node can read. On an old one the rest would fail with a puzzling error.
import { createRequire } from "node:module";
import { engines } from "../package.json";

const oldest = engines.node.replace(">=", "");

/** 20020 for 20.20. */
const inOrder = (version: string): number => version.split(".", 2).reduce((sum, part) => sum * 1000 + Number(part), 0);

if (inOrder(process.versions.node) < inOrder(oldest)) {
  console.error(`Toolmenu needs Node ${oldest} or later, and this is ${process.versions.node}. Update Node to run it.`);
  process.exitCode = 2;
} else {
  // Bundled CommonJS packages call require() for Node's own modules.
  globalThis.require = createRequire(import.meta.url);
  void import("./main");
}
