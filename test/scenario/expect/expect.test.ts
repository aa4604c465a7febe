import { expect, test } from "vitest";
import { expectationsOf, variantsOf } from "../../../src/scenario/load.js";
import { errorsOf, load } from "../builders.js";

const FILE = `system: zsf
supplies: { fuel: 2 }
vehicles: [{ name: Jeep }]
party: [{ name: Dr. No }, { name: Scout, count: 2 }]
chain: [{ fight: Gate, foes: { normal: 1 }, won: [{ rest: Camp }, { rest: Nap }] }, { rest: Camp }, { group: Day, steps: [{ rest: Nap }] }]
variants: { alone: { party: [{ name: Bo }] } }
expect:
  `;

test.each([
  ["win_rate: 60%..75%", { low: 0.6, high: 0.75 }],
  ["win_rate: 60 % .. 75 %", { low: 0.6, high: 0.75 }],
  ["win_rate: 60..75%", { low: 0.6, high: 0.75 }],
  ["win_rate: 0.6…0.75", { low: 0.6, high: 0.75 }],
  ["win_rate: 0..0.7%", { low: 0, high: 0.007 }],
  ["win_rate: 90%..", { low: 0.9 }],
  ["deaths: ..1.2", { high: 1.2 }],
  ["deaths: 2..2", { low: 2, high: 2 }],
])("%s is a band", (text, band) => {
  expect(expectationsOf(load(FILE + text)).map((each) => each.band)).toEqual([band]);
});

test.each([
  ["Win Rate", "win_rate"],
  ["fuel_left", "fuel_left"],
  ["rounds.P95", "rounds.p95"],
  ["rounds.median", "rounds.p50"],
  ["rounds.mean", "rounds"],
  ['party."Dr. No".death_rate', 'party."Dr. No".death_rate'],
  ["party.scout 2.kills.p90", "party.Scout 2.kills.p90"],
  ["party.2.kills", "party.Scout 1.kills"],
  ["vehicles.jeep.wreck_rate", "vehicles.Jeep.wreck_rate"],
  ["chain.Gate.wipe_rate", "chain.Gate.wipe_rate"],
  ["chain.2.visits", "chain.Camp.visits"],
  ["chain.Camp.visits", "chain.Camp.visits"],
  ["chain.Gate.won.Camp.reached_rate", "chain.Gate.won.Camp.reached_rate"],
])("%s names the figure %s", (written, path) => {
  expect(expectationsOf(load(`${FILE}${written}: ..1`)).map(({ figure }) => figure.path)).toEqual([path]);
});

test.each([
  `${FILE}variants.Alone.party.Bo.kills: ..1`,
  `${FILE}variants: { alone: { party: { Bo: { kills: ..1 } } } }`,
  `${FILE.replace("Bo }] }", "Bo }], expect.party.Bo.kills: ..1 }")}{}`,
  `${FILE.replace("Bo }] }", "Bo }], expect.party.Bo.kills: $few }")}{}\nparams: { few: ..1 }`,
])("a variant's figures are those of the variant (%#)", (text) => {
  expect(expectationsOf(load(text))).toMatchObject([
    { variant: "alone", figure: { path: "party.Bo.kills" }, band: { high: 1 } },
  ]);
});

test("a band about a member whom the played variant lacks is left out of a report, and refused by a check", () => {
  const scenario = load(`${FILE}{ deaths: ..1, party.Scout 1.kills: ..1 }`, { variant: "alone" });
  expect(expectationsOf(scenario).map(({ figure }) => figure.path)).toEqual(["deaths"]);
  expect(() => expectationsOf(scenario, variantsOf(scenario))).toThrow('unknown member "Scout 1"');
});

test("a band given with set replaces the file's, however the file writes the figure", () => {
  const scenario = load(`${FILE}rounds.p95: ..5`, { set: { "expect.rounds.p95": "..9" } });
  expect(expectationsOf(scenario).map(({ band }) => band)).toEqual([{ high: 9 }]);
});

test.each([
  ["win_rate: 60..75", '"60" is ambiguous for a rate. Write 60% or 0.6.'],
  ["win_rate: 0.5..75%", "Put a % on both ends"],
  ["win_rate: 60%-75%", "is not a band"],
  ["win_rate: 70%", "is not a band"],
  ["win_rate: ..", "is not a band"],
  ["win_rate: 60%...75%", "is not a band"],
  ["win_rate: [60%, 75%]", "is not a band"],
  ["win_rate: 75%..60%", "Put the lower end first"],
  ["win_rate: ..120%", "between 0% and 100%"],
  ["deaths: ..10%", "this figure is a count"],
  ["deaths: ..1,2", "Write decimals with a dot"],
  ["win_rat: ..1", 'Did you mean "win_rate"?'],
  ["win_rate.p95: ..1", "no useful quantile"],
  ["rounds.p100: ..1", "p1 to p99"],
  ["party.Scot 1.kills: ..1", 'Did you mean "Scout 1"?'],
  ["party.1.junk.kills: ..1", 'unknown member "1.junk"'],
  ["party.1.kils: ..1", 'Did you mean "kills"?'],
  ["chain.Gat.deaths: ..1", 'Did you mean "Gate"?'],
  ["chain.Nap.deaths: ..1", "matches chain.Gate.won.Nap and chain.Day.steps.Nap"],
  ["chain.Gate: ..1", "is not a figure"],
  ["variants.alon.deaths: ..1", 'Did you mean "alone"?'],
  ["variants.alone.party.Scout 1.kills: ..1", "unknown member"],
])("%s is refused", (text, message) => {
  const errors = errorsOf(FILE + text);
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(errors[0]).toMatch(/^a.yaml:8:\d+: /);
});
