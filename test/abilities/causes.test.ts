/** What a death that an ability brings about is put down to. */
import { expect, test } from "vitest";
import { ana, bo, bout, foe, on, run, strike } from "./builders.js";

const rules = { atZero: "fallen" };
const foes = { rat: foe(strike(10, { to: "Ana", uses: 1 })) };
const deathsIn = (party, keys) =>
  run({ rules, foes, party, ...keys }).events.flatMap(({ text }) => (/^Ana dies/.test(text) ? text : []));
const fading = (event, keys) => on(event, { name: "Fading", to: "self", becomes: "dead", ...keys });

test("one who has fallen, and whom its own ability kills, dies of what felled it", () => {
  expect(deathsIn([ana(fading("round")), bo()])).toEqual(["Ana dies: the Strike of rat foes."]);
});

test("it is the ability's doing if she stood, if it is another's, or if she fell in an earlier step", () => {
  const byAbility = ["Ana dies: the ability Fading."];
  expect(deathsIn([ana(fading("turn")), bo()])).toEqual(byAbility);
  expect(deathsIn([ana(), bo(fading("round", { to: "Ana" }))])).toEqual(byAbility);
  expect(deathsIn([ana(fading("day")), bo()], { chain: [bout(), { rest: "Camp", days: 1 }] })).toEqual(byAbility);
});
