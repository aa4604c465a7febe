/** The stat blocks of the d20 kits, as a game master reads them. */
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { cardsOf, lineOf } from "../report/handout/builders.js";

const lair = (fight) => ({
  include: ["kit:d20-heroes", "kit:srd-monsters"],
  party: [{ name: "Cy", base: "cleric", level: 5, tactics: { move: "away" } }],
  chain: [{ fight: "Lair", foes: { "adult red dragon": 1, ghoul: 1, "giant toad": 1, "giant spider": 1 }, ...fight }],
});

test("a tactic says nothing of a charm or an immunity that nobody has", async () => {
  const party = [{ name: "Ana", base: "fighter", level: 2 }];
  const { Ana } = await cardsOf({ ...lair({ foes: { ogre: 1 } }), party }, { runs: 1 });
  expect(Ana).toContain("it is not dodging and there are enemies");
  expect(Ana).not.toMatch(/charm|immune|engaged|slain/);
});

describe("without a map", async () => {
  const cards = await cardsOf(lair({}), { runs: 1 });
  const dragon = cards["adult red dragon"];

  test("a multiattack names its attacks", () => {
    const multiattack = lineOf(dragon, "Multiattack");
    expect(multiattack).toContain("- Frightful Presence: for each enemy");
    expect(multiattack).toContain("- Bite: +14 to hit, 2d10 + 8 piercing damage. On a hit: 2d6 more fire damage\n");
    expect(multiattack).toContain("- Claw: +14 to hit, 2d6 + 8 slashing damage. It does this twice");
  });

  test("a legendary action is one line, without its bookkeeping", () => {
    expect(lineOf(dragon, "Tail Attack \\(legendary\\)")).toBe(
      "Takes 1 legendary. As another creature's turn ends, and only one each time. Then: +14 to hit, 2d8 + 8 bludgeoning damage.",
    );
    expect(lineOf(dragon, "Tactics")).toBeUndefined();
  });

  test("how a condition can be ended is said where it is given", () => {
    expect(lineOf(cards.ghoul, "Claws")).toMatch(
      /On a failure: .* paralyzed, .*\. It saves again as each of its turns/,
    );
    expect(lineOf(cards["giant toad"], "Bite")).toContain("a Str or Dex check against 13");
    expect(Object.values(cards).join("")).not.toMatch(/saveEnds|escapeDc/);
  });

  test("a flag is said by its word", () => {
    expect(cards.Cy).toContain("at least 2 enemies who are undead and who are not turned");
  });

  test("slots go by their labels, and a save by its usual value is said to have exceptions", () => {
    expect(lineOf(cards.Cy, "Bless")).toContain("costs 1 of its 1st-level slots.");
    expect(cards.Cy).toContain("3rd-level slots ☐☐");
    expect(lineOf(cards["Numbers that every creature has"], "Wis save")).toContain("unless its block gives another");
  });

  test("a whole feature that is not modelled cannot be read as part of another", () => {
    expect(lineOf(cards["giant spider"], "Not modelled")).toContain("Web and the effect at 0 hit points of its Bite.");
  });
});

describe("on a map", async () => {
  const cards = await cardsOf(lair({ map: ["Mouth", "Hoard"] }), { runs: 1 });

  test("a legendary action has one range", () => {
    const tail = lineOf(cards["adult red dragon"], "Tail Attack \\(legendary\\)");
    expect(tail.match(/range \w+|any range/gi)).toEqual(["range 0"]);
    expect(tail).toContain("only if there are enemies in its zone.");
  });

  test("a creature has one line of tactics", () => {
    expect(cards.Cy.match(/- Tactics:/g)).toHaveLength(1);
    expect(lineOf(cards.Cy, "Tactics")).toMatch(/keeps its distance.*Healing Word: only/s);
    expect(lineOf(cards["adult red dragon"], "Tactics")).toMatch(/^Heads for the nearest enemy\./);
  });
});

test("the goblin mine has nothing that nobody in it has or uses, and no stat by its name in the file", async () => {
  const cards = await cardsOf("scenarios/custom/goblin-mine.yaml", { runs: 1 });
  expect(Object.values(cards).join("")).not.toMatch(
    /slots\d|its ac |[Cc]harge|3rd-level|legendary|long rest|petrified/,
  );
  expect(lineOf(cards.Statuses, "concentrating")).toContain("only while it is not fallen and it is not paralyzed.");
});

test("nobody is asked to mend the order of a monster's actions", () => {
  expect(loadScenario(lair({ foes: { wight: 1, knight: 1 } })).warnings).toEqual([]);
});

test("a status is told without hidden stats, and one that ends itself is not said to last the fight", async () => {
  const { Statuses } = await cardsOf(lair({ foes: { minotaur: 1 } }), { runs: 1 });
  expect(Statuses).not.toMatch(/attackAdvantage|exposed/);
  expect(lineOf(Statuses, "charging")).toMatch(/ends this\. If not ended sooner, it lasts until the fight ends\.$/);
  expect(lineOf(Statuses, "reckless")).toMatch(/attacks on it\. Lasts until the fight ends\.$/);
});
