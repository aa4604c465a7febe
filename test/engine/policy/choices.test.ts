import { describe, expect, test } from "vitest";
import { NOTHING } from "../../../src/engine/policy/policy.js";
import { loadScenario } from "../../../src/index.js";
import { play } from "../../support/scripted.js";
import { meansOf, offersIn, preferring } from "./builders.js";

const attack = (name, damage, { when, ...keys } = {}) => ({
  name,
  on: "action",
  ...(when && { when }),
  to: "enemy",
  ...keys,
  damage,
});
const ONE_ROUND = { fight: "Bout", foes: { rat: 1, bat: 1 }, winWhen: "round >= 1" };

/** Ana has one round against a rat of 50 and a bat of 60. The measures say what each has taken. */
function bout(abilities, { play = "best", rat = [], fight, ...keys } = {}) {
  return {
    system: "custom",
    tactics: { play },
    party: [{ name: "Ana", hp: 10, abilities }],
    foes: { rat: { hp: 50, abilities: rat }, bat: { hp: 60 } },
    chain: [{ ...ONE_ROUND, ...fight }],
    measures: { rat_took: "50 - sum(rat.hp)", bat_took: "60 - sum(bat.hp)" },
    ...keys,
  };
}

const taking = (input, ...wanted) => meansOf(preferring(loadScenario(input), wanted));

describe("what is offered", () => {
  test("is each action that the rules allow, whatever its tactics, and ending the turn", () => {
    const abilities = [
      attack("Jab", 1),
      attack("Habit", 1, { tactics: { when: "hp < 5" } }),
      attack("Forbidden", 1, { when: "hp < 5" }),
      attack("Dear", 1, { costs: { gold: "hp" } }),
      attack("Aimless", 1, { where: "target.hp < 5" }),
      attack("Chancy", 1, { when: "d6 > 6" }),
    ];
    expect(offersIn(bout(abilities, { supplies: { gold: 1 } }))).toEqual({
      "action by Ana": ["Chancy", "Habit", "Jab", "nothing"],
      "enemy by Ana": ["bat", "rat"],
    });
  });

  test("ends with a compulsory action that can be used, unless that fails its roll", () => {
    const around = (when) => [attack("Jab", 1), attack("Duty", 1, { when, compulsory: true }), attack("Kick", 1)];
    expect(offersIn(bout(around("hp > 0")))["action by Ana"]).toEqual(["Duty", "Jab"]);
    expect(offersIn(bout(around("hp < 0")))["action by Ana"]).toEqual(["Jab", "Kick", "nothing"]);
    expect(offersIn(bout(around("d6 > 6").slice(1)))["action by Ana"]).toEqual(["Duty", "Kick", "nothing"]);
  });

  test.each([
    [{ lowest: "target.hp" }, undefined],
    [{ pick: "random" }, undefined],
    [{ to: "enemies" }, undefined],
    [{ tactics: { lowest: "target.hp" } }, ["bat", "rat"]],
    [{ to: "enemies", count: 1 }, ["bat", "rat"]],
    [{ to: "enemies", tactics: { where: "target.hp < 55" } }, ["bat", "nothing", "rat"]],
  ])("for the targets of %j is %j", (keys, offered) => {
    expect(offersIn(bout([attack("Jab", 1, keys)]))["enemy by Ana"]).toEqual(offered);
  });

  test("leaves out an ability that must be used, and the victims of what merely happens", () => {
    const burst = { name: "Burst", on: "turn", to: "enemy", damage: 1 };
    const party = ["Ana", "Bo"].map((name) => ({ name, hp: 9 }));
    const input = {
      ...bout([]),
      party,
      foes: { rat: { hp: 5, abilities: [burst], tactics: { play: "best" } }, bat: { hp: 5 } },
    };
    expect(offersIn(input, { side: "foe" })).toEqual({ "action by rat": ["nothing"] });
  });

  test("to a foe is nobody without exposure, while it has anyone else", () => {
    const party = [{ name: "Ana" }, { name: "Bo" }, { name: "Cy", exposure: 0 }].map((each) => ({ ...each, hp: 9 }));
    const foes = { rat: { hp: 5, abilities: [attack("Bite", 1)], tactics: { play: "best" } }, bat: { hp: 5 } };
    expect(offersIn({ ...bout([]), party, foes }, { side: "foe" })["enemy by rat"]).toEqual(["Ana", "Bo"]);
  });

  test("among many foes has each kind, however rare", () => {
    const offers = offersIn(bout([attack("Jab", 1)], { fight: { foes: { rat: 500, bat: 1 } } }));
    expect(offers["enemy by Ana"]).toEqual(["bat", "rat"]);
  });

  test("on a map is only foes in range, and staying or each neighbouring zone", () => {
    const fight = { map: ["West", "Middle", "East", "Far"], start: { party: "Middle", rat: "East", bat: "Far" } };
    expect(offersIn(bout([attack("Jab", 1, { range: 1 })], { fight }))).toMatchObject({
      "move by Ana": ["East", "West", "hold"],
      "enemy by Ana": ["rat"],
    });
  });

  test("in Zombie Squad is each weapon and medicine, each patient and a head shot", () => {
    const stuff = [
      { name: "Axe", weapon: "d8" },
      { name: "Gun", weapon: "d10", uses: 2 },
      { name: "Salve", medicine: "d6" },
    ];
    const input = {
      system: "zombie-squad",
      tactics: { play: "best" },
      party: [{ name: "Ana", survival: "d12", stuff, tactics: { healBelow: 8 } }, { name: "Bo" }],
      chain: [{ fight: "Yard", foes: { weak: 3, average: 3 } }],
    };
    const offers = offersIn(input, { runs: 50 });
    expect(offers["usual by Ana"]).toEqual(["Axe", "Gun", "Salve", "an ordinary weapon"]);
    expect(offers["friend by Ana"]).toEqual(["Ana", "Bo"]);
    expect(offers["enemy by Ana"]).toEqual(["average", "weak"]);
    expect(offers["use by Ana"]).toEqual(["head shot", "nothing"]);
  });

  test("in ZSF is each weapon, even a blast without a crowd, a medkit and a struggle", () => {
    const weapons = [
      { name: "Grenade", kind: "gun", lethality: 90, aoe: 3, ammo: 1 },
      { name: "Knife", kind: "blade", lethality: 90 },
    ];
    const input = {
      system: "zsf",
      medkits: 2,
      tactics: { play: "best", aoeAt: 9 },
      party: [{ name: "Ana", weapons }],
      chain: [{ fight: "Yard", foes: { normal: 2 } }],
    };
    expect(offersIn(input, { runs: 200 })["usual by Ana"]).toEqual(["Grenade", "Knife", "fists", "medkit", "struggle"]);
  });
});

describe("what a policy picks is done", () => {
  const [jab, swing] = [attack("Jab", 1), attack("Swing", 5)];

  test("and with none, the written choice", () => {
    expect(meansOf(loadScenario(bout([jab, swing])))).toMatchObject({ rat_took: 1, bat_took: 0 });
  });

  test("an action and its target", () => {
    expect(taking(bout([jab, swing]), "Swing", "bat")).toMatchObject({ rat_took: 0, bat_took: 5 });
  });

  test("ending the turn", () => {
    expect(taking(bout([jab]), NOTHING)).toMatchObject({ rat_took: 0, bat_took: 0 });
  });

  test("an action against its tactics", () => {
    const shy = attack("Swing", 5, { tactics: { when: "hp < 5", where: "target.hp < 5" } });
    expect(taking(bout([shy, jab]), "Swing")).toMatchObject({ rat_took: 5 });
  });

  test("but not against a rule that rolls: it then picks again", () => {
    const chancy = attack("Swing", 5, { when: "d6 > 6" });
    expect(taking(bout([jab, chancy, attack("Kick", 2)]), "Swing", "Kick")).toMatchObject({ rat_took: 2 });
  });

  test("an option of choose, and its price", () => {
    const choose = [
      { name: "Soft", damage: 1 },
      { name: "Hard", costs: { gold: 1 }, damage: 7 },
    ];
    const input = bout([{ name: "Blow", on: "action", to: "enemy", choose }], { supplies: { gold: 3 } });
    expect(taking(input, "Hard")).toMatchObject({ rat_took: 7, gold_left: 2 });
  });

  test("declining an optional ability, or using one that its tactics hold back", () => {
    const parry = (keys) => [{ name: "Parry", on: "defend", ...keys, set: { harm: 0 } }];
    const rat = [attack("Bite", 3)];
    expect(taking(bout(parry({ optional: true }), { rat }), NOTHING).damage_taken).toBe(3);
    expect(taking(bout(parry({ tactics: { when: "harm > 9" } }), { rat }), "Parry").damage_taken).toBe(0);
    expect(taking(bout(parry({}), { rat }), NOTHING).damage_taken).toBe(0);
  });

  test("a move", () => {
    const fight = { map: ["West", "Middle", "East"], start: { party: "Middle", foes: "Middle" } };
    const measures = { west: "count(members where target.at(West))" };
    expect(taking(bout([jab], { fight, measures }), "West").west).toBe(1);
  });

  test("only by those who play their best, and only in the fights in which they do", () => {
    const chain = [{ ...ONE_ROUND, tactics: { Ana: { play: "written" } } }];
    expect(taking(bout([jab, swing], { chain }), "Swing").rat_took).toBe(1);
  });
});

describe("play at random", () => {
  const atRandom = (abilities, script) => play(bout(abilities, { play: "random" }), script);
  const rest = { name: "Rest", on: "action", to: "self", heal: 1 };

  test("picks the action evenly and then the target, and does not pass while it could attack", () => {
    const abilities = [attack("Jab", 1), attack("Swing", 5), rest];
    expect(atRandom(abilities, "d3=2 d2=2")).toMatchObject({ rat_took: 0, bat_took: 5 });
    expect(atRandom(abilities, "d3=3")).toMatchObject({ rat_took: 0, bat_took: 0 });
  });

  test("may pass when it cannot attack", () => {
    const abilities = [attack("Jab", 1, { when: "hp < 5" }), rest];
    expect(atRandom(abilities, "d2=1").story).toContain("Rest");
    expect(atRandom(abilities, "d2=2").story).not.toContain("Rest");
  });

  test("rolls a when only for the action that it has picked", () => {
    const abilities = [attack("Jab", 1), attack("Swing", 5, { when: "d6 >= 5" })];
    expect(atRandom(abilities, "d2=1 d2=1").rat_took).toBe(1);
    expect(atRandom(abilities, "d2=2 d6=5 d2=1").rat_took).toBe(5);
    expect(atRandom(abilities, "d2=2 d6=4 d2=1").rat_took).toBe(1);
  });
});
