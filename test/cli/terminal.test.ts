import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { deadreckon, shell, start } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";
import { QUICK, yard } from "./fixture.js";

const ESCAPE = "\u001b[";
const terminal = { terminal: true };

test("a terminal gets a progress bar, the time taken and sentences that fit it, and a pipe gets no bar", async () => {
  const { code, stdout } = shell(yard(), "stty cols 50; deadreckon run yard.yaml --runs 200", terminal);
  expect(code).toBe(0);
  expect(stdout).toContain("░");
  expect(stdout).toContain("Played 200 runs in");
  const lines = stdout.match(/The party wins[\s\S]*?(?=\r\n\r\n)/)[0].split("\r\n");
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(50);
  const piped = await deadreckon(yard(), "run", "yard.yaml", ...QUICK);
  expect(piped.stderr).toBe("");
  expect(piped.stdout).not.toMatch(/░|Played/);
});

test("a replay is in colour on a terminal only, unless NO_COLOR is set", () => {
  const line = "deadreckon replay yard.yaml --run 1";
  expect(shell(yard(), line, terminal).stdout).toContain(`${ESCAPE}1mFight: Gate`);
  expect(shell(yard(), `export NO_COLOR=1; ${line}`, terminal).stdout).toContain("\nFight: Gate");
  expect(shell(yard(), line).stdout).not.toContain(ESCAPE);
});

test("a closed pipe is quiet, and the exit status stands", async () => {
  const { child, done } = start(["replay", "yard.yaml", "--where", "deaths > 9", ...QUICK], { cwd: yard() });
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 1, stderr: "" });
});

test("Ctrl-C stops a long run with nothing written", async () => {
  // Says when the runs begin, from which the command keeps listening for the signal. It listens briefly before that
  // too, as it tries the report's folder.
  const spy = `process.on("newListener", (name) => {
    if (name === "SIGINT") setImmediate(() => process.listenerCount(name) > 0 && console.log("playing"));
  });`;
  const cwd = yard({ "spy.cjs": spy });
  const { child, output, done } = start(["run", "yard.yaml", "--runs", "1e9", "--threads", "1"], {
    cwd,
    env: { NODE_OPTIONS: "--require ./spy.cjs" },
  });
  await vi.waitFor(() => expect(output.stdout).toContain("playing"), PATIENCE);
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stderr: "Interrupted. Nothing was written.\n" });
  expect(readdirSync(cwd)).toEqual(["spy.cjs", "yard.yaml"]);
});
