import { expect, test } from "vitest";
import { act, aimedAt, ana, bo, bout, cy, foe, on, run, see, seen, strike, usesOf } from "../../abilities/builders.js";
import { each, stepsOf } from "../../engine/builders.js";

const FALLEN = { atZero: "fallen" };
const toBo = (...effects) => ({ party: [ana(), bo()], chain: [{ group: "Trap", do: [{ to: "Bo", do: effects }] }] });
const lookAt = (to) => ({ to, ...see("target.hp", "target.maxHp") });

test("a member and a foe have 1 hit point unless they say otherwise", () => {
  const party = [{ name: "Ana", abilities: [on("action", { to: "foe", ...see("hp", "target.hp") })] }];
  expect(seen(run({ party, foes: { rat: {} } }))).toEqual([1, 1]);
});

test("hp is an amount, worked out for each creature as it is made, and then its maximum", () => {
  const result = act(lookAt("foes"), "d6=2 d6=5", { foes: { rat: { hp: "d6 + 1" } }, field: { rat: 2 } });
  expect(seen(result)).toEqual([3, 3, 6, 6]);
});

test("rolled hit points are at least 1", () => {
  expect(run({ party: [ana([], { hp: "d6 - 3" })] }, "d6=1").hp_left).toBe(1);
});

test("a foe takes its hit points from its base, or from that one's", () => {
  const foes = { king: { base: "lord" }, lord: { base: "rat" }, rat: { hp: 7 } };
  expect(seen(act(lookAt("foes"), "", { foes, field: { king: 1 } }))).toEqual([7, 7]);
});

test("a foe dies at 0 hit points, and not before", () => {
  expect([4, 5, 6].map((damage) => run({ party: [ana(strike(damage))] }).kills)).toEqual([0, 1, 1]);
});

test("one of the side dies at 0 hit points, and not before", () => {
  expect([9, 10].map((damage) => run(toBo({ damage })).deaths)).toEqual([0, 1]);
});

test("with atZero fallen it lies fallen, and its hit points may go on falling", () => {
  const result = run({ ...toBo({ damage: 10 }, { damage: 90 }, see("target.hp")), rules: FALLEN });
  expect(seen(result)).toEqual([-90]);
  expect(result).toMatchObject({ deaths: 0, fallen: 1 });
});

test("the fallen stand once they are healed above 0", () => {
  const healed = [{ heal: 2 }, see("standing"), { heal: 1 }, see("standing")];
  expect(seen(run({ ...toBo({ damage: 12 }, ...healed), rules: FALLEN }))).toEqual([1, 2]);
});

test("healing stops at the maximum, for a member and a foe", () => {
  const mend = (to) => ({ to, damage: 2, heal: 9, ...see("target.hp") });
  expect(seen(act({ do: [mend("member"), mend("foe")] }))).toEqual([10, 5]);
});

test("initiative may read a creature's stats, and the highest acts first", () => {
  const result = run(
    {
      stats: { dex: 0 },
      rules: { initiative: "d6 + dex" },
      abilities: { x: { for: "everyone", on: "turn" } },
      party: [ana(), bo([], { stats: { dex: 3 } })],
      foes: { rat: foe([], { stats: { dex: -1 } }) },
    },
    "d6=3 d6=2 d6=5",
  );
  expect(each(result, "ability", "actor")).toEqual(["Bo", "rat 1", "Ana"]);
});

test("there is no usual turn, so a fight without abilities is a stalemate", () => {
  const result = run({ chain: [{ fight: "Staring", foes: { rat: 1 } }] });
  expect(result).toMatchObject({ outcome: "stalemate", damage_taken: 0 });
});

test("there is no parting attack", () => {
  const result = run({ foes: { rat: foe(strike(3)) }, scene: { fleeWhen: "round >= 1" } });
  expect([result.outcome, usesOf(result)]).toEqual(["retreat", []]);
});

test("a rest gives no treatment or recovery", () => {
  expect(run({ chain: [{ rest: "Camp", days: 5, do: [{ to: "Ana", damage: 7 }] }] }).hp_left).toBe(3);
});

test("modifier does nothing", () => {
  expect(run({ stats: { modifier: 5 }, foes: { rat: foe(strike("d4")) } }, "d4=2").damage_taken).toBe(2);
});

const chosenBy = (target, script = "", foes = { rat: { hp: 5 }, ogre: { hp: 9 } }) => {
  const party = [ana([on("enter", { to: "ogre", damage: 6 }), on("action", { to: "enemy" })])];
  return aimedAt(run({ party, foes, field: { rat: 1, ogre: 1 }, tactics: { target } }, script)).at(-1);
};

test("weakest is the fewest hit points", () => {
  expect(chosenBy("weakest")).toBe("ogre 1");
});

test("strongest is the highest maximum, however hurt", () => {
  expect(chosenBy("strongest")).toBe("ogre 1");
});

test("weakest and strongest go by each foe's own rolled hit points", () => {
  const chosen = (target) =>
    aimedAt(
      act({ to: "enemy" }, "d6=3 d6=6 d6=2", { foes: { rat: { hp: "d6" } }, field: { rat: 3 }, tactics: { target } }),
    );
  expect([chosen("weakest"), chosen("strongest")]).toEqual([["rat 3"], ["rat 2"]]);
});

const climb = (keys, script) => {
  const party = [ana([], { stats: { dex: 1 } }), bo([], { stats: { dex: 3 } }), cy([], { stats: { dex: 3 } })];
  const task = { task: "Climb", check: "d20 + dex >= 12", pass: [{ group: "Up" }], fail: [{ group: "Down" }], ...keys };
  return run({ stats: { dex: 0 }, party, chain: [task] }, script);
};

test("a task's check reads the roller's stats", () => {
  expect(["d20=11", "d20=10"].map((script) => stepsOf(climb({}, script)).at(-1))).toEqual(["Up", "Down"]);
});

test("the best at a task has the highest by, and a tie goes to the first", () => {
  expect(each(climb({ by: "dex" }, "d20=9"), "check", "actor")).toEqual(["Bo"]);
});

test("with who all, each who fails takes the harm", () => {
  expect(climb({ who: "all", harm: 2 }, "d20=9 d20=9 d20=8").damage_taken).toBe(4);
});

test("hp_left is of the members standing, and damage_taken includes overkill but no ally's", () => {
  const abilities = [on("round", { to: "members", damage: 4 })];
  const chain = [{ allies: "Help", members: [{ name: "Rex", hp: 9 }] }, bout({ rat: 1 }, 1, { abilities })];
  expect(run({ party: [ana(), bo([], { hp: 1 })], chain })).toMatchObject({ hp_left: 6, damage_taken: 8 });
});

test("it has no metric of ammunition or medicine", () => {
  const names = run().layout.metrics.map(({ name }) => name);
  expect(names.filter((name) => /ammo|medicine|hp_left/.test(name))).toEqual(["hp_left"]);
});
