import { expect, test } from "vitest";
import { metricsOf } from "../support/here.js";

const rolled = (let_, measure = "r") => {
  const abilities = [{ on: "enter", let: let_, set: { result: measure } }];
  const chain = [{ fight: "Yard", foes: { rat: 1 }, winWhen: "round >= 1" }];
  const scenario = { system: "custom", supplies: { result: 0 }, party: [{ name: "Ana", abilities }], chain };
  return metricsOf({ ...scenario, foes: { rat: {} } }, 500).result_left;
};

test.each([
  ["2d20kh", "max(d20, d20)"],
  ["2d20dl1", "max(d20, d20)"],
  ["2d20kl", "min(d20, d20)"],
  ["2d20dh1", "min(d20, d20)"],
])("%s gives what %s does on the same dice, and keeps that one die", (roll, same) => {
  expect(rolled({ r: roll })).toEqual(rolled({ r: same }));
  expect(rolled({ r: roll }, "highest(r, 1) + highest(r, 2)")).toEqual(rolled({ r: same }));
});
