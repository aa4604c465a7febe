import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario, simulate } from "../../src/index.js";
import { sampleOf } from "../support/sizes.js";
import { damageARound, POST } from "./monsters.js";

const read = (file) => readFileSync(file, "utf8");
const { foes } = parse(read("kits/srd-monsters.yaml"));
const include = ["kit:srd-monsters"];

test("at least 250 of the 334 have all their damage modelled, and the manual has the counts", () => {
  const listed = JSON.parse(read("bench/bestiary.json"));
  expect(Object.keys(listed)).toEqual(Object.keys(foes));
  expect(Object.keys(foes)).toHaveLength(334);
  const whole = Object.keys(foes).filter((name) => listed[name].isDamageModelled);
  expect(whole.length).toBeGreaterThanOrEqual(250);
  for (const name of ["lich", "mage", "purple worm", "wraith"]) expect(whole).not.toContain(name);
  const manual = read("docs/bestiary.md");
  expect(manual).toContain(`${whole.length} of the 334 have every damaging action modelled`);
  expect(manual).toContain(`${Object.values(foes).filter((foe) => !foe.unmodelled).length} have nothing left out`);
});

test("each loads without a warning, and plays with a map and without", {
  tags: ["sampled"],
}, async () => {
  const party = [{ name: "Ana", count: 2, hp: 60, abilities: [{ use: "attack", with: { toHit: 9, dice: "4d10" } }] }];
  for (const name of sampleOf(Object.keys(foes))) {
    const chain = [
      { fight: "Road", map: ["Near", "Middle", "Far"], foes: { [name]: 2 } },
      { fight: "Room", foes: { [name]: 1 } },
    ];
    const scenario = loadScenario({ include, party, chain });
    expect(scenario.warnings, name).toEqual([]);
    expect((await simulate(scenario, { runs: 5, threads: 1 })).metrics.rounds.mean, name).toBeGreaterThan(0);
  }
});

/** The chances of each total of `2d6`, rolled `times` over. */
function chancesOf(dice = "0d1", times = 1) {
  const [count, sides] = dice.split("d").map(Number);
  let chances = [1];
  for (let die = 0; die < count * times; die++) {
    const before = chances;
    const sumTo = (total) => before.slice(Math.max(0, total - sides), total).reduce((a, b) => a + b, 0);
    chances = Array.from({ length: before.length + sides }, (_, total) => sumTo(total) / sides);
  }
  return chances;
}

/** The exact mean against armour class 15, or NaN if the ability is more than attacks and extra damage. */
function meanOf(ability) {
  if (ability.costs || ability.uses || ability.when) return Number.NaN;
  if (ability.do) return ability.do.reduce((sum, part) => sum + (part.times ?? 1) * meanOf(part), 0);
  const riders = ability.then ?? [];
  const isPlain = /^(ranged )?attack$/.test(ability.use) && riders.every(({ use }) => use === "extra");
  if (!isPlain || ability.with.advantage || / if /.test(ability.with.dice)) return Number.NaN;
  const dealt = (times) =>
    [ability, ...riders]
      .flatMap(({ with: { dice, plus = 0 } }) =>
        chancesOf(dice, times).map((chance, total) => chance * Math.max(0, total + plus)),
      )
      .reduce((a, b) => a + b);
  const ordinaryFaces = 20 - Math.min(20, Math.max(2, 15 - ability.with.toHit));
  return (ordinaryFaces * dealt(1) + dealt(2)) / 20;
}

test("damage a round is that of the best attack or multiattack, worked out from the figures", {
  tags: ["sampled"],
}, async () => {
  const isAction = ({ use, on }) => on === "action" || /^(ranged attack|attack|\w+ blast)$/.test(use);
  const plain = Object.entries(foes)
    .filter(([, foe]) => !foe.stats.legendary && !/invisible|reckless|hurtful aura/.test(JSON.stringify(foe)))
    .map(([name, { abilities = [] }]) => [name, Math.max(...abilities.filter(isAction).map(meanOf))])
    .filter(([, mean]) => mean > 0);
  expect(plain.length).toBeGreaterThan(130);
  for (const [name, mean] of sampleOf(plain)) {
    const scenario = { include, party: [POST], chain: [{ fight: "Trial", foes: { [name]: 1 } }] };
    expect(Math.abs((await damageARound(scenario, 300)) / mean - 1), name).toBeLessThan(0.04);
  }
});
