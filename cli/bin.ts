#!/usr/bin/env node
// The entry point, in words that any Node can read. On an old one the rest would fail with a puzzling error.
import { engines } from "../package.json";

const oldest = engines.node.replace(">=", "");

if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`Toolmenu needs Node ${oldest} or later, and this is ${process.versions.node}. Update Node to run it.`);
  process.exitCode = 2;
} else {
  void import("./main");
}
