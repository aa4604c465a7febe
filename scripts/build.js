/** `npm run build`. */
import { execSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
execSync("tsc", { stdio: "inherit" });

// V8 checks at every call that a module's function has not been replaced, and need not inside a closure. As one
// closure the rules run about a tenth faster, and a thread loads them sooner.
const PLAYER = "dist/run/play-batch.js";
buildSync({
  entryPoints: [PLAYER],
  outfile: PLAYER,
  allowOverwrite: true,
  bundle: true,
  packages: "external",
  format: "iife",
  globalName: "player",
  banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
  footer: { js: "export const { playBatch } = player;" },
});

const { jsonSchemaText, SCHEMA_FILE } = await import("../dist/scenario/json-schema.js");
writeFileSync(`dist/${SCHEMA_FILE}`, jsonSchemaText());
// npm does this only when it first links the command, and a rebuild makes the file anew.
chmodSync("dist/cli/main.js", 0o755);
