import { describe, expect, test } from "vitest";
import { loadScenarioText, simulate } from "../../../src/index.js";
import { neverHappenedMarks, neverHappenedNotes } from "../../../src/report/simulate/never-happened.js";
import { playTrial } from "../../../src/study/simulate/trial.js";
import { inProcess, sandbox } from "../../support/cli.js";
import { here } from "../../support/here.js";

/** Ana's abilities are on line 5, and the fight on line 7. It lasts two rounds unless its keys say otherwise. */
const textOf = ({ ana = "", fight = "winWhen: round >= 2", top = "" }) => `system: custom
stats: { n: 0 }
party:
  - name: Ana
    abilities: [${ana}]
foes: { rat: { hp: 5 } }
chain: [{ fight: Yard, foes: { rat: 1 }, ${fight} }]
${top}`;

function said(parts, read) {
  const scenario = loadScenarioText(textOf(parts), { read });
  return neverHappenedNotes(playTrial(scenario), scenario, "validate").flatMap(({ items }) => items);
}

describe("a trial says", () => {
  test.each([
    ["an if that is never true", "if: d20 > 20, gain: { n: 1 }", '"1d20 > 20" was never true in 2,000 tests.'],
    ["a when that is never false", "when: hp > 0, gain: { n: 1 }", '"hp > 0" was never false in 2,000 tests.'],
    ["a where", "to: enemy, where: target.hp > 1", '"target.hp > 1" was never false in 2,000 tests.'],
    ["the condition of a choice", "gain: { n: 1 if hp > 99 else 0 }", '"hp > 99" was never true in 2,000 tests.'],
    ["an amount below 0", "gain: { n: hp - 99 }", '"hp - 99" fell below 0 every time, and counted as 0.'],
    ["the same behind a name", "with: { w: -1 }, gain: { n: w }", '"-1" fell below 0 every time, and counted as 0.'],
  ])("%s", (_what, keys, sentence) => {
    expect(said({ ana: `{ name: Trick, on: turn, ${keys} }` })).toEqual([`In Trick, ${sentence}`]);
  });

  test.each([
    ["hp / 100 * 8", "hp / 100"],
    ["8 * (hp / 100)", "hp / 100"],
  ])("that a share is lost in %s", (amount, share) => {
    expect(said({ ana: `{ name: Trick, on: turn, gain: { n: ${amount} } }` })).toEqual([
      `In Trick, "${share}" was rounded down to 0 before it was multiplied, whenever it was no whole number. Multiply first and divide last.`,
    ]);
  });

  test.each(["8 * hp / 100", "hp / 100", "d8 / 3 * 2", "0 * hp / 2 * 2"])("nothing of the rounding in %s", (amount) => {
    expect(said({ ana: `{ name: Trick, on: turn, gain: { n: ${amount} } }` })).toEqual([]);
  });

  test("an ability that is never used, and the condition that keeps it so", () => {
    expect(said({ ana: "{ name: Rally, on: turn, when: hp <= 0, to: self, heal: 1 }" })).toEqual([
      "Abilities never used: Rally.",
      'In Rally, "hp <= 0" was never true in 2,000 tests.',
    ]);
  });

  test("a step's conditions and amounts, under that step", () => {
    const fight = "winWhen: round >= 2, won: [{ task: Climb, check: d6 > 6, times: $p }], fleeWhen: standing > 1";
    expect(said({ fight, top: "params: { p: -1 }\nloseWhen: standing > 1" })).toEqual([
      "Scenes never reached: Climb.",
      'In Yard, "standing > 1" was never true in 2,000 tests.',
      'In Climb, "-1" fell below 0 every time, and counted as 0.',
      expect.stringMatching(/^In the scenario, "standing > 1" was never true/),
    ]);
  });

  test("nothing of rules that come out both ways, or of a param that switches one on", () => {
    const ana = "{ on: turn, when: $on, if: d6 > 3, gain: { n: d6 - 1 } }";
    expect(said({ ana, top: "params: { on: true }" })).toEqual([]);
  });

  test("one sentence for an expression that several abilities share, and apart if its file is included", () => {
    const read = () => "abilities: { jab: { on: turn, when: hp > 0, gain: { n: 1 } } }";
    const scenario = loadScenarioText(
      textOf({ ana: "{ name: Left, use: jab }, { name: Right, use: jab }", top: "include: [game.yaml]" }),
      { read },
    );
    expect(neverHappenedNotes(playTrial(scenario), scenario)).toMatchObject([
      {
        title: expect.stringContaining("included"),
        items: ['In Left and Right, "hp > 0" was never false in 4,000 tests.'],
      },
    ]);
  });
});

describe("a fight that names a round, where abilities can spawn", () => {
  // The rat dies in round 1 on a 4, and otherwise lives through it.
  const ana = "{ on: action, uses: 1, to: enemy, damage: 5 if d4 == 4 else 0 }";
  const spawning = "abilities: [{ on: round, spawn: { rat: 1 } }]";
  const slipsOf = async (fight) => {
    const { possibleSlips } = await simulate(loadScenarioText(textOf({ ana, fight })), { runs: 4000, executor: here });
    return possibleSlips.filter(({ kind }) => kind === "won first by an empty field");
  };

  test("says how often an empty field ended it first", async () => {
    const [{ times, trials, owner }] = await slipsOf(`winWhen: round >= 6, ${spawning}`);
    expect([owner, trials]).toEqual(["Yard", 4000]);
    expect(Math.abs(times / trials - 1 / 4)).toBeLessThan(0.03);
  });

  test.each([
    ["nothing can spawn", "winWhen: round >= 6"],
    ["it says what an empty field does", `winWhen: round >= 6, clearWins: true, ${spawning}`],
    ["it names no round", `winWhen: killed(rat) > 5, fleeWhen: round > 2, ${spawning}`],
    ["the field is cleared only in the round that it names", `winWhen: round >= 1, ${spawning}`],
  ])("says nothing if %s", async (_why, fight) => {
    expect(await slipsOf(fight)).toEqual([]);
  });
});

test("each finding has its place, for an editor to mark", () => {
  const scenario = loadScenarioText(textOf({ ana: "{ name: Rally, on: turn, when: hp <= 0, to: self, heal: 1 }" }));
  const marks = neverHappenedMarks(playTrial(scenario), scenario);
  expect(marks.map(({ place, message }) => `${place.line}:${place.column} ${message}`)).toEqual([
    "5:17 The ability Rally was never used in 1,000 runs.",
    '5:48 In Rally, "hp <= 0" was never true in 2,000 tests.',
  ]);
});

test("a trial of a heavy scenario plays fewer runs", () => {
  const ana = "{ on: turn, times: 2000, set: { n: 100d6 } }";
  expect(playTrial(loadScenarioText(textOf({ ana }))).runs).toBe(10);
});

test("validate and run name the same, and validate refuses what no run can play", async () => {
  const cwd = sandbox({
    "slip.yaml": textOf({ ana: "{ name: Trick, on: turn, if: d20 > 20, gain: { n: 1 } }" }),
    "zero.yaml": textOf({ ana: "{ on: turn, gain: { n: 1 / n } }" }),
  });
  const validated = await inProcess(cwd, "validate", "slip.yaml");
  const played = await inProcess(cwd, "run", "slip.yaml", "--runs", "1000");
  const refused = await inProcess(cwd, "validate", "zero.yaml");
  for (const { code, stdout } of [validated, played]) {
    expect(code).toBe(0);
    expect(stdout).toContain('- In Trick, "1d20 > 20" was never true in 2,000 tests.');
  }
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("zero.yaml:5:40: in run 1, division by zero"),
  });
});
