/** `npm run build`. */
import { execSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build, buildSync } from "esbuild";
import { buildWorkbench } from "./build-workbench.js";
import { filesHeldBy, licencesOf, withLicences } from "./licences.js";

const REQUIRE =
  'import { createRequire as requireFrom } from "node:module";\nconst require = requireFrom(import.meta.url);';
const UNUSED_TRANSFORMS = ["crossfilter", "force", "geo", "hierarchy", "label", "regression", "voronoi", "wordcloud"];
const LEAN_VEGA = Object.fromEntries(
  UNUSED_TRANSFORMS.map((name) => [`vega-${name}`, "./scripts/unused-transforms.js"]),
);

rmSync("dist", { recursive: true, force: true });
execSync("tsc", { stdio: "inherit" });
await import("./build-kits.js");

/**
 * esbuild makes a chunk for each set of lazy imports that share some code, which would cut `run` into fifty. Here each
 * of them brings along all of `run`, and so that is one chunk.
 */
const runInOneChunk = {
  name: "run in one chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative("", resolve(resolveDir, path)), namespace: "lazy" } : undefined,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./dist/cli/commands/run.js"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ".",
    }));
  },
};

// Node takes longer to find, read and link several hundred modules than to play a small job. The chunks lie as deep in
// dist/ as the modules do, so paths from `import.meta.url` hold, and they keep their names, so a stack trace can be read.
const MAIN = "dist/cli/main.js";
const { metafile } = await build({
  entryPoints: [MAIN],
  outdir: "dist/cli",
  chunkNames: "../chunks/[name]-[hash]",
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  plugins: [runInOneChunk],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 120,
  format: "esm",
  platform: "node",
  // These are optional, or native, or look for their own files, or are loaded only for a workbook, or can be built alone.
  external: ["bullmq", "ioredis", "canvas", "@resvg/resvg-js", "open", "piscina", "fflate", "#kits"],
  alias: { ...LEAN_VEGA, "fflate/browser": "./scripts/fflate-on-demand.cjs" },
  banner: { js: REQUIRE },
  metafile: true,
});
writeFileSync("dist/chunks/LICENSES.txt", licencesOf(filesHeldBy(metafile), "The deadreckon command"));
// This chunk is nearly all Vega, and is read sooner when minified.
const vega = Object.keys(metafile.outputs).find((file) => metafile.outputs[file].entryPoint?.endsWith("/render.js"));
buildSync({ entryPoints: [vega], outfile: vega, allowOverwrite: true, minify: true });

// The script and the style that every report.html holds.
const forBrowsers = { bundle: true, minify: true, alias: LEAN_VEGA, target: ["chrome111", "firefox125", "safari16.4"] };
const page = buildSync({
  ...forBrowsers,
  stdin: {
    contents: 'import { enhance } from "./enhance.js"; enhance(document.body);',
    resolveDir: "dist/report/page",
  },
  write: false,
  format: "esm",
  metafile: true,
});
buildSync({ ...forBrowsers, entryPoints: ["src/report/page/page.css"], outfile: "dist/browser/report.css" });
writeFileSync("dist/browser/report.js", withLicences(page));
// Before the player is bundled, which the page's workers could not then load.
await buildWorkbench(forBrowsers);

// V8 checks at every call that a module's function has not been replaced, and need not inside a closure. As one
// closure the rules run about a tenth faster, and a thread loads them sooner.
const PLAYER = "dist/run/play-batch.js";
buildSync({
  entryPoints: [PLAYER],
  outfile: PLAYER,
  allowOverwrite: true,
  bundle: true,
  packages: "external",
  // Every thread would otherwise load the whole package for the few functions that it calls.
  alias: { "simple-statistics": "./node_modules/simple-statistics/dist/simple-statistics.mjs" },
  format: "iife",
  globalName: "player",
  banner: { js: REQUIRE },
  footer: { js: "export const { playBatch, playBatchWithin } = player;" },
});

const { jsonSchemaText, SCHEMA_FILE } = await import("../dist/scenario/json-schema.js");
writeFileSync(`dist/${SCHEMA_FILE}`, jsonSchemaText());
// npm does this only when it first links the command, and a rebuild makes the file anew.
chmodSync(MAIN, 0o755);
