import { expect, test } from "vitest";
import { compileWhere } from "../../../src/run/where.js";
import { AS_PRINTED, parseExpression } from "../../../src/scenario/parse/expression-parser.js";
import { parseYaml } from "../../../src/scenario/parse/yaml-to-tree.js";
import { isCondition, mapParts, partsOf, printTerm } from "../../../src/schema/expression.js";

const PARAMS = { n: "3", none: "0", hard: "yes" };
const parse = (text, dialect = { loose: true }, wanted = "either") =>
  parseExpression(text, wanted, { file: "here" }, (name) => PARAMS[name], dialect).term;
const reading = (name) => ({ type: "reading", name });

test.each([
  ["(shots)d6", "(shots)d6"],
  ["d(target.armour)", "1d(target.armour)"],
  ["($n + 1)d($n)kh($n)cs>=$n", "4d3kh3cs>=3"],
  ["($none)d6", "(0)d6"],
  ["d%", "1d100"],
  ["4df", "4dF"],
  ["2d{ 0, −1, +1,100 }", "2d{0,-1,1,100}"],
  ["4D6RO=1!!KH3CS6", "4d6ro1!!kh3cs=6"],
  ["4dFrr<=-1dl", "4dFrr<=-1dl1"],
  ["4d6k-1", "4d6kh1 - 1"],
  ["6d6cs ≥ target.armour + 1", "6d6cs>=(target.armour) + 1"],
  ["d6!=3", "1d6 != 3"],
  ["d6! != 3", "1d6! != 3"],
  ["6d6>=5", "6d6 >= 5"],
  ["MAX (1,d6,x)", "max(1, 1d6, x)"],
  ["min(4,$n) * 2", "6"],
  ["max(1, 1 + target.hp)", "max(1, 1 + target.hp)"],
  ["1 IF (a) ELSE (2 if b or c else 3)", "1 if a else 2 if b or c else 3"],
  ["(1 if a else 2) if b else 3", "(1 if a else 2) if b else 3"],
  ["6 / $none if $none > 0 else 1 / 0", "6 / 0 if 0 > 0 else 1 / 0"],
  ["count(Plague spreader)", 'count("Plague spreader")'],
  ["count(O'Neil where not target.fallen)", `count("O'Neil" where not target.fallen)`],
  ["count(r=$n + x)", "count(r == 3 + x)"],
  ["sum('Big Al'.hp) + min(Dr. No.hp)", 'sum("Big Al".hp) + min("Dr. No".hp)'],
  ["by(fire) and alive", "by(fire) and alive"],
])("%s is read as %s", (text, printed) => {
  expect(printTerm(parse(text))).toBe(printed);
  expect(parse(printed)).toEqual(parse(text));
});

test.each([
  ["1d6x10", "Write 1d6 * 10 to multiply, or 1d6! to explode"],
  ["2d6x", "2d6! to explode"],
  ["2d6r1", "Write 2d6ro1 for once, or 2d6rr1 for until"],
  ["2d6r<3", "2d6ro<=3"],
  ["4d6kh3!", "in this order"],
  ["4d6kh3kl1", "one modifier of each kind"],
  ["d6!!!", "one modifier of each kind"],
  ["d6rr<7", "never end"],
  ["d{2,2}rr2", "never end"],
  ["d6ro", "ro needs a test"],
  ["d6cs>=d4", "in brackets"],
  ["3d6!>5", "leave a space: 3d6! > 5"],
  ["3d6!5", "faces that explode"],
  ["d6!!=6", "faces that explode"],
  ["4d6d1", "4d6dl1 for the lowest"],
  ["4d6b3", "write 4d6kh3"],
  ["d6!p", "no penetrating dice"],
  ["5d10>7f1", "failures are not taken off"],
  ["2d6u", '"u" cannot follow 2d6'],
  ["4d6 kh3", "no spaces"],
  ["$n d6", "(shots)d6"],
  ["(1001)d6", "limit of 1,000 dice"],
  ["d(2M)", "limit of 1,000,000"],
  ["d{1..6}", "is not a face"],
  ["d{1,000}", "is not a face"],
  ["(x > 1)d6", "not conditions"],
  ["max(2d6)", "two or more"],
  ["max(2,500, x)", "one number or two"],
  ["max(foes.hp, 1)", "Only target, subject and giver come before a dot"],
  ["sum(1, 2)", "Add anything else with +"],
  ["count(6d6 >= 5)", "6d6cs>=5"],
  ["count(r != 5)", "count takes"],
  ["count(foes where 1)", "where needs a condition"],
  ["1 if a", "needs an else"],
  ["1 if 2 else 3", "if needs a comparison"],
  ["1 if a else b > 1", "not one of each"],
  ["1 if 1 / 0 > 1 else 2", "division by zero"],
  ["if a then 1 else 2", "A if CONDITION else B"],
  ["a ? 1 : 2", "A if CONDITION else B"],
])("%s is refused with the remedy", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test("a reading is a number, unless the dialect is loose or it is inside where", () => {
  expect(() => parse("1 if alive else 2", {})).toThrow("if needs a comparison");
  expect(() => parse("count(foes where target.fallen) > 0 and alive", {})).toThrow("and needs a comparison");
  expect(parse("count(foes where target.fallen)", {}).where).toEqual({ ...reading("fallen"), of: "target" });
  expect(["a", "a if b else c", "a if b else 1", "a if b else not c"].map((text) => isCondition(parse(text)))).toEqual([
    undefined,
    undefined,
    false,
    true,
  ]);
});

test("a plain number may be chosen by params", () => {
  expect(parse("10 if $hard else 5", {}, "number")).toEqual({ type: "number", value: 10 });
});

test("d66 gets a warning, and d(66) none", () => {
  const warnings = [];
  parse("d66 + d(66) + d6", { warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining("10 * d6 + d6")]);
});

test("the parts of a roll come in the order in which they are worked out", () => {
  const roll = parse("(a)d(b)ro<(c)!kh(e)cs>f");
  expect(partsOf(roll)).toEqual([..."abcef"].map(reading));
  expect(printTerm(mapParts(roll, ({ name }) => reading(name + name)))).toBe("(aa)d(bb)ro<(cc)!kh(ee)cs>(ff)");
});

test.each("count max min sum if else where by target d dF 4dF k kh d6k d6x d6cs d6ro d6r1 d6d6 2d 7f1 dfk".split(" "))(
  "a supply called %s keeps its name",
  (name) => {
    const [dialect, supply] = [{ declares: (word) => word === name }, reading(name)];
    for (const text of ["#", "#>=5", "#<2", "#!=3", "#-1", "d6>#", "not #==# or (#)*# > 1", "1 if #>1 else #"]) {
      const term = parse(text.replaceAll("#", name), dialect);
      expect(term).toEqual(parse(text.replaceAll("#", `"${name}"`)));
      expect(parse(printTerm(term), AS_PRINTED)).toEqual(term);
    }
    expect(parse(`2d(${name}) + max(${name}, 1)`, dialect)).toMatchObject({
      left: { sides: supply },
      right: { operands: [supply, { value: 1 }] },
    });
  },
);

test.each([
  ["a: { damage: max(1, d6) }", 14, 'comma. Quote it: "max(1, d6)"'],
  ["a: { damage: 2d{0,1} + 1, b: 1 }", 14, 'brace. Quote it: "2d{0,1} + 1"'],
  ["a: [1, min(max(1, x), 3) * 2, 4]", 8, '"min(max(1, x), 3) * 2"'],
  ['a: { if: max(1, "fuel cans") > 1 }', 10, `'max(1, "fuel cans") > 1'`],
  ["a: !alive", 10, 'Write not for "!"'],
  ["a: - health", 4, "-health"],
])("YAML's own reading of %s is explained", (text, column, message) => {
  expect(() => parseYaml(text, "a.yaml")).toThrow(`a.yaml:1:${column}: `);
  expect(() => parseYaml(text, "a.yaml")).toThrow(message);
});

test.each([
  ["a: max(1, d6)", "max(1, d6)"],
  ["a: 2d{0,1}", "2d{0,1}"],
  ["{ a: d6!, b: 1 }", "d6!"],
  ["{ a: -health }", "-health"],
  ["{ a: (n)d%, b: (1) }", "(n)d%"],
  ["{ a: Ana (old, b: new) }", "Ana (old"],
])("%s needs no quotes", (text, value) => {
  expect(parseYaml(text, "a.yaml").entries[0].value.text).toBe(value);
});

const FINISHED = {
  runTotals: { record: [2, 5, 1], outcome: 0 },
  layout: { metrics: ["deaths", "rounds", "d6x_left"].map((name) => ({ name })) },
};

test.each([
  ["max(deaths, rounds) == 5 and min(deaths, 3) == 2", 1],
  ["(rounds if win else deaths) == 5", 1],
  ["wipe if deaths > 1 else win", 0],
  ["d6x_left == 1", 1],
])("of a finished run, %s is %i", (text, value) => {
  expect(compileWhere(text, FINISHED)()).toBe(value);
});

test.each([
  ["(deaths)d6 > 1", "cannot roll dice"],
  ["count(foes) > 1", 'cannot work out "count(foes)"'],
  ["target.deaths > 1", "has no target"],
])("of a finished run, %s is refused", (text, message) => {
  expect(() => compileWhere(text, FINISHED)).toThrow(message);
});
