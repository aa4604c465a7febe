import { expect, test } from "vitest";
import { replay, simulate } from "../../../src/index.js";
import { ANA, carrying, duo, harmAna, solo, squad } from "../../engine/builders.js";
import { duel, gamble, on } from "../builders.js";

const played = (scenario, runs = 2_000) => simulate(scenario, on({ runs }));
const stepOf = ({ steps }, name) => steps.find(({ label }) => label === name);
const arriving = (result, name) =>
  Object.fromEntries(stepOf(result, name).arriving.map(({ gauge, p10, p50, p90 }) => [gauge, [p10, p50, p90]]));

test("attrition is what the party has on arriving, before the step takes anything", async () => {
  const chain = [
    { ...harmAna("1d3"), spend: { fuel: "1d3" } },
    { group: "After", spend: { fuel: 9 } },
  ];
  const ana = carrying(ANA, { name: "Gun", weapon: "d8", uses: 5 }, { name: "Kit", medicine: "d6" });
  const result = await played(squad([ana], chain, { supplies: { fuel: 6 } }));
  const untouched = { "members standing": [1, 1, 1], ammunition: [5, 5, 5], medicine: [3, 3, 3] };
  expect(arriving(result, "Harm")).toEqual({ ...untouched, "hit points": [13, 13, 13], fuel: [6, 6, 6] });
  expect(arriving(result, "After")).toEqual({ ...untouched, "hit points": [10, 11, 12], fuel: [3, 4, 5] });
});

test("ZSF's attrition counts wounds, ammunition and medkits", async () => {
  const party = [{ name: "Mara", weapons: [{ name: "Pistol", kind: "gun", lethality: 50, ammo: 7 }] }];
  const chain = [{ task: "Wall", skill: "strength", dc: 1_000, harm: "1d3" }, { group: "After" }];
  expect(arriving(await played({ system: "zsf", medkits: 2, party, chain }), "After")).toMatchObject({
    "wound points": [1, 2, 3],
    ammunition: [7, 7, 7],
    medkits: [2, 2, 2],
  });
});

test("attrition counts each visit, and only the runs that arrive", async () => {
  const scenario = gamble(3);
  scenario.chain.push({ group: "Loop", times: 3, spend: { fuel: 1 } });
  scenario.supplies.fuel = 5;
  const result = await played(scenario, 10_000);
  const wins = Math.round(result.metrics.win_rate.mean * 10_000);
  expect(stepOf(result, "Loop")).toMatchObject({ reached: wins, visits: 3 * wins });
  expect(stepOf(result, "Bust")).toMatchObject({ reached: 10_000 - wins, ended: { loss: 10_000 - wins } });
  expect(arriving(result, "Loop")).toMatchObject({ luck: [1, 2, 3], fuel: [3, 4, 5] });
});

test("won-only figures leave out the lost runs, and are missing without a win", async () => {
  const { metrics, won } = await played(gamble(10));
  expect(won.luck_left).toMatchObject({ min: 1, max: 10, runs: Math.round(metrics.win_rate.mean * 2_000) });
  expect(metrics.luck_left.max).toBe(100);
  const hopeless = await played(gamble(0));
  expect([hopeless.won, hopeless.typical.win, hopeless.typical.defeat]).toEqual([undefined, undefined, 1]);
});

test("each member has figures of its own", async () => {
  const { breakdowns } = await played(duo([harmAna(50)]), 10);
  expect(breakdowns.party.map(({ name, figures }) => [name, figures.death_rate.mean])).toEqual([
    ["Ana", 1],
    ["Bo", 0],
  ]);
});

test("the typical win has the median length of the wins, and the typical defeat is one", async () => {
  const { typical, won } = await played(duel());
  expect(await replay(duel(), { run: typical.win })).toMatchObject({
    outcome: "win",
    metrics: { rounds: won.rounds.median },
  });
  expect((await replay(duel(), { run: typical.defeat })).outcome).toBe("wipe");
});

test("steps never reached and outcomes never rolled are listed", async () => {
  const outcomes = { calm: { percent: 100 }, storm: { percent: 0, steps: [{ group: "Shelter" }] } };
  const chain = [
    { roll: "Sky", outcomes },
    { group: "Sky", when: "standing > 1" },
    { end: "Stop" },
    { group: "Beyond" },
  ];
  const result = await played(solo(chain));
  expect(result.neverUsed).toEqual({
    steps: ["Shelter", "Sky (2)", "Beyond"],
    outcomes: ["storm (Sky)"],
    waves: [],
    equipment: [],
    abilities: [],
  });
  expect(stepOf(result, "Beyond").arriving).toEqual([]);
});

test("Zombie Squad's weapons and items never used are listed", async () => {
  const stuff = [
    { name: "Axe", weapon: "d10" },
    { name: "Spoon", weapon: "d4" },
    { name: "Kit", medicine: "d6" },
  ];
  const scenario = squad([{ ...ANA, hp: 500, stuff }], [{ fight: "Yard", foes: { weak: 1 } }]);
  expect((await played(scenario)).neverUsed.equipment).toEqual(["Spoon (Ana)", "Kit (Ana)"]);
});

test("ZSF's weapons never used are listed", async () => {
  const weapons = [
    { name: "Rifle", kind: "gun", lethality: 30, ammo: 0 },
    { name: "Axe", kind: "blade", lethality: 60 },
  ];
  const scenario = {
    system: "zsf",
    party: [{ name: "Mara", weapons }],
    chain: [{ fight: "Yard", foes: { normal: 1 } }],
  };
  expect((await played(scenario)).neverUsed.equipment).toEqual(["Rifle (Mara)"]);
});
