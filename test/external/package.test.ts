import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/browsers.js";
import { PATIENCE } from "../support/patience.js";

const INSTALL_MILLISECONDS = 600_000;

const BALANCE_TEST = `
import { writeFileSync } from "node:fs";
import { check, compare, InputError, loadScenario, type Progress, replay, simulate, sweep, tune } from "deadreckon";

const scenario = loadScenario("scenario.yaml");
const seen: Progress[] = [];
const runs = 500;
const played = await simulate(scenario, { runs, onProgress: (progress) => seen.push(progress), signal: new AbortController().signal });
const winRate: number = played.metrics.win_rate.mean;
// @ts-expect-error The types are real ones, not any.
played.metrics.win_rate.average;
const results = {
  runs: played.runs,
  progressed: seen.length > 0,
  sweptAlike: (await sweep(scenario, { runs, vary: { horde: [6] } })).points[0].metrics.win_rate.mean === winRate,
  tuned: (await tune(scenario, { runs, vary: { horde: "1..2" }, target: "win_rate=1%" })).reachable,
  difference: (await compare([scenario, "scenario.yaml"], { runs })).differences?.win_rate.mean,
  passed: (await check("scenario.yaml")).passed,
  replayed: (await replay(scenario, { run: 3 })).run,
  refused: await simulate({ system: "chess" }).catch((error: unknown) => error instanceof InputError),
};
writeFileSync("results.json", JSON.stringify(results));
`;

// npm passes its own settings down to scripts, this project's folder among them.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
  ),
  DEADRECKON_REDIS_URL: "",
};

function must(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function attempt(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", timeout: PATIENCE });
  return { status, stdout, stderr };
}

const root = mkdtempSync(join(tmpdir(), "deadreckon-"));
const source = join(root, "source");

// Packing builds, so it is done in a copy: other tests are running from dist/.
beforeAll(() => {
  for (const name of readdirSync(".").filter((each) => !["node_modules", "dist", "reports", ".git"].includes(each)))
    cpSync(name, join(source, name), { recursive: true });
  must(source, "git", "init");
  must(source, "git", "add", ".");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  must(source, "git", ...author, "commit", "-m", "Copy");
  symlinkSync(resolve("node_modules"), join(source, "node_modules"));
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

test("a build leaves a command that can be run, and nothing from a source file that is gone", () => {
  mkdirSync(join(source, "dist"), { recursive: true });
  writeFileSync(join(source, "dist/moved.js"), "");
  must(source, "npm", "run", "build");
  expect(existsSync(join(source, "dist/moved.js"))).toBe(false);
  expect(must(source, join(source, "dist/cli/main.js"), "--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
});

function tarball() {
  must(source, "npm", "pack", "--pack-destination", root);
  return join(
    root,
    readdirSync(root).find((name) => name.endsWith(".tgz")),
  );
}

describe.each([
  ["a tarball", tarball],
  ["a git URL", () => `git+${pathToFileURL(source)}`],
])("installed from %s", (_, locate) => {
  const cwd = mkdtempSync(join(root, "user-"));
  const deadreckon = (...args) => attempt(cwd, "npx", "--no", "--", "deadreckon", ...args);
  beforeAll(() => {
    writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
    writeFileSync(join(cwd, ".npmrc"), "allow-git=root\n");
    must(cwd, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", locate());
    expect(deadreckon("init").status).toBe(0);
  }, INSTALL_MILLISECONDS);

  test("it writes a workbench that plays the scenario of init", async () => {
    expect(deadreckon("workbench", "scenario.yaml", "--no-open").status).toBe(0);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    await page.goto(pathToFileURL(join(cwd, "reports/scenario-workbench.html")).href);
    expect(await page.locator(".headline").textContent()).toMatch(/^The party wins \d/);
  });

  test("the scenario of init runs, to a report with PNGs", () => {
    const { status, stdout, stderr } = deadreckon("run", "scenario.yaml", "--runs", "1k", "--png");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain("The party wins");
    expect(readdirSync(join(cwd, "reports/scenario"))).toEqual(
      expect.arrayContaining(["summary.csv", "report.html", "outcomes.svg", "outcomes.png"]),
    );
  });

  test("it has its kits, and their starters", () => {
    expect(deadreckon("init", "kit.yaml", "--kit", "horde").status).toBe(0);
    expect(deadreckon("run", "kit.yaml", "--runs", "1k").stdout).toContain("The party wins");
  });

  test("a long job finds its threads", () => {
    const { status, stderr } = deadreckon("run", "scenario.yaml", "--runs", "30k", "--out", "long");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  });

  test("the licences of what the command bundles ship", () => {
    const notice = readFileSync(join(cwd, "node_modules/deadreckon/dist/chunks/LICENSES.txt"), "utf8");
    for (const name of ["yaml", "yargs", "seedrandom", "vega-lite", "d3-scale", "@exodus/bytes"])
      expect(notice).toMatch(new RegExp(`^${name} [\\d.]+\\n(.+\\n)*\\n(.*\\n){0,5}Copyright`, "m"));
  });

  test("the JSON Schema ships, and is the one that init wrote", () => {
    const require = createRequire(join(cwd, "package.json"));
    expect(require("deadreckon/schema.json")).toHaveProperty("$schema");
    expect(require("deadreckon/schema.json")).toEqual(require("./deadreckon.schema.json"));
  });

  test("the library compiles under strict TypeScript, prints nothing and lets the process end", () => {
    const compilerOptions = {
      strict: true,
      isolatedModules: true,
      target: "es2023",
      module: "nodenext",
      types: ["node"],
      typeRoots: [resolve("node_modules/@types")],
    };
    writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["balance.ts"] }));
    writeFileSync(join(cwd, "balance.ts"), BALANCE_TEST);
    const silent = { status: 0, stdout: "", stderr: "" };
    expect(attempt(cwd, resolve("node_modules/.bin/tsc"))).toEqual(silent);
    expect(attempt(cwd, process.execPath, "balance.js")).toEqual(silent);
    expect(createRequire(join(cwd, "package.json"))("./results.json")).toEqual({
      runs: 500,
      progressed: true,
      sweptAlike: true,
      tuned: false,
      difference: 0,
      passed: true,
      replayed: 3,
      refused: true,
    });
  });

  test("--redis names the packages that it lacks", () => {
    expect(existsSync(join(cwd, "node_modules/bullmq"))).toBe(false);
    const { status, stderr } = deadreckon("run", "scenario.yaml", "--redis", "redis://127.0.0.1:1");
    expect(status).not.toBe(0);
    expect(stderr).toMatch(/^[^\n]*npm install bullmq ioredis\n$/);
  });
});
