import { expect, test } from "vitest";
import { loadScenario } from "../../../dist/index.js";
import { ownValue, valuesToSet } from "../../../dist/study/tune/own-values.js";
import { metricsOf } from "../../support/here.js";
import { duel } from "../builders.js";
import { tuned, wager } from "./builders.js";

const YARD = duel({
  tactics: { target: "first", slips: "30%" },
  supplies: { noise: 0 },
  stats: { grit: 2, nerve: { start: 3, per: "fight" } },
  abilities: { bonus: { for: "everyone", on: "hit", damage: "grit + nerve" } },
  party: [{ name: "Ana", stuff: [{ name: "Axe", weapon: "d8" }] }, { name: "Bo" }],
  foes: { strong: { tactics: { target: "weakest" }, stats: { grit: 0 } }, brute: { base: "strong" } },
  chain: [{ fight: "Alley", foes: { brute: 1, weak: 2 } }],
});
const CONVOY = "scenarios/zsf/convoy.yaml";

test.each([
  ["party.Ana.exposure", 1, YARD],
  ["party.Ana.tactics.target", "first", YARD],
  ["party.Ana.tactics.slips", 30, YARD],
  ["party.Ana.stats.grit", 2, YARD],
  ["party.Ana.stats.nerve", 3, YARD],
  ["foes.weak.tactics.target", "random", YARD],
  ["foes.weak.tactics.priority", "[]", YARD],
  ["foes.brute.tactics.target", "weakest", YARD],
  ["foes.brute.stats.grit", 0, YARD],
  ["foes.brute.stats.nerve", 3, YARD],
  ["chain.Alley.foes.average", 0, YARD],
  ["chain.Alley.gain.noise", 0, YARD],
  ["vehicles.Van.exposure", 1, CONVOY],
  ["foes.sniper.tactics.target", "random", CONVOY],
  ["chain.The passenger.members.Doctor.tactics.slips", 0, CONVOY],
])("where the file leaves out %s, its own value is %s, which plays the same", (path, value, input) => {
  expect(ownValue(loadScenario(input), path)).toBe(value);
  expect(metricsOf(input, 100, { set: { [path]: value } })).toEqual(metricsOf(input, 100));
});

test.each([
  ["party.Ana.stuff.Axe.uses", YARD],
  ["party.Bo.tactics", YARD],
  ["vehicles.Sedan.riders", CONVOY],
])("%s has no one value of its own", (path, input) => {
  expect(ownValue(loadScenario(input), path)).toBeUndefined();
});

test("a value that is the file's own must be set only if it would follow another", () => {
  const scenario = loadScenario(YARD);
  const own = { "party.Ana.hp": 13, "party.Ana.tactics.target": "first" };
  expect(valuesToSet(scenario, own)).toEqual({});
  expect(valuesToSet(scenario, { ...own, "party.Ana.health": "d12" })).toEqual({
    "party.Ana.hp": 13,
    "party.Ana.health": "d12",
  });
});

test("the least change leaves alone a key that the file leaves out", async () => {
  const { values, changes } = await tuned(
    wager("10 * $x"),
    { x: "4..6", "party.Ana.exposure": "0..3" },
    "win_rate=45%..55%",
  );
  expect(values).toEqual({ x: 5, "party.Ana.exposure": 1 });
  expect(changes).toEqual([{ path: "x", from: 1, to: 5 }]);
});

test("an answer that holds a value still against another says so", async () => {
  const scenario = { ...wager("50"), system: "zombie-squad", party: [{ name: "Ana" }] };
  const vary = { "party.Ana.health": "d12", "party.Ana.hp": "13..14" };
  expect((await tuned(scenario, vary, "hp_left=..13.5")).changes).toEqual([
    { path: "party.Ana.health", from: "d6", to: "d12" },
    { path: "party.Ana.hp", to: 13 },
  ]);
});
