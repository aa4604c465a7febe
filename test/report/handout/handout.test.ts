import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { handout, handoutText, simulate } from "../../../src/index.js";
import { average, chance } from "../../../src/report/handout/odds.js";
import { estimateOf, rateOf } from "../../../src/stats/intervals.js";
import { SYSTEMS } from "../../../src/systems/registry.js";
import { duel, gamble, on, otherExecutors, refusalOf, solveDuel } from "../../study/builders.js";
import { scenariosOf } from "../../support/arbitraries.js";
import { casesOf, testMany } from "../../support/sizes.js";
import { cardsOf, EXAMPLES, epic, textOf } from "./builders.js";

describe("odds", () => {
  test("a scene's losses are among the runs that reach it", async () => {
    const { supplies, chain } = gamble(40);
    const input = duel({ supplies, chain: [...chain, ...duel().chain] });
    const [{ odds }] = (await handout(input, on({ runs: 20_000 }))).columns;
    const { reached, lost, deaths, rounds } = odds["chain.Alley"];
    const truth = solveDuel();
    expect(reached.mean).toBeCloseTo(0.4, 1);
    expect(Math.abs(lost.mean - (1 - truth.win))).toBeLessThan(0.02);
    expect(deaths.mean).toBeCloseTo(lost.mean, 9);
    const { metrics } = await simulate(input, on({ runs: 20_000 }));
    expect(rounds.mean).toBeCloseTo(metrics.rounds.mean / metrics.fights.mean, 9);
    expect(odds["chain.Bust"]).toEqual({
      reached: expect.objectContaining({ mean: expect.closeTo(1 - reached.mean, 9) }),
    });
  });

  test("rounds are those of one fight, however often it is repeated or talked away", async () => {
    const input = {
      system: "zombie-squad",
      party: [{ name: "Ana", hp: 999 }],
      foes: { wall: { living: true, hp: 999 } },
      chain: [{ fight: "Siege", times: 3, foes: { wall: 1 }, parley: 4, winWhen: "round >= 4" }],
    };
    const [{ odds }] = (await handout(input, on({ runs: 500 }))).columns;
    expect(odds["chain.Siege"]).toMatchObject({ visits: { mean: 3 }, rounds: { mean: expect.closeTo(4, 9) } });
    expect(odds["chain.Siege"].results.avoided.mean).toBeCloseTo(0.5, 1);
  });

  test.each([
    [71_449, 100_000, "71 %"],
    [0, 100_000, "under 1 %"],
    [200, 100_000, "under 1 %"],
    [99_900, 100_000, "over 99 %"],
    [290, 500, "about 60 %"],
    [5, 20, "11–47 %"],
    [0, 20, "under 17 %"],
    [20, 20, "over 83 %"],
  ])("%i of %i is %s", (count, runs, words) => {
    expect(chance(rateOf(count, runs))).toBe(words);
  });

  test.each([
    [[[0, 10_000]], "under 0.1"],
    [
      [
        [0, 7_000],
        [1, 3_000],
      ],
      "0.3",
    ],
    [
      [
        [10, 5_000],
        [15, 5_000],
      ],
      "13",
    ],
    [
      [
        [4, 50],
        [8, 50],
      ],
      "about 6",
    ],
    [
      [
        [2, 2],
        [9, 2],
      ],
      "0–11",
    ],
  ])("the mean of %j is %s", (histogram, words) => {
    expect(average(estimateOf(histogram, "mean"))).toBe(words);
  });

  test("are the same however the runs are cut up", async () => {
    const options = { runs: 1_500, for: { horde: "1..2" } };
    const usual = await textOf(duel(), options);
    for (const executor of otherExecutors()) expect(await textOf(duel(), { ...options, executor })).toEqual(usual);
  });
});

describe("columns", () => {
  const input = duel({ variants: { crowd: { horde: 3 }, tough: { toughness: 12, blade: "d8", "rules.hitOn": 5 } } });
  const namesOf = async (options) =>
    (await handout(input, on({ runs: 1, ...options }))).columns.map(({ name }) => name);

  test("are the variants, or the one chosen, or the values of for", async () => {
    expect(await namesOf({})).toEqual(["Standard", "crowd", "tough"]);
    expect(await namesOf({ variant: "crowd" })).toEqual(["crowd"]);
    expect(await namesOf({ for: { "rules.hitOn": "4,5", horde: [2] } })).toEqual([
      "hit on 4, horde 2",
      "hit on 5, horde 2",
    ]);
  });

  test("show where a member, a foe, a scene or a rule differs", async () => {
    const cards = await cardsOf(input);
    expect(cards.Ana).toContain("_(Standard and crowd)_ Weapon, d6 damage.\n  - _(tough)_ Weapon, d8 damage.");
    expect(cards.average).toContain("| Hit points | 8 | 8 | 12 |");
    expect(cards.average).toContain(`Hit points ☐☐☐☐☐ ☐☐☐☐☐ ☐☐\n`);
    expect(cards["1 Alley (fight)"]).toContain("| Round 1: average | 1 | 3 | 1 |");
    expect(cards["Changed rules"]).toContain(
      "_(tough)_ The roll of its bite die at which a foe hits: 5, in place of 4.",
    );
    expect(cards["The whole game"]).toContain("crowd: Differs from Standard in Alley.");
  });

  test("do not differ in the rules for a member's exposure, or for the side's tactics", async () => {
    const variants = { novices: { "tactics.slips": 50 }, bait: { "party.Ana.exposure": 3 } };
    const { "The whole game": overview } = await cardsOf(duel({ variants }));
    expect(overview).toContain("novices: Differs from Standard in the players' tactics.");
    expect(overview).toContain("bait: Differs from Standard in Ana.");
  });

  test("may have other scenes, in another order", async () => {
    const [a, b, c] = ["A", "B", "C"].map((rest) => ({ rest }));
    const cards = await cardsOf(
      duel({ chain: [a, b], params: { blade: "d6", toughness: 8 }, variants: { back: { chain: [b, a, c] } } }),
    );
    expect(cards["Order of play"]).toContain("_(back)_ Play 3 (B), 1 (A) and then 2 (C).");
    expect(cards["2 C (rest)"]).toContain("Only for: back.");
  });

  test("a rule that is set to its usual value is not changed", async () => {
    const rules = { manaLockRounds: "d6+1", moralePercent: "50%", perkPool: ["large"], guardPercent: 75 };
    const { columns } = await handout("scenarios/zsf/swarm.yaml", on({ runs: 1, set: { rules } }));
    expect(columns[0].changedRules.map(({ text }) => text.split(": ")[1])).toEqual([
      "large, in place of swarm, large, dual-wield, plague-spreader, omnomnom.",
      "75 %, in place of 50 %.",
    ]);
  });

  test("past the limits are refused before anything is played", async () => {
    expect(await refusalOf(handout, duel(), { for: { horde: "1..13" } })).toContain("13 columns, past the limit of 12");
    expect(await refusalOf(handout, epic({ steps: 2, variants: 12 }))).toContain("Choose one of the variants");
    expect(await refusalOf(handout, epic({ steps: 501, variants: 0 }))).toContain("501 steps, past the limit of 500");
  });

  test("name themselves in an error that only dice reveal", async () => {
    const chain = [{ fight: "Alley", foes: { average: "1 / (1d2 - $horde)" } }];
    await expect(textOf(duel({ chain }), { for: { horde: "0,1" } })).rejects.toThrow(
      /column "horde 1": in run \d+, division by zero/,
    );
  });
});

test("every key of a scene is said", async () => {
  const cards = await cardsOf({
    system: "zombie-squad",
    params: { players: 3 },
    supplies: { fuel: 4 },
    loseWhen: "dead(Ana) >= 1",
    party: [{ name: "Ana", tactics: { priority: ["strong"] } }],
    chain: [
      {
        fight: "Door",
        foes: { WEAK: "1d2 - 1 - 1", average: "$players + 1" },
        waves: [
          { round: 3, when: "fuel == 0", foes: { strong: 1 } },
          { round: 2, when: "$players > 3", foes: { unique: 1 } },
        ],
        frontage: 2,
        modifier: -1,
        fleeWhen: "standing <= 1",
        fled: [
          {
            task: "Climb",
            who: "all",
            ability: "health",
            difficulty: "very hard",
            harm: "d4",
            fail: [{ end: "Fall" }],
          },
        ],
      },
      {
        roll: "Road",
        times: "d3",
        spend: { fuel: 1 },
        days: 2,
        outcomes: { rain: { percent: 30, steps: [{ rest: "Barn" }] } },
      },
      { loot: "Shed", items: [{ name: "Axe", weapon: "d8" }, { gain: { fuel: "d6" } }] },
    ],
  });
  const said = {
    "The whole game": ["after any scene or fight Ana is dead"],
    Ana: ["Attacks strong before others"],
    "1 Door (fight)": [
      "Round 1: weak × 1d2 − 2 · average × 4",
      "Round 3, if the party is out of fuel: strong × 1",
      "At most 2 foes on the field",
      "rolled 1 step lower",
      "flees if, as a round begins, at most one member stands.",
      "If fled: Play 1.1 (Climb).",
    ],
    "1.1 Climb (task)": [
      "all must pass",
      "Health, needing 8 or more (very hard).",
      "takes 1d4 damage",
      "If failed: Play 1.1.1 (Fall).",
    ],
    "1.1.1 Fall (ending)": ["In defeat."],
    "2 Road (table)": [
      "Play it 1d3 times",
      "Spend, each time: 1 fuel.",
      "On 1–30 (rain): Play 2.1 (Barn).",
      "On 31–100: Nothing",
      "2 days pass.",
    ],
    "3 Shed (loot)": ["Roll 1d2.", "On 1: Axe. Weapon, d8 damage.", "On 2: 1d6 fuel."],
  };
  for (const [card, phrases] of Object.entries(said))
    for (const phrase of phrases) expect(cards[card]).toContain(phrase);
  expect(cards["1 Door (fight)"]).not.toContain("unique");
});

test("abilities are printed with whoever holds them", async () => {
  const mall = await cardsOf("scenarios/zombie-squad/mall.yaml", {
    variant: "no leader",
    set: { "tactics.headshots": true },
  });
  expect(mall.Bouncer).toMatch(/Sledge: Weapon, d8 damage.\n {2}- stun: A hit for 5 or more/);
  expect(mall.bloater).toContain("burst: When it dies, 2 random enemies each take 1d4.");
  expect(mall["3 Food court (fight)"]).toContain("batter: For every foe. Compulsory. Until the barricade is down");
  expect(mall.abomination).toContain("Head shots: They cannot kill it.");
  const crossroads = await cardsOf("scenarios/custom/crossroads.yaml");
  expect(crossroads.runner).toContain("Hit points 1 · range 1d2 + 1 · pace 2\n");
  expect(crossroads.runner).toContain("Also has: advance");
  expect(crossroads["The deck spawn"]).toContain("Runners: 3 of the deck's 11");
});

test("a ZSF block has its skill, Strength and level counted in", async () => {
  const cards = await cardsOf("scenarios/zsf/road.yaml", { set: { "foes.normal.level": 12 } });
  expect(cards.Nils).toContain("Axe: Attack d100 + 20, lethality 45, wound 10.");
  expect(cards.normal).toContain(
    "Bite: Attack d100 + 15, lethality 38, wound 5. A hit infects if its margin is above resistance + 19.",
  );
  expect(cards.normal).toContain("Extra perks: Each has 1 of these");
  expect(cards.Jeep).toContain("Defence 70 · Vehicle endurance 35");
  expect(cards["Private (ally)"]).toContain("Falls at 1, and dies at 2.");
});

testMany(3, EXAMPLES)("%s has a card for each step, and no code words", async (file) => {
  const result = await handout(file, on({ runs: 5 }));
  const { markdown } = handoutText(result);
  const pathsOf = (scenes) =>
    scenes.flatMap(({ path, branches }) => [path, ...branches.flatMap((each) => pathsOf(each.scenes))]);
  for (const { scenes, odds } of result.columns) expect(pathsOf(scenes).sort()).toEqual(Object.keys(odds).sort());
  const words = markdown.replace(/TrueWolves|blessedUntil/g, "");
  expect(words.match(/\b[a-z]+[A-Z]\w*|&[lg]t;|==|\$|undefined|NaN|\[object|\d - \d|\b(rules|target)\.\S/g)).toBeNull();
});

test.each(SYSTEMS.map(({ id }) => id))("any scenario of %s is put into words", { tags: "sampled" }, async (id) => {
  for (const scenario of fc.sample(scenariosOf(id), { seed: 1, numRuns: casesOf(25) }))
    expect((await textOf(scenario, { runs: 2 })).markdown).not.toMatch(/undefined|NaN|Infinity|\[object|\bfalse\b/);
});

test("handoutText refuses what is no handout", () => {
  expect(() => handoutText("duel.yaml")).toThrow("takes the result of handout");
});

test("users' text stays text", async () => {
  const name = "<img src=x onerror=alert(1)>|*[a](b)";
  const { html, markdown } = await textOf(
    {
      system: "zombie-squad",
      name,
      supplies: { [`s${name}`]: 1 },
      party: [
        { name, stuff: [{ name, weapon: "d6", uses: 2, tags: [name], abilities: [{ name, on: "hit", damage: 1 }] }] },
      ],
      foes: { [name]: {} },
      chain: [{ roll: name, outcomes: { [name]: { percent: 50, steps: [{ fight: name, foes: { [name]: 1 } }] } } }],
      variants: { [name]: { "rules.hitOn": 5 } },
    },
    { seed: name },
  );
  expect(html).not.toContain("<img");
  expect(html.split("&lt;img src=x onerror=alert(1)&gt;").length).toBeGreaterThan(12);
  expect(markdown).not.toMatch(/<img|;\||\|\*|(?<!\\)\[a/);
});

test("the ways to lose are those that the scenario has", async () => {
  const [fight] = duel().chain;
  const endsOf = async (...chain) => (await cardsOf(duel({ chain })))["The whole game"];
  expect(await endsOf(fight)).not.toMatch(/retreats|a scene says/);
  expect(await endsOf({ ...fight, fleeWhen: "round > 2" })).toMatch(/Defeat.*the party retreats/);
  expect(await endsOf(fight, { end: "Home" })).toMatch(/Victory.*or a scene says so/);
});

test("an ability has a box for each use, unless its uses come back each round", async () => {
  const healing = (name, uses, per) => ({ name, on: "round", to: "self", heal: 1, uses, per });
  const abilities = [
    healing("Salve", 2, "fight"),
    healing("Breath", 1, "round"),
    healing("Vigour", "unlimited", "run"),
  ];
  const handed = { Luck: { on: "round", to: "self", heal: 1, uses: 3, for: "members" } };
  const { Ana } = await cardsOf(duel({ abilities: handed, party: [{ name: "Ana", abilities }] }));
  expect(
    [...Ana.matchAll(/(Salve|Breath|Vigour|Luck):? (☐+)/g)].map(([, name, boxes]) => [name, boxes.length]),
  ).toEqual([
    ["Salve", 2],
    ["Luck", 3],
  ]);
});
