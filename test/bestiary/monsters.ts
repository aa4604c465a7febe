/** Small monsters in the format of 5e-database, and a post for them to hit. */
import { parse } from "yaml";
import { importMonsters, loadScenarioText, simulate } from "../../src/index.js";
import { here } from "../support/here.js";

const SCORES = { strength: 10, dexterity: 10, constitution: 10, intelligence: 10, wisdom: 10, charisma: 10 };

export const monster = (more = {}) => ({ name: "Mudling", armor_class: 12, hit_points: 20, ...SCORES, ...more });

export const dice = (damage_dice, index) => ({ damage_type: { index }, damage_dice });

/** +4 to hit, which is half the time against the post. */
export const attack = (name, hit, more = {}) => ({
  name,
  desc: `Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: ${hit}`,
  attack_bonus: 4,
  ...more,
});

export const CLUB = attack("Club", "6 (1d6 + 3) bludgeoning damage.", { damage: [dice("1d6+3", "bludgeoning")] });

export function foeOf(more) {
  return Object.values(parse(importMonsters(monster(more)).yaml).foes)[0];
}

const SAVES = { strSave: 2, dexSave: 2, conSave: 2, intSave: 2, wisSave: 2, chaSave: 2 };
export const POST = { name: "Post", hp: 1_000_000, stats: { ac: 15, ...SAVES } };

export function scenarioWith(monsters, keys) {
  const { yaml } = importMonsters(monsters);
  return loadScenarioText(JSON.stringify({ include: ["monsters.yaml"], ...keys }), {
    read: (file) => (file === "monsters.yaml" ? yaml : undefined),
  });
}

export async function damageARound(scenario, runs = 200) {
  const { metrics } = await simulate(scenario, { runs, executor: here });
  return metrics.damage_taken.mean / metrics.rounds.mean;
}

export function damageOf(more, { fight, ...keys } = {}, runs = undefined) {
  const chain = [{ fight: "Trial", foes: { mudling: 1 }, ...fight }];
  return damageARound(scenarioWith(monster(more), { party: [POST], chain, ...keys }), runs);
}
