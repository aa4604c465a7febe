import { expect, test } from "vitest";
import { bout, on, see, seen } from "../builders.js";
import {
  action,
  ana,
  BUDGET,
  bo,
  foe,
  inEachSystem,
  inRound,
  named,
  scene,
  usesOf,
  withHitPoints,
} from "./builders.js";

inEachSystem((run) => {
  /** What Ana uses, by the abilities' names. */
  const anaUses = (abilities, keys = {}, script = "") =>
    usesOf(run({ rules: BUDGET, party: [ana(abilities)], ...keys }, script)).map((use) => use.replace("Ana ", ""));
  const [STAB, CUT] = [action("Stab", { takes: "bonus" }), action("Cut")];

  test("a turn has one action unless rules.turn says otherwise", () => {
    expect(anaUses([CUT], { rules: {} })).toEqual(["Cut"]);
    expect(anaUses([CUT], { rules: { turn: { action: 3 } } })).toEqual(["Cut", "Cut", "Cut"]);
  });

  test("the first action that can be paid for is taken again and again, and each turn is filled anew", () => {
    expect(anaUses([CUT, STAB], { rounds: 2 })).toEqual(["Cut", "Stab", "Cut", "Stab"]);
  });

  test("what is left of a budget is not saved up", () => {
    const look = on("turn", see("bonus"));
    expect(seen(run({ rules: BUDGET, party: [ana(look)], rounds: 2 }))).toEqual([1, 1]);
  });

  test("a creature's stats give it another allowance, even without rules.turn", () => {
    const result = run({ party: [ana(CUT)], foes: { rat: foe(CUT, { stats: { action: 2 } }) } });
    expect(usesOf(result)).toEqual(["Ana Cut", "rat Cut", "rat Cut"]);
  });

  test("an allowance that is an expression is worked out for each turn", () => {
    const party = [ana(CUT, { stats: { action: "round" } })];
    expect(usesOf(run({ party, rounds: 2 }))).toEqual(["Ana Cut", "Ana Cut", "Ana Cut"]);
  });

  test("the budget is filled before the turn's abilities, which may spend it", () => {
    expect(anaUses([named("Slow", "turn", { spend: { action: 1 } }), CUT, STAB])).toEqual(["Slow", "Stab"]);
  });

  test("the budget is filled as a creature enters a fight, whatever the last one left", () => {
    const drain = named("Drain", "round", { takes: "reaction" });
    const abilities = [on("enter", see("reaction")), drain];
    const chain = [bout(), bout()];
    expect(seen(run({ rules: BUDGET, party: [ana(abilities)], foes: { rat: foe(abilities) }, chain }))).toEqual([
      1, 1, 1, 1,
    ]);
  });

  test("takes may name several things with amounts, and needs them all", () => {
    const rules = { turn: { action: 3, bonus: 2 } };
    const abilities = [action("Big", { takes: { action: 2, bonus: 1 } }), CUT, STAB];
    expect(anaUses(abilities, { rules })).toEqual(["Big", "Cut", "Stab"]);
  });

  test("an action that takes nothing leaves the budget alone, and may add to it", () => {
    const surge = action("Surge", { takes: "nothing", uses: 1, gain: { action: 1 } });
    expect(anaUses([CUT, surge])).toEqual(["Cut", "Surge", "Cut"]);
  });

  test("an ability on two events takes the action only when it runs as one", () => {
    expect(anaUses([named("Both", ["turn", "action"]), CUT])).toEqual(["Both", "Both"]);
  });

  test("costs are paid from a stat or a supply, and only if there is enough of each", () => {
    const keys = { stats: { slots: 5 }, supplies: { gems: 9 }, rounds: 3 };
    const party = [ana([action("Cast", { costs: { slots: 2, gems: 3 }, ...see("slots", "gems") }), CUT])];
    const result = run({ party, ...keys });
    expect(usesOf(result)).toEqual(["Ana Cast", "Ana Cast", "Ana Cut"]);
    expect(seen(result)).toEqual([3, 6, 1, 3]);
  });

  test("what is both taken and paid must be there twice", () => {
    const rules = { turn: { action: 3 } };
    expect(anaUses([action("Big", { costs: { action: 1 } }), CUT], { rules })).toEqual(["Big", "Cut"]);
  });

  test("a cost that is rolled is rolled once", () => {
    const party = [ana(action("Cast", { costs: { gems: "d6" } }))];
    expect(run({ party, supplies: { gems: 9 } }, "d6=4").gems_left).toBe(5);
  });

  test("the price is tested before when, which then rolls nothing", () => {
    const cast = action("Cast", { costs: { gems: 1 }, when: "d6 > 1" });
    expect(anaUses([cast], { supplies: { gems: 1 }, rounds: 2, rules: {} }, "d6=6")).toEqual(["Cast"]);
  });

  test.each([
    ["a miss is paid for", { if: "round > 1", gain: { modifier: 1 } }, 0],
    ["a false when pays nothing", { when: "round > 1" }, 1],
    ["a to that finds nobody pays nothing", { to: "enemies", where: "target.fallen" }, 1],
  ])("%s", (_, keys, left) => {
    const party = [ana(action("Cast", { costs: { gems: 1 }, ...keys }))];
    expect(run({ party, supplies: { gems: 1 } }).gems_left).toBe(left);
  });

  test("the scene pays from a supply", () => {
    const scene = [named("Toll", "round", { costs: { gems: 2 } })];
    expect(run({ scene, supplies: { gems: 5 }, rounds: 3 }).gems_left).toBe(1);
  });

  test("inside a do, what is used loses its takes, costs and of", () => {
    const riposte = { on: "hurt", of: "friends", takes: "reaction", costs: { gems: 1 }, gain: { blows: 1 } };
    const party = [ana(action("Twice", { do: ["riposte", "riposte", see("reaction")] }))];
    const result = run({ rules: BUDGET, abilities: { riposte }, supplies: { gems: 1, blows: 0 }, party });
    expect([result.blows_left, result.gems_left, ...seen(result)]).toEqual([2, 1, 1]);
  });

  test.each([
    ["a reaction's damage sets off hit", { takes: "reaction" }, ["Lash", "Rider"]],
    ["the damage of one that takes nothing does not", {}, ["Lash"]],
  ])("%s", (_, keys, expected) => {
    expect(anaUses([named("Lash", "round", { ...keys, to: "enemy", damage: 1 }), named("Rider", "hit")])).toEqual(
      expected,
    );
  });

  test("a reaction's damage on defend sets off hit too", () => {
    const abilities = [named("Thorns", "defend", { takes: "reaction", damage: 1 }), named("Rider", "hit")];
    const foes = { rat: foe(action("Bite", { to: "enemy", damage: 1 })) };
    expect(anaUses(abilities, { foes })).toEqual(["rat Bite", "Thorns", "Rider"]);
  });

  test("a turn is its turn abilities, its actions and its turn end abilities, with events resolved after each", () => {
    const jab = { to: "enemy", damage: 1 };
    const abilities = [
      named("Last", "turn end", jab),
      { ...STAB, ...jab },
      { ...CUT, ...jab },
      named("First", "turn", jab),
    ];
    expect(anaUses(abilities, { foes: { rat: foe(named("Ouch", "hurt")) } })).toEqual(
      ["First", "Stab", "Cut", "Last"].flatMap((name) => [name, "rat Ouch"]),
    );
  });

  test("a turn stops once the fight is clear", () => {
    const slay = action("Slay", { to: "enemy", becomes: "dead" });
    expect(anaUses([slay, STAB, named("Last", "turn end")])).toEqual(["Slay"]);
  });

  test("a turn stops once its creature is dead", () => {
    const party = [ana([action("End", { to: "self", becomes: "dead" }), STAB, named("Last", "turn end")]), bo()];
    expect(usesOf(run({ rules: BUDGET, party }))).toEqual(["Ana End"]);
  });

  test("skip loses all the actions, and the turn still ends", () => {
    const abilities = [named("Doze", "turn", { skip: true }), CUT, STAB, named("Last", "turn end")];
    expect(anaUses(abilities)).toEqual(["Doze", "Last"]);
  });

  test("act takes actions whatever they take, and spends only what they cost", () => {
    const abilities = [
      named("Haste", "turn", { act: 3, ...see("action", "bonus", "gems") }),
      action("Stab", { takes: "bonus", costs: { gems: 1 } }),
      CUT,
    ];
    const result = run({ rules: BUDGET, supplies: { gems: 2 }, party: [ana(abilities)] });
    expect(usesOf(result)).toEqual(["Ana Haste", "Ana Stab", "Ana Stab", "Ana Cut", "Ana Cut"]);
    expect(seen(result)).toEqual([1, 1, 0]);
  });

  test("a turn without end is refused, with the action's name", () => {
    expect(() => anaUses([action("Again", { gain: { action: 1 } })])).toThrow('"Again" is used again and again');
  });

  /** In each of two rounds, Ana, Bo and the rat each poke Bo twice as their turns end. */
  test.each([
    ["run", [11]],
    ["fight", [11]],
    ["round", [11, 21]],
    ["turn", [11, 12, 22]],
    ["any turn", [11, 12, 13, 21, 22, 23]],
  ])("uses come back per %s", (per, expected) => {
    const answer = on("poked", { uses: 1, per, ...see("10 * round + target.seat") });
    const party = [ana([], { stats: { seat: 1 } }), bo(answer, { stats: { seat: 2 } })];
    const poke = { for: "everyone", on: "turn end", times: 2, to: "Bo", signal: "poked" };
    expect(seen(run({ party, stats: { seat: 3 }, events: { poked: [] }, abilities: { poke }, rounds: 2 }))).toEqual(
      expected,
    );
  });

  /** Each turn's end adds 1 to Bo's stat, and shows it. */
  test.each([
    ["run", [6, 7, 8, 9, 10, 11]],
    ["round", [6, 7, 8, 6, 7, 8]],
    ["turn", [6, 6, 7, 8, 6, 7]],
    ["any turn", [6, 6, 6, 6, 6, 6]],
  ])("a stat goes back to its start per %s", (per, expected) => {
    const count = on("turn end", { of: "anyone", to: "Bo", gain: { "target.n": 1 }, ...see("target.n") });
    expect(seen(run({ party: [ana(), bo()], stats: { n: { start: 5, per } }, scene: [count], rounds: 2 }))).toEqual(
      expected,
    );
  });

  test.each([
    ["fight", [5, 5]],
    ["rest", [6, 5]],
    ["run", [6, 6]],
  ])("after a fight and after a rest, a stat per %s reads %j", (per, expected) => {
    const chain = [bout(), scene(see("target.n")), { rest: "Camp" }, scene(see("target.n"))];
    const party = [ana(inRound(1, { gain: { n: 1 } }))];
    expect(seen(run({ party, stats: { n: { start: 5, per } }, chain }))).toEqual(expected);
  });

  test("a foe's stat goes back to the start that it rolled", () => {
    const foes = { rat: foe(on("turn", { ...see("n"), gain: { n: 1 } }), { stats: { n: "d6" } }) };
    expect(seen(run({ foes, stats: { n: { start: 0, per: "turn" } }, rounds: 2 }, "d6=4"))).toEqual([4, 4]);
  });

  test.each(["turn", "any turn"])("uses per %s also come back as a fight begins", (per) => {
    const abilities = [named("Once", ["enter", "round"], { uses: 1, per }), named("Spent", "round")];
    expect(anaUses(abilities, { chain: [bout(), bout()] })).toEqual(["Once", "Once", "Spent", "Once", "Once", "Spent"]);
  });
});

withHitPoints((run) => {
  const FELLED = on("enter", { name: "Watch", to: "Ana", damage: 13 });
  const TURN = [named("First", "turn"), action("Cut"), named("Last", "turn end")];

  test("the fallen have a fallen turn, and no other part of one", () => {
    const party = [ana([...TURN, named("Save", "fallen turn")]), bo(named("Save", "fallen turn"))];
    expect(usesOf(run({ party, scene: [FELLED], rounds: 2 }))).toEqual(["Ana Save", "Ana Save"]);
  });

  test("one whom its fallen turn raises goes on to take the turn", () => {
    const party = [ana([...TURN, named("Save", "fallen turn", { to: "self", heal: 1 })]), bo()];
    expect(usesOf(run({ party, scene: [FELLED] }))).toEqual(["Ana Save", "Ana First", "Ana Cut", "Ana Last"]);
  });

  test("one who falls in its turn takes no more actions, and has no turn end", () => {
    const abilities = [action("Trip", { takes: "bonus", to: "self", damage: 13 }), ...TURN];
    expect(usesOf(run({ rules: BUDGET, party: [ana(abilities), bo()] }))).toEqual(["Ana First", "Ana Trip"]);
  });

  test("the fallen use nothing that takes anything or has of", () => {
    const abilities = [
      named("Groan", "round"),
      named("Kick", "round", { takes: "reaction" }),
      named("Heed", "turn", { of: "anyone" }),
    ];
    expect(usesOf(run({ rules: BUDGET, party: [ana(abilities), bo()], scene: [FELLED] }))).toEqual(["Ana Groan"]);
  });
});
