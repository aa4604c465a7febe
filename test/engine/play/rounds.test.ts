import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA,
  ANA_KILLS,
  allies,
  attackersOf,
  BO,
  bout,
  carrying,
  DUO_WIN,
  duo,
  each,
  fight,
  flight,
  harmAna,
  harmBo,
  mark,
  REX,
  SOLO_WIN,
  solo,
  squad,
  stepsOf,
} from "../builders.js";

test("the highest initiative acts first", () => {
  const result = play(duo([bout({ weak: 1 })]), "d8=2 d6=4 d4=3  d6=1  d2=1 d4=1  d8=1");
  expect(attackersOf(result)).toEqual(["Bo", "weak 1", "Ana"]);
});

test("on a tie the side goes before foes, and each in its own order", () => {
  const scenario = duo([allies([REX]), bout({ average: 1, weak: 1 })]);
  const result = play(scenario, "d8=3 d6=3 d12=3 d6=3 d4=3  d8=1 d6=1 d12=1  d3=1 d6=1  d3=1 d4=1");
  expect(attackersOf(result)).toEqual(["Ana", "Bo", "Rex", "average 1", "weak 1"]);
});

test("initiative is rolled once for the whole fight", () => {
  const result = play(solo([bout({ weak: 1 }, {}, 2)]), "d8=1 d4=2  d4=1 d8=1  d4=1 d8=1");
  expect(attackersOf(result)).toEqual(["weak 1", "Ana", "weak 1", "Ana"]);
});

test("initiative is rolled again for the next fight", () => {
  const result = play(solo([fight({ weak: 1 }, { times: 2 })]), `${SOLO_WIN}  d8=1 d4=2 d4=1 ${ANA_KILLS}`);
  expect(attackersOf(result)).toEqual(["Ana", "weak 1", "Ana"]);
});

test.each([
  [4, "d10=1 d8=1 d4=1", ["unique 1", "Ana", "weak 1"]],
  [3, "d8=1 d10=1 d4=1", ["Ana", "unique 1", "weak 1"]],
  [2, "d8=1 d4=1 d10=1", ["Ana", "weak 1", "unique 1"]],
])("a newcomer with initiative %i acts in that round, after those it ties with", (initiative, turns, order) => {
  const scenario = solo([bout({ weak: 1 }, { waves: [{ round: 2, foes: { unique: 1 } }] }, 2)]);
  const result = play(scenario, `d8=3 d4=2  d8=1 d4=1  d10=${initiative} ${turns}`);
  expect(attackersOf(result).slice(2)).toEqual(order);
});

test("the side rolls initiative in round 1 even on an empty field", () => {
  const { events } = play(solo([fight({}, { waves: [{ round: 2, foes: { weak: 1 } }] })]), SOLO_WIN);
  const types = events.map(({ type }) => type).filter((type) => type === "round" || type === "initiative");
  expect(types).toEqual(["round", "initiative", "round", "initiative"]);
});

test("a fallen member rolls initiative but does not act", () => {
  const result = play(duo([harmBo(14), fight({ weak: 1 })]), `d8=2 d6=6 d4=1 ${ANA_KILLS}`);
  expect(each(result, "initiative", "actor")).toEqual(["Ana", "Bo", "weak 1"]);
  expect(attackersOf(result)).toEqual(["Ana"]);
});

test("a dead member rolls no initiative", () => {
  const result = play(duo([harmBo(22), fight({ weak: 1 })]), SOLO_WIN);
  expect(each(result, "initiative", "actor")).toEqual(["Ana", "weak 1"]);
});

test("a member felled before its turn loses it", () => {
  const result = play(duo([harmBo(13), bout({ weak: 1 })]), "d8=1 d6=2 d4=4  d2=2 d4=4 d4=1 d8=8  d8=1");
  expect(attackersOf(result)).toEqual(["weak 1", "Ana"]);
});

test("a member raised before its turn takes it", () => {
  const scenario = squad([carrying(ANA, { medicine: "d12" }), BO], [harmBo(14), fight({ weak: 1 })]);
  expect(attackersOf(play(scenario, "d8=8 d6=6 d4=1  d12=1  d6=6 d4=4"))).toEqual(["Bo"]);
});

test("a foe killed before its turn loses it", () => {
  expect(attackersOf(play(solo([bout({ weak: 2 })]), `d8=8 d4=2 d4=1 ${ANA_KILLS} d4=1`))).toEqual(["Ana", "weak 2"]);
});

test("a clear fight is won at once, and nobody else takes a turn", () => {
  const bo = { ...carrying(BO, { medicine: "d12" }), tactics: { healBelow: 99 } };
  expect(play(squad([ANA, bo], [fight({ weak: 1 })]), DUO_WIN)).toMatchObject({ rounds: 1, medicine_used: 0 });
});

test("winWhen is tested at the end of the round, so the foes still act", () => {
  const scenario = solo([fight({ weak: 2 }, { winWhen: "killed(weak) >= 1" })]);
  const result = play(scenario, `d8=8 d4=1 d4=1 ${ANA_KILLS} d4=1`);
  expect(attackersOf(result)).toEqual(["Ana", "weak 2"]);
  expect(result).toMatchObject({ outcome: "win", rounds: 1, kills: 1 });
});

test("winWhen wins on an empty field with a wave to come", () => {
  const scenario = solo([bout({}, { waves: [{ round: 9, foes: { weak: 1 } }] }, 2)]);
  expect(play(scenario, "d8=1")).toMatchObject({ outcome: "win", rounds: 2 });
});

test("a wipe during the round comes before winWhen", () => {
  expect(play(solo([harmAna(12), bout({ weak: 1 })]), "d8=8 d4=1  d8=1  d4=4 d4=1 d6=6").outcome).toBe("wipe");
});

const BRANCHES = { won: [mark("Won")], fled: [mark("Fled")] };

test("the steps under won follow a win", () => {
  const result = play(solo([fight({ weak: 1 }, BRANCHES), mark("Next")]), SOLO_WIN);
  expect(stepsOf(result)).toEqual(["Fight", "Won", "Next"]);
});

test("the steps under fled follow a flight", () => {
  const result = play(solo([flight({ weak: 1 }, BRANCHES), mark("Next")]), "d8=8 d4=1");
  expect(stepsOf(result)).toEqual(["Fight", "Fled", "Next"]);
});

test("an empty fled lets the chain go on", () => {
  expect(play(solo([flight({ weak: 1 }, { fled: [] })]), "d8=8 d4=1")).toMatchObject({ outcome: "win", fled: 1 });
});

test("the party flees after initiative and before anyone acts, and that round counts", () => {
  const result = play(solo([fight({ weak: 1 }, { fleeWhen: "round == 2" })]), "d8=8 d4=1  d8=1 d4=1");
  expect(result).toMatchObject({ outcome: "retreat", rounds: 2 });
});

test("fleeWhen is not tested in the middle of a round", () => {
  const scenario = duo([harmBo(13), fight({ weak: 1 }, { fleeWhen: "standing <= 1" })]);
  const result = play(scenario, `d8=2 d6=1 d4=4  d2=2 d4=4 d4=1 d8=8  ${ANA_KILLS}`);
  expect(result).toMatchObject({ outcome: "win", fled: 0, fallen: 1 });
});

test("nobody flees from an empty field", () => {
  const scenario = solo([flight({}, { waves: [{ round: 3, foes: { weak: 1 } }] })]);
  expect(play(scenario, "d8=8 d4=1")).toMatchObject({ outcome: "retreat", rounds: 3 });
});

test("a flight leaves the fallen behind to die", () => {
  const result = play(duo([harmBo(14), flight({ weak: 1 })]), "d8=8 d6=6 d4=1");
  expect(each(result, "death", "target")).toEqual(["Bo"]);
  expect(result).toMatchObject({ outcome: "retreat", deaths: 1 });
});

test("a member felled by a parting attack is left behind too", () => {
  const result = play(duo([harmBo(13), flight({ unique: 1 })]), "d8=8 d6=6 d10=1  d2=2 d10=4 d10=1 d8=8");
  expect(result).toMatchObject({ outcome: "retreat", deaths: 1 });
});

test("the fallen live through a fight that is won", () => {
  expect(play(duo([harmBo(14), fight({ weak: 1 })]), DUO_WIN)).toMatchObject({ deaths: 0, survivors: 2 });
});
