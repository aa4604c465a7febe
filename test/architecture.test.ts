import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Imports point down this list only. */
const LAYERS = ["cli", "index.ts", "report", "study", "run", "scenario", "systems", "engine", "stats", "dice"];
const WITHOUT_NODE = ["systems", "engine", "stats", "dice"];

const files = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));
const sources = new Map(files.map((file) => [file, readFileSync(`src/${file}`, "utf8")]));
const layerOf = (file) => file.split("/")[0];

/** Types and dynamic imports count too. */
const imports = [...sources].flatMap(([file, source]) =>
  [...source.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => ({
    file,
    name,
    target: name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts") : undefined,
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

test("nothing outside systems/ names a system", () => {
  expect(files.filter((file) => layerOf(file) !== "systems" && /zsf|zombie.?squad/i.test(sources.get(file)))).toEqual(
    [],
  );
});

test("the rules core uses nothing from Node, no clock and no dice but its own", () => {
  const core = files.filter((file) => WITHOUT_NODE.includes(layerOf(file)));
  expect(imports.filter(({ file, name }) => core.includes(file) && name.startsWith("node:"))).toEqual([]);
  expect(core.filter((file) => /\b(process|performance|Date|Buffer)\.\w|Math\.rand/.test(sources.get(file)))).toEqual(
    [],
  );
});

test("nothing uses the arithmetic whose last digit differs between versions of Node", () => {
  const unsure = /[\w)] \*\* |Math\.(pow|exp|expm1|log\w*|hypot|cbrt|a?(sin|cos|tan)h?2?)\(/;
  expect(files.filter((file) => unsure.test(sources.get(file)))).toEqual([]);
});

test("only the command line uses the console", () => {
  expect(
    files.filter((file) => layerOf(file) !== "cli" && /\bconsole\.|process\.(std|exit)/.test(sources.get(file))),
  ).toEqual([]);
});
