import { expect, test } from "vitest";
import { withFlags } from "../../src/cli/flags.js";
import { simulate } from "../../src/index.js";
import { duel } from "../study/builders.js";

test("the library's errors name its own options", async () => {
  await expect(simulate(duel(), { threads: 0 })).rejects.toThrow(/^`threads`: threads must be at least 1/);
});

test.each([
  ["give `run` or `where`, not both.", "give --run or --where, not both."],
  ["`falseAlarms`", "--false-alarms"],
  ['unknown variant "`runs`", and `other`.', 'unknown variant "`runs`", and `other`.'],
])("the command line rewords %s", (sentence, reworded) => {
  expect(withFlags(sentence)).toBe(reworded);
});
