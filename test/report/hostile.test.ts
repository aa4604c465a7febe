import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { baseline } from "../../dist/index.js";
import { junitText } from "../../dist/report/check/junit.js";
import { terminalText } from "../../dist/report/formats/terminal.js";
import { escapeMarkdown } from "../../src/report/formats/markdown.js";
import { childPath } from "../../src/scenario/compose/path.js";
import { printable } from "../../src/scenario/parse/tree.js";
import { inProcess, sandbox } from "../support/cli.js";
import { here } from "../support/here.js";
import { testMany } from "../support/sizes.js";
import { ASKED, named, reportOf, textOf } from "./reports.js";
import { HOSTILE, HOSTILE_GAME, hostile } from "./scenarios.js";

const SHOWN = Object.values(HOSTILE).map(printable);
const CONTROL = /[^\P{Cc}\n]/u;

function tagsOf(markup) {
  return [...new Set(markup.match(/(?<=<)[^\s>/]+/g))];
}

function expectInert({ report, files }) {
  for (const [name, text] of [["terminal", terminalText(report)], ...Object.entries(files)])
    expect(text.split('<script type="module">')[0], name).not.toMatch(CONTROL);
  for (const [name, csv] of named(files, ".csv")) {
    const formulas = parse(csv, { bom: true })
      .flat()
      .filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(Number(cell)));
    expect(formulas, name).toEqual([]);
  }
  for (const [name, svg] of named(files, ".svg")) {
    expect(["svg", "g", "rect", "path", "line", "text", "tspan", "defs", "linearGradient", "stop"], name).toEqual(
      expect.arrayContaining(tagsOf(svg)),
    );
    expect(textOf(svg), name).not.toMatch(/native code|\[object/);
  }
  expect(files["report.html"]).not.toMatch(/<script>window|<img src=x|<!--/);
  // What is indented after a blank line is a code block, in which nothing is markup. Nor is an address set as code.
  expect(files["report.md"].replace(/\n\n {4}.*|(?<!\\)`http:\/\/a\.invalid`/g, "")).not.toMatch(
    /<|http:\/|@all|\*\*b|[^\\]`c/,
  );
}

describe("hostile names stay text", () => {
  test("in a run, where every chart shows each of them", async () => {
    const made = await reportOf("run", hostile("Plain"));
    expectInert(made);
    for (const name of SHOWN) {
      for (const chart of ["members", "survival"]) expect(textOf(made.files[`${chart}.svg`]), chart).toContain(name);
      expect(made.files["report.md"]).toContain(escapeMarkdown(name));
    }
    const panels = made.files["attrition.svg"].match(/role-title-text.*?<\/text>/g).map(textOf);
    for (const name of [HOSTILE.proto, HOSTILE.method, HOSTILE.value]) expect(panels.join()).toContain(name);
    expect(
      parse(made.files["members.csv"], { bom: true })
        .slice(1)
        .map(([member]) => member.replace(/^'(?==)/, "")),
    ).toEqual(SHOWN);
  });

  test("in a comparison of variants", async () => {
    const made = await reportOf("compare", hostile());
    expectInert(made);
    for (const name of SHOWN) expect(textOf(made.files["compare-win_rate.svg"])).toContain(name);
  });

  testMany(1, [
    [HOSTILE.proto, HOSTILE.method],
    [HOSTILE.method, HOSTILE.proto],
    [HOSTILE.vega, HOSTILE.script],
    [HOSTILE.formula, HOSTILE.markdown],
  ])("in a sweep and a tuning of the params %s and %s", async (first, second) => {
    const [one, other] = [first, second].map((name) => [childPath("", name), "1,2"]);
    const swept = await reportOf("sweep", hostile(), { vary: new Map([one, other]), runs: 20 });
    expectInert(swept);
    expect(textOf(swept.files["sweep-win_rate.svg"])).toContain(one[0]);
    const options = { vary: new Map([one]), for: new Map([other]), target: "win_rate=50%", runs: 20 };
    const tuned = await reportOf("tune", hostile(), options);
    expectInert(tuned);
    expect(
      parse(tuned.files["search.csv"], { bom: true })
        .slice(1)
        .map((row) => row.slice(0, 2).join()),
    ).toEqual(["1,1", "1,2", "2,1", "2,2"]);
  });

  test("as the values of a sweep", async () => {
    const values = [HOSTILE.proto, HOSTILE.method, HOSTILE.formula];
    const made = await reportOf("sweep", hostile("Plain"), { vary: { "party.1.stuff.1.name": values }, runs: 20 });
    expectInert(made);
    for (const value of values) expect(textOf(made.files["sweep-win_rate.svg"])).toContain(value);
  });

  test("in a tornado", { tags: "long" }, async () => {
    const { party, chain, ...rest } = hostile();
    const made = await reportOf("sensitivity", {
      ...rest,
      party: party.slice(0, 2),
      chain: chain.slice(0, 1),
      params: {},
    });
    expectInert(made);
    expect(textOf(made.files["tornado.svg"])).toContain(HOSTILE.script);
  });

  test("as abilities, in a run and in what validate says of them", async () => {
    const made = await reportOf("run", HOSTILE_GAME);
    expectInert(made);
    const { stdout } = await inProcess(sandbox({ "a.json": JSON.stringify(HOSTILE_GAME) }), "validate", "a.json");
    expect(stdout).not.toMatch(CONTROL);
    for (const name of SHOWN) expect(stdout).toContain(`  ${name} (Ana)`);
  });

  test("in a failed check, JUnit included", { tags: "long" }, async () => {
    const file = join(sandbox({ "a<b>&.json": JSON.stringify(hostile()) }), "a<b>&.json");
    await baseline([file], { runs: 5_000, executor: here });
    const made = await reportOf("check", file, { runs: 5_000, set: { "foes.constructor.hp": 200, "party.1.hp": 1 } });
    expect(made.result.passed).toBe(false);
    expectInert(made);
    const xml = junitText(made.result, ASKED);
    expect(tagsOf(xml).sort()).toEqual(["?xml", "failure", "system-out", "testcase", "testsuite", "testsuites"]);
    expect(xml).not.toMatch(/&(?!amp;|lt;|gt;|quot;)|]]>/);
    expect(xml).not.toMatch(CONTROL);
    for (const name of SHOWN) expect(textOf(xml.match(/(?<=<testsuite name=")[^"]*/g).join())).toContain(name);
  });

  test.each(["validate", "rules", "replay"])("in what %s prints, as does the file's name", async (command) => {
    const file = `${HOSTILE.terminal}.json`;
    const { code, stdout, stderr } = await inProcess(sandbox({ [file]: JSON.stringify(hostile()) }), command, file);
    expect(code).toBe(0);
    expect(stdout + stderr).not.toMatch(CONTROL);
    for (const name of SHOWN) expect(stdout).toContain(name);
  });
});
