import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA,
  ANA_INFECTED,
  ANA_KILLS,
  allies,
  bout,
  carrying,
  DUO_WIN,
  duo,
  each,
  fight,
  flight,
  harmAna,
  harmBo,
  oneWeak,
  REX,
  rest,
  SOLO_WIN,
  solo,
  squad,
} from "../builders.js";

test("a win with nothing worse than hurts is flawless", () => {
  expect(play(solo([harmAna(12)])).flawless_rate).toBe(1);
});

test.each([
  ["a member fell, even if it stands again", duo([harmBo(14), rest()]), ""],
  ["a member was infected, even if it is cured", duo([oneWeak, rest({ cures: 1 })]), ANA_INFECTED],
  ["the party fled", solo([flight({ weak: 1 }, { fled: [] })]), "d8=8 d4=1"],
])("a win is not flawless if %s", (_, scenario, script) => {
  expect(play(scenario, script)).toMatchObject({ win_rate: 1, flawless_rate: 0 });
});

test("a loss is not flawless", () => {
  expect(play(solo([{ end: "End" }])).flawless_rate).toBe(0);
});

test("a fallen member is a survivor and not a death", () => {
  expect(play(duo([harmBo(14)]))).toMatchObject({ survivors: 2, deaths: 0, any_death_rate: 0, fallen: 1 });
});

test("an infected member is neither a survivor nor a death", () => {
  expect(play(duo([oneWeak]), ANA_INFECTED)).toMatchObject({ survivors: 1, deaths: 0, infected: 1 });
});

test("a member killed outright counts as fallen too", () => {
  expect(play(duo([harmBo(22)]))).toMatchObject({ survivors: 1, deaths: 1, any_death_rate: 1, fallen: 1 });
});

test("a member that falls twice is counted once", () => {
  const result = play(duo([harmBo(14), rest(), harmBo(2)]));
  expect(each(result, "fall", "target")).toEqual(["Bo", "Bo"]);
  expect(result.fallen).toBe(1);
});

test("a member that dies infected stays among the infected", () => {
  expect(play(duo([oneWeak, harmAna(17)]), ANA_INFECTED)).toMatchObject({ infected: 1, deaths: 1, survivors: 1 });
});

test("any_death_rate is 1 however many die", () => {
  expect(play(duo([harmBo(22), harmAna(19)]))).toMatchObject({ deaths: 2, any_death_rate: 1 });
});

test("fights, flights, rounds and kills add up over the chain", () => {
  const chain = [fight({ weak: 2 }, { frontage: 1 }), flight({ weak: 1 }, { fled: [], times: 2 }), oneWeak];
  const result = play(solo(chain), `${SOLO_WIN} d4=1 ${ANA_KILLS}  d8=8 d4=1  d8=8 d4=1  ${SOLO_WIN}`);
  expect(result).toMatchObject({ fights: 4, fled: 2, rounds: 5, kills: 3 });
});

test("each supply is reported as it stands at the end, whatever the outcome", () => {
  const scenario = solo([{ ...harmAna(13), spend: { fuel: 2 } }], { supplies: { fuel: 6, Food: 3 } });
  expect(play(scenario)).toMatchObject({ outcome: "wipe", fuel_left: 4, food_left: 3 });
});

test("a close call is a win with one member standing", () => {
  expect(play(duo([harmBo(14)])).close_call_rate).toBe(1);
  expect(play(duo([harmBo(13)])).close_call_rate).toBe(0);
  expect(play(duo([harmBo(14), { end: "End" }])).close_call_rate).toBe(0);
});

test.each([
  ["fallen", 14, "d8=8 d6=6 d4=1  d2=1 d4=1  d2=1 d4=1"],
  ["dead", 22, "d8=8 d4=1  d4=1  d4=1"],
])("a %s member sits out a turn each round", (_, harm, script) => {
  expect(play(duo([harmBo(harm), bout({ weak: 1 }, { modifier: -9 }, 2)]), script).idle_turns).toBe(2);
});

test("a turn that never comes because the fight is over is not sat out", () => {
  expect(play(duo([harmBo(14), oneWeak]), DUO_WIN).idle_turns).toBe(0);
});

test("a fallen ally's turns are not counted as sat out", () => {
  const scenario = solo([allies([{ ...REX, hp: 1 }]), bout({ weak: 1 })]);
  expect(play(scenario, "d8=1 d12=2 d4=4  d2=2 d4=4 d4=1 d6=6  d8=1").idle_turns).toBe(0);
});

test.each([
  ["dry if every attack misses", "d8=1 d4=1", 1],
  ["not dry if a member hits", "d8=2 d4=1 d4=1", 0],
  ["not dry if a foe hits, even where armour stops it", "d8=1 d4=4 d4=1 d12=9", 0],
])("a round is %s", (_, turns, dry) => {
  const scenario = squad([carrying(ANA, { armour: "d12" })], [bout({ weak: 1 })]);
  expect(play(scenario, `d8=8 d4=1 ${turns}`).dry_rounds).toBe(dry);
});

test("a hit in one round does not save the next from being dry", () => {
  expect(play(solo([bout({ weak: 1 }, {}, 2)]), "d8=8 d4=1  d8=2 d4=1 d4=1  d8=1 d4=1").dry_rounds).toBe(1);
});

test("a round on an empty field is not dry", () => {
  const scenario = solo([fight({}, { waves: [{ round: 3, foes: { weak: 1 } }] })]);
  expect(play(scenario, SOLO_WIN)).toMatchObject({ rounds: 3, dry_rounds: 0 });
});
