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
  usesOf,
} from "./builders.js";

const SEATS = { stats: { seat: 0 } };
const seat = (seat) => ({ stats: { seat } });
const bite = (damage, keys = {}) => action("Bite", { to: "Ana", ...keys, damage });

inEachSystem((run) => {
  describe("others' events", () => {
    /** The seats of those whose turns are heard: Ana 1, Bo 2, the rat 3 and the bat 4. */
    function heardBy(holder, of) {
      const listen = on("turn", { of, ...see("subject.seat") });
      const own = (name) => (name === holder ? [listen] : []);
      const party = [ana(own("Ana"), seat(1)), bo([], seat(2))];
      const foes = { rat: foe(own("rat"), seat(3)), bat: foe([], seat(4)) };
      return seen(run({ ...SEATS, party, foes, scene: own("the scene") }));
    }

    test.each([
      ["Ana", "friends", [2]],
      ["Ana", "enemies", [3, 4]],
      ["Ana", "anyone", [2, 3, 4]],
      ["Ana", "members", [2]],
      ["Ana", "foes", [3, 4]],
      ["Ana", undefined, [1]],
      ["rat", "friends", [4]],
      ["rat", "enemies", [1, 2]],
      ["rat", "anyone", [1, 2, 4]],
      ["rat", "foes", [4]],
      ["the scene", "members", [1, 2]],
      ["the scene", "foes", [3, 4]],
      ["the scene", "anyone", [1, 2, 3, 4]],
    ])("%s, with of: %s, hears the seats %j", (holder, of, expected) => {
      expect(heardBy(holder, of)).toEqual(expected);
    });

    test("the subject's own abilities run first, then the side's in order, the foes' and the scene's", () => {
      const heed = named("Heed", "hurt", { of: "anyone" });
      const party = [ana(heed), bo([heed, named("Own", "hurt")]), cy(heed)];
      const foes = { rat: foe([heed, bite(1, { to: "Bo" })]), bat: foe(heed) };
      expect(usesOf(run({ party, foes, scene: [heed] })).slice(1)).toEqual([
        "Bo Own",
        "Ana Heed",
        "Cy Heed",
        "rat Heed",
        "bat Heed",
        "Heed",
      ]);
    });

    test("the target, the harm and by(…) are what the event gives the subject", () => {
      const heed = on("hurt", {
        of: "friends",
        do: [see("seat", "subject.seat", "target.seat", "harm"), ask("by(Bite)")],
      });
      const party = [ana([], seat(1)), bo(heed, seat(2))];
      expect(seen(run({ ...SEATS, party, foes: { rat: foe(bite(7), seat(3)) } }))).toEqual([2, 1, 3, 7, 1]);
    });

    test("to: subject goes for the subject, and its stats can be changed", () => {
      const heed = on("turn", {
        of: "friends",
        gain: { "subject.seat": 10 },
        do: [{ to: "subject", ...see("target.seat") }],
      });
      expect(seen(run({ ...SEATS, party: [ana([], seat(1)), bo(heed)] }))).toEqual([11]);
    });

    test("a subject that has died meanwhile is still heard, but to: subject finds nobody and spends nothing", () => {
      const abilities = [
        named("Chase", "hurt", { of: "enemies", takes: "reaction", to: "subject", damage: 1 }),
        named("Cheer", "hurt", { of: "enemies", takes: "reaction" }),
      ];
      const party = [ana(action("Slay", { to: "rat", damage: 1, becomes: "dead" })), bo(abilities)];
      expect(usesOf(run({ rules: BUDGET, party, foes: { rat: foe(), bat: foe() } }))).toEqual(["Ana Slay", "Bo Cheer"]);
    });

    test.each(["enter", "turn", "turn end", "hit", "defend", "hurt", "death", "kill", "round"])(
      "a friend's %s is heard",
      (event) => {
        const heed = named("Heed", event, { of: "friends", when: "subject.is(Ana)" });
        const party = [ana(action("Slay", { to: "rat", damage: 1, becomes: "dead" })), bo(heed)];
        const foes = {
          rat: foe(),
          bat: foe([inRound(1, { to: "Ana", damage: 1 }), inRound(2, { to: "Ana", becomes: "dead" })]),
        };
        expect(usesOf(run({ party, foes, rounds: 2 }))).toContain("Bo Heed");
      },
    );

    test("outside a fight only the party and the scene hear", () => {
      const heed = named("Heed", ["rest", "day"], { of: "anyone", when: "subject.is(Ana)" });
      const chain = [{ allies: "Help", members: [cy(heed)], fights: 2 }, bout(), { rest: "Camp", days: 1 }];
      expect(usesOf(run({ party: [ana(), bo(heed)], foes: { rat: foe(heed) }, scene: [heed], chain }))).toEqual([
        "Bo Heed",
        "Heed",
        "Bo Heed",
        "Heed",
      ]);
    });

    test("in a fight allies hear, and are heard", () => {
      const heed = named("Heed", "turn", { of: "friends" });
      const chain = [{ allies: "Help", members: [cy(heed)] }, bout()];
      expect(usesOf(run({ party: [ana(heed)], chain }))).toEqual(["Cy Heed", "Ana Heed"]);
    });

    test("the dead hear nothing, even of the event that they were about to", () => {
      const first = named("Slay", "turn", { of: "enemies", to: "bat", becomes: "dead" });
      const heed = named("Heed", "turn", { of: "enemies" });
      expect(usesOf(run({ foes: { rat: foe(first), bat: foe(heed), cat: foe(heed) } }))).toEqual([
        "rat Slay",
        "cat Heed",
      ]);
    });

    test("a foe that becomes another hears as that one", () => {
      const foes = {
        rat: foe(named("Grow", "enter", { to: "self", becomes: "bat" })),
        bat: foe(named("Heed", "turn", { of: "enemies" })),
      };
      expect(usesOf(run({ foes, field: { rat: 1 } }))).toEqual(["rat Grow", "bat Heed"]);
    });

    test("a reaction is spent until its holder's next turn", () => {
      const party = [ana(named("Lash", "turn end", { of: "enemies", takes: "reaction", ...see("round") }))];
      expect(seen(run({ rules: BUDGET, party, field: { rat: 3 }, rounds: 2 }))).toEqual([1, 2]);
    });

    test("a friend may change the harm on defend, after the subject has", () => {
      const party = [
        ana(on("defend", { set: { harm: "harm - 2" } })),
        bo(on("defend", { of: "friends", set: { harm: "harm / 2" } })),
      ];
      expect(seen(run({ party, foes: { rat: foe(bite(10)) }, scene: [HARMS] }))).toEqual([4]);
    });

    test("once no harm is left, no second bodyguard is asked", () => {
      const guard = named("Guard", "defend", { of: "friends", to: "self", damage: "harm", set: { harm: 0 } });
      const result = run({ party: [ana(), bo(guard), cy(guard)], foes: { rat: foe(bite(5)) }, scene: [HARMS] });
      expect([usesOf(result), seen(result)]).toEqual([["rat Bite", "Bo Guard"], [5]]);
    });

    test.each([
      ["Ana", [1, 1, 1, 0]],
      ["Bo", [0, 1, 0, 0]],
      ["rat", [0, 0, 0, 1]],
    ])("to Ana, self, friend, is(Ana) and is(rat) of %s are %j", (to, expected) => {
      const tests = ["self", "friend", "is(Ana)", "is(rat)"];
      const party = [ana(action("Look", { to, ...ask(...tests.map((each) => `target.${each}`)) })), bo()];
      expect(seen(run({ party }))).toEqual(expected);
    });

    test("to a foe, the other foes are friends", () => {
      const look = on("turn", { of: "anyone", ...ask("subject.friend", "subject.is(rat)") });
      expect(seen(run({ foes: { rat: foe(), bat: foe(), cat: foe(look) } }))).toEqual([0, 0, 1, 1, 1, 0]);
    });

    test("without a target, it is neither self nor friend nor anyone", () => {
      const party = [
        ana([
          action("Trip", { to: "self", damage: 1 }),
          on("hurt", ask("target.self", "target.friend", "target.is(Ana)")),
        ]),
      ];
      expect(seen(run({ party }))).toEqual([0, 0, 0]);
    });
  });

  describe("signals", () => {
    const events = { attacked: ["total"], cast: [] };
    const attack = (total, keys = {}) =>
      action("Attack", { to: "enemy", ...keys, let: { total }, do: [{ signal: "attacked" }, see("total")] });

    test("a signal runs at once, with the target as its subject and the signaller as its target", () => {
      const party = [ana(attack(12), seat(1))];
      const foes = { rat: foe(on("attacked", see("seat", "target.seat", "total")), seat(3)) };
      expect(seen(run({ ...SEATS, events, party, foes }))).toEqual([3, 1, 12, 12]);
    });

    test.each([[{}], [{ to: "self" }]])("with %j the subject is the signaller", (keys) => {
      const foes = { rat: foe(on("cast", { of: "enemies", ...see("subject.seat", "target.seat") })) };
      expect(
        seen(run({ ...SEATS, events, party: [ana(action("Cast", { ...keys, signal: "cast" }), seat(1))], foes })),
      ).toEqual([1, 1]);
    });

    test("the scene may signal to creatures, and to itself", () => {
      const scene = [
        on("round", { name: "Watch", do: [{ to: "members", signal: "cast" }, { signal: "cast" }] }),
        named("Own", "cast"),
      ];
      expect(usesOf(run({ events, party: [ana(named("Heed", "cast"))], scene }))).toEqual(["Ana Heed", "Own"]);
    });

    test("each listener finds a carried name as the last one left it, and so does the signaller", () => {
      const foes = {
        rat: foe(on("attacked", { set: { total: "total - 5" } })),
        bat: foe(on("attacked", { of: "friends", set: { total: "total * 2" } })),
      };
      expect(seen(run({ events, party: [ana(attack(12, { to: "rat" }))], foes }))).toEqual([14]);
    });

    test("a condition can be carried, and set", () => {
      const cast = action("Cast", { let: { works: "round == 1" }, do: [{ signal: "cast" }, ask("works")] });
      const foes = { rat: foe(on("cast", { of: "enemies", when: "works", set: { works: false } })) };
      expect(seen(run({ events: { cast: ["works"] }, party: [ana(cast)], foes }))).toEqual([0]);
    });

    test("a listener's own let of a carried name is another variable", () => {
      const foes = { rat: foe(on("attacked", { let: { total: "total + 1" }, gain: { total: 100 }, ...see("total") })) };
      expect(seen(run({ events, party: [ana(attack(12))], foes }))).toEqual([113, 12]);
    });

    test("a counterattack that signals the same event leaves the first one's names alone", () => {
      const counter = { when: "total > 10", ...attack(3), on: "attacked" };
      const foes = { rat: foe([counter, on("attacked", see("total"))]) };
      const party = [ana([attack(12), on("attacked", { gain: { total: 1 } })])];
      expect(seen(run({ events, party, foes }))).toEqual([4, 12, 12]);
    });

    test("a listener may pass a carried name on, and gets it back changed", () => {
      const foes = {
        rat: foe([on("attacked", { to: "self", signal: "struck" }), on("struck", { gain: { total: 1 } })]),
      };
      expect(seen(run({ events: { ...events, struck: ["total"] }, party: [ana(attack(12))], foes }))).toEqual([13]);
    });

    test("by(…) hears the names and tags around the signal", () => {
      const foes = { rat: foe([on("attacked", ask("by(Attack)", "by(fire)", "by(Gnaw)")), named("Gnaw", "round")]) };
      expect(seen(run({ events, party: [ana(attack(12, { tags: ["fire"] }))], foes }))).toEqual([1, 1, 0, 12]);
    });

    test("the signaller goes on after a listener has killed it", () => {
      const foes = { rat: foe(on("attacked", { becomes: "dead" })) };
      const result = run({ events, party: [ana(attack(12)), bo()], foes });
      expect([result.deaths, ...seen(result)]).toEqual([1, 12]);
    });

    test("the events of a listener's damage wait until the signaller is done", () => {
      const foes = { rat: foe(on("attacked", { damage: 2 })) };
      expect(seen(run({ events, party: [ana(attack(12))], foes, scene: [HARMS] }))).toEqual([12, 2]);
    });

    test("signals nest 20 deep, and no deeper", () => {
      const nest = (depth) => {
        const party = [
          ana([action("Cast", { signal: "cast" }), named("Echo", "cast", { uses: depth - 1, signal: "cast" })]),
        ];
        return usesOf(run({ events, party })).length;
      };
      expect(nest(20)).toBe(20);
      expect(() => nest(21)).toThrow("more than the limit of 20 deep");
    });
  });

  describe("riders", () => {
    const abilities = {
      attack: {
        on: "action",
        with: { bonus: 5 },
        to: "enemy",
        let: { face: "d20" },
        if: "face >= 10",
        do: [see(1), "then", see(3)],
      },
      venomous: riding("attack", see(7)),
      open: riding("attack", see(7), "then"),
      twice: { on: "action", do: ["attack", "attack"] },
    };
    const ride = (ability, script = "d20=15") =>
      seen(run({ ...SEATS, abilities, party: [ana(ability)], foes: { rat: foe([], seat(4)) } }, script));

    test("they run where the bare word then is, with the used ability's target and names", () => {
      expect(ride(riding("attack", see("target.seat", "face", "bonus")))).toEqual([1, 4, 15, 5, 3]);
    });

    test("they do not run where that word is not reached", () => {
      expect(ride(riding("attack", see(2)), "d20=9")).toEqual([]);
    });

    test("without riders the word does nothing", () => {
      expect(ride("attack")).toEqual([1, 3]);
    });

    test("they take the place of the used ability's own, unless those have a bare then", () => {
      expect(ride(riding("venomous", see(2)))).toEqual([1, 2, 3]);
      expect(ride(riding("open", see(2)))).toEqual([1, 7, 2, 3]);
    });

    test("they reach each attack that the used ability uses", () => {
      expect(ride(riding("twice", see(2)), "d20=15 d20=15")).toEqual([1, 2, 3, 1, 2, 3]);
    });

    test("a rider that uses the same attack does not ride on that too", () => {
      expect(ride(riding("attack", "attack"), "d20=15 d20=15")).toEqual([1, 1, 3, 3]);
    });

    test("those of one use in a do are not the next one's", () => {
      expect(ride(action("Both", { do: [riding("attack", see(2)), "attack"] }), "d20=15 d20=15")).toEqual([
        1, 2, 3, 1, 3,
      ]);
    });
  });
});
