/** The rules of kit:d20, on scripted dice. Initiative is 0 for all, so the side acts in order, and then the foes. */
import { describe, expect, test } from "vitest";
import { ana, bo, bout, foe, game, harmsOf, on, see, seen, whether } from "../abilities/builders.js";
import { deedsOf, play } from "../support/scripted.js";

const run = ({ rules, ...keys }, script) =>
  play(game({ include: ["kit:d20"], rules: { initiative: 0, ...rules }, ...keys }), script);
const damageOf = ({ events }) => events.flatMap(({ type, amount }) => (type === "damage" ? amount : []));

const axe = (values = {}, keys = {}) => ({
  name: "Axe",
  use: "attack",
  with: { toHit: 5, dice: "1d8", plus: 3, ...values },
  ...keys,
});
// biome-ignore lint/suspicious/noThenProperty: it is the key for riders.
const riding = (...effects) => ({ then: effects });
const rat = (keys = {}, abilities = []) => ({
  rat: foe(abilities, { hp: 100, ...keys, stats: { ac: 15, ...keys.stats } }),
});
const duel = (ability, script, target = {}, own = {}) => run({ party: [ana(ability, own)], foes: rat(target) }, script);
const hit = (damage, keys = {}) => on("action", { name: "Hit", to: "enemy", damage, ...keys });

describe("an attack", () => {
  test.each([
    ["meets the armour class", "d20=10 d8=4", [7]],
    ["falls short of it", "d20=9", []],
    ["doubles the dice on a 20, and not the rest", "d20=20 d8=4 d8=2", [9]],
  ])("%s", (_, script, damage) => expect(damageOf(duel(axe(), script))).toEqual(damage));

  test("a 1 misses and a 20 hits, whatever the sum", () => {
    expect(damageOf(duel(axe({ toHit: 30 }), "d20=1"))).toEqual([]);
    expect(damageOf(duel(axe({ toHit: -30 }), "d20=20 d8=1 d8=1"))).toEqual([5]);
  });

  test("crit widens the critical hit", () => {
    expect(damageOf(duel(axe(), "d20=19 d8=1 d8=1", {}, { stats: { crit: 19 } }))).toEqual([5]);
  });

  const [ADVANTAGE, DISADVANTAGE, NEITHER] = ["d20=2 d20=12 d8=1", "d20=2 d20=12", "d20=12 d8=1"];
  test.each([
    [{ advantage: true }, [], [], ADVANTAGE],
    [{ disadvantage: true }, [], [], DISADVANTAGE],
    [{ advantage: true }, ["invisible", "poisoned"], ["blinded"], NEITHER],
    ...["blinded", "frightened", "poisoned", "prone", "restrained"].map((own) => [{}, [own], [], DISADVANTAGE]),
    [{}, ["invisible"], [], ADVANTAGE],
    ...["blinded", "prone", "restrained", "stunned"].map((its) => [{}, [], [its], ADVANTAGE]),
    ...["invisible", "dodging"].map((its) => [{}, [], [its], DISADVANTAGE]),
    [{ ranged: true }, [], ["prone"], DISADVANTAGE],
    [{ ranged: true }, [], ["paralyzed"], ADVANTAGE],
    [{ ranged: true }, ["close quarters"], [], DISADVANTAGE],
    [{}, ["close quarters", "deafened", "pack tactics"], ["grappled", "three-quarters cover"], NEITHER],
  ])("with %j, by one that is %j, on one that is %j", (values, own, its, script) => {
    const result = duel(axe(values), script, { statuses: its }, { statuses: own });
    expect(damageOf(result)).toEqual(script === DISADVANTAGE ? [] : [4]);
  });

  test.each(["paralyzed", "unconscious"])("a melee hit on the %s is critical", (status) => {
    expect(damageOf(duel(axe(), "d20=2 d20=12 d8=1 d8=2", { statuses: [status] }))).toEqual([6]);
  });

  test.each([
    ["half cover", 12],
    ["three-quarters cover", 15],
  ])("through %s, a ranged one needs %i", (cover, needed) => {
    const shot = (script) => damageOf(duel(axe({ ranged: true }), script, { statuses: [cover] }));
    expect([shot(`d20=${needed - 1}`), shot(`d20=${needed} d8=1`)]).toEqual([[], [4]]);
  });

  test("pack tactics needs a friend who can act", () => {
    const beside = (friend, script) =>
      damageOf(run({ party: [ana(axe(), { statuses: ["pack tactics"] }), bo([], friend)], foes: rat() }, script));
    expect([beside({}, ADVANTAGE), beside({ statuses: ["stunned"] }, NEITHER)]).toEqual([[4], [4]]);
  });

  test("extra damage has its own kind, and a critical hit doubles it", () => {
    const fire = { use: "extra", tags: ["fire"], with: { dice: "1d6" } };
    const flaming = axe({}, { tags: ["slashing"], ...riding(fire) });
    expect(damageOf(duel(flaming, "d20=20 d8=1 d8=1 d6=3 d6=4", { resists: ["fire"] }))).toEqual([5, 3]);
  });

  test.each([
    ["resists nonmagical", ["slashing"], 5],
    ["resists nonmagical", ["slashing", "magical"], 11],
    ["resists nonmagical", ["slashing", "silvered"], 5],
    ["resists nonmagical", ["fire"], 11],
    ["immune to unsilvered", ["piercing"], 0],
    ["immune to unsilvered", ["piercing", "silvered"], 11],
    ["resists nonadamantine", ["bludgeoning", "adamantine"], 11],
  ])("one that %s takes from %j: %i of 11", (status, tags, damage) => {
    expect(damageOf(duel(axe({}, { tags }), "d20=10 d8=8", { statuses: [status] }))).toEqual([damage]);
  });

  test("the petrified resist everything", () => {
    const result = duel(axe({}, { tags: ["force"] }), "d20=2 d20=12 d8=8", { statuses: ["petrified"] });
    expect(damageOf(result)).toEqual([5]);
  });

  test("a parry turns a near hit into a miss, once a round", () => {
    const result = run({ party: [ana(axe({}, { times: 2 }))], foes: rat({}, "parry") }, "d20=11 d20=11 d8=1");
    expect(damageOf(result)).toEqual([4]);
  });

  test("one who is charmed leaves its charmer be", () => {
    const charm = on("enter", { to: "enemy", give: "charmed" });
    const foes = { rat: foe(charm), ox: foe([], { hp: 50 }) };
    const result = run({ party: [ana(axe())], foes, field: { rat: 1, ox: 1 } }, "d20=2");
    expect(deedsOf(result).at(-1)).toMatch(/^Ana misses ox 1/);
  });
});

describe("a save", () => {
  const blast = (values = {}, keys = {}) => ({ use: "dex blast", with: { dc: 15, dice: "2d6", ...values }, ...keys });
  const DICE = "d6=5 d6=6";

  test("a blast is rolled once, catches its target and others at random, and is halved for those who save", () => {
    const keys = { party: [ana(blast())], foes: rat({ stats: { dex: 2 } }), field: { rat: 3 } };
    expect(harmsOf(run(keys, `${DICE} d2=2 d20=12 d20=13`))).toEqual(["rat 1 11", "rat 3 5"]);
  });

  test.each([
    ["without half, a success takes nothing", { half: false }, {}, "d20=15", []],
    ["a proficient save replaces the modifier", {}, { stats: { dex: 1, dexSave: 4 } }, "d20=11", [5]],
    ["cover adds to it", {}, { statuses: ["half cover"] }, "d20=13", [5]],
    ["evasion makes a success nothing", {}, { statuses: ["evasion"] }, "d20=15", []],
    ["evasion makes a failure half", {}, { statuses: ["evasion"] }, "d20=14", [5]],
    ["magic resistance is advantage", { magic: true }, { statuses: ["magic resistance"] }, "d20=1 d20=15", [5]],
    ["but only against magic", {}, { statuses: ["magic resistance"] }, "d20=1", [11]],
    ["the restrained have disadvantage", {}, { statuses: ["restrained"] }, "d20=1 d20=20", [11]],
    ["the stunned fail", {}, { statuses: ["stunned"] }, "d20=20", [11]],
  ])("%s", (_, values, target, script, damage) => {
    expect(damageOf(duel(blast(values), `${DICE} ${script}`, target))).toEqual(damage);
  });

  test("legendary resistance saves three times", () => {
    const keys = { party: [ana(blast({ dice: 10 }))], foes: rat({}, "legendary resistance"), rounds: 4 };
    expect(damageOf(run(keys, "d20=1 d20=1 d20=1 d20=1"))).toEqual([5, 5, 5, 10]);
  });

  test("a rider runs on a failure, and saveEnds is rolled as each of the bearer's turns ends", () => {
    const give = { status: "paralyzed", with: { saveEnds: "needed" } };
    const gaze = { use: "con blast", uses: 1, with: { dc: 13 }, ...riding({ give }) };
    const keys = { party: [ana(gaze)], foes: rat({ stats: { con: 3 } }, hit(1)), rounds: 3 };
    expect(damageOf(run(keys, "d20=9 d20=9 d20=10"))).toEqual([1]);
  });
});

describe("concentration", () => {
  const focus = on("enter", { to: "self", give: "concentrating" });
  const holds = (attack, script, keys = {}) => {
    const own = [focus, on("round", see(whether("concentrating")))];
    return seen(run({ party: [ana(own, { hp: 50, ...keys })], foes: rat({}, attack) }, script));
  };

  test.each([
    [4, 9, 0],
    [4, 10, 1],
    [31, 14, 0],
    [31, 15, 1],
  ])("after %i damage, a roll of %i gives %i", (damage, face, kept) => {
    expect(holds(hit(damage), `d20=${face}`)).toEqual([kept]);
  });

  test("a hit with extra damage is one save, against all of it", () => {
    const bite = axe({ dice: 0, plus: 20 }, riding({ use: "extra", with: { plus: 10 } }));
    expect([holds(bite, "d20=10 d20=14"), holds(bite, "d20=10 d20=15")]).toEqual([[0], [1]]);
  });

  test("each hit of a multiattack is a save, even if temporary hit points take it", () => {
    const claws = axe({ dice: 0 }, { times: 2 });
    expect(holds(claws, "d20=10 d20=10 d20=10 d20=9", { stats: { tempHp: 20 } })).toEqual([0]);
  });

  test("being stunned ends it", () => {
    expect(holds(on("action", { to: "enemy", give: "stunned" }), "")).toEqual([0]);
  });
});

describe("at 0 hit points", () => {
  /** Ana has 10 hit points, and Bo stands by. The rat makes its attacks on her, one a round. */
  const downed = (attacks, script, rounds, after = []) => {
    const abilities = attacks.map((each, i) => ({ ...each, name: `Attack ${i}`, uses: 1, to: "Ana" }));
    const keys = { party: [ana([], { stats: { hitDice: 0 } }), bo()], foes: rat({}, abilities) };
    return run({ ...keys, rules: { foeTargets: "living" }, chain: [bout({ rat: 1 }, rounds), ...after] }, script);
  };

  test.each([
    ["three fails kill", "d20=9 d20=10 d20=2 d20=9", 5, 1],
    ["a 1 is two fails", "d20=1 d20=9", 3, 1],
    ["three passes leave it stable, and it rolls no more", "d20=10 d20=9 d20=9 d20=10 d20=19", 9, 0],
  ])("%s", (_, script, rounds, deaths) => expect(downed([hit(15)], script, rounds).deaths).toBe(deaths));

  test("hit points stop at 0, and a 20 brings it round with 1", () => {
    const result = downed([hit(15)], "d20=20", 2);
    expect(deedsOf(result)[0]).toContain("15 damage (0 left)");
    expect(result.hp_left).toBe(11);
  });

  test("what is left over kills outright once it reaches the maximum", () => {
    expect([19, 20].map((damage) => downed([hit(damage)], "", 1).deaths)).toEqual([0, 1]);
  });

  test("the parts of one hit add up to that, and are no failed save", () => {
    const bite = (plus) => axe({ dice: 0, plus: 12 }, riding({ use: "extra", with: { plus } }));
    expect(downed([bite(8)], "d20=10", 1).deaths).toBe(1);
    expect(downed([bite(7)], "d20=10 d20=9 d20=9", 3).deaths).toBe(0);
  });

  test("damage to the dying is a fail, and a melee hit is two", () => {
    expect(downed([hit(10), hit(1)], "d20=9", 2).deaths).toBe(0);
    expect(downed([hit(10), hit(1)], "d20=1", 2).deaths).toBe(1);
    expect(downed([hit(10), axe()], "d20=9 d20=1 d20=10 d8=1 d8=1", 2).deaths).toBe(1);
  });

  test("one who is stable wakes at a rest", () => {
    expect(downed([hit(10)], "", 1, [{ rest: "Halt", days: 0 }]).hp_left).toBe(11);
  });

  test("temporary hit points go first, and do not add up", () => {
    const bolster = on("enter", { to: "self", do: [5, 3].map((amount) => ({ use: "bolster", with: { amount } })) });
    expect(run({ party: [ana(bolster)], foes: rat({}, hit(7)) }).hp_left).toBe(8);
  });
});

describe("rests", () => {
  const [short, long] = [{ rest: "Short", days: 0 }, { rest: "Long" }];
  const harm = (damage) => ({ group: "Harm", do: [{ to: "member", damage }] });
  const party = [ana([], { hp: 40, stats: { hitDice: 4, hitDie: 10, con: 2 } })];
  const after = (chain, script) => run({ party, chain }, script).hp_left;

  test("a short one spends hit dice while an average one fits, and they run out", () => {
    expect(after([harm(20), short], "d10=4 d10=5")).toBe(33);
    expect(after([harm(39), short, short], "d10=1 d10=1 d10=1 d10=1")).toBe(13);
  });

  test("a long one heals all, and brings back half the hit dice", () => {
    const spendAll = "d10=1 d10=1 d10=1 d10=1";
    expect(after([harm(39), short, bout(), long, harm(39), short], `${spendAll} d10=1 d10=1`)).toBe(7);
  });

  test("hit dice that are rolled at a long one cost nothing", () => {
    expect(after([harm(39), long, harm(39), short], "d10=1 ".repeat(8))).toBe(13);
  });

  test("exhaustion builds up to death, and a long rest takes one level off", () => {
    const tire = (times) => ({ group: "March", do: [{ times, to: "member", do: ["exhaust"] }] });
    const look = { group: "Look", do: [{ to: "member", ...see("target.speed", "target.maxHp") }] };
    const chain = [tire(1), look, tire(3), look, long, look, tire(2), look];
    expect(seen(run({ party, chain }))).toEqual([30, 40, 15, 20, 15, 40, 0, 20]);
    expect(run({ party, chain: [tire(6)] }).deaths).toBe(1);
  });
});

describe("other actions", () => {
  test("an off-hand attack is a bonus action that follows a melee attack", () => {
    const dagger = { name: "Dagger", use: "off-hand attack", with: { toHit: 5, dice: "1d4" } };
    expect(damageOf(duel([dagger, axe()], "d20=10 d8=4 d20=10 d4=2"))).toEqual([7, 2]);
    expect(damageOf(duel([dagger, "dodge"], ""))).toEqual([]);
    expect(damageOf(duel([dagger, axe({ ranged: true })], "d20=10 d8=4"))).toEqual([7]);
  });

  test("help gives advantage on one attack", () => {
    const party = [ana("help"), bo(axe({}, { times: 2 }))];
    expect(damageOf(run({ party, foes: rat() }, "d20=2 d20=12 d8=1 d20=2"))).toEqual([4]);
  });

  test.each([
    ["shove", "prone"],
    ["grapple", "grappled"],
  ])("a %s must beat the better of Str and Dex", (use, status) => {
    const party = [
      ana([use, on("turn end", { to: "enemy", ...see(whether(`target.${status}`)) })], { stats: { str: 3 } }),
    ];
    const foes = rat({ stats: { str: -1, dex: 2 } });
    expect(["d20=9 d20=10", "d20=10 d20=10"].flatMap((script) => seen(run({ party, foes }, script)))).toEqual([0, 1]);
  });

  test("the surprised lose their first turn, and their reactions until it is over", () => {
    const scene = { abilities: [{ use: "surprise", for: "foes" }] };
    const foes = rat({}, [hit(1), "parry"]);
    const result = run({ party: [ana(axe())], foes, scene, rounds: 2 }, "d20=10 d8=1 d20=10");
    expect(harmsOf(result)).toEqual(["rat 1 4", "Ana 1"]);
  });

  test("a wave that comes later is not surprised", () => {
    const scene = { abilities: [{ use: "surprise", for: "foes" }], waves: [{ round: 2, foes: { rat: 1 } }] };
    expect(damageOf(run({ foes: rat({}, hit(1)), scene, rounds: 2 }))).toEqual([1, 1]);
  });
});

describe("monsters", () => {
  test("a breath comes back on a 5 or 6", () => {
    const foes = rat({}, [hit(2, { name: "Breath", costs: { charge: 1 } }), hit(1)]);
    expect(damageOf(run({ foes, rounds: 3 }, "d6=4 d6=5"))).toEqual([2, 1, 2]);
  });

  test("legendary actions come one after each other turn, while they last", () => {
    const stamp = (damage, legendary) => ({
      name: `Stamp ${damage}`,
      use: "legendary action",
      takes: { legendary },
      ...riding({ to: "subject", damage }),
    });
    const foes = rat({ stats: { legendary: 3 } }, [stamp(2, 2), stamp(1, 1)]);
    expect(damageOf(run({ party: [ana([], { count: 3 })], foes, rounds: 2 }))).toEqual([2, 1, 2, 1]);
  });

  test("fire stops regeneration for one turn", () => {
    const own = [
      hit(20, { name: "Torch", tags: ["fire"], uses: 1 }),
      on("round", { to: "enemy", ...see("target.hp") }),
    ];
    const foes = rat({}, ["regeneration", { use: "wound", when: "by(fire)" }]);
    expect(seen(run({ party: [ana(own)], foes, rounds: 2 }))).toEqual([80, 90]);
  });

  test.each([
    [[], "d20=10 d8=3 d20=11", 0],
    [[], "d20=10 d8=3 d20=10", 1],
    [["radiant"], "d20=10 d8=3", 1],
    [[], "d20=20 d8=3 d8=3", 1],
  ])("undead fortitude against %j, on %s", (tags, script, kills) => {
    const foes = rat({ hp: 2 }, "undead fortitude");
    expect(run({ party: [ana(axe({}, { tags }))], foes }, script).kills).toBe(kills);
  });
});

describe("on a map", () => {
  const map = ["A", "B", "C", "D"];
  const guard = { use: "opportunity attack", with: { toHit: 5, plus: 3 } };
  const flees = { tactics: { move: "D" } };
  const whereIs = on("round", see(...map.map((zone) => whether(`at(${zone})`))));
  const zonesOf = (result) => seen(result).flatMap((isThere, i) => (isThere ? map[i % 4] : []));

  test("30 feet is a zone, and one with nobody to attack dashes", () => {
    const keys = { party: [ana([axe(), whereIs])], rounds: 2, scene: { map } };
    expect(zonesOf(run({ ...keys, foes: rat({ tactics: { move: "hold" } }) }, "d20=2"))).toEqual(["C", "D"]);
  });

  test("leaving a zone draws an opportunity attack, unless one has disengaged", () => {
    const scene = { map, start: { foes: "A" } };
    const foes = rat({ tactics: { move: "hold" } }, guard);
    expect(damageOf(run({ party: [ana([], flees)], foes, scene }, "d20=10"))).toEqual([3]);
    expect(damageOf(run({ party: [ana([{ use: "disengage", on: "turn" }], flees)], foes, scene }))).toEqual([]);
  });

  test("flanking damage goes by the target's zone, and by friends who can act", () => {
    const bow = axe({}, { use: "ranged attack", ...riding({ use: "flanking damage", with: { dice: 5 } }) });
    const shot = (Bo, statuses) => {
      const party = [ana(bow), bo([], { statuses, tactics: { move: "hold" } })];
      const scene = { map, start: { Ana: "A", Bo, foes: "B" } };
      return damageOf(run({ party, foes: rat({ tactics: { move: "hold" } }), scene }, "d20=10 d8=1"));
    };
    expect([shot("B", []), shot("A", []), shot("B", ["stunned"])]).toEqual([[4, 5], [4], [4]]);
  });

  test("getting up takes its move", () => {
    const trip = on("enter", { to: "self", give: "prone" });
    const keys = { party: [ana([trip, whereIs], flees)], foes: rat({ tactics: { move: "hold" } }) };
    expect(zonesOf(run({ ...keys, scene: { map, start: { foes: "A" } } }))).toEqual(["A"]);
  });

  test("the grappled stay, until they escape", () => {
    const give = { status: "grappled", with: { escapeDc: 13 } };
    const foes = rat({ tactics: { move: "hold" } }, on("enter", { to: "enemy", range: "any", give }));
    const party = [ana([whereIs], { ...flees, stats: { str: 3 } })];
    expect(zonesOf(run({ party, foes, rounds: 2, scene: { map } }, "d20=9 d20=10"))).toEqual(["A", "B"]);
  });
});
