import { expect, test } from "vitest";
import { inProcess, sandbox } from "../../support/cli.js";
import { problemsOf } from "../../support/here.js";
import { BARE, CHAIN, errorsOf, PARTY, SYSTEM } from "../builders.js";

test("every error is reported at once, in the file's order, with exit 2 and no stack trace", async () => {
  const folder = sandbox({
    "a.yaml": `${SYSTEM}expect: { win_rate: 60..75 }
party:
  - { name: Ana, survivl: d8, health: d7, lr: 5 }
chain:
  - { fight: Yard, foes: { avrage: 2 }, frontage: 0 }
`,
  });
  const { code, stdout, stderr } = await inProcess(
    folder,
    "run",
    "a.yaml",
    "--set",
    "rules.hitOnn=3",
    "--runs",
    "lots",
  );
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual(
    [
      /^--set rules.hitOnn=3: .*Did you mean "hitOn"/,
      /^a.yaml:2:21: .*Write 60% or 0.6/,
      /^a.yaml:4:18: unknown key "survivl" in party.Ana. Did you mean "survival"/,
      /^a.yaml:4:39: health is one die of the ladder/,
      /^a.yaml:4:43: "lr" is a ZSF key/,
      /^a.yaml:6:28: unknown foe "avrage". Did you mean "average"/,
      /^a.yaml:6:51: frontage must be at least 1/,
      /^--runs.*"lots" is not a number/,
    ].map((line) => expect.stringMatching(line)),
  );
});

const SOUND = `${SYSTEM}include: [b.yaml]
params: { n: 2 }
supplies: { fuel: 3 }
foes: { brute: { hp: 9 } }
party: [{ name: Ana, count: 1 }]
chain:
  - { fight: Yard, foes: { brute: $n, ghoul: 1 }, spend: { fuel: $n } }
loseWhen: fuel == 0 or dead(Ana) > 0
variants: { door: { chain.Yard.frontage: 1, n: 3 } }
expect: { chain.Yard.deaths: ..1, fuel_left: ..3, variants.door.party.Ana.kills: ..9 }`;

test.each([
  ["include:", "includes:", 'Did you mean "include"?'],
  ["system:", "sytem:", 'Did you mean "system"?'],
  ["params:", "param:", 'Did you mean "params"?'],
  ["supplies:", "suplies:", 'Did you mean "supplies"?'],
  ["foes: { brute: {", "foe: { brute: {", 'Did you mean "foes"?'],
  ["party:", "partty:", 'Did you mean "party"?'],
  ["chain:", "chian:", 'Did you mean "chain"?'],
  ["variants:", "variant:", 'Did you mean "variants"?'],
  ["fight:", "fihgt:", 'Did you mean "fight"?'],
  ["foes: { brute: $n", "fose: { brute: $n", 'Did you mean "foes"?'],
  ["{ fuel: 3 }", "[fuel]", "supplies is a map"],
  ["{ fuel: 3 }", "{ fuel: lots }", "fuel is a whole number"],
  ["{ hp: 9 }", "9", "foes.brute is a map"],
  ["{ brute: { hp: 9 } }", "[brute]", "foes is a map"],
  ["[{ name: Ana, count: 1 }]", "{ name: Ana }", "party is a list"],
  ["count: 1", "count: one", "count is a whole number"],
])("writing %s as %s is one error", (sound, slip, message) => {
  const files = (text) => ({ "a.yaml": text, "b.yaml": "foes: { ghoul: {} }" });
  expect(errorsOf(files(SOUND))).toEqual([]);
  expect(errorsOf(files(SOUND.replace(sound, slip)))).toEqual([expect.stringContaining(message)]);
});

test.each([
  [PARTY + CHAIN, "1:1: the scenario needs a system: zombie-squad, zsf or custom."],
  [`system:\n${PARTY}${CHAIN}`, "1:1: system needs a single value: zombie-squad, zsf or custom."],
  [SYSTEM + CHAIN, '1:1: the scenario needs "party"'],
  [`${SYSTEM}${CHAIN}party: []`, "3:1: the party needs at least one member."],
  [`${SYSTEM}${CHAIN}party: [{ hp: 3 }]`, '3:9: party.1 needs "name"'],
  [`${SYSTEM}${PARTY}chain: []`, "3:1: the chain needs at least one step."],
  [`${SYSTEM}${PARTY}chain: [Yard]`, '3:9: a step is a map such as "fight: NAME"'],
  [`${SYSTEM}${PARTY}chain: [{ spend: {} }]`, "3:9: a step needs a kind and a name"],
  [`${SYSTEM}${PARTY}chain: [{ ambush: Yard }]`, '3:11: unknown kind of step "ambush". Choose from: '],
  [`${SYSTEM}${PARTY}chain: [{ rest: A, group: B }]`, "3:9: a step has one kind, and this has rest and group."],
  [`${SYSTEM}${PARTY}chain: [{ reward: A }]`, '3:11: "reward" is a ZSF key'],
  [`${BARE}medkits: 2`, '4:1: "medkits" is a ZSF key'],
  ["system: zsf\nchain: [{ rest: A }]\nparty: [{ name: A, stuff: [] }]", '3:20: "stuff" is a Zombie Squad key'],
  [`${BARE}tactics: { target: weekest }`, '4:20: target cannot be "weekest". Did you mean "weakest"?'],
  [`${BARE}tactics: { headshots: maybe }`, "4:23: headshots is true or false"],
  [`${BARE}foes: { a: {}, b: { base: a } }`, '4:27: unknown built-in foe "a".'],
  [`${BARE}foes: { weak: { base: strong } }`, '4:23: "weak" is a built-in'],
  ["- just\n- a list", "1:1: a scenario is a map of keys"],
  [
    '[{"name":"Ana"}]',
    "1:1: a scenario is a map of keys, such as system, party and chain, and this is a list. Put it under the key that it is for",
  ],
  ["42", "1:1: a scenario is a map of keys, such as system, party and chain, and this is a single value."],
  [
    "system:zsf",
    "1:1: a scenario is a map of keys, such as system, party and chain, and this is a single value. Each colon needs a space after it.",
  ],
])("%j is refused with %s", (text, message) => {
  expect(errorsOf(text)).toEqual([expect.stringContaining(`a.yaml:${message}`)]);
});

test("in a plain object the place is the path of keys", () => {
  expect(problemsOf({ system: "zsf", party: [{ name: "Ana", count: Number.NaN }], chain: [{ rest: "Camp" }] })).toEqual(
    [expect.stringMatching(/^scenario.party.1.count: count is a whole number/)],
  );
});

test("an unknown name in a map is reported although its value is wrong too", () => {
  const scenario = {
    system: "zombie-squad",
    party: [{ name: "Ana" }],
    chain: [{ fight: "Yard", foes: { avrage: 2.5 } }],
  };
  expect(problemsOf(scenario)).toEqual([
    expect.stringContaining("is a fraction"),
    expect.stringContaining('Did you mean "average"?'),
  ]);
});

test("a supply cannot be named like a number", () => {
  const scenario = {
    system: "zombie-squad",
    supplies: { "10k": 1 },
    party: [{ name: "Ana" }],
    chain: [{ rest: "Nap" }],
  };
  expect(problemsOf(scenario)).toEqual([expect.stringContaining("collides with a number")]);
});
