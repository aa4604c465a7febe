/** A status's `sets`, and the moments at which its `while` is seen to fail. */
import { describe, expect, test } from "vitest";
import { metricsOf, problemsOf } from "../support/here.js";

const atStart = (give) => ({ on: "enter", uses: 1, to: "self", give });

/** Each of Ana's actions deals 1 + her might, for four rounds. */
function scenarioOf({ statuses, abilities = [], member = {}, foe = {}, stats = {}, ...rest }) {
  const strike = { on: "action", to: "enemy", damage: "1 + might" };
  return {
    system: "custom",
    stats: { might: 0, charge: 0, ...stats },
    statuses,
    party: [{ name: "Ana", hp: 9, abilities: [...abilities, strike], ...member }],
    foes: { dummy: { hp: 100, ...foe } },
    chain: [{ fight: "Yard", foes: { dummy: 1 }, winWhen: "round >= 4" }],
    measures: { dealt: "100 - sum(foes.hp)" },
    ...rest,
  };
}
const dealt = (parts) => metricsOf(scenarioOf(parts), 3).dealt.mean;

describe("sets", () => {
  test("gives a stat its value, which can be spent, and takes what is left as the status ends", () => {
    const statuses = { strong: { with: { n: 1 }, sets: { might: "10 * n" }, lasts: 2 } };
    const abilities = [atStart({ status: "strong", with: { n: 3 } }), { on: "turn end", spend: { might: 5 } }];
    expect(dealt({ statuses, abilities })).toBe(31 + 26 + 1 + 1);
  });

  test("does nothing to one who is immune, and holds for one who always has the status", () => {
    const statuses = { strong: { sets: { might: 2 } } };
    expect(dealt({ statuses, abilities: [atStart("strong")], member: { immune: ["strong"] } })).toBe(4);
    expect(dealt({ statuses, member: { statuses: ["strong"] } })).toBe(12);
  });

  test("lets the status have the stat's name, which any other status may not", () => {
    const abilities = [atStart("might"), { on: "turn end", to: "self", remove: "might" }];
    expect(dealt({ statuses: { might: { sets: { might: 2 } } }, abilities })).toBe(3 + 1 + 1 + 1);
    expect(problemsOf(scenarioOf({ statuses: { might: {} }, abilities })).join()).toContain("collides with a stat");
  });

  test.each([
    [{ hp: 1 }, 'sets is for stats, and "hp" is not one'],
    [{ mihgt: 1 }, 'unknown stat "mihgt"'],
    [{ twice: 1 }, '"twice" is given by is'],
  ])("refuses %j", (sets, message) => {
    const parts = { statuses: { strong: { sets } }, abilities: [atStart("strong")], stats: { twice: { is: 2 } } };
    expect(problemsOf(scenarioOf(parts)).join()).toContain(message);
  });
});

describe("a while is tested after whatever it reads has changed", () => {
  const inRound2 = (effect) => ({ on: "turn end", when: "round == 2", to: "self", ...effect });

  test.each([
    ["a stat that is set", "charge == 0", { abilities: [inRound2({ set: { charge: 1 } })] }],
    ["a stat that is paid", "charge > 0", { abilities: [inRound2({ costs: { charge: 1 }, heal: 0 })], charge: 1 }],
    ["a status that is given", "not tired", { abilities: [inRound2({ give: "tired" })] }],
    ["a status that runs out", "tired", { abilities: [atStart({ status: "tired", lasts: 2 })] }],
    ["a stat that is added to", "charge == 0", { abilities: [inRound2({ give: "tired" })], adds: { charge: 1 } }],
    ["a stat with is", "charge == 0", { charge: { is: "round / 3" } }],
    ["the round", "round < 3", {}],
    ["hit points", "hp == 9", { abilities: [inRound2({ damage: 1 })] }],
  ])("%s", (_, condition, { abilities = [], charge = 0, adds = {} }) => {
    const tired = JSON.stringify(abilities).includes("tired") ? { tired: { adds } } : {};
    const statuses = { ...tired, strong: { adds: { might: 10 }, while: condition } };
    expect(dealt({ statuses, abilities: [...abilities, atStart("strong")], stats: { charge } })).toBe(11 + 11 + 1 + 1);
  });

  test.each([
    ["its hit points", "hp > 98", {}],
    ["the stats of what it becomes", "charge == 0", { on: "dying", to: "self", becomes: "wraith" }],
  ])("on a foe: %s", (_, condition, rise) => {
    const statuses = { angry: { while: condition, abilities: [{ on: "action", to: "enemy", damage: 1 }] } };
    const dummy = rise.on ? { hp: 2, abilities: [atStart("angry"), rise] } : { hp: 100, abilities: [atStart("angry")] };
    const foes = { dummy, wraith: { hp: 100, stats: { charge: 1 } } };
    expect(metricsOf(scenarioOf({ statuses, foes }), 3).damage_taken.mean).toBe(1);
  });

  test("a stat that goes back to its start as the fight ends", () => {
    const statuses = { strong: { adds: { might: 10 }, until: "never", while: "charge > 0" } };
    const abilities = [{ on: "turn", uses: 1, to: "self", set: { charge: 1 }, give: "strong" }];
    const stats = { charge: { start: 0, per: "fight" } };
    const scenario = scenarioOf({ statuses, abilities, stats, measures: { left: "sum(members.might)" } });
    expect(metricsOf(scenario, 3).left.mean).toBe(0);
  });
});
