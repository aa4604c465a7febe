import { expect, test } from "vitest";
import { metricsOf } from "../../../support/here.js";
import {
  amounts,
  ana,
  dummy,
  fight,
  fightOf,
  gun,
  hurt,
  lastTotal,
  margins,
  playZsf,
  poison,
  probe,
  walker,
} from "../builders.js";

test("700 wounds on one member all hinder it, and are all treated", () => {
  const party = [ana(), { name: "Bo", skills: { firstAid: 50 } }];
  const chain = [hurt(3, { times: 700 }), probe, { rest: "Halt", days: 0 }, probe];
  const before = playZsf({ party, chain: chain.slice(0, 2) }, "50 ".repeat(701));
  expect([lastTotal(before), before.wounds_taken]).toEqual([50 - 2100, 2100]);
  const after = playZsf({ party, medkits: 1000, chain }, "50 ".repeat(1402));
  expect([lastTotal(after), after.medicine_used]).toEqual([50, 700]);
});

test("300 poison wounds all hinder a member, and all end", () => {
  const chain = [poison(2, { times: 300 }), probe, { group: "Wait", days: 3 }, probe];
  expect(lastTotal(playZsf({ chain: chain.slice(0, 2) }, "50 ".repeat(601)))).toBe(50 - 600);
  expect(lastTotal(playZsf({ chain }, "50 ".repeat(602)))).toBe(50);
});

test("400 weapons found are all kept", () => {
  const before = [{ loot: "Crate", automatic: true, times: 400, items: [{ weapon: gun({ ammo: 1 }) }] }];
  const setup = { before, foes: { dummy: dummy() }, rounds: 401, rules: { maxRounds: 500 } };
  expect(fight(setup, `90 9 | ${"miss ".repeat(401)}`).ammo_used).toBe(400);
});

test("one area attack kills 5,000 foes", () => {
  const party = [ana({ weapons: [gun({ aoe: 5000, bonus: 500 })] })];
  const setup = { party, foes: { dummy: dummy({ count: 5000 }) } };
  expect(fight(setup, `90 ${"9 ".repeat(5000)} | 50 ${"50 ".repeat(5000)}`)).toMatchObject({ kills: 5000, rounds: 1 });
});

test("swarm counts every one of 1,000 zombies", () => {
  const setup = { party: [ana({ skills: { agility: 10_000 } })], foes: { walker: walker({ count: 1000 }) } };
  const result = fight(setup, `${"9 ".repeat(1001)} | miss ${"50 50 ".repeat(1000)}`);
  expect(margins(result, "walker 1000")).toEqual([5 * 999 - 10_000]);
});

test("a plague burst catches each of 600 members", () => {
  const party = [ana({ count: 600, weapons: [gun({ bonus: 500 })] })];
  const foes = { dummy: dummy({ perks: ["plague-spreader"], skills: { infection: 5000 } }) };
  expect(metricsOf(fightOf({ party, foes }), 5).infected).toMatchObject({ mean: 600, sd: 0 });
});

test("a foe takes 300 mortal wounds if its mortality says so", () => {
  const setup = { party: [ana({ weapons: [gun({ speed: 1000 })] })], foes: { dummy: dummy({ mortality: 300 }) } };
  const result = fight(setup, `90 9 | ${"90 10 ".repeat(300)}`);
  expect([amounts(result, "wound").length, result.kills]).toEqual([300, 1]);
});
