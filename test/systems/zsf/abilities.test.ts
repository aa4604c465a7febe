import { describe, expect, test } from "vitest";
import { aimedAt, on, see, seen, usesOf, whether } from "../../abilities/builders.js";
import {
  amounts,
  ana,
  bo,
  dummy,
  fight,
  gun,
  hurt,
  margins,
  mend,
  NO_MINOR_POINTS,
  playZsf,
  poison,
  spell,
  strike,
  thug,
  walker,
} from "./builders.js";

const having = (...abilities) => ({ abilities });
const doing = (...effects) => ({ group: "Scene", do: [{ to: "Ana", do: effects }] });
const IDLE = having(on("action", { name: "Wait" }));
const heard = (result) => usesOf(result).filter((use) => !use.endsWith("Wait"));

describe("readings", () => {
  test("each skill is read bare, without penalties", () => {
    const party = [ana({ skills: { attack: 30, firstAid: -5 } })];
    const chain = [doing({ damage: 7 }, see("target.attack", "target.firstAid", "target.mana"))];
    expect(seen(playZsf({ party, chain }))).toEqual([30, -5, 0]);
  });

  test("wounds is points, poison too", () => {
    expect(seen(playZsf({ chain: [hurt(7), poison(4), doing(see("target.wounds"))] }, "50 | 50 50"))).toEqual([11]);
  });

  test("wounds counts those to a limb, and mortal the mortal ones", () => {
    const foe = { mortality: 2, ...having(on("hurt", see("wounds", "mortal"))) };
    expect(seen(strike(gun({ aim: "legs" }), "90 2", { foe }))).toEqual([15, 1]);
  });

  test("hold is the stage of a hold", () => {
    const party = [ana(having(on("action", see("hold"))))];
    expect(seen(fight({ party, foes: { z: walker() }, rounds: 2 }, "90 10 | 50 40 | miss"))).toEqual([0, 1]);
  });

  test("manaLeft is what is left of the pool", () => {
    const member = { manaPool: 25, ...having(on("attack", see("manaLeft"))) };
    expect(seen(strike(spell(), "miss", { member }))).toEqual([15]);
  });
});

describe("modifier", () => {
  test("it is added to a member's attack rolls, a spell's too", () => {
    for (const weapon of [gun(), spell()])
      expect(margins(strike(weapon, "50 40", { member: { stats: { modifier: 7 } } }), "Ana")).toEqual([17]);
  });

  test("it is added to a foe's attack rolls, and to no dodge", () => {
    const result = fight(
      { party: [ana({ stats: { modifier: 30 }, ...IDLE })], foes: { z: walker({ stats: { modifier: -4 } }) } },
      "90 10 | 50 40",
    );
    expect(margins(result, "z 1")).toEqual([6]);
  });
});

describe("damage and heal", () => {
  test("damage is one wound of that size, and never mortal", () => {
    const result = playZsf({ chain: [doing({ damage: 500 }, see("target.wounds", "target.mortal"))] });
    expect([seen(result), result.wounds_taken, result.outcome]).toEqual([[500, 0], 500, "win"]);
  });

  test("heal takes points off the largest wound, and what is left over off the next", () => {
    const result = playZsf({ chain: [doing({ damage: 4 }, { damage: 10 }, { damage: 7 }, { heal: 12 })] });
    expect(result.story).toContain("Ana's wound of 10 is gone.\nAna's wound of 7 is now 5.\nThe run");
  });

  test("heal leaves poison alone, and a replay says that there was nothing to heal", () => {
    const result = playZsf(
      { chain: [poison(9), doing({ damage: 3 }, { heal: 99 }, { heal: 1 }, see("target.wounds"))] },
      "50 50",
    );
    expect(seen(result)).toEqual([9]);
    expect(result.story).toContain("Ana has no wound to heal.");
  });

  test("heal mends a foe's wounds, and leaves its mortal ones", () => {
    const foe = { mortality: 2, ...having(on("hurt", { to: "self", heal: 4, ...see("wounds", "mortal") })) };
    expect(seen(strike(gun(), "90 2", { foe }))).toEqual([6, 1]);
  });

  test("a foe that is healed is no longer the weakest", () => {
    const effects = [{ to: "a", damage: 9 }, { to: "b", damage: 5 }, { to: "a", heal: 6 }, { to: "enemy" }];
    const result = fight(
      { party: [ana(having(on("action", { do: effects })))], foes: { a: dummy(), b: dummy() } },
      "90 10 10",
    );
    expect(aimedAt(result).at(-1)).toBe("b 1");
  });

  test("poison and a task's harm are defended", () => {
    const party = [ana(having(on("defend", { set: { harm: "harm - 2" } })))];
    expect(playZsf({ party, chain: [hurt(7), poison(4)] }, "50 | 50 50").wounds_taken).toBe(7);
  });

  test("the events of poison are resolved before the event's days pass", () => {
    const party = [ana(having(on("day"), on("hurt")))];
    expect(usesOf(playZsf({ party, chain: [poison(4, { days: 1 })] }, "50 50"))).toEqual(["Ana hurt", "Ana day"]);
  });

  test("a plague spreader that an ability kills bursts as usual", () => {
    const party = [ana(having(on("enter", { to: "foes", becomes: "dead" })))];
    expect(fight({ party, foes: { z: walker({ perks: ["plague-spreader"] }) } }, "2").infected).toBe(1);
  });

  test("a foe that becomes another keeps its wounds", () => {
    const change = on("hurt", { to: "self", becomes: "b", ...see("wounds", "mortal", "strength") });
    const foes = {
      a: dummy({ mortality: 2, ...having(change) }),
      b: dummy({ count: 0, mortality: 3, skills: { strength: 40 } }),
    };
    expect(seen(fight({ party: [ana({ weapons: [gun()] })], foes }, "90 10 | 90 2"))).toEqual([10, 1, 40]);
  });
});

describe("an attack", () => {
  const NO_HARM = on("defend", { set: { harm: 0 } });
  const againstAna = (foe, script, ...abilities) =>
    fight({ party: [ana(having(...IDLE.abilities, ...abilities))], foes: { z: foe } }, `90 10 | ${script}`);

  test("has the size of the wound as its harm, and the d100 as natural", () => {
    const member = { skills: { attack: 9 }, ...having(on("hit", see("harm", "natural"))) };
    expect(seen(strike(gun(), "50 40", { member }))).toEqual([10, 50]);
  });

  test("that grapples is a hit without harm, defend or hurt", () => {
    const result = againstAna(walker(having(on("hit", see("harm")))), "50 40", on("defend"), on("hurt"));
    expect([seen(result), heard(result)]).toEqual([[0], ["z 1 hit"]]);
  });

  test("wounds mortally whatever defend leaves", () => {
    const result = againstAna(thug(), "90 2", NO_HARM, on("hurt"), on("fall"));
    expect([result.wounds_taken, heard(result)]).toEqual([0, ["Ana defend", "Ana fall"]]);
  });

  test("passes the virus on whatever defend leaves", () => {
    const party = [ana(having(...IDLE.abilities, NO_HARM))];
    const result = fight(
      { party, foes: { z: walker() }, rounds: 2, rules: { biteAt: "braced" } },
      "90 10 | 50 40 | 70 40",
    );
    expect(result).toMatchObject({ infected: 1, wounds_taken: 0 });
  });

  test("that is a mana burst has each of three wounds defended, and makes one hit and one hurt", () => {
    const foe = having(on("defend", { set: { harm: "harm - 1" } }), on("hurt", see("harm")));
    const setup = { foe, member: having(on("hit", see("harm"))), rules: NO_MINOR_POINTS };
    const result = strike(spell({ lethality: 500 }), "100 2 | 99", setup);
    expect(seen(result)).toEqual([27, 27]);
    expect(usesOf(result)).toEqual([...Array(3).fill("dummy 1 defend"), "Ana hit", "dummy 1 hurt"]);
  });

  test("waits with its events until the whole turn is over", () => {
    const result = strike(gun({ speed: 2 }), "50 40 50 40", { foe: having(on("hurt", see("wounds"))) });
    expect(seen(result)).toEqual([20, 20]);
  });

  test("stops once the field is clear, though the dead foe will spawn", () => {
    const foe = having(on("death", { spawn: { dummy: 1 } }));
    expect(strike(gun({ speed: 3, ammo: 9 }), "90 2", { foe }).ammo_used).toBe(1);
  });

  test("by an ability picks by tactics, whoever holds or guards whom", () => {
    const party = [ana({ tactics: { target: "first" }, ...having(on("action", { to: "enemy" })) })];
    expect(aimedAt(fight({ party, foes: { boss: dummy(), z: walker() } }, "10 20 90 | 50 40"))).toEqual(["boss 1"]);
  });
});

describe("weapons", () => {
  test("a weapon's hit answers only attacks made with it, and its other abilities hold while it is carried", () => {
    const weapons = [
      gun({ ammo: 1, ...having(on("hit", { name: "First" })) }),
      gun(having(on("hit", { name: "Second" }), on("enter"))),
    ];
    const result = fight({ party: [ana({ weapons })], foes: { z: dummy() }, rounds: 2 }, "90 10 | 50 40 | 50 40");
    expect(usesOf(result)).toEqual(["Ana enter", "Ana First", "Ana Second"]);
  });

  test("a foe's weapon has its abilities too", () => {
    const foes = { z: thug({ weapons: [gun(having(on("attack"), on("turn")))] }) };
    expect(heard(fight({ party: [ana(IDLE)], foes }, "90 10 | miss"))).toEqual(["z 1 turn", "z 1 attack"]);
  });

  test("by finds a spell by its tags", () => {
    const foe = having(on("hurt", see(whether("by(holy)"))));
    expect(seen(strike(spell({ tags: ["holy"] }), "50 40", { foe }))).toEqual([1]);
  });

  test("while its when is false a weapon is passed over for the next", () => {
    const weapons = [gun({ wound: 20, when: "count(queen) > 0" }), gun({ wound: 3 })];
    const setup = { party: [ana({ weapons })], foes: { z: dummy(), queen: dummy({ count: 0 }) }, rounds: 2 };
    const scene = { waves: [{ round: 2, foes: { queen: 1 } }] };
    expect(amounts(fight({ ...setup, scene }, "90 10 | 50 40 | 10 50 40"), "wound")).toEqual([3, 20]);
  });

  test("a foe's weapon's when reads the foe", () => {
    const foes = {
      z: thug({ skills: { strength: 4 }, weapons: [gun({ wound: 20, when: "strength > 5" }), gun({ wound: 3 })] }),
    };
    expect(fight({ party: [ana(IDLE)], foes }, "90 10 | 50 40").wounds_taken).toBe(3);
  });

  test("while its when is false a healing spell is not cast", () => {
    const party = [ana({ weapons: [mend({ when: "manaLeft > 100" })] })];
    expect(playZsf({ party, chain: [hurt(7), { rest: "Halt", days: 0 }] }, "50").mana_used).toBe(0);
  });
});

describe("vehicles", () => {
  const listening = having(on("defend"), on("hurt"), on("death"));

  test("a foe vehicle takes damage as vehicle damage, and sets off no hit, defend or hurt", () => {
    const party = [
      ana(having(on("action", { times: 2, to: "enemy", damage: 40, ...see("target.wounds") }), on("hit"))),
    ];
    const result = fight({ party, foes: { van: { kind: "vehicle", ...listening } } }, "90 10");
    expect([seen(result)[0], result.kills, usesOf(result)]).toEqual([15, 1, ["Ana action", "van 1 death"]]);
  });

  test("the party's vehicle is a foe's one enemy, and its members are still members", () => {
    const foes = {
      z: walker(having(on("action", { do: [{ to: "enemies", damage: 75 }, { to: "members" }] }), on("hit"))),
    };
    const setup = { party: [ana(IDLE), bo(IDLE)], foes, vehicles: [{ name: "Jeep" }], scene: { vehicle: "Jeep" } };
    const result = fight(setup, "90 80 10");
    expect([aimedAt(result), heard(result)]).toEqual([["Jeep", "Ana", "Bo"], ["z 1 action"]]);
    expect(result).toMatchObject({ vehicles_wrecked: 1, wounds_taken: 0 });
  });
});

test("with initiativePer round, all roll Agility anew in every round", () => {
  const setup = { foes: { z: walker(having(on("action"))) }, party: [ana(having(on("action")))], rounds: 2 };
  const result = fight({ ...setup, rules: { initiativePer: "round" } }, "90 10 | 10 90");
  expect(usesOf(result)).toEqual(["Ana action", "z 1 action", "z 1 action", "Ana action"]);
});
