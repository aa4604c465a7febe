import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import { parse } from "csv-parse/sync";
import * as vega from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { testMany } from "../support/sizes.js";
import { named, reportOf, textOf, unrenderedReportOf } from "./reports.js";
import { ALL_WIN, ALL_WIPE, CROWDED, SKIRMISH, WORDY } from "./scenarios.js";

const schema = JSON.parse(readFileSync(createRequire(import.meta.url).resolve("vega-lite/vega-lite-schema.json")));
const isValid = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } }).compile(schema);

/** What Vega-Lite and Vega have to say while drawing a spec. */
async function complaintsOf(spec) {
  const complaints = [];
  const logger = vega.logger(vega.Warn, undefined, (_method, _level, words) => complaints.push([...words].join(" ")));
  await new vega.View(vega.parse(compile(spec, { logger }).spec), { renderer: "none", logger }).runAsync();
  return complaints;
}

const target = "win_rate=70%";
const [LONG] = Object.keys(WORDY.params);

testMany(6, [
  ["one run", "run", SKIRMISH, { runs: 1 }],
  ["all wins", "run", ALL_WIN],
  ["all wipes", "run", ALL_WIPE],
  ["long names", "run", WORDY],
  ["60 members and 200 steps", "run", CROWDED, { runs: 5 }],
  ["vehicles", "run", "scenarios/zsf/road.yaml"],
  ["one point of one run", "sweep", SKIRMISH, { vary: { horde: "4" }, runs: 1 }],
  ["one cell", "sweep", SKIRMISH, { vary: { horde: "0", players: "2" } }],
  ["lists", "sweep", SKIRMISH, { vary: { "tactics.priority": "[weak],[average,weak]" } }],
  [
    "conditions",
    "sweep",
    SKIRMISH,
    { vary: { horde: "2,3", "chain.Yard.fleeWhen": [`${"round > 1 and ".repeat(9)}1 < 2`] } },
  ],
  ["three axes", "sweep", SKIRMISH, { vary: { horde: "2..4", players: "2,3", "party.Scout.survival": "d4..d8" } }],
  ["long names", "sweep", WORDY, { vary: { [LONG]: "1,2" }, metric: `${LONG}_left` }],
  ["two paths", "tune", SKIRMISH, { vary: { horde: "2..4", "party.Scout.survival": "d6,d8" }, target }],
  ["a table of one run each", "tune", SKIRMISH, { vary: { horde: "1..5" }, for: { players: "2,3" }, target, runs: 1 }],
  ["no difference", "compare", { ...ALL_WIN, variants: { same: { "rules.hitOn": 4 } } }, { runs: 1 }],
  ["long names", "compare", WORDY],
  ["no findings", "sensitivity", ALL_WIPE, { runs: 1 }],
  ["findings", "sensitivity", SKIRMISH],
  ["few runs", "check", SKIRMISH, { runs: 2_000 }],
])("%s: the files of %s are sound", async (_, command, scenario, options) => {
  const { files } = await reportOf(command, scenario, options);
  for (const [name, text] of Object.entries(files)) {
    // The page ends with Vega's own code.
    const ours = text.split('<script type="module">')[0];
    expect(ours.match(/(NaN|Infinity|∞|undefined|\[object).{0,80}/)?.[0], name).toBeUndefined();
  }
  for (const [name, text] of named(files, ".csv")) expect(() => parse(text, { bom: true }), name).not.toThrow();
  for (const [name, text] of named(files, ".vl.json")) {
    const spec = JSON.parse(text);
    expect(isValid(spec), name).toBe(true);
    expect(await complaintsOf(spec), name).toEqual([]);
    expect(files["report.md"]).toContain(`(${encodeURI(name.replace(".vl.json", ".svg"))})`);
  }
  for (const [name, svg] of named(files, ".svg"))
    expect(Number(svg.match(/ width="(\d+)"/)[1]), name).toBeLessThan(900);
});

test("a long name is broken into lines, and none of it is lost", async () => {
  const { files } = await reportOf("run", WORDY);
  const squeezed = (text) => text.replaceAll(" ", "");
  for (const { name } of WORDY.party) expect(squeezed(textOf(files["members.svg"]))).toContain(squeezed(name));
});

test("a supply named like a rate is still a count", async () => {
  const { report } = await unrenderedReportOf("sweep", WORDY, {
    vary: { "supplies.fire_rate": "2" },
    metric: "fire_rate_left",
  });
  expect(report.answer).toMatch(/^Fire_rate left is 2(\.0+)? with/);
});

test("what is sure is said to be, and what just never happened is a bound in the answer", async () => {
  expect((await unrenderedReportOf("run", ALL_WIN)).report.answer).toBe(
    "The party wins 100 % of the time, and nobody died.",
  );
  expect((await unrenderedReportOf("run", ALL_WIPE)).report.answer).toContain(
    "wins under 2 % of the time, with 1 death a run. Cliff is the most dangerous scene, where over 98 % of runs",
  );
});

test.each([
  [{ horde: "0,40,50" }, "20%..90%", /down to .* at no point\.$/],
  [{ horde: "0,40,50" }, "..10%", /with horde = 40 and 50\.$/],
  [{ horde: "40,50" }, "..10%", /^The chance of winning is under 2 % at every point\. .* at every point\.$/],
])("a sweep of %o says where it is within %s", async (vary, band, answer) => {
  const { report } = await unrenderedReportOf("sweep", { ...SKIRMISH, expect: { win_rate: band } }, { vary });
  expect(report.answer).toMatch(answer);
});
