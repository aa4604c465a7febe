import { expect, test } from "vitest";
import { sandbox, start } from "../support/cli.js";
import { metricsOf } from "../support/here.js";
import { testMany } from "../support/sizes.js";
import { BARE, CHAIN, errorsOf, fileOf, inputsOf, lines, PARTY, SYSTEM } from "./builders.js";

const chain = (steps) => `${SYSTEM}${PARTY}supplies: { fuel: 1 }\nchain:\n${steps}`;
const doubling = (first, next) =>
  `params:\n  a0: ${first}\n${lines(30, (i) => `  a${i + 1}: ${next(`a${i}`, `a${i + 1}`)}`)}`;
const deepAlias = (i) => `  a${i + 1}: &a${i + 1} ${"[".repeat(90)}*a${i}${"]".repeat(90)}`;

test.each([
  ["a long value", `${BARE}name: ${"x".repeat(1_001)}`, "1,000 characters"],
  ["keys", `${BARE}supplies:\n${lines(1_001, (i) => `  s${i}: 1`)}`, "1,000 keys"],
  ["a list", `${BARE}tactics: { priority: [${"weak, ".repeat(1_001)}] }`, "1,000 entries"],
  [
    "steps' paths",
    chain(`- group: ${"x".repeat(999)}\n  steps:\n${lines(1_001, () => "  - rest: A")}`),
    "1,000,000 characters",
  ],
  ["nesting", `${BARE}x: ${"[".repeat(101)}${"]".repeat(101)}`, "100 levels"],
  ["nesting through aliases", `${BARE}params:\n  a0: &a0 x\n${lines(60, deepAlias)}`, "100 levels"],
  ["a path", `${BARE}variants: { v: { expect${".a".repeat(400)}: 1 } }`, "100 levels"],
  ["params in an expression", `${BARE}runs: 1 + $a30\n${doubling("1", (a) => `$${a} + $${a}`)}`, "1,000 characters"],
  [
    "long aliases",
    `${BARE}name: &a ${"x".repeat(999)}\nparams:\n  b:\n${lines(1_001, () => "  - *a")}`,
    "1,000,000 characters",
  ],
  ["dice", chain("- { rest: A, times: 600d6 + 600d6 }"), "1,000 dice"],
  ["sides", chain("- { rest: A, times: d1000001 }"), "1,000,000"],
  ["a stat", `${BARE}foes: { weak: { hp: 1e7 } }`, "1,000,000"],
  ["a product", chain("- { rest: A, gain: { fuel: 100k * 100k } }"), "1,000,000,000"],
  ["a count", `${SYSTEM}${CHAIN}party: [{ name: A, count: 1001 }]`, "1,000"],
  ["a party", `${SYSTEM}${CHAIN}party: [{ name: A, count: 600 }, { name: B, count: 600 }]`, "1,000"],
  ["allies", chain(lines(50, () => "- { allies: A, members: [{ name: B, count: 1000 }] }")), "10,000 members"],
  ["foes", chain("- { fight: A, foes: { weak: 60k, strong: 60k } }"), "100,000 foes"],
  ["rounds", `${BARE}rules: { maxRounds: 100001 }`, "100,000"],
  ["days", chain("- { rest: A, days: 10001 }"), "10,000"],
  ["steps", chain(lines(5_001, () => "- rest: A")), "5,000 steps"],
  ["nested times", chain("- { group: A, times: 1001, steps: [{ rest: B, times: 1000 }] }"), "1,000,000 steps"],
  ["runs", `${BARE}runs: 1e10`, "1,000,000,000"],
])("past the limit on %s there is one error, with its place", (_, text, limit) => {
  expect(errorsOf(text)).toEqual([expect.stringMatching(new RegExp(`^a.yaml:\\d+:\\d+: .*limit of ${limit}[ .]`))]);
});

test("the size of a file is limited", () => {
  expect(errorsOf(`${BARE}#${"x".repeat(1_000_000)}`)).toEqual(["a.yaml is larger than the limit of 1,000,000 bytes."]);
});

test("includes are limited in number, and in what they come to together", () => {
  const files = (count, text) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.yaml`, `include: [${i + 1}.yaml]\n${text}`]));
  const top = { "a.yaml": `${BARE}include: [0.yaml]` };
  expect(errorsOf({ ...top, ...files(102, "") })).toEqual([expect.stringContaining("limit of 100 includes")]);
  const heavy = `params: { b: [&a ${"x".repeat(999)}${", *a".repeat(600)}] }`;
  expect(errorsOf({ ...top, ...files(3, heavy) })).toEqual([expect.stringContaining("with its includes written out")]);
});

test("an alias inside its own anchor is refused", () => {
  expect(errorsOf(`${SYSTEM}${PARTY}chain: &c [{ group: A, steps: *c }]`)).toEqual([
    "a.yaml:3:31: the alias *c is inside the value that it names.",
  ]);
});

test.each([
  ["- { rest: A, times: 6 / (1d2 - 1) }", /:5:21: in run \d+, division by zero/],
  ["- { fight: A, foes: { weak: 100k + 1d2 } }", /:5:29: in run 1, .*limit of 100,000 foes/],
  ["- { group: A, times: 1M + 1d2 }", /:5:22: in run 1, .*limit of 1,000,000 steps/],
  ["- { group: A, times: 40, gain: { fuel: fuel } }", /:5:40: in run 1, .*limit of 1,000,000,000/],
])("%s is refused once a run reveals it", (step, message) => {
  expect(() => metricsOf(fileOf(chain(step)), 50)).toThrow(message);
});

test("heavy but honest use of aliases and merge keys works", () => {
  const inputs = inputsOf(`${SYSTEM}party:
  - &first { name: M, survival: d10, hp: 5, stuff: [{ name: Axe, weapon: d8 }] }
  - &second { name: N, hp: 6, mv: 3 }
${lines(500, (i) => `  - { Survival: d4, <<: [*first, *second], name: M${i} }`)}chain:
  - &fight { fight: Yard, foes: { weak: 2 } }
${lines(1_000, () => "  - *fight")}`);
  expect(inputs).toMatchObject({
    "party.M499.survival": "d4",
    "party.M499.hp": "5",
    "party.M499.mv": "3",
    "party.M499.stuff.Axe.weapon": "d8",
    "chain.1001.foes.weak": "2",
  });
});

const wrongFoes = (step) => `- fight: A\n  foes:\n${lines(900, (i) => `    g${step}x${i}: 1`)}`;

testMany(2, [
  ["an alias bomb", BARE + doubling("&a0 [x]", (a, b) => `&${b} [*${a}, *${a}]`), "200,000 values"],
  ["a param bomb", `${SYSTEM}${PARTY}chain: $a30\n${doubling("[x]", (a) => `[$${a}, $${a}]`)}`, "200,000 values"],
  [
    "a bomb of defaults",
    `system: zsf\n${CHAIN}party: [&a { name: A, weapons: [${"{}, ".repeat(100)}] }${", *a".repeat(900)}]`,
    "defaults written out",
  ],
  ["a megabyte of brackets", `${BARE}x: ${"[".repeat(990_000)}`, "100 levels"],
  ["a megabyte of closing brackets", BARE + "]".repeat(990_000), "not valid YAML"],
  ["a megabyte of dashes", `${BARE}x:\n${"- ".repeat(490_000)}`, "100 levels"],
  ["a megabyte of line ends", `${BARE}${"\r".repeat(990_000)}x`, "150,000 lines"],
  ["a megabyte of keys", BARE + lines(90_000, (i) => `k${i}: 1`), "150,000 lines"],
  ["a megabyte of bad escapes", `${BARE}name: "${"\\q".repeat(490_000)}"`, "150,000 lines"],
  ["thousands of slips", chain(lines(5, wrongFoes)), "there are more problems"],
  [
    "a thousand variants",
    `${chain(lines(2_000, () => "- rest: A"))}variants:\n${lines(1_000, (i) => `  v${i}: {}`)}`,
    "each variant",
  ],
])("%s is refused briefly within 256 MB", async (_, text, message) => {
  const env = { NODE_OPTIONS: "--max-old-space-size=256" };
  const { code, stderr } = await start(["run", "a.yaml"], { cwd: sandbox({ "a.yaml": text }), env }).done;
  expect(stderr).toContain(message);
  expect(stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(101);
  expect(code).toBe(2);
});
