import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { deadreckon, filesIn, inProcess, sandbox, shell } from "../support/cli.js";
import { YARD, yard } from "./fixture.js";

test("a failure is explained in every form, and the command that it names accepts it", { tags: "long" }, async () => {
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
    expect(text).toContain("horde (params.horde), from 4 to 5");
    expect(text).toContain("The change arises at Gate (chain.Gate)");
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
    { group: "baseline", share: shift.old },
    { group: "now", share: shift.new },
  ]);
  const means = JSON.parse(charts["before-after-means.vl.json"]).data.values;
  expect(means.filter(({ share }) => share === 1)).toHaveLength(means.length / 2);

  expect(shell(cwd, stdout.match(/deadreckon baseline .*/)[0]).code).toBe(0);
  expect((await deadreckon(cwd, "check", ".")).code).toBe(0);
});

test("a failure under --set says that the change has to go into the scenario", async () => {
  const cwd = yard();
  await inProcess(cwd, "baseline", "yard.yaml", "--runs", "5000");
  const { code, stdout } = await inProcess(cwd, "check", "yard.yaml", "--runs", "5000", "--set", "horde=7");
  expect(code).toBe(1);
  expect(stdout).toMatch(/win_rate +30 % to 80 %/);
  expect(stdout).toContain("put what --set gives into the scenario");
});

test("a check of nothing is bad input", async () => {
  const { code, stderr } = await inProcess(yard({ "yard.yaml": YARD.replace(/expect:[\s\S]*/, "") }), "check", ".");
  expect(code).toBe(2);
  expect(stderr).toContain("nothing to check");
});

const FEW = ["--runs", "2000", "--threads", "1"];

test("too few runs exit 2", async () => {
  const { code, stdout, stderr } = await inProcess(yard(), "check", "yard.yaml", "--runs", "5");
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/yard\.yaml: the runs are too few.*--runs \d+/);
});

test.each([
  ["--markdown", "a link", symlinkSync, "yard.yaml"],
  ["--junit", "a hard link", linkSync, "yard.yaml"],
  ["--junit", "a link", symlinkSync, "seed.txt"],
  ["--markdown", "a hard link", linkSync, "seed.txt"],
  ["--markdown", "a hard link", linkSync, "yard.baseline.json"],
  ["--markdown", "a link", symlinkSync, "unwritten.baseline.json"],
])("%s is not written through %s (%#)", async (flag, _, link, target) => {
  const cwd = yard({ "yard.yaml": `include: [seed.txt]\n${YARD}`, "seed.txt": "seed: 3", "yard.baseline.json": "" });
  link(join(cwd, target), join(cwd, "out.txt"));
  const before = filesIn(cwd);
  const { code, stderr } = await inProcess(cwd, "check", "yard.yaml", flag, "out.txt");
  expect([code, filesIn(cwd)]).toEqual([2, before]);
  expect(stderr).toContain("not written over");
});

test("--junit and --markdown cannot meet through a link, nor share the output with --json", async () => {
  const cwd = yard();
  symlinkSync("a.txt", join(cwd, "b.txt"));
  const refusal = async (...flags) => (await inProcess(cwd, "check", "yard.yaml", ...flags)).stderr;
  expect(await refusal("--junit", "a.txt", "--markdown", "b.txt")).toContain("the same file");
  expect(await refusal("--junit", "-", "--markdown", "-")).toContain("only one of");
  expect(await refusal("--json", "--markdown", "-")).toContain("only one of");
});

test("- prints the summary alone, the job's summary is added to, and any other file is replaced", async () => {
  const cwd = yard({ summary: "Earlier", "other.md": "Earlier" });
  const write = (file) => {
    vi.stubEnv("GITHUB_STEP_SUMMARY", join(cwd, "summary"));
    return inProcess(cwd, "check", "yard.yaml", ...FEW, "--markdown", file);
  };
  const { code, stdout } = await write("-");
  expect([code, existsSync(join(cwd, "reports/yard/check/report.html"))]).toEqual([0, true]);
  expect(stdout).toMatch(/^# Balance check/);
  await write("summary");
  await write("other.md");
  expect(filesIn(cwd)).toEqual({ "yard.yaml": YARD, summary: `Earlier\n\n${stdout}`, "other.md": stdout });
});
