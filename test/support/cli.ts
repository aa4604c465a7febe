import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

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

/** Runs the built command to its end in `cwd`. */
export function deadreckon(cwd, ...args) {
  return start(args, { cwd }).done;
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
      timeout: 60_000,
      // Nothing is inherited that could turn colour on or off.
      env: { PATH: process.env.PATH, TERM: "xterm-256color", DEADRECKON_NODE: process.execPath, DEADRECKON_MAIN: MAIN },
    },
  );
  if (error) throw error;
  return { code: status, stdout, stderr };
}
