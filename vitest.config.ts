import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { include: ["{lib,cli,components}/**/*.test.ts"], testTimeout: 60_000 },
});
