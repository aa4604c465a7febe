/** Short commands against Node doing nothing. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { caseFile, MAIN, SCRATCH, table, times, verdict } from "./tools.js";

const TRIES = 21;
const RUN = [MAIN, "run", caseFile("squad-skirmish"), "--runs", "1000", "--out", join(SCRATCH, "startup")];

/** Milliseconds until the process has printed the answer, if it does, and until it has ended. */
async function timed(args) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  let answered;
  child.stdout.on("data", (text) => {
    if (text.includes("The party wins")) answered ??= performance.now() - started;
  });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`node ${args.join(" ")} ended with status ${code}`);
  return { answered, ended: performance.now() - started };
}

export async function measure() {
  const tries = [];
  for (let i = 0; i < TRIES; i++)
    tries.push({ node: await timed(["-e", "0"]), help: await timed([MAIN, "--help"]), run: await timed(RUN) });
  const best = (command, moment) => Math.min(...tries.map((each) => each[command][moment]));
  const node = best("node", "ended");
  const row = (name, milliseconds, most) => [
    name,
    Math.round(milliseconds),
    times(milliseconds / node),
    most === undefined ? "" : `at most ${most}×: ${verdict(milliseconds / node <= most)}`,
  ];
  return [
    table(
      "Start-up",
      ["command", "ms", "against Node", "target"],
      [
        row("node -e 0", node),
        row("--help", best("help", "ended")),
        row("run --runs 1000, to its answer", best("run", "answered"), 6),
        row("run --runs 1000, with its report", best("run", "ended"), 11),
      ],
    ),
  ];
}
