import { describe, expect, test } from "vitest";
import {
  ana,
  bo,
  dummy,
  fight,
  gun,
  hurt,
  lastTotal,
  margins,
  playZsf,
  poison,
  probe,
  spell,
  strike,
  thug,
  totals,
} from "../builders.js";

describe("checks", () => {
  const climb = { task: "Climb", skill: "athletics", harm: 7 };

  test("a check passes at its DC and fails one below", () => {
    const scenario = { party: [ana({ skills: { athletics: 20 } })], chain: [{ ...climb, dc: 70 }] };
    expect(playZsf(scenario, "50").wounds_taken).toBe(0);
    expect(playZsf(scenario, "49").wounds_taken).toBe(7);
  });

  test("a task's DC is 50 unless given, and a skill is 0 unless given", () => {
    expect(playZsf({ chain: [climb] }, "50").wounds_taken).toBe(0);
    expect(playZsf({ chain: [climb] }, "49").wounds_taken).toBe(7);
  });

  test.each(
    "attack agility strength endurance athletics precision mana firstAid looting driving persuasion infection".split(
      " ",
    ),
  )("%s is a plain bonus", (skill) => {
    const scenario = { party: [ana({ skills: { [skill]: 17 } })], chain: [{ task: "Try", skill }] };
    expect(lastTotal(playZsf(scenario, "40"))).toBe(57);
  });

  test("the member best at a task is chosen on the bare skill, wounds aside", () => {
    const party = [ana({ skills: { athletics: 20 } }), bo({ skills: { athletics: 15 } })];
    expect(totals(playZsf({ party, chain: [hurt(30), climb] }, "50 | 60"), "Ana")).toEqual([50, 50]);
  });
});

describe("penalties", () => {
  test("body wounds and poison add up", () => {
    expect(lastTotal(playZsf({ chain: [hurt(10), hurt(4), poison(7), probe] }, "50 | 50 | 50 50 | 50"))).toBe(29);
  });

  test("a body wound hinders initiative, attacks and dodges", () => {
    const result = fight({ before: [hurt(10)], foes: { thug: thug() } }, "50 | 90 10 | 20 90 20 90");
    expect(totals(result, "Ana")).toEqual([50, 80, 10, 80]);
  });

  test("an arm wound hinders attack rolls only", () => {
    const foes = { thug: thug({ weapons: [gun({ aim: "arms", ammo: 1 })] }) };
    const result = fight({ foes, rounds: 2, after: [probe] }, "10 90 | 60 10 40 99 | 2 70 40 99 | 50");
    expect(totals(result, "Ana")).toEqual([10, 30, 25, 70, 25, 50]);
  });

  test("an arm wound hinders the attack roll of a spell too", () => {
    const foes = { thug: thug({ weapons: [gun({ aim: "arms" })] }) };
    const result = fight({ party: [ana({ weapons: [spell()] })], foes }, "10 90 | 60 10 40 99");
    expect(totals(result, "Ana").at(-1)).toBe(25);
  });

  test("a leg wound hinders dodges only", () => {
    const foes = { thug: thug({ weapons: [gun({ aim: "legs", ammo: 1 })] }) };
    const result = fight({ foes, rounds: 2, after: [probe] }, "10 90 | 60 10 40 99 | 2 70 40 99 | 50");
    expect(totals(result, "Ana")).toEqual([10, 30, 40, 55, 40, 50]);
  });

  test("a foe suffers its wounds as a member does", () => {
    const result = fight(
      { party: [ana({ weapons: [gun()] })], foes: { thug: thug() }, rounds: 2 },
      "90 10 | 30 20 40 99 | 2 70 40 99",
    );
    expect(totals(result, "thug 1")).toEqual([10, 20, 30, 60, 30]);
  });

  test("a foe's leg wound hinders its dodges", () => {
    expect(margins(strike(gun({ aim: "legs" }), "50 20 | 50 20", { rounds: 2 }), "Ana")).toEqual([10, 25]);
  });

  test("a foe's wounds do not pass to the next foe of its name", () => {
    const after = [{ fight: "Again", foes: { dummy: 1 }, winWhen: "round >= 1" }];
    const setup = { party: [ana({ weapons: [gun()] })], foes: { dummy: dummy() }, after };
    expect(margins(fight(setup, "90 10 | 30 20 | 90 10 | 30 20"), "Ana")).toEqual([10, 10]);
  });
});
