/** A scenario that was written for the files of rules in 0.2.0/ plays the same with today's. */
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario } from "../../src/index.js";
import { metricsOf } from "../support/here.js";
import { sized, testMany } from "../support/sizes.js";

const RELEASED = "test/examples/0.2.0";
const including = (folder, rules, scenario) => ({ ...scenario, include: [resolve(folder, rules)] });

/** The dice are the same, so every figure is. */
function expectSame(rules, scenario) {
  const [before, now] = [RELEASED, "scenarios"].map((folder) => including(folder, rules, scenario));
  const metrics = metricsOf(now, sized(1_000));
  expect(metrics).toEqual(metricsOf(before, sized(1_000)));
  expect(loadScenario(now).warnings).toEqual(loadScenario(before).warnings);
  return metrics;
}

test.each(["zombie-squad/mall.yaml", "zsf/hospital.yaml", "custom/crossroads.yaml"])(
  "%s",
  { tags: "sampled" },
  (file) => {
    const example = parse(readFileSync(`${RELEASED}/${file}`, "utf8"));
    expectSame(`${dirname(file)}/${example.include[0]}`, example);
  },
);

test.each([
  ["bless"],
  [
    { on: "action", uses: 1, to: "friends", damage: 0 },
    { use: "stun", with: { from: 0 } },
  ],
])("a status on each of 8,000 foes stays within the limit of work: %j", (...abilities) => {
  const scenario = {
    party: [{ name: "Ana", hp: 100_000 }],
    foes: { priest: { hp: 500, abilities } },
    chain: [{ fight: "Yard", foes: { priest: 1, weak: 8_000 }, winWhen: "round >= 4" }],
  };
  expect(metricsOf(including("scenarios", "zombie-squad/house-rules.yaml", scenario), 1).rounds.mean).toBe(4);
});

describe.each([
  ["zombie-squad", "held", { stuff: [{ weapon: "d8", tags: ["fire"] }] }, { hp: 12 }],
  ["zsf", "caught", { weapons: [{ kind: "blade", lethality: 60, tags: ["fire"] }] }, { base: "strong" }],
])("the house rules of %s", (system, held, arms, body) => {
  const rules = `${system}/house-rules.yaml`;
  const grip = system === "zsf" ? 70 : 6;
  const scenarioOf = ({ member = [], foe = [], ...rest }) => ({
    party: [{ name: "Ana", count: 3, ...arms, abilities: member }],
    foes: { zed: { ...body, abilities: foe } },
    chain: [2, 1].map((zed, i) => ({ fight: `Yard ${i + 1}`, foes: { zed } })),
    ...rest,
  });
  const blessing = { modifier: { is: "blessing" } };
  const punishes = (when) => ({ name: "Gloat", on: "round", to: "enemies", where: when, damage: 1 });

  testMany(3, [
    ["venom", { member: ["venom"], foe: [{ use: "venom", with: { lasts: "1d4" } }] }],
    ["stun", { member: [{ use: "stun", with: { from: 2, turns: 2 } }], foe: ["stun", "approach"] }],
    ["grab", { member: ["grab"], foe: [{ use: "grab", with: { grip } }] }],
    ["regenerate and flammable", { foe: ["regenerate", "flammable"] }],
    ["bless", { member: [{ use: "bless", with: { lasts: 4 } }], foe: ["bless"], stats: blessing }],
    ["another damage for poison", { foe: ["venom"], abilities: { poison: { damage: 3 } } }],
    [
      "rules that read the counts",
      {
        member: ["stun", punishes("target.stunned == 1 or target.burnt > 0")],
        foe: ["venom", "grab", "flammable", punishes(`target.poisoned == 2 or target.${held} > 1`)],
      },
    ],
    [
      "rules that set them",
      { foe: [{ on: "hit", gain: { "target.poisoned": 2, "target.stunned": 1 }, set: { [`target.${held}`]: 3 } }] },
    ],
    [
      "a cure that sets them to 0",
      {
        member: [{ on: "turn", when: "d6 >= 4", to: "friends", set: { "target.poisoned": 0, [`target.${held}`]: 0 } }],
        foe: ["venom", "grab"],
      },
    ],
    ["a count that each fight begins with", { foe: ["venom"], stats: { poisoned: { start: 1, per: "fight" } } }],
    [
      "a stat of its own with the name of a status",
      { member: ["bless"], foe: [punishes("target.blessed > 1")], stats: { ...blessing, blessed: "1d2" } },
    ],
    ["a stat called rounds", { member: ["bless"], foe: ["venom"], stats: { ...blessing, rounds: 6 } }],
    ["a supply with such a name", { foe: [punishes("blessed > 1")], supplies: { blessed: 2 } }],
  ])("%s", { tags: "sampled" }, (_, parts) => {
    const { rounds } = expectSame(rules, scenarioOf(parts));
    expect(rounds).not.toEqual(metricsOf(including("scenarios", rules, scenarioOf({})), sized(1_000)).rounds);
  });
});
