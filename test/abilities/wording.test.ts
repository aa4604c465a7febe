import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { cardsOf, lineOf } from "../report/handout/builders.js";
import { ana, bo, foe, game, on, strike } from "./builders.js";

test("a supply is spoken of as a supply, though an ability would take its name for a reading", () => {
  const scenario = loadScenario({
    system: "zombie-squad",
    supplies: { armour: 1, harm: 1 },
    party: [{ name: "Ana", survival: "d8", health: "d8" }],
    chain: [{ fight: "Yard", foes: { weak: 1 } }],
  });
  expect(scenario.inWords("armour + harm > 2")).toBe("armour + harm is more than 2");
});

test("a name that nothing declares is said as it is written", () => {
  expect(loadScenario(game({})).inWords("bonus + hp")).toBe("bonus + its hp");
});

const linesOf = ({ text, parts }) => [text, ...parts.map(linesOf)].join(" ");
const wordsOf = (keys) =>
  Object.fromEntries(
    loadScenario(game(keys))
      .rulesInWords()
      .map((rule) => [rule.name, linesOf(rule)]),
  );

test("without a map, an action that only gives a move is listed, unless it can never be wasted", () => {
  const hurry = (name, when) => on("action", { name, when, gain: { move: 1 } });
  const words = wordsOf({ party: [ana([hurry("Sprint", "round == 1"), hurry("Dash", "move == 0"), strike(1)])] });
  expect(words.Sprint).toContain("only if it is round 1");
  expect(words).not.toHaveProperty("Dash");
});

test("a card says its kind of damage", () => {
  const decks = { fate: [{ name: "Flame", tags: ["fire"], to: "enemy", damage: 2 }] };
  expect(wordsOf({ decks, party: [ana(on("enter", { draw: "fate" }))] }).Flame).toContain("counting as fire");
});

test("skip loses all of a turn's actions, and the helpless do not move on a map", () => {
  const party = [ana([on("turn", { skip: true }), on("hurt", { to: "self", give: "held" })])];
  const keys = { party, rules: { turn: { action: 2 } }, statuses: { held: { helpless: true } } };
  const words = wordsOf({ ...keys, scene: { map: ["Porch", "Yard"] } });
  expect(words.turn).toContain("it loses this turn's actions.");
  expect(words.held).toContain("does not move or react");
});

test("a listener changes the announced number", () => {
  const party = [ana(on("turn", { let: { force: "d6" }, signal: "shoved" }))];
  const abilities = { brace: { for: "members", on: "shoved", set: { force: 0 } } };
  expect(wordsOf({ party, abilities, events: { shoved: ["force"] } }).brace).toContain("the announced force becomes 0");
});

test("a condition that a name is given is said as a value", () => {
  const party = [ana(on("turn", { let: { seen: false }, set: { seen: "d6 >= 5" } }))];
  expect(wordsOf({ party }).turn).toContain("let seen be false seen becomes whether 1d6 is at least 5");
});

test.each([
  ["(hits)d6cs>=4", "(hits)d6, counting the dice that show 4 or more"],
  ["count(members where target.fallen) < 3", "fewer than 3 members are fallen"],
  ["count(foes where not target.alive) >= 2", "at least 2 foes are not alive"],
  [
    "count(foes where target.hp > 3 and target.alive) >= 2",
    "there are at least 2 foes whose hp is more than 3 and who are alive",
  ],
  [
    "count(foes where target.hp > 3 or target.alive) == 0",
    "there are no foes (where their hp is more than 3 or they are alive)",
  ],
  ["not (fallen or hp > 3 or not alive)", "it is not fallen and its hp is at most 3 and it is alive"],
])("%s is said as %s", (expression, words) => {
  expect(loadScenario(game({})).inWords(expression)).toBe(words);
});

const JAB = { on: "action", to: "enemy", let: { r: "d6" }, do: [{ damage: 1 }, { if: "r == 6", damage: 1 }] };

test("a handout gives the area that a user lays over a shared rule", async () => {
  const party = [ana({ name: "Sweep", use: "jab", area: "enemies", count: 2 }), bo("jab")];
  const cards = await cardsOf(game({ abilities: { jab: JAB }, party, foes: { rat: foe("jab") } }), { runs: 1 });
  expect(lineOf(cards.Ana, "Sweep")).toContain("each of up to 2 enemies");
  expect(lineOf(cards.Bo, "jab")).toContain("as under Rules");
});

test("and the count that one sets for the area of a rule that has a text", async () => {
  const abilities = { blast: { ...strike(1, { area: "enemies" }), text: "It hits them all." } };
  const cards = await cardsOf(game({ abilities, party: [ana({ name: "Puff", use: "blast", count: 2 })] }), { runs: 1 });
  expect(lineOf(cards.Ana, "Puff")).toContain("each of up to 2 enemies");
});

test("a handout keeps the change of a hidden stat that a printed stat reads", async () => {
  const stats = { ac: { is: "4 + guard" }, guard: { start: 0, hidden: true }, fury: { start: 0, hidden: true } };
  const brace = on("hurt", { name: "Brace", to: "self", gain: { guard: 1, fury: 1 }, heal: "ac" });
  const line = lineOf((await cardsOf(game({ stats, party: [ana(brace)] }), { runs: 1 })).Ana, "Brace");
  expect(line).toContain("its guard goes up by 1");
  expect(line).not.toContain("fury");
});
