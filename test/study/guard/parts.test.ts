import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, loadScenario } from "../../../src/index.js";
import { readBaseline } from "../../../src/node/guard.js";
import { checkReport } from "../../../src/report/check/check-report.js";
import { junitText } from "../../../src/report/check/junit.js";
import { escapeMarkdown, markdownText } from "../../../src/report/formats/markdown.js";
import { escapeMarkup } from "../../../src/report/formats/markup.js";
import { measureBaseline } from "../../../src/study/guard/baseline.js";
import { checkSubjects } from "../../../src/study/guard/check.js";
import { Evaluator } from "../../../src/study/shared/evaluator.js";
import { here } from "../../support/here.js";
import { duel, on, refusalOf, seeds } from "../builders.js";
import { failing, folderOf, guarded, shiftOf } from "./builders.js";

const ASKED = { label: () => "a.yaml", overridden: false, reword: String };
const FEW = { runs: 5_000 };

/** A step that kills one member with a chance of `percent`. */
const trap = (group, to, percent) => ({ group, steps: [], do: [{ to, if: `d100 <= ${percent}`, damage: 5 }] });
const traps = (chain, names = ["A", "B", "C"], rest = {}) => ({
  system: "custom",
  party: names.map((name) => ({ name })),
  chain,
  ...rest,
});
const [G, H] = [trap("G", "A", 10), trap("H", "B", 50)];
const SWAPPED = [trap("G", "A", 50), trap("H", "B", 10)];
const movedParts = ({ shifts }) => [
  ...new Set(shifts.filter(({ status }) => status === "fail").map(({ part }) => part?.path)),
];

async function checkedAfter(before, after) {
  const project = await guarded(before, FEW);
  project.write(after);
  return project.check({ seed: "another" });
}

test("two members who swap their dangers fail, and every form of the findings names them", async () => {
  const project = await guarded(traps([G, H]), FEW);
  project.write(traps(SWAPPED));
  const result = await check(project.file, on(FEW));
  const [findings] = result.scenarios[0].findings;
  expect(movedParts(findings)).toEqual(["party.A", "party.B", "chain.G", "chain.H"]);
  expect(shiftOf(findings, "party.A.death_rate")).toMatchObject({
    label: "A's chance of dying",
    part: { name: "A", noun: "member" },
    old: expect.closeTo(0.1, 1),
    new: expect.closeTo(0.5, 1),
  });
  const report = checkReport(result, ASKED);
  expect(report.answer).toContain("A's chance of dying (party.A.death_rate) went from");
  for (const words of ["B's chance of dying", "Deaths at G per run", "Deaths at H per run"]) {
    expect(report.brief.flatMap(({ items = [] }) => items).join()).toContain(words);
    expect(markdownText(report, false)).toContain(escapeMarkdown(words));
    expect(junitText(result, ASKED)).toContain(`<failure message="${escapeMarkup(words)}`);
  }
});

test("a danger that moves to another member fails by the members alone, and to another step by the steps", async () => {
  const before = traps([G, H]);
  expect(movedParts(await checkedAfter(before, traps([trap("G", "C", 10), H])))).toEqual(["party.A", "party.C"]);
  const after = traps([trap("G", "B", 50), trap("H", "A", 10)]);
  expect(movedParts(await checkedAfter(before, after))).toEqual(["chain.G", "chain.H"]);
});

test("allies are guarded as members are, though not by a baseline that has no figures of them", async () => {
  const escort = (percent) => ({
    system: "custom",
    party: [{ name: "A", hp: 99 }],
    foes: { post: {} },
    chain: [
      { allies: "Escort", members: [{ name: "Doc" }] },
      {
        fight: "Ambush",
        foes: { post: 1 },
        winWhen: "round >= 1",
        abilities: [{ name: "Blast", on: "round", when: `d100 <= ${percent}`, to: "members", damage: 5 }],
      },
    ],
  });
  const project = await guarded(escort(10), FEW);
  project.write(escort(50));
  expect(failing(await project.check())).toEqual(
    expect.arrayContaining(["allies.Doc.death_rate", "chain.Ambush.own_ally_deaths"]),
  );
  project.write(escort(10));
  project.editBaseline((old) => {
    Object.assign(old, { formatVersion: 1, members: undefined });
    for (const step of Object.values(old.steps)) step.ally_deaths = undefined;
  });
  expect(await project.check()).toMatchObject({ passed: true, scenario: { membersUnguarded: true } });
});

test("a step at which nobody died is held to that", async () => {
  const findings = await checkedAfter(traps([trap("G", "A", 0), H]), traps([G, H]));
  expect(shiftOf(findings, "chain.G.own_deaths")).toMatchObject({ old: 0, status: "fail" });
});

describe("members and steps that have come, gone or moved", () => {
  const NONE = { added: [], removed: [], renamed: [] };
  const idle = (group) => ({ group, steps: [] });

  test.each([
    ["reordered", traps([H, G], ["C", "B", "A"]), {}],
    ["in other capitals", traps([{ ...G, group: "g" }, H]), {}],
    ["put into a group", traps([{ group: "All", steps: [G, H] }]), { added: ["chain.All"] }],
    ["added", traps([idle("New"), G, H]), { added: ["chain.New"] }],
    [
      "renamed and reordered",
      traps([H, { ...G, group: "Gate" }], ["A", "B", "D"]),
      {
        renamed: [
          { old: "party.C", new: "party.D" },
          { old: "chain.G", new: "chain.Gate" },
        ],
      },
    ],
  ])("pass when only %s", async (_, after, changes) => {
    const { passed, parts } = await checkedAfter(traps([G, H]), after);
    expect([passed, parts]).toEqual([true, { ...NONE, ...changes }]);
  });

  test("a new name does not hide a change", async () => {
    const findings = await checkedAfter(
      traps([G, H]),
      traps([trap("Gate", "X", 50), trap("Hall", "Y", 10)], [..."XYC"]),
    );
    expect(movedParts(findings)).toEqual(["party.X", "party.Y", "chain.Gate", "chain.Hall"]);
  });

  test("steps of one name keep their figures when another comes before them", async () => {
    const twins = [trap("Same", "A", 10), trap("Same", "B", 50)];
    const { passed, parts } = await checkedAfter(traps(twins), traps([idle("New"), ...twins]));
    expect([passed, parts]).toEqual([true, { ...NONE, added: ["chain.New"] }]);
  });

  test("one that is gone is named, and blamed for what its loss changes", async () => {
    expect(await checkedAfter(traps([G, H]), traps([H], ["A", "B"]))).toMatchObject({
      parts: { ...NONE, removed: ["party.C", "chain.G"] },
      origin: { step: "chain.G" },
    });
  });
});

describe("tolerances of members and steps", () => {
  test("are their own, or else their metric's, or else their kind's", async () => {
    const tolerance = { rates: "4%", win_rate: "6%", rounds: 3, means: "10%", "party.ana.death_rate": "7%" };
    const findings = await (await guarded(duel({ tolerance }), FEW)).check();
    const names = [
      "party.Ana.death_rate",
      "party.Ana.fall_rate",
      "chain.Alley.own_defeat_rate",
      "chain.Alley.own_rounds",
    ];
    expect(names.map((name) => shiftOf(findings, name).tolerance)).toEqual([0.07, 0.04, 0.06, 3]);
    expect(shiftOf(findings, "chain.Alley.visits").tolerance).toBe(0.1);
  });

  test("name each figure as expect does, and a band on it measures what the baseline holds", async () => {
    const chain = [{ group: "Outer", steps: [trap("G", "A", 100)] }, trap("H", "B", 50)];
    const { shifts } = await (await guarded(traps(chain, ["A", "B"]), FEW)).check();
    const bands = Object.fromEntries(shifts.map(({ metric }) => [metric, "0.."]));
    const keys = { expect: bands, tolerance: { "chain.h.own defeat rate": "9%", "chain.G.visits": 3 } };
    const findings = await (await guarded(traps(chain, ["A", "B"], keys), FEW)).check({ runs: FEW.runs });
    const values = new Map(findings.bands.map(({ figure, value }) => [figure, value]));
    for (const shift of findings.shifts) expect(values.get(shift.metric)).toBeCloseTo(shift.new, 5);
    expect(values.get("chain.H.own_defeat_rate")).toBeCloseTo(0.5, 1);
    expect(shiftOf(findings, "chain.H.own_defeat_rate").tolerance).toBe(0.09);
    expect(shiftOf(findings, "chain.Outer.steps.G.visits").tolerance).toBe(3);
  });

  test("are refused if two name one figure", async () => {
    const tolerance = { "chain.Alley.visits": 1, "chain.1.visits": 2 };
    expect(await refusalOf(check, duel({ tolerance, expect: { deaths: "..1" } }))).toMatch(/is a duplicate/);
  });

  test("are no share of next to nothing", async () => {
    const project = await guarded(traps([trap("G", "A", 1)], ["A", "B"], { tolerance: { means: "5%" } }), FEW);
    expect(shiftOf(await project.check(), "chain.G.own_deaths").tolerance).toBe(0.01);
  });

  test("are refused for a figure that no baseline guards", async () => {
    const scenario = duel({ tolerance: { "party.Anna.death_rate": "5%" }, expect: { deaths: "..1" } });
    expect(await refusalOf(check, scenario)).toMatch(/guards no figure.*Did you mean "party.Ana.death_rate"/);
  });
});

test("with many members and steps, reseeded pairs with no tolerance fail no more often than the budget", {
  tags: "long",
}, async () => {
  const names = [..."ABCDEFGHIJKL"];
  const chain = names.map((name, i) => trap(`At ${name}`, name, 1 + 5 * i));
  const scenario = loadScenario(traps(chain, names));
  const evaluator = new Evaluator(here, {}, { details: true });
  const options = { runs: 2_500, tolerance: 0, falseAlarms: "20%" };
  let alarms = 0;
  for (const seed of seeds(60)) {
    const { baseline } = await measureBaseline(scenario, evaluator, { ...options, seed }, "0");
    const { passed } = await checkSubjects([{ scenario, baseline }], evaluator, { ...options, seed: `${seed}'` });
    alarms += Number(!passed);
  }
  expect(alarms).toBeLessThanOrEqual(12);
});

test("a metric's interval is as narrow with many steps as with one", { tags: "long" }, async () => {
  const widthWith = async (count) => {
    const idle = Array.from({ length: count }, (_, i) => ({ group: `Idle ${i}`, steps: [] }));
    const project = await guarded(traps([H, ...idle]), FEW);
    const { low, high } = shiftOf(await project.check(), "any_death_rate");
    expect(Object.values(JSON.parse(project.text()).steps).at(-1)).toEqual({ visits: [1, 0] });
    return high - low;
  };
  expect(await widthWith(200)).toBe(await widthWith(1));
});

describe("a baseline of 0.2.0", () => {
  const FOLDER = "test/study/guard/format-1-0.2.0";
  const text = readFileSync(`${FOLDER}/swap.baseline.json`, "utf8");

  test("loads whole", () => {
    expect(readBaseline(`${FOLDER}/swap.baseline.json`)).toEqual(JSON.parse(text));
  });

  test("guards its steps", async () => {
    const [findings] = (await check(FOLDER, on({ ...FEW, set: { a: 50, b: 10 } }))).scenarios[0].findings;
    expect(failing(findings)).toEqual(["chain.G.own_deaths", "chain.H.own_deaths"]);
  });

  test("passes unchanged, and says that it cannot guard members", async () => {
    const { answer, brief } = checkReport(await check(FOLDER, on()), ASKED);
    expect(answer).toBe("Passed: 1 scenario, with members unguarded by 1 old baseline.");
    expect(brief.at(-1).items).toEqual([expect.stringMatching(/0\.2\.0.*no figures of members.*anew/)]);
  });

  test("is not played to the cap for a step that it has too few runs to guard", async () => {
    const scenario = `${readFileSync(`${FOLDER}/swap.yaml`, "utf8")}tolerance: { chain.H.own_deaths: 0.001 }`;
    const folder = folderOf({ "a.yaml": scenario, "a.baseline.json": text });
    const [findings] = (await check(folder, on())).scenarios[0].findings;
    expect([shiftOf(findings, "chain.H.own_deaths").guarded, findings.runs]).toEqual([false, 230_000]);
  });
});
