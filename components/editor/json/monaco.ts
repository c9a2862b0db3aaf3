// Monaco as this app serves it: JSON only, with no request to a CDN.
import { loader } from "@monaco-editor/react";
import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/register.all";
import { jsonDefaults } from "monaco-editor/languages/features/json/register";
import { TOOL_SCHEMA } from "./tool-schema";

self.MonacoEnvironment = {
  getWorker: (_id: string, label: string) =>
    label === "json"
      ? new Worker(new URL("./json.worker.ts", import.meta.url), { type: "module" })
      : new Worker(new URL("./editor.worker.ts", import.meta.url), { type: "module" }),
};

loader.config({ monaco });

jsonDefaults.setDiagnosticsOptions({
  validate: true,
  enableSchemaRequest: false,
  // The schema is for completion. What is wrong with a tool is for the findings to say.
  schemaValidation: "ignore",
  schemaRequest: "ignore",
  schemas: [{ uri: "toolmenu:tool", fileMatch: ["*"], schema: TOOL_SCHEMA }],
});

// The studio's own surface colour; Monaco takes no CSS variables.
monaco.editor.defineTheme("studio-dark", {
  base: "vs-dark",
  inherit: true,
  rules: [],
  colors: { "editor.background": "#1b1b1f" },
});

export { monaco };
