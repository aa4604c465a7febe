/** What `validate` says of a scenario's own rules. */
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { rulesParagraphs } from "../../src/cli/rules-text.js";
import { loadScenario, loadScenarioText } from "../../src/index.js";
import { CASES } from "../scenario/builders.js";
import { inProcess, sandbox } from "../support/cli.js";

const flat = ({ text, parts }) => (parts.length === 0 ? text : `${text} [${parts.map(flat).join("; ")}]`);

function rulesOf({ top = "", ana = "", ogre = "", fight = "", system = "custom" }) {
  const text = `
system: ${system}
supplies: { noise: 0 }
${top.includes("stats:") ? "" : "stats: { rage: 0 }"}
party: [{ name: Ana, ${ana} }]
foes: { ogre: { ${ogre} }, imp: {} }
chain: [{ fight: Den, foes: { ogre: 1 }, ${fight} }]
${top}`;
  return loadScenarioText(text).rulesInWords();
}

const ofKind = (kind, parts) => rulesOf(parts).filter((rule) => rule.kind === kind);
const said = (holder, ability, more = {}) =>
  flat(ofKind("ability", { [holder]: `abilities: [{ ${ability} }]`, ...more })[0]);

test.each([
  ["on: death, to: enemies, count: 2, damage: 1d6", "When it dies: 1d6 damage to each of 2 random enemies."],
  [
    "on: death, to: enemies, gain: { noise: 1 }, damage: 1",
    "When it dies, for each enemy: [noise goes up by 1; 1 damage to that enemy]",
  ],
  [
    "on: death, gain: { noise: 1 }, do: [{ to: enemies, damage: 1 }]",
    "When it dies: [noise goes up by 1; 1 damage to each enemy]",
  ],
  [
    "on: action, when: hp < 3, to: enemy, damage: 1",
    "As its action, only if its hp is less than 3: 1 damage to one random enemy.",
  ],
  [
    "on: action, to: enemy, where: target.hp < 3, damage: 1",
    "As its action: 1 damage to one random enemy, among those whose hp is less than 3.",
  ],
  [
    "on: action, to: enemy, if: target.hp < 3, damage: 1",
    "As its action, for one random enemy: [if that enemy's hp is less than 3: 1 damage to that enemy; otherwise: nothing, but the action is still spent]",
  ],
  [
    "on: round, uses: 2, per: fight, if: not fallen, gain: { rage: 1 }",
    "When a round ends, at most twice a fight: [if it is not fallen: its rage goes up by 1; otherwise: nothing, but a use is still spent]",
  ],
  ["on: turn, uses: 1, skip: true", "When its turn begins, at most once a run: it loses this turn's action."],
  ["on: hurt, heal: 2", "When it has taken damage: the attacker is healed by 2."],
  ["on: hurt, to: self, heal: 2", "When it has taken damage: it is healed by 2."],
  [
    "on: [hit, hurt], set: { target.rage: 0 }",
    "When it hits or when it has taken damage: the other creature's rage becomes 0.",
  ],
  ["on: hurt, when: by(ogre), act: 2", "When it has taken damage, only if the cause is ogre: it takes 2 actions now."],
  ["on: death, spawn: { imp: 1d3 }", "When it dies: 1d3 imp join the fight from the next round."],
  ["on: hurt, to: self, becomes: imp", "When it has taken damage: it turns into imp."],
  [
    "on: turn, times: 3, to: enemy, damage: 1",
    "When its turn begins, 3 times, choosing anew each time: 1 damage to one random enemy.",
  ],
  [
    "on: turn, to: enemies, count: 2, lowest: target.hp, damage: 1",
    "When its turn begins: 1 damage to each of the 2 enemies with the lowest hp.",
  ],
  [
    "on: turn, to: enemy, highest: target.hp - rage, damage: 1",
    "When its turn begins: 1 damage to the enemy for whom their hp − its rage is highest.",
  ],
  [
    "on: turn, spend: { rage: 2 if noise > 0 else 1 }",
    "When its turn begins: [its rage goes down by (2 if noise is more than 0, and otherwise 1), but not below 0]",
  ],
])("a foe's { %s }", (ability, words) => {
  expect(said("ogre", ability)).toBe(words);
});

test.each([
  ["to: enemy", "one enemy picked by its tactics"],
  ["to: ogre, count: 1", "one ogre picked by its tactics"],
  ["to: enemy, pick: random", "one random enemy"],
  ["to: foes, count: 2, pick: first", "each of the first 2 foes"],
  ["to: friend", "one random friend (itself included)"],
])("a member's %s is %s", (to, whom) => {
  expect(said("ana", `on: action, ${to}, damage: 1`)).toBe(`As its action: 1 damage to ${whom}.`);
});

test("the scene picks at random, and of everyone only the members have tactics", () => {
  expect(said("fight", "on: enter, to: foe, damage: 1")).toBe("When a fight begins: 1 damage to one random foe.");
  expect(said("fight", "for: everyone, on: action, to: enemy, damage: 1")).toContain(
    "one enemy (a member picks by its tactics, any other at random)",
  );
});

test("names from with are filled in, each from the scope around its own", () => {
  const top = "abilities: { blow: { with: { dice: 1d4, bonus: 1 }, to: enemy, damage: dice + bonus } }";
  const ability = "on: action, with: { dice: 1d8 }, do: [{ use: blow, with: { dice: 2 * dice } }]";
  expect(said("ogre", ability, { top })).toBe(
    "As its action, for one random enemy: damage to that enemy, equal to (2 × 1d8) + 1.",
  );
});

test("each ability is said with all who hold it", () => {
  const top = "abilities: { all: { for: members, on: rest, gain: { rage: 1 } }, spare: { on: rest, act: 1 } }";
  const scenario = loadScenarioText(`
system: zombie-squad
stats: { rage: 0 }
${top}
party: [{ name: Ana, stuff: [{ name: Axe, weapon: d8, when: rage > 0, abilities: [{ name: Cleave, on: kill, act: 1 }] }] }]
foes:
  strong: { abilities: [{ name: Roar, on: action, act: 2 }] }
  chief: { base: strong }
  imp: { abilities: [{ name: Zap, on: enter, gain: { rage: 1 } }] }
chain: [{ fight: Den, foes: { strong: 1, chief: 1 }, abilities: [{ name: Fog, for: foes, on: turn, skip: true }] }]`);
  const rules = Object.fromEntries(scenario.rulesInWords().map((rule) => [rule.name, [rule.of, flat(rule)]]));
  expect(rules).toEqual({
    rage: ["every creature", "Starts at 0."],
    all: ["every member and ally", "At a rest: its rage goes up by 1."],
    Cleave: ["Axe, Ana", "When it kills with this: it takes 1 action now."],
    Axe: ["Ana", "Its carrier chooses it only while its rage is more than 0."],
    Roar: ["strong and chief", "In place of its usual turn, twice: it takes its usual turn."],
    Zap: ["imp, in no run", "When it enters a fight: its rage goes up by 1."],
    Fog: ["every foe, in Den", "When its turn begins: it loses this turn's action."],
  });
});

test("stats, cards and a step's do", () => {
  const rules = rulesOf({
    top: `
stats: { rage: { start: -1, per: fight }, aura: { is: count(friends) } }
decks: { luck: [{ name: Calm, copies: 3 }, { name: Din, gain: { noise: 1 }, shuffle: luck }] }`,
    ana: "stats: { rage: 1d4, modifier: 2 }",
    fight: "do: [{ draw: luck }]",
  });
  expect(rules.map((rule) => [rule.kind, rule.name, flat(rule)])).toEqual([
    ["stat", "rage", "Starts at −1, and goes back to its start as each fight ends, but for Ana it starts at 1d4."],
    ["stat", "aura", "Always equals the number of friends (itself included)."],
    ["stat", "modifier", "Starts at 0, and goes back to its start as each fight ends, but for Ana it starts at 2."],
    ["card", "Calm", "3 of the deck's 4: nothing happens."],
    ["card", "Din", "1 of the deck's 4: [noise goes up by 1; all cards go back into the deck luck]"],
    ["step", "Den", "As the step begins: a card is drawn from the deck luck."],
  ]);
});

test("what use and with multiply is cut short", () => {
  const levels = Array.from({ length: 5 }, (_, i) => `  a${i + 1}: { with: { x: x + 1 }, do: [a${i}, a${i}] }`);
  const top = ["abilities:", "  a0: { gain: { noise: x } }", ...levels].join("\n");
  const words = said("ogre", "on: death, with: { x: 1d6 }, do: [a5]", { top });
  expect(words).toContain("… and more, too many to list");
  expect(words.length).toBeLessThan(8_000);
});

test.each(CASES)("%s is said within a terminal's width, and only if it brings rules", (name) => {
  const text = rulesParagraphs(loadScenario(`test/cases/${name}`).rulesInWords()).join("\n");
  expect(text !== "").toBe(/^(abilities|custom)/.test(name));
  expect(text.split("\n").filter((line) => line.length > 100 || /undefined|\[object/.test(line))).toEqual([]);
});

test("the command prints them, and has them in its JSON", async () => {
  const file = resolve("test/cases/abilities-monsters.yaml");
  const { stdout } = await inProcess(sandbox(), "validate", file);
  expect(stdout).toContain(
    "  Burst (bloater)\n    When it dies:\n      - bursts goes up by 1\n      - 1d4 damage to each of 2 random enemies\n",
  );
  const { scenarios } = JSON.parse((await inProcess(sandbox(), "validate", file, "--json")).stdout);
  expect(scenarios[0].inWords).toEqual(loadScenario(file).rulesInWords());
});
