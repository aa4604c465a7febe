import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, inProcess, sandbox, shell } from "../support/cli.js";
import { QUICK, STUDIES, YARD, yard } from "./fixture.js";

const DEFAULT_FOLDERS = {
  run: "reports/yard",
  sweep: "reports/yard/sweep",
  tune: "reports/yard/tune",
  compare: "reports/yard/compare",
  sensitivity: "reports/yard/variant-big-table/sensitivity",
  check: "reports/yard/check",
};

for (const command of Object.keys(STUDIES)) {
  const title = `the command in a report of ${command} gives the same bytes with other threads, in its default folder`;
  test(title, { tags: "long" }, async () => {
    const [here, there] = [yard(), yard()];
    const first = await inProcess(here, ...STUDIES[command], "--json", "--threads", "1", "--out", join(here, "mine"));
    expect(first).toMatchObject({ code: 0, stderr: "" });
    const files = filesIn(join(here, "mine"));
    const [line] = files["report.md"].match(/(?<=## To reproduce this report\n\n {4})deadreckon .*/);

    const second = shell(there, `${line} --json --threads 3`);

    expect(second).toEqual({ code: 0, stdout: first.stdout, stderr: "" });
    expect(filesIn(join(there, DEFAULT_FOLDERS[command]))).toEqual(files);
    expect(JSON.parse(first.stdout)).toBeTypeOf("object");
    for (const text of [first.stdout, ...Object.values(files)]) {
      for (const leak of [here, "--threads", "--out", new Date().toISOString().slice(0, 10)])
        expect(text.includes(leak), leak).toBe(false);
    }
  });
}

test("a scenario named by an absolute path leaves no trace of where it lies", async () => {
  const cwd = sandbox();
  const outputs = [];
  for (const out of ["a", "b"]) {
    const file = join(sandbox({ "yard.yaml": YARD }), "yard.yaml");
    const { stdout } = await inProcess(cwd, "run", file, ...QUICK, "--json", "--out", out);
    outputs.push({ stdout, ...filesIn(join(cwd, out)) });
  }
  expect(outputs[0]["report.md"]).toContain("deadreckon run yard.yaml --runs 200");
  expect(outputs[1]).toEqual(outputs[0]);
});
