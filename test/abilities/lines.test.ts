/** The short lines of a replay, for a scenario's own abilities. */
import { describe, expect, test } from "vitest";
import { deedsOf } from "../support/scripted.js";
import { ana, bo, bout, foe, on, run } from "./builders.js";

const stats = { ac: 15, dex: 2, save: 12, skill: 60, rage: 0 };
const rat = (abilities = [], keys = {}) => ({ rat: foe(abilities, { hp: 11, ...keys }) });
const told = (keys, script = "") => deedsOf(run({ stats, foes: rat(), ...keys }, script));
const sword = (keys) => ({ name: "Sword", on: "action", to: "enemy", ...keys });
const swing = (keys, script, others = {}) => told({ party: [ana(sword(keys))], ...others }, script);

describe("an attack", () => {
  test.each([
    { if: "d20 + 5 >= target.ac", damage: "d8 + 3" },
    { if: "target.ac <= d20 + 5", damage: "d8 + 3" },
    { if: "not (d20 + 5 < target.ac)", damage: "d8 + 3" },
    { if: "d20 + 5 >= 15", damage: "d8 + 3" },
    { if: "d20 + 5 < target.ac", else: [{ damage: "d8 + 3" }] },
    { let: { total: "d20 + 5" }, if: "total >= target.ac", damage: "d8 + 3" },
    { let: { face: "d20", total: "face + 5" }, do: [{ if: "total >= target.ac", do: [{ damage: "d8 + 3" }] }] },
    { let: { lands: "d20 + 5 >= target.ac" }, if: "lands", damage: "d8 + 3" },
    { with: { roll: "d20 + 5" }, if: "roll >= target.ac", damage: "d8 + 3" },
    { let: { face: "d20" }, if: "face == 20 or (face > 1 and face + 5 >= target.ac)", damage: "d8 + 3" },
    { let: { face: "d20" }, if: "face + 5 >= 15 or face == 20", damage: "d8 + 3" },
    { damage: "d8 + 3 if d20 + 5 >= target.ac else 0" },
  ])("hits or misses, written as %j", (keys) => {
    expect(swing(keys, "d20=12 d8=6")).toEqual(["Ana hits rat 1 with Sword (17 against 15) for 9: 2 left."]);
    expect(swing(keys, "d20=9")).toEqual(["Ana misses rat 1 with Sword (14 against 15)."]);
  });

  test("quotes the die where that decided it, and not a total that was never compared", () => {
    const keys = { let: { face: "d20" }, if: "face == 20 or (face > 1 and face + 30 >= target.ac)", damage: 11 };
    expect(swing(keys, "d20=1")).toEqual(["Ana misses rat 1 with Sword (a roll of 1)."]);
    expect(swing(keys, "d20=20")).toEqual(["Ana hits rat 1 with Sword (a roll of 20) for 11: rat 1 dies."]);
  });

  test("may be rolled under a skill, or against the target's own roll", () => {
    expect(swing({ if: "d100 <= skill", damage: 0 }, "d100=41")).toEqual([
      "Ana hits rat 1 with Sword (41 against 60) for no damage.",
    ]);
    expect(swing({ if: "d20 + target.dex < d20 + dex", damage: 1 }, "d20=9 d20=3")).toEqual([
      "Ana misses rat 1 with Sword (5 against 11).",
    ]);
  });

  test("may count the successes of a pool", () => {
    expect(swing({ if: "3d6cs>=5 > target.dex", damage: 1 }, "d6=5 d6=6 d6=1")).toEqual([
      "Ana misses rat 1 with Sword (2 against 2).",
    ]);
  });

  test.each([[[0, 10]], [[10, 0]]])("is told once, however many tiers test its roll: %j", (tiers) => {
    const keys = {
      let: { total: "d20 + 5" },
      do: tiers.map((by) => ({ if: `total >= target.ac + ${by}`, damage: 2 })),
    };
    expect(swing(keys, "d20=12")).toEqual(["Ana hits rat 1 with Sword (17 against 15) for 2: 9 left."]);
    expect(swing(keys, "d20=20")[0]).toMatch(/^Ana hits rat 1 with Sword \(25 against \d+\) for 2 \+ 2: 7 left\.$/);
  });

  test("has a line each time that it is made, under the name of its own effect", () => {
    const claw = { name: "Claw", times: 2, let: { total: "d20" }, if: "total >= target.ac", damage: 1 };
    expect(swing({ do: [claw] }, "d20=15 d20=14")).toEqual([
      "Ana hits rat 1 with Claw (15 against 15) for 1: 10 left.",
      "Ana misses rat 1 with Claw (14 against 15).",
    ]);
  });

  test("keeps its order around a reaction", () => {
    const foes = rat(on("defend", { name: "Parry", uses: 1, set: { harm: "harm / 2" } }));
    expect(swing({ if: "d20 >= target.ac", damage: 9 }, "d20=17", { foes })).toEqual([
      "Ana hits rat 1 with Sword (17 against 15).",
      "  rat 1 uses Parry: the harm goes from 9 to 4.",
      "rat 1 takes 4 damage (7 left).",
    ]);
  });
});

describe("what is no attack never hits or misses", () => {
  test("a save is the target's roll", () => {
    const flame = { name: "Flame", if: "d20 + target.dex < 13", damage: 5 };
    expect(swing(flame, "d20=7")).toEqual(["Ana uses Flame: rat 1 rolls 9 against 13 and takes 5 damage (6 left)."]);
    expect(swing(flame, "d20=11")).toEqual(["Ana uses Flame: rat 1 rolls 13 against 13, to no effect."]);
  });

  test.each([
    { if: "d20 + target.dex >= 13", else: [{ damage: 5 }] },
    { if: "d20 + target.dex >= 13", damage: 2, else: [{ damage: 5 }] },
    { let: { roll: "d20 + target.dex" }, if: "13 > roll", damage: 5 },
    { damage: "2 if d20 + target.dex >= 13 else 5" },
    { if: "d20 < target.save", damage: 5 },
    { if: "d20 >= target.save", damage: 5 },
    { if: "d20 > target.dex", damage: 5 },
    { if: "d20 < skill", damage: 5 },
    { if: "d20 >= target.ac", heal: 5 },
    { if: "d20 >= target.ac", set: { "target.rage": 1 } },
    { if: "d20 >= target.ac", do: [{ to: "self", damage: 1 }] },
    { let: { blow: "d20" }, if: "blow >= target.ac", damage: "blow - target.ac" },
    { to: "self", if: "d20 >= 11", damage: 1 },
    { to: "Bo", if: "d20 >= target.ac", damage: 1 },
  ])("%j", (keys) => {
    for (const face of [1, 20]) {
      const [line] = told({ party: [ana(sword(keys)), bo()] }, `d20=${face}`);
      expect(line).toMatch(/^Ana uses Sword.* \d+ against \d+/);
      expect(line).not.toMatch(/hits|misses/);
    }
  });

  test("a condition of several rolls is told without a number", () => {
    const volley = { do: [{ times: 2, if: "d6 >= 3 and d6 >= target.dex", damage: 1 }] };
    expect(swing(volley, "d6=2  d6=6 d6=1")).toEqual(["Ana uses Sword on rat 1, to no effect."]);
  });

  test("a roll to wound, or the chance of a rider, follows the hit", () => {
    const wound = { if: "d20 >= target.ac", do: [{ if: "d6 >= target.dex", damage: 1 }] };
    expect(swing(wound, "d20=15 d6=1")).toEqual([
      "Ana hits rat 1 with Sword (15 against 15): the roll for rat 1 is 1 against 2.",
    ]);
    const party = [ana([sword({ damage: 1 }), on("hit", { name: "Edge", if: "d20 >= target.ac", damage: 1 })])];
    expect(told({ party }, "d20=3")).toEqual([
      "Ana uses Sword: rat 1 takes 1 damage (10 left).",
      "Ana's Edge: the roll for rat 1 is 3 against 15.",
    ]);
  });
});

describe("a pool that no condition tests", () => {
  const shots = { times: "2d6cs>=4", to: "enemy", damage: 1 };
  const fire = (keys, script) => told({ party: [ana({ name: "Gun", on: "action", ...keys })] }, script);

  test("hits or misses if each success harms an enemy, whatever it does to the holder's stats", () => {
    const loud = { gain: { rage: 2 }, do: [shots] };
    expect(fire(loud, "d6=1 d6=3")).toEqual(["Ana misses with Gun (0 successes on 2 dice)."]);
    expect(fire(loud, "d6=1 d6=4")).toEqual([
      "Ana hits with Gun (1 success on 2 dice): rat 1 takes 1 damage (10 left).",
    ]);
  });

  test.each([{ to: "self" }, { if: "rage > 0" }])("is only a roll with %j", (keys) => {
    expect(fire({ do: [{ ...shots, ...keys }] }, "d6=1 d6=3")).toEqual([
      "Ana uses Gun and rolls 0 successes on 2 dice, to no effect.",
    ]);
  });

  test("is told by its name from let, unless the author has words for it", () => {
    const volley = { let: { hits: "2d6cs>=3", wounds: "(hits)d6cs>=4" }, do: [{ ...shots, times: "wounds" }] };
    expect(fire(volley, "d6=1 d6=3 d6=4")).toEqual([
      "Ana uses Gun, rolls 1 success on 2 dice for hits and rolls 1 success on 1 die for wounds: rat 1 takes 1 damage (10 left).",
    ]);
    expect(fire(volley, "d6=1 d6=1")).toEqual(["Ana uses Gun and rolls 0 successes on 2 dice for hits, to no effect."]);
    expect(fire({ ...volley, say: "Hits: {hits}." }, "d6=1 d6=1")).toEqual(["Hits: 0."]);
  });

  test("is not told twice once a condition tests it", () => {
    expect(swing({ let: { hits: "2d6cs>=4" }, if: "hits >= target.dex", damage: 1 }, "d6=1 d6=4")).toEqual([
      "Ana misses rat 1 with Sword (1 against 2).",
    ]);
  });
});

test("a stat whose name is a plural takes a plural verb", () => {
  expect(swing({ gain: { arrows: 1, focus: 1 } }, "", { stats: { arrows: 0, focus: 0 } })).toEqual([
    "Ana uses Sword on rat 1: arrows go from 0 to 1; focus goes from 0 to 1.",
  ]);
});

describe("statuses and reactions", () => {
  const rules = { turn: { action: 1, reaction: 1 } };

  test("a status is given, costs a turn, takes effect and ends", () => {
    const statuses = {
      stunned: { helpless: true, until: "turn end" },
      poison: { lasts: 1, abilities: [{ on: "turn", to: "self", damage: 2 }] },
    };
    const keys = { costs: { dex: 1 }, do: [{ give: "stunned" }, { give: "poison" }] };
    expect(swing(keys, "", { statuses })).toEqual([
      "Ana uses Sword: rat 1 is now stunned and now has poison.",
      "rat 1 (poison) takes 2 damage (9 left).",
      "rat 1 takes no action (stunned), is no longer stunned and no longer has poison.",
    ]);
  });

  test("several share a clause, and an immunity is told", () => {
    const party = [ana(on("action", { name: "Hex", to: "enemies", give: "cursed" }))];
    const foes = { ...rat(), imp: foe([], { immune: ["cursed"] }) };
    expect(told({ party, foes, field: { rat: 2, imp: 1 }, statuses: { cursed: {} } })).toEqual([
      "Ana uses Hex: rat 1 and rat 2 are now cursed; imp 1 is immune to being cursed.",
    ]);
  });

  test("a reaction comes between the attack and its result, which it has changed", () => {
    const shield = on("attacked", { name: "Shield", takes: "reaction", to: "self", give: "shielded" });
    const keys = { let: { total: "d20" }, do: [{ signal: "attacked" }, { if: "total >= target.ac", damage: 1 }] };
    const others = { rules, events: { attacked: ["total"] }, statuses: { shielded: { adds: { ac: 5 } } } };
    expect(swing(keys, "d20=17", { ...others, foes: rat(shield) })).toEqual([
      "Ana uses Sword on rat 1.",
      "  rat 1 uses Shield and is now shielded.",
      "Ana misses rat 1 with Sword (17 against 20).",
    ]);
  });

  test("damage is told as it is taken, after a resistance", () => {
    const foes = rat([], { resists: ["fire"] });
    expect(swing({ tags: ["fire"], if: "d20 >= target.ac", damage: 9 }, "d20=15", { foes })).toEqual([
      "Ana hits rat 1 with Sword (15 against 15) for 4 (resistant: 9 becomes 4): 7 left.",
    ]);
  });

  test("one that is saved from dying is never said to die, or to have hit points below 0", () => {
    const foes = rat(on("dying", { name: "Grit", to: "self", if: "d20 >= 11", heal: 1 }));
    const first = "Ana uses Sword: rat 1 takes 20 damage and is about to die.";
    expect(swing({ damage: 20 }, "d20=11", { foes })).toEqual([
      first,
      "  rat 1 (Grit) rolls 11 against 11 and recovers 1 (now 1).",
    ]);
    expect(swing({ damage: 20 }, "d20=10", { foes })).toEqual([
      first,
      "  rat 1 (Grit) rolls 10 against 11.",
      "rat 1 dies.",
    ]);
  });

  test("hit points that are lost with the maximum are told, even of a hidden ability", () => {
    expect(swing({ hidden: true, spend: { "target.maxHp": 3 } })).toEqual(["rat 1 loses 3 hp (8 left)."]);
  });

  test("a choice is told with its say, and one without an option not at all", () => {
    const choosing = (when) => ({ say: "{self} thinks", choose: [{ name: "Poke", when, damage: 1 }] });
    expect(swing(choosing("round == 1"))).toEqual(["Ana thinks. Ana chooses Poke; rat 1 takes 1 damage (10 left)."]);
    expect(swing(choosing("round == 2"))).toEqual([]);
  });
});

describe("the rest of a round", () => {
  test("a fall has its own line, and a heal tells what was recovered", () => {
    const party = [ana(), bo(on("round", { name: "Cure", to: "Ana", heal: 50 }))];
    const foes = rat(on("action", { name: "Bite", to: "enemies", damage: "12 if target.rage == 0 else 1" }));
    party[1].stats = { rage: 1 };
    expect(told({ party, foes, rules: { atZero: "fallen" } })).toEqual([
      "rat 1 uses Bite: Ana takes 12 damage (-2 left); Bo takes 1 damage (9 left).",
      "Ana falls: the Bite of rat foes.",
      "Bo's Cure: Ana recovers 12 (now 10) and stands again.",
    ]);
  });

  test("stats that stay as they are, or are only reset, are no part of the story", () => {
    const party = [
      ana([on("turn", { set: { rage: 3 } }), sword({ set: { "target.rage": 0 }, spend: { rage: 1 }, damage: 1 })]),
    ];
    expect(told({ party })).toEqual(["Ana uses Sword: rat 1 takes 1 damage (10 left)."]);
  });

  test("a stat is told where it is all that an ability changes", () => {
    expect(told({ party: [ana(on("action", { name: "Roar", gain: { rage: 2 } }))] })).toEqual([
      "Ana uses Roar: rage goes from 0 to 2.",
    ]);
  });

  test("what is hidden is left out, but not the damage and deaths that it causes", () => {
    const tally = on("turn", { hidden: true, to: "enemy", if: "d20 >= target.ac", gain: { "target.rage": 1 } });
    const rot = on("round", { hidden: true, to: "enemy", if: "d20 >= target.ac", damage: 11 });
    const focus = on("action", { name: "Focus", gain: { calm: 1 } });
    const keys = { stats: { ...stats, calm: { start: 0, hidden: true } }, party: [ana([tally, focus, rot])] };
    expect(told(keys, "d20=20 d20=20")).toEqual(["Ana uses Focus.", "rat 1 takes 11 damage and dies."]);
  });

  test("a game without initiative has no line for it", () => {
    expect(run({}).lines.join()).not.toContain("Initiative");
    expect(run({ rules: { initiative: "d6" } }, "d6=1 d6=4").lines).toContain("    Initiative: rat 1 (4), Ana (1).");
  });

  test("a task's check has its roll", () => {
    const chain = [{ task: "Climb", check: "d20 + dex >= 12", harm: 3 }, bout()];
    expect(run({ stats, chain }, "d20=4").lines[1]).toBe(
      "  Ana rolls 6 against 12, fails and takes 3 damage (7 left).",
    );
  });
});
