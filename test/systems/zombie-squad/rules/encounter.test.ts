import { expect, test } from "vitest";
import {
  allies,
  attackersOf,
  bout,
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
  stepsOf,
  targetsOf,
} from "../../../engine/builders.js";
import { problemsOf } from "../../../support/here.js";
import { play } from "../../../support/scripted.js";

const HUMANS = { foes: { raider: { base: "weak", living: true } } };
const talk = (keys = {}) => fight({ raider: 1 }, { parley: "hard", won: [mark("Won")], ...keys });

test("on a passed parley by the best Persona there is no fight, and won does not run", () => {
  const result = play(duo([talk(), mark("Next")], HUMANS), "d10=6");
  expect(each(result, "check", "actor")).toEqual(["Bo"]);
  expect(stepsOf(result)).toEqual(["Fight", "Next"]);
  expect(result).toMatchObject({ fights: 0, rounds: 0, flawless_rate: 1 });
});

test("on a failed parley the fight goes ahead", () => {
  expect(play(duo([talk()], HUMANS), `d10=5 ${DUO_WIN}`)).toMatchObject({ fights: 1, kills: 1 });
});

test("a fallen member does not parley", () => {
  expect(play(duo([harmBo(14), talk({ parley: 4 })], HUMANS), "d4=4").fights).toBe(0);
});

test("the fight's modifier does not move a parley", () => {
  expect(play(duo([talk({ modifier: -2 })], HUMANS), "d10=6").fights).toBe(0);
});

test("allies do not parley, and a fight talked out of does not use them up", () => {
  const chain = [allies([{ ...REX, persona: "d12" }]), talk({ parley: 4 }), fight({ weak: 1 })];
  expect(attackersOf(play(solo(chain, HUMANS), "d4=4  d8=1 d12=12 d4=1  d12=12 d4=4"))).toEqual(["Rex"]);
});

test.each([
  ["among its foes", { foes: { raider: 1, weak: 1 } }],
  ["in a wave", { waves: [{ round: 2, foes: { weak: 1 } }] }],
])("parley is refused on a fight that lists a zombie %s", (_, keys) => {
  expect(problemsOf(solo([talk(keys)], HUMANS)).join()).toContain("living only");
});

/** The party outruns these foes before the first turn, so every attack is a free one. */
const ambush = (foes, keys = {}) => flight(foes, { surprise: true, ...keys });

test("a member that rolls the difficulty is not surprised", () => {
  expect(attackersOf(play(solo([ambush({ weak: 1 })]), "d8=2  d8=1 d4=1"))).toEqual([]);
});

test("a surprised member is attacked before initiative is rolled, and still takes its turn", () => {
  const result = play(solo([fight({ weak: 1 }, { surprise: true })]), `d8=1  d4=4 d4=3 d6=6  ${SOLO_WIN}`);
  expect(result).toMatchObject({ damage_taken: 3, kills: 1, rounds: 1 });
});

test("the difficulty of surprise is the highest on the field, and the first foe attacks", () => {
  const result = play(solo([ambush({ weak: 1, average: 1 })]), "d8=3  d4=1  d8=1 d4=1 d6=1");
  expect(attackersOf(result)).toEqual(["weak 1"]);
});

test("a foe in the queue does not raise the difficulty of surprise", () => {
  expect(attackersOf(play(solo([ambush({ weak: 1, unique: 1 }, { frontage: 1 })]), "d8=2  d8=1 d4=1"))).toEqual([]);
});

test("foes and surprised members, allies among them, are paired off in order", () => {
  const scenario = duo([allies([REX]), ambush({ weak: 3 })]);
  const result = play(scenario, "d8=2 d6=1 d12=1  d4=1 d4=1  d8=1 d6=1 d12=1 d4=1 d4=1 d4=1");
  expect(attackersOf(result)).toEqual(["weak 1", "weak 2"]);
  expect(each(result, "attack", "target")).toEqual(["Bo", "Rex"]);
});

test("the surprised who outnumber the foes are not attacked", () => {
  expect(targetsOf(play(duo([ambush({ weak: 1 })]), "d8=1 d6=1  d4=1  d8=1 d6=1 d4=1"), "weak 1")).toEqual(["Ana"]);
});

test("the fallen neither roll against surprise nor suffer it", () => {
  const result = play(duo([harmAna(13), ambush({ weak: 1 })]), "d6=1  d4=1  d8=1 d6=1 d4=1");
  expect(targetsOf(result, "weak 1")).toEqual(["Bo"]);
});

test("the fight's modifier moves the roll against surprise, and below d4 it fails", () => {
  const attackers = (modifier, script) => attackersOf(play(solo([ambush({ weak: 1 }, { modifier })]), script));
  expect(attackers(1, "d10=2  d8=1 d4=1")).toEqual([]);
  expect(attackers(-3, "d4=1  d8=1 d4=1")).toEqual(["weak 1"]);
});

test("a wipe by surprise ends the fight before the next free attack", () => {
  const result = play(solo([harmAna(12), allies([REX]), ambush({ weak: 2 })]), "d8=1 d12=1  d4=4 d4=1 d6=6");
  expect(result).toMatchObject({ outcome: "wipe", rounds: 1, fled: 0 });
});

test("a later wave surprises nobody", () => {
  const scenario = solo([fight({}, { surprise: true, waves: [{ round: 2, foes: { weak: 1 } }] })]);
  expect(each(play(scenario, SOLO_WIN), "check", "actor")).toEqual([]);
});

/** Ana rolls nothing on her turn, so after initiative each die is a foe's miss. */
const ordered = (initiative, foes, keys = {}, rounds = 1) =>
  solo([bout(foes, { modifier: -9, ...keys }, rounds)], { rules: { initiative } });

test("each foe rolls its bite die for initiative", () => {
  const result = play(ordered("each", { weak: 2, average: 1 }), "d8=1 d4=2 d4=4 d6=3  d4=1 d6=1 d4=1");
  expect(attackersOf(result)).toEqual(["weak 2", "average 1", "weak 1"]);
});

test("by group, foes of one name that step on together share a roll, even from two waves", () => {
  const scenario = ordered("group", { weak: 1, average: 2 }, { waves: [{ round: 1, foes: { weak: 1 } }] });
  const result = play(scenario, "d8=1 d4=3 d6=2  d4=1 d4=1 d6=1 d6=1");
  expect(attackersOf(result)).toEqual(["weak 1", "weak 2", "average 1", "average 2"]);
});

test("with all, foes that step on together share a roll of their largest bite die", () => {
  const scenario = ordered("all", { weak: 1, average: 1, unique: 1 }, { frontage: 2 });
  expect(attackersOf(play(scenario, "d8=1 d6=2  d4=1 d6=1"))).toEqual(["weak 1", "average 1"]);
});

test.each(["group", "all"])("with %s, foes of a later round make a roll of their own", (initiative) => {
  const scenario = ordered(initiative, { weak: 1 }, { waves: [{ round: 2, foes: { weak: 2 } }] }, 2);
  const result = play(scenario, "d8=1 d4=2 d4=1  d4=3 d4=1 d4=1 d4=1");
  expect(attackersOf(result)).toEqual(["weak 1", "weak 2", "weak 3", "weak 1"]);
});
