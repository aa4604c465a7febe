/** Past a few statuses of a sort, all the places that ask about them share their code. */
import { expect, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { planOf } from "../../../src/scenario/compile.js";
import { ana, game, on, run, see, seen, usesOf } from "../builders.js";
import { action, ask, named } from "./builders.js";

const namesOf = (count) => Array.from({ length: count }, (_, i) => `hex ${i + 1}`);

/** Each status adds 1 to n, is helpless, is magic and wards off fear. */
function hexed(count, abilities) {
  const status = { adds: { n: 1 }, helpless: true, tags: ["magic"], immune: ["fear"] };
  const statuses = { fear: {}, ...Object.fromEntries(namesOf(count).map((name) => [name, status])) };
  const library = { all: { do: [...namesOf(count), "fear"].map((give) => ({ give })) } };
  return { stats: { n: 100 }, statuses, abilities: library, party: [ana(abilities)] };
}

test("twelve statuses add up, ward off another, and are removed by their tag", () => {
  const look = [see("n"), ask("fear")];
  const effects = ["all", ...look, { remove: "magic" }, { give: "fear" }, ...look];
  expect(seen(run(hexed(12, on("enter", { to: "self", do: effects }))))).toEqual([112, 0, 100, 1]);
});

test("the last of twelve makes its bearer helpless between two actions of one act", () => {
  const abilities = [named("Haste", "turn", { act: 2 }), action("Faint", { to: "self", give: "hex 12" })];
  expect(usesOf(run(hexed(12, abilities)))).toEqual(["Ana Haste", "Ana Faint"]);
});

test("the program grows with the statuses and the places that ask about them, and not with their product", () => {
  const lengthWith = (count) => {
    const asking = on("round", { takes: "action", to: "self", remove: "magic", give: "fear", damage: "n" });
    const abilities = [on("enter", { to: "self", do: ["all"] }), ...namesOf(count).map(() => ({ ...asking }))];
    return planOf(loadScenario(game(hexed(count, abilities))).wire).program.text.length;
  };
  expect(lengthWith(60)).toBeLessThan(2.1 * lengthWith(30));
});
