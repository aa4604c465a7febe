import { describe, expect, test } from "vitest";
import {
  actors,
  amounts,
  ana,
  bo,
  dummy,
  fight,
  gun,
  lastTotal,
  playZsf,
  quickThug,
  spell,
  strike,
  thug,
  totals,
} from "../builders.js";

const reward = (point) => ({ reward: "Well done", point });
const gainOf = (point, member) => playZsf({ party: [ana(member)], chain: [reward(point)] }).skill_gain;
const rolled = (skill) => ({ task: "Try", skill });

describe("a reward", () => {
  test.each([
    ["minor", 7],
    ["moderate", 9],
    ["major", 12],
    ["super", 16],
    ["epic", 21],
  ])("a %s point is worth %i, less the default rank of 4", (point, worth) => {
    expect(gainOf(point, {})).toBe(worth - 4);
  });

  // 21 − rank − 20 ÷ |rank − 10|: 15.14, 13.67, 12, 10, 7.33 and 3.
  test.each([
    ["-", 15],
    ["=", 13],
    ["+", 12],
    ["++", 10],
    ["*", 7],
    ["+*", 3],
  ])("an epic point raises a skill of 20 and rank %s by %i", (rank, gain) => {
    expect(gainOf("epic", { skills: { attack: 20 }, ranks: { attack: rank } })).toBe(gain);
  });

  test("only the final result is rounded down", () => {
    expect(gainOf("major", { skills: { attack: 1 } })).toBe(7);
  });

  test("a skill below 0 counts as level 0", () => {
    expect(gainOf("major", { skills: { attack: -30 } })).toBe(8);
  });

  test("a gain is never below 0", () => {
    expect(gainOf("minor", { skills: { attack: 90 } })).toBe(0);
  });

  test("it raises attack unless train names another skill, at that skill's rank", () => {
    const chain = [reward("major"), rolled("attack"), rolled("mana")];
    expect(totals(playZsf({ chain }, "50 50"), "Ana")).toEqual([58, 50]);
    const party = [ana({ train: "mana", ranks: { mana: "-", attack: "+*" } })];
    expect(totals(playZsf({ party, chain }, "50 50"), "Ana")).toEqual([50, 59]);
  });

  test("a second reward starts from the raised skill", () => {
    expect(amounts(playZsf({ chain: [{ ...reward("major"), times: 2 }] }), "gain")).toEqual([8, 6]);
  });

  test("it goes to the standing and the fallen, and not to the dead or to allies", () => {
    const party = [ana(), bo(), { name: "Cy", role: "npc" }];
    const after = [{ allies: "Help", members: [{ name: "Di" }] }, reward("major")];
    const foes = { thug: quickThug() };
    const result = fight({ party, foes, after }, "9 9 9 90 | d3=2 90 10 d3=3 90 10 d3=3 90 miss");
    expect([actors(result, "gain"), result.skill_gain]).toEqual([["Ana", "Bo"], 16]);
  });

  test("raised Strength lowers a blade's lethality", () => {
    const setup = { member: { train: "strength" }, before: [reward("major")] };
    expect([56, 57].map((die) => strike({ kind: "blade", lethality: 50 }, `${die} 10`, setup).kills)).toEqual([0, 1]);
  });

  test("raised Endurance adds to resistance", () => {
    const setup = { party: [ana({ train: "endurance" })], before: [reward("major")], foes: { thug: thug() } };
    expect([fight(setup, "9 90 | 64 10 miss").fallen, fight(setup, "9 90 | 65 10").fallen]).toEqual([0, 1]);
  });
});

describe("a natural 100", () => {
  test("it is a minor point on the skill rolled, spent after that roll's total is known", () => {
    const result = playZsf({ chain: [rolled("looting"), rolled("looting"), rolled("attack")] }, "100 50 50");
    expect([totals(result, "Ana"), result.skill_gain]).toEqual([[100, 53, 50], 3]);
  });

  test("on an attack it raises attack, in time for the turn's next attack", () => {
    expect(totals(strike(gun({ speed: 2 }), "100 99 50 99"), "Ana")).toEqual([90, 100, 53]);
  });

  test("on initiative and on a dodge it raises agility", () => {
    const result = fight({ foes: { thug: thug() }, after: [rolled("agility")] }, "100 9 | miss 2 100 | 50");
    expect([amounts(result, "gain"), lastTotal(result)]).toEqual([[3, 2], 55]);
  });

  test("on a spell, and on Mana + Endurance, it raises Mana", () => {
    const result = strike(spell(), "100 99 100 | 50 50", { after: [rolled("mana"), rolled("endurance")] });
    expect(totals(result, "Ana")).toEqual([90, 100, 103, 55, 50]);
  });

  test("an ally, a foe and the referee gain nothing from one", () => {
    const before = [{ event: "Gas" }, { allies: "Help", members: [bo()] }];
    expect(actors(fight({ before, foes: { dummy: dummy() } }, "100 99 | 9 100 100 | miss miss"), "gain")).toEqual([]);
  });
});
