/** One thread's CPU time per run, beside the same fights hard-wired in C and one written the obvious way. */

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wilson, zFor } from "../dist/stats/intervals.js";
import { skirmish } from "./dice-roller.js";
import { bestOf, caseFile, inProject, notes, onOneThread, SCRATCH, table, times, verdict } from "./tools.js";

const C_RUNS = 1_000_000;
const OBVIOUS_RUNS = 2_000;
const WORKLOADS = {
  "custom-skirmish": "squad",
  "squad-skirmish": "squad",
  "zsf-skirmish": "zsf",
  "zsf-road": undefined,
};

/** The C program does nothing but compute, so on a quiet machine its wall time is its CPU time. */
async function timeC(program, workload) {
  let output;
  const [seconds] = await bestOf(3, () => {
    output = execFileSync(program, [workload, String(C_RUNS)], { encoding: "utf8" });
  });
  return { microseconds: (seconds * 1e6) / C_RUNS, winRate: /win_rate (\S+)/.exec(output)[1] };
}

function timeObviousWay() {
  for (let i = 0; i < 200; i++) skirmish();
  const cpu = process.cpuUsage();
  const wins = Array.from({ length: OBVIOUS_RUNS }, skirmish).filter(({ won }) => won).length;
  const { user, system } = process.cpuUsage(cpu);
  return { microseconds: (user + system) / OBVIOUS_RUNS, winRate: wins / OBVIOUS_RUNS };
}

/** A copy of the build in which every test of whether a run is being replayed is already false. */
function copyWithoutTracing() {
  const root = join(SCRATCH, "untraced");
  for (const part of ["dist", "bench", "package.json"]) cpSync(inProject(part), join(root, part), { recursive: true });
  symlinkSync(inProject("node_modules"), join(root, "node_modules"));
  for (const name of readdirSync(join(root, "dist"), { recursive: true }).filter((each) => each.endsWith(".js"))) {
    const file = join(root, "dist", name);
    writeFileSync(
      file,
      readFileSync(file, "utf8")
        .replace(/(\w+\.)?trace !== null/g, "false")
        .replace(/\w+\.story\?\./g, "null?."),
    );
  }
  return root;
}

export async function measure() {
  const program = join(SCRATCH, "limit");
  const compiled = spawnSync(process.env.CC ?? "cc", ["-O3", inProject("bench/limit.c"), "-o", program]).status === 0;
  const rows = [];
  const ours = {};
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    ours[name] = onOneThread(caseFile(name));
    const { microseconds, bytesPerRun, collections, means } = ours[name];
    const c = compiled && workload ? await timeC(program, workload) : undefined;
    const plain = c && onOneThread(caseFile(name), { flags: [] }).microseconds / c.microseconds;
    const beside = c
      ? [
          c.microseconds.toFixed(2),
          c.winRate,
          times(microseconds / c.microseconds),
          times(plain),
          verdict(plain <= 2.5),
        ]
      : [];
    rows.push([
      name,
      Math.round(1e6 / microseconds),
      microseconds.toFixed(2),
      bytesPerRun.toFixed(2),
      collections,
      means.win_rate.toFixed(4),
      ...beside,
    ]);
  }

  const squad = ours["squad-skirmish"];
  const obvious = timeObviousWay();
  const { low, high } = wilson(obvious.winRate, OBVIOUS_RUNS, zFor(0.0001));
  const agrees = low <= squad.means.win_rate && squad.means.win_rate <= high;
  const slowdowns = (options) =>
    ["squad-skirmish", "zsf-skirmish"].map(
      (name) => onOneThread(caseFile(name), options).microseconds / ours[name].microseconds,
    );
  const tracing = slowdowns({ root: copyWithoutTracing() }).map((slowdown) => 1 / slowdown);
  const ratio = obvious.microseconds / squad.microseconds;
  return [
    table(
      "One thread",
      [
        "workload",
        "runs/s",
        "µs/run",
        "bytes/run",
        "GCs",
        "win_rate",
        "C µs/run",
        "C win_rate",
        "against C",
        "in plain Node",
        "at most 2.5×",
      ],
      rows,
    ),
    ...notes([
      !compiled && "limit.c is skipped: there is no C compiler (cc, or $CC) that builds it.",
      `Against a copy with no trace checks, they take ${tracing.map(times).join(" and ")} as long (at most 1.1×: ${verdict(Math.max(...tracing) <= 1.1)}).`,
      `On rpg-dice-roller, squad-skirmish takes ${obvious.microseconds.toFixed(0)} µs a run, ${times(ratio)} ours (at least 100×: ${verdict(ratio >= 100)}). Its win_rate of ${obvious.winRate.toFixed(4)} ${agrees ? "agrees" : "DISAGREES"}.`,
    ]),
  ];
}
