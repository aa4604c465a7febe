import { defineConfig } from "vitest/config";
import { builtModules } from "./test/support/built-modules.js";
import { PATIENCE } from "./test/support/patience.js";

/** Tests that need a program which `npm ci` does not install. */
const NEEDS_PROGRAMS = "test/external/**/*.test.ts";

/**
 * The tests keep every core busy, so V8's helper threads only take time from them. They build thousands of plans, which
 * are cheaper to collect while they are young. And they run much code briefly, which is not worth optimising: the flag
 * for that is gone from later versions of Node.
 */
const V8_FLAGS = [
  "--single-threaded-gc",
  "--max-semi-space-size=128",
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=600000"] : []),
];

export default defineConfig(({ mode }) => ({
  plugins: [builtModules],
  test: {
    // A wait gives up first, since it can say what it was waiting for.
    testTimeout: 2 * PATIENCE,
    hookTimeout: 2 * PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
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
