import { describe, expect, test } from "vitest";
import { bout, on, see, seen } from "../builders.js";
import { action, ana, ask, BUDGET, bo, cy, foe, inEachSystem, inRound, named, scene, usesOf } from "./builders.js";

const giving = (give, to = "self", keys = {}) => named("Watch", "enter", { to, ...keys, give });

inEachSystem((run) => {
  /** Ana has the status from the start, and `effects` are her action. */
  const bearing = (status, effects, keys = {}, script = "") => {
    const party = [ana([giving("marked"), action("Look", { do: effects })])];
    return seen(run({ stats: { n: 10 }, statuses: { marked: status }, party, ...keys }, script));
  };

  test("a status's name is a condition on whoever bears it", () => {
    const party = [
      ana([giving("marked", "rat"), action("Look", { to: "enemies", ...ask("marked", "target.marked") })]),
    ];
    expect(seen(run({ statuses: { marked: {} }, party, foes: { rat: foe(), bat: foe() } }))).toEqual([0, 1, 0, 0]);
  });

  test.each([
    ["a name", "cold", [1, 1, 0]],
    ["a tag", "magic", [0, 0, 1]],
    ["a list", ["cold", "hexed"], [0, 1, 0]],
  ])("remove takes %s", (_, remove, expected) => {
    const statuses = { hexed: { tags: ["magic"] }, blessed: { tags: ["holy", "magic"] }, cold: {} };
    const names = Object.keys(statuses);
    const party = [
      ana([...names.map((name) => giving(name)), action("Cure", { to: "self", remove, ...ask(...names) })]),
    ];
    expect(seen(run({ statuses, party }))).toEqual(expected);
  });

  test("a status that is given twice is borne once, and removed at once", () => {
    const effects = [{ to: "self", give: "marked" }, see("n"), { to: "self", remove: "marked" }, see("n")];
    expect(bearing({ adds: { n: 2 } }, effects)).toEqual([12, 10]);
  });

  describe("adds", () => {
    test("it is rolled anew at each reading", () => {
      expect(bearing({ adds: { n: "d4" } }, [see("n", "n")], {}, "d4=1 d4=3")).toEqual([11, 13]);
    });

    test("set and gain change what lies beneath", () => {
      const effects = [
        { set: { n: 1 } },
        see("n"),
        { gain: { n: 3 } },
        see("n"),
        { to: "self", remove: "marked" },
        see("n"),
      ];
      expect(bearing({ adds: { n: 2 } }, effects)).toEqual([3, 6, 4]);
    });

    test("several add up, and count wherever the stat is read", () => {
      const statuses = { up: { adds: { n: 5 } }, down: { adds: { n: -2, twice: 1 } } };
      const foes = {
        rat: foe(action("Look", { to: "enemy", ...see("target.n", "sum(members.n)", "target.twice", "n") })),
      };
      const stats = { n: 10, twice: { is: "2 * n" } };
      expect(seen(run({ stats, statuses, party: [ana([giving("up"), giving("down")])], foes }))).toEqual([
        13, 13, 27, 10,
      ]);
    });

    test("it reads the bearer, and the giver as it is now", () => {
      const party = [
        ana([giving("marked", "Bo"), inRound(1, { gain: { n: 1 } })], { stats: { n: 4 } }),
        bo(action("Look", see("m"))),
      ];
      const statuses = { marked: { adds: { m: "100 * giver.n + n" } } };
      expect(seen(run({ stats: { n: 2, m: 0 }, statuses, party }))).toEqual([502]);
    });

    test("to the budget it is added as that is filled, and stays once the status has ended", () => {
      const party = [
        ana([
          inRound(1, { to: "self", give: "hasted" }),
          action("Cut", { to: "self", remove: "hasted", ...see("round") }),
        ]),
      ];
      expect(seen(run({ statuses: { hasted: { adds: { action: 1 } } }, party, rounds: 3 }))).toEqual([2, 2, 3]);
    });

    test("it can take the whole of an allowance, and no more", () => {
      const party = [ana([giving("slow"), action("Cut"), on("turn end", { name: "Watch", ...see("action") })])];
      const result = run({ statuses: { slow: { adds: { action: -3 } } }, party });
      expect([usesOf(result), seen(result)]).toEqual([[], [0]]);
    });

    test("one that ends as a turn begins adds nothing to that turn", () => {
      const statuses = { hasted: { adds: { action: 1 }, until: "turn" } };
      expect(usesOf(run({ statuses, party: [ana([giving("hasted"), action("Cut")])] }))).toEqual(["Ana Cut"]);
    });

    test("one that a creature always has adds to the budget with which it enters", () => {
      const keys = { statuses: ["wary"] };
      const look = on("enter", see("reaction"));
      const statuses = { wary: { adds: { reaction: 2 } } };
      expect(seen(run({ rules: BUDGET, statuses, party: [ana(look, keys)], foes: { rat: foe(look, keys) } }))).toEqual([
        3, 3,
      ]);
    });
  });

  describe("sets", () => {
    test("the stat becomes that as the status is given, and 0 as it ends", () => {
      const effects = [
        see("n"),
        { spend: { n: 2 } },
        { to: "self", give: "marked" },
        see("n"),
        { to: "self", remove: "marked" },
        see("n"),
      ];
      expect(bearing({ sets: { n: "d6" } }, effects, {}, "d6=3 d6=5")).toEqual([3, 5, 0]);
    });

    test("a while on that stat ends the status once it is spent", () => {
      expect(bearing({ sets: { n: 2 }, while: "n > 0" }, [ask("marked"), { spend: { n: 1 } }], { rounds: 3 })).toEqual([
        1, 1, 0,
      ]);
    });
  });

  describe("with", () => {
    test("it is worked out once, as the status is given", () => {
      const status = { with: { power: "d6 + m" }, adds: { n: "power" } };
      expect(bearing(status, [{ set: { m: 50 } }, see("n", "n")], { stats: { n: 10, m: 1 } }, "d6=4")).toEqual([
        15, 15,
      ]);
    });

    test("give overrides it name by name, with the giver's names, and each bearer has its own", () => {
      const statuses = { marked: { with: { a: 1, b: 20 }, abilities: [on("round", see("a + b"))] } };
      const give = { status: "marked", with: { a: "roll + target.n" } };
      const party = [ana(action("Mark", { to: "members", let: { roll: "d6" }, give })), bo([], { stats: { n: 100 } })];
      expect(seen(run({ stats: { n: 0 }, statuses, party }, "d6=3 d6=5"))).toEqual([23, 125]);
    });

    test("lasts and while read it", () => {
      const status = { with: { span: 2 }, lasts: "span", while: "n > span" };
      expect(bearing(status, [ask("marked")], { rounds: 3 })).toEqual([1, 1, 0]);
    });
  });

  describe("abilities", () => {
    test("the bearer holds them before its own, in the order in which the statuses are declared", () => {
      const statuses = {
        held: { abilities: [{ on: "turn" }, action("Struggle")] },
        sick: { abilities: [named("Cough", "turn")] },
      };
      const party = [ana([giving("sick"), giving("held"), named("Own", "turn"), action("Cut")])];
      expect(usesOf(run({ statuses, party }))).toEqual(["Ana held", "Ana Cough", "Ana Own", "Ana Struggle"]);
    });

    test("it holds them no longer once the status has ended", () => {
      const statuses = {
        held: { abilities: [named("Slip", "turn", { to: "self", remove: "held" }), named("Ache", "turn")] },
      };
      expect(usesOf(run({ statuses, party: [ana(giving("held"))], rounds: 2 }))).toEqual(["Ana Slip"]);
    });

    test("they read the giver, change its stats and go to it", () => {
      const look = on("turn", {
        gain: { "giver.n": 1 },
        do: [see("giver.n"), ask("giver.is(Ana)", "giver.friend", "giver.self"), { to: "giver", ...see("target.n") }],
      });
      const party = [ana(giving("marked", "rat"), { stats: { n: 7 } })];
      expect(seen(run({ stats: { n: 0 }, statuses: { marked: { abilities: [look] } }, party }))).toEqual([
        8, 1, 0, 0, 8,
      ]);
    });

    test("to: giver finds nobody once the giver is dead, or if it was the scene", () => {
      const statuses = { marked: { abilities: [named("Tug", "round", { to: "giver" })] } };
      const party = [ana([giving("marked", "rat"), inRound(2, { to: "self", becomes: "dead" })]), bo()];
      expect(usesOf(run({ statuses, party, scene: [giving("marked", "Bo")], rounds: 2 }))).toEqual([
        "rat Tug",
        "Ana Deed",
      ]);
    });

    test("each bearer has its own uses, which come back as the status is given anew", () => {
      const statuses = { marked: { abilities: [on("round", { uses: 1, ...see("round") })] } };
      const party = [ana([giving("marked", "members"), inRound(3, { to: "self", give: "marked" })]), bo()];
      expect(seen(run({ statuses, party, rounds: 4 }))).toEqual([1, 1, 3]);
    });

    test("they may hear others, on either side", () => {
      const statuses = { marked: { abilities: [named("Heed", "turn", { of: "enemies" })] } };
      const party = [ana([giving("marked"), giving("marked", "rat")])];
      expect(usesOf(run({ statuses, party }))).toEqual(["rat Heed", "Ana Heed"]);
    });

    test("one on death runs, and the killer still sees the status; then it is gone", () => {
      const statuses = {
        marked: { abilities: [on("death", see(7))] },
        tied: { abilities: [on("round", ask("giver.marked"))] },
      };
      const party = [
        ana([
          giving("marked", "rat"),
          action("Slay", { to: "rat", becomes: "dead" }),
          on("kill", ask("target.marked")),
        ]),
      ];
      expect(seen(run({ statuses, party, foes: { rat: foe(giving("tied", "Ana")), bat: foe() } }))).toEqual([7, 1, 0]);
    });
  });

  describe("helpless", () => {
    const statuses = { stunned: { helpless: true } };

    test("the bearer takes no action, and uses nothing that takes anything or has of", () => {
      const abilities = [
        giving("stunned"),
        named("First", "turn", { act: 1 }),
        action("Cut"),
        action("Free", { takes: "nothing", uses: 1 }),
        named("Last", "turn end"),
        named("Kick", "round", { takes: "reaction" }),
        named("Heed", "turn", { of: "anyone" }),
      ];
      expect(usesOf(run({ rules: BUDGET, statuses, party: [ana(abilities)], foes: { rat: foe(abilities) } }))).toEqual([
        "Ana First",
        "Ana Last",
        "rat First",
        "rat Last",
      ]);
    });

    test("one that becomes helpless in its turn loses the rest of its actions", () => {
      const party = [ana([action("Faint", { takes: "bonus", to: "self", give: "stunned" }), action("Cut")])];
      expect(usesOf(run({ rules: BUDGET, statuses, party }))).toEqual(["Ana Faint"]);
    });

    test("one that shakes it off as its turn begins takes its actions", () => {
      const party = [
        ana([giving("stunned"), named("Rally", "turn", { to: "self", remove: "stunned" }), action("Cut")]),
      ];
      expect(usesOf(run({ statuses, party }))).toEqual(["Ana Rally", "Ana Cut"]);
    });
  });

  describe("while", () => {
    const statuses = {
      third: { while: "giver.second" },
      second: { while: "giver.first" },
      first: {},
    };
    const CHAIN = ["first", "second", "third"].map((name) => giving(name));

    test("a status that ends takes those that hang on it with it, at once and down a chain", () => {
      const party = [
        ana([
          ...CHAIN,
          action("Drop", { to: "self", do: [ask("third"), { remove: "first" }, ask("second", "third")] }),
        ]),
      ];
      expect(seen(run({ statuses, party }))).toEqual([1, 0, 0]);
    });

    test("giving a status again ends the old one first, and so all that hang on it", () => {
      const party = [
        ana([...CHAIN, action("Anew", { to: "self", give: "first", ...ask("first", "second", "third") })]),
      ];
      expect(seen(run({ statuses, party }))).toEqual([1, 0, 0]);
    });

    test("otherwise it is tested once events have been resolved, and a status does not come back", () => {
      const effects = [ask("marked"), { set: { n: "0 if round == 1 else 10" } }, ask("marked")];
      expect(bearing({ while: "n > 0" }, effects, { rounds: 3 })).toEqual([1, 1, 0, 0, 0, 0]);
    });

    test.each(["dead", "gone"])("a giver's own statuses end once it is %s, with all that hang on them", (becomes) => {
      const foes = {
        rat: foe([giving("first"), giving("second", "Ana"), inRound(1, { to: "self", becomes })]),
        bat: foe(),
      };
      const party = [ana([giving("third"), on("turn", ask("second"))])];
      expect(seen(run({ statuses, party, foes, rounds: 2 }))).toEqual([1, 0]);
    });

    test("so does one that the giver always had", () => {
      const foes = {
        rat: foe([giving("second", "Ana"), inRound(1, { to: "self", becomes: "dead" })], { statuses: ["first"] }),
        bat: foe(),
      };
      const party = [ana([giving("third"), on("turn", ask("second"))])];
      expect(seen(run({ statuses, party, foes, rounds: 2 }))).toEqual([1, 0]);
    });

    test("give overrides it, with the bearer as its holder", () => {
      const party = [
        ana([
          giving({ status: "marked", while: "n > 0" }, "members"),
          action("Look", { to: "members", ...ask("target.marked") }),
        ]),
        bo([], { stats: { n: 1 } }),
      ];
      expect(seen(run({ stats: { n: 0 }, statuses: { marked: { while: "n > 5" } }, party }))).toEqual([0, 1]);
    });

    test.each([
      ["have fought their last", []],
      ["are replaced", [{ allies: "Others", members: [bo()] }]],
    ])("allies who %s are gone, and no longer keep a status up", (how, steps) => {
      const statuses = {
        focused: { until: "never" },
        blessed: { until: "never", while: "giver.focused" },
        guarded: { until: "never", while: "giver.alive" },
      };
      const members = [cy([giving("focused"), giving("blessed", "Ana"), giving("guarded", "Ana")])];
      const chain = [
        { allies: "Help", members, fights: steps.length + 1 },
        bout(),
        ...steps,
        scene(ask("target.blessed", "target.guarded")),
      ];
      expect(seen(run({ statuses, chain })), how).toEqual([0, 0]);
    });
  });

  describe("that a creature always has", () => {
    const statuses = { undead: { adds: { n: 1 } }, winged: {}, marked: {} };
    const look = on("turn", ask("undead", "winged"));

    test("neither time, remove nor a second giving ends one", () => {
      const abilities = [on("round", { to: "self", give: "undead", remove: "undead" }), on("turn", see("n"))];
      const party = [ana(abilities, { statuses: ["undead"] })];
      expect(
        seen(
          run({
            stats: { n: 0 },
            statuses: { undead: { ...statuses.undead, lasts: 1 } },
            party,
            chain: [bout({ rat: 1 }, 2), bout()],
          }),
        ),
      ).toEqual([1, 1, 1]);
    });

    test("each foe and each ally has its own", () => {
      const foes = { rat: foe(look, { statuses: ["undead"] }), bat: foe(look, { statuses: ["undead", "winged"] }) };
      const chain = [{ allies: "Help", members: [cy(look, { statuses: ["winged"] })] }, bout({ rat: 1, bat: 1 })];
      expect(seen(run({ stats: { n: 0 }, statuses, party: [ana(giving("marked"))], foes, chain }))).toEqual([
        0, 1, 1, 0, 1, 1,
      ]);
    });

    test("a foe that becomes another has that one's in place of its own, and keeps what it was given", () => {
      const grow = on("turn", { to: "self", give: "marked", becomes: "bat", ...ask("undead", "winged", "marked") });
      const foes = { rat: foe(grow, { statuses: ["undead"] }), bat: foe([], { statuses: ["winged"] }) };
      expect(seen(run({ stats: { n: 0 }, statuses, foes, field: { rat: 1 } }))).toEqual([0, 1, 1]);
    });
  });

  test("immune keeps a status from being given, by nature or by another status", () => {
    const statuses = { afraid: {}, brave: { immune: ["afraid"] } };
    const party = [ana([], { immune: ["afraid"] }), bo(giving("brave")), cy()];
    const foes = { rat: foe(action("Howl", { to: "enemies", give: "afraid", ...ask("target.afraid") })) };
    expect(seen(run({ statuses, party, foes }))).toEqual([0, 0, 1]);
  });

  test("a foe of the next fight bears nothing of the last one's, and nor do allies who join again", () => {
    const abilities = [on("enter", ask("marked")), giving("marked")];
    const chain = [1, 2].flatMap(() => [{ allies: "Help", members: [cy(abilities)] }, bout()]);
    expect(seen(run({ statuses: { marked: { until: "never" } }, foes: { rat: foe(abilities) }, chain }))).toEqual([
      0, 0, 0, 0,
    ]);
  });
});
