import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { format } from "node:util";
import v8 from "node:v8";
import { onTestFinished, vi } from "vitest";
import { exitStatusOf } from "../../dist/cli/exit-status.js";
import { PATIENCE } from "./patience.js";

export const MAIN = resolve("dist/cli/main.js");

/** A folder that lasts for one test, holding `files` (name → text or bytes). */
export function sandbox(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "deadreckon-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Starts the built command. `output` grows as it prints, and `done` gives `{ code, signal, stdout, stderr }`. */
export function start(args, { cwd, env = {}, main = MAIN } = {}) {
  const child = spawn(process.execPath, [main, ...args], {
    cwd,
    env: { ...process.env, DEADRECKON_REDIS_URL: "", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((settle) => child.on("close", (code, signal) => settle({ code, signal, ...output })));
  onTestFinished(() => {
    child.kill("SIGKILL");
  });
  return { child, output, done };
}

/** Runs the built command to its end in `cwd`. Use it where the process or the bundle matters, and else `inProcess`. */
export function deadreckon(cwd, ...args) {
  return start(args, { cwd }).done;
}

/**
 * As `deadreckon`, but in the test's own process, where the code is already loaded and warm. It takes over the working
 * folder and the output, so each call must end before the next begins.
 */
export async function inProcess(cwd, ...args) {
  if (vi.isMockFunction(process.stdout.write)) throw new Error("Another command is still running in this process");
  const home = process.cwd();
  process.chdir(cwd);
  vi.stubEnv("DEADRECKON_REDIS_URL", "");
  const output = { stdout: "", stderr: "" };
  const spies = Object.entries({ stdout: "log", stderr: "error" }).flatMap(([stream, method]) => {
    const write = (text) => {
      output[stream] += text;
      return true;
    };
    return [
      vi.spyOn(process[stream], "write").mockImplementation(write),
      vi.spyOn(console, method).mockImplementation((...values) => write(`${format(...values)}\n`)),
    ];
  });
  // The command tunes V8 when it starts threads, which could not be undone.
  spies.push(vi.spyOn(v8, "setFlagsFromString").mockImplementation(() => {}));
  syncBuiltinESMExports();
  try {
    const code = await exitStatusOf(args);
    return { code, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
    vi.unstubAllEnvs();
    process.chdir(home);
  }
}

/** The text of each file directly in a folder, by name. */
export function filesIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** Runs a shell line in which `deadreckon` is the built command. With `terminal`, all its output is a terminal's. */
export function shell(cwd, line, { terminal = false } = {}) {
  const script = `deadreckon() { "$DEADRECKON_NODE" "$DEADRECKON_MAIN" "$@"; }; ${line}`;
  const onTerminal =
    process.platform === "darwin" ? ["-q", "/dev/null", "sh", "-c", script] : ["-qec", script, "/dev/null"];
  const { status, stdout, stderr, error } = spawnSync(
    terminal ? "script" : "sh",
    terminal ? onTerminal : ["-c", script],
    {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      timeout: PATIENCE,
      // Nothing is inherited that could turn colour on or off.
      env: { PATH: process.env.PATH, TERM: "xterm-256color", DEADRECKON_NODE: process.execPath, DEADRECKON_MAIN: MAIN },
    },
  );
  if (error) throw error;
  return { code: status, stdout, stderr };
}
