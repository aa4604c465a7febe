/** In each text, `§` marks where the problem is reported. */
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { GAME, refusalsOf, reports, warningsOf } from "./builders.js";

const held = (whom, keys) => `${GAME}stats: { n: 0 }\nabilities: { x: { for: ${whom}, ${keys} } }\n`;
const ability = (keys) => held("members", keys);
const action = (keys) => ability(`on: action, ${keys}`);
const aimed = (keys) => action(`to: enemy, ${keys}`);
const member = (keys) => GAME.replace("name: Ana", `name: Ana, ${keys}`);
const fight = (keys) => GAME.replace("fight: Yard", `fight: Yard, ${keys}`);
const item = (keys) =>
  `system: zombie-squad\nparty: [{ name: Ana, stuff: [{ ${keys} }] }]\nchain: [{ fight: Yard, foes: { weak: 1 } }]`;

describe("refused, with its position and a fix", () => {
  test.each([
    ["an unknown name", aimed("damage: §maxHps"), '"maxHps"', 'Did you mean "maxHp"?'],
    ["an unknown stat of the target", aimed("damage: §target.hpp"), 'Did you mean "hp"?'],
    ["an unknown stat to gain", action("gain: { §modifer: 1 }"), 'Did you mean "modifier"?'],
    ["a creature's stat that is not declared", member("stats: { §luck: 1 }"), "stats: { luck: 0 }"],
    ["an unknown event", ability("on: §deth"), 'Did you mean "death"?'],
    ["an unknown word of to", action("to: §enemys"), 'Did you mean "enemy"?'],
    ["to: target", ability("on: hit, to: §target, damage: 1"), "Remove to: target"],
    ["an unknown foe to spawn", action("spawn: { §ratt: 1 }"), 'Did you mean "rat"?'],
    ["an unknown state", aimed("becomes: §fallen"), "dead, infected, cured, gone, rat"],
    ["an unknown deck", `${action("do: [{ draw: fate }, { shuffle: §fat }]")}decks: { fate: [{ name: A }] }`, '"fate"'],
    ["an unknown ability", `${member("abilities: [§biet]")}abilities: { bite: { on: action } }`, '"bite"'],
    ["an ability without on", member("abilities: [§{ to: enemy, damage: 1 }]"), "as in on: action"],
    ["attack in system custom", ability("on: §attack"), "Write on: action"],
    ["for on a creature's own ability", member("abilities: [{ on: turn, for: §foes }]"), "write to"],
    ...["heal: §1", "becomes: §dead", "act: §1", "§spawn: { rat: 1 }", "do: [{ heal: §1 }]"].map((verb) => [
      `${verb.replace("§", "")} in defend`,
      ability(`on: defend, ${verb}`),
      "may only spend, gain, set, give, remove, do, choose and damage",
      "on: hurt",
    ]),
    ["skip in defend", ability("on: defend, skip: §true"), "helpless: true"],
    ["skip outside turn", action("skip: §true"), "helpless: true"],
    ["skip where only one of the events is turn", ability("on: [turn, hurt], skip: §true"), "helpless: true"],
    ["set of harm outside defend", ability("on: hurt, set: { §harm: 0 }"), "on defend"],
    ["spend of harm", ability("on: defend, spend: { §harm: 1 }"), "set: { harm: harm - 1 }"],
    ["set of a reading", action("set: { §hp: 1 }"), "Use damage, heal or becomes"],
    ["gain of a name from with", action("with: { w: 1 }, gain: { §w: 1 }"), "with let"],
    ["gain of a negative number", action("gain: { n: §-1 }"), "negative", "spend"],
    ...["1 if d20 < 10 else -1", "-1d4 if n > 0 else 2", "$p if n > 0 else -1", "(1 if n > 0 else -1) * 2"].map(
      (amount) => [
        `a gain of ${amount}`,
        `${action(`gain: { n: §${amount} }`)}params: { p: 1 }`,
        "counts as 0",
        "else: [{ spend:",
      ],
    ),
    ["a floor below 0", aimed('damage: §"max(-1, d6 - 3)"'), "can come to -1"],
    ["a step's gain that may be negative", `${fight("gain: { s: §1 if d6 > 3 else -1 }")}supplies: { s: 0 }`, "spend"],
    ...["heal: §5", "becomes: §rat", "becomes: §gone", "damage: §1"].map((verb) => [
      `${verb.replace("§", "")} for the holder on death`,
      held("foes", `on: death, to: self, ${verb}`),
      "dead already",
      "on: dying",
      "spawn: {",
    ]),
    ["heal where only one of the events is death", ability("on: [fall, death], to: self, heal: §5"), "dead already"],
    ["heal for the one killed", ability("on: kill, heal: §3"), "the one killed", "to: self"],
    ...["hit", "defend"].map((event) => [
      `natural on ${event} in system custom`,
      ability(`on: ${event}, when: §natural == 20, gain: { n: 1 }`),
      "let: { face: d20 }",
    ]),
    ["act on death", ability("on: death, act: §1"), "dying blow"],
    ["a turn of the fallen", ability("on: turn, when: §fallen, gain: { n: 1 }"), "no turn", "on: fallen turn"],
    ["an action of the fallen", action("if: §fallen and n < 3, gain: { n: 1 }"), "no turn"],
    ["the same, inside a do", ability("on: turn, do: [{ if: §fallen, gain: { n: 1 } }]"), "no turn"],
    ["a round of the dead", ability("on: round, when: §not alive, gain: { n: 1 }"), "Write on: death"],
    ["a fallen foe", held("foes", "on: hurt, when: §fallen, to: self, heal: 1"), "does not fall"],
    ["a death of the fallen", ability("on: death, when: §fallen, gain: { n: 1 }"), "is dead"],
    ["a die with x", aimed("damage: §1d6x10"), "1d6 * 10", "1d6!"],
    ["a die with a bare r", aimed("damage: §2d6r1"), "2d6ro1", "2d6rr1"],
    ["an rr that never ends", aimed("damage: §d6rr<7"), "never end", "with ro"],
    ["modifiers out of order", aimed("damage: §4d6kh3ro1"), "in this order"],
    ["a comma that YAML splits at", aimed("damage: §max(1, d6)"), 'Quote it: "max(1, d6)"'],
    ["a number for a condition", aimed("if: §n, damage: 1"), "n > 0"],
    ["a condition for a number", aimed("damage: §alive"), "(1 if alive else 0)"],
    ...["damage: §1", "heal: §1", "becomes: §dead"].map((verb) => [
      `${verb.replace("§", "")} where there is never a target`,
      action(verb),
      "as in to: self or to: enemy",
    ]),
    ["damage in a step's do without to", fight("do: [{ damage: §1 }]"), "as in to: members"],
    ["a change of the target's stat where there is never one", action("gain: { §target.n: 1 }"), "as in to: enemy"],
    ["a where that reads only the holder", aimed("where: §hp > 1"), "target.hp", "write when"],
    ["a lowest that reads only the holder", aimed("lowest: §hp"), "target.hp"],
    ["a highest that reads only the holder", aimed("highest: §n"), "Write target."],
    ["a count's where that reads only the holder", action("when: §count(foes where hp > 1) > 0"), "target.hp"],
    ["target.NAME under to: self", action("to: self, heal: §target.hp"), "write hp"],
    ["when after to", aimed("when: §n > 1, damage: 1"), "write when first", "if in place of when"],
    ["to after if", action("if: n > 1, to: §enemy, damage: 1"), "write to before if", "when in place of if"],
    ["let after if", action("if: n > 1, §let: { q: 1 }"), "write let before if", "when in place of if"],
    ["times after to", aimed("times: §2, damage: 1"), "write times first", "{ to: …, do: [{ times: …"],
    ["to after let", action("let: { q: d6 }, to: §enemy, damage: q"), "write to first", "{ let: …, do: [{ to: …"],
    [
      "to after one of several verbs",
      action("gain: { n: 1 }, to: §enemy, damage: 1"),
      "to before gain",
      "{ gain: …, do:",
    ],
    ["count with a singular word", aimed("count: §2"), "to: enemies"],
    ["count without to", action("count: §2"), "write times"],
    ["where with to: self", action("to: self, where: §hp > 1"), "write when"],
    ["two ways of picking", aimed("lowest: target.hp, pick: §first"), "Keep one"],
    ["else without if", action("when: n > 1, §else: [{ name: A }], gain: { n: 1 }"), "if in place of when"],
    ["a foe that becomes infected", aimed("becomes: §infected"), "only one of the side"],
    ["a member that becomes gone", action("to: self, becomes: §gone"), "only a foe"],
    ["a member that becomes a foe", action("to: self, becomes: §rat"), "only a foe"],
    ...["self", "friends", "enemy"].map((to) => [
      `to: ${to} for the scene`,
      held("scene", `on: round, to: §${to}`),
      "the scene has no",
      "members or",
    ]),
    ["an event that the scene does not have", fight("abilities: [{ on: §death }]"), "add for:"],
    ["act for the scene", held("scene", "on: round, act: §1"), "with for"],
    ...["heal: §1", "if: §hp > 1", "§let: { q: 1 }"].map((key) => [
      `${key.replace("§", "")} beside use`,
      `${member(`abilities: [{ use: y, ${key} }]`)}abilities: { y: { on: turn, to: self } }`,
      "cannot stand beside use",
      "do: [{ use: y }",
    ]),
    ["a circle of use", `${GAME}abilities: { a: { for: foes, on: turn, do: [b] }, b: { use: §a } }`, "a → b → a"],
    ["a with that reads its own names", action("with: { p: 1, q: §p }, gain: { n: q }"), "the same with"],
    [
      "a card that reads the drawer's let",
      `${action("let: { q: 1 }, draw: f")}decks: { f: [{ gain: { n: §q } }] }`,
      "A card cannot",
    ],
    [
      "count of the dice of more than a roll",
      action('let: { r: §d6 + 1 }, gain: { n: "count(r > 3)" }'),
      "name of its own",
    ],
    ["count of a singular word", action("gain: { n: §count(enemy) }"), "Write enemies"],
    ["a circle of stats", `${GAME}stats: { a: §b, b: a }`, "a → b → a"],
    ["a circle of is", `${GAME}stats: { a: { is: §b }, b: { is: a + 1 } }`, "a → b → a"],
    ["a circle of is through other creatures", `${GAME}stats: { a: { is: §sum(friends.a) } }`, "a → a"],
    ["hit points that read themselves", member("hp: §maxHp"), "as the creature is made"],
    [
      "a change of a stat given by is",
      action("gain: { §n: 1 }").replace("n: 0", "n: { is: 1 }"),
      "a stat that it reads",
    ],
    ["a stat named as a reading", `${GAME}stats: { §hp: 3 }`, "collides", "Rename it"],
    ["a stat named as a supply", `${GAME}supplies: { a: 1 }\nstats: { §a: 1 }`, "collides with a supply"],
    ["a supply named as a reading, once there are stats", `${GAME}supplies: { §harm: 1 }\nstats: { a: 1 }`, "collides"],
    [
      "a supply named modifier, once a step has a do",
      `${fight("do: [{ name: A }]")}supplies: { §modifier: 1 }`,
      "collides",
    ],
    ["a let named as a stat", action("let: { §n: 1 }"), "collides with a stat"],
    ["a with named as a let", action("with: { q: §1 }, let: { q: 1 }"), "collides with a name from let"],
    ["a creature's reading in fleeWhen", fight("fleeWhen: §hp < 1"), "sum(members.hp)"],
    ["a deck without cards", `${action("draw: f")}decks: { f: §[] }`, "at least one"],
    ["hp below 1", member("hp: §0"), "at least 1"],
    ["a foe based on itself", GAME.replace("hp: 5", "base: §rat"), "Remove a base"],
    ["a built-in base in system custom", GAME.replace("hp: 5", "base: §weak"), "Choose from: rat"],
    ["loot in system custom", GAME.replace("chain: [", "chain: [{ §loot: Shop }, "), "custom"],
    ["a task without a check", GAME.replace("chain: [", "chain: [§{ task: Climb }, "), '"check"'],
    ["when on what is not a weapon", item("armour: d6, when: §hp > 1"), "only a weapon"],
    ["a target in a weapon's when", item("weapon: d6, when: §target.hp > 1"), "no target here"],
  ])("%s", reports(refusalsOf));
});

describe("warned of, with its position", () => {
  test.each([
    ["d66", aimed("damage: §d66"), "10 * d6 + d6"],
    ["a when that reads a target before there is one", action("when: §target.hp > 1, to: enemy"), "write where or if"],
    ["harm where the event has none", action("gain: { n: §harm }"), "hit, defend, hurt or dying"],
    [
      "natural where the event has none",
      item("weapon: d6, abilities: [{ on: kill, to: self, heal: §natural }]"),
      "attack, hit, defend or hurt",
    ],
    [
      "an action after one that is always used",
      member("abilities: [{ name: claw, on: action, to: enemy, damage: 1 }, §{ name: bite, on: action, to: foes }]"),
      '"bite" is never used',
      '"claw"',
    ],
    [
      "an action that is handed out to those who all have one before it",
      `${member("abilities: [{ name: wait, on: action }]")}abilities: { strike: §{ for: members, on: action } }`,
      '"strike" is never used',
    ],
    [
      "a foe's action after its base's",
      GAME.replace(
        "rat: { hp: 5 }",
        "a: { abilities: [{ on: action }] }, rat: { base: a, abilities: [§{ on: action }] }",
      ),
      "is never used",
    ],
    ["a word that by can never find", ability("on: hurt, when: §by(fire)"), "never true"],
    ["the scene's reading of a bare stat", held("scene", "on: round, when: §n > 0"), "target.n"],
    ["a name from with that nothing reads", action("with: { p: §1 }"), "nothing reads"],
    ["lowest where all are taken", action("to: enemies, lowest: §target.hp"), "count: 1"],
    ["per without uses", action("per: §fight"), "uses: 1"],
    ["an ability that nobody holds", `${GAME}abilities: { §x: { on: turn } }`, "with for"],
    ["a deck that nothing draws from", `${GAME}decks: { §f: [{ name: A }] }`, "nothing draws"],
    ["fall for foes", held("foes", "on: §fall"), "on: death"],
    ["day for foes", held("foes", "on: §day"), "only to the side"],
    ["spawn in a step's do", fight("do: [{ §spawn: { rat: 1 } }]"), "on: enter"],
    ["foes in a step's do", fight("do: [{ to: §foes, damage: 1 }]"), "on: enter"],
    ["act at a rest", ability("on: rest, act: §1"), "outside any fight"],
    ["act in an action where there is no usual turn", action("act: §1"), "on turn"],
    ["hit on an item that makes no attacks", item("armour: d6, abilities: [{ on: §hit, damage: 1 }]"), "no attacks"],
  ])("%s", reports(warningsOf));

  test.each([
    ["a when", "when: hp > 1, to: enemy"],
    ["a number of uses", "uses: 1, to: enemy"],
    ["a where", "to: enemy, where: target.hp > 1"],
    ["a times that may be 0", "times: d2 - 1, to: enemy"],
    ["a foe's name to go for", "to: rat"],
  ])("an action with %s does not shadow the next", (_what, keys) => {
    expect(warningsOf(member(`abilities: [{ on: action, ${keys} }, { on: action, to: enemy }]`))).toEqual([]);
  });

  test("an action on enemies does not shadow one that needs none, which is used on an empty field", () => {
    expect(warningsOf(member("abilities: [{ on: action, to: enemy }, { on: action, to: self }]"))).toEqual([]);
  });

  test("an action that is handed out is not shadowed while one of its holders has no other", () => {
    const party = GAME.replace("name: Ana", "name: Bo }, { name: Ana, abilities: [{ on: action }]");
    expect(warningsOf(`${party}abilities: { strike: { for: members, on: action } }`)).toEqual([]);
  });

  test("a deck that spawns may be drawn from outside a fight too", () => {
    expect(warningsOf(`${fight("do: [{ draw: f }]")}decks: { f: [{ spawn: { rat: 1 } }] }`)).toEqual([]);
  });
});

test.each([
  ["a negated reading, which may be below 0", action("gain: { n: -n if n < 0 else n }")],
  ["a param that takes one branch below 0", `${action("gain: { n: $p-2 if n > 0 else 1 }")}params: { p: 1 }`],
  ["a stat that is set to go either way", action("set: { n: n + (1 if d20 < 10 else -1) }")],
  ["healing the killer on death", ability("on: death, heal: 1")],
  ["healing itself on a kill", ability("on: kill, to: self, heal: 1")],
  ["damage on hit and on kill", ability("on: [hit, kill], damage: 1")],
  ["the fallen on turn and on round", ability("on: [turn, round], when: fallen, gain: { n: 1 }")],
  ["a turn of those who are not fallen", ability("on: turn, when: not fallen, gain: { n: 1 }")],
  ["a fall in its own turn", ability("on: turn, to: self, do: [{ damage: 3 }, { if: fallen, gain: { n: 1 } }]")],
])("%s is accepted", (_rule, text) => {
  expect(refusalsOf(text)).toEqual([]);
});

test("all the slips of an ability are reported at once", () => {
  expect(refusalsOf(action("do: [{ damage: 1 }, { gain: { m: 1 } }, { spawn: { bat: 1 } }]"))).toHaveLength(3);
});

test("a key of a whole ability that is written inside its do is told where it belongs", () => {
  const party = [{ name: "Ana", abilities: [{ on: "turn", do: [{ uses: 1, to: "self", heal: 1 }] }] }];
  expect(() => loadScenario({ system: "custom", party, chain: [{ rest: "Camp" }] })).toThrow(
    '"uses" is a key of a whole ability, not of an effect or a card. Move it out to the ability.',
  );
});
