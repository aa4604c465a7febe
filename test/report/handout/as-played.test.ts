/** A handout is the game that was simulated. */
import { describe, expect, test } from "vitest";
import { rulesParagraphs } from "../../../src/cli/rules-text.js";
import { ruleTestOf } from "../../../src/engine/script/survey.js";
import { loadScenario, simulate } from "../../../src/index.js";
import { rulingsSection } from "../../../src/report/model/rulings.js";
import { Words } from "../../../src/report/words/words.js";
import { on } from "../../study/builders.js";
import { testMany } from "../../support/sizes.js";
import { cardsOf, EXAMPLES } from "./builders.js";

const HOSPITAL = "scenarios/zsf/hospital.yaml";
const MALL = "scenarios/zombie-squad/mall.yaml";
const BORDER = "scenarios/custom/border.yaml";
const labelsOf = (card) => [...card.matchAll(/^- ([^:\n]+):/gm)].map(([, label]) => label);
const meansOf = async (input, options) => {
  const { metrics } = await simulate(input, on({ runs: 30, ...options }));
  return Object.fromEntries(Object.entries(metrics).map(([name, { mean }]) => [name, mean]));
};

test("abilities are listed in the order in which they run", async () => {
  // Each writes its digit at the end of the log.
  const digit = (n, more) => ({ name: `step${n}`, on: "turn", uses: 1, set: { log: `log * 10 + ${n}` }, ...more });
  const input = {
    system: "zombie-squad",
    supplies: { log: 0 },
    abilities: { step4: digit(4, { for: "members" }) },
    party: [{ name: "Ana", hp: 999, stuff: [{ weapon: "d6", abilities: [digit(2)] }], abilities: [digit(1)] }],
    chain: [{ fight: "Yard", foes: { weak: 1 }, abilities: [digit(3, { for: "members" })] }],
  };
  const orderIn = (text) => [...new Set(text.match(/(?<=step)\d/g))].join("");
  const listing = rulesParagraphs(loadScenario(input).rulesInWords()).join("\n");
  expect((await meansOf(input)).log_left).toBe(1234);
  expect(orderIn(listing)).toBe("1234");
  expect(listing).toContain("as a creature runs them: its own, then those of what it carries, then the fight's");
  const cards = await cardsOf(input);
  expect(orderIn(cards.Ana)).toBe("1234");
  expect(cards["How special rules run"]).toContain("Its block lists them in that order.");
});

test.each([
  [HOSPITAL, "surgeon", "Theatre"],
  [MALL, "butcher", "Food court"],
])(
  "the finale of %s says that sweep comes before batter, and that a leader has his aura",
  async (file, boss, scene) => {
    const cards = await cardsOf(file, { runs: 1 });
    expect(cards[boss]).toContain(`Only the first that it can use of: sweep; batter (in ${scene}); its usual turn.`);
    expect(cards.bloater).not.toContain("batter");
    expect(cards["Numbers that every creature has"]).toContain("there are friends (itself included) whose leader");
  },
);

test("a foe that an ability brings on has the rules of only those fights that it can come to", async () => {
  const rule = (name) => ({ name, for: "foes", on: "turn", to: "self", heal: 1 });
  const input = {
    system: "custom",
    party: [{ name: "Ana", hp: 9, abilities: [{ on: "action", to: "enemy", damage: 3 }] }],
    foes: {
      rat: { hp: 2 },
      queen: { hp: 5, abilities: [{ on: "death", spawn: { grub: 1 } }] },
      grub: { hp: 4, abilities: [{ on: "hurt", to: "self", becomes: "moth" }] },
      moth: { hp: 4 },
    },
    chain: [
      { fight: "Cellar", foes: { rat: 1 }, abilities: [rule("damp")] },
      { fight: "Nest", foes: { queen: 1 }, abilities: [rule("warmth")] },
    ],
  };
  const cards = await cardsOf(input, { runs: 1 });
  const rulesOf = (foe) => ["damp", "warmth"].filter((name) => cards[foe].includes(name));
  expect(["rat", "queen", "grub", "moth"].map(rulesOf)).toEqual([["damp"], ["warmth"], ["warmth"], ["warmth"]]);
});

test("a boss's second form has one track of hit points, as the boss has", () => {
  const foes = { boss: { hp: 9, abilities: [{ on: "hurt", to: "self", becomes: "lich" }] }, lich: { hp: 9 } };
  const input = {
    system: "custom",
    party: [{ name: "Ana", hp: 9 }],
    foes,
    chain: [{ fight: "Tomb", foes: { boss: 1 } }],
  };
  expect(
    loadScenario(input)
      .plan.script()
      .foes.map(({ copies }) => copies),
  ).toEqual([1, 1]);
});

describe("a ZSF zombie", () => {
  const blockOf = async (foes) => {
    const counts = Object.fromEntries(Object.keys(foes).map((name) => [name, 1]));
    const input = { system: "zsf", party: [{ name: "Ana" }], foes, chain: [{ fight: "Yard", foes: counts }] };
    return (await cardsOf(input, { runs: 1 })).it;
  };
  const axe = { kind: "blade", lethality: 60 };

  test("has one attack, unless it has two weapons to wield", async () => {
    const bare = await blockOf({ it: { base: "strong" } });
    expect(bare).toContain("One attack, a grapple or a bite");
    expect(bare).not.toContain("Dual wield");
    expect(await blockOf({ it: { base: "strong", weapons: [axe, axe] } })).toContain("1 more attack a turn");
    expect(labelsOf(await blockOf({ it: { perks: ["zombossie"] } }))).toEqual(["Zombossie"]);
  });

  test("swarms with the foes that there are", async () => {
    expect(await blockOf({ it: {} })).toContain("+5 for each other zombie with the same target.");
    expect(await blockOf({ it: {}, queen: { perks: ["zombossie"] } })).toContain("target and +10 for each zombossie.");
    expect(await blockOf({ it: {}, chief: { perks: ["leader"] } })).toContain("target and +5 for each other leader.");
  });
});

describe("a foe that another becomes", () => {
  const input = (foes = {}, more = {}) => ({
    system: "custom",
    supplies: { seen: 0 },
    stats: { ac: 0 },
    party: [{ name: "Ana", abilities: [{ on: "action", to: "enemy", set: { seen: "target.ac" }, damage: 5 }] }],
    foes: {
      boss: { hp: 20, stats: { ac: 1 }, abilities: [{ on: "hurt", to: "self", becomes: "lich", ...more }] },
      lich: { hp: 20, stats: { ac: 100 } },
    },
    chain: [{ fight: "Crypt", foes: { boss: 1, ...foes } }],
  });
  const warningsOf = (scenario) => loadScenario(scenario).warnings.map(({ message }) => message);

  test("is printed without the stats that are never played, and those get a warning", async () => {
    expect((await meansOf(input())).seen_left).toBe(1);
    const { lich } = await cardsOf(input());
    expect(lich).not.toContain("100");
    expect(lich).toContain("keeps its place in the order, its ac and all the harm that it has taken");
    expect(JSON.stringify(loadScenario(input()).rulesInWords())).not.toContain("100");
    expect(warningsOf(input())).toEqual([expect.stringContaining('these stats are never played: "lich"')]);
  });

  test("can be given new stats as the warning advises", async () => {
    expect((await meansOf(input({}, { set: { ac: 7 } }))).seen_left).toBe(7);
  });

  test.each([
    ["listed", input({ lich: 1 })],
    ["spawned", input({}, { spawn: { lich: 1 } })],
  ])("has its own stats too if it is also %s", async (_, scenario) => {
    expect((await cardsOf(scenario, { runs: 1 })).lich).toMatch(/ac 100[\s\S]*As another's new form/);
    expect(warningsOf(scenario)).toEqual([]);
  });
});

describe("a rule that cannot come into play", () => {
  const TOPICS = ["Flight", "Infection", "Rest", "Treatment", "A day of rest", "Holds", "Medicine"];

  test.each([
    [BORDER, []],
    ["scenarios/custom/crypt.yaml", ["Rest", "Flight"]],
    [HOSPITAL, ["Holds", "Infection", "A day of rest"]],
    ["scenarios/zsf/convoy.yaml", ["Flight"]],
    ["scenarios/zsf/road.yaml", ["Holds", "Infection", "Flight", "Treatment", "A day of rest"]],
    [MALL, ["Infection", "Medicine", "Rest"]],
  ])("is not in the handout of %s", async (file, topics) => {
    const labels = labelsOf((await cardsOf(file, { runs: 1 }))["The rules in brief"]);
    expect(labels.filter((label) => TOPICS.includes(label))).toEqual(topics);
  });

  test("is left out until an ability raises the stat that it waits for", async () => {
    const textWith = async (abilities) => {
      const set = { "foes.average.abilities": abilities, "foes.crawler.abilities": [] };
      return Object.values(await cardsOf(MALL, { runs: 1, set })).join();
    };
    expect(await textWith([])).not.toMatch(/poison|struggle|blessing/);
    expect(await textWith(["venom"])).toContain("poison: For everyone.");
  });

  const rulingsOf = (scenario) => rulingsSection(new Words(scenario)).blocks[0].rows.map(([{ code }]) => code);

  test("is not among a report's rulings, unless the scenario sets it", () => {
    expect(rulingsOf(loadScenario(BORDER))).toEqual([
      "rules.maxRounds",
      "rules.initiativePer",
      "rules.initiative",
      "rules.atZero",
    ]);
    expect(rulingsOf(loadScenario(BORDER, { set: { "rules.turnDays": 2 } }))).toContain("rules.turnDays");
    const chain = [{ roll: "Road", outcomes: { Zombies: {}, good: { percent: 5 } } }];
    const rolled = rulingsOf(loadScenario(BORDER, { set: { chain } }));
    expect(rolled.filter((path) => path.includes("encounters"))).toEqual(["rules.encounters.zombies"]);
  });

  testMany(3, EXAMPLES)("changes nothing in %s, whatever its value", async (file) => {
    const scenario = loadScenario(file);
    const mayApply = ruleTestOf(scenario.system, scenario.plan.inPlay());
    const other = ({ value, shape }) =>
      shape.type === "choice" ? shape.options.find((each) => each !== value) : value === "1" ? 2 : 1;
    const idle = scenario.settings.filter(
      ({ path, shape }) => path.startsWith("rules.") && shape.type !== "list" && !mayApply(path),
    );
    const set = Object.fromEntries(idle.map((setting) => [setting.path, other(setting)]));
    expect(await meansOf(file, { set })).toEqual(await meansOf(file));
  });
});

test("an ally's death is counted, and a count that leaves it out says so", async () => {
  const input = {
    system: "custom",
    party: [{ name: "Ana", abilities: [{ on: "action", to: "enemy", damage: 1 }] }],
    foes: {
      sniper: { hp: 2, tactics: { priority: ["Doctor"] }, abilities: [{ on: "action", to: "enemy", damage: 1 }] },
    },
    chain: [
      { allies: "Escort", members: [{ name: "Doctor" }] },
      { group: "Day", steps: [{ fight: "Road", foes: { sniper: 1 } }] },
    ],
    variants: { alone: { chain: [{ rest: "Home" }] } },
  };
  const cards = await cardsOf(input, { runs: 500 });
  expect(cards["The whole game"]).toContain(
    "| Someone dies | over 99 % | under 1 % |\n| Party deaths | under 0.1 | under 0.1 |\n| Ally deaths | 1.0 | – |",
  );
  expect(cards["3.1 Road (fight)"]).toContain("| Party deaths | under 0.1 | – |\n| Ally deaths | 1.0 | – |");
  expect(cards["3 Day (chapter)"]).toContain("| Ally deaths, counting its scenes | 1.0 | – |");
});

test("a turn on a map says nothing of actions that nobody has", async () => {
  const cards = await cardsOf("scenarios/zombie-squad/farmhouse.yaml", { runs: 1, variant: "sally out" });
  expect(cards["How special rules run"]).toMatch(/1 action and 1 move to spend.*until it can use none\.\s*$/s);
});
