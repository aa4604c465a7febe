import { describe, expect, test } from "vitest";
import { bout, on, see, seen } from "../builders.js";
import {
  action,
  ana,
  ask,
  BUDGET,
  bo,
  cy,
  foe,
  HARMS,
  inEachSystem,
  inRound,
  named,
  riding,
  scene,
  usesOf,
  withHitPoints,
} from "./builders.js";

inEachSystem((run) => {
  /** The harms that the rat takes from Ana's action. */
  const harms = (effect, keys, top = {}) =>
    seen(
      run({
        party: [ana(action("Blow", { to: "enemy", ...effect }))],
        foes: { rat: foe([], keys) },
        scene: [HARMS],
        ...top,
      }),
    );
  const FIRE = { tags: ["fire"], damage: 7 };

  test.each([
    ["resisted damage is halved, rounding down", { resists: ["fire"] }, [3]],
    ["the vulnerable take double", { vulnerable: ["fire"] }, [14]],
    ["it is halved first, and then doubled", { resists: ["fire"], vulnerable: ["fire"] }, [6]],
    ["the immune take none, even if they are vulnerable", { immune: ["fire"], vulnerable: ["fire"] }, []],
    ["another kind is taken in full", { resists: ["cold"], immune: ["acid"] }, [7]],
    ["a kind is matched whatever its case", { resists: ["Fire"] }, [3]],
  ])("%s", (_, keys, expected) => {
    expect(harms(FIRE, keys)).toEqual(expected);
  });

  test("each counts once, however many tags and statuses match", () => {
    const statuses = { warded: { resists: ["fire"] } };
    const keys = { resists: ["fire", "magic"], statuses: ["warded"] };
    expect(harms({ tags: ["fire", "magic"], damage: 12 }, keys, { statuses })).toEqual([6]);
  });

  test("a status's defences hold while it is borne, together with the bearer's own", () => {
    const effects = [FIRE, { give: "oiled" }, FIRE, { remove: "oiled" }, FIRE];
    expect(harms({ do: effects }, { resists: ["fire"] }, { statuses: { oiled: { vulnerable: ["fire"] } } })).toEqual([
      3, 6, 3,
    ]);
  });

  test("the innermost tags are the kind, and by(…) hears them all", () => {
    const party = [
      ana(action("Blow", { tags: ["fire"], to: "enemy", do: [{ damage: 4 }, { tags: ["cold"], damage: 4 }] })),
    ];
    const foes = { rat: foe(on("hurt", { do: [see("harm"), ask("by(fire)", "by(cold)")] }), { resists: ["fire"] }) };
    expect(seen(run({ party, foes }))).toEqual([2, 1, 0, 4, 1, 1]);
  });

  test("an ability's name is no kind", () => {
    expect(harms({ damage: 4 }, { resists: ["Blow"] })).toEqual([4]);
  });

  test("a rider and a card are of the kind around them, unless they have their own", () => {
    const abilities = { burn: { tags: ["fire"], do: ["then"] } };
    const decks = { plain: [{ damage: 8 }], icy: [{ tags: ["cold"], damage: 5 }] };
    const effects = [riding("burn", { damage: 4 }, { tags: ["cold"], damage: 3 }, { draw: "plain" }, { draw: "icy" })];
    expect(harms({ do: effects }, { resists: ["fire"] }, { abilities, decks })).toEqual([2, 3, 4, 5]);
  });

  test("a card that a card draws is of the innermost kind, and by(…) hears all that led to it", () => {
    const decks = {
      element: [{ name: "Flame", tags: ["fire"], draw: "size" }],
      size: [{ name: "Large", draw: "blow" }],
      blow: [{ damage: 8 }],
    };
    const abilities = [on("hurt", ask("by(magic)", "by(fire)", "by(Large)"))];
    const spell = { tags: ["magic"], draw: "element" };
    expect(harms(spell, { abilities, resists: ["fire"], vulnerable: ["magic"] }, { decks })).toEqual([1, 1, 1, 4]);
  });

  test("defend is given what is left, and is not asked if nothing is", () => {
    const abilities = [on("defend", { ...see("harm"), set: { harm: "harm - 1" } })];
    expect(harms(FIRE, { abilities, resists: ["fire"] })).toEqual([3, 2]);
    expect(harms(FIRE, { abilities, immune: ["fire"] })).toEqual([]);
  });

  test("a blow on the immune is still a hit, of no harm", () => {
    const party = [ana([action("Blow", { to: "enemy", ...FIRE }), on("hit", see("harm"))])];
    expect(seen(run({ party, foes: { rat: foe([], { immune: ["fire"] }) } }))).toEqual([0]);
  });

  test("damage that is dealt on defend is resisted too, by a member as by a foe", () => {
    const party = [ana(action("Blow", { to: "enemy", damage: 1 }), { resists: ["fire"] })];
    expect(seen(run({ party, foes: { rat: foe(on("defend", FIRE)) }, scene: [HARMS] }))).toEqual([1, 3]);
  });

  test("a foe that becomes another has that one's defences in place of its own", () => {
    const foes = { rat: foe([], { resists: ["fire"] }), cat: foe([], { vulnerable: ["fire"] }) };
    const effects = [FIRE, { becomes: "cat" }, FIRE];
    expect(harms({ do: effects }, {}, { foes, field: { rat: 1 } })).toEqual([3, 14]);
  });
});

withHitPoints((run, system) => {
  describe("dying", () => {
    const blow = (damage) => action("Blow", { tags: ["fire"], to: "rat", do: [{ damage }, see("target.hp")] });
    const slaying = (abilities, keys = {}, script = "") =>
      run({ party: [ana(blow(25))], foes: { rat: foe(abilities) }, ...keys }, script);
    const RALLY = named("Rally", "dying", { to: "self", heal: 3 });

    test("it runs at once, with the cause as its target, the harm and by(…), while hp reads 0", () => {
      const result = slaying(on("dying", { do: [see("hp", "harm"), ask("target.is(Ana)", "by(fire)", "alive")] }));
      expect([seen(result), result.kills]).toEqual([[0, 25, 1, 1, 1, -5], 1]);
    });

    test("it does not run for a blow that leaves a hit point, or for becomes: dead", () => {
      const party = [ana(action("Blow", { to: "rat", damage: 19, becomes: "dead" }))];
      expect(usesOf(slaying(RALLY, { party }))).toEqual(["Ana Blow"]);
    });

    test("healing counts from 0, and one who is saved is hurt but has no death", () => {
      const result = slaying([RALLY, named("Ouch", "hurt"), named("Rattle", "death")]);
      expect([seen(result), usesOf(result), result.kills]).toEqual([[3], ["Ana Blow", "rat Rally", "rat Ouch"], 0]);
    });

    test("healing of 0, or of another, saves nobody", () => {
      expect(
        slaying([
          { ...RALLY, heal: "round - 1" },
          { ...RALLY, to: "Ana" },
        ]).kills,
      ).toBe(1);
    });

    test("once it is saved no more abilities are asked, its own or a friend's", () => {
      const foes = {
        rat: foe([named("Gasp", "dying"), RALLY, named("Late", "dying")]),
        bat: foe(named("Aid", "dying", { of: "friends" })),
      };
      expect(usesOf(slaying([], { foes }))).toEqual(["Ana Blow", "rat Gasp", "rat Rally"]);
    });

    test("a friend may save it, as a reaction", () => {
      const aid = named("Aid", "dying", { of: "friends", takes: "reaction", to: "subject", heal: 4 });
      expect(seen(slaying([], { rules: BUDGET, foes: { rat: foe(), bat: foe(aid) } }))).toEqual([4]);
    });

    test("its damage waits until the blow has landed", () => {
      expect(seen(slaying(on("dying", { damage: 2 }), { scene: [HARMS] }))).toEqual([-5, 25, 2]);
    });

    test("a foe that becomes another has all of its hit points and stats, and keeps its statuses", () => {
      const rise = on("dying", { to: "self", give: "marked", becomes: "lich", do: [see("maxHp", "n"), ask("marked")] });
      const foes = { rat: foe(rise), lich: foe([], { hp: 30, stats: { n: "d6" } }) };
      const result = slaying([], { stats: { n: 1 }, statuses: { marked: {} }, foes, field: { rat: 1 } }, "d6=5");
      expect([seen(result), result.kills]).toEqual([[30, 5, 1, 30], 0]);
    });

    test.each([
      ["also has sets its stat anew", { statuses: ["shelled"] }, 5],
      ["lacks leaves its stat alone", { stats: { ward: 9 } }, 9],
    ])("a status of the old form that the new one %s", (_, keys, ward) => {
      const rise = on("dying", { to: "self", spend: { ward: 4 }, becomes: "lich", ...see("ward") });
      const foes = { rat: foe(rise, { statuses: ["shelled"] }), lich: foe([], keys) };
      const statuses = { shelled: { sets: { ward: 5 } } };
      expect(seen(slaying([], { stats: { ward: 0 }, statuses, foes, field: { rat: 1 } }))).toEqual([ward, 20]);
    });

    test("its new allowances count what its statuses add", () => {
      const rise = on("dying", { to: "self", give: "dazed", becomes: "lich", do: [see("reaction", "bonus")] });
      const statuses = { dazed: { adds: { reaction: -1 } }, quick: { adds: { bonus: 2 } } };
      const foes = { rat: foe(rise), lich: foe([], { statuses: ["quick"] }) };
      expect(seen(slaying([], { rules: BUDGET, statuses, foes, field: { rat: 1 } }))).toEqual([0, 3, 20]);
    });

    test("a foe may become its own kind, and keeps its spent uses", () => {
      const result = slaying(on("dying", { uses: 1, to: "self", becomes: "rat" }), { rounds: 3 });
      expect([seen(result), result.rounds]).toEqual([[20, -5], 2]);
    });

    test("one that leaves the field as it is dying is not killed", () => {
      expect(slaying(on("dying", { to: "self", becomes: "gone" })).kills).toBe(0);
    });

    test("a member that is saved stays on its feet, outside a fight too", () => {
      const party = [ana([RALLY, named("Down", "fall")]), bo()];
      const chain = [scene({ damage: 40 }, see("target.hp"), ask("target.fallen"))];
      const rules = system === "custom" ? { atZero: "dead" } : {};
      const result = run({ party, chain, rules });
      expect([seen(result), usesOf(result), result.deaths]).toEqual([[3, 0], ["Ana Rally"], 0]);
    });

    test("a blow that only fells a member is no dying", () => {
      expect(usesOf(run({ party: [ana(RALLY), bo()], chain: [scene({ damage: 13 })] }))).toEqual([]);
    });
  });

  describe("maxHp", () => {
    const changed = (to, ...effects) =>
      run({
        party: [ana(), bo(), cy(action("Drain", { to, do: [...effects, see("target.hp", "target.maxHp")] }))],
        scene: [HARMS],
      });

    test.each([
      ["gaining it heals nothing", [{ gain: { "target.maxHp": 5 } }], [20, 25]],
      ["healing then goes up to it", [{ gain: { "target.maxHp": 5 } }, { heal: 99 }], [25, 25]],
      ["spending it loses the hit points above it, which is no damage", [{ spend: { "target.maxHp": 5 } }], [15, 15]],
      ["setting it leaves fewer hit points as they are", [{ damage: 9 }, { set: { "target.maxHp": 12 } }], [11, 12, 9]],
    ])("%s", (_, effects, expected) => {
      expect(seen(changed("rat", ...effects))).toEqual(expected);
    });

    test("at 0 it kills a foe, and fells a member", () => {
      expect(changed("rat", { set: { "target.maxHp": 0 } }).kills).toBe(1);
      expect(seen(changed("Ana", { spend: { "target.maxHp": 99 } }, ask("target.fallen")))).toEqual([1, 0, 0]);
    });

    test("a member's lasts for the rest of the run", () => {
      const party = [ana(inRound(1, { spend: { maxHp: 3 } }))];
      expect(
        seen(run({ party, chain: [bout(), { rest: "Camp" }, scene({ heal: 99 }, see("target.hp", "target.maxHp"))] })),
      ).toEqual([10, 10]);
    });

    test("a foe that has grown is no longer the weakest", () => {
      const foes = { rat: foe(on("enter", { to: "self", gain: { maxHp: 5 }, heal: 5 })), bat: foe([], { hp: 22 }) };
      expect(seen(run({ party: [ana(action("Look", { to: "enemy", ...see("target.hp") }))], foes }))).toEqual([22]);
    });
  });
});
