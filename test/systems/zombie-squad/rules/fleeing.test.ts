import { expect, test } from "vitest";
import {
  ANA,
  ANA_KILLS,
  allies,
  attackersOf,
  BO,
  each,
  fight,
  flight,
  harmAna,
  harmBo,
  REX,
  solo,
  squad,
  targetsOf,
} from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

const SLOW_BO = { ...BO, mv: 2 };

test("a member's mv is 6: a strong zombie catches it and one of mv 5 does not", () => {
  const scenario = solo([flight({ average: 1, strong: 1 })], { foes: { average: { mv: 5 } } });
  expect(attackersOf(play(scenario, "d8=8 d6=1 d8=1  d8=1"))).toEqual(["strong 1"]);
});

test("the slowest standing member sets the pace, and each foe that keeps up attacks a random one", () => {
  const result = play(squad([ANA, SLOW_BO], [flight({ weak: 2 })]), "d8=8 d6=6 d4=1 d4=4  d2=1 d4=1  d2=2 d4=1");
  expect(attackersOf(result)).toEqual(["weak 1", "weak 2"]);
  expect(each(result, "attack", "target")).toEqual(["Ana", "Bo"]);
});

test("a fallen member does not slow the party", () => {
  expect(attackersOf(play(squad([ANA, SLOW_BO], [harmBo(14), flight({ weak: 1 })]), "d8=8 d6=6 d4=1"))).toEqual([]);
});

test("an ally does not slow the party", () => {
  expect(attackersOf(play(solo([allies([{ ...REX, mv: 0 }]), flight({ weak: 1 })]), "d8=8 d12=1 d4=1"))).toEqual([]);
});

test("the pace is that of when they turn to run, and a member felled in flight is not attacked again", () => {
  const scenario = squad([ANA, SLOW_BO], [harmBo(13), flight({ weak: 2 })]);
  const result = play(scenario, "d8=8 d6=6 d4=1 d4=1  d2=2 d4=4 d4=1 d8=8  d4=1");
  expect(each(result, "attack", "target")).toEqual(["Bo", "Ana"]);
});

test("a parting attack may fall on an ally", () => {
  const result = play(solo([allies([REX]), flight({ unique: 1 })]), "d8=8 d12=1 d10=1  d2=2 d10=1");
  expect(targetsOf(result, "unique 1")).toEqual(["Rex"]);
});

test("a parting attack is a bite like any other", () => {
  const result = play(solo([flight({ unique: 1 })]), "d8=8 d10=1  d10=4 d10=5 d6=4");
  expect(result).toMatchObject({ outcome: "retreat", damage_taken: 5, infected: 1 });
});

test("foes in the queue make no parting attack", () => {
  expect(attackersOf(play(solo([flight({ weak: 1, unique: 3 }, { frontage: 1 })]), "d8=8 d4=1"))).toEqual([]);
});

test("dead foes make no parting attack", () => {
  const scenario = squad([{ ...ANA, mv: 2 }], [fight({ weak: 2 }, { fleeWhen: "round == 2" })]);
  const result = play(scenario, `d8=8 d4=1 d4=1  ${ANA_KILLS} d4=1  d4=1`);
  expect(attackersOf(result)).toEqual(["Ana", "weak 2", "weak 2"]);
});

test("the parting attacks stop at a wipe", () => {
  const result = play(solo([harmAna(12), flight({ unique: 2 })]), "d8=8 d10=1 d10=1  d10=4 d10=1 d6=6");
  expect(attackersOf(result)).toEqual(["unique 1"]);
});
