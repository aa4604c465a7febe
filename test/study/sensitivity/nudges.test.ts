import { expect, test } from "vitest";
import { loadScenario, sensitivity } from "../../../src/index.js";
import { nudgesOf } from "../../../src/study/sensitivity/nudges.js";
import { on } from "../builders.js";

const game = (ability, rest = {}) => ({
  system: "custom",
  stats: { dex: 0, "two words": 1 },
  party: [{ name: "Ana", hp: "2d6", abilities: [{ name: "A", on: "action", to: "enemy", ...ability }] }],
  foes: { ogre: { hp: 9 } },
  chain: [{ fight: "Den", foes: { ogre: 1 } }],
  ...rest,
});

const FLAG_TEST = /[\w)] [<>=!]=? 0\b/g;

const nudgesAt = (input, path) => nudgesOf(loadScenario(input).settings.find((setting) => setting.path === path));

test.each([
  ["damage", "0", ["1"]],
  ["damage", "2d6 + 3", ["2d6 + 2", "2d6 + 4"]],
  ["damage", "1d2 - 1", ["1d2 - 2", "1d2"]],
  ["damage", "3 + d6", ["1d6 + 2", "1d6 + 4"]],
  ["damage", "2 * dex", ["2 * dex - 1", "2 * dex + 1", "1 * dex", "3 * dex"]],
  ["damage", "max(2, d6)", ["max(2, 1d6) - 1", "max(2, 1d6) + 1", "max(1, 1d6)", "max(3, 1d6)"]],
  [
    "damage",
    "dex if fallen else 4",
    ["(dex if fallen else 4) - 1", "(dex if fallen else 4) + 1", "dex if fallen else 3", "dex if fallen else 5"],
  ],
  ["damage", "6d6cs>=5", ["6d6cs>=5 - 1", "6d6cs>=5 + 1", "5d6cs>=5", "7d6cs>=5", "6d6cs>=4", "6d6cs>=6"]],
  ["damage", "2d20kh", ["2d20kh1 - 1", "2d20kh1 + 1", "1d20kh1", "3d20kh1", "2d20kh2"]],
  [
    "if",
    "target.fallen or d(dex + 2) > dex",
    ["target.fallen or 1d(dex + 1) > dex", "target.fallen or 1d(dex + 3) > dex"],
  ],
  ["if", "count(foes where target.hp < 3) > dex", [2, 4].map((hp) => `count(foes where target.hp < ${hp}) > dex`)],
])("%s: %s", (key, value, nudges) => {
  expect(nudgesAt(game({ [key]: value }), `party.Ana.abilities.A.${key}`)).toEqual(nudges);
});

test.each([
  [0, ["-1", "1"]],
  ["d20 >= 11", ["1d20 >= 10", "1d20 >= 12"]],
  ["fallen", []],
  ["1d8", ["1d8 - 1", "1d8 + 1"]],
])("a name under with that is %s", (x, nudges) => {
  expect(nudgesAt(game({ with: { x } }), "party.Ana.abilities.A.with.x")).toEqual(nudges);
});

test("a stat goes below 0, rolled hit points move, and so does a param that is a choice", () => {
  const input = game({ damage: "1 + $x" }, { params: { x: "d4 if dex > 0 else d6" } });
  expect(nudgesAt(input, "stats.dex")).toEqual(["-1", "1"]);
  expect(nudgesAt(input, "party.Ana.hp")).toEqual(["2d6 - 1", "2d6 + 1"]);
  expect(nudgesAt(input, "x")).toEqual(["(d4 if dex > 0 else d6) - 1", "(d4 if dex > 0 else d6) + 1"]);
});

test("a param that holds another has its last number moved", () => {
  const input = game({ damage: "$x" }, { params: { x: "d4 + $y - 1", y: 2 } });
  expect(nudgesAt(input, "x")).toEqual(["d4 + $y - 2", "d4 + $y"]);
});

test("a card's nudges are played, though its amount begins with a quoted name", async () => {
  const input = game({ draw: "luck" }, { decks: { luck: [{ name: "Blow", damage: '"two words" * 3' }] } });
  const { findings } = await sensitivity(input, on({ runs: 50, metric: "rounds" }));
  const { effects } = findings.find(({ path }) => path === "decks.luck.Blow.damage");
  expect(effects.map(({ to, mean }) => [to, mean])).toEqual([
    ['"two words" * 3 - 1', 2],
    ['"two words" * 3 + 1', 0],
    ['"two words" * 2', 2],
    ['"two words" * 4', 0],
  ]);
});

test.each(["abilities-house-rules", "abilities-monsters", "abilities-zsf", "custom-d20", "custom-horde"])(
  "in %s, each expression that holds a number has a nudge that can be played",
  (name) => {
    const scenario = loadScenario(`test/cases/${name}.yaml`);
    const own = scenario.settings.filter(
      ({ path, value, shape }) =>
        /\b(abilities|stats|decks)\./.test(path) &&
        /amount|condition/.test(shape.type) &&
        /\b\d+\b/.test(value.replace(FLAG_TEST, "")),
    );
    expect(own.length).toBeGreaterThan(9);
    for (const setting of own) {
      const to = nudgesOf(setting).at(-1);
      const { settings } = loadScenario(scenario, { set: { [setting.path]: to } });
      expect(settings.find(({ path }) => path === setting.path).value).not.toBe(setting.value);
    }
  },
);
