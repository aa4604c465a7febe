import { readdirSync, readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { spellingOf } from "../src/catalog/options.js";
import { FLAGS } from "../src/cli/flags.js";
import { loadScenarioText, sweep } from "../src/index.js";
import { here } from "./support/here.js";

/** Imports point down this list only. */
const LAYERS = [
  "cli",
  "index.ts",
  "node",
  "workbench",
  "bestiary",
  "catalog",
  "report",
  "study",
  "run",
  "scenario",
  "systems",
  "abilities",
  "engine",
  "emit",
  "schema",
  "stats",
  "dice",
];
const ON_NODE = ["cli", "index.ts", "node"];
const RULES_CORE = ["systems", "abilities", "engine", "emit", "schema", "stats", "dice"];

const files = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file));
const sources = new Map(files.map((file) => [file, readFileSync(`src/${file}`, "utf8")]));
const layerOf = (file) => file.split("/")[0];

const sourceOf = (built) =>
  [".ts", ".tsx"].map((ending) => built.replace(/\.js$/, ending)).find((file) => sources.has(file));

/** Types and dynamic imports count too. */
const imports = [...sources].flatMap(([file, source]) =>
  [...source.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => ({
    file,
    name,
    target: name.startsWith(".") ? sourceOf(posix.join(posix.dirname(file), name)) : undefined,
  })),
);
const internal = imports.filter(({ target }) => target !== undefined);

test("every file is in a layer, and imports point down the layers", () => {
  expect([...new Set(files.map(layerOf))].sort()).toEqual(LAYERS.toSorted());
  expect(internal.length).toBeGreaterThan(files.length);
  expect(
    internal.filter(({ file, target }) => LAYERS.indexOf(layerOf(target)) < LAYERS.indexOf(layerOf(file))),
  ).toEqual([]);
});

test("there is no import cycle", () => {
  const left = new Set(files);
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    for (const file of left)
      if (!internal.some((each) => each.file === file && left.has(each.target))) left.delete(file);
  }
  expect([...left]).toEqual([]);
});

test("only the registry reaches into a system's folder", () => {
  const systemOf = (file) => /^systems\/([^/]+)\//.exec(file)?.[1];
  const crossings = internal.filter(
    ({ file, target }) => systemOf(target) !== undefined && systemOf(target) !== systemOf(file),
  );
  expect([...new Set(crossings.map(({ file }) => file))]).toEqual(["systems/registry.ts"]);
});

test("a system sees the engine through its one door, and nothing else below", () => {
  const outward = internal.filter(({ file, target }) => layerOf(file) === "systems" && layerOf(target) !== "systems");
  expect([...new Set(outward.map(({ target }) => target))]).toEqual(["engine/index.ts"]);
  expect(sources.get("engine/index.ts")).not.toMatch(
    /RUNTIME|fight-state|emit|Runtime|RunTotals|Layout|Pack|TurnOrder|Compiler/,
  );
});

test("nothing outside systems/ names a system", () => {
  expect(
    files.filter(
      (file) => layerOf(file) !== "systems" && /zsf|zombie.?squad|plauge|personality/i.test(sources.get(file)),
    ),
  ).toEqual([]);
});

test("the rules core uses no clock and no dice but its own", () => {
  const core = files.filter((file) => RULES_CORE.includes(layerOf(file)));
  expect(core.filter((file) => /\b(performance|Date)\.\w|Math\.rand/.test(sources.get(file)))).toEqual([]);
});

const UNSURE = /[\w)\]] \*\* |Math\.(pow|exp|expm1|log\w*|hypot|cbrt|a?(sin|cos|tan)h?2?)\(/;

test("nothing uses the arithmetic whose last digit differs between versions of Node", () => {
  expect(files.filter((file) => UNSURE.test(sources.get(file)))).toEqual([]);
});

test("nor does any function that is taken from simple-statistics, or any that it calls", async () => {
  const codeOf = async (name) => {
    const stdin = { contents: `export { ${name} } from "./node_modules/simple-statistics/index.js";`, resolveDir: "." };
    // With no side effects to keep, the bundle holds just the modules that the function needs.
    const pure = {
      name: "pure",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => ({
          path: resolve(resolveDir, path),
          sideEffects: false,
        })),
    };
    return (await build({ stdin, bundle: true, format: "esm", write: false, plugins: [pure] })).outputFiles[0].text;
  };
  const taken = imports
    .filter(({ name }) => name.startsWith("simple-statistics"))
    .map(({ file }) => /import \{([^}]+)\} from "simple-statistics"/.exec(sources.get(file))[1]);
  const names = new Set(taken.flatMap((list) => list.match(/\w+/g)));
  expect(names).toContain("sumSimple");
  for (const name of names) expect(await codeOf(name), name).not.toMatch(UNSURE);
  // This one has none itself, but calls one that has.
  expect(await codeOf("probit")).toMatch(UNSURE);
});

test("only the command line uses the console", () => {
  expect(
    files.filter((file) => layerOf(file) !== "cli" && /\bconsole\.|process\.(std|exit)/.test(sources.get(file))),
  ).toEqual([]);
});

test("files are written in one place, and all else takes from the file system only what reads", () => {
  const reads = /^(constants|(un)?watchFile|(access|exists|[fl]?stat|read(dir|File|link)?|realpath|open|close)Sync)$/;
  const mayWrite = (source) =>
    [...source.matchAll(/(?:import \{([^}]*)\} from )?"(?:node:)?fs(?:\/promises)?"/g)].some(
      ([, names = "all of it"]) => names.split(",").some((name) => name.trim() !== "" && !reads.test(name.trim())),
    ) || /openSync\((?!\w+, "r"\))/.test(source);
  expect(files.filter((file) => mayWrite(sources.get(file))).sort()).toEqual([
    // Its standard output, which is open already.
    "cli/console.ts",
    "node/staging.ts",
    "node/write-files.ts",
  ]);
});

test("only the command line names a flag, except in a command that is to be copied", () => {
  const flags = Object.keys(FLAGS).map(spellingOf);
  const flag = new RegExp(String.raw`(?<!deadreckon \w+( FILE)? )--(${flags.join("|")})\b`);
  // An example is a command to copy, to which the help adds "deadreckon".
  const textOf = (file) => sources.get(file).replace(/^ +example: .*/gm, "");
  expect(flag.test("Try fewer --threads")).toBe(true);
  expect(files.filter((file) => layerOf(file) !== "cli" && flag.test(textOf(file)))).toEqual([]);
});

const portable = files.filter((file) => !ON_NODE.includes(layerOf(file)));

test("only cli/ and node/ use Node's globals", () => {
  const global = /\b(process|Buffer|NodeJS)\.\w|import\.meta|\b(setImmediate|require)\(/;
  expect(portable.filter((file) => global.test(sources.get(file)))).toEqual([]);
});

test("only the pages' scripts use a browser's globals", () => {
  const global = /\b(document|window|navigator|localStorage)\.[a-z]\w*[(.]/;
  const users = files.filter((file) => global.test(sources.get(file)));
  expect([...new Set(users.map((file) => file.split("/", 2).join("/")))]).toEqual(["report/page", "workbench/ui"]);
});

test("all the rest bundles for a browser, where it plays a scenario from text and reports on it", async () => {
  const { outputFiles } = await build({
    stdin: {
      contents: portable
        .filter((file) => layerOf(file) !== "workbench")
        .map((file, i) => `export * as module${i} from "./src/${file}";`)
        .join("\n"),
      resolveDir: ".",
    },
    bundle: true,
    platform: "browser",
    globalName: "modules",
    write: false,
    logLevel: "silent",
  });
  // Besides the language itself, only what every browser's worker has.
  const web = { performance, structuredClone, TextDecoder, TextEncoder, setTimeout, clearTimeout, setInterval };
  const modules = Object.values(runInNewContext(`${outputFiles[0].text}; modules`, web));
  const page = Object.assign({}, ...modules);

  const text = "system: zombie-squad\ninclude: [party.yaml]\nchain: [{ fight: Yard, foes: { average: 2 } }]";
  const read = (file) => ({ "party.yaml": "party: [{ name: Ana }]" })[file];
  const options = { runs: 200, vary: { "rules.hitOn": "3..4" } };
  const executor = { ...here, play: async (batch) => page.playBatch(batch) };
  const host = { openExecutor: async () => executor, pause: async () => {} };
  const scenario = page.loadScenarioText(text, { read });
  const result = await page.sweep(scenario, { ...options, host });
  expect(result).toEqual(await sweep(loadScenarioText(text, { read }), { ...options, executor: here }));

  const report = page.sweepReport(result, new page.Words(scenario));
  const made = await page.reportFiles(
    report,
    { command: "", credits: [] },
    { version: "0", pageAssets: () => ({ style: "", script: "" }) },
  );
  expect(made.get("sweep.csv")).toContain(`3,win_rate,${result.points[0].metrics.win_rate.mean},`);
  expect(made.get("sweep-win_rate.svg")).toContain("(rules.hitOn)");
});
