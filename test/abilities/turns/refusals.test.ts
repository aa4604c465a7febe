/** In each text, `§` marks where the problem is reported. */
import { describe, expect, test } from "vitest";
import { loadScenarioText } from "../../../src/index.js";
import { GAME, refusalsOf, reports, warningsOf } from "../builders.js";

const TOP = "rules: { turn: { action: 1, bonus: 1, reaction: 1 } }\nstats: { n: 1 }\n";
const held = (whom, keys, top = TOP) => `${GAME}${top}abilities: { x: { for: ${whom}, ${keys} } }\n`;
const ability = (keys, top) => held("members", keys, top);
const action = (keys, top) => ability(`on: action, ${keys}`, top);
/** The status `s`, which an action gives. */
const status = (keys, verbs = "give: s") => `${action(`to: enemy, ${verbs}`)}statuses: { s: { ${keys} } }\n`;
const giving = (verbs) => status("", verbs);
const signalling = (events, keys) => `${ability(keys)}events: ${events}\n`;

describe("refused, with its position and a fix", () => {
  test.each([
    ...[
      ["end of turn", "Write on: turn end."],
      ["start of turn", "Write on: turn."],
      ["ally hit", "Write on: hit, and beside it of: friends.", "on: hurt"],
      ["enemy dies", "Write on: death, and beside it of: enemies."],
      ["death save", "Write on: fallen turn."],
      ["about to die", "Write on: dying."],
      ["reaction", "takes: reaction"],
      ["bonus action", "Write on: action", "takes: bonus"],
      ["attacked", "on: defend", "signal"],
    ].map(([event, ...phrases]) => [`on: ${event}`, ability(`on: §${event}`), ...phrases]),
    ["a turn of the fallen", ability("on: turn, when: §fallen, gain: { n: 1 }"), "on: fallen turn"],
    ["a reaction of the fallen", ability("on: hurt, of: friends, when: §fallen, gain: { n: 1 }"), "subject.fallen"],
    ["healing on death", ability("on: death, to: self, heal: §1"), "on: dying"],
    ["healing a dead friend", ability("on: death, of: friends, to: subject, heal: §1"), "on: dying"],
    ["healing the killer on dying", ability("on: dying, heal: §1"), "to: self"],
    ["healing a friend's killer", ability("on: dying, of: friends, heal: §1"), "to: subject"],
    ["a second form for the killer", held("foes", "on: dying, becomes: §rat"), "to: self"],
    ["act on dying", ability("on: dying, act: §1"), "middle of a blow"],

    ["an action that takes too much", action("takes: { §action: 2 }"), "never be paid for", "stats: { action: 2 }"],
    [
      "an action of one who has none",
      GAME.replace("name: Ana", "name: Ana, stats: { action: 0 }, abilities: [§{ on: action }]"),
      "never be paid for",
      "stats: { action: 1 }",
    ],
    ["an action that costs too much", action("costs: { §n: 2 }"), "never be paid for", "stats: { n: 2 }"],
    ["a supply that is never had", action("costs: { §gems: 1 }", "supplies: { gems: 0 }\n"), "supplies: { gems: 1 }"],
    ["a free action without end", action("takes: §nothing"), "uses or costs"],
    [
      "a reaction without rules.turn",
      ability("on: hurt, takes: §reaction", ""),
      "that. To add it, write rules: { turn: { action: 1, reaction: 1 } }",
    ],
    ["a number under takes", action("takes: §2"), "takes: { action: 2 }"],
    ["a stat under takes", action("takes: §n"), "under costs"],
    ["hit points under costs", action("costs: { §hp: 1 }"), "{ to: self, damage: 2 }"],
    ["cost for costs", action("§cost: { n: 1 }"), "write costs"],
    ["costs inside a do", action("do: [{ §costs: { n: 1 } }]"), "Move it out"],
    ["a budget without action", `${GAME}rules: { §turn: { bonus: 1 } }`, "must name action"],
    ["takes on fallen turn", ability("on: fallen turn, takes: §bonus"), "Remove takes"],
    ["takes for the scene", held("scene", "on: round, takes: §bonus"), "uses and per"],
    ["a stat among the scene's costs", held("scene", "on: round, costs: { §n: 1 }"), "Only a supply"],
    ["per: turn for the scene", held("scene", "on: round, uses: 1, per: §turn"), "per: any turn"],

    ["the scene's friends", held("scene", "on: hurt, of: §friends"), "of: members"],
    ["another's action", action("of: §friends"), "on: turn end"],
    ["skipping another's turn", ability("on: turn, of: enemies, skip: §true"), "helpless: true"],
    ["a subject of the scene's own event", held("scene", "on: round, to: §subject"), "add of"],
    ["a giver outside a status", action("to: §giver"), "only a status has a giver"],
    ["an unknown name in is", ability("on: hurt, when: §target.is(rats)"), 'Did you mean "rat"?'],

    ["a signal of a built-in event", signalling("{ cast: [] }", "on: turn, signal: §hit"), "declared under events"],
    [
      "a signal without what it carries",
      signalling("{ cast: [level] }", "on: turn, signal: §cast"),
      "let: { level: … }",
    ],
    ["act in a listener", signalling("{ cast: [] }", "on: cast, act: §1"), "cannot act"],
    ["an own event with a built-in name", signalling("{ §hurt: [] }", "on: turn"), "built in"],
    ["then without use", action("to: enemy, if: d6 > 3, §then: [{ damage: 1 }]"), "write do"],
    [
      "riders with nowhere to run",
      `${GAME}abilities: { a: { on: action }, b: { for: members, use: a, §then: [{ act: 1 }] } }`,
      "bare word then",
    ],

    ["a bare lasts", giving("give: s, §lasts: 2"), "give: { status: stunned, lasts: 2 }"],
    ["a status that nothing gives", `${GAME}statuses: { §s: {} }`, "give: s"],
    [
      "a while on a status that is only ever had by nature",
      `${GAME.replace("name: Ana", "name: Ana, statuses: [s]")}statuses: { s: { while: §hp > 5 } }`,
      "on: enter, to: self, give: s",
    ],
    [
      "a lasts on a status that only a zone has",
      `${GAME.replace("fight: Yard", "fight: Yard, map: { Pit: { status: s } }")}statuses: { s: { lasts: §2 } }`,
      "changes nothing",
    ],
    ["an unknown status", giving("give: s, remove: §z"), "no status is called"],
    ["a give without its status", giving("give: { §name: s }"), "Choose from: status"],
    ["a give without a target", `${action("give: §s")}statuses: { s: {} }`, "to: self"],
    ["setting a status", giving("give: s, set: { §target.s: 1 }"), "give: s or remove: s"],
    ["an override of a name that the status lacks", giving("give: { status: s, with: { §x: 1 } }"), "with: { x: 0 }"],
    ["lasts until never", status("until: never, lasts: §2"), "Remove one"],
    ["adds to hit points", status("adds: { §hp: 3 }"), "adds is for stats"],
    ["adds that reads itself", status("adds: { n: §n }"), "with"],
    ["adds to what is spent", status("adds: { n: §1 }", "give: s, spend: { n: 1 }"), "spent again and again"],
    ...["on: action", "on: hurt, takes: reaction", "on: hurt, of: friends"].map((keys) => [
      `${keys} in a helpless status`,
      status(`helpless: true, abilities: [§{ ${keys}, to: self, remove: s }]`),
      "on: turn end",
    ]),
    [
      "a start that reads a status",
      giving("give: s").replace("stats: { n: 1 }", "stats: { n: §1 if s else 0 }"),
      "with adds",
    ],
    [
      "hit points that read a status",
      giving("give: s").replace("hp: 5", "hp: §9 if s else 5"),
      "before it has any status",
    ],

    ["kind for tags", action("to: enemy, damage: 1, §kind: fire"), "tags: [fire]"],
    ["optional on an action", action("optional: §true"), "tactics"],
    [
      "a way of picking as a rule and as tactics",
      action("to: enemy, pick: first, §tactics: { lowest: target.hp }"),
      "Keep one",
    ],
    ["an option without a name", action("choose: [§{ gain: { n: 1 } }]"), "needs a name"],
    ["highest without a rank", action("let: { r: 4d6 }, gain: { n: §highest(r) }"), "highest(r, 1)"],
    ["highest of what is no roll", action('gain: { n: §"highest(n, 1)" }'), "let: { n: 4d6 }"],
  ])("%s", reports(refusalsOf));
});

describe("warned of", () => {
  test.each([
    ["a kind that nothing deals", status("resists: [§fire]"), "among its tags"],
    ["healing on death, which goes for the killer", ability("on: death, heal: §1"), "on: dying and to: self"],
    ["healing on a friend's death", ability("on: death, of: friends, heal: §1"), "on: dying and to: subject"],
    ["a second form on death", held("foes", "on: death, becomes: §rat"), "on: dying and to: self"],
    ["an event that nothing signals", signalling("{ §cast: [] }", "on: cast"), "signal: cast"],
    ["the fall of a member's enemies", ability("on: §fall, of: enemies"), "on: death"],
    ["a status that removes itself from the attacker", status("abilities: [{ on: hurt, remove: §s }]"), "to: self"],
    ["a declared stat called action", action("to: enemy", "stats: { §action: 3 }\n"), "rules: { turn: { action: 2 } }"],
    [
      "a name of rules.turn that is declared too",
      `${GAME}rules: { turn: { action: 1, §bonus: 1 } }\nstats: { bonus: 1 }`,
      "needs no declaring",
    ],
  ])("%s", reports(warningsOf));

  test("an action does not shadow one that takes something else", () => {
    const abilities = "abilities: { a: { for: members, on: action }, b: { for: members, on: action, takes: bonus } }";
    expect(warningsOf(GAME + TOP + abilities)).toEqual([]);
  });
});

test.each([
  ["a cost that something gains", action("costs: { n: 2 }, gain: { n: 1 }")],
  ["an allowance that reads a status", giving("give: s").replace("action: 1", "action: 2 if s else 1")],
  [
    "an action that only act can use",
    action("takes: { action: 2 }").replace("name: Ana", "name: Ana, abilities: [{ on: turn, act: 1 }]"),
  ],
  ["striking the killer on dying", ability("on: dying, damage: 1")],
  ["a save in a helpless status", status("helpless: true, abilities: [{ on: turn end, to: self, remove: s }]")],
])("%s is accepted", (_rule, text) => {
  expect([...refusalsOf(text), ...warningsOf(text)]).toEqual([]);
});

test("an override may take away what an ability needs, so that a sweep can reach 0", () => {
  expect(() => loadScenarioText(action("costs: { n: 1 }"), { set: { "stats.n": 0 } })).not.toThrow();
});
