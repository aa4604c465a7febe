import { expect, test } from "vitest";
import { act, ana, bo, bout, foe, on, run, see, seen, workOut } from "./builders.js";

const lookAt = (to, ...names) => ({ to, ...see(...names.map((name) => `target.${name}`)) });
const REX = { name: "Rex" };

test("a creature has a stat's default unless it gives its own value", () => {
  const party = [ana(on("action", lookAt("members", "luck"))), bo([], { stats: { luck: -3 } })];
  expect(seen(run({ stats: { luck: 2 }, party }))).toEqual([2, -3]);
});

test("a foe takes its base's stats, key by key", () => {
  const foes = { rat: foe([], { stats: { a: 1, b: 2 } }), king: { base: "rat", stats: { b: 9 } } };
  const result = act(lookAt("king", "a", "b", "c"), "", { stats: { a: 0, b: 0, c: 7 }, foes, field: { king: 1 } });
  expect(seen(result)).toEqual([1, 9, 7]);
});

test("a stat is worked out once for each creature, as it is made", () => {
  const result = act(lookAt("foes", "luck", "luck"), "d6=1  d6=2 d6=6", {
    stats: { luck: "d6 - 3" },
    field: { rat: 2 },
  });
  expect(seen(result)).toEqual([-1, -1, 3, 3]);
});

test("a foe is made as it steps onto the field, and not as it joins the queue", () => {
  const party = [ana(on("action", { to: "foe", ...see("target.born"), becomes: "dead" }))];
  const result = run({ stats: { born: "round" }, party, field: { rat: 2 }, rounds: 2, scene: { frontage: 1 } });
  expect(seen(result)).toEqual([1, 2]);
});

test("an ally is made at each visit to its allies step", () => {
  const allies = { allies: "Help", members: [{ ...REX, abilities: [on("enter", see("luck"))] }], gain: { fuel: 1 } };
  const chain = [{ group: "Days", times: 2, steps: [allies, bout()] }];
  expect(seen(run({ supplies: { fuel: 0 }, stats: { luck: "fuel" }, chain }))).toEqual([1, 2]);
});

test("a stat may start from another, whichever is declared first", () => {
  expect(workOut("double", "d6=4 d6=1", { stats: { double: "2 * luck", luck: "d6" } })).toBe(8);
});

test("a stat may start from the creature's hit points, and those from another stat", () => {
  const party = [ana(on("action", see("maxHp", "half")), { hp: "10 + con" })];
  expect(seen(run({ stats: { half: "maxHp / 2", con: 4 }, party }))).toEqual([14, 7]);
});

const acrossFights = (stats, name, script) => {
  const party = [ana(on("action", { ...see(name), gain: { [name]: 1 } }))];
  return seen(run({ stats, party, chain: [bout({ rat: 1 }, 2), bout()] }, script));
};

test("a stat carries through the run", () => {
  expect(acrossFights({ rage: 3 }, "rage")).toEqual([3, 4, 5]);
});

test("a stat per fight goes back to what it began with, and is not rolled again", () => {
  expect(acrossFights({ rage: { start: "d6", per: "fight" } }, "rage", "d6=3 d6=1 d6=1")).toEqual([3, 4, 3]);
});

test("modifier goes back to what it began with as a fight ends", () => {
  expect(acrossFights({ modifier: 2 }, "modifier")).toEqual([2, 3, 2]);
});

test("a stat per fight goes back to the creature's own start", () => {
  const party = [ana(on("action", { ...see("rage"), gain: { rage: 1 } }), { stats: { rage: 7 } })];
  expect(seen(run({ stats: { rage: { start: 0, per: "fight" } }, party, chain: [bout(), bout()] }))).toEqual([7, 7]);
});

test("a stat per fight keeps what it gained before the fight, until that ends", () => {
  const party = [ana(on("action", see("rage")))];
  const chain = [{ ...bout(), do: [{ to: "Ana", gain: { "target.rage": 2 } }] }, bout()];
  expect(seen(run({ stats: { rage: { start: 0, per: "fight" } }, party, chain }))).toEqual([2, 0]);
});

test("a stat per fight goes back after a flight too", () => {
  const party = [ana(on("enter", { ...see("modifier"), gain: { modifier: 1 } }))];
  const chain = [bout({ rat: 1 }, 1, { fleeWhen: "round >= 1", fled: [] }), bout()];
  expect(seen(run({ party, chain }))).toEqual([0, 0]);
});

test("a foe has fresh stats in each fight", () => {
  const foes = { rat: foe(on("action", { ...see("rage"), gain: { rage: 1 } })) };
  expect(seen(run({ stats: { rage: 0 }, foes, chain: [bout(), bout()] }))).toEqual([0, 0]);
});

test("a stat given by is follows what it reads", () => {
  const stats = { bless: 1, modifier: { is: "2 if bless > 0 else 0" } };
  expect(seen(act({ do: [see("modifier"), { spend: { bless: 1 } }, see("modifier")] }, "", { stats }))).toEqual([2, 0]);
});

test("a stat given by is rolls its dice at each reading", () => {
  expect(workOut("luck + luck", "d6=1 d6=5", { stats: { luck: { is: "d6" } } })).toBe(6);
});

test("the target's stat given by is reads the target's own readings", () => {
  expect(seen(act(lookAt("enemy", "double"), "", { stats: { double: { is: "2 * hp" } } }))).toEqual([10]);
});

test("an aura lasts while its source stands", () => {
  const stats = { aura: { is: "count(Bo where not target.fallen)" } };
  const party = [ana(on("action", { do: [see("aura"), { to: "Bo", damage: 10 }, see("aura")] })), bo()];
  expect(seen(run({ stats, party, rules: { atZero: "fallen" } }))).toEqual([1, 0]);
});

test("where only some creatures have a stat by is, theirs alone cannot be changed", () => {
  const bless = on("action", { to: "members", gain: { "target.luck": 1 }, ...see("target.luck") });
  const result = run({ stats: { luck: 0 }, party: [ana(bless), bo([], { stats: { luck: { is: 5 } } })] });
  expect(seen(result)).toEqual([1, 5]);
  expect(result.story).not.toContain("Bo's luck goes");
});
