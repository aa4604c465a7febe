import { expect, test } from "vitest";
import { check } from "../../../src/index.js";
import { checkReport } from "../../../src/report/check/check-report.js";
import { bandCells, shiftCells } from "../../../src/report/check/check-wording.js";
import { junitText } from "../../../src/report/check/junit.js";
import { escapeMarkdown, markdownText } from "../../../src/report/formats/markdown.js";
import { escapeMarkup } from "../../../src/report/formats/markup.js";
import { gamble, on } from "../builders.js";
import { guarded } from "./builders.js";

const ASKED = { label: (file) => file.split("/").at(-1), overridden: false, reword: String };
const FEW = { runs: 5_000 };
const bet = (rest) => gamble("$x", { params: { x: 50 }, ...rest });
const reportOf = async (targets, options = FEW) => checkReport(await check(targets, on(options)), ASKED);

test("a renamed variant fails unless expect guards it", async () => {
  const project = await guarded(bet({ variants: { old: { x: 60 } } }), FEW);
  project.write(bet({ variants: { renamed: { x: 0 } } }));
  const { answer, brief } = await reportOf(project.file);
  expect(answer).toMatch(/^Failed: 1 of 1 scenario\. In a\.yaml \(renamed\), the baseline lacks this variant/);
  expect(brief[0].rows.map((row) => row[1])).toEqual(["pass", "FAIL"]);
  project.write(bet({ variants: { renamed: { x: 0, "expect.win_rate": "..5%" } } }));
  expect((await project.check()).passed).toBe(true);
});

test("without a baseline, a variant with no band is named as not checked", async () => {
  const { answer, brief } = await reportOf(bet({ variants: { free: { x: 0 } }, expect: { win_rate: "9%.." } }));
  expect(answer).toBe("Passed: 1 scenario.");
  expect(brief[1].items).toEqual([expect.stringMatching(/not checked: free\.$/)]);
});

test("JUnit and Markdown carry every sentence that the terminal has", async () => {
  const project = await guarded(bet({ variants: { old: { x: 60 } } }), FEW, { "other.json": {} });
  const variants = { renamed: { x: 0 }, banded: { x: 50, "expect.win_rate": "50%.." } };
  project.write(bet({ params: { x: 20 }, supplies: { luck: 0, fuel: 1 }, variants }));
  for (const runs of [100, 5_000]) {
    const result = await check(project.folder, on({ runs }));
    const report = checkReport(result, ASKED);
    const sentences = [report.answer, ...report.brief.flatMap(({ items = [] }) => items)];
    for (const part of ["renamed", "banded", "scenario: old", "other.json", "fuel_left", "params.x"])
      expect(sentences.join()).toContain(part);
    expect(sentences.join()).toContain(runs === 100 ? "unchecked" : "borderline");
    for (const sentence of sentences) {
      expect(junitText(result, ASKED)).toContain(escapeMarkup(sentence));
      expect(markdownText(report, false)).toContain(escapeMarkdown(sentence));
    }
    expect(junitText(result, ASKED)).toMatch(/classname="a.yaml \(renamed\)" name="guarded"><failure/);
  }
});

test("the headline says what failed, in the figures of the tables", async () => {
  const banded = await reportOf(bet({ expect: { luck_left: "1..", win_rate: "70%..90%" } }));
  expect(banded.answer).toContain(
    `the chance of winning (win_rate) is ${banded.brief[1].rows[0][2]} where 70 % to 90 % is expected.`,
  );
  const { answer, brief } = await reportOf((await guarded(bet(), FEW)).file, { ...FEW, set: { x: 20 } });
  const [[metric, old, current], ...others] = brief[1].rows;
  expect(answer).toContain(
    `${metric.name} (${metric.code}) went from ${old} in the baseline to ${current}, and ${others.length} more`,
  );
});

test("neither a borderline band nor an unguarded metric is counted as holding", async () => {
  const { answer, brief } = await reportOf((await guarded(bet({ expect: { win_rate: "50%.." } }), FEW)).file);
  const [, result, bands, metrics] = brief[0].rows[0];
  expect([result, bands]).toEqual(["pass, borderline", "0 of 1 hold, 1 borderline"]);
  const [held, all, unguarded] = metrics
    .match(/^(\d+) of (\d+) hold, (\d+) unguarded$/)
    .slice(1)
    .map(Number);
  expect(held + unguarded).toBe(all);
  expect(answer).toBe(`Passed: 1 scenario, with 1 band borderline and ${unguarded} figures unguarded.`);
});

test("rounding never puts a failure on its limit", () => {
  const rate = { kind: "rate", band: { low: 0.7 }, value: 0.6981, low: 0.6963, high: 0.69996 };
  expect(bandCells(rate)).toEqual(["at least 70 %", "69.8 %", "69.6 % to 69.996 %"]);
  const mean = { kind: "mean", band: { high: 100 }, value: 100.4, low: 100.2, high: 100.6 };
  expect(bandCells(mean)).toEqual(["at most 100", "100.4", "100.2 to 101"]);
  const shift = { kind: "rate", old: 0.5, new: 0.4897, change: -0.0103, low: -0.0183, high: -0.0023, tolerance: 0.01 };
  expect(shiftCells(shift)[2]).toBe("-1.03 points");
});

test("an interval of a count of members stops at the size of the party", async () => {
  const project = await guarded(bet({ params: { x: 100 } }), FEW);
  const doomed = { chain: [{ fight: "Pit", foes: { strong: 40 } }], expect: { deaths: "1..1", "deaths.p99": "..1" } };
  project.write(bet(doomed));
  const result = await check(project.file, on(FEW));
  const [{ bands, shifts }] = result.scenarios[0].findings;
  expect(bands.map(({ high }) => high)).toEqual([1, 1]);
  expect(shifts.find(({ metric }) => metric === "deaths")).toMatchObject({ old: 0, new: 1, high: 1 });
  expect(shifts.find(({ metric }) => metric === "survivors")).toMatchObject({ old: 1, new: 0, low: -1 });
  const { rows } = checkReport(result, ASKED).csvs[0];
  const ends = rows.filter((row) => /^(deaths|survivors|\w+_rate)$/.test(row[2])).flatMap((row) => row.slice(-2));
  expect([Math.min(...ends), Math.max(...ends)]).toEqual([0, 1]);
});

test("a chart of too many figures keeps the largest moves, wherever they come", { tags: "long" }, async () => {
  const variants = (last) =>
    Object.fromEntries(Array.from({ length: 45 }, (_, i) => [`v${i}`, { x: i === 44 ? last : 70 }]));
  const tolerance = { rates: "10%", means: 5 };
  const project = await guarded(bet({ variants: variants(70), tolerance }), { runs: 2_000 });
  project.write(bet({ variants: variants(62), tolerance }));
  const { sections } = await reportOf(project.file, { runs: 2_000 });
  const [{ subtitle, spec }] = sections.find(({ title }) => title === "Before and after").blocks;
  expect(subtitle).toContain("The 40 most changed of 46 figures.");
  expect(spec.data.values.at(-1).label).toBe("a.yaml (v44): chance of winning");
});
