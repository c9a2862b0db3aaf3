// The rows that a target refers to.
import type { Row } from "./figures";

export const CHECK: Row = { part: "command", label: "`check`", unit: "ms" };
export const CHECK_JSON: Row = { part: "command", label: "`check --format json`", unit: "ms" };
export const CHECK_MEMORY: Row = { part: "command", label: "`check --format json`, peak memory", unit: "MB" };
export const TOKENS: Row = { part: "command", label: "`tokens --format json`", unit: "ms" };

export const FIRST_LOAD: Row = { part: "page", label: "first load, gzipped JavaScript", unit: "kB" };
export const OPEN: Row = { part: "page", label: "from choosing the file to the list", unit: "ms" };
export const SEARCH_KEY: Row = { part: "page", label: "a keystroke in search", unit: "ms" };
export const EDITOR_KEY: Row = { part: "page", label: "a keystroke in the editor", unit: "ms" };
export const FINDINGS: Row = { part: "page", label: "findings follow an edit", unit: "ms" };
export const FIRST_EDITS: Row = { part: "page", label: "each of the first 100 of 500 edits", unit: "ms" };
export const LAST_EDITS: Row = { part: "page", label: "each of the last 100", unit: "ms" };
export const FIRST_HEAP: Row = { part: "page", label: "heap growth after 100 edits", unit: "MB" };
export const LAST_HEAP: Row = { part: "page", label: "heap growth after 500", unit: "MB" };
