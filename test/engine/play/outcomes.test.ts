import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA,
  attackersOf,
  bout,
  duo,
  fight,
  flight,
  harmAna,
  harmBo,
  mark,
  rest,
  SOLO_INFECTED,
  SOLO_WIN,
  solo,
  squad,
  stepsOf,
} from "../builders.js";

const RATES = ["win_rate", "retreat_rate", "loss_rate", "wipe_rate", "stalemate_rate"];
const ONE_ROUND = { rules: { maxRounds: 1 } };
const ALL_MISS = "d8=8 d4=1  d8=1 d4=1";

test.each([
  ["win", solo([mark("A")]), ""],
  ["retreat", solo([flight({ weak: 1 })]), "d8=8 d4=1"],
  ["loss", solo([mark("A")], { loseWhen: "standing == 1" }), ""],
  ["wipe", solo([harmAna(13)]), ""],
  ["stalemate", solo([fight({ weak: 1 })], ONE_ROUND), ALL_MISS],
])("a %s sets its own rate and no other", (outcome, scenario, script) => {
  const result = play(scenario, script);
  expect(result.outcome).toBe(outcome);
  expect(RATES.filter((rate) => result[rate] === 1)).toEqual([`${outcome}_rate`]);
});

test("a run ends as soon as it has an outcome", () => {
  expect(stepsOf(play(solo([mark("A"), harmAna(13), mark("B")])))).toEqual(["A", "Harm"]);
});

test("a wipe counts the fallen as dead", () => {
  expect(play(duo([harmAna(13), harmBo(14)]))).toMatchObject({ outcome: "wipe", deaths: 2, survivors: 0 });
});

test("a wipe is tested after every attack, so the next foe does not act", () => {
  const result = play(squad([{ ...ANA, hp: 1 }], [fight({ weak: 2 })]), "d8=1 d4=4 d4=3  d4=4 d4=1 d6=6");
  expect(result.outcome).toBe("wipe");
  expect(attackersOf(result)).toEqual(["weak 1"]);
});

test("a wipe is tested after a task's harm, before the steps under fail", () => {
  const result = play(solo([{ ...harmAna(13), fail: [rest()] }]));
  expect(result.outcome).toBe("wipe");
  expect(stepsOf(result)).toEqual(["Harm"]);
});

test("a wipe is tested after a step's days", () => {
  expect(play(solo([fight({ weak: 1 }, { days: 3 })]), SOLO_INFECTED).outcome).toBe("wipe");
});

test("a wipe holds over a loss", () => {
  expect(play(solo([harmAna(19)], { loseWhen: "dead(Ana) == 1" })).outcome).toBe("wipe");
});

test("a wipe in the parting attacks holds over the retreat", () => {
  const scenario = squad([{ ...ANA, hp: 1, mv: 2 }], [flight({ weak: 1 })]);
  expect(play(scenario, "d8=8 d4=1  d4=4 d4=1 d6=6")).toMatchObject({ outcome: "wipe", fled: 1 });
});

test("a wipe in the last round holds over the stalemate", () => {
  const scenario = squad([{ ...ANA, hp: 1 }], [fight({ weak: 1 })], ONE_ROUND);
  expect(play(scenario, "d8=8 d4=1  d8=1  d4=4 d4=1 d6=6").outcome).toBe("wipe");
});

const OUT_OF_FUEL = { supplies: { fuel: 1 }, loseWhen: "fuel == 0" };
const BURN = { spend: { fuel: 1 } };

test("a loss after the last step holds over the win", () => {
  expect(play(solo([mark("A", BURN)], OUT_OF_FUEL)).outcome).toBe("loss");
});

test("loseWhen is tested after a step at any depth", () => {
  const inner = mark("Inner", { steps: [mark("Burn", BURN), mark("Refuel", { gain: { fuel: 1 } })] });
  const result = play(solo([mark("Outer", { steps: [inner] })], OUT_OF_FUEL));
  expect(result.outcome).toBe("loss");
  expect(stepsOf(result)).toEqual(["Outer", "Inner", "Burn"]);
});

test("loseWhen is tested after each of a step's times", () => {
  expect(stepsOf(play(solo([mark("A", { ...BURN, times: 3 })], OUT_OF_FUEL)))).toEqual(["A"]);
});

test("loseWhen is not tested before the first step", () => {
  const scenario = solo([mark("A", { gain: { fuel: 1 } })], { ...OUT_OF_FUEL, supplies: { fuel: 0 } });
  expect(play(scenario).outcome).toBe("win");
});

test("loseWhen is not tested between a step's spend and its gain", () => {
  expect(play(solo([mark("A", { ...BURN, gain: { fuel: 1 } })], OUT_OF_FUEL)).outcome).toBe("win");
});

test("loseWhen is tested once a fight is won, before the steps under won", () => {
  const won = [mark("Refuel", { gain: { fuel: 1 } })];
  const result = play(solo([fight({ weak: 1 }, { ...BURN, won })], OUT_OF_FUEL), SOLO_WIN);
  expect(result).toMatchObject({ outcome: "loss", kills: 1, fuel_left: 0 });
});

test("loseWhen sees the fallen left behind, and holds over the retreat", () => {
  const scenario = duo([harmBo(14), flight({ weak: 1 })], { loseWhen: "dead(Bo) == 1" });
  expect(play(scenario, "d8=8 d6=6 d4=1")).toMatchObject({ outcome: "loss", fled: 1, deaths: 1 });
});

test("loseWhen is tested once a fight is fled, before the steps under fled", () => {
  const result = play(solo([flight({ weak: 1 }, { ...BURN, fled: [mark("A")] })], OUT_OF_FUEL), "d8=8 d4=1");
  expect(result.outcome).toBe("loss");
  expect(stepsOf(result)).toEqual(["Fight"]);
});

test("loseWhen is not tested at a stalemate", () => {
  const scenario = solo([fight({ weak: 1 }, BURN)], { ...OUT_OF_FUEL, ...ONE_ROUND });
  expect(play(scenario, ALL_MISS).outcome).toBe("stalemate");
});

test("a fight is a stalemate after 100 rounds", () => {
  const result = play(solo([fight({ weak: 1 }), mark("A")]), `d8=8 d4=1 ${"d8=1 d4=1 ".repeat(100)}`);
  expect(result).toMatchObject({ outcome: "stalemate", rounds: 100, deaths: 0 });
});

test("a fight won in its last round is no stalemate", () => {
  expect(play(solo([bout({ weak: 1 })], ONE_ROUND), ALL_MISS).outcome).toBe("win");
});

test("maxRounds is counted for each fight by itself", () => {
  const scenario = solo([fight({ weak: 1 }, { times: 2 })], ONE_ROUND);
  expect(play(scenario, `${SOLO_WIN} ${SOLO_WIN}`)).toMatchObject({ outcome: "win", rounds: 2 });
});

test("an end step is a loss unless it says otherwise", () => {
  expect(play(solo([{ end: "End" }])).outcome).toBe("loss");
});

test.each(["win", "retreat", "loss"])("an end step ends the run in a %s, from any depth", (outcome) => {
  const result = play(solo([mark("A", { steps: [{ end: "End", outcome }], times: 2 }), mark("B")]));
  expect(result).toMatchObject({ outcome, fled: 0 });
  expect(stepsOf(result)).toEqual(["A", "End"]);
});

test.each(["win", "retreat"])("a loss holds over an end step's %s", (outcome) => {
  expect(play(solo([{ end: "End", outcome, ...BURN }], OUT_OF_FUEL)).outcome).toBe("loss");
});
