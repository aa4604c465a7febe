/** What `npm test` leaves to `npm run test:long`, of the tests that are too large for it. */
import { describe, inject, TestRunner, test } from "vitest";

/** Whether the current test or `describe` is tagged `sampled` and is run by `npm test`. The long tier runs it in full. */
function isSampled() {
  const task = TestRunner.getCurrentTest() ?? TestRunner.getCurrentSuite().suite;
  return inject("mode") === "quick" && task?.tags?.includes("sampled");
}

/** How many runs to play: a tenth, if the test is sampled. */
export function sized(runs) {
  return isSampled() ? Math.ceil(runs / 10) : runs;
}

/** How many scenarios to try: a twenty-fifth, if the test is sampled. A scenario costs as much as thousands of runs. */
export function casesOf(count) {
  return isSampled() ? Math.ceil(count / 25) : count;
}

function evenlySpread(items, count) {
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

/** As many of `items` as `casesOf` says. */
export function sampleOf(items) {
  return evenlySpread(items, casesOf(items.length));
}

function inTwoTiers(declare, quick, cases) {
  const chosen = evenlySpread(cases, quick);
  return (title, ...rest) => {
    const body = rest.pop();
    for (const each of cases)
      declare.each([each])(title, chosen.includes(each) ? { ...rest[0] } : { tags: "long" }, body);
  };
}

/** As `test.each`, with all but `quick` of the cases tagged `long`. The quick ones are evenly spread, from the first on. */
export const testMany = (quick, cases) => inTwoTiers(test, quick, cases);

/** The same for `describe.each`. */
export const describeMany = (quick, cases) => inTwoTiers(describe, quick, cases);
