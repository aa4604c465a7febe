import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CASES } from "./scenario/builders.js";
import { metricsOf } from "./support/here.js";

/** From an independent implementation of the rules. */
const EXPECTED = JSON.parse(readFileSync("test/cases/expected.json", "utf8"));
const RUNS = 200_000;

test.each(CASES)("%s agrees with the reference within 4.5 standard errors", (file) => {
  const reference = EXPECTED[file.replace(".yaml", "")];
  const ours = metricsOf(`test/cases/${file}`, RUNS);
  for (const [name, { mean, sd }] of Object.entries(reference.metrics)) {
    const error = Math.sqrt(sd ** 2 / reference.runs + ours[name].sd ** 2 / RUNS);
    expect(Math.abs(ours[name].mean - mean), name).toBeLessThanOrEqual(4.5 * error);
  }
});
