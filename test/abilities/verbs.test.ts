import { describe, expect, test } from "vitest";
import { arrivalsOf } from "../engine/builders.js";
import { act, aimedAt, ana, bo, bout, foe, harmsOf, on, run, see, seen, strike, usesOf, whether } from "./builders.js";

describe("spend, gain and set", () => {
  const keys = { supplies: { fuel: 3 }, stats: { n: 3, debt: -2 } };
  const after = (effect, ...names) =>
    seen(act({ to: "enemy", let: { own: 3 }, ...effect, ...see(...names) }, "", keys));
  const NAMES = ["fuel", "n", "target.n", "own"];

  test.each(NAMES)("%s may be gained, spent and set", (name) => {
    const others = (value) => NAMES.map((each) => (each === name ? value : 3));
    expect(after({ gain: { [name]: 2 } }, ...NAMES)).toEqual(others(5));
    expect(after({ spend: { [name]: 2 } }, ...NAMES)).toEqual(others(1));
    expect(after({ set: { [name]: 9 } }, ...NAMES)).toEqual(others(9));
  });

  test.each(NAMES)("spending %s stops at 0", (name) => {
    expect(after({ spend: { [name]: 7 } }, name)).toEqual([0]);
  });

  test("spending leaves a value below 0 alone", () => {
    expect(after({ spend: { debt: 1 } }, "debt")).toEqual([-2]);
  });

  test("an amount that comes to less than 0 is 0", () => {
    expect(after({ gain: { n: "debt" }, spend: { fuel: "debt" } }, "n", "fuel")).toEqual([3, 3]);
  });

  test("a stat may be set below 0, and a supply becomes 0", () => {
    expect(after({ set: { n: -4, fuel: "debt" } }, "n", "fuel")).toEqual([-4, 0]);
  });

  test("the names of one verb are changed in order", () => {
    expect(after({ set: { n: 7, fuel: "n + 1" } }, "fuel")).toEqual([8]);
  });
});

describe("damage, heal and becomes", () => {
  test("damage below 0 heals nobody", () => {
    expect(seen(act({ to: "enemy", damage: "d4 - 3", ...see("target.hp") }, "d4=1"))).toEqual([5]);
  });

  test("they do nothing to a target that is no longer alive", () => {
    const result = act({
      to: "enemy",
      do: [{ damage: 5 }, { heal: 9 }, { damage: 1 }, { becomes: "dead" }, see("target.hp")],
    });
    expect([seen(result), result.kills]).toEqual([[0], 1]);
  });

  test("they do nothing where this event has no target", () => {
    const party = [ana(on("hurt", { damage: 1, heal: 1, becomes: "dead" }))];
    expect(run({ party, chain: [{ group: "Trap", do: [{ to: "Ana", damage: 2 }] }] }).hp_left).toBe(8);
  });

  test.each([{ damage: 5 }, { becomes: "dead" }])("a foe killed by %j counts in kills and killed", (verb) => {
    const scene = { winWhen: "killed(rat) == 1" };
    expect(act({ to: "enemy", ...verb }, "", { field: { rat: 2 }, scene })).toMatchObject({ kills: 1, rounds: 1 });
  });

  test("a foe that the scene or another foe kills counts in kills too", () => {
    const foes = { rat: foe(), cat: foe(on("action", { to: "rat", damage: 5 })) };
    const scene = { abilities: [on("round", { to: "cat", becomes: "dead" })] };
    expect(run({ foes, field: { rat: 1, cat: 1 }, scene }).kills).toBe(2);
  });

  test("a member that becomes dead is dead, whatever its hit points", () => {
    const party = [ana(on("action", { to: "Bo", becomes: "dead" })), bo()];
    expect(run({ party, rules: { atZero: "fallen" } })).toMatchObject({ deaths: 1, damage_taken: 0, hp_left: 10 });
  });

  test("a member that becomes infected turns, unless it becomes cured", () => {
    const bitten = { group: "Bite", do: [{ to: "members", becomes: "infected" }] };
    const chain = [bitten, { rest: "Camp", days: 3, do: [{ to: "Ana", becomes: "cured" }] }];
    expect(run({ party: [ana(), bo()], chain })).toMatchObject({ infected: 2, deaths: 1, outcome: "win" });
  });

  test("a foe that is gone clears the field, is no kill, and sets off no death", () => {
    const result = run({ foes: { rat: foe([on("action", { to: "self", becomes: "gone" }), on("death")]) }, rounds: 9 });
    expect([result.kills, result.rounds, usesOf(result)]).toEqual([0, 1, ["rat 1 action"]]);
  });
});

describe("a foe that becomes another", () => {
  const change = (wolf, { rat = {}, damage = 2, ...keys } = {}) =>
    run({
      stats: { rage: 0 },
      party: [ana(strike(damage, { uses: 1 }))],
      foes: { rat: foe(on("hurt", { to: "self", becomes: "wolf" }), rat), wolf, cat: foe(on("action")) },
      ...keys,
    });

  test("keeps its damage, and takes the new one's hit points and abilities", () => {
    expect(seen(change(foe(on("action", see("hp", "maxHp")), { hp: 20 })))).toEqual([18, 20]);
  });

  test("keeps at least 1 hit point", () => {
    expect(seen(change(foe(on("action", see("hp")), { hp: 2 }), { damage: 4 }))).toEqual([1]);
  });

  test("keeps its stats", () => {
    expect(
      seen(change(foe(on("action", see("rage")), { stats: { rage: 9 } }), { rat: { stats: { rage: 1 } } })),
    ).toEqual([1]);
  });

  test("keeps its turn, and sets off nothing", () => {
    const result = change(foe([on("enter"), on("action")]), { field: { rat: 1, cat: 1 } });
    expect(usesOf(result)).toEqual(["Ana Strike", "rat 1 hurt", "wolf 1 action", "cat 1 action"]);
  });

  test("is found and counted by its new name", () => {
    const wolf = foe(
      on("action", {
        do: [see("count(rat)", "count(wolf)"), { to: "self", becomes: "dead" }, see("killed(rat)", "killed(wolf)")],
      }),
    );
    expect(seen(change(wolf))).toEqual([0, 1, 0, 1]);
  });
});

describe("spawn", () => {
  const foes = { rat: foe(), bat: foe() };

  test("the spawned step on from the next round", () => {
    const result = act({ uses: 1, spawn: { bat: "d4" } }, "d4=2", { foes, rounds: 2 });
    expect(arrivalsOf(result)).toEqual([["rat 1"], ["bat 1", "bat 2"]]);
  });

  test("the spawned join the back of the queue", () => {
    const party = [ana([on("enter", { spawn: { bat: 1 } }), strike(5)])];
    const result = run({ party, foes, field: { rat: 2 }, rounds: 9, scene: { frontage: 1 } });
    expect(arrivalsOf(result)).toEqual([["rat 1"], ["rat 2"], ["bat 1"]]);
  });

  test("outside a fight it does nothing", () => {
    const chain = [bout({ rat: 1 }, 2, { do: [{ spawn: { bat: 1 } }] })];
    expect(arrivalsOf(run({ foes, chain }))).toEqual([["rat 1"], []]);
  });

  test("what is still in the queue as a fight ends does not come to the next", () => {
    const chain = [bout(), bout()];
    expect(arrivalsOf(act({ spawn: { bat: 1 } }, "", { foes, chain }))).toEqual([["rat 1"], ["rat 1"]]);
  });
});

describe("act and skip", () => {
  test("act takes that many actions now, besides the turn's own", () => {
    const result = run({ party: [ana([on("turn", { act: 2, ...see(1) }), strike(1)])] });
    expect(harmsOf(result)).toHaveLength(3);
    expect(result.story).toMatch(/Strike[\s\S]*Strike[\s\S]*seen is 1[\s\S]*Strike/);
  });

  test("act stops once the fight is clear", () => {
    const party = [ana([on("turn", { act: 9 }), on("action", { do: [{ to: "enemy", damage: 3 }] })])];
    expect(usesOf(run({ party }))).toEqual(["Ana turn", "Ana action", "Ana action"]);
  });

  test("act stops once the fight is lost", () => {
    const foes = { rat: foe([on("turn", { act: 9 }), on("action", { do: [{ to: "enemy", damage: 5 }] })]) };
    expect(usesOf(run({ foes, rules: { atZero: "fallen" } }))).toHaveLength(3);
  });

  test("act stops once the holder no longer stands", () => {
    const party = [ana([on("turn", { act: 9 }), on("action", { to: "self", damage: 5 })]), bo()];
    expect(harmsOf(run({ party, rules: { atZero: "fallen" } }))).toEqual(["Ana 5", "Ana 5"]);
  });

  test("act outside a fight does nothing", () => {
    expect(usesOf(run({ party: [ana([on("rest", { act: 1 }), on("action")])], chain: [{ rest: "Camp" }] }))).toEqual([
      "Ana rest",
    ]);
  });

  test("skip loses this turn's action, and no other", () => {
    const party = [ana([on("turn", { uses: 1, skip: true }), on("action")]), bo(on("action"))];
    expect(usesOf(run({ party, rounds: 2 }))).toEqual(["Ana turn", "Bo action", "Ana action", "Bo action"]);
  });

  test("the holder's other turn abilities still run after a skip", () => {
    const party = [ana([on("turn", { skip: true }), on("turn", { name: "Bleed" })])];
    expect(usesOf(run({ party }))).toEqual(["Ana turn", "Ana Bleed"]);
  });
});

describe("decks", () => {
  const card = (value, keys = {}) => ({ name: `Card ${value}`, ...keys, ...see(value) });
  const decks = { fate: [card(1, { copies: 2 }), card(2)] };

  test("draw takes a card at random from those not yet drawn", () => {
    expect(seen(act({ times: 3, draw: "fate" }, "d3=3 d2=2", { decks }))).toEqual([2, 1, 1]);
  });

  test("an empty deck is made whole first", () => {
    expect(seen(act({ times: 4, draw: "fate" }, "d3=1 d2=1  d3=3", { decks }))).toEqual([1, 1, 2, 2]);
  });

  test("shuffle makes a deck whole", () => {
    expect(seen(act({ times: 2, draw: "fate", shuffle: "fate" }, "d3=3 d3=3", { decks }))).toEqual([2, 2]);
  });

  test("all holders and steps of a run share a deck", () => {
    const chain = [{ group: "Omen", do: [{ draw: "fate" }] }, bout(), bout()];
    expect(seen(act({ draw: "fate" }, "d3=1 d2=2", { decks, chain }))).toEqual([1, 2, 1]);
  });

  test("a card is carried out with the same holder and target", () => {
    expect(seen(act({ to: "enemy", draw: "fate" }, "", { decks: { fate: [see("hp", "target.hp")] } }))).toEqual([
      10, 5,
    ]);
  });

  test("a card may choose its own targets", () => {
    expect(aimedAt(act({ draw: "fate" }, "", { decks: { fate: [{ to: "foes" }] } }))).toEqual(["rat 1"]);
  });

  test("a card that draws again keeps its own let", () => {
    const fate = [{ let: { x: "d6" }, do: [{ if: "x == 6", draw: "fate" }, see("x")] }];
    expect(seen(act({ draw: "fate" }, "d6=6 d6=2", { decks: { fate } }))).toEqual([2, 6]);
  });

  test("what a card does answers to its name, and to the drawing ability's", () => {
    const foes = { rat: foe(on("hurt", see(whether("by(Fireball)"), whether("by(action)")))) };
    const fate = [{ name: "Fireball", damage: 1 }];
    expect(seen(act({ to: "enemy", draw: "fate" }, "", { foes, decks: { fate } }))).toEqual([1, 1]);
  });
});

test("a foe may become a foe that is called infected", () => {
  const foes = { rat: foe(), infected: foe(on("action")) };
  expect(usesOf(act({ to: "enemy", becomes: "infected" }, "", { foes }))).toEqual(["Ana action", "infected 1 action"]);
});
