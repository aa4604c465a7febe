import { describe, expect, test } from "vitest";
import {
  amounts,
  ana,
  bo,
  dummy,
  fight,
  gun,
  holds,
  lastTotal,
  margins,
  opponents,
  probe,
  spell,
  totals,
  walker,
} from "../builders.js";

const STAGES = ["braced", "grappled", "pinned", "lockdown"];

/**
 * One zombie that acts first and grapples until lockdown. Its first `stages` turns succeed while Ana misses or fails to
 * escape, and in the last of those rounds the script takes over from her turn.
 */
function held(stages, script, { member = {}, zombie = {}, rounds = stages, ...setup } = {}) {
  const opening = Array(stages).fill("60 55").join(" miss | ");
  const rules = { biteAt: "lockdown" };
  return fight(
    { party: [ana(member)], foes: { walker: walker(zombie) }, rounds, rules, ...setup },
    `9 90 | ${opening} ${script}`,
  );
}

describe("grapples", () => {
  const foes = { walker: walker() };

  test("a grapple that hits deals no wound, and moves the hold one stage", () => {
    const result = held(4, "miss");
    expect([holds(result), result.wounds_taken]).toEqual([[...STAGES, "free"], 0]);
  });

  test("a grapple with a margin of 0 takes no hold", () => {
    expect(holds(fight({ foes }, "9 90 | 50 50 miss"))).toEqual([]);
  });

  test("a grapple past its lethality and the resistance is a mortal wound, and no other", () => {
    const setup = { party: [ana({ lr: 5 })], foes: { walker: walker({ skills: { strength: 40 } }) } };
    expect(fight(setup, "9 90 | 95 10 miss").fallen).toBe(0);
    expect(fight(setup, "9 90 | 96 10")).toMatchObject({ fallen: 1, wounds_taken: 0, infected: 0 });
  });

  test("the last zombie to hit is the holder, and a held member attacks its holder", () => {
    const result = fight({ foes: { walker: walker({ count: 2 }) } }, "9 90 80 | 60 55 60 55 miss");
    expect(opponents(result, "Ana")).toEqual(["walker 2"]);
  });

  test("a held member ignores its priority", () => {
    const setup = { foes: { walker: walker(), dummy: dummy() }, tactics: { priority: ["dummy"] } };
    expect(opponents(fight(setup, "9 90 5 | 60 55 miss"), "Ana")).toEqual(["walker 1"]);
  });
});

describe("the choice between grapple and bite", () => {
  test("a lone zombie grapples a braced member, and bites a grappled one", () => {
    const result = fight({ foes: { walker: walker() }, rounds: 3 }, "9 90 | 60 55 miss | 60 55 miss | 40 55 miss");
    expect([holds(result), amounts(result, "wound")]).toEqual([["braced", "grappled", "free"], [5]]);
  });

  test("rules.biteAt sets the hold from which zombies bite", () => {
    const result = fight(
      { foes: { walker: walker() }, rounds: 2, rules: { biteAt: "braced" } },
      "9 90 | 60 55 miss | 60 55 miss",
    );
    expect(result.wounds_taken).toBe(5);
  });

  test("a zombie bites the fallen", () => {
    const setup = { party: [ana(), bo()], foes: { walker: walker({ skills: { attack: 10 } }) }, rounds: 2 };
    expect(fight(setup, "9 9 90 | d2=2 99 2 miss | d2=2 5 miss").wounds_taken).toBe(5);
  });

  test("while another zombie shares its target the holder grapples on up to lockdown, and then bites", () => {
    const script = "9 90 80 | 60 55 60 55 miss | 30 50 30 50 miss | 2 99 30 50 miss | 2 99 10 50 miss";
    const result = fight({ foes: { walker: walker({ count: 2 }) }, rounds: 4 }, script);
    expect([holds(result), amounts(result, "wound")]).toEqual([
      [...STAGES, "free"],
      [5, 5],
    ]);
  });

  test("the holder bites if the other zombie has another target", () => {
    const round = "miss miss miss";
    const script = `9 9 90 80 | d2=1 60 55 d2=2 ${round} | 60 55 ${round} | 40 55 ${round}`;
    expect(
      fight({ party: [ana(), bo()], foes: { walker: walker({ count: 2 }) }, rounds: 3 }, script).wounds_taken,
    ).toBe(5);
  });
});

describe("armed zombies", () => {
  const armed = (keys) => walker({ weapons: [gun(keys)] });

  test("an armed zombie uses its weapon on a member who is free or braced", () => {
    expect(fight({ foes: { armed: armed() } }, "9 90 | 60 55 miss").wounds_taken).toBe(10);
    expect(fight({ foes: { walker: walker(), armed: armed() } }, "9 90 80 | 60 55 60 55 miss").wounds_taken).toBe(10);
  });

  test("it bites instead if its first target is held at biteAt", () => {
    const setup = { foes: { walker: walker(), armed: armed() }, rules: { biteAt: "braced" } };
    expect(fight(setup, "9 90 80 | 60 55 60 55 miss").wounds_taken).toBe(5);
  });

  test("it keeps to its weapon for the turn in which its target falls, and bites in the next", () => {
    const setup = { party: [ana(), bo()], foes: { armed: armed({ speed: 2 }) }, rounds: 2 };
    expect(amounts(fight(setup, "9 9 90 | d2=2 90 10 d2=2 5 miss | d2=2 5 miss"), "wound")).toEqual([10, 10, 5]);
  });

  test("with nothing usable it has its fists, and does not grapple", () => {
    const result = fight({ foes: { armed: armed({ ammo: 0 }) } }, "9 90 | 60 55 miss");
    expect([result.wounds_taken, holds(result)]).toEqual([5, []]);
  });
});

describe("bites", () => {
  /** Ana is braced, which is no penalty, and is then bitten by that margin. Bo keeps the run going. */
  const bitten = (margin, { member = {}, strength = 0, falls = false } = {}) => {
    const foes = { walker: walker({ perks: ["omnomnom"], skills: { strength } }) };
    const script = `9 9 90 | d2=1 60 55 ${10 + margin} 10 miss ${falls ? "" : "miss"}`;
    return fight({ party: [ana(member), bo()], foes, rules: { biteAt: "braced" } }, script);
  };

  test("a bite wounds for 5, and infects past half its lethality", () => {
    expect(bitten(25)).toMatchObject({ wounds_taken: 5, infected: 0 });
    expect(bitten(26)).toMatchObject({ wounds_taken: 5, infected: 1 });
  });

  test("that is the whole resistance plus half the lethality as Strength has lowered it, rounded down", () => {
    const setup = { member: { lr: 10 }, strength: 22 };
    expect(bitten(29, setup).infected).toBe(0);
    expect(bitten(30, setup).infected).toBe(1);
  });

  test("a bite that misses does not infect, however low the threshold", () => {
    expect(bitten(0, { member: { lr: -40 } }).infected).toBe(0);
    expect(bitten(1, { member: { lr: -40 } }).infected).toBe(1);
  });

  test("a bite is mortal past a margin of 50", () => {
    expect(bitten(50).fallen).toBe(0);
    expect(bitten(51, { falls: true }).fallen).toBe(1);
  });

  test("a bite infects even if it kills", () => {
    const foes = { walker: walker({ perks: ["omnomnom"], skills: { attack: 10 } }) };
    const result = fight({ party: [ana({ role: "npc" }), bo()], foes }, "9 9 90 | d2=1 99 2 d2=1 90 miss");
    expect(result).toMatchObject({ deaths: 1, infected: 1 });
  });
});

describe.each([
  [1, "braced", 0, 0, 0, 0],
  [2, "grappled", 25, 0, 0, 0],
  [3, "pinned", 25, 25, 10, 0],
  [4, "lockdown", 50, 50, 25, 50],
])("hold %i, %s,", (stages, _, dodge, attack, escapes, other) => {
  const never = { escapeAt: "never" };

  test(`takes ${dodge} off dodges and ${attack} off attacks`, () => {
    const result = held(stages, "60 99 | 2 90 60 99", { rounds: stages + 1, tactics: never });
    expect(totals(result, "Ana").slice(-2)).toEqual([90 - dodge, 60 - attack]);
  });

  test(`takes ${escapes} off an escape`, () => {
    expect(totals(held(stages, "60 99", { tactics: { escapeAt: "braced" } }), "Ana").at(-1)).toBe(60 - escapes);
  });

  test(`takes ${other} off other rolls`, () => {
    // The roll after a mana burst is one that a held member makes. Her gun serves until the hold is in place.
    const weapons = [...(stages > 1 ? [gun({ ammo: stages - 1 })] : []), spell({ lethality: 500 })];
    const result = held(stages, "100 99 90", { member: { weapons, skills: { mana: 60 } }, tactics: never });
    expect(lastTotal(result)).toBe(150 - other);
  });
});

describe("escapes", () => {
  test("a member fights on while grappled, and struggles once pinned", () => {
    const result = held(3, "40 90", { member: { skills: { strength: 30 } }, zombie: { skills: { strength: 8 } } });
    expect(margins(result, "Ana")).toEqual([-97, -97, 40 + 30 - 10 - (90 + 8)]);
  });

  test.each([
    [0, []],
    [1, ["grappled"]],
    [49, ["grappled"]],
  ])("a margin of %i takes a pin back to %j", (margin, stages) => {
    expect(holds(held(3, `${30 + margin} 20`)).slice(3, -1)).toEqual(stages);
  });

  test("a margin of 50 frees the member", () => {
    const result = held(3, "80 20 | 2 60 miss", { rounds: 4 });
    expect([holds(result).slice(3), margins(result, "walker 1").at(-1)]).toEqual([["free"], -58]);
  });

  test("a win from braced frees the member", () => {
    const result = held(1, "21 20 | 60 55 miss", { rounds: 2, tactics: { escapeAt: "braced" } });
    expect(holds(result)).toEqual(["braced", "free", "braced", "free"]);
  });
});

describe("the end of a hold", () => {
  const party = [ana({ weapons: [gun()] })];
  const foes = { walker: walker({ count: 2 }) };

  test("a hold ends when the holder dies", () => {
    expect(totals(fight({ party, foes, rounds: 2 }, "9 90 80 | 60 55 60 55 90 10 | 2 70 miss"), "Ana").at(-2)).toBe(70);
  });

  test("a hold outlasts the death of a former holder", () => {
    const setup = { party: [ana(), bo({ weapons: [gun()] })], foes, rounds: 2 };
    const result = fight(setup, "9 8 90 80 | d2=1 60 55 d2=1 60 55 miss 90 10 | 2 70 miss miss");
    expect(totals(result, "Ana").at(-2)).toBe(45);
  });

  test("a hold ends when the victim falls", () => {
    const setup = { party: [ana(), bo()], foes: { walker: walker({ skills: { attack: 10 } }) }, rounds: 2 };
    const { events } = fight(setup, "9 9 90 | d2=1 99 2 miss | d2=2 miss miss");
    const story = events.filter(({ type }) => ["fall", "hold", "round"].includes(type));
    expect(story.slice(-3).map(({ type, amount }) => [type, amount])).toEqual([
      ["fall", undefined],
      ["hold", 0],
      ["round", 2],
    ]);
  });

  test("a hold ends with the fight", () => {
    expect(lastTotal(held(4, "miss | 50", { after: [probe] }))).toBe(50);
  });
});
