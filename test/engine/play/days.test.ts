import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA,
  ANA_INFECTED,
  BO,
  BO_INFECTED,
  carrying,
  duo,
  each,
  fight,
  halt,
  harmAna,
  harmBo,
  mark,
  rest,
  SOLO_WIN,
  solo,
  squad,
} from "../builders.js";

const bite = fight({ weak: 1 });
const wait = (days) => mark("Wait", { days });
const daysOf = (result) => each(result, "day", "type").length;

test("a step takes no days, and a rest one, unless it says otherwise", () => {
  expect(daysOf(play(solo([mark("A"), bite]), SOLO_WIN))).toBe(0);
  expect(daysOf(play(solo([rest()])))).toBe(1);
});

test("days pass for each of a step's times", () => {
  expect(daysOf(play(solo([mark("A", { days: 2, times: 3 })])))).toBe(6);
});

test("an infected member is still alive after two days", () => {
  expect(play(duo([bite, wait(2)]), ANA_INFECTED)).toMatchObject({ deaths: 0, infected: 1, survivors: 1 });
});

test("an infected member turns at the end of the third day, counted over steps", () => {
  const result = play(duo([bite, wait(1), wait(2)]), ANA_INFECTED);
  expect(each(result, "death", "target")).toEqual(["Ana"]);
  expect(result).toMatchObject({ outcome: "win", deaths: 1, fallen: 1 });
});

test("days before the bite do not count", () => {
  expect(play(duo([wait(5), bite, wait(2)]), ANA_INFECTED).deaths).toBe(0);
});

test("a step's days pass after its nested steps", () => {
  expect(play(duo([mark("Road", { days: 3, steps: [bite] })]), ANA_INFECTED).deaths).toBe(1);
});

test("another bite does not restart the count", () => {
  const result = play(duo([bite, wait(2), bite, wait(1)]), `${ANA_INFECTED} ${ANA_INFECTED}`);
  expect(result).toMatchObject({ deaths: 1, infected: 1 });
});

test("a fallen member turns too", () => {
  expect(play(duo([bite, harmAna(11), wait(3)]), ANA_INFECTED).deaths).toBe(1);
});

test("a member turns once only", () => {
  expect(each(play(duo([bite, wait(9)]), ANA_INFECTED), "death", "target")).toEqual(["Ana"]);
});

test("no days pass once the run has ended", () => {
  const result = play(duo([bite, { end: "End", outcome: "win", days: 3 }]), ANA_INFECTED);
  expect(result).toMatchObject({ outcome: "win", deaths: 0 });
});

test("a rest cures nobody unless it says so", () => {
  expect(play(duo([bite, rest({ days: 3 })]), ANA_INFECTED).deaths).toBe(1);
});

test("a rest cures before its days pass", () => {
  const result = play(duo([bite, wait(2), rest({ cures: 1, days: 5 })]), ANA_INFECTED);
  expect(result).toMatchObject({ deaths: 0, survivors: 2, infected: 1 });
});

test("cures go to the first infected in listed order, not to the first bitten", () => {
  const result = play(duo([bite, bite, halt({ cures: 1 })]), `${BO_INFECTED} ${ANA_INFECTED}`);
  expect(each(result, "cure", "target")).toEqual(["Ana"]);
});

test("a cure is not spent on the healthy", () => {
  expect(each(play(duo([bite, halt({ cures: 1 })]), BO_INFECTED), "cure", "target")).toEqual(["Bo"]);
});

test("a cure goes to the fallen, but not to the dead", () => {
  const curedAfter = (harm) => {
    const chain = [bite, bite, harmAna(harm), halt({ cures: 1 })];
    return each(play(duo(chain), `${ANA_INFECTED} ${BO_INFECTED}`), "cure", "target");
  };
  expect(curedAfter(11)).toEqual(["Ana"]);
  expect(curedAfter(17)).toEqual(["Bo"]);
});

test("a bite after a cure starts a new count", () => {
  const chain = [bite, wait(2), halt({ cures: 1 }), bite, wait(2)];
  expect(play(duo(chain), `${ANA_INFECTED} ${ANA_INFECTED}`)).toMatchObject({ deaths: 0, survivors: 1, infected: 1 });
});

test("a rest cures, then treats, and then begins each day with recovery", () => {
  const party = [carrying(ANA, { medicine: "d12" }), BO];
  const { events } = play(squad(party, [bite, harmAna(6), rest({ cures: 1, days: 2 })]), `${ANA_INFECTED} d12=2`);
  const types = events.map(({ type }) => type);
  expect(types.slice(types.indexOf("cure"), -1)).toEqual(["cure", "heal", "heal", "day", "heal", "day"]);
});

test("a rest of no days brings no recovery", () => {
  expect(play(solo([harmAna(3), halt()])).hp_left).toBe(10);
});

test("the days of other steps bring no recovery", () => {
  expect(play(solo([harmAna(3), wait(2)])).hp_left).toBe(10);
});

test("a wipe is not tested between days, so a fallen member may recover in time", () => {
  const chain = [bite, wait(2), harmBo(16), rest({ days: 2 })];
  expect(play(duo(chain), ANA_INFECTED)).toMatchObject({ outcome: "win", deaths: 1, hp_left: 2 });
});
