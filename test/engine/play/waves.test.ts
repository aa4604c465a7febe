import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA_KILLS,
  arrivalsOf,
  attackersOf,
  bout,
  DUO_WIN,
  duo,
  fight,
  mark,
  SOLO_WIN,
  solo,
  stepsOf,
  targetsOf,
} from "../builders.js";

/** Nobody can hit and members roll nothing to attack, so a script is initiative and one die for each foe's turn. */
const standoff = (foes, keys, rounds) =>
  solo([bout(foes, { modifier: -9, ...keys }, rounds)], { rules: { hitOn: 99 } });
const wave = (round, foes, keys = {}) => ({ round, foes, ...keys });

test("a wave steps onto the field in its round, wherever it is listed", () => {
  const scenario = standoff({}, { waves: [wave(3, { average: 1 }), wave(2, { weak: 1 })] }, 3);
  expect(arrivalsOf(play(scenario, "d8=8  d4=2 d4=1  d6=1 d4=1 d6=1"))).toEqual([[], ["weak 1"], ["average 1"]]);
});

test("the waves of one round join as listed, foes first", () => {
  const waves = [wave(1, { unique: 1 }), wave(1, { weak: 1 })];
  const result = play(
    standoff({ average: 1, weak: 1 }, { waves }, 1),
    "d8=8 d6=1 d4=1 d10=1 d4=1  d6=1 d4=1 d10=1 d4=1",
  );
  expect(arrivalsOf(result)).toEqual([["average 1", "weak 1", "unique 1", "weak 2"]]);
});

test("a wave's amounts are worked out in its round", () => {
  const scenario = standoff({}, { waves: [wave(2, { weak: "round + d20 - 10" })] }, 2);
  expect(arrivalsOf(play(scenario, "d8=8  d20=9 d4=1 d4=1"))).toEqual([[], ["weak 1"]]);
});

test("a wave's when is tested in its round", () => {
  const scenario = solo([fight({ weak: 1 }, { waves: [wave(2, { weak: 1 }, { when: "killed(weak) == 1" })] })]);
  expect(play(scenario, `${SOLO_WIN}  d4=1 ${ANA_KILLS}`)).toMatchObject({ kills: 2, rounds: 2 });
});

test("a wave whose when is false does not work out its amounts", () => {
  const scenario = standoff({ weak: 1 }, { waves: [wave(1, { weak: "d20" }, { when: "standing > 1" })] }, 1);
  expect(arrivalsOf(play(scenario, "d8=8 d4=1 d4=1"))).toEqual([["weak 1"]]);
});

test("a wave to come keeps the fight going, and the rounds spent waiting count", () => {
  const scenario = solo([fight({ weak: 1 }, { waves: [wave(4, { weak: 1 })] })]);
  expect(play(scenario, `${SOLO_WIN}  d4=1 ${ANA_KILLS}`)).toMatchObject({ outcome: "win", rounds: 4, kills: 2 });
});

test.each([
  ["does not come", wave(4, { weak: 1 }, { when: "standing > 1" })],
  ["comes to nobody", wave(4, { weak: "standing - 2" })],
])("when the last wave %s, the fight is won and that round is not counted", (_, last) => {
  expect(play(solo([fight({ weak: 1 }, { waves: [last] })]), SOLO_WIN)).toMatchObject({ outcome: "win", rounds: 3 });
});

test("a fight against nobody is begun and won, in no rounds", () => {
  const result = play(solo([fight({ weak: 0 }, { won: [mark("Won")] })]));
  expect(result).toMatchObject({ fights: 1, rounds: 0 });
  expect(stepsOf(result)).toEqual(["Fight", "Won"]);
});

test("waiting for a wave beyond maxRounds is a stalemate", () => {
  const scenario = solo([fight({ weak: 1 }, { waves: [wave(101, { weak: 1 })] })]);
  expect(play(scenario, SOLO_WIN)).toMatchObject({ outcome: "stalemate", rounds: 100 });
});

test("the field holds no more than the frontage, and a foe in the queue neither rolls nor acts", () => {
  const result = play(standoff({ weak: 2, unique: 5 }, { frontage: 2 }, 2), "d8=8 d4=1 d4=1  d4=1 d4=1  d4=1 d4=1");
  expect(arrivalsOf(result)).toEqual([["weak 1", "weak 2"], []]);
});

test("a place that falls free is filled at the start of the next round, not before", () => {
  const result = play(duo([fight({ weak: 2 }, { frontage: 1 })]), `${DUO_WIN}  d4=1 ${ANA_KILLS}`);
  expect(arrivalsOf(result)).toEqual([["weak 1"], ["weak 2"]]);
  expect(attackersOf(result)).toEqual(["Ana", "Ana"]);
});

test("a wave joins the back of the queue", () => {
  const scenario = solo([bout({ weak: 2 }, { frontage: 1, waves: [wave(2, { average: 1 })] }, 3)]);
  const result = play(scenario, `${SOLO_WIN}  d4=1 ${ANA_KILLS}  d6=1 d8=1 d6=1`);
  expect(arrivalsOf(result)).toEqual([["weak 1"], ["weak 2"], ["average 1"]]);
});

test("a foe in the queue cannot be targeted, even by priority", () => {
  const scenario = solo([bout({ weak: 1, unique: 1 }, { frontage: 1 })], { tactics: { priority: ["unique"] } });
  expect(targetsOf(play(scenario, SOLO_WIN), "Ana")).toEqual(["weak 1"]);
});

test("foes left on the field or in the queue do not follow into the next fight", () => {
  const scenario = solo([bout({ average: 3 }, { frontage: 1 }), fight({ weak: 1 })]);
  const result = play(scenario, `d8=8 d6=1 d8=1 d6=1  ${SOLO_WIN}`);
  expect(arrivalsOf(result)).toEqual([["average 1"], ["weak 1"]]);
  expect(result.outcome).toBe("win");
});
