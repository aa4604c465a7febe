/** Each recipe in docs/turns.md does what its sentence says, by a figure that is worked out on paper. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";
import { metricsOf } from "../support/here.js";
import { testMany } from "../support/sizes.js";

const RUNS = 40_000;
const blocks = readFileSync("docs/turns.md", "utf8").matchAll(/^```yaml title="(.+)"\n([\s\S]*?)^```$/gm);
const RECIPES = Object.fromEntries([...blocks].map(([, file, body]) => [file, body]));

/** A d8, and an attack that deals one half the time. */
const D8 = 4.5;
const ATTACK = D8 / 2;

/** Nobody dies, the party acts first, and every attack of the ogre's is on the mage. */
const arenaFor = (rounds) => ({
  "party.Knight.hp": 100,
  "party.Knight.exposure": 0,
  "party.Mage.hp": 100,
  "foes.ogre.hp": 100,
  "chain.Arena.winWhen": `round >= ${rounds}`,
});
const measures = { dealt: "100 - sum(foes.hp)", left: "sum(foes.hp)", onMage: "100 - sum(Mage.hp)" };
const TWO_OGRES = { "chain.Arena.foes.ogre": 2 };

function expectNear({ mean, sd }, onPaper) {
  expect(Math.abs(mean - onPaper)).toBeLessThan((4 * sd) / Math.sqrt(RUNS));
}

testMany(4, [
  // The poison works in a turn if any of the three stings before it hit.
  ["poison", 5, "damage_taken", 5 * ATTACK + 2 * (1 / 2 + 3 / 4 + 7 / 8 + 7 / 8)],
  // Each of two attacks stuns one time in 8.
  ["stun", 3, "damage_taken", 3 * (7 / 8) ** 2 * ATTACK],
  // A blessed attack hits 5 times in 8. The blessing lasts into round 2 three times in 4.
  ["bless", 2, "dealt", D8 * (5 / 8 + 2 * ((3 / 4) * (5 / 8) + (1 / 4) * (1 / 2)))],
  // A quarter of attacks pass the shield, and a quarter call for it. Only the third of those finds no slot.
  ["shield", 3, "damage_taken", D8 * (3 / 4 + 1 / 4 ** 3)],
  ["shield", 1, "damage_taken", D8 * (2 / 4), TWO_OGRES],
  // Both fail to stop a fireball 4 times in 9. In round 3 it attacks.
  ["counterspell", 3, "damage_taken", 2 * (4 / 9) * 7 + ATTACK],
  // The mage is hurt only by a second hit, and the knight takes the rest.
  ["bodyguard", 1, "onMage", D8 / 4, TWO_OGRES],
  ["bodyguard", 1, "damage_taken", 2 * ATTACK, TWO_OGRES],
  ["legendary", 3, "damage_taken", 3 * (2.5 + ATTACK)],
  // Against an armour class of 6 they need 6, 11 and 16, in each turn.
  ["flurry", 2, "damage_taken", 2 * D8 * (3 / 4 + 1 / 2 + 1 / 4), { "stats.ac": 6 }],
  // If the knight hits, the mage then hits the wraith one time in 4.
  ["wraith", 1, "left", (10 - D8 / 4) / 2 + 10 / 4 + 1 / 4, { "foes.ogre.hp": 1 }],
  // In round 3 only a 6, 7 or 8 gets through, and in round 4 all does.
  ["ward", 4, "damage_taken", (1 + 2 + 3) / 8 / 2 + ATTACK, { "abilities.attack.when": "round >= 3" }],
  // Two hits are 2d8, which is under 5 by 3 once in 64, by 2 twice and by 1 three times.
  ["ward", 2, "damage_taken", (2 / 4) * ((1 + 2 + 3) / 8) + (1 / 4) * (2 * D8 - 5 + 10 / 64)],
])("%s: after %i rounds, %s is %f", (recipe, rounds, metric, onPaper, more = {}) => {
  const scenario = { include: [join(sandbox(RECIPES), `${recipe}.yaml`)], measures };
  expectNear(metricsOf(scenario, RUNS, { set: { ...arenaFor(rounds), ...more } })[metric], onPaper);
});

test("each shot of the volley kills 2 times in 9", () => {
  const { kills } = metricsOf(join(sandbox(RECIPES), "volley.yaml"), RUNS);
  expectNear(kills, 20 * (2 / 9));
  expect(kills.sd).toBeCloseTo(Math.sqrt(20 * (2 / 9) * (7 / 9)), 1);
});
