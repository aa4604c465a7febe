import { inject, TestRunner } from "vitest";

/**
 * How many cases or runs the current test or `describe` is to try. One that is tagged `sampled` tries a tenth in `npm test`, since
 * `npm run test:long` runs it again in full.
 */
export function sized(full) {
  const task = TestRunner.getCurrentTest() ?? TestRunner.getCurrentSuite().suite;
  const isSampled = inject("mode") === "quick" && task?.tags?.includes("sampled");
  return isSampled ? Math.ceil(full / 10) : full;
}

/** As many of `items` as `sized` says, evenly spread. */
export function sampleOf(items) {
  const count = sized(items.length);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}
