/** The run report's sentences against its figures. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadScenario, replay, simulate } from "../../../dist/index.js";
import { terminalText } from "../../../dist/report/formats/terminal.js";
import { runReport } from "../../../dist/report/simulate/run-report.js";
import { Words } from "../../../dist/report/words/words.js";
import { causeInWords } from "../../../dist/scenario/cause-words.js";
import { SYSTEMS } from "../../../dist/systems/registry.js";
import { ANA, BO, duo, harmAna, harmBo, solo, squad } from "../../engine/builders.js";
import { on } from "../../study/builders.js";
import { scenariosOf } from "../../support/arbitraries.js";
import { casesOf } from "../../support/sizes.js";

async function told(input, options = {}) {
  const scenario = loadScenario(input, { set: options.set });
  const result = await simulate(scenario, on({ runs: options.runs ?? 2_000 }));
  const report = runReport(result, new Words(scenario), []);
  return { result, report, text: terminalText(report, 1_000), scenario };
}

const lost = ({ ended }) => ended.retreat + ended.stalemate + ended.loss + ended.wipe;

describe.each(SYSTEMS.map(({ id }) => id))("in any %s scenario", (system) => {
  test(
    "the headline's step, defeat and cause are the commonest, and the typical defeat is that one",
    { tags: "sampled" },
    () =>
      fc.assert(
        fc.asyncProperty(scenariosOf(system), async (input) => {
          const { result, report, scenario } = await told(input, { runs: 150 });
          const [, outcome, said] =
            /usual defeat(?: there)? is a (\w+)(?::|, most often because|, and its (?:commonest )?cause is) (.*)\.$/.exec(
              report.answer,
            ) ?? [];
          expect(outcome === undefined).toBe(result.metrics.win_rate.mean === 1);
          if (outcome === undefined) return;
          const label = /([^.]+) is the most dangerous/.exec(report.answer)?.[1].trim() ?? result.steps[0].label;
          const step = result.steps.find((each) => each.label === label);
          expect(lost(step.own)).toBe(Math.max(...result.steps.map(({ own }) => lost(own))));
          expect(report.answer.includes("single scene")).toBe(result.steps.some((each) => lost(each) > lost(step.own)));
          expect(step.own.ended[outcome]).toBe(Math.max(...Object.values({ ...step.own.ended, win: 0 })));
          const rows = result.causes.defeats.filter((row) => row.step === label && row.outcome === outcome);
          const { count } = rows.find((row) => causeInWords(scenario, row.cause, row.path) === said);
          expect(count).toBe(Math.max(...rows.map(({ count }) => count)));
          const typical = await replay(input, { run: result.typical.defeat });
          expect(typical.events.at(-1).text).toBe(`The run ends in a ${outcome}: ${said}.`);
        }),
        { seed: 1, numRuns: casesOf(80) },
      ),
  );
});

test("wipes from several causes outweigh a retreat that is commoner than any one of them", async () => {
  const { result, report } = await told("test/systems/zsf/released/convoy.yaml", {
    set: { "chain.Overpass.foes.raider": 4 },
  });
  expect(result.causes.defeats[0].outcome).toBe("retreat");
  expect(result.metrics.wipe_rate.mean).toBeGreaterThan(result.metrics.retreat_rate.mean);
  expect(report.answer).toMatch(/The usual defeat is a wipe, and its commonest cause is /);
});

test("the headline says how many end infected, and only if some do", async () => {
  const party = [{ name: "Kit", count: 4, survival: "d10", health: "d4", stuff: [{ weapon: "d10" }] }];
  const { text } = await told(squad(party, [{ fight: "Yard", foes: { average: 3 }, times: 3 }]));
  expect(text).toMatch(/On average 1\.9\d? of its 4 members end alive but infected/);
  expect(text).toMatch(/\n {2}survivors +[12]\.[09]/);
  expect((await told(solo([harmAna(1)]))).text).not.toMatch(/infected/);
});

test("a wave that seldom comes is named with its share, and one that never comes as never used", async () => {
  const waves = [
    { round: 1, when: "1d4 == 1", foes: { weak: 1 } },
    { round: 2, when: "round > 2", foes: { weak: 1 } },
    { round: 3, foes: { weak: 1 } },
  ];
  const { text, result } = await told(squad([{ ...ANA, hp: 500 }], [{ fight: "Boss", waves }]), { runs: 20_000 });
  expect(text).toMatch(
    /At Boss, the wave of round 1 comes in only 2[45]\.\d % of runs\. It comes only if, as that round begins, 1d4 is 1\./,
  );
  expect(text).not.toMatch(/round 3/);
  expect(result.neverUsed.waves).toEqual(["round 2 (Boss)"]);
});

test("what nobody carries is not called never used", async () => {
  const reserve = { name: "Reserve", count: 0, stuff: [{ name: "Axe", weapon: "d10" }] };
  expect((await told(squad([ANA, reserve], [harmAna(1)]))).result.neverUsed.equipment).toEqual([]);
  const foes = { raider: { kind: "human", weapons: [{ kind: "gun", lethality: 50 }] } };
  const zsf = { system: "zsf", party: [{ name: "Mara" }], foes, chain: [{ fight: "Road", foes: { raider: 0 } }] };
  expect((await told(zsf)).result.neverUsed.equipment).toEqual([]);
});

test("a member who lay fallen since an earlier step is not said to die of that step's foe in this one", async () => {
  const chain = [
    { ...harmAna(13), task: "Cliff" },
    { ...harmBo(14), task: "River" },
  ];
  expect((await told(duo(chain), { runs: 1 })).result.causes.deaths.map(({ step, cause }) => [step, cause])).toEqual([
    ["River", "still fallen from an earlier step"],
    ["River", "harm from a failed task"],
  ]);
});

const fight = (keys) => ({ fight: "Yard", foes: { weak: 1 }, ...keys });

test.each([
  [[{ rest: "Camp" }], {}, "win"],
  [[fight()], {}, "stalemate win wipe"],
  [[fight({ fleeWhen: "standing <= 1" })], { loseWhen: "standing == 0" }, "loss retreat stalemate win wipe"],
  [[fight({ fleeWhen: "standing <= 1", fled: [] })], { loseWhen: false }, "stalemate win wipe"],
  [[fight({ fleeWhen: "1 > 2", winWhen: "killed(weak) > 3 or round >= 10" })], {}, "win wipe"],
  [[fight({ times: 0 }), { end: "Stop", when: false }], {}, "win"],
  [[{ group: "Act", steps: [{ end: "Stop" }] }, fight()], {}, "loss"],
  [[{ end: "Stop", when: "1d2 == 1", outcome: "retreat" }, harmAna(1)], {}, "retreat win wipe"],
  [
    [
      {
        roll: "Sky",
        outcomes: { calm: { percent: 0, steps: [fight()] }, storm: { percent: 9, steps: [{ end: "Lost" }] } },
      },
    ],
    {},
    "loss win",
  ],
])("only what a scenario allows is possible: %j %j", (chain, keys, possible) => {
  expect([...loadScenario(squad([ANA, BO], chain, keys)).layout.possible].sort().join(" ")).toBe(possible);
});

test("an impossible outcome is 0 %, a sure one 100 %, and one that was just never seen a bound", async () => {
  const { text, result } = await told(squad([{ ...ANA, hp: 500 }], [fight()]));
  expect(text).toMatch(/retreat +0 %\n +stalemate +under 0.2 %\n +loss +0 %\n +wipe +under 0.2 %/);
  expect(result.metrics.retreat_rate).toMatchObject({ low: 0, high: 0 });
  expect((await told(solo([{ rest: "Camp" }]))).text).toMatch(/wins 100 % of the time/);
});
