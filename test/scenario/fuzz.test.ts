/** For a longer search, set FUZZ_RUNS, and FUZZ_SEED for a different one. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario } from "../../dist/index.js";
import { playBatch } from "../../dist/run/play-batch.js";
import { expectationsOf } from "../../dist/scenario/load.js";
import { NO_PARAMS, parseExpression } from "../../dist/scenario/parse/expression-parser.js";
import { printTerm } from "../../dist/schema/expression.js";
import { InputError } from "../../dist/schema/problems.js";
import { sandbox } from "../support/cli.js";
import { EXAMPLES, WHOLE_EXAMPLES } from "./builders.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const TEXTS = EXAMPLES.map((file) => readFileSync(file, "utf8"));
const WORDS = [...new Set(TEXTS.flatMap((text) => text.replace(/#.*/g, "").match(/[$\w-]+/g)))];
const MARKS = [
  ...":,-?#&*!|>'\"%@`[]{}$.\\\t\n\r \0\u2028🧟",
  ": ",
  "- ",
  "\n  ",
  "&a ",
  "*a",
  "<<: ",
  "---\n",
  "!!set ",
  "!!binary ",
];
const ODD = [
  null,
  true,
  "",
  0,
  1,
  2,
  -1,
  1.5,
  300,
  1e21,
  "1/0",
  "6/(1d2-1)",
  "d4",
  "$x",
  "__proto__",
  "0..1",
  [],
  {},
  [[]],
  [{}],
];

/** Where to strike, as a number to be taken modulo a length. Unbiased, so that all of a file is hit alike. */
const spot = fc.noBias(fc.nat());
const example = fc.noBias(fc.nat(EXAMPLES.length - 1));

/** The result of `work`, or undefined if it was refused as it should be. */
function resultOf(work, isPlaced) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.problems.length).toBeGreaterThan(0);
    expect(error.problems.filter(({ place }) => place === undefined || !isPlaced(place))).toEqual([]);
    return undefined;
  }
}

/** Whether the scenario was accepted, in which case it has also been played. */
function loadsAndPlays(input, options, isPlaced) {
  const scenario = resultOf(() => loadScenario(input, options), isPlaced);
  if (scenario === undefined) return false;
  expect(JSON.stringify([[...scenario.inputs()], scenario.sheets(), expectationsOf(scenario)])).not.toMatch(
    /NaN|undefined/,
  );
  const { problems = [], tallies } = playBatch({
    scenarios: [scenario.wire],
    seed: "fuzz",
    first: 1,
    count: 3,
    details: true,
  });
  expect(problems.filter(({ place, message }) => !(isPlaced(place) && message.startsWith("in run")))).toEqual([]);
  expect(JSON.stringify(tallies?.[0].slots ?? [])).not.toContain("null");
  return true;
}

function expectBothOutcomes(arbitraries, accepts) {
  const outcomes = new Set();
  fc.assert(
    fc.property(...arbitraries, (...values) => void outcomes.add(accepts(...values))),
    { numRuns, seed },
  );
  expect(outcomes).toEqual(new Set([true, false]));
}

test("mutated text is played or refused with a line", () => {
  const folder = sandbox();
  for (const source of ["scenarios", "test/cases"]) cpSync(source, join(folder, source), { recursive: true });
  const insert = fc.oneof(fc.constant(""), fc.constantFrom(...MARKS), fc.constantFrom(...WORDS), fc.string());
  const edits = fc.array(fc.tuple(spot, fc.nat(12), insert), { minLength: 1, maxLength: 3 });
  expectBothOutcomes([example, edits], (index, changes) => {
    const text = changes.reduce((before, [at, cut, added]) => {
      const from = at % before.length;
      return before.slice(0, from) + added + before.slice(from + cut);
    }, TEXTS[index]);
    const file = join(folder, dirname(EXAMPLES[index]), "mutant.yaml");
    writeFileSync(file, text);
    return loadsAndPlays(file, {}, ({ line, column }) => line >= 1 && column >= 1);
  });
});

/** Each map or list with each of its keys. */
function holdersIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...holdersIn(value[key])]);
}

const isInFile = ({ file }) => file !== "(built in)";

test("a mutated tree is played or refused with a place", () => {
  const trees = TEXTS.map((text, i) => {
    const tree = parse(text, { merge: true });
    return { ...tree, include: (tree.include ?? []).map((name) => resolve(dirname(EXAMPLES[i]), name)) };
  });
  const parts = trees.flatMap(holdersIn);
  const how = fc.constantFrom("drop", "odd", "swap", "graft");
  const edits = fc.array(fc.tuple(spot, how, spot), { minLength: 1, maxLength: 3 });
  expectBothOutcomes([example, edits], (index, changes) => {
    const tree = structuredClone(trees[index]);
    for (const [at, change, pick] of changes) {
      const holders = holdersIn(tree);
      const [holder, key] = holders[at % holders.length] ?? [tree, "system"];
      const [donor, donorKey] = parts[pick % parts.length];
      if (change === "drop") delete holder[key];
      else if (change === "odd") holder[key] = structuredClone(ODD[pick % ODD.length]);
      else holder[change === "swap" ? key : donorKey] = structuredClone(donor[donorKey]);
    }
    return loadsAndPlays(tree, {}, isInFile);
  });
});

test("any listed path set to an odd value is played or refused with a place", () => {
  const scenarios = WHOLE_EXAMPLES.map((file) => loadScenario(file));
  const paths = scenarios.map(({ settings }) => settings.map(({ path }) => path));
  const value = fc.oneof(fc.constantFrom(...ODD), fc.constantFrom(...WORDS), fc.nat(3));
  expectBothOutcomes([spot, fc.array(fc.tuple(spot, value), { minLength: 1, maxLength: 2 })], (pick, changes) => {
    const index = pick % scenarios.length;
    const set = new Map(changes.map(([at, odd]) => [paths[index][at % paths[index].length], odd]));
    return loadsAndPlays(scenarios[index], { set }, isInFile);
  });
});

test("any expression is refused with its place, or prints as text that reads back the same", () => {
  const atom = fc.constantFrom("0", "1", "7", "1e9", "2d6", "D4", "x", "'a b'", "'or'", "'d6'", "dead(A. B)", "true");
  const operator = fc.constantFrom("+", "-", "*", "/", "<", "<=", "==", "!=", "and", "or");
  const { formed } = fc.letrec((tie) => ({
    formed: fc.oneof(
      { maxDepth: 4 },
      atom,
      fc.tuple(tie("formed"), operator, tie("formed")).map((parts) => parts.join(" ")),
      fc.tuple(fc.constantFrom("", "-", "not "), tie("formed")).map(([sign, inner]) => `${sign}(${inner})`),
    ),
  }));
  const jumble = fc.array(fc.oneof(atom, operator, fc.constantFrom(...MARKS, "(", ")"))).map((parts) => parts.join(""));
  const texts = fc.array(fc.oneof(formed, jumble, fc.string({ unit: "binary" })), { minLength: 10, maxLength: 10 });
  const place = { file: "here" };
  expectBothOutcomes([texts, fc.constantFrom("amount", "condition")], (several, wanted) => {
    const read = (text) => parseExpression(text, wanted, place, NO_PARAMS).term;
    const terms = several.flatMap(
      (text) =>
        resultOf(
          () => read(text),
          (at) => at === place,
        ) ?? [],
    );
    expect(terms.map((term) => read(printTerm(term)))).toEqual(terms);
    return terms.length > 0;
  });
});
