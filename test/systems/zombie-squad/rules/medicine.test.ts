import { expect, test } from "vitest";
import {
  ANA,
  ANA_KILLS,
  allies,
  attackersOf,
  BO,
  BO_INFECTED,
  bout,
  carrying,
  DUO_WIN,
  each,
  halt,
  harmAna,
  harmBo,
  KIT,
  oneWeak,
  patientsOf,
  REX,
  SOLO_WIN,
  squad,
} from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

const medic = (tactics = {}, stuff = [KIT]) => ({ ...carrying(ANA, ...stuff), tactics });
const START = "d8=8 d6=6 d4=1";
const BO_KILLS = "d6=6 d4=4";

test("a member with medicine treats the fallen instead of attacking", () => {
  const result = play(squad([medic(), BO], [harmBo(16), oneWeak]), `${START} d12=5 ${BO_KILLS}`);
  expect(attackersOf(result)).toEqual(["Bo"]);
  expect(result).toMatchObject({ hp_left: 13 + 3, medicine_used: 1 });
});

test("nobody at 1 hit point is treated in a fight unless healBelow says so", () => {
  expect(play(squad([medic(), BO], [harmBo(13), oneWeak]), DUO_WIN).medicine_used).toBe(0);
});

test("healBelow is the first number of hit points that is not treated", () => {
  const scenario = (harm) => squad([medic({ healBelow: 5 }), BO], [harmBo(harm), oneWeak]);
  expect(patientsOf(play(scenario(9), DUO_WIN))).toEqual([]);
  expect(patientsOf(play(scenario(10), `${START} d12=1 ${BO_KILLS}`))).toEqual(["Bo"]);
});

test.each([
  ["another who has fewer", 11, "Bo"],
  ["itself on a tie, being first", 10, "Ana"],
  ["itself when it has fewer", 9, "Ana"],
])("a medic at 4 hit points treats %s", (_, harm, patient) => {
  const scenario = squad([medic({ healBelow: 9 }), BO], [harmAna(9), harmBo(harm), oneWeak]);
  expect(patientsOf(play(scenario, `${START} d12=1 ${BO_KILLS}`))).toEqual([patient]);
});

test("the dead are not treated", () => {
  expect(play(squad([medic(), BO], [harmBo(22), oneWeak]), SOLO_WIN).medicine_used).toBe(0);
});

test("a member treats an ally, and that use is counted", () => {
  const scenario = squad([medic()], [allies([{ ...REX, hp: 1 }]), oneWeak]);
  const result = play(scenario, "d8=2 d12=1 d4=4  d2=2 d4=4 d4=1 d6=6  d12=1  d12=12 d4=4");
  expect(patientsOf(result)).toEqual(["Rex"]);
  expect(result.medicine_used).toBe(1);
});

test("the largest medicine is rolled, and heals no further than the maximum", () => {
  const scenario = squad([medic({ healBelow: 13 }, [{ medicine: "d10" }, KIT]), BO], [harmAna(1), oneWeak]);
  expect(play(scenario, `${START} d12=12 ${BO_KILLS}`).hp_left).toBe(13 + 14);
});

test("a member healed to 0 stays fallen", () => {
  const result = play(squad([medic(), BO], [harmBo(16), bout({ weak: 1 })]), `${START} d12=2  d2=1 d4=1`);
  expect(each(result, "stand", "target")).toEqual([]);
  expect(result.hp_left).toBe(13);
});

test("a member treats on an empty field, while a wave is awaited", () => {
  const wait = bout({}, { waves: [{ round: 5, foes: { weak: 1 } }] });
  expect(patientsOf(play(squad([medic(), BO], [harmBo(14), wait]), "d8=8 d6=6 d12=1"))).toEqual(["Bo"]);
});

test("a member treats even where the modifier forbids it to attack", () => {
  const scenario = squad([medic(), BO], [harmBo(14), bout({ weak: 1 }, { modifier: -9 })]);
  expect(play(scenario, `${START} d12=3  d2=1 d4=1`).hp_left).toBe(13 + 3);
});

test.each([
  [3, KIT],
  [2, { ...KIT, uses: 2 }],
])("medicine is used up after %i uses when it is %j", (uses, kit) => {
  const scenario = squad([medic({}, [kit]), BO], [harmBo(21), oneWeak]);
  const result = play(scenario, `${START} ${"d12=1 d2=1 d4=1 ".repeat(uses)} ${ANA_KILLS}`);
  expect(result).toMatchObject({ medicine_used: uses, kills: 1 });
});

test("medicine does not cure an infection", () => {
  const result = play(squad([medic(), BO], [oneWeak, harmBo(9), halt()]), `${BO_INFECTED} d12=12`);
  expect(result).toMatchObject({ medicine_used: 1, survivors: 1 });
});
