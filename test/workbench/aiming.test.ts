/** Goals as controls, the three ways of playing, and the tables against a pin. */
import { expect, test } from "vitest";
import { coach, simulate } from "../../src/index.js";
import { level, rough } from "../../src/report/model/phrases.js";
import { workToBuild } from "../../src/run/plan-cache.js";
import { playBatch, playBatchWithin } from "../../src/run/play-batch.js";
import { withChanges } from "../../src/workbench/backend/changes.js";
import { bandTyped } from "../../src/workbench/backend/goals.js";
import { LiveAnswer } from "../../src/workbench/backend/live.js";
import { scenarioOf } from "../../src/workbench/backend/loading.js";
import { goalMenuOf } from "../../src/workbench/backend/menus.js";
import { sandbox } from "../support/cli.js";
import { here } from "../support/here.js";

const YARD = `system: zombie-squad
runs: 2000
party: [{ name: Ana }, { name: Dr. Bo }]
chain: [{ fight: Gate, foes: { weak: 2 } }, { fight: Yard, foes: { average: 3 } }]
`;

const projectOf = (...texts) => ({ main: "0.yaml", files: texts.map((text, i) => ({ name: `${i}.yaml`, text })) });
const apply = (project, change, variant) =>
  withChanges(project, [change], (each) => scenarioOf({ project: each, variant })).files.map(({ text }) => text);

test.each([
  ["rate", "70%", "65%..75%"],
  ["rate", "about 98", "93%..100%"],
  ["rate", "65% to 75%", "65%..75%"],
  ["rate", "65 % to 75 %", "65%..75%"],
  ["rate", "65–75", "65%..75%"],
  ["rate", "between 1 and 5", "1%..5%"],
  ["rate", "0.6..0.7", "60%..70%"],
  ["rate", "at least 57 %", "57%.."],
  ["rate", "≤ 5%", "..5%"],
  ["mean", "3", "2.7..3.3"],
  ["mean", "At most 1,200", "..1200"],
  ["mean", "2 or more", "2.."],
])("for a %s, %s is the band %s", (kind, typed, band) => {
  expect(bandTyped(typed, { kind })).toBe(band);
});

test.each([
  ["rate", "often", /is not a band. Write it as 70%/],
  ["rate", "", /is not a band/],
  ["rate", "80% to 70%", /lower end first/],
  ["rate", "170%", /between 0% and 100%/],
  ["mean", "5%", /is a count/],
])("for a %s, %j is refused", (kind, typed, message) => {
  expect(() => bandTyped(typed, { kind })).toThrow(message);
});

test.each([
  ["«¦expect:\n  win_rate: 65%..75%\n»", { goal: "win_rate", band: "70%" }],
  ["expect:\n  WinRate: «1%..2%¦65%..75%» # hard\n", { goal: "win_rate", band: "70%" }],
  ["expect: { party: { Ana: { kills: «1..¦2..» } } }\n", { goal: "party.Ana.kills", band: "2 or more" }],
  ["expect:\n«  deaths: ..1 # few\n¦»  rounds: 2..\n", { goal: "deaths" }],
  ["expect: { rounds: 2..«, party: { Ana: { kills: 1.. } }¦» }\n", { goal: "party.Ana.kills" }],
  ["«expect:\n  deaths: ..1\n¦»seed: a\n", { goal: "deaths" }],
  ["variants: { v: { seed: b, expect.deaths: «..1¦1..2» } }\n", { goal: "deaths", band: "1 to 2" }, "v"],
  ["variants: { v: «{ expect.deaths: ..1 }¦{}» }\nexpect: { deaths: ..3 }\n", { goal: "deaths" }, "v"],
  [
    "variants: { v: {} }\nexpect: { deaths: ..3«¦, variants: { v: { deaths: 1..2 } }» }\n",
    { goal: "deaths", band: "1-2" },
    "v",
  ],
])("a goal's control makes %j", (marked, change, variant = undefined) => {
  const [before, after] = ["$1", "$2"].map((side) => YARD + marked.replace(/«([^»]*?)¦([^»]*)»/g, side));
  expect(apply(projectOf(before), change, variant)).toEqual([after]);
});

test("a goal that is removed does not come back from an included file", () => {
  const project = projectOf("include: [1.yaml]\nexpect: { deaths: ..1 }\n", `${YARD}expect: { deaths: ..2 }\n`);
  expect(apply(project, { goal: "deaths" })).toEqual(["include: [1.yaml]\n", YARD]);
});

test("a figure of each group of the menu can be made a goal, and removed again", () => {
  const menu = goalMenuOf(scenarioOf({ project: projectOf(YARD) }));
  expect(menu.map(({ title }) => title)).toEqual(["The whole run", "Ana", "Dr. Bo", "Gate", "Yard"]);
  for (const { figures } of menu) {
    const [text] = apply(projectOf(YARD), { goal: figures[0].code, band: "at most 20%" });
    expect(text).toContain("..20%");
    expect(apply(projectOf(text), { goal: figures[0].code })).toEqual([YARD]);
  }
});

const DUEL = `system: custom
runs: 300
party: [{ name: Ana, abilities: [{ on: action, to: enemy, damage: 1d2 - 1 }] }]
foes: { rat: { abilities: [{ on: action, to: enemy, damage: 1d2 - 1 }] } }
chain: [{ fight: Pit, foes: { rat: 1 } }, { rest: Camp }]
`;

test.each([
  ["infected", "to: enemy, damage: 1d2 - 1 }] } }", "to: enemy, becomes: infected }] } }"],
  ["party.Ana.infection_rate", "to: enemy, damage: 1d2 - 1 }] } }", "to: enemy, becomes: infected }] } }"],
  ["fled", "fight: Pit", "fight: Pit, fleeWhen: round > 1"],
  ["retreat_rate", "fight: Pit", "fight: Pit, fleeWhen: round > 1"],
  ["loss_rate", "runs: 300", "loseWhen: standing < 1"],
  ["chain.Pit.reached_rate", "fight: Pit", "fight: Pit, when: d2 == 1"],
  ["chain.Camp.rounds", "rest: Camp", "fight: Camp, foes: { rat: 1 }"],
])("the menu of goals has %s only once something can move it", (figure, before, after) => {
  const offered = (text) =>
    goalMenuOf(scenarioOf({ project: projectOf(text) })).flatMap(({ figures }) => figures.map(({ code }) => code));
  expect(offered(DUEL)).not.toContain(figure);
  expect(offered(DUEL.replace(before, after))).toContain(figure);
});

test("a scenario of dice alone offers its measures alone", () => {
  const text = "system: custom\nparty: [{ name: Ana }]\nmeasures: { roll: 2d6 }\nchain: [{ rest: Camp }]\n";
  expect(goalMenuOf(scenarioOf({ project: projectOf(text) }))).toMatchObject([{ figures: [{ code: "roll" }] }]);
});

test("a goal and a metric that the file has are shown even if no menu would offer them, and the outline waits for the figures", async () => {
  const text = `${DUEL}metric: fled\nexpect: { infected: ..1 }\n`;
  const [{ figures }, { outline }] = await followed(text, { isEnough: ({ type }) => type === "outline" });
  expect(figures.bands).toMatchObject([{ code: "infected" }]);
  const shown = outline.metrics.map(({ code }) => code);
  expect(["fled", "infected", "deaths"].map((code) => shown.includes(code))).toEqual([true, false, true]);
});

/** Follows a scenario on this thread, until `isEnough` holds for an update. Gives all the updates. */
async function followed(text, { pinned, isEnough = () => false } = {}) {
  const updates = [];
  const controller = new AbortController();
  const executor = { width: 1, batchMilliseconds: 25, play: async (batch) => playBatch(batch), close: async () => {} };
  const live = new LiveAnswer({
    scenario: scenarioOf({ project: projectOf(text) }),
    pinned: pinned && scenarioOf({ project: projectOf(pinned) }),
    metric: "",
    knobs: () => [],
    pool: { executor: () => executor },
    policyStore: new Map(),
    signal: controller.signal,
    tell: (update) => updates.push(update) && isEnough(update) && controller.abort(),
  });
  await live.follow().catch((error) => expect(error).toBe(controller.signal.reason));
  return updates;
}

const RING = `system: custom
runs: 2000
learningRuns: 6000
party:
  - name: Ana
    hp: 12
    abilities:
      - { name: Poke, on: action, to: enemy, damage: d2 }
      - { name: Slash, on: action, to: enemy, if: d20 >= 6, damage: d10 }
foes: { orc: { hp: 16, abilities: [{ name: Axe, on: action, to: enemy, if: d20 >= 6, damage: d6 }] } }
chain: [{ fight: Ring, foes: { orc: 1 } }]
`;
const saved = (text) => `${sandbox({ "0.yaml": text })}/0.yaml`;

test("the three ways of playing come after all else, and are coach's", async () => {
  const updates = await followed(RING);
  const types = updates.map(({ type }) => type);
  expect(new Set(types.slice(types.indexOf("plays")))).toEqual(new Set(["plays"]));
  const coached = await coach(saved(RING), { executor: here });
  expect(coached.improved).toBe(true);
  const shown = { ...updates.at(-1).plays, written: updates.findLast(({ type }) => type === "figures").figures };
  expect(shown.written.isAsWritten).toBe(true);
  for (const play of ["random", "written", "best"])
    expect(shown[play].level).toBe(level(coached[play].metrics.win_rate, "rate"));
});

test("nothing is learned for a version that is given up while the page rests", async () => {
  const updates = await followed(RING, { isEnough: ({ type }) => type === "report" });
  expect(updates.at(-1).type).toBe("report");
});

test("an ability that has been taken away is not marked as a slip, as one that is never used is", async () => {
  const slipsWith = async (keys) => {
    const text = RING.replace("name: Slash,", `name: Slash, ${keys},`);
    return (await followed(text, { isEnough: ({ type }) => type === "report" })).at(-1).neverHappened;
  };
  expect(await slipsWith("uses: 1")).toMatchObject([{ message: expect.stringContaining("Slash was never used") }]);
  expect(await slipsWith("uses: 0")).toEqual([]);
});

test("a measure that best play cannot aim at is noted, and is no error", async () => {
  const { plays } = (await followed(`${RING}measures: { pace: standing }\nmetric: pace\n`)).at(-1);
  expect(plays).toMatchObject({ note: expect.stringContaining("needs to know"), random: expect.anything() });
  expect(plays.best).toBeUndefined();
});

test("against a pin, a change is given for the scene that changed and not for the one before it", async () => {
  const harder = YARD.replace("average: 3 } }", "average: 5 } }, { fight: Road, foes: { weak: 1 } }");
  const updates = await followed(harder, { pinned: YARD, isEnough: ({ type }) => type === "report" });
  const [members, scenes] = updates.findLast(({ type }) => type === "figures").figures.againstPin.tables;
  const [gate, yard, road] = scenes.rows.map(({ cells }) => cells);
  for (const cell of gate) expect(cell).toEqual({ was: cell.now, now: cell.now });
  expect(yard[0]).toMatchObject({ change: expect.stringMatching(/^\+.* points$/), isBetter: false });
  expect(road.map(({ was }) => was)).toEqual([undefined, undefined, undefined]);

  const results = await Promise.all([YARD, harder].map((text) => simulate(saved(text), { threads: 1 })));
  const [was, now] = results.map(({ breakdowns }) => breakdowns.party[0].figures.death_rate.mean);
  const [death] = members.rows[0].cells;
  expect(death).toMatchObject({ was: rough(was, "rate"), now: rough(now, "rate") });
  expect(Number.parseFloat(death.change)).toBeCloseTo(100 * (now - was), 0);
});

test("a version that has just been pinned, and so is played twice, is not built anew for each batch", () => {
  const { wire } = scenarioOf({ project: projectOf(DUEL) });
  const batch = { scenarios: [wire, wire], seed: "pin", first: 1, count: 1 };
  const { tallies } = playBatch(batch);
  expect(playBatchWithin(batch, workToBuild(wire) - 1)?.tallies).toEqual(tallies);
});
