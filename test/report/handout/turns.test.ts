/** Statuses, budgets, reactions and tactics, in a handout and in `validate`. */
import { describe, expect, test } from "vitest";
import { rulesParagraphs } from "../../../src/cli/rules-text.js";
import { loadScenario } from "../../../src/index.js";
import { ana, foe, GAME, game, marked, on, refusalsOf } from "../../abilities/builders.js";
import { cardsOf, lineOf } from "./builders.js";

const LAIR = "test/report/handout/lair.yaml";

describe("a handout", async () => {
  const cards = await cardsOf(LAIR, { runs: 1 });
  const boxesOf = (card) => [...new Set(card.match(/[\w ]+(?= ☐)/g).map((label) => label.trim()))].filter(Boolean);

  test("defines each status once, by its text if it has one, and says how long it lasts", () => {
    expect(lineOf(cards.Statuses, "blessed")).toBe(
      "Adds a d4 to its attacks. Lasts until 10 rounds have ended, and only while the giver is concentrating.",
    );
    expect(lineOf(cards.Statuses, "shielded")).toBe("Adds 5 to its AC. Lasts until its next turn begins.");
    expect(lineOf(cards.Statuses, "stunned")).toContain(
      "no action and does not react. Lasts until the giver's next turn ends.",
    );
    expect(lineOf(cards.Statuses, "scaly")).toBe("It resists blade. It is immune to fire and prone.");
    expect(lineOf(cards.Statuses, "concentrating")).toMatch(/When it has taken damage.*it is no longer concentrating/s);
    expect(cards.Cleric).not.toContain("Adds");
  });

  test("fills in a status's value only if every giver leaves it alone", () => {
    expect(lineOf(cards.Statuses, "poison")).toContain(
      "Takes 2 damage as its turn begins, until it passes a DC dc save. Here dc is 10, unless what gives it says otherwise.",
    );
    expect(lineOf(cards.wyrm, "Sting")).toContain("gets the status poison (with dc 13)");
  });

  test("follows a status's text with its rule once that is changed", async () => {
    const { Statuses } = await cardsOf(LAIR, { runs: 1, set: { "statuses.blessed.adds.aim": "d6" } });
    expect(lineOf(Statuses, "blessed")).toContain("Adds a d4 to its attacks. As changed here: Adds 1d6 to its aim.");
  });

  test("gives the turn's budget once, and another allowance in its block", () => {
    expect(lineOf(cards["How special rules run"], "A turn")).toContain("has 1 action, 1 bonus and 1 reaction to spend");
    expect(cards["The rules in brief"]).not.toContain("takes one action");
    expect(cards.wyrm).toContain("AC 15 · action per turn 2\n");
    expect(cards.Fighter).not.toContain("per turn");
    expect(cards["Numbers that every creature has"]).not.toContain("action");
  });

  test("says what an ability takes and costs, before its text too", () => {
    expect(lineOf(cards.Cleric, "Word")).toBe("Takes 1 bonus, costs 1 of its slots. Heals a friend by 1d4 + 3.");
    expect(lineOf(cards.Fighter, "Cover")).toContain("When a friend is about to take damage (takes 1 reaction)");
  });

  test("has tactics apart from rules", () => {
    expect(lineOf(cards.Cleric, "Bless")).not.toContain("round 1");
    expect(lineOf(cards.Cleric, "Tactics")).toContain("- Bless: only if it is round 1\n");
  });

  test("has riders after a text, and after the name of a shared rule", () => {
    expect(lineOf(cards.wolf, "Bite")).toBe(
      "+4 to hit, 2d4 damage. On a hit: if 1d20 + the target's str is less than 11: the target gets the status prone.",
    );
    expect(lineOf(cards.wyrm, "Sting")).toContain("- attack (see Rules), with toHit 6\n  - as its rider:");
    expect(lineOf(cards["Rules that several share"], "attack")).toContain("- its rider, if it has one");
  });

  test("has what a creature is by nature", () => {
    expect(lineOf(cards.wyrm, "Always has")).toBe("scaly: see Statuses.");
    expect(lineOf(cards.wyrm, "Vulnerable to")).toBe("venom.");
    expect(lineOf(cards.Cleric, "Resists")).toBe("fire.");
  });

  test("has boxes for uses, costs and the statuses that a creature can come to have", () => {
    expect(cards.Cleric).toContain("slots ☐☐☐☐ ·");
    const ofAll = ["blessed", "prone", "poison", "stunned"];
    expect(boxesOf(cards.Fighter).sort()).toEqual(["Hit points", "Surge", "rage", ...ofAll].sort());
    expect(boxesOf(cards.Cleric).sort()).toEqual(["Hit points", "slots", "concentrating", "shielded", ...ofAll].sort());
    expect(boxesOf(cards.wyrm)).toEqual(["Hit points", "Breath"]);
  });

  test("gives a second form that comes on dying its own stats", () => {
    expect(cards.husk).toContain("Hit points 10 · AC 8");
    expect(cards.husk).not.toContain("keeps");
  });
});

test.each(["zombie-squad", "zsf"])(
  "a handout of %s has statuses and a budget beside its usual turn",
  async (system) => {
    const shove = { name: "Shove", on: "action", takes: "bonus", to: "enemy", give: "dazed" };
    const cards = await cardsOf(
      {
        system,
        rules: { turn: { action: 1, bonus: 1 } },
        statuses: { dazed: { helpless: true, lasts: 2, text: "Reels" } },
        party: [{ name: "Ana", abilities: [shove] }],
        chain: [{ fight: "Yard", foes: { strong: 1 } }],
      },
      { runs: 1 },
    );
    expect(lineOf(cards.Statuses, "dazed")).toBe("Reels. Lasts until 2 rounds have ended.");
    expect(lineOf(cards.Ana, "Its actions")).toBe(
      "Again and again, the first that it can use of: Shove; its usual turn.",
    );
    expect(cards.strong).toContain("dazed ☐");
  },
);

test("validate lists the turn, the statuses, natures and events", () => {
  const listing = rulesParagraphs(loadScenario(LAIR).rulesInWords()).join("\n\n");
  expect(listing).toContain("1 bonus and 1 reaction to spend, but:\n    - wyrm has 2 action, 1 bonus and 1 reaction");
  expect(listing).toContain("  prone: −2 to its aim. Lasts until its next turn ends. Counts as trip.");
  expect(listing).toContain("  wyrm: It always has scaly. It is vulnerable to venom.");
  expect(listing).toContain("  attacked: Carries total.");
  expect(listing).toContain("  fury: Starts at 0, and goes back to its start at each rest.");
  expect(listing).toContain("  Shake off (a bearer of poison)");
});

describe("in plain words", () => {
  const flat = ({ text, parts }) => [text, ...parts.map(flat)].join(" ");
  const said = (ability) => {
    const input = game({
      rules: { turn: { action: 1, bonus: 1 } },
      stats: { ki: 3 },
      events: { cast: [] },
      statuses: { marked: { tags: ["curse"] }, hex: { tags: ["curse"] } },
      party: [ana({ ...ability, name: "It" })],
      foes: { rat: foe(on("action", { to: "enemy", signal: "cast", do: [{ give: "marked" }, { give: "hex" }] })) },
    });
    return flat(
      loadScenario(input)
        .rulesInWords()
        .find(({ name }) => name === "It"),
    );
  };
  const given = (timing) => on("hit", { give: { status: "marked", ...timing } });

  test.each([
    [given({ lasts: 1 }), "the victim is now marked, until the round ends"],
    [given({ until: "turn", lasts: 2 }), "until 2 more of the victim's turns have begun"],
    [given({ until: "turn end", lasts: "ki" }), "until the victim's next (its ki) turns have ended"],
    [given({ until: "giver turn" }), "until the giver's next turn begins"],
    [given({ until: "rest" }), "until the next rest is over"],
    [
      given({ until: "never", while: "ki > giver.ki" }),
      "for good, and only while the victim's ki is more than the giver's ki",
    ],
    [on("hit", { remove: "curse" }), "the victim loses the statuses marked and hex"],
    [on("hit", { when: "target.marked and not hex", heal: 1 }), "the victim is marked and it lacks the status hex"],
    [
      on("hurt", { of: "anyone", to: "subject", heal: 1 }),
      "When another creature has taken damage: that creature is healed",
    ],
    [on("round", { of: "foes", to: "subject", heal: 1 }), "When a round ends, once for each foe: that foe is healed"],
    [
      on("turn end", { of: "enemies", to: "enemy", where: "target.ki < subject.ki", damage: 1 }),
      "with that enemy as the subject: 1 damage to one enemy picked by its tactics, among those whose ki is less than the subject's ki",
    ],
    [
      on("cast", { optional: true, damage: 1 }),
      "When “cast” is announced for it, if it wishes: 1 damage to the announcer",
    ],
    [on("dying", { to: "self", heal: 2 }), "it is healed by 2, counting from 0"],
    [on("action", { takes: "nothing", costs: { ki: 2 }, act: 1 }), "As a free action (costs 2 of its ki)"],
    [on("action", { takes: "bonus", to: "enemy", if: "d6 > 3", damage: 1 }), "nothing, but its price is still spent"],
    [
      on("action", { to: "enemy", tactics: { highest: "target.hp" }, damage: 1 }),
      "1 damage to one enemy of its choice. Tactics: on whoever is highest in hp.",
    ],
    [
      on("action", { choose: [{ name: "Rest", costs: { ki: 1 }, to: "self", heal: 1 }, { name: "Wait" }] }),
      "Rest (costs 1 of its ki): it is healed by 1 Wait: nothing happens",
    ],
  ])("%j", (ability, words) => {
    expect(said(ability)).toContain(words);
  });
});

test("a misspelt name in a status's text is refused", () => {
  const { text, at } = marked(
    `${GAME}statuses: { ill: { with: { dose: 2 }, text: §"{dsoe}" } }\nabilities: { a: { for: foes, on: hit, give: ill } }`,
  );
  expect(refusalsOf(text)).toEqual([expect.stringMatching(`^${at} .*Did you mean "dose"`)]);
});

test("a foe has no box for a status that goes only to others, by name or by a stat", async () => {
  const curse = on("action", { name: "Curse", to: "bat", count: 1, give: "cursed" });
  const turn = on("turn", { to: "enemy", where: "target.undead > 0", give: "turned" });
  const keys = { stats: { undead: 0 }, statuses: { cursed: {}, turned: {} }, party: [ana([curse, turn])] };
  const foes = { rat: foe([], { stats: { undead: 1 } }), bat: foe() };
  const cards = await cardsOf(game({ ...keys, foes, field: { rat: 1, bat: 1 } }), { runs: 1 });
  expect([cards.rat, cards.bat].map((card) => card.match(/(cursed|turned) ☐/g))).toEqual([["turned ☐"], ["cursed ☐"]]);
});
