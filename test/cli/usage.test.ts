import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCommandLine } from "../../dist/cli/usage.js";
import { REPORTED_STUDIES } from "../../src/catalog/studies.js";
import { deadreckon, inProcess, sandbox } from "../support/cli.js";
import { testMany } from "../support/sizes.js";
import { QUICK, YARD, yard } from "./fixture.js";

const COMMANDS = [
  ...readdirSync("src/cli/commands").flatMap((file) => (file === "study.ts" ? [] : file.replace(".ts", ""))),
  ...Object.keys(REPORTED_STUDIES),
];

test.each(COMMANDS)("%s --help has an example", async (command) => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  expect(await runCommandLine([command, "--help"])).toBe(0);
  expect(log.mock.calls.join()).toMatch(new RegExp(`Examples:\\s+deadreckon ${command} `));
});

test("help lists every command, and help COMMAND explains one", async () => {
  const { stdout } = await deadreckon(sandbox(), "help");
  for (const command of COMMANDS) expect(stdout).toContain(`deadreckon ${command}`);
  expect(await deadreckon(sandbox(), "help", "tune")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--target"),
  });
});

test.each(["run help", "init help", "run yard.yaml help --runs 5", "help init"])(
  "deadreckon %s shows help, and writes nothing",
  async (line) => {
    const cwd = yard();
    const { code, stdout } = await inProcess(cwd, ...line.split(" "));
    expect({ code, files: readdirSync(cwd) }).toEqual({ code: 0, files: ["yard.yaml"] });
    expect(stdout).toMatch(new RegExp(`Examples:\\s+deadreckon ${/run|init/.exec(line)} `));
  },
);

test("help is a plain word as a flag's value, and all after -- are operands", async () => {
  const cwd = yard({ "-odd.yaml": YARD, help: YARD });
  const { stdout } = await inProcess(cwd, "validate", "--json", "yard.yaml", "--", "-odd.yaml", "help");
  expect(JSON.parse(stdout).scenarios.map(({ file }) => file)).toEqual(
    expect.arrayContaining(["yard.yaml", "./-odd.yaml", "help"]),
  );
  const replay = await inProcess(cwd, "replay", "--json", "--seed", "help", "--", "yard.yaml");
  expect(JSON.parse(replay.stdout).seed).toBe("help");
});

test.each([
  ["d6 - 1", 2.5],
  ["d6 -1", 2.5],
  ["-2d6", -7],
  ["-d4 + 3", 0.5],
  ["d6 -d4", 1],
  ["-- -(d4)", -2.5],
  ["1d4-1d4", 0],
])("odds %s has the mean %d", async (line, mean) => {
  const { stdout } = await inProcess(sandbox(), "odds", "--json", ...line.split(" "));
  expect(JSON.parse(stdout).mean).toBe(mean);
});

test.each([
  ["", "name a command"],
  ["rnu yard.yaml", 'unknown command "rnu"'],
  ["run", "operand is missing"],
  ["run yard.yaml other.yaml", 'does not take "other.yaml"'],
  ["run missing.yaml", "no such file"],
  ["run yard.yaml --rusn 5", 'Did you mean "--runs"?'],
  ["run yard.yaml -x", "has no flag -x."],
  ["run yard.yaml --runs", "--runs needs a value"],
  ["run yard.yaml --runs 5 --runs 6", "more than once"],
  ["run yard.yaml --seed=", "empty value"],
  ["run yard.yaml --png=yes", "--png takes no value"],
  ["run yard.yaml --variant small", "big table"],
  ["sweep yard.yaml --vary horde=1..2 --vary HORDE=3", "varied twice"],
  ["run yard.yaml --set horde=1 --set horde=2", "set twice"],
  ["run yard.yaml --set horde=1 --set params.Horde=2", "set twice"],
  ["run yard.yaml --set horde=8-12", "1d5+7"],
  ["run -- yard.yaml --png", 'does not take "--png"'],
  ["tune yard.yaml --vary horde=1..2 --set expect={}", "needs a target"],
  ["replay yard.yaml --run 1 --where deaths>0", "not both"],
  ["check yard.yaml --junit yard.yaml", "not written over"],
  ["check yard.yaml --junit x.txt --markdown ./x.txt", "the same file"],
  ["check yard.yaml --markdown reports/yard/check/report.md", "the report's own files"],
  ["rules a.yaml --system zsf", "name a scenario file, a --kit or a --system"],
  ["init first.json", "it is YAML"],
])("deadreckon %s is bad input, and writes nothing", async (line, message) => {
  const [home, cwd] = [process.cwd(), yard()];
  process.chdir(cwd);
  onTestFinished(() => process.chdir(home));
  await expect(runCommandLine(line.split(" ").filter(Boolean))).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
  expect(readdirSync(cwd)).toEqual(["yard.yaml"]);
});

test("errors in the flags and in the scenario come together, and as one document under --json", async () => {
  const cwd = sandbox({ "bad.yaml": "system: zsf\nparty: [{ name: A }]\nchain: [{ rest: B }]\nrusn: 5\n" });
  const { code, stdout, stderr } = await deadreckon(cwd, "run", "bad.yaml", "--runs", "ten", "--json");
  expect(code).toBe(2);
  expect(stderr).toMatch(/^bad.yaml:4:1: .*\n--runs: .*\n$/);
  expect(JSON.parse(stdout).errors).toMatchObject([{ file: "bad.yaml", line: 4, column: 1 }, { file: "--runs" }]);
});

test("run --json has the keys that scripts rely on", async () => {
  const { stdout } = await inProcess(yard(), "run", "yard.yaml", ...QUICK, "--seed", "7", "--json");
  const number = expect.any(Number);
  expect(JSON.parse(stdout)).toMatchObject({
    runs: 200,
    seed: "7",
    metrics: { win_rate: { mean: number, low: number, high: number, sd: number } },
  });
});

testMany(3, [
  ["init", "file"],
  ["validate yard.yaml", "scenarios"],
  ["rules yard.yaml", "rules"],
  ["odds 2d6", "distribution"],
  ["replay yard.yaml --run 5", "events"],
  ["baseline yard.yaml --runs 2000", "baselines"],
])("%s --json prints one document", async (line, key) => {
  const { code, stdout } = await deadreckon(yard(), ...line.split(" "), "--json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toHaveProperty(key);
});

test("a target out of reach exits 1, with the closest value", { tags: "long" }, async () => {
  const args = ["tune", "yard.yaml", "--vary", "horde=3..4", "--target", "win_rate=1%"];
  const { code, stdout } = await deadreckon(yard(), ...args);
  expect(code).toBe(1);
  expect(stdout.replaceAll("\n", " ")).toContain("The closest miss is horde = 4");
});
