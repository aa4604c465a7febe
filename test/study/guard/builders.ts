import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { baseline, check } from "../../../src/index.js";
import { sandbox } from "../../support/cli.js";
import { on } from "../builders.js";

/** Wide tolerances, which the first look is enough to guard. */
export const LOOSE = { rates: "3%", means: 1 };

/** A folder of files, of which those given as objects are written as JSON, which is YAML too. */
export const folderOf = (files) =>
  sandbox(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === "string" ? text : JSON.stringify(text)]),
    ),
  );

/** A scenario in a folder of its own, with its baseline written. */
export async function guarded(scenario, options = {}, others = {}) {
  const folder = folderOf({ "a.yaml": scenario, ...others });
  const file = join(folder, "a.yaml");
  const stored = join(folder, "a.baseline.json");
  const [written] = (await baseline(file, on(options))).baselines;
  return {
    folder,
    file,
    stored,
    written,
    write: (contents, name = "a.yaml") => writeFileSync(join(folder, name), JSON.stringify(contents)),
    text: () => readFileSync(stored, "utf8"),
    editBaseline(edit) {
      const contents = JSON.parse(this.text());
      edit(contents);
      writeFileSync(stored, JSON.stringify(contents));
    },
    /** The findings for the base, with the whole scenario's under `scenario`. */
    async check(more = {}) {
      const result = await check(file, on({ ...options, ...more }));
      const [own] = result.scenarios;
      return { ...own.findings[0], passed: result.passed, scenario: own };
    },
  };
}

export const failing = ({ shifts }) => shifts.filter(({ status }) => status === "fail").map(({ metric }) => metric);
export const shiftOf = ({ shifts }, name) => shifts.find(({ metric }) => metric === name);
