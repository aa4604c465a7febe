/** Where turns, statuses and kinds of damage meet a system's own rules, on that system's dice. */
import { describe, expect, test } from "vitest";
import { ANA, attackersOf, BO, bout, carrying, flight, squad } from "../../engine/builders.js";
import { play } from "../../support/scripted.js";
import * as zsf from "../../systems/zsf/builders.js";
import { ana, foe, on, run, see, seen, usesOf } from "../builders.js";
import { action, ask, BUDGET, named } from "./builders.js";

const having = (...abilities) => ({ abilities });
const STUNNED = { statuses: { stunned: { helpless: true } } };
const STUN = { for: "scene", on: "enter", to: "foes", give: "stunned" };

describe("custom", () => {
  test("a foe has its base's statuses and defences too, but is(NAME) does not go by a base", () => {
    const blow = action("Blow", {
      tags: ["fire"],
      to: "enemy",
      damage: 3,
      do: [see("target.hp"), ask("target.undead", "target.winged", "target.is(rat)")],
    });
    const foes = {
      rat: foe([], { resists: ["fire"], statuses: ["undead"] }),
      bat: { base: "rat", vulnerable: ["fire"], statuses: ["winged"] },
    };
    expect(seen(run({ statuses: { undead: {}, winged: {} }, party: [ana(blow)], foes, field: { bat: 1 } }))).toEqual([
      3, 1, 1, 0,
    ]);
  });

  test("what a status adds counts in initiative and in a task's check", () => {
    const keys = { stats: { dex: 0 }, statuses: { quick: { adds: { dex: 5 } } }, rules: { initiative: "dex" } };
    const party = [ana(action("Cut")), { name: "Bo", statuses: ["quick"], ...having(action("Cut")) }];
    const chain = [
      bout({ rat: 1 }),
      { task: "Leap", by: "dex", check: "dex >= 5", fail: [{ end: "Fell", outcome: "loss" }] },
    ];
    const result = run({ ...keys, party, chain });
    expect([usesOf(result), result.outcome]).toEqual([["Bo Cut", "Ana Cut"], "win"]);
  });
});

describe("Zombie Squad", () => {
  /** Ana goes first, and attacks with a d8. The zombie attacks with a d4. */
  const START = "d8=8 d4=1";
  const round = ({ member = ANA, weak = {}, fight = bout({ weak: 1 }), ...keys }, script) =>
    play(squad([member], [fight], { foes: { weak: { hp: 20, ...weak } }, ...keys }), script);
  const TORCH = carrying(ANA, { weapon: "d12", tags: ["fire"] });
  const HARM = on("hurt", see("harm"));

  test("the usual turn takes an action, and leaves the rest of the budget to abilities", () => {
    const member = {
      ...ANA,
      stats: { action: 2 },
      ...having(action("Shout", { takes: "bonus", when: "action == 1" })),
    };
    const { events } = round({ member, rules: BUDGET }, `${START} d8=1 d8=1 d4=1`);
    const deeds = events.filter(({ type }) => type === "attack" || type === "ability").map(({ type }) => type);
    expect(deeds).toEqual(["attack", "ability", "attack", "attack"]);
  });

  test("with no action to spend there is no usual turn", () => {
    expect(attackersOf(round({ weak: { stats: { action: 0 } } }, `${START} d8=1`))).toEqual(["Ana"]);
  });

  test("the helpless have no usual turn", () => {
    expect(attackersOf(round({ ...STUNNED, abilities: { STUN } }, `${START} d8=1`))).toEqual(["Ana"]);
  });

  test("the helpless make no parting attack", () => {
    expect(attackersOf(round({ ...STUNNED, abilities: { STUN }, fight: flight({ weak: 1 }) }, START))).toEqual([]);
  });

  test("the helpless make no surprise attack", () => {
    const fight = bout({ weak: 1 }, { surprise: true });
    expect(attackersOf(round({ ...STUNNED, abilities: { STUN }, fight }, `d8=1 ${START} d8=1`))).toEqual(["Ana"]);
  });

  test("what a status adds to modifier moves the die to hit", () => {
    const member = { ...ANA, statuses: ["keen"] };
    expect(
      attackersOf(round({ member, statuses: { keen: { adds: { modifier: 2 } } } }, `${START} d12=1 d4=1`)),
    ).toHaveLength(2);
  });

  test("a weapon's tags are its kind, which is resisted after armour", () => {
    const weak = { armour: "d6", resists: ["fire"], ...having(HARM) };
    expect(seen(round({ member: TORCH, weak }, `${START} d8=8 d12=11 d6=4 d4=1`))).toEqual([3]);
  });

  test("a head shot does not kill one who is immune to the weapon, and sets off no dying", () => {
    const keys = { member: TORCH, tactics: { headshots: true } };
    expect(round({ ...keys, weak: { immune: ["fire"] } }, `${START} d6=6 d4=1`).kills).toBe(0);
    expect(round({ ...keys, weak: having(on("dying", { to: "self", heal: 5 })) }, `${START} d6=6`).kills).toBe(1);
  });

  test("a foe is saved from dying by an attack, and the attack's events follow", () => {
    const weak = { hp: 2, ...having(on("dying", { to: "self", heal: 1 }), on("hurt", see("harm", "hp"))) };
    expect(seen(round({ weak }, `${START} d8=8 d4=4 d4=1`))).toEqual([4, 1]);
  });

  test("a fallen member that is saved from dying stands again", () => {
    const party = [{ ...ANA, ...having(on("dying", { to: "self", heal: 2 })) }, BO];
    const blows = [{ damage: 13 }, ask("target.fallen"), { damage: 6 }, ask("target.fallen"), see("target.hp")];
    expect(seen(play(squad(party, [{ group: "Scene", do: [{ to: "Ana", do: blows }] }])))).toEqual([1, 0, 2]);
  });

  test("an item's ability with of is its carrier's, whatever weapon the subject used", () => {
    const member = carrying(ANA, { armour: "d4", ...having(on("attack", { of: "enemies", ...see("natural") })) });
    expect(seen(round({ member }, `${START} d8=1 d4=1`))).toEqual([1]);
  });
});

describe("ZSF", () => {
  const torch = zsf.gun({ tags: ["fire"] });
  const HARM = on("hurt", see("harm"));
  /** Its margin is past the gun's lethality. */
  const MORTAL = "90 2";
  const RALLY = named("Rally", "dying", { to: "self", heal: 1 });

  test("each action of the budget is a usual turn", () => {
    expect(zsf.margins(zsf.strike(zsf.gun(), "miss miss", { member: { stats: { action: 2 } } }), "Ana")).toHaveLength(
      2,
    );
  });

  test("the helpless have no usual turn", () => {
    const result = zsf.fight(
      { ...STUNNED, abilities: { STUN }, party: [zsf.ana({ weapons: [torch] })], foes: { thug: zsf.thug() } },
      "90 10 | miss",
    );
    expect(zsf.actors(result, "margin")).toEqual(["Ana"]);
  });

  test("what a status adds to modifier is added to attack rolls", () => {
    const keys = { member: { statuses: ["keen"] }, statuses: { keen: { adds: { modifier: 7 } } } };
    expect(zsf.margins(zsf.strike(zsf.gun(), "50 40", keys), "Ana")).toEqual([17]);
  });

  test("a wound of a kind that is resisted is halved, and may still be mortal", () => {
    const foe = { mortality: 2, resists: ["fire"], ...having(on("hurt", see("harm", "mortal"))) };
    const [full] = seen(zsf.strike(torch, MORTAL, { foe: { mortality: 2, ...having(HARM) } }));
    expect(seen(zsf.strike(torch, MORTAL, { foe }))).toEqual([Math.floor(full / 2), 1]);
  });

  test("one who is immune to a weapon takes no mortal wound from it", () => {
    expect(zsf.strike(torch, MORTAL, { foe: { immune: ["fire"] } }).kills).toBe(0);
  });

  test("dying comes with the mortal wound that would kill, and any healing takes that back", () => {
    const foe = { mortality: 2, ...having({ ...RALLY, uses: 1 }, on("hurt", see("mortal"))) };
    const result = zsf.strike(torch, `${MORTAL} | ${MORTAL} | ${MORTAL}`, { foe, rounds: 3 });
    expect([seen(result), result.kills, result.rounds]).toEqual([[1, 1], 1, 3]);
  });

  test("a foe that becomes another as it is dying loses all its wounds", () => {
    const first = zsf.dummy({ mortality: 2, ...having(on("dying", { to: "self", becomes: "second" })) });
    const second = zsf.dummy({ count: 0, ...having(on("hurt", see("wounds", "mortal"))) });
    const party = [zsf.ana({ weapons: [torch] })];
    expect(seen(zsf.fight({ party, foes: { first, second }, rounds: 2 }, `90 10 | ${MORTAL} | ${MORTAL}`))).toEqual([
      0, 0,
    ]);
  });

  test("a member is dying only of the mortal wound that would kill it, and stays fallen if it is saved", () => {
    const party = [
      zsf.ana({ role: "npc", ...having(RALLY, on("hurt", see("mortal"))) }),
      zsf.bo(having(action("Wait"))),
    ];
    const foes = { thug: zsf.thug({ tactics: { target: "first" } }) };
    const result = zsf.fight({ party, foes, rounds: 2 }, `20 10 90 | ${MORTAL} | 90`);
    expect([seen(result), result.deaths, usesOf(result).filter((use) => use !== "Bo Wait")]).toEqual([
      [1, 1],
      0,
      ["Ana hurt", "Ana Rally", "Ana hurt"],
    ]);
  });

  test("one who has fallen to a mortal wound has a fallen turn", () => {
    const party = [
      zsf.ana(having(named("Groan", "fallen turn"), named("First", "turn"))),
      zsf.bo(having(action("Wait"))),
    ];
    const foes = { thug: zsf.thug({ tactics: { target: "first" } }) };
    expect(usesOf(zsf.fight({ party, foes }, `20 10 90 | ${MORTAL}`))).toEqual(["Ana Groan", "Bo Wait"]);
  });

  test("a foe's weapon hears others for its carrier", () => {
    const thug = zsf.thug({
      weapons: [zsf.gun(having(on("turn", { of: "enemies", ...see(1) })))],
      ...having(action("Wait")),
    });
    expect(seen(zsf.fight({ party: [zsf.ana(having(action("Wait")))], foes: { thug } }, "90 10"))).toEqual([1]);
  });

  test("a signal to one of the party's vehicles is heard by others, but it holds no ability itself", () => {
    const foes = { thug: zsf.thug(having(action("Aim", { to: "enemies", signal: "aimed" }))) };
    const abilities = { Duck: { for: "members", on: "aimed" }, Heed: { for: "members", on: "aimed", of: "friends" } };
    const keys = { events: { aimed: [] }, abilities, vehicles: [{ name: "Van", seats: 2 }], scene: { vehicle: "Van" } };
    const result = zsf.fight({ ...keys, party: [zsf.ana(having(action("Wait")))], foes }, "90 10");
    expect(usesOf(result).filter((use) => /Duck|Heed/.test(use))).toEqual(["Ana Heed"]);
  });

  test("the party's vehicles bear no status", () => {
    const foes = { thug: zsf.thug(having(action("Hex", { to: "enemies", give: "marked", ...ask("target.marked") }))) };
    const keys = { statuses: { marked: {} }, vehicles: [{ name: "Van", seats: 2 }], scene: { vehicle: "Van" } };
    expect(seen(zsf.fight({ ...keys, party: [zsf.ana(having(action("Wait")))], foes }, "90 10"))).toEqual([0]);
  });
});
