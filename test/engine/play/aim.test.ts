/** Whom foes pick, and when members slip. */
import { describe, expect, test } from "vitest";
import { Dice } from "../../../src/dice/dice.js";
import { seedKey } from "../../../src/dice/seed.js";
import { Trace } from "../../../src/engine/record/trace.js";
import { loadScenario } from "../../../src/index.js";
import { planOf } from "../../../src/scenario/compile.js";
import { play } from "../../support/scripted.js";
import { ANA, allies, BO, bout, each, flight, harmAna, harmBo, REX, squad, targetsOf } from "../builders.js";

/** Members who cannot attack, so that a round is the foe's pick and its miss. */
const idle = (party, tactics, { before = [], rounds = 1, ...rest } = {}) =>
  squad(party, [...before, bout({ weak: 1 }, { modifier: -9 }, rounds)], { foes: { weak: { tactics } }, ...rest });
const DUO = "d8=1 d6=1 d4=4";
const TRIO = "d8=1 d6=1 d12=1 d4=4";
const bitten = (scenario, script) => targetsOf(play(scenario, script), "weak 1");
const exposed = (member, exposure) => ({ ...member, exposure });

describe("a foe's tactics", () => {
  test.each([
    ["first", [BO, ANA], "d6=1 d8=1 d4=4", "Bo"],
    ["weakest", [BO, ANA], "d6=1 d8=1 d4=4", "Ana"],
    ["strongest", [BO, ANA], "d6=1 d8=1 d4=4", "Ana"],
    ["weakest", [ANA, { ...BO, hp: 13 }], DUO, "Ana"],
    ["random", [ANA, BO], `${DUO} d2=2`, "Bo"],
  ])("target %s", (target, party, script, name) => {
    expect(bitten(idle(party, { target }), `${script} d4=1`)).toEqual([name]);
  });

  test("the weakest may be fallen, unless foes pick among the standing", () => {
    const after = (foeTargets) =>
      idle([ANA, BO], { target: "weakest" }, { before: [harmBo(14)], rules: { foeTargets } });
    expect(bitten(after("living"), `${DUO} d4=1`)).toEqual(["Bo"]);
    expect(bitten(after("standing"), `${DUO} d4=1`)).toEqual(["Ana"]);
  });

  test("priority takes the first name that has anyone, and may name an ally of a later step", () => {
    const tactics = { priority: ["rex", "Bo"] };
    expect(bitten(idle([ANA, BO], tactics, { before: [allies([REX])] }), `${TRIO} d4=1`)).toEqual(["Rex"]);
    const later = idle([ANA, BO], tactics);
    expect(bitten({ ...later, chain: [...later.chain, allies([REX])] }, `${DUO} d4=1`)).toEqual(["Bo"]);
  });

  test("priority names all of an entry, or one of it", () => {
    const party = [ANA, { ...BO, count: 2 }];
    expect(bitten(idle(party, { priority: ["Bo"] }), "d8=1 d6=1 d6=1 d4=4  d2=1 d4=1")).toEqual(["Bo 1"]);
    expect(bitten(idle(party, { priority: ["Bo 2"] }), "d8=1 d6=1 d6=1 d4=4  d4=1")).toEqual(["Bo 2"]);
  });

  test("a foe takes its base's, key by key", () => {
    const foes = {
      weak: { tactics: { target: "first", priority: ["Bo"] } },
      kin: { base: "weak", tactics: { priority: [] } },
    };
    const result = play(squad([ANA, BO], [bout({ kin: 1 }, { modifier: -9 })], { foes }), `${DUO} d4=1`);
    expect(targetsOf(result, "kin 1")).toEqual(["Ana"]);
  });

  test("it gives chase by them too", () => {
    const foes = { weak: { mv: 9, tactics: { priority: ["Bo"] } } };
    expect(bitten(squad([ANA, BO], [flight({ weak: 1 })], { foes }), `${DUO} d4=1`)).toEqual(["Bo"]);
  });

  test("an unknown name is refused, unless no run meets the foe", () => {
    expect(() => loadScenario(idle([ANA], { priority: ["Anna"] }))).toThrow(
      'unknown target "Anna". Did you mean "Ana"?',
    );
    const foes = { strong: { tactics: { priority: ["Anna"] } } };
    expect(loadScenario(idle([ANA], {}, { foes })).warnings).toEqual([]);
  });
});

describe("exposure", () => {
  test.each([
    [3, "Ana"],
    [4, "Bo"],
  ])("a pick is one die of the total: %i", (face, name) => {
    expect(bitten(idle([exposed(ANA, 3), BO], {}), `${DUO} d4=${face} d4=1`)).toEqual([name]);
  });

  test("0 holds against any target, but not against priority", () => {
    const party = [exposed(ANA, 0), BO];
    for (const target of ["random", "first", "weakest", "strongest"])
      expect(bitten(idle(party, { target }), `${DUO} d4=1`)).toEqual(["Bo"]);
    expect(bitten(idle(party, { priority: ["Ana"] }), `${DUO} d4=1`)).toEqual(["Ana"]);
  });

  test("those at 0 are picked evenly once nobody else can be", () => {
    const party = [ANA, exposed(BO, 0), exposed(REX, 0)];
    const scenario = idle(party, {}, { before: [harmAna(19)] });
    expect(bitten(scenario, "d6=1 d12=1 d4=4  d2=2 d4=1")).toEqual(["Rex"]);
  });

  test.each(["0.5", "50%", "0,5", "1/2"])("%s is refused with what to write instead", (exposure) => {
    expect(() => loadScenario(idle([exposed(ANA, exposure)], {}))).toThrow("for half their chance, give them 2");
  });

  test("real dice follow the weights, and leave an even pick alone as often as they can", () => {
    const all = ["a", "b", "c", "d", "e"];
    const some = { all, at: ["a", "b", "c", "e"], size: 4, has: (each) => each !== "d" };
    const dice = new Dice();
    const counts = { a: 0, b: 0, c: 0, e: 0, same: 0 };
    const seed = seedKey("weights");
    const runs = 40_000;
    for (let run = 1; run <= runs; run++) {
      dice.beginRun(seed, run);
      dice.beginStream(0);
      const even = dice.pickOf(some);
      dice.beginStream(0);
      const picked = dice.pickByWeight(some, [500, 0, 100, 400], 1000);
      counts[picked]++;
      counts.same += Number(picked === even);
    }
    expect(counts.b).toBe(0);
    // No two such picks can agree more often than the sum of the smaller of each one's two chances.
    for (const [key, share] of Object.entries({ a: 0.5, c: 0.1, e: 0.4, same: 0.25 + 0.1 + 0.25 }))
      expect(Math.abs(counts[key] / runs - share), key).toBeLessThan(0.01);
  });
});

describe("slips", () => {
  const against = (tactics, own, foes = { weak: 2 }, rounds = 1) =>
    squad([{ ...ANA, tactics: own }], [bout(foes, {}, rounds)], { tactics });
  const MISSES = "d8=1 d4=1 d4=1";

  test("at or below its percent a member picks at random, for that turn alone", () => {
    const result = play(
      against({ slips: "25%" }, {}, { weak: 2 }, 2),
      `d8=8 d4=1 d4=1  d100=25 d2=2 ${MISSES}  d100=26 ${MISSES}`,
    );
    expect(targetsOf(result, "Ana")).toEqual(["weak 2", "weak 1"]);
    expect(each(result, "slip", "text")).toEqual([
      "Ana slips, and picks any target at random this turn: 25 (d100), at or below 25.",
    ]);
  });

  test("a slip sets priority aside", () => {
    const scenario = against({ priority: ["average"] }, { slips: 10 }, { weak: 1, average: 1 });
    expect(targetsOf(play(scenario, "d8=8 d4=1 d6=1  d100=1 d2=1 d8=1 d4=1 d6=1"), "Ana")).toEqual(["weak 1"]);
  });

  test("nothing is rolled at 0, against one foe, or for one who picks at random anyway", () => {
    expect(play(against({ slips: 50 }, { slips: 0 }), `d8=8 d4=1 d4=1  ${MISSES}`).outcome).toBe("win");
    expect(play(against({ slips: 50 }, {}, { weak: 1 }), "d8=8 d4=1  d8=1 d4=1").outcome).toBe("win");
    expect(play(against({ slips: 50, target: "random" }, {}), `d8=8 d4=1 d4=1  d2=1 ${MISSES}`).outcome).toBe("win");
  });
});

function recordsOf(scenario, runs = 200) {
  const plan = planOf(loadScenario(scenario).wire);
  return Array.from({ length: runs }, (_, i) => {
    plan.play(seedKey("alike"), i + 1);
    return plan.layout.metrics.map((_metric, slot) => plan.runTotals.record[slot]);
  });
}

test("always slipping is picking at random, and equal exposures are the usual, die for die", () => {
  const fight = (party, tactics) => squad(party, [{ fight: "Yard", foes: { weak: 3, average: 2 } }], { tactics });
  expect(recordsOf(fight([ANA, BO], { slips: 100 }))).toEqual(recordsOf(fight([ANA, BO], { target: "random" })));
  expect(recordsOf(fight([exposed(ANA, 7), exposed(BO, 7)], {}))).toEqual(recordsOf(fight([ANA, BO], {})));
});

test("an entry of no members leaves the dice of later members and of allies alone", () => {
  const rollsOf = (count) => {
    const trace = new Trace(1_000);
    const scenario = squad([{ ...ANA, count }, BO], [allies([REX]), bout({ unique: 1 })]);
    planOf(loadScenario(scenario).wire, { trace }).play(seedKey("lanes"), 1);
    return trace.events.filter(({ actor }) => actor === "Bo" || actor === "Rex").map(({ roll }) => roll?.natural);
  };
  expect(rollsOf(1).length).toBeGreaterThanOrEqual(4);
  expect(rollsOf(0)).toEqual(rollsOf(1));
});
