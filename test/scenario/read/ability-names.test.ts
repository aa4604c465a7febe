import { afterEach, expect, test, vi } from "vitest";
import { seedKey } from "../../../src/dice/seed.js";
import { Trace } from "../../../src/engine/record/trace.js";
import { loadScenario } from "../../../src/index.js";
import { planOf } from "../../../src/scenario/compile.js";
import { quoteName } from "../../../src/schema/expression.js";
import { SYSTEMS } from "../../../src/systems/registry.js";
import { inProcess, sandbox } from "../../support/cli.js";
import { metricsOf } from "../../support/here.js";
import { BARE, fileOf } from "../builders.js";

afterEach(() => vi.unstubAllGlobals());

const scoring = (effect, rest = "") =>
  `${BARE}supplies: { score: 0 }\nabilities:\n  count: { for: scene, on: enter, ${effect} }\n${rest}`;

test.each(["d20roll", "d6s", "D8Kept", "df", "d20kh", "yes"])(
  "%s, given by let or with, is read as that name",
  (name) => {
    const scoreOf = (...parts) => metricsOf(fileOf(scoring(...parts)), 5).score_left.mean;
    expect(scoreOf(`let: { ${name}: 70 }, gain: { score: ${name} + 1 }`)).toBe(71);
    expect(scoreOf(`With: { ${name}: 70 }, set: { score: ${name} }`)).toBe(70);
    expect(scoreOf(`use: add, with: { ${name}: 70 }`, `  add: { gain: { score: ${name} } }`)).toBe(70);
  },
);

test("validate warns of a d66, with its place", async () => {
  const { code, stderr } = await inProcess(
    sandbox({ "a.yaml": scoring("gain: { score: d66 }") }),
    "validate",
    "a.yaml",
  );
  expect(code).toBe(0);
  expect(stderr).toMatch(/a\.yaml:6:\d+: .*d66/);
});

/** A scenario in which every name that a user can make up is `named(what it is)`. */
function scenarioWith(system, named) {
  const [stat, derived, supply, roll, own, tag, foe, form, member, deck, shared] = [..."abcdefghijk"].map(named);
  const q = quoteName;
  const gear = { name: named("weapon"), tags: [tag], when: `${q(stat)} >= 0`, abilities: [{ use: shared, on: "hit" }] };
  const arms = {
    "zombie-squad": { stuff: [{ ...gear, weapon: "d6" }] },
    zsf: { weapons: [{ ...gear, kind: "blade", lethality: 40 }] },
  };
  const sums = `count(${q(foe)} where target.${q(stat)} > 0) + sum(${q(member)}.${q(derived)})`;
  return {
    system,
    name: named("scenario"),
    rules: { maxRounds: 6 },
    supplies: { [supply]: 3 },
    stats: { [stat]: 1, [derived]: { is: `${q(stat)} + ${q(supply)}` } },
    decks: { [deck]: [{ name: named("card"), spawn: { [form]: "1 if round == 1 else 0" }, shuffle: deck }] },
    abilities: {
      [shared]: { with: { [own]: "d4" }, gain: { [supply]: q(own) } },
      [named("ward")]: { for: "everyone", on: "defend", when: `by(${q(tag)})`, set: { harm: "harm + 1" } },
    },
    party: [
      {
        name: member,
        ...arms[system],
        abilities: [
          {
            name: named("ability"),
            on: "turn",
            tags: [tag],
            to: foe,
            let: { [roll]: "3d6" },
            if: `count(${q(roll)} >= 4) + ${sums} > killed(${q(foe)}) + dead(${q(member)})`,
            gain: { [`target.${stat}`]: 1, [roll]: 1 },
            damage: 1,
            becomes: form,
            draw: deck,
            do: [shared],
          },
        ],
      },
    ],
    foes: { [foe]: { stats: { [stat]: 2 } }, [form]: {} },
    chain: [{ fight: named("step"), foes: { [foe]: 2 }, fleeWhen: `${q(supply)} > 20`, do: [shared] }],
  };
}

/**
 * The programs that are written for a scenario, with and without a replay, and what its runs come to. `sources` is all
 * that had to be compiled for it, which leaves out any source that was compiled before.
 */
function compiled(input) {
  const sources = [];
  const construct = (real, parts) => {
    sources.push(parts.join());
    return Reflect.construct(real, parts);
  };
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  const { wire } = loadScenario(input);
  const plans = [planOf(wire), planOf(wire, { trace: new Trace(1000) })];
  const records = plans.map((plan) => {
    plan.play(seedKey("names"), 1);
    return [...plan.runTotals.record];
  });
  vi.unstubAllGlobals();
  return { sources, programs: plans.map((plan) => plan.program.text), records };
}

const ODD_ENDINGS = [
  "'); throw 1; ('",
  "`; throw 1; `",
  "*/ throw 1; /*",
  `\${throwing}`,
  "\\",
  "</script>",
  "]; // 🧟",
];

test.each(SYSTEMS.map(({ id }) => id))("in %s, no name changes a letter of the generated JavaScript", (system) => {
  const plain = compiled(scenarioWith(system, (what) => `plain_${what}`));
  expect(plain.sources.join()).toContain(".draw(");
  expect(plain.sources.join()).not.toContain("plain_");
  const same = { ...plain, sources: [] };
  for (const ending of ODD_ENDINGS) expect(compiled(scenarioWith(system, (what) => `${what}${ending}`))).toEqual(same);

  const words = ["constructor", "__proto__", "h", "t", "k0", "v1", "this", "constants", "toString", "Math", "null"];
  expect(compiled(scenarioWith(system, (what) => words[[..."abcdefghijk"].indexOf(what)] ?? what))).toEqual(same);
});
