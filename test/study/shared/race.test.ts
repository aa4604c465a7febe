import { expect, test } from "vitest";
import { NO_TALLIES } from "../../../src/run/batch.js";
import { contendersAmong, looksUpTo, race } from "../../../src/study/shared/race.js";

test("the looks grow from the first, and end at the most", () => {
  expect(looksUpTo(1000, 250, 1.6)).toEqual([250, 400, 640, 1000]);
  expect(looksUpTo(100, 250, 1.6)).toEqual([100]);
});

test("each entrant that the judge keeps plays on from its own runs to its next look, and none beyond the last", async () => {
  const field = ["a", "b", "c"].map((name) => ({ name, tallies: NO_TALLIES }));
  const [a, b] = field;
  const verdicts = [[a], [a, b], [a]];
  const rounds = [];
  await race(field, {
    looks: [10, 30, 100],
    track: async (legs) => {
      rounds.push(legs.map(({ entrant, first, count }) => `${entrant.name} ${first}+${count}`));
      for (const { entrant, first, count } of legs) entrant.tallies = { ...NO_TALLIES, runs: first + count - 1 };
    },
    judge: () => verdicts.shift(),
  });
  expect(rounds).toEqual([["a 1+10", "b 1+10", "c 1+10"], ["a 11+20"], ["a 31+70", "b 11+20"]]);
});

test("an entrant contends until another is surely better", () => {
  const field = [
    { low: 5, high: 7 },
    { low: 1, high: 5 },
    { low: 2, high: 4.9 },
  ];
  expect(contendersAmong(field, (merit) => merit)).toEqual(field.slice(0, 2));
});
