import { expect, test } from "vitest";
import { problemsOf } from "../../support/here.js";
import { play } from "../../support/scripted.js";
import {
  ANA,
  ANA_KILLS,
  allies,
  BO,
  duo,
  fight,
  harmAna,
  harmBo,
  mark,
  REX,
  SOLO_WIN,
  solo,
  squad,
} from "../builders.js";

const SUPPLIES = { supplies: { out: 0, fuel: 7 } };
const note = (amount) => mark("Note", { gain: { out: amount } });
const amountOf = (amount, script = "") => play(solo([note(amount)], SUPPLIES), script).out_left;
const holds = (when) => play(solo([{ ...note(1), when }], SUPPLIES)).out_left === 1;

// Each reads a supply, so that it is worked out during the run and not while the file is read.
test.each([
  ["fuel", 7],
  ["FUEL", 7],
  ["1 + fuel * 2", 15],
  ["(1 + fuel) * 2", 16],
  ["fuel - 2 - 1", 4],
  ["fuel / 2 * 2", 6],
  ["fuel / 2 + fuel / 2", 6],
  ["10 + (0 - fuel) / 2", 6],
  ["(3 - fuel) + 5", 1],
])("with 7 fuel, %s is %i", (amount, value) => {
  expect(amountOf(amount)).toBe(value);
});

test.each([
  ["<", [false, false, true]],
  ["<=", [false, true, true]],
  ["==", [false, true, false]],
  ["!=", [true, false, true]],
  [">=", [true, true, false]],
  [">", [true, false, false]],
])("%s compares a reading with a number below, at and above it", (operator, truths) => {
  expect([6, 7, 8].map((number) => holds(`fuel ${operator} ${number}`))).toEqual(truths);
});

test.each([
  ["not fuel == 6", true],
  ["not fuel == 7 and fuel == 6", false],
  ["fuel == 7 or fuel == 6 and fuel == 5", true],
  ["(fuel == 7 or fuel == 6) and fuel == 5", false],
  ["fuel - 9 < 0", true],
])("with 7 fuel, %s is %s", (condition, truth) => {
  expect(holds(condition)).toBe(truth);
});

test("an amount below 0 counts as 0", () => {
  const scenario = solo([mark("A", { spend: { fuel: "1 - fuel" }, gain: { fuel: "1 - fuel" } })], SUPPLIES);
  expect(play(scenario).fuel_left).toBe(7);
});

test("each die of an amount is rolled", () => {
  expect(amountOf("2d6 + d4", "d6=6 d6=2 d4=3")).toBe(11);
});

test("a die in an expression is fair, whatever the system makes of that size", () => {
  expect(amountOf("d14", "d14=13")).toBe(13);
});

test("an amount is worked out anew each time it is needed", () => {
  expect(play(solo([{ ...note("d6 + out"), times: 2 }], SUPPLIES), "d6=1 d6=5").out_left).toBe(7);
});

test("standing counts neither the fallen nor allies", () => {
  expect(play(duo([allies([REX]), harmBo(14), note("standing")], SUPPLIES)).out_left).toBe(1);
});

test("dead counts the dead of that name, however many share it", () => {
  const party = [BO, { ...ANA, count: 3 }, REX];
  const chain = [harmBo(22), harmAna(19), harmAna(13), harmAna(19), note("dead(ana)")];
  expect(play(squad(party, chain, SUPPLIES)).out_left).toBe(2);
});

test("a name with spaces may be quoted", () => {
  const party = [{ ...ANA, name: "Dr. Ana" }, BO];
  expect(play(squad(party, [harmAna(19), note('dead("Dr. Ana")')], SUPPLIES)).out_left).toBe(1);
});

test("round starts from 1 in each fight", () => {
  const scenario = solo([fight({ weak: "round" }, { times: 2 })]);
  expect(play(scenario, `${SOLO_WIN} ${SOLO_WIN}`).kills).toBe(2);
});

test("killed counts foes of that name only", () => {
  const scenario = solo([fight({ weak: 1, average: 1 }, { winWhen: "killed(average) >= 1 or round == 2" })]);
  expect(play(scenario, `d8=8 d4=1 d6=1  ${ANA_KILLS} d6=1  d8=1 d6=1`).rounds).toBe(2);
});

test("killed counts this fight only", () => {
  const scenario = solo([fight({ weak: 1 }), fight({ average: "killed(weak)" })]);
  expect(play(scenario, SOLO_WIN)).toMatchObject({ fights: 2, rounds: 1 });
});

test.each(["round", "killed(weak)"])("%s is refused outside a fight", (reading) => {
  expect(problemsOf(solo([note(reading)], SUPPLIES)).join()).toContain("only inside a fight");
  expect(problemsOf(solo([mark("A")], { loseWhen: `${reading} > 1` })).join()).toContain("only inside a fight");
});

test("a division by zero during a run is an error, not a number", () => {
  expect(() => amountOf("fuel / out")).toThrow("division by zero");
});
