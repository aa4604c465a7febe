import { defineConfig } from "vitest/config";
import { builtModules } from "./test/support/built-modules.js";

/** Tests that need a program which `npm ci` does not install. */
const NEEDS_PROGRAMS = "test/external/**/*.test.ts";

/**
 * The tests run much code briefly, and keep every core busy. V8's helper threads would take up to a third of that time,
 * mostly to optimise functions that are hardly run again. Later versions of Node lack the flag that makes it wait longer.
 */
const V8_FLAGS = ["--single-threaded-gc", ...(process.version.startsWith("v20.") ? ["--interrupt-budget=600000"] : [])];

export default defineConfig(({ mode }) => ({
  plugins: [builtModules],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A worker loads the library once for all its files, so a test must undo whatever it changes.
    isolate: false,
    tags: [
      { name: "long", description: "Left to `npm run test:long`.", timeout: 600_000 },
      {
        name: "sampled",
        description: "Run by `npm test` at a fraction of its size, and by `npm run test:long` in full.",
      },
    ],
    globalSetup: "test/support/build.ts",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [NEEDS_PROGRAMS],
          provide: { mode },
          execArgv: V8_FLAGS,
        },
      },
      // Their helpers close a browser after each file.
      { extends: true, test: { name: "external", include: [NEEDS_PROGRAMS], isolate: true } },
    ],
  },
}));
