/** Runs the manual. With `-u`, vitest writes the real output back into it. */
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario, simulate } from "../src/index.js";
import { MAIN, sandbox } from "./support/cli.js";
import { here } from "./support/here.js";
import { withTables } from "./support/manual-tables.js";
import { testMany } from "./support/sizes.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const BLOCK = /^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm;
const read = (file) => readFileSync(file, "utf8");

/** A folder like a checkout, with `deadreckon` as a command and as a package. */
function workplace() {
  const folder = sandbox({ "package.json": '{ "type": "module" }' });
  cpSync("scenarios", join(folder, "scenarios"), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/deadreckon"));
  symlinkSync(resolve("node_modules/vitest"), join(folder, "node_modules/vitest"));
  writeFileSync(join(folder, "deadreckon"), `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, { mode: 0o755 });
  return folder;
}

function shell(command, cwd) {
  const env = { PATH: `${cwd}${delimiter}${process.env.PATH}` };
  return new Promise((settle) =>
    execFile("sh", ["-c", `{ ${command}; } 2>&1`], { cwd, env }, (error, output) =>
      settle({ output, code: error?.code ?? 0 }),
    ),
  );
}

const runnable = PAGES.filter((page) => /^```(console|ts title)/m.test(read(page)));

/** Their commands play few runs, or none. */
const QUICK_PAGES = ["docs/expressions.md", "docs/scenario.md"];

for (const page of runnable) {
  const tags = QUICK_PAGES.includes(page) ? [] : ["long"];
  test(`the commands in ${page} give the output that it shows`, { tags }, async () => {
    const folder = workplace();
    let rewritten = withTables(read(page));
    for (const [block, language, file, body] of read(page).matchAll(BLOCK)) {
      if (file !== undefined) writeFileSync(join(folder, file), body);
      if (file?.endsWith(".test.ts")) {
        const { output, code } = await shell(
          `"${process.execPath}" node_modules/vitest/vitest.mjs run --testTimeout 100000 ${file}`,
          folder,
        );
        expect(code, output).toBe(0);
      }
      if (language !== "console") continue;
      let session = "";
      for (const [line, command] of body.matchAll(/^\$ (.*)$/gm))
        session += `${line}\n${(await shell(command, folder)).output}`;
      rewritten = rewritten.replace(block, () => `\`\`\`console\n${session}\`\`\``);
    }
    await expect(rewritten).toMatchFileSnapshot(resolve(page));

    for (const sample of page === "README.md" ? ["tension.svg", "summary.csv"] : []) {
      await expect(read(join(folder, "reports/campaign", sample))).toMatchFileSnapshot(
        resolve("reports/sample", sample),
      );
    }
  });
}

testMany(1, ["README.md", "docs/abilities.md", "docs/turns.md", "docs/custom.md"])(
  "each example in %s loads without a warning, and its rules are used and change the result",
  async (page) => {
    const folder = workplace();
    const play = (input) => simulate(input, { runs: 1000, executor: here });
    const examples = [...read(page).matchAll(BLOCK)].filter(([, language]) => language === "yaml");
    expect(examples).not.toEqual([]);
    for (const [block, , file, body] of examples) {
      expect(file, `${block} needs a title`).toBeDefined();
      writeFileSync(join(folder, file), body);
      const { include = [], chain } = parse(body);
      // A game's file is played through the example that includes it.
      if (include.length === 0 && chain === undefined) {
        expect(read(page)).toContain(`include: [${file}]`);
        continue;
      }
      const scenario = loadScenario(join(folder, file));
      expect(scenario.warnings, file).toEqual([]);
      const { metrics, breakdowns } = await play(scenario);
      const unused = (breakdowns.abilities ?? []).filter(({ figures }) => figures.uses.mean === 0);
      // The shipped house rules and kits hand out some that wait for others to be taken, or for a map.
      const isShown = ({ name }) => !/house-rules.yaml|kit:/.test(body) || body.includes(name.split(" (")[0]);
      expect(unused.filter(isShown), file).toEqual([]);
      const files = include.filter((name) => !name.startsWith("kit:"));
      const base = files.map((name) => join(folder, name)).find((path) => parse(read(path)).chain !== undefined);
      if (base !== undefined) expect(metrics.deaths, file).not.toEqual((await play(base)).metrics.deaths);
    }
  },
);

test.each(["docs/zombie-squad.md", "docs/zsf.md"])("the example in %s loads", (page) => {
  const [, , , body] = [...read(page).matchAll(BLOCK)].find(([, language]) => language === "yaml");
  expect(loadScenario(parse(body)).warnings).toEqual([]);
});

test("the README shows what npm start runs", () => {
  const { start } = JSON.parse(read("package.json")).scripts;
  expect(read("README.md")).toContain(`$ ${start.replace("node dist/cli/main.js", "deadreckon")}\n`);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path === "" ? page : join(dirname(page), path);
    if (anchor === undefined || !existsSync(target)) return !existsSync(target);
    return ![...read(target).matchAll(/^#+ (.*)$/gm)].some(
      ([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-") === anchor,
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
