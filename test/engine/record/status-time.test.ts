import { expect, test } from "vitest";
import { simulate } from "../../../src/index.js";
import { unrenderedReportOf } from "../../report/reports.js";
import { here } from "../../support/here.js";

/** Ana, Bo and an orc take their turns in that order, for two rounds: six turns. */
const yard = ({ ana = [], orc = {}, foes = {}, ...rest }) => ({
  system: "custom",
  rules: { initiative: "maxHp" },
  party: [
    { name: "Ana", hp: 30, abilities: ana },
    { name: "Bo", hp: 20 },
  ],
  foes: { orc: { hp: 10, ...orc }, ...foes },
  chain: [{ fight: "Yard", foes: { orc: 1 }, winWhen: "round >= 2" }],
  ...rest,
});
const once = (effect) => [{ on: "action", uses: 1, ...effect }];

/** For one run: the bearer and status, the turns borne of all, its own turns borne of all, and the times given. */
async function borne(scenario) {
  const { statuses } = await simulate(scenario, { runs: 3, executor: here });
  return statuses.map(({ bearer, status, turnsBorne, turns, ownTurnsBorne, ownTurns, given }) =>
    [bearer, status, ...[turnsBorne, turns, ownTurnsBorne, ownTurns, given].map((total) => total / 3)].join(" "),
  );
}

test.each([
  ["self", "turn", "Ana marked 3 6 0 2 1"],
  ["enemy", "turn", "orc marked 2 6 0 2 1"],
  ["enemy", "turn end", "orc marked 3 6 1 2 1"],
  ["Bo", "round", "Bo marked 3 6 1 2 1"],
  ["enemy", "fight", "orc marked 6 6 2 2 1"],
])("given to %s in the first turn, until %s", async (to, until, expected) => {
  expect(await borne(yard({ statuses: { marked: { until } }, ana: once({ to, give: "marked" }) }))).toEqual([expected]);
});

test("a foe's time ends with its life, and its kind's is the sum", async () => {
  const ana = [
    ...once({ to: "enemy", give: "marked" }),
    { on: "action", to: "enemy", where: "target.marked", damage: 99 },
  ];
  const chain = [{ fight: "Yard", foes: { orc: 2 }, winWhen: "round >= 2" }];
  // The marked one sees the four turns of round 1, and the other those and three more.
  expect(await borne(yard({ statuses: { marked: {} }, ana, chain }))).toEqual(["orc marked 4 11 1 3 1"]);
});

test("a status that is given between fights counts in all that follow", async () => {
  const fight = { fight: "Yard", foes: { orc: 1 }, winWhen: "round >= 1" };
  const chain = [fight, { group: "Curse", do: [{ to: "Bo", give: "cursed" }] }, { ...fight, times: 2 }];
  expect(await borne(yard({ statuses: { cursed: { until: "never" } }, chain }))).toEqual(["Bo cursed 6 9 2 3 1"]);
});

test("a foe that becomes another counts as each in its time", async () => {
  const orc = { statuses: ["calm"], abilities: once({ to: "self", becomes: "brute" }) };
  const scenario = yard({ statuses: { calm: {}, wild: {} }, orc, foes: { brute: { hp: 10, statuses: ["wild"] } } });
  expect(await borne(scenario)).toEqual(["orc calm 2 2 1 1 0", "brute wild 4 4 1 1 0"]);
});

test.each([
  ["zombie-squad", "weak"],
  ["zsf", "normal"],
])("in %s, a status borne throughout is borne all the time, and a measure reads it", async (system, foe) => {
  const scenario = {
    system,
    statuses: { cursed: { until: "never" } },
    party: [{ name: "Ana", count: 2 }],
    chain: [{ fight: "Yard", do: [{ to: "members", give: "cursed" }], foes: { [foe]: 3 }, winWhen: "round >= 5" }],
    measures: { spared: "count(members where not target.cursed)", damned: "sum(members.cursed)" },
  };
  const { statuses, metrics } = await simulate(scenario, { runs: 200, executor: here });
  expect(statuses.map(({ turns, turnsBorne, given }) => [turnsBorne / turns, given])).toEqual([
    [1, 200],
    [1, 200],
  ]);
  expect(metrics.spared.max).toBe(0);
  expect(metrics.damned.mean).toBeCloseTo(2 - metrics.deaths.mean, 9);
});

test("the report gives the shares in its table, its chart and a CSV", async () => {
  const scenario = yard({ statuses: { slowed: { until: "turn" } }, ana: once({ to: "enemy", give: "slowed" }) });
  const { report } = await unrenderedReportOf("run", scenario);
  const [chart, { rows }] = report.sections.find(({ title }) => title === "Statuses").blocks;
  expect(rows).toEqual([["orc (foe)", "slowed", "33 %", "0 %", "1"]]);
  expect(chart.spec.data.values[0].share).toBe(1 / 3);
  expect(report.csvs.find(({ name }) => name === "statuses").rows).toEqual([
    ["orc", "foes", "slowed", 1 / 3, 0, 1, 200],
  ]);
});
