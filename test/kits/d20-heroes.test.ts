/** The heroes of kit:d20-heroes: their figures on paper, and their features on scripted dice. */
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { bout, foe, game, on, see, seen, usesOf } from "../abilities/builders.js";
import { play } from "../support/scripted.js";
import { testMany } from "../support/sizes.js";

const hero = (base, level, keys = {}) => ({ name: base, base, level, ...keys });
const withKit = (keys) => game({ include: ["kit:d20-heroes"], rules: { initiative: 0 }, ...keys });
const run = (keys, script) => play(withKit(keys), script);
const damageOf = ({ events }) => events.flatMap(({ type, amount }) => (type === "damage" ? amount : []));
const dice = (count, sides, face = 1) => `d${sides}=${face} `.repeat(count);
const rat = (keys = {}, abilities = []) => ({ rat: foe(abilities, { hp: 14, stats: { ac: 15 }, ...keys }) });
// biome-ignore lint/suspicious/noThenProperty: it is the key for riders.
const riders = (...effects) => ({ then: effects });
const spent = { slots1: 0, slots2: 0, slots3: 0, slots4: 0, slots5: 0, channel: 0 };

const FIGURES = ["maxHp", "ac", "proficiency", "conSave", "dexSave", "wisSave"];
const CASTING = ["spellDc", "slots1", "slots2", "slots3", "slots4", "slots5"];
const figuresOf = (base, level, names) => {
  const look = { group: "Look", do: [{ to: "member", ...see(...names.map((name) => `target.${name}`)) }] };
  return seen(run({ party: [hero(base, level)], chain: [look] }));
};

testMany(4, [
  ["fighter", 1, [12, 18, 2, 4, 2, 1]],
  ["fighter", 5, [44, 20, 3, 5, 2, 1]],
  ["fighter", 10, [94, 21, 4, 7, 2, 1]],
  ["rogue", 1, [10, 14, 2, 2, 5, 2]],
  ["rogue", 5, [38, 16, 3, 2, 7, 2]],
  ["rogue", 10, [83, 17, 4, 3, 9, 2]],
  ["cleric", 1, [10, 18, 2, 2, 0, 5, 13, 2, 0, 0, 0, 0]],
  ["cleric", 5, [38, 18, 3, 2, 0, 7, 15, 4, 3, 2, 0, 0]],
  ["cleric", 10, [73, 18, 4, 2, 0, 9, 17, 4, 3, 3, 3, 2]],
  ["wizard", 1, [8, 12, 2, 2, 2, 3, 13, 2, 0, 0, 0, 0]],
  ["wizard", 5, [32, 12, 3, 2, 2, 4, 15, 4, 3, 2, 0, 0]],
  ["wizard", 10, [62, 12, 4, 2, 2, 5, 17, 4, 3, 3, 3, 2]],
])("the figures of a %s of level %i", (base, level, figures) => {
  expect(figuresOf(base, level, [...FIGURES, ...CASTING].slice(0, figures.length))).toEqual(figures);
});

test("each level of each hero loads without a warning", () => {
  for (let level = 1; level <= 10; level++) {
    const party = ["fighter", "rogue", "cleric", "wizard"].map((base) => hero(base, level));
    expect(loadScenario(withKit({ party })).warnings).toEqual([]);
  }
});

describe("a turn without slots, beside a friend, against AC 15: the lowest roll that hits, and the least damage", () => {
  test.each([
    ["fighter", 1, 10, dice(1, 8), [6]],
    ["rogue", 1, 10, dice(1, 8) + dice(1, 6), [4, 1]],
    ["rogue", 5, 8, dice(1, 8) + dice(3, 6), [5, 3]],
    ["rogue", 10, 6, dice(1, 8) + dice(5, 6), [6, 5]],
    ["cleric", 1, 11, dice(1, 6), [3]],
    ["cleric", 10, 9, dice(1, 6) + dice(1, 8), [3, 1]],
    ["wizard", 1, 10, dice(1, 10), [1]],
    ["wizard", 5, 8, dice(2, 10), [2]],
    ["wizard", 10, 6, dice(2, 10), [7]],
  ])("a %s of level %i", (base, level, needed, script, damage) => {
    const keys = { party: [hero(base, level, { stats: spent }), { name: "Pal" }], foes: rat() };
    expect(damageOf(run(keys, `d20=${needed} ${script}`))).toEqual(damage);
    expect(damageOf(run(keys, `d20=${needed - 1}`))).toEqual([]);
  });

  test.each([
    [5, 8, 7],
    [10, 6, 8],
  ])("a fighter of level %i attacks twice", (level, needed, damage) => {
    const result = run({ party: [hero("fighter", level)], foes: rat() }, `d20=${needed - 1} d20=${needed} d8=1`);
    expect(damageOf(result)).toEqual([damage]);
  });

  test("a cleric of level 5 casts Sacred Flame, which cover does not help against", () => {
    const keys = { party: [hero("cleric", 5, { stats: spent })], foes: rat({ statuses: ["half cover"] }) };
    expect(["d20=14", "d20=15"].map((roll) => damageOf(run(keys, `${roll} d8=1 d8=2`)))).toEqual([[3], []]);
  });
});

describe("features", () => {
  const claw = (plus, keys = {}) => ({ use: "attack", with: { plus }, ...keys });

  test("Action Surge is one more action between rests", () => {
    const keys = { party: [hero("fighter", 2)], foes: rat({ hp: 50 }), rounds: 2 };
    expect(usesOf(run(keys, dice(3, 20, 2))).filter((use) => /Longsword/.test(use))).toHaveLength(3);
  });

  test("a rogue alone has no Sneak Attack, and never two in a turn", () => {
    expect(damageOf(run({ party: [hero("rogue", 1)], foes: rat() }, "d20=10 d8=1"))).toEqual([4]);
    const party = [hero("rogue", 1, { abilities: [{ name: "Rapier", times: 2 }] }), { name: "Pal" }];
    expect(damageOf(run({ party, foes: rat() }, "d20=10 d8=1 d6=1 d20=10 d8=1"))).toEqual([4, 1, 4]);
  });

  test("Uncanny Dodge halves one hit a round", () => {
    const keys = { party: [hero("rogue", 5)], foes: rat({}, claw(9, { times: 2 })) };
    expect(damageOf(run(keys, "d20=2 d20=16 d20=16"))).toEqual([4, 9]);
  });

  test("Mage Armor and Shield each cost a slot, and slots come back with the day", () => {
    const look = { group: "Look", do: [{ to: "member", ...see("target.slots1", "target.ac") }] };
    const keys = { party: [hero("wizard", 1)], foes: rat({}, claw(3)), chain: [bout(), look, { rest: "Night" }, look] };
    const result = run(keys, "d20=2 d20=19");
    expect([damageOf(result), seen(result)]).toEqual([[], [0, 15, 2, 12]]);
  });

  test("after Healing Word, only a cantrip or a weapon is left", () => {
    const party = [hero("cleric", 3), { name: "Pal", hp: 20 }];
    const scene = { do: [{ to: "Pal", damage: 20 }] };
    const result = run({ party, foes: rat({ hp: 90 }), scene }, "d4=1 d20=2");
    expect(usesOf(result).filter((use) => use.startsWith("cleric"))).toEqual(["cleric Healing Word", "cleric Mace"]);
    expect(result.hp_left).toBe(24 + 7);
  });

  test("Hold Person ends with the caster's concentration", () => {
    const foes = { ...rat({ hp: 25, stats: { humanoid: 1 } }), imp: foe(claw(1), { hp: 1 }) };
    const keys = { party: [hero("wizard", 3, { stats: { slots1: 0 } })], foes, field: { imp: 1, rat: 1 } };
    expect(run(keys, "d20=12 d20=12 d20=7").story).toContain("rat 1 is no longer paralyzed");
    expect(run(keys, "d20=12 d20=12 d20=8 d20=12").story).not.toMatch(/no longer paralyzed.*is won/s);
  });

  test("Arcane Recovery brings back half the level in slots, the highest first", () => {
    const drain = {
      group: "Cast",
      do: [{ to: "member", set: { "target.slots2": 0, "target.slots3": 1, "target.slots1": 0 } }],
    };
    const look = { group: "Look", do: [{ to: "member", ...see("target.slots1", "target.slots2", "target.slots3") }] };
    const rest = { rest: "Halt", days: 0 };
    expect(seen(run({ party: [hero("wizard", 7)], chain: [drain, rest, rest, look] }))).toEqual([1, 0, 2]);
  });

  test("Turn Undead destroys the weakest at level 5, and turns the rest", () => {
    const undead = (cr) => foe(on("action", { to: "enemy", damage: 1 }), { stats: { undead: 1, cr } });
    const keys = {
      party: [hero("cleric", 5)],
      foes: { bones: undead(0), ghoul: undead(1) },
      field: { bones: 1, ghoul: 1 },
    };
    expect(run(keys, "d20=14 d20=14")).toMatchObject({ kills: 1, damage_taken: 0 });
  });

  test("Death Ward leaves its bearer at 1 hit point, once", () => {
    const party = [hero("cleric", 7, { stats: { ...spent, slots4: 1 } })];
    const foes = rat({ stats: { ac: 10 } }, on("action", { to: "enemy", damage: 60 }));
    expect(run({ party, foes }, "d20=1").hp_left).toBe(1);
    expect(run({ party, foes, rounds: 2 }, "d20=1 d20=1").outcome).toBe("wipe");
  });

  test("Death Ward holds against the whole of one hit, and no more", () => {
    const party = [hero("cleric", 7, { stats: { ...spent, slots4: 1 } })];
    const bite = (times) =>
      rat({ stats: { ac: 10 } }, claw(60, { times, ...riders({ use: "extra", with: { plus: 5 } }) }));
    expect(run({ party, foes: bite(1) }, "d20=1 d20=19").hp_left).toBe(1);
    expect(run({ party, foes: bite(2) }, "d20=1 d20=19 d20=19").outcome).toBe("wipe");
  });

  test("a friend who cannot act gives no Sneak Attack", () => {
    const party = [hero("rogue", 1), { name: "Pal", statuses: ["paralyzed"] }];
    expect(damageOf(run({ party, foes: rat() }, "d20=10 d8=1"))).toEqual([4]);
  });

  test("Indomitable is no help where no roll would do", () => {
    const blast = (kind) => rat({}, { use: `${kind} blast`, with: { dc: 15, dice: 10 } });
    const party = [hero("fighter", 9, { statuses: ["stunned"] })];
    expect(damageOf(run({ party, foes: blast("wis") }, "d20=1 d20=20"))).toEqual([5]);
    expect(damageOf(run({ party, foes: blast("dex") }, "d20=1"))).toEqual([10]);
  });

  test.each(["undead", "construct"])("Blight is not cast on the %s", (type) => {
    const party = [hero("wizard", 7, { stats: { ...spent, slots4: 1 } })];
    expect(usesOf(run({ party, foes: rat({ hp: 90, stats: { [type]: 1 } }) }, "d20=1"))).toEqual(["wizard Fire Bolt"]);
  });

  test("Empowered Evocation adds to one dart, and to one ray", () => {
    const cast = (slots, script) =>
      damageOf(run({ party: [hero("wizard", 10, { stats: { ...spent, ...slots } })], foes: rat({ hp: 90 }) }, script));
    expect(cast({ slots1: 4 }, dice(3, 4))).toEqual([2, 5, 2, 2]);
    expect(cast({ slots2: 1 }, `d20=1 ${`d20=10 ${dice(2, 6)}`.repeat(2)}`)).toEqual([2, 5, 2]);
  });
});

describe("tactics", () => {
  const usedBy = (base, level, keys, script, own = {}) =>
    usesOf(run({ party: [hero(base, level, own)], ...keys }, script)).filter((use) => !/Mage Armor/.test(use));

  test("a wizard casts no fire at what is immune to it", () => {
    const foes = rat({ hp: 90, immune: ["fire"] });
    expect(usedBy("wizard", 5, { foes }, "d20=1", { stats: spent })).toEqual(["wizard Ray of Frost"]);
    expect(usedBy("wizard", 5, { foes }, dice(5, 4))).toEqual(["wizard Magic Missile (3rd level)"]);
    const crowd = { foes, field: { rat: 2 } };
    expect(usedBy("wizard", 5, crowd, dice(4, 4), { stats: { slots3: 0 } })).toEqual([
      "wizard Magic Missile (2nd level)",
    ]);
  });

  test("a blade passes over one that it cannot harm, unless it is silvered", () => {
    const foes = { ...rat({ hp: 5, statuses: ["immune to unsilvered"] }), imp: foe([], { hp: 14 }) };
    const struck = (own) =>
      run({ party: [hero("fighter", 1, own)], foes, field: { rat: 1, imp: 1 } }, "d20=15 d8=1")
        .events.filter(({ type }) => type === "damage")
        .map(({ target }) => target);
    expect(struck({})).toEqual(["imp 1"]);
    expect(struck({ abilities: [{ name: "Longsword", tags: ["slashing", "silvered"] }] })).toEqual(["rat 1"]);
  });

  test.each(["fighter", "rogue"])("a %s who can harm nobody dodges, and spends nothing", (base) => {
    expect(usedBy(base, 2, { foes: rat({ hp: 50, statuses: ["immune to nonmagical"] }) })).toEqual([`${base} Dodge`]);
  });

  test.each([
    ["kept once only the immune are left", [], 1, false],
    ["spent while one that it can harm stands", [], 2, true],
    ["kept after a kill, with a weapon that harms all", ["magical"], 1, false],
    ["spent on the immune, with a weapon that harms them", ["magical"], 0, true],
  ])("Action Surge is %s", (_, tags, imps, isSpent) => {
    const party = [hero("fighter", 2, { abilities: [{ name: "Longsword", tags: ["slashing", ...tags] }] })];
    const foes = { ...rat({ hp: 50, statuses: ["immune to nonmagical"] }), imp: foe([], { hp: 1 }) };
    const played = run({ party, foes, field: { rat: 1, imp: imps } }, `d20=15 d8=1 ${isSpent ? "d20=2" : ""}`);
    expect(usesOf(played).includes("fighter Action Surge")).toBe(isSpent);
  });

  test("a higher slot is spent on a strong foe, and on a friend once the lowest are gone", () => {
    expect(usedBy("wizard", 5, { foes: rat({ hp: 60 }) }, dice(4, 20))).toEqual(["wizard Scorching Ray (3rd level)"]);
    const party = [hero("cleric", 3, { stats: { slots1: 0 } }), { name: "Pal", hp: 20 }];
    const result = run({ party, foes: rat(), scene: { do: [{ to: "Pal", damage: 20 }] } }, "d4=1 d4=1 d20=2");
    expect(result.hp_left).toBe(24 + (2 + 3 + 4));
  });
});

test("on a map, Sneak Attack needs a friend in the target's zone, and not just as far away", () => {
  const shot = (Pal, script) => {
    const party = [hero("rogue", 1), { name: "Pal", tactics: { move: "hold" } }];
    const scene = { map: ["West", "Middle", "East"], start: { rogue: "Middle", Pal } };
    return damageOf(run({ party, foes: rat({ tactics: { move: "hold" } }), scene }, script));
  };
  expect(shot("West", "d20=10 d6=1")).toEqual([4]);
  expect(shot("East", "d20=10 d6=1 d6=2")).toEqual([4, 2]);
});

test("plain words give a kit's rules in its own text, with the riders that a user adds", () => {
  const trip = { use: "str save", with: { dc: 11 }, ...riders({ give: "prone" }) };
  const bite = { name: "Bite", use: "attack", tags: ["piercing"], with: { toHit: 4, dice: "2d4" }, ...riders(trip) };
  const words = loadScenario(withKit({ party: [hero("wizard", 5)], foes: rat({}, bite) })).rulesInWords();
  const textOf = (wanted) => words.find(({ name }) => name === wanted).text;
  expect(textOf("Bite")).toBe(
    "+4 to hit, 2d4 piercing damage. On a hit: DC 11 Str save. On a failure: the target gets the status prone.",
  );
  expect(textOf("Fireball")).toContain(
    "Up to 4 enemies of one zone make a DC 15 Dex save against magic: 8d6 fire damage, or half",
  );
  expect(textOf("Shield")).toContain("the announced total is less than its AC + 5");
});
