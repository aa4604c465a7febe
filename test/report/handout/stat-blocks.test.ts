/** A handout is a stat block: the author's text, shared rules defined once, and nothing hidden or at its default. */
import { describe, expect, test } from "vitest";
import { rulesParagraphs } from "../../../src/cli/rules-text.js";
import { loadScenario } from "../../../src/index.js";
import { GAME, marked, refusalsOf } from "../../abilities/builders.js";
import { cardsOf, lineOf } from "./builders.js";

const ATTACK = {
  on: "action",
  with: { toHit: 0, dice: "1d4", extra: 0 },
  to: "enemy",
  let: { face: "d20" },
  if: "face + toHit >= target.ac",
  damage: "dice + extra",
};
const TEXT = "+{toHit} to hit, {dice} damage";

const game = ({ attack = {}, ana = [], goblin = [], ...rest } = {}) => ({
  system: "custom",
  stats: { ac: 10, str: 0 },
  abilities: { attack: { ...ATTACK, ...attack } },
  party: [{ name: "Ana", stats: { str: 3 }, abilities: [ana].flat() }],
  foes: { goblin: { hp: 7, stats: { ac: 15, str: -1 }, abilities: [goblin].flat() } },
  chain: [{ fight: "Gate", foes: { goblin: 1 } }],
  ...rest,
});
const scimitar = (keys = {}) => ({ name: "Scimitar", use: "attack", with: { toHit: 4, dice: "1d6" }, ...keys });

const print = (input, options) => cardsOf(input, { runs: 1, ...options });
const scimitarIn = async (keys, options) => lineOf((await print(game(keys), options)).goblin, "Scimitar");

describe("text", () => {
  test.each(["custom", "zombie-squad", "zsf"])("is printed in place of the rule in %s", async (system) => {
    const spit = { name: "Spit", on: "action", with: { acid: "1d6" }, to: "enemy", damage: "acid" };
    const foes = { toad: { ...(system !== "zsf" && { hp: 5 }), abilities: [{ ...spit, text: "Spits for {acid}" }] } };
    const base = system === "zombie-squad" ? { toad: { base: "weak", ...foes.toad } } : foes;
    const input = { system, party: [{ name: "Ana" }], foes: base, chain: [{ fight: "Pond", foes: { toad: 1 } }] };
    expect(lineOf((await print(input)).toad, "Spit")).toBe("Spits for 1d6.");
  });

  test.each([
    [TEXT, {}, "+4 to hit, 1d6 damage."],
    [TEXT, { toHit: "str" }, "−1 to hit, 1d6 damage."],
    ["{dice} + {str} damage, {toHit}", {}, "1d6 − 1 damage, 4."],
    ["{dice + 2 * ac}, DC {max(8, 2 * toHit + 1)}!", {}, "1d6 + 30, DC 9!"],
    [
      "{dice} for each of {$waves} waves, {toHit} {{sic}}",
      { dice: "2d6kh" },
      "(2d6, keeping the highest) for each of 3 waves, 4 {sic}.",
    ],
    ["{toHit} against {target.ac}, {dice + hp}", {}, "4 against the target's ac, (1d6 + its hp)."],
  ])("%s is filled in", async (text, own, line) => {
    const goblin = scimitar({ with: { toHit: 4, dice: "1d6", ...own } });
    expect(await scimitarIn({ attack: { text }, goblin, params: { waves: 3 } })).toBe(line);
  });

  test("has each foe's own stats, though the ability is its base's", async () => {
    const input = game({ goblin: scimitar({ text: "Guard {ac}" }) });
    input.foes.chief = { base: "goblin", stats: { ac: 17 } };
    input.chain[0].foes.chief = 1;
    const { goblin, chief } = await print(input);
    expect([goblin, chief].map((card) => lineOf(card, "Scimitar"))).toEqual(["Guard 15.", "Guard 17."]);
  });

  test("does not pass a stat that changes off as a fixed number", async () => {
    const goblin = [scimitar({ text: "{str}, then {dice + str}" }), { on: "hurt", gain: { str: 1 } }];
    expect(await scimitarIn({ goblin })).toBe("its str (−1 at first), then (1d6 + its str).");
  });

  test.each([
    [{ uses: 2, per: "fight" }, "At most twice a fight. +4 to hit, 1d6 damage."],
    [{ when: "round == 1" }, "+4 to hit, 1d6 damage. Here it is used only if it is round 1."],
    [{ to: "enemies", count: 2 }, "+4 to hit, 1d6 damage. Here it goes for each of 2 random enemies."],
    [
      { on: "death", times: 2, tags: ["fire"] },
      "+4 to hit, 1d6 damage. It does this twice. Here it is used when it dies; it counts as fire.",
    ],
    [{ when: "round == 1", text: "Strikes first" }, "Strikes first."],
  ])("that is inherited is followed by what the user changes: %j", async (keys, line) => {
    expect(await scimitarIn({ attack: { text: TEXT }, goblin: scimitar(keys) })).toBe(line);
  });

  test("cites the rule for a name from with that it does not show, and only then", async () => {
    const cardsWith = (extra) => print(game({ attack: { text: TEXT }, goblin: scimitar({ with: { extra } }) }));
    const [plain, sly] = [await cardsWith(0), await cardsWith("2d6")];
    expect(lineOf(plain.goblin, "Scimitar")).toBe("+0 to hit, 1d4 damage.");
    expect(plain["Rules that several share"]).toBeUndefined();
    expect(lineOf(sly.goblin, "Scimitar")).toBe(
      "+0 to hit, 1d4 damage. Here it has extra 2d6 (see attack, under Rules).",
    );
    expect(sly["Rules that several share"]).toContain("equal to dice + extra");
  });

  test("stays true under set and variants", async () => {
    const keys = { attack: { text: TEXT }, goblin: scimitar() };
    const setting = (path, value) => scimitarIn(keys, { set: { [path]: value } });
    expect(await setting("foes.goblin.abilities.Scimitar.with.dice", "2d8")).toBe("+4 to hit, 2d8 damage.");
    expect(await setting("abilities.attack.when", "hp > 3")).toContain(
      "Here its only condition is that its hp is more than 3.",
    );
    expect(await setting("abilities.attack.damage", "dice * 2")).toMatch(
      /^\+4 to hit, 1d6 damage\. As changed here:.*1d6 × 2/s,
    );

    const variants = { Hard: { blast: 9 } };
    const burst = (text) => ({ name: "Scimitar", on: "death", to: "enemies", damage: "$blast", text });
    const inVariant = (text) =>
      scimitarIn({ goblin: burst(text), params: { blast: 2 }, variants }, { variant: "Hard" });
    expect(await inVariant("Bursts for {$blast}")).toBe("Bursts for 9.");
    expect(await inVariant("Bursts for 2")).toBe("Bursts for 2. As changed here: 9 damage to each enemy.");
  });

  test("of a stat is its figure if it has a blank, and else its meaning", async () => {
    const stats = { ac: { start: 10, text: "AC {ac}" }, str: { start: 0, text: "Might, for shoving" } };
    const cards = await print(game({ stats, goblin: scimitar() }));
    expect(cards.goblin).toContain("Hit points 7 · AC 15 · str −1\n");
    expect(lineOf(cards["Numbers that every creature has"], "str")).toBe("Might, for shoving.");
  });

  test("stands beside the plain words of validate", () => {
    const goblin = [scimitar(), { name: "Tick", on: "turn", hidden: true, gain: { ac: 1 } }];
    const listing = rulesParagraphs(loadScenario(game({ attack: { text: TEXT }, goblin })).rulesInWords()).join("\n");
    expect(listing).toContain("  Scimitar (goblin)\n    Text: +4 to hit, 1d6 damage.\n    As its action, for one");
    expect(listing).toContain("  Tick (goblin; hidden)\n    When its turn begins: its ac goes up by 1.");
  });

  test.each([
    [
      'abilities: { a: { for: foes, on: turn, with: { dice: 1 }, act: dice, text: §"{dcie}" } }',
      'Did you mean "dice"?',
    ],
    ['abilities: { a: { for: foes, on: turn, let: { r: d6 }, act: r, text: §"{r}" } }', '"r" is from let'],
    ['abilities: { a: { for: foes, on: turn, act: 1, text: §"{target.hpp}" } }', 'Did you mean "hp"?'],
    ['stats: { speed: { start: 6, text: §"Speed {sped}" } }', 'Did you mean "speed"?'],
    ["abilities: { a: { for: foes, on: turn, do: [{ act: 1, §text: Acts }] } }", "is a key of a whole ability"],
  ])("%s is refused", (written, advice) => {
    const { text, at } = marked(GAME + written);
    expect(refusalsOf(text)).toEqual([expect.stringMatching(`^${at} `)]);
    expect(refusalsOf(text)[0]).toContain(advice);
  });
});

describe("a rule that several use", () => {
  const axe = { name: "Axe", use: "attack", with: { dice: "1d12", extra: "str" } };

  test("is defined once, and each line has only its own numbers", async () => {
    const cards = await print(game({ ana: axe, goblin: scimitar() }));
    expect(lineOf(cards.goblin, "Scimitar")).toBe("As its action: attack (see Rules), with toHit 4 and dice 1d6.");
    expect(lineOf(cards.Ana, "Axe")).toBe("As its action: attack (see Rules), with dice 1d12 and extra its str.");
    const definition = lineOf(cards["Rules that several share"], "attack");
    expect(definition).toContain("With toHit 0, dice 1d4 and extra 0, unless others are given");
    expect(definition).toContain("if face + toHit is at least that enemy's ac");
    expect(
      Object.values(cards)
        .join("")
        .match(/let face be/g),
    ).toHaveLength(1);
  });

  test("leaves to each line a key that any of them replaces", async () => {
    const abilities = { attack: { when: "hp > 1", ...ATTACK } };
    const cards = await print(game({ abilities, ana: axe, goblin: scimitar({ when: "round == 1" }) }));
    expect(lineOf(cards.goblin, "Scimitar")).toContain("only if it is round 1");
    expect(lineOf(cards.Ana, "Axe")).toContain("only if its hp is more than 1");
    expect(cards["Rules that several share"]).not.toContain("only if");
  });

  test("is referred to from inside another, with the names that it reads there", async () => {
    const attack = { damage: "dice + rage" };
    const flurry = {
      name: "Flurry",
      on: "action",
      with: { rage: 2 },
      do: ["attack", { use: "attack", with: { dice: 3 } }],
    };
    const cards = await print(game({ attack, goblin: flurry }));
    expect(lineOf(cards.goblin, "Flurry")).toBe(
      "As its action:\n  - attack (see Rules), with rage 2\n  - attack (see Rules), with dice 3 and rage 2",
    );
  });

  test("is printed in place if only one uses it", async () => {
    const cards = await print(game({ goblin: scimitar() }));
    expect(lineOf(cards.goblin, "Scimitar")).toContain("if face + 4 is at least that enemy's ac");
    expect(cards["Rules that several share"]).toBeUndefined();
  });
});

describe("hidden", () => {
  const stats = { ac: 10, str: 0, swings: { start: 2, hidden: true }, dazed: { start: 0, hidden: true } };

  test("abilities and stats are nowhere in it, even through use", async () => {
    const input = game({
      stats,
      goblin: [{ name: "Stab", on: "action", to: "enemy", gain: { swings: 1 }, damage: 2, do: ["tally"] }, "tally"],
    });
    input.abilities = {
      tally: { on: "turn", uses: 3, hidden: true, gain: { str: 1 } },
      recover: { for: "everyone", on: "turn", hidden: true, when: "swings > 0", set: { dazed: 0 } },
    };
    const cards = await print(input);
    expect(Object.values(cards).join("")).not.toMatch(/swings|dazed|tally|recover|goes up/);
    expect(lineOf(cards.goblin, "Stab")).toContain("2 damage to");
  });

  test("stats stay in a rule that would be another without them", async () => {
    const goblin = [
      { name: "Daze", on: "hit", spend: { ac: 1 }, set: { "target.dazed": 1 } },
      { name: "Wind up", on: "action", when: "swings < 3", to: "self", gain: { swings: 1 }, heal: 1 },
    ];
    const cards = await print(game({ stats, goblin }));
    expect(lineOf(cards.goblin, "Daze")).toContain("the victim's dazed becomes 1");
    expect(lineOf(cards.goblin, "Wind up")).toContain("its swings goes up by 1");
  });

  test("is for the stats at the top", () => {
    const input = game();
    input.foes.goblin.stats.ac = { start: 3, hidden: true };
    expect(() => loadScenario(input)).toThrow("hidden is the same for all creatures");
  });
});

describe("stats", () => {
  test("at their default are given once, under the rules", async () => {
    const input = game({ goblin: scimitar() });
    input.party[0].stats.ac = 10;
    const cards = await print(input);
    expect(cards.Ana).toMatch(/Hit points \d+ · str 3\n/);
    expect(cards["Numbers that every creature has"]).toContain(
      "unless its block gives another value: ac 10; 0 for str.",
    );
  });

  test("at their default in only some columns are given for all", async () => {
    const cards = await print(game({ goblin: scimitar(), variants: { Armoured: { "party.Ana.stats.ac": 16 } } }));
    expect(cards.Ana).toMatch(/\| ac +\| +10 \| +16 \|/);
  });

  test("that their holder spends have boxes", async () => {
    const shove = { name: "Shove", on: "action", when: "str > 0", spend: { str: 1 } };
    const cards = await print(game({ ana: shove, goblin: shove }));
    expect(cards.Ana).toContain("str ☐☐☐\n");
    expect(cards.goblin).not.toContain("str ☐");
  });
});
