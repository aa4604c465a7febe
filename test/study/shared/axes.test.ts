import { expect, test } from "vitest";
import { loadScenario, sweep, tune } from "../../../src/index.js";
import { axesOf } from "../../../src/study/shared/axes.js";
import { here } from "../../support/here.js";

const YARD = {
  system: "zombie-squad",
  params: { horde: 4, players: 2, spare: 1 },
  party: [{ name: "Ana", count: "$players" }],
  chain: [{ fight: "Yard", foes: { weak: "$horde" } }],
  variants: { fixed: { "chain.Yard.foes.weak": 3 } },
};
const FOES = "chain.Yard.foes.weak";
const valuesOf = (path, text) => axesOf(loadScenario(YARD), { for: { [path]: text } })[0][0].values;

test.each([
  ["horde", "2-5", [2, 3, 4, 5]],
  ["horde", "2 – 4", [2, 3, 4]],
  ["horde", "0-10:5", [0, 5, 10]],
  ["horde", "1-2,7,9..10", [1, 2, 7, 9, 10]],
  ["horde", "1,000-1,002", [1000, 1001, 1002]],
  ["horde", "1 000, 2 000", [1000, 2000]],
  ["horde", "10 - 2, 1d4-1, 2d6 +1, d8-d4", ["10 - 2", "1d4-1", "2d6 +1", "d8-d4"]],
  ["chain.Yard.modifier", "-2-1", [-2, -1, 0, 1]],
  ["chain.Yard.modifier", "-2--1", [-2, -1]],
  ["party.Ana.survival", "d4-d8", ["d4", "d6", "d8"]],
  ["party.Ana.name", "Big Al,Bo", ["Big Al", "Bo"]],
])("%s=%s", (path, text, values) => {
  expect(valuesOf(path, text)).toEqual(values);
});

test("a falling range is refused", () => {
  expect(() => valuesOf("horde", "5-2")).toThrow("Put the lower end first");
});

test.each([
  ["horde", "2 3 4"],
  ["horde", "100 200 300"],
  ["horde", "1..3 5"],
  ["horde", "1d6+1 2d6"],
  ["chain.Yard.modifier", "-20 -10"],
  ["party.Ana.survival", "d4 d6"],
  ["tactics.target", "first weakest"],
])("%s=%s is refused for its spaces", (path, text) => {
  expect(() => valuesOf(path, text)).toThrow(`Write "${text.replaceAll(" ", ",")}", and in PowerShell`);
});

test.each([
  ["horde", sweep, { set: { [FOES]: 3 }, vary: { horde: "1..3" } }],
  ["horde", sweep, { vary: { horde: "1..3", [FOES]: "1,2" } }],
  ["horde", sweep, { variant: "fixed", vary: { horde: "1..3" } }],
  ["horde", tune, { set: { [FOES]: 3 }, vary: { horde: "1..3" }, target: "win_rate=70%" }],
  [
    "players",
    tune,
    { set: { "party.Ana.count": 3 }, vary: { horde: "1..3" }, for: { players: "1..2" }, target: "win_rate=70%" },
  ],
])("varying %s to no effect is refused (case %#)", async (path, study, options) => {
  await expect(study(YARD, { ...options, executor: here })).rejects.toThrow(
    `every value of ${path} gives the same scenario`,
  );
});

test("a param that matters at only some points may be varied", async () => {
  const options = {
    set: { [FOES]: "$horde * $spare" },
    vary: { horde: "1,2", spare: "0,1" },
    runs: 10,
    executor: here,
  };
  expect((await sweep(YARD, options)).points).toHaveLength(4);
});
