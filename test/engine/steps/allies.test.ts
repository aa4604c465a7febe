import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA,
  ANA_KILLS,
  allies,
  attackersOf,
  bout,
  carrying,
  duo,
  each,
  fight,
  flight,
  harmAna,
  harmBo,
  mark,
  oneWeak,
  REX,
  rest,
  SOLO_WIN,
  solo,
  squad,
  targetsOf,
  task,
} from "../builders.js";

/** Rex goes first and kills the zombie. */
const REX_WINS = "d8=1 d12=12 d4=1  d12=12 d4=4";
/** The zombie goes first and bites Rex for 4, who rolls `health` against it, then Ana kills it. */
const rexBitten = (health) => `d8=2 d12=1 d4=4  d2=2 d4=4 d4=4 d6=${health}  ${ANA_KILLS}`;

test("allies join one fight unless told otherwise", () => {
  expect(attackersOf(play(solo([allies([REX]), oneWeak, oneWeak]), `${REX_WINS} ${SOLO_WIN}`))).toEqual(["Rex", "Ana"]);
});

test("allies join as many fights as the step says", () => {
  const result = play(
    solo([allies([REX], { fights: 2 }), oneWeak, oneWeak, oneWeak]),
    `${REX_WINS} ${REX_WINS} ${SOLO_WIN}`,
  );
  expect(attackersOf(result)).toEqual(["Rex", "Rex", "Ana"]);
});

test("a fight that is fled uses the allies up too", () => {
  const result = play(solo([allies([REX]), flight({ weak: 1 }, { fled: [oneWeak] })]), `d8=1 d12=1 d4=1 ${SOLO_WIN}`);
  expect(attackersOf(result)).toEqual(["Ana"]);
});

test("allies gained under won are not used up by the fight that won them", () => {
  const result = play(solo([fight({ weak: 1 }, { won: [allies([REX])] }), oneWeak]), `${SOLO_WIN} ${REX_WINS}`);
  expect(attackersOf(result)).toEqual(["Ana", "Rex"]);
});

test("fresh allies replace any present", () => {
  const chain = [allies([{ name: "Old", count: 3 }], { fights: 5 }), allies([REX]), oneWeak, oneWeak];
  expect(attackersOf(play(solo(chain), `${REX_WINS} ${SOLO_WIN}`))).toEqual(["Rex", "Ana"]);
});

test("allies keep their hurts between fights, and get nothing from a rest", () => {
  const chain = [allies([{ ...REX, hp: 8 }], { fights: 2 }), oneWeak, rest(), oneWeak];
  const result = play(solo(chain), `${rexBitten(6)} ${rexBitten(6)}`);
  expect(each(result, "fall", "target")).toEqual(["Rex"]);
});

test("allies are fresh each time their step is played", () => {
  const chain = [mark("Twice", { times: 2, steps: [allies([{ ...REX, hp: 8 }], { fights: 2 }), oneWeak] })];
  expect(each(play(solo(chain), `${rexBitten(6)} ${rexBitten(6)}`), "fall", "target")).toEqual([]);
});

test("allies do not roll for tasks or searches, and are given no loot", () => {
  const ana = carrying(ANA, { weapon: "d12" });
  const loot = { loot: "Loot", items: [{ weapon: "d6" }] };
  const result = play(squad([ana], [allies([REX]), task({}), task({ who: "all" }), loot]), "d8=4 d8=4 d8=4");
  expect(each(result, "check", "actor")).toEqual(["Ana", "Ana", "Ana"]);
  expect(each(result, "find", "actor")).toEqual(["Ana"]);
});

test("an infected ally is neither cured nor turned", () => {
  const result = play(solo([allies([REX], { fights: 2 }), oneWeak, rest({ cures: 1, days: 3 })]), rexBitten(1));
  expect([...each(result, "cure", "target"), ...each(result, "death", "target")]).toEqual([]);
});

test("allies follow the side's tactics", () => {
  const scenario = solo([allies([REX]), bout({ weak: 1, unique: 1 })], { tactics: { target: "strongest" } });
  const result = play(scenario, "d8=2 d12=12 d4=1 d10=1  d12=1 d8=1  d2=1 d4=1 d2=1 d10=1");
  expect(targetsOf(result, "Rex")).toEqual(["unique 1"]);
});

test("a standing ally does not save the party from a wipe", () => {
  const result = play(solo([harmAna(12), allies([REX]), oneWeak]), "d8=1 d12=1 d4=4  d2=1 d4=4 d4=1 d6=6");
  expect(result).toMatchObject({ outcome: "wipe", deaths: 1 });
});

test("a fallen ally is left behind in a flight", () => {
  const chain = [allies([{ ...REX, hp: 4 }], { fights: 2 }), oneWeak, flight({ weak: 1 })];
  const result = play(solo(chain), `${rexBitten(6)}  d8=1 d12=1 d4=1`);
  expect(each(result, "death", "target")).toEqual(["Rex"]);
  expect(result.deaths).toBe(0);
});

test("an ally's kills count, but not its ammunition or experience", () => {
  const chain = [allies([carrying(REX, { weapon: "d4", uses: 2 })]), oneWeak];
  expect(play(solo(chain), REX_WINS)).toMatchObject({ kills: 1, ammo_used: 0, xp: 0 });
});

test("an ally's medicine heals the party, but is not counted", () => {
  const chain = [harmBo(14), allies([carrying(REX, { medicine: "d10" })]), oneWeak];
  const result = play(duo(chain), `d8=8 d6=1 d12=12 d4=1  d10=5  ${ANA_KILLS}`);
  expect(result).toMatchObject({ medicine_used: 0, hp_left: 18 });
});

test("an ally's hurts, fall and infection count in no metric", () => {
  const result = play(solo([allies([{ ...REX, hp: 4 }], { fights: 2 }), oneWeak]), rexBitten(1));
  expect(result).toMatchObject({ flawless_rate: 1, fallen: 0, infected: 0, damage_taken: 0 });
});

test("allies still present at the end are not among the survivors", () => {
  expect(play(solo([allies([REX])]))).toMatchObject({ survivors: 1, hp_left: 13 });
});
