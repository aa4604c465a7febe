import { expect, test } from "vitest";
import { expectationsOf, variantsOf } from "../../../src/scenario/load.js";
import { metricsOf } from "../../support/here.js";
import { BARE, errorsOf, fileOf, load } from "../builders.js";

test.each([
  ["round", "a keyword"],
  ["Standing", "a keyword"],
  ["NOT", "a keyword"],
  ["d6", "a die"],
  ["2D20", "a die"],
  ["hp", "a metric"],
  ["deaths", "a metric"],
  ["win rate", "a metric"],
])("a supply called %s collides with %s", (name, clash) => {
  expect(errorsOf(`${BARE}supplies: { ${name}: 1 }`)).toEqual([
    `a.yaml:4:13: the supply "${name}" collides with ${clash}. Rename it.`,
  ]);
});

test("supplies that differ only in what joins their words keep their own figures", () => {
  const scenario = load(`${BARE}supplies: { gas can: 1, gascan: 2 }\nexpect: { gascan_left: 2..2 }`);
  expect(expectationsOf(scenario)[0].figure.path).toBe("gascan_left");
});

function using(system, name) {
  const text = JSON.stringify(name);
  const inner = `"${name}"`;
  return fileOf(`system: ${system}
params: { ${text}: 2 }
supplies: { ${text}: 9 }
foes: { ${text}: {} }
tactics: { priority: [${text}] }
party: [{ name: ${text} }, { name: Bo, count: 3 }]
chain:
  - roll: ${text}
    spend: { ${text}: '$${inner} + ${inner} / 9' }
    outcomes:
      ${text}:
        percent: 50
        steps: [{ fight: ${text}, foes: { ${text}: 1 }, fleeWhen: 'dead(${inner}) > killed(${inner})' }]
variants: { ${text}: { 'foes.${inner}.${system === "zsf" ? "level" : "hp"}': 3 } }
expect: { 'variants.${inner}.party.${inner}.kills': ..1 }`);
}

const NAMES = ["__proto__", "constructor", "toString", "hasOwnProperty", "Ζωή", "生存者", "ناجٍ", "👨‍👩‍👧", "Dr. No: 1"];

test.each(["zombie-squad", "zsf"].flatMap((system) => NAMES.map((name) => [system, name])))(
  "in %s, %s is an ordinary name for everything",
  (system, name) => {
    const [plain, odd] = ["thing", name].map((each) => Object.values(metricsOf(using(system, each), 20)));
    expect(odd).toEqual(plain);
    expect(odd.at(-1).mean).toBe(6);
  },
);

test("a variant may be called __proto__", () => {
  expect([...variantsOf(load(`${BARE}variants: { __proto__: { runs: 1 } }`)).keys()]).toEqual(["__proto__"]);
});

test.each(["__proto__", "constructor", "toString"])("%s is not a key, a system or a built-in", (name) => {
  expect(errorsOf(`${BARE}${name}: 1`)).toEqual([expect.stringContaining("unknown key")]);
  expect(errorsOf(BARE.replace("zombie-squad", name))).toEqual([expect.stringContaining("unknown system")]);
  expect(errorsOf(BARE.replace("fight", name))).toEqual([expect.stringContaining("unknown kind of step")]);
  expect(errorsOf(`${BARE}foes: { a: { base: ${name} } }`)).toEqual([expect.stringContaining("unknown built-in")]);
});

test("control characters in a name never reach a terminal", () => {
  expect(load(`${BARE}name: "a\\e[2Jb\\nc"`).name).toBe("a␛[2Jb c");
});
