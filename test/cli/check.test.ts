import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deadreckon, filesIn, sandbox, shell } from "../support/cli.js";
import { YARD, yard } from "./fixture.js";

test("a failure is explained in every form, and the command that it names accepts it", async () => {
  const file = `${"the old ".repeat(12)}yard.yaml`;
  const cwd = sandbox({
    [file]: `${YARD.replace("30%..80%", "1%..99%")}tolerance: { rates: 5%, means: 50, deaths: 0.2 }\n`,
  });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect((await deadreckon(cwd, "baseline", ".")).code).toBe(0);
  const baseline = read(file.replace(".yaml", ".baseline.json"));
  writeFileSync(join(cwd, file), read(file).replace("horde: 4", "horde: 5"));

  const { code, stdout } = await deadreckon(cwd, "check", ".", "--junit", "ci/j.xml", "--markdown", "ci/m.md");

  expect(code).toBe(1);
  expect(read(file.replace(".yaml", ".baseline.json"))).toBe(baseline);
  for (const text of [stdout, read("ci/j.xml"), read("ci/m.md")]) {
    expect(text).toContain("params.horde, from 4 to 5");
    expect(text).toContain("The change arises at chain.Gate");
    expect(text).toMatch(/win_rate.*[\d.]+ %.*[\d.]+ %.*-[\d.]+ points.*-[\d.]+ to -[\d.]+/);
  }
  expect(read("ci/m.md")).not.toContain(".svg");
  const [, tests, failures] = read("ci/j.xml").match(/<testsuites .*tests="(\d+)" failures="(\d+)"/);
  expect(read("ci/j.xml").match(/<testcase /g)).toHaveLength(Number(tests));
  expect(read("ci/j.xml").match(/<failure /g)).toHaveLength(Number(failures));

  const json = JSON.parse((await deadreckon(cwd, "check", ".", "--json")).stdout);
  expect(json).toMatchObject({ passed: false, scenarios: [{ file, passed: false }] });
  const shift = json.scenarios[0].findings[0].shifts.find(({ metric }) => metric === "win_rate");
  const charts = filesIn(join(cwd, "reports/check"));
  expect(JSON.parse(charts["before-after.vl.json"]).data.values.slice(0, 2)).toMatchObject([
    { when: "baseline", share: shift.old },
    { when: "now", share: shift.new },
  ]);
  const means = JSON.parse(charts["before-after-means.vl.json"]).data.values;
  expect(means.filter(({ share }) => share === 1)).toHaveLength(means.length / 2);

  expect(shell(cwd, stdout.match(/deadreckon baseline .*/)[0]).code).toBe(0);
  expect((await deadreckon(cwd, "check", ".")).code).toBe(0);
});

test("a failure under --set says that the change has to go into the scenario", async () => {
  const cwd = yard();
  await deadreckon(cwd, "baseline", "yard.yaml", "--runs", "5000");
  const { code, stdout } = await deadreckon(cwd, "check", "yard.yaml", "--runs", "5000", "--set", "horde=7");
  expect(code).toBe(1);
  expect(stdout).toMatch(/win_rate +30 % to 80 %/);
  expect(stdout).toContain("put what --set gives into the scenario");
});

test("a check of nothing is bad input", async () => {
  const { code, stderr } = await deadreckon(yard({ "yard.yaml": YARD.replace(/expect:[\s\S]*/, "") }), "check", ".");
  expect(code).toBe(2);
  expect(stderr).toContain("nothing to check");
});
