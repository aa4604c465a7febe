import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { baseline, check } from "../../../src/index.js";
import { readBaseline } from "../../../src/node/guard.js";
import { filesIn } from "../../support/cli.js";
import { duel, on, otherExecutors, refusalOf } from "../builders.js";
import { folderOf, guarded } from "./builders.js";

const FEW = { runs: 2_000 };
const FIXTURE = "test/study/guard/format-1/duel.baseline.json";

test("a baseline lies beside its scenario, small, with a line for each metric and input and no path", async () => {
  const project = await guarded(duel(), FEW);
  const text = project.text();
  expect(readdirSync(project.folder)).toEqual(["a.baseline.json", "a.yaml"]);
  expect(project.written).toMatchObject({ scenario: project.file, file: project.stored, runs: 2_000 });
  expect(JSON.parse(text)).toMatchObject({ formatVersion: 2, runs: 2_000, variants: [] });
  expect(text).toMatch(/^ {4}"win_rate": {"mean":[\d.]+,"sd":[\d.]+},$/m);
  expect(text).toMatch(/^ {4}"rules.hitOn": "4",$/m);
  expect(text).not.toContain(project.folder);
  expect(text.length).toBeLessThan(10_000);
});

test("writing it again gives the same bytes, in a new file put in the old one's place", async () => {
  const project = await guarded(duel({ variants: { more: { horde: 2 } } }), FEW);
  const [text, { ino }] = [project.text(), statSync(project.stored)];
  chmodSync(project.stored, 0o640);
  await baseline(project.folder, { ...FEW, executor: otherExecutors()[0] });
  expect(project.text()).toBe(text);
  expect(statSync(project.stored).ino).not.toBe(ino);
  expect(statSync(project.stored).mode & 0o777).toBe(0o640);
});

test("nothing is written unless every scenario can be played", async () => {
  const folder = folderOf({ "a.yaml": duel(), "b.yaml": duel({ loseWhen: "1 / (1d2 - 1) > 5" }) });
  await expect(baseline(folder, on(FEW))).rejects.toThrow(/zero/);
  expect(readdirSync(folder)).toEqual(["a.yaml", "b.yaml"]);
});

test("a check never rewrites it, and a new baseline accepts the change", async () => {
  const project = await guarded(duel(), FEW);
  project.write(duel({ params: { ...duel().params, horde: 3 } }));
  const before = filesIn(project.folder);
  expect((await project.check()).passed).toBe(false);
  expect(filesIn(project.folder)).toEqual(before);
  await baseline(project.file, on(FEW));
  expect((await project.check()).passed).toBe(true);
});

test("a scenario without a file can have no baseline", async () => {
  expect(await refusalOf(baseline, duel())).toMatch(/this scenario has none/);
});

describe("format 1", () => {
  const text = readFileSync(FIXTURE, "utf8");
  const edited = (keys) => JSON.stringify({ ...JSON.parse(text), ...keys });

  test("a committed baseline loads whole", () => {
    expect(readBaseline(FIXTURE)).toEqual(JSON.parse(text));
  });

  test("it still guards its scenario and variant", async () => {
    const held = async (set) => (await check("test/study/guard/format-1", on({ set }))).scenarios[0].findings;
    expect(await held({})).toMatchObject([{ passed: true }, { variant: "crowd", passed: true }]);
    const [harder] = await held({ "party.Ana.survival": "d4" });
    expect(harder).toMatchObject({ passed: false, origin: { step: "chain.Alley" } });
    expect(harder.changedInputs).toContainEqual({ path: "party.Ana.survival", old: "d6", new: "d4" });
  });

  test("a key that it does not know is a change only away from its default", async () => {
    const changes = async (set) => {
      const { findings } = (await check("test/study/guard/format-1", on({ ...FEW, set }))).scenarios[0];
      return findings.map(({ changedInputs }) => changedInputs);
    };
    expect(text).not.toContain("initiativePer");
    expect(await changes({})).toEqual([[], []]);
    expect(await changes({ "rules.initiativePer": "fight" })).toEqual([[], []]);
    const change = { path: "rules.initiativePer", old: null, new: "round" };
    expect(await changes({ "rules.initiativePer": "round" })).toEqual([[change], [change]]);
  });

  test.each([
    ["party.Ana.count", 1, 2],
    ["chain.Alley.frontage", "unlimited", 3],
    ["tactics.priority", "[]", "[weak]"],
  ])("and so would %s be, were it new", async (path, usual, other) => {
    const { inputs, ...rest } = JSON.parse(text);
    const older = { ...rest, inputs: { ...inputs, [path]: undefined } };
    const folder = folderOf({
      "a.yaml": readFileSync(FIXTURE.replace("baseline.json", "yaml"), "utf8"),
      "a.baseline.json": older,
    });
    const changes = async (set) => (await check(folder, on({ ...FEW, set }))).scenarios[0].findings[0].changedInputs;
    expect(inputs[path]).toBe(String(usual));
    expect(await changes({})).toEqual([]);
    expect(await changes({ [path]: usual })).toEqual([]);
    expect(await changes({ [path]: other })).toContainEqual({ path, old: null, new: String(other) });
  });

  test("a byte order mark and Windows line ends do not damage it", () => {
    const folder = folderOf({ "a.baseline.json": `\ufeff${text.replaceAll("\n", "\r\n")}` });
    expect(readBaseline(join(folder, "a.baseline.json"))).toEqual(JSON.parse(text));
  });

  test.each([
    ["empty", "", /not JSON/],
    ["cut short", text.slice(0, 500), /not JSON/],
    ["cut very short", text.slice(0, 30), /not JSON/],
    ["in conflict", `<<<<<<< HEAD\n${text}`, /merge conflict/],
    ["null", "null", /its top level/],
    ["without a version", edited({ formatVersion: undefined }), /formatVersion/],
    ["without runs", edited({ runs: 0 }), /runs/],
    ["without metrics", edited({ metrics: {} }), /win_rate is missing/],
    ["with a rate above 1", edited({ metrics: { win_rate: { mean: 71, sd: 0 } } }), /above 1/],
    ["with text for a number", edited({ metrics: { win_rate: { mean: "0.7", sd: 0 } } }), /metrics\.win_rate\.mean/],
    ["with a member's rate above 1", edited({ members: { "party.Ana": { death_rate: [2, 0] } } }), /above 1/],
    ["with a broken variant", edited({ variants: [{ name: "crowd" }] }), /variants\.0/],
  ])("a baseline that is %s is refused by check, and mended by baseline", async (_, damaged, reason) => {
    const folder = folderOf({ "a.yaml": duel({ expect: { deaths: "..1" } }), "a.baseline.json": damaged });
    const message = await refusalOf(check, folder);
    expect(message).toMatch(/a\.baseline\.json.*damaged/);
    expect(message).toMatch(reason);
    await baseline(folder, on(FEW));
    expect(readBaseline(join(folder, "a.baseline.json")).runs).toBe(2_000);
  });

  test.each([
    ["notes", "Kit should die less."],
    ["another tool's data", '{ "formatVersion": 1, "metrics": { "fps": 60 } }'],
    ["a scenario", JSON.stringify(duel())],
  ])("a file of %s in a baseline's place is refused by both, and left alone", async (_, contents) => {
    const folder = folderOf({ "a.yaml": duel(), "a.baseline.json": contents });
    for (const study of [check, baseline]) expect(await refusalOf(study, folder)).toMatch(/no baseline.*Move it/);
    expect(readFileSync(join(folder, "a.baseline.json"), "utf8")).toBe(contents);
  });

  test("a broken link in a baseline's place is not taken for no baseline", async () => {
    const folder = folderOf({ "a.yaml": duel({ expect: { deaths: "..1" } }) });
    symlinkSync("gone.json", join(folder, "a.baseline.json"));
    expect(await refusalOf(check, join(folder, "a.yaml"))).toMatch(/cannot read.*a\.baseline\.json/);
  });

  test("a newer format is refused by both, and left alone", async () => {
    const project = await guarded(duel(), FEW);
    writeFileSync(project.stored, '{ "formatVersion": 3 }');
    for (const study of [check, baseline]) expect(await refusalOf(study, project.file)).toMatch(/version 3.*Upgrade/);
    expect(project.text()).toBe('{ "formatVersion": 3 }');
  });
});
