/** Every command that writes, on a disk that takes only the start of a file. */
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { filesIn, sandbox, shell } from "../support/cli.js";
import { testMany } from "../support/sizes.js";

const CAMPS = Array.from({ length: 60 }, (_, i) => `  - { rest: Camp ${i + 1} }\n`).join("");
const ROAD = `system: custom
params: { need: 50 }
party: [{ name: Ana }]
expect: { win_rate: 45%..70%, deaths: ..2, rounds: ..1, wipe_rate: ..90% }
chain:
  - { task: Ford, check: d100 > $need, harm: 5 }
${CAMPS}`;
const FEW = "--runs 2000 --threads 1";
const CHECK = `deadreckon check road.yaml ${FEW}`;
const TOO_LARGE = "a file would be larger than the system allows";

function everyFileIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

testMany(1, [
  [`tune road.yaml --vary need=30,35 --target win_rate=60%..80% --write ${FEW}`, "road.yaml"],
  [`baseline road.yaml --tolerance 10% ${FEW}`, "road.baseline.json"],
  ["workbench road.yaml --no-open --out bench.html", "bench.html"],
  ["init new.yaml", "(new.yaml|deadreckon.schema.json)"],
  [`run road.yaml --out out ${FEW}`, "out/.*"],
  [`handout road.yaml --out out ${FEW}`, "out/handout.html"],
  ["validate crowd.yaml --csv --out out", "out/.*csv"],
  [`check road.yaml --junit old.xml --markdown new.md ${FEW}`, "old.xml"],
])("%s says that it failed, and changes no file", (command, file) => {
  const crowd = Array.from({ length: 40 }, (_, i) => `{ name: Traveller of the long and winding road ${i} }`);
  const cwd = sandbox({
    "road.yaml": ROAD,
    "crowd.yaml": ROAD.replace("{ name: Ana }", crowd.join(", ")),
    "old.xml": "Earlier",
  });
  // It writes only over a page of its own that is unchanged.
  if (file === "bench.html") expect(shell(cwd, `deadreckon ${command.replace("road", "crowd")}`).code).toBe(0);
  const before = everyFileIn(cwd);
  const { code, stderr } = shell(cwd, `ulimit -f 1; deadreckon ${command}`);
  expect(stderr).toMatch(new RegExp(`cannot write ${file}: ${TOO_LARGE}`));
  expect([code, everyFileIn(cwd)]).toEqual([2, before]);
});

test("a job's summary is left with no half of an addition", () => {
  const earlier = "x".repeat(500);
  const cwd = sandbox({ "road.yaml": ROAD, summary: earlier });
  const { code, stderr } = shell(cwd, `export GITHUB_STEP_SUMMARY=summary; ulimit -f 1; ${CHECK} --markdown summary`);
  expect([code, stderr, filesIn(cwd).summary]).toEqual([2, `cannot write summary: ${TOO_LARGE}.\n`, earlier]);
});

test("output that is cut short on its way into a file is an error", () => {
  const { code, stderr } = shell(sandbox({ "road.yaml": ROAD }), "ulimit -f 1; deadreckon rules road.yaml --json > a");
  expect([code, stderr]).toEqual([2, `cannot write the output: ${TOO_LARGE}.\n`]);
});

test("a pipe, and a file that the shell has open, are written to and not replaced", () => {
  const cwd = sandbox({ "road.yaml": ROAD, log: "Earlier\n" });
  const line = `mkfifo pipe; cat pipe > piped & ${CHECK} --junit pipe --markdown /dev/stdout >> log; wait; test -p pipe`;
  expect(shell(cwd, line)).toMatchObject({ code: 0, stderr: "" });
  expect(filesIn(cwd).piped).toMatch(/^<\?xml.*<\/testsuites>\n$/s);
  expect(filesIn(cwd).log).toMatch(/^Earlier\n# Balance check.*Open report.html.\n$/s);
});

test("a report does not write through a link that has its manifest's name", () => {
  const cwd = sandbox({ "road.yaml": ROAD, "out/mine": "" });
  symlinkSync("../elsewhere", join(cwd, "out/manifest.json"));
  const { stderr } = shell(cwd, `deadreckon run road.yaml --out out ${FEW}`);
  expect(stderr).toContain("manifest.json is in the way");
  expect(filesIn(cwd)).toEqual({ "road.yaml": ROAD });
});
