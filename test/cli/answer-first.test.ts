import { expect, test } from "vitest";
import { shell, start } from "../support/cli.js";
import { QUICK, yard } from "./fixture.js";

test("the answer is printed before the report is written, and its place only afterwards", async () => {
  const spy = `const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text) => write(\`[\${require("fs").existsSync("reports/yard/manifest.json")}]\${text}\`);`;
  const { stdout } = await start(["run", "yard.yaml", ...QUICK], {
    cwd: yard({ "spy.cjs": spy }),
    env: { NODE_OPTIONS: "--require ./spy.cjs" },
  }).done;
  expect(stdout).toMatch(
    /^\[false\]Yard[^[]*The party wins[^[]*\[true\]\nThe report, [^\n]* reports\/yard\. [^\n]*\n$/,
  );
});

test("with --json, a report that cannot be written gives one document, which says so", () => {
  const { code, stdout } = shell(yard(), "ulimit -f 200; deadreckon run yard.yaml --runs 300 --json");
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toEqual({ errors: [{ message: expect.stringContaining("cannot write reports/yard") }] });
});
