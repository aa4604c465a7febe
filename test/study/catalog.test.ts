import { expect, test } from "vitest";
import { commandLine } from "../../src/catalog/options.js";
import { REPORTED_STUDIES, STUDIES } from "../../src/catalog/studies.js";
import * as library from "../../src/index.js";
import { offeredQuestions } from "../../src/workbench/backend/asking.js";

test("every declared study is a function of the library", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(Object.keys(STUDIES)));
});

test.each(Object.entries(REPORTED_STUDIES))("the question of %s has controls only for its own options", (_, study) => {
  expect(study.options).toEqual(expect.arrayContaining(Object.keys(study.question.controls ?? {})));
});

test("the workbench offers tune first, and compare only where there are variants", () => {
  const offered = (hasVariants) => offeredQuestions(hasVariants).map(({ study }) => study);
  expect(offered(true)).toEqual(["tune", "sweep", "sensitivity", "compare", "rank", "worth", "coach"]);
  expect(offered(false)).toEqual(["tune", "sweep", "sensitivity", "rank", "worth", "coach"]);
});

test("a reproducing command has the options that can change a result, and no others", () => {
  const flags = { seed: "-1", falseAlarms: "1%", tactics: true, threads: "2", redis: "redis://queue", write: true };
  expect(commandLine("check", ["a.yaml"], { ...flags, out: "there" })).toBe(
    "deadreckon check a.yaml --tactics --false-alarms 1% --seed=-1",
  );
});
