import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ReportFolder } from "../../src/cli/report-folder.js";
import { filesIn, inProcess, sandbox, shell } from "../support/cli.js";
import { testMany } from "../support/sizes.js";
import { QUICK, YARD, yard } from "./fixture.js";

/** So many that a test would time out if they were played. */
const ENDLESS = ["--runs", "1e9"];

function write(folder, files) {
  new ReportFolder(folder, { scenario: "yard.yaml" }, Object.keys(files)).write(new Map(Object.entries(files)));
}

test("a rerun replaces its files, removes stale ones, and leaves foreign and edited ones", () => {
  const folder = sandbox({ "notes.txt": "mine" });
  write(folder, { "a.csv": "old", "stale.svg": "old", "edited.svg": "old" });
  appendFileSync(join(folder, "edited.svg"), ", retouched");
  write(folder, { "a.csv": "new" });
  const { "manifest.json": manifest, ...rest } = filesIn(folder);
  expect(rest).toEqual({ "a.csv": "new", "edited.svg": "old, retouched", "notes.txt": "mine" });
  expect(Object.keys(JSON.parse(manifest).files)).toEqual(["a.csv"]);
});

test("every edited or foreign file in the way is named, links and folders too", () => {
  const folder = sandbox({ "foreign.csv": "mine" });
  write(folder, { "edited.csv": "old" });
  appendFileSync(join(folder, "edited.csv"), "!");
  symlinkSync("nowhere", join(folder, "link.csv"));
  mkdirSync(join(folder, "folder.csv"));
  expect(() => write(folder, { "edited.csv": "", "foreign.csv": "", "link.csv": "", "folder.csv": "" })).toThrow(
    /edited.csv .* edited since.*\n.*foreign.csv .* did not write.*\n.*link.csv.*\n.*folder.csv/,
  );
});

test.each([
  ["another program's", '{ "name": "my app" }'],
  ["a damaged", '{ "generator": "dead'],
  ["a wandering", '{ "generator": "deadreckon", "scenario": "x", "files": { "../yard.yaml": "0" } }'],
  ["a wandering interim", '{ "generator": "deadreckon", "scenario": "x", "files": {}, "replacing": { "../a": "0" } }'],
])("%s manifest is left alone", (_, text) => {
  const folder = sandbox({ "manifest.json": text });
  expect(() => write(folder, { "a.csv": "" })).toThrow("manifest.json is in the way");
  expect(filesIn(folder)).toEqual({ "manifest.json": text });
});

test("a file that gets in the way during the runs is kept, and Ctrl-C still works afterwards", () => {
  const path = sandbox();
  const folder = new ReportFolder(path, { scenario: "yard.yaml" }, ["a.csv"]);
  const listeners = process.listenerCount("SIGINT");
  writeFileSync(join(path, "a.csv"), "mine");
  expect(() => folder.write(new Map([["a.csv", "new"]]))).toThrow("in the way");
  expect(filesIn(path)).toEqual({ "a.csv": "mine" });
  expect(process.listenerCount("SIGINT")).toBe(listeners);
});

testMany(1, [
  ["CRLF", "\r\n"],
  ["LF", "\n"],
])("a report checked out with %s is not taken for an edited one, until it is edited", async (_, ending) => {
  const cwd = yard();
  const folder = join(cwd, "reports/yard");
  const checkOut = () => {
    for (const [name, text] of Object.entries(filesIn(folder)))
      if (!name.endsWith(".png")) writeFileSync(join(folder, name), text.replace(/\r?\n/g, ending));
  };
  await inProcess(cwd, "run", "yard.yaml", ...QUICK, "--png", "--set", "party.Scout.name=Zoë");
  checkOut();
  const rerun = () => inProcess(cwd, "run", "yard.yaml", ...QUICK, "--set", "horde=0");
  expect((await rerun()).code).toBe(0);
  expect(readdirSync(folder).filter((name) => /^causes\.svg|png$/.test(name))).toEqual([]);

  appendFileSync(join(folder, "report.md"), "\n");
  checkOut();
  expect((await rerun()).stderr).toMatch(/^\S+report.md is in the way: it has been edited.*\n$/);
});

test("a manifest of version 0.1.0 vouches for its files, with either line ending", () => {
  const hash = "34a2c53983fecb4c6afd3e7561e14152304938e5f21e0686cb4155e8f5839c30";
  const folder = sandbox({
    "manifest.json": JSON.stringify({
      generator: "deadreckon",
      scenario: "yard.yaml",
      files: { "lf.csv": hash, "crlf.csv": hash, "edited.csv": hash },
    }),
    "lf.csv": "name\nZoë\n",
    "crlf.csv": "name\r\nZoë\r\n",
    "edited.csv": "name\r\nZoe\r\n",
  });
  write(folder, { "a.csv": "new" });
  expect(readdirSync(folder)).toEqual(["a.csv", "edited.csv", "manifest.json"]);
});

const CHANGES_TO_DISK = ["mkdirSync", "mkdtempSync", "writeFileSync", "renameSync", "rmSync"];

/** Writes a report in a process that is killed just before the nth of its `calls`. False if it needed fewer. */
function killedWriting(folder, files, nth, calls = CHANGES_TO_DISK) {
  const program = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    import { ReportFolder } from ${JSON.stringify(new URL("../../dist/cli/report-folder.js", import.meta.url))};
    const files = new Map(${JSON.stringify(Object.entries(files))});
    let left = ${nth};
    for (const name of ${JSON.stringify(calls)}) {
      const real = fs[name];
      fs[name] = (...args) => (--left === 0 ? process.kill(process.pid, "SIGKILL") : real(...args));
    }
    syncBuiltinESMExports();
    new ReportFolder(${JSON.stringify(folder)}, { scenario: "yard.yaml" }, [...files.keys()]).write(files);`;
  const { signal, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  expect(stderr).toBe("");
  return signal === "SIGKILL";
}

test.each([
  ["a first report", undefined],
  ["a rerun", { "a.csv": "1", "b.csv": "1", "stale.svg": "1" }],
])("kills at any point of %s leave a folder that the next run takes and tidies", { tags: "long" }, (_, before) => {
  let nth = 1;
  for (; ; nth++) {
    const parent = sandbox();
    const folder = join(parent, "out");
    if (before) write(folder, before);
    if (!killedWriting(folder, { "a.csv": "2", "b.csv": "2", "new.svg": "2" }, nth)) break;
    killedWriting(folder, { "b.csv": "3", "a.csv": "3" }, nth - 1);
    write(folder, { "a.csv": "4", "b.csv": "4" });
    expect(readdirSync(parent, { recursive: true }).sort()).toEqual([
      "out",
      "out/a.csv",
      "out/b.csv",
      "out/manifest.json",
    ]);
    expect(filesIn(folder)).toMatchObject({ "a.csv": "4", "b.csv": "4" });
  }
  expect(nth).toBeGreaterThan(15);
});

test("a file that is edited after a kill is kept", () => {
  const folder = sandbox();
  write(folder, { "a.csv": "1", "b.csv": "1" });
  for (let nth = 1; filesIn(folder)["a.csv"] === "1"; nth++)
    killedWriting(folder, { "a.csv": "2", "b.csv": "2" }, nth, ["renameSync"]);
  expect(filesIn(folder)).toMatchObject({ "a.csv": "2", "b.csv": "1" });
  for (const name of ["a.csv", "b.csv"]) appendFileSync(join(folder, name), "!");
  expect(() => write(folder, { "a.csv": "", "b.csv": "" })).toThrow(/a.csv .* edited since.*\n.*b.csv .* edited since/);
});

test("the staging folder of a running process is left alone, and so is a folder that only looks like one", () => {
  const kept = [".deadreckon-backup", `.deadreckon-staging-${process.ppid}-abc123`];
  const abandoned = `.deadreckon-staging-${process.pid}-abc123`;
  const folder = sandbox(Object.fromEntries([...kept, abandoned].map((name) => [`${name}/a.csv`, ""])));
  write(folder, {});
  expect(readdirSync(folder)).toEqual([...kept, "manifest.json"]);
});

test("a chart that a rerun does not draw is gone", async () => {
  const cwd = yard();
  const charts = () => readdirSync(join(cwd, "reports/yard")).filter((name) => /^causes\.(?!csv)|png$/.test(name));
  await inProcess(cwd, "run", "yard.yaml", ...QUICK, "--png");
  expect(charts()).toEqual(expect.arrayContaining(["causes.svg", "causes.vl.json", "outcomes.png"]));
  await inProcess(cwd, "run", "yard.yaml", ...QUICK, "--set", "horde=0");
  expect(charts()).toEqual([]);
});

test.each([
  ["a foreign file", "out", "summary.csv is in the way"],
  ["an --out that cannot be made", "yard.yaml/out", "cannot write yard.yaml/out"],
])("%s is found before the runs", async (_, out, message) => {
  const { code, stderr } = await inProcess(
    yard({ "out/summary.csv": "mine" }),
    "run",
    "yard.yaml",
    ...ENDLESS,
    "--out",
    out,
  );
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});

test.each([
  ["run", []],
  ["sweep", ["--vary", "horde=1,2", "--variant", "big table"]],
])("after %s, the default folder is refused to another scenario of the same name", async (command, flags) => {
  const cwd = yard({ "other/yard.yaml": YARD });
  expect((await inProcess(cwd, command, "yard.yaml", ...flags, ...QUICK)).code).toBe(0);
  const { code, stderr } = await inProcess(cwd, command, "other/yard.yaml", ...flags, ...ENDLESS);
  expect(code).toBe(2);
  expect(stderr).toContain("reports of another scenario file, yard.yaml");
  expect((await inProcess(cwd, "run", join(cwd, "yard.yaml"), ...QUICK)).code).toBe(0);
});

test("check does not take over the folder of a scenario named check", async () => {
  const cwd = sandbox({ "check.yaml": YARD });
  await inProcess(cwd, "run", "check.yaml", ...QUICK);
  expect((await inProcess(cwd, "check", ".")).stderr).toContain("Choose another folder with --out");
  expect(existsSync(join(cwd, "reports/check/summary.csv"))).toBe(true);
});

test("variants whose names make one folder name are kept apart, inside the scenario's folder", async () => {
  const cwd = yard({ "yard.yaml": YARD.replace("big table:", "a b: { horde: 1 }\n  ../a/b:") });
  for (const variant of ["a b", "../a/b"]) await inProcess(cwd, "run", "yard.yaml", ...QUICK, "--variant", variant);
  expect(readdirSync(join(cwd, "reports/yard"))).toEqual(["variant-a-b", expect.stringMatching(/^variant-a-b-\w+$/)]);
});

test("a write that fails leaves the previous report whole", async () => {
  const cwd = yard();
  const folder = join(cwd, "reports/yard");
  await inProcess(cwd, "run", "yard.yaml", ...QUICK);
  const before = filesIn(folder);
  const { code, stdout, stderr } = shell(cwd, "ulimit -f 200; deadreckon run yard.yaml --runs 300");
  expect(code).toBe(2);
  expect(stdout).toContain("The party wins");
  expect(stdout).not.toContain("report.html");
  expect(stderr).toBe("cannot write reports/yard/report.html: a file would be larger than the system allows.\n");
  expect(filesIn(folder)).toEqual(before);
  expect(readdirSync(folder)).toEqual(Object.keys(before));
});
