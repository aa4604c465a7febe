import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { here } from "../support/here.js";

const DUEL = { system: "zombie-squad", party: [{ name: "Ana" }], chain: [{ fight: "Yard", foes: { weak: 1 } }] };
const WITHOUT_OPTIONS = ["handoutText", "importMonsters"];
const FUNCTIONS = new Map(
  Object.entries(library).filter(([name]) => /^[a-z]/.test(name) && !WITHOUT_OPTIONS.includes(name)),
);
const call = async (name, options) => FUNCTIONS.get(name)(DUEL, options);

test.each([...FUNCTIONS.keys()])("%s refuses an option that it does not have", async (name) => {
  const [slip, meant] = name === "baseline" ? ["seeds", "seed"] : ["sets", "set"];
  await expect(call(name, { [slip]: {} })).rejects.toMatchObject({
    name: "InputError",
    message: `${name} has no option "${slip}". Did you mean "${meant}"?`,
  });
});

test.each([
  ["baseline", { set: { runs: 5 } }, 'no option "set"'],
  ["check", { variant: "v" }, 'no option "variant"'],
  ["simulate", { vary: { runs: "1..2" } }, 'no option "vary"'],
  ["simulate", 1000, "as an object"],
  ["simulate", { set: "horde=8" }, "set is a map of paths"],
  ["coach", { foes: "no" }, "`foes` is true or false"],
  ["sweep", undefined, "needs something to vary"],
  ["tune", { vary: { "rules.hitOn": "3..4" } }, "needs a target"],
])("%s refuses %j", async (name, options, message) => {
  await expect(call(name, options)).rejects.toThrow(message);
});

test("a study rejects rather than throws, and lets an undefined option pass", async () => {
  await expect(library.simulate(DUEL, { run: 5 })).rejects.toBeInstanceOf(library.InputError);
  expect(await library.simulate(DUEL, { runs: 5, vary: undefined, executor: here })).toMatchObject({ runs: 5 });
});
