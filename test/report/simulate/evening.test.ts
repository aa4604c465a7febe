/** What a report says of tension and weapons, on scenarios whose answers are known. */
import { expect, test } from "vitest";
import { check, simulate } from "../../../dist/index.js";
import { here } from "../../support/here.js";
import { reportOf, rowsOf, textOf, unrenderedReportOf } from "../reports.js";

const itemsIn = ({ sections }, title) =>
  sections.find((section) => section.title === title).blocks.flatMap(({ items = [] }) => items);

/** Each fight is lost by so many in a hundred of those who reach it, and otherwise won at once. */
const risking = (...percents) => ({
  system: "custom",
  party: [{ name: "Ana", hp: 4, abilities: [{ on: "action", to: "enemy", damage: 1 }] }],
  foes: { rat: {} },
  chain: percents.map((percent, i) => ({ fight: `Room ${i + 1}`, foes: { rat: 1 }, fleeWhen: `d100 <= ${percent}` })),
});

test.each([
  [[10, 40], /^The finale, Room 2, is the peak: (39|40|41)\.\d % .* against (8|9|10|11)\.\d % at Room 1\.$/],
  [[40, 10], /^The finale is not the peak: (39|40|41)\.\d % of the parties that reach Room 1 /],
  [[20, 20], /^These runs cannot tell the finale from Room 1/],
])("fights lost by %j in a hundred are told apart as far as the runs allow", async (percents, sentence) => {
  const { report } = await unrenderedReportOf("run", risking(...percents), { runs: 4_000 });
  expect(itemsIn(report, "Tension")).toEqual([expect.stringMatching(sentence)]);
});

test("a scene that only ends the game is not the peak, and is named for what it costs", async () => {
  const { chain, ...rest } = risking(10, 40);
  const input = { ...rest, chain: [chain[0], { end: "Cave-in", when: "d100 <= 50" }, chain[1]] };
  const { report } = await unrenderedReportOf("run", input, { runs: 4_000 });
  const [peak, ending] = itemsIn(report, "Tension");
  const { rows } = report.sections[1].blocks.at(-1);
  expect(peak).toBe(
    `The finale, Room 2, is the peak: ${rows[2][6]} of the parties that reach it lose there, against ${rows[0][6]} at Room 1.`,
  );
  expect(ending).toMatch(/^4[3-7] % of runs come to Cave-in, which ends the game in defeat\.$/);
});

test("the chance of losing from a scene is its own and that of all after it", async () => {
  const { files } = await reportOf("run", risking(50, 50, 20), { runs: 20_000 });
  const scenes = rowsOf(files["tension.csv"]).filter(({ round }) => round === "");
  expect(scenes[0].runs).toBe(10_000);
  for (const [i, truth] of [0.8, 0.6, 0.2].entries()) {
    const { losing_rate: rate, losing_rate_low: low, losing_rate_high: high } = scenes[i];
    expect(Math.abs(rate - truth)).toBeLessThan(high - low);
    expect(high - low).toBeLessThan(0.04);
  }
  expect(textOf(files["tension.svg"])).toContain("Room 3 (25 % of runs)");
});

test("those who retreat are alive in the chart of survival", async () => {
  const { files } = await reportOf("run", risking(90, 90));
  expect(textOf(files["survival.svg"])).toContain("1.00 alive");
});

test("a finale that is one of several fights is not the fight before them", async () => {
  const { chain, ...rest } = risking(5, 20, 40, 30);
  const outcomes = Object.fromEntries(chain.slice(1).map((fight, i) => [`way ${i}`, { percent: 33, steps: [fight] }]));
  const { report } = await unrenderedReportOf(
    "run",
    { ...rest, chain: [chain[0], { roll: "Which", outcomes }] },
    { runs: 4_000 },
  );
  expect(itemsIn(report, "Tension")).toEqual([
    "The finale is one of Room 2, Room 3 and Room 4. Room 3 stands for them here.",
    expect.stringMatching(/^The finale, Room 3, is the peak: .* at Room 1\.$/),
  ]);
});

test("a repeated scene's losses are for each visit, like its other figures", async () => {
  const { chain, ...rest } = risking(50);
  const { files } = await reportOf("run", { ...rest, chain: [{ ...chain[0], times: 3 }] }, { runs: 8_000 });
  const [scene] = rowsOf(files["tension.csv"]);
  expect(scene.lost_here_rate).toBeCloseTo(0.5, 1);
  expect(scene.losing_rate).toBeCloseTo(11 / 14, 1);
});

test("a peak that fewer runs are lost at than at another scene is said to be so", async () => {
  const { report } = await unrenderedReportOf("run", risking(45, 60), { runs: 4_000 });
  expect(itemsIn(report, "Tension")[1]).toMatch(/^Still, more runs are lost at Room 1 than at Room 2, /);
});

test("one scene has no chart of survival, which would only repeat the deaths", async () => {
  const { files } = await reportOf("run", risking(50));
  expect(Object.keys(files)).toContain("deaths.svg");
  expect(Object.keys(files)).not.toContain("survival.svg");
});

test("the worst of several safe scenes is not tinted as a deadly one is", async () => {
  const darkest = async (...percents) => {
    const { files } = await reportOf("run", risking(...percents), { runs: 4_000 });
    return Math.max(...JSON.parse(files["tension.vl.json"]).data.values.map(({ shade = 0 }) => shade));
  };
  expect(await darkest(1, 1)).toBeLessThan((await darkest(1, 40)) / 5);
});

const mage = (manaPool) => ({
  system: "zsf",
  party: [{ name: "Ilse", manaPool, weapons: [{ name: "Spark", kind: "spell", lethality: 500 }] }],
  foes: { post: { perks: ["zombossie"], lr: 500 } },
  rules: { burstCost: 1, manaLockRounds: 0, knockoutBelow: 0 },
  chain: [
    { fight: "Yard", foes: { post: 1 }, winWhen: "round >= 5" },
    { fight: "Boss", foes: { post: 1 }, winWhen: "round >= 10" },
  ],
});

test("a mage who meets the boss without mana is pointed out, in the terminal too", async () => {
  const { report, files } = await reportOf("run", mage(30));
  const warnings = [
    "At Boss, Ilse makes 100 % of their attacks with fists (10 of 10 a fight).",
    "Ilse's Spark has no use left on reaching the finale, Boss, 100 % of the time.",
  ];
  expect(itemsIn(report, "Weapons")).toEqual(warnings);
  expect(report.brief.flatMap(({ items = [] }) => items)).toEqual(expect.arrayContaining(warnings));
  expect(rowsOf(files["weapons.csv"])).toMatchObject([{ weapon: "Spark", ran_dry_rate: 1 }, { weapon: "fists" }]);
  const mana = rowsOf(files["attrition.csv"]).filter(({ on_arriving }) => on_arriving === "mana");
  expect(mana.map(({ p50 }) => p50)).toEqual([30, 0]);
});

test("the mage is pointed out at the boss, and not at a straggler after it", async () => {
  const { chain, ...rest } = mage(30);
  const straggler = { fight: "Straggler", foes: { post: 1 }, winWhen: "round >= 1" };
  const { report } = await unrenderedReportOf("run", {
    ...rest,
    chain: [{ ...chain[1], winWhen: "round >= 20" }, straggler],
  });
  expect(itemsIn(report, "Weapons")[0]).toMatch(/^At Boss, Ilse makes 8\d % of their attacks with fists/);
});

test("a pistol with a spare of the same name is one weapon, which is empty only when both are", async () => {
  const pistol = (ammo) => ({ name: "Pistol", kind: "gun", lethality: 500, ammo });
  const { report, files } = await reportOf("run", {
    ...mage(0),
    party: [{ name: "Ilse", weapons: [pistol(2), pistol(50)] }],
  });
  expect(itemsIn(report, "Weapons")).toEqual([]);
  expect(rowsOf(files["weapons.csv"])).toMatchObject([{ weapon: "Pistol", ran_dry_rate: 0 }]);
});

test("one with mana to spare is not, nor one who never had a weapon", async () => {
  for (const scenario of [mage(500), { ...mage(0), party: [{ name: "Ilse" }] }])
    expect(itemsIn((await unrenderedReportOf("run", scenario)).report, "Weapons")).toEqual([]);
});

test.each(["squad-campaign", "zsf-road", "custom-d20"])("the members' evenings in %s add up", async (name) => {
  const { metrics, breakdowns, weapons, runs } = await simulate(`test/cases/${name}.yaml`, {
    runs: 500,
    executor: here,
  });
  const total = (figure) => breakdowns.party.reduce((sum, { figures }) => sum + figures[figure].mean, 0);
  expect(total("idle_turns")).toBeCloseTo(metrics.idle_turns.mean, 9);
  expect(total("damage_taken")).toBeCloseTo((metrics.damage_taken ?? metrics.wounds_taken).mean, 9);
  expect(total("idle_turns")).toBeGreaterThan(0);
  if (name === "custom-d20") expect(weapons).toEqual([]);
  else expect(weapons.reduce((sum, { kills }) => sum + kills, 0) / runs).toBeCloseTo(metrics.kills.mean, 9);
});

test("expect takes a member's evening", async () => {
  const held = async (band) =>
    (
      await check(
        { ...mage(30), expect: { "party.Ilse.longest_idle": "..0", "party.Ilse.damage_dealt": band } },
        { runs: 20_000, executor: here },
      )
    ).passed;
  expect([await held("1.."), await held("..1")]).toEqual([true, false]);
});
