/** Each rule does what its comment says. A script fails on a roll too many or too few, so it shows who acts. */

import { expect, test } from "vitest";
import { metricsOf } from "../support/here.js";
import { fightsWith } from "./builders.js";

const fight = fightsWith("zombie-squad/house-rules.yaml");
/** An average zombie: difficulty 4, 8 hit points, a d6 bite and mv 4. Ana has d6s, 13 hit points and a d4 weapon. */
const zombie = (...abilities) => ({ zed: { abilities } });
const ANA_FIRST = "d6=6 d6=1";
const IN_ORDER = "d6=6 d6=5 d6=1";
const MISS = "d6=1";
const HIT_FOR = (damage) => `d6=4 d4=${damage}`;
const BITE_FOR = (damage) => `d6=4 d6=${damage} d6=6`;

test("sweep takes the place of a bite on a 5, reaches two of three, and armour counts", () => {
  const party = [{ name: "Ana", stuff: [{ armour: "d4" }] }, { name: "Bo" }, { name: "Cy" }];
  const before = `d6=6 d6=5 d6=4 d6=1 ${MISS} ${MISS} ${MISS}`;
  const foes = zombie("sweep");
  expect(fight({ party, foes }, `${before} d6=5 d3=1 d2=1 d6=5 d4=2 d6=4`).damage_taken).toBe(3 + 4);
  expect(fight({ party, foes }, `${before} d6=4 d3=1 ${MISS}`).damage_taken).toBe(0);
});

test("a second form steps on in the round after the boss dies", () => {
  const foes = { boss: { hp: 1, abilities: ["second form"] } };
  const { story, kills } = fight({ foes, rounds: 2 }, `${ANA_FIRST} ${HIT_FOR(1)} d10=1 ${MISS} d10=1`);
  expect(kills).toBe(1);
  expect(story).toContain("abomination");
});

test("burst hurts two enemies through their armour", () => {
  const party = [{ name: "Ana", stuff: [{ armour: "d10" }] }, { name: "Bo" }];
  const foes = { bloater: { hp: 1, abilities: ["burst"] } };
  expect(fight({ party, foes }, `${IN_ORDER} ${HIT_FOR(1)} d6=5 d6=2`).damage_taken).toBe(7);
});

test("approach costs a foe with mv 4 two turns, in which it can be attacked", () => {
  const scenario = { foes: zombie(), abilities: { approach: { for: "foes" } }, rounds: 3 };
  expect(fight(scenario, `${ANA_FIRST} ${MISS} ${MISS} ${MISS} ${BITE_FOR(2)}`).damage_taken).toBe(2);
});

test("a grab takes each turn until Survival reaches the grip", () => {
  const foes = { zed: { hp: 1, abilities: ["grab"] } };
  const script = `${ANA_FIRST} ${MISS} ${BITE_FOR(1)} d6=3 ${MISS} d6=4 ${MISS} ${HIT_FOR(1)}`;
  expect(fight({ foes, rounds: 9 }, script)).toMatchObject({ kills: 1, rounds: 4 });
});

test("one who is held cannot take an action of its own either", () => {
  const party = [{ name: "Ana", abilities: [{ use: "bless", when: "round == 2" }] }];
  const { story } = fight(
    { party, foes: zombie("grab"), rounds: 2 },
    `${ANA_FIRST} ${MISS} ${BITE_FOR(1)} d6=3 ${MISS}`,
  );
  expect(story).not.toContain("bless");
});

test("a stunned foe comes no closer", () => {
  const party = [{ name: "Ana", stuff: [{ weapon: "d8", abilities: ["stun"] }] }];
  const script = `${ANA_FIRST} d6=4 d8=5 ${MISS} ${MISS} ${MISS} ${BITE_FOR(2)}`;
  expect(fight({ party, foes: zombie("approach"), rounds: 4 }, script).damage_taken).toBe(2);
});

test.each([
  ["heals what steel did", [], MISS, 0],
  ["is stopped by fire", ["fire"], "", 1],
])("regeneration %s", (_, tags, lastBite, kills) => {
  const party = [{ name: "Ana", stuff: [{ weapon: "d4", tags }] }];
  const script = `${ANA_FIRST} ${HIT_FOR(4)} ${MISS} ${HIT_FOR(4)} ${lastBite}`;
  expect(fight({ party, foes: zombie("regenerate", "flammable"), rounds: 2 }, script).kills).toBe(kills);
});

test("fire stops regeneration for one turn only", () => {
  const party = [{ name: "Ana", stuff: [{ weapon: "d4", tags: ["fire"] }] }];
  const script = `${ANA_FIRST} ${HIT_FOR(4)} ${MISS} ${MISS} ${MISS} ${HIT_FOR(4)} ${MISS}`;
  expect(fight({ party, foes: zombie("regenerate", "flammable"), rounds: 3 }, script).kills).toBe(0);
});

test("a critical hit needs an 8, and its d6 ignores armour", () => {
  const party = [{ name: "Ana", survival: "d10", abilities: ["critical"] }];
  const foes = { zed: { hp: 6, armour: "d4" } };
  expect(fight({ party, foes }, "d10=9 d6=1 d10=8 d4=1 d4=4 d6=6").kills).toBe(1);
  expect(fight({ party, foes }, `d10=9 d6=1 d10=7 d4=1 d4=4 ${MISS}`).kills).toBe(0);
});

test("venom costs 1 in each of three rounds, and nothing if armour stops the bite", () => {
  const script = `${ANA_FIRST} ${MISS} ${BITE_FOR(2)} ${`${MISS} `.repeat(8)}`;
  expect(fight({ foes: zombie("venom"), rounds: 5 }, script).damage_taken).toBe(2 + 3);
  const party = [{ name: "Ana", stuff: [{ armour: "d4" }] }];
  expect(fight({ party, foes: zombie("venom") }, `${ANA_FIRST} ${MISS} d6=4 d6=2 d4=2`).damage_taken).toBe(0);
});

test.each([
  [5, `${MISS} ${MISS}`],
  [4, `${MISS} ${MISS} ${MISS}`],
])("stun costs one turn from 5 damage: a hit for %i", (damage, after) => {
  const party = [{ name: "Ana", stuff: [{ weapon: "d8", abilities: ["stun"] }] }];
  expect(fight({ party, foes: zombie(), rounds: 2 }, `${ANA_FIRST} d6=4 d8=${damage} ${after}`).rounds).toBe(2);
});

test("a bodyguard takes the first bite of a round, and nobody rolls against infection for it", () => {
  const party = [
    { name: "Ana", abilities: ["guarded"] },
    { name: "Bo", hp: 6, stats: { bodyguard: 1 } },
  ];
  const script = `${IN_ORDER} d6=1 ${MISS} ${MISS} d2=1 d6=4 d6=5 d2=1 ${BITE_FOR(2)}`;
  const result = fight({ party, fight: { foes: { average: 2 } } }, script);
  expect(result).toMatchObject({ damage_taken: 7, hp_left: 11 + 1, infected: 0 });
  expect(result.story).toMatch(/Bo is harmed.*6 - 5/);
});

test("an aura raises the side's die while its leader stands, and not the foes'", () => {
  const party = [{ name: "Ana", hp: 1, stats: { leader: 1 } }, { name: "Bo" }];
  const scenario = { party, foes: zombie(), stats: { modifier: { is: "aura" } }, rounds: 2 };
  const script = `${IN_ORDER} d8=1 d8=1 d2=1 ${BITE_FOR(1)} d6=1 d2=2 ${MISS}`;
  expect(fight(scenario, script).fallen).toBe(1);
});

test("a blessing takes a turn, and lasts for the rest of that round and two more", () => {
  const party = [{ name: "Ana", abilities: ["bless"] }, { name: "Bo" }];
  const scenario = { party, foes: zombie(), stats: { modifier: { is: "blessing" } }, rounds: 4 };
  const rounds = ["d8=1", "d8=1 d8=1", "d8=1 d8=1", "d6=1 d6=1"].map((side) => `${side} d2=1 ${MISS}`);
  expect(fight(scenario, `${IN_ORDER} ${rounds.join(" ")}`).rounds).toBe(4);
});

test("every third turn goes on reloading", () => {
  const party = [{ name: "Ana", stuff: [{ weapon: "d10", uses: 9, abilities: ["shot", "reload"] }] }];
  const script = `${ANA_FIRST} ${`${MISS} `.repeat(4 + 6)}`;
  expect(fight({ party, foes: zombie(), rounds: 6 }, script).ammo_used).toBe(4);
});

test.each([
  ["the infected rise", "d6=1", `d6=1 ${MISS} ${MISS} ${MISS}`],
  ["others stay dead", "d6=6", `${MISS} ${MISS}`],
])("%s", (_, health, after) => {
  const party = [{ name: "Ana", hp: 1 }, { name: "Bo" }];
  const scenario = { party, foes: zombie(), abilities: { rise: { for: "members" } }, rounds: 3 };
  const twoBites = `${MISS} ${MISS} d2=1 d6=4 d6=2 ${health} ${MISS} d2=1 d6=4 d6=6`;
  expect(fight(scenario, `${IN_ORDER} ${twoBites} ${after}`).deaths).toBe(1);
});

test("the fifth noise draws 1d3 weak zombies, and is spent", () => {
  const party = [{ name: "Ana", stuff: [{ weapon: "d10", abilities: ["loud"] }] }];
  const scenario = { party, foes: zombie(), supplies: { noise: 3 }, fight: { abilities: ["racket"] }, rounds: 3 };
  const script = `${ANA_FIRST} ${MISS} ${MISS} ${MISS} ${MISS} d3=2 d4=1 d4=1 ${MISS} ${MISS} d4=1 d4=1`;
  expect(fight(scenario, script).noise_left).toBe(1);
});

test("a barricade takes the foes' turns until it is down", () => {
  const abilities = [{ use: "batter", for: "foes" }];
  const scenario = { foes: zombie(), supplies: { barricade: 7 }, fight: { abilities }, rounds: 3 };
  const script = `${ANA_FIRST} ${MISS} d6=6 ${MISS} d6=6 ${MISS} ${BITE_FOR(3)}`;
  expect(fight(scenario, script)).toMatchObject({ barricade_left: 0, damage_taken: 3 });
});

test("the spawn deck is drawn from in five rounds, and Brute shuffles it", () => {
  const foes = zombie();
  const still = { for: "everyone", on: "turn", skip: true };
  const scenario = { foes, abilities: { still }, fight: { abilities: ["spawn deck"] }, rounds: 7 };
  const { story } = fight(scenario, `${ANA_FIRST} d6=6 d8=1 d6=3 d2=1 d4=1 d5=1 d4=1 d3=1 d2=1 d4=1`);
  expect(story.match(/Brute|Stragglers|Quiet/g)).toEqual(["Brute", "Stragglers", "Quiet", "Quiet", "Stragglers"]);
});

test.each([
  ["immune keeps the poison off", { immune: ["poisoned"] }, 2],
  ["remove cures it", { abilities: [{ on: "turn", to: "self", remove: "poisoned" }] }, 2 + 1],
])("%s", (_, ana, damage) => {
  const script = `${ANA_FIRST} ${MISS} ${BITE_FOR(2)} ${`${MISS} `.repeat(6)}`;
  const scenario = { party: [{ name: "Ana", ...ana }], foes: zombie("venom"), rounds: 4 };
  expect(fight(scenario, script).damage_taken).toBe(damage);
});

test("one who makes its own choices cannot leave out reloading", () => {
  const party = [{ name: "Ana", hp: 500, stuff: [{ weapon: "d10", uses: 9, abilities: ["shot", "reload"] }] }];
  const scenario = {
    include: ["scenarios/zombie-squad/house-rules.yaml"],
    tactics: { play: "random" },
    rules: { maxRounds: 6 },
    party,
    foes: { average: { hp: 500 } },
    chain: [{ fight: "Yard", foes: { average: 1 } }],
  };
  const { ammo_used } = metricsOf(scenario, 200);
  expect(ammo_used.mean).toBeGreaterThan(1);
  expect(ammo_used.mean).toBeLessThanOrEqual(4);
});
