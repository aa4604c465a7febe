import { defineConfig } from "vitest/config";

/** Tests that need a program which `npm ci` does not install. */
const NEEDS_PROGRAMS = "test/external/**/*.test.ts";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    globalSetup: "test/support/build.ts",
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: [NEEDS_PROGRAMS] } },
      { extends: true, test: { name: "external", include: [NEEDS_PROGRAMS] } },
    ],
  },
});
