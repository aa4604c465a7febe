import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { INLINING_FLAGS } from "../dist/cli/optimiser.js";

export { notes, table } from "../dist/report/model/report.js";

export function inProject(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const MAIN = inProject("dist/cli/main.js");

export const DAY = inProject("bench/day/day.yaml");

/** The same day without statuses or reactions, which any build can play. */
export const DAY_OF_FLAGS = inProject("bench/day-of-flags/day.yaml");

export function caseFile(name) {
  return inProject(`test/cases/${name}.yaml`);
}

export const SCRATCH = mkdtempSync(join(tmpdir(), "deadreckon-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export async function secondsOf(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** The least of several tries at each piece of work. They take turns, so that a slow spell hits all alike. */
export async function bestOf(tries, ...works) {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let i = 0; i < tries; i++) {
    for (const [index, work] of works.entries()) best[index] = Math.min(best[index], await secondsOf(work));
  }
  return best;
}

/** Measures a scenario in a process of its own, so that V8 has seen no other. See `one-thread.js`. */
export function onOneThread(scenario, { flags = INLINING_FLAGS, root = inProject("") } = {}) {
  const args = [...flags, "--expose-gc", "--min-semi-space-size=64", join(root, "bench/one-thread.js")];
  return JSON.parse(execFileSync(process.execPath, args, { input: JSON.stringify(scenario), encoding: "utf8" }));
}

const USAGE = join(SCRATCH, "usage.cjs");

/** A command's result, and what its process and threads used. Memory grows with threads, so there are two anywhere. */
export function costOf(...args) {
  writeFileSync(
    USAGE,
    `process.on("exit", () => process.stdout.write("\\0" + JSON.stringify(process.resourceUsage())));`,
  );
  const flags = ["--threads", "2", "--json", "--out", join(SCRATCH, `${args[0]}-${performance.now()}`)];
  const [result, usage] = execFileSync(process.execPath, ["--require", USAGE, MAIN, ...args, ...flags], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  })
    .split("\0")
    .map((text) => JSON.parse(text));
  return { result, seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
}

export function verdict(met) {
  return met ? "met" : "MISSED";
}

export function times(ratio) {
  return `${ratio.toFixed(ratio < 100 ? 2 : 0)}×`;
}

/** The least time of a run of each piece of work, which is the arguments of `onOneThread`. They take turns, so that a slow spell hits all alike. */
export function leastOf(...works) {
  const tries = Array.from({ length: 3 }, () => works.map((work) => onOneThread(...work).microseconds));
  return works.map((_, index) => Math.min(...tries.map((each) => each[index])));
}

export function ratioRow(work, [against, ours], most) {
  const ratio = ours / against;
  const target = most === undefined ? "" : `at most ${most}×: ${verdict(ratio <= most)}`;
  return [work, ours.toFixed(2), against.toFixed(2), times(ratio), target];
}
