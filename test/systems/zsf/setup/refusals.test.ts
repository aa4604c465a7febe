import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { problemsOf } from "../../../support/here.js";

const folder = mkdtempSync(join(tmpdir(), "zsf-refusals-"));
const file = join(folder, "scenario.yaml");
afterAll(() => rmSync(folder, { recursive: true }));

const SOUND = { party: "party: [{ name: Ana }]", chain: "chain: [{ fight: Yard, foes: { normal: 1 } }]" };

/** The problems of a sound file that has `line` as its line 2, in place of any line with the same key. */
function problemsWith(line) {
  const rest = Object.entries(SOUND).flatMap(([key, text]) => (line.startsWith(key) ? [] : [text]));
  writeFileSync(file, ["system: zsf", line, ...rest].join("\n"));
  return problemsOf(file);
}

/** A `^` in the line marks where the one problem must point. */
function expectRefusal(marked, words) {
  const problems = problemsWith(marked.replace("^", ""));
  expect(problems).toEqual([expect.stringMatching(words)]);
  expect(problems[0].split(": ")[0]).toBe(`${file}:2:${marked.indexOf("^") + 1}`);
}

describe("a vehicle's bonus", () => {
  test.each([
    ["car", 16, /0 to 15/],
    ["rugged", 19, /20 or more/],
    ["armored", 29, /30 or more/],
    ["military", 29, /30 or more/],
  ])("a %s with a bonus of %i is refused, on either side", (name, bonus, words) => {
    expectRefusal(`vehicles: [{ name: Van, class: ${name}, bonus: ^${bonus} }]`, words);
    expectRefusal(`foes: { truck: { kind: vehicle, class: ${name}, bonus: ^${bonus} } }`, words);
  });

  test("a bonus below 0 is refused", () => {
    expectRefusal("vehicles: [{ name: Van, bonus: ^-1 }]", /bonus/);
  });

  test.each([
    ["car", 0],
    ["car", 15],
    ["rugged", 20],
    ["rugged", 500],
    ["armored", 30],
    ["military", 30],
  ])("a %s with a bonus of %i is accepted", (name, bonus) => {
    expect(problemsWith(`vehicles: [{ name: Van, class: ${name}, bonus: ${bonus} }]`)).toEqual([]);
  });
});

test.each([
  ["a zombossie without swarm", "foes: { queen: { base: plague, ^perks: [zombossie] } }", /zombossie needs swarm/],
  ["a weapon with no lethality", "party: [{ name: Ana, weapons: [^{ kind: gun }] }]", /needs a lethality/],
  [
    "a spell that neither heals nor has a lethality",
    "party: [{ name: Ana, weapons: [^{ kind: spell }] }]",
    /needs a lethality/,
  ],
  ["a foe's weapon with no lethality", "foes: { normal: { weapons: [^{ kind: blunt }] } }", /needs a lethality/],
  [
    "a found weapon with no lethality",
    "chain: [{ loot: Shop, items: [{ weapon: ^{ kind: gun } }] }]",
    /needs a lethality/,
  ],
  ["a weapon with no kind", "party: [{ name: Ana, weapons: [^{ lethality: 50 }] }]", /needs "kind"/],
  ["a gun that heals", "party: [{ name: Ana, weapons: [{ kind: gun, lethality: 50, heals: ^true }] }]", /only a spell/],
  [
    "a fight in a vehicle that does not exist",
    "chain: [{ fight: Yard, foes: { normal: 1 }, vehicle: ^Jeep }]",
    /vehicle "Jeep"/,
  ],
  ["an event with a vehicle that does not exist", "chain: [{ event: Ram, vehicle: ^Jeep }]", /vehicle "Jeep"/],
  ["a moving fight with no vehicle", "chain: [{ fight: Yard, foes: { normal: 1 }, moving: ^true }]", /vehicle/],
  ["two vehicles of one name", "vehicles: [{ name: Van }, { name: ^van }]", /two vehicles/],
  ["a Zombie Squad key on a member", "party: [{ name: Ana, ^survival: d10 }]", /Zombie Squad/],
  ["a Zombie Squad key on a foe", "foes: { normal: { ^hp: 14 } }", /Zombie Squad/],
  ["a Zombie Squad rule", "rules: { ^hitOn: 4 }", /Zombie Squad/],
  ["a level on a human", "foes: { raider: { kind: human, level: ^3 } }", /level is for a foe of kind zombie/],
  ["a base that is no built-in", "foes: { brute: { base: ^huge } }", /"huge"/],
  ["a built-in of another kind", "foes: { obese: { kind: ^human } }", /built-in zombie/],
  ["an item that is two things", "chain: [{ loot: Shop, items: [{ medkits: 1, ammo: ^2 }] }]", /two items/],
  ["a rank that would divide by zero", "rules: { rank: { plus: ^10 } }", /divide by zero/],
  ["a divisor of 0", "rules: { strengthDivisor: ^0 }", /strengthDivisor/],
])("%s is refused with its position", (_, line, words) => {
  expectRefusal(line, words);
});

test("a zombossie may have swarm from its base or from its own perks", () => {
  expect(
    problemsWith("foes: { queen: { perks: [zombossie] }, blight: { base: plague, perks: [swarm, zombossie] } }"),
  ).toEqual([]);
});
