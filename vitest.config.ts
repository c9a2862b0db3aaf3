import { defineConfig } from "vitest/config";
import "./scripts/pack-vocabularies.mjs";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { include: ["{lib,cli,components}/**/*.test.ts"], testTimeout: 60_000 },
});
