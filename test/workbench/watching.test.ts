/** The picture of a replay. Its state comes from the engine, and is here held against the words of each line. */
import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { replayRun } from "../../src/run/replay.js";
import { stacksOf } from "../../src/workbench/ui/token-stacks.js";

const EXAMPLES = [
  "custom/crypt",
  "custom/last-bus",
  "zombie-squad/farmhouse",
  "zombie-squad/campaign",
  "zsf/motor-pool",
];
const scenarioAt = (name) => loadScenario(`scenarios/${name}.yaml`);

test("a picture changes nothing else in a replay, and is there only when it is asked for", () => {
  const scenario = scenarioAt("zsf/motor-pool");
  const [plain, pictured] = [false, true].map((asked) => replayRun(scenario, "a", 1, 5000, asked));
  expect(JSON.stringify(plain)).not.toContain("tableau");
  expect({ ...pictured, lines: pictured.lines.map(({ tableau, ...line }) => line) }).toEqual(plain);
});

test.each(EXAMPLES)("in %s, a creature's health and zone change with a line that names it or its vehicle", (name) => {
  const scenario = scenarioAt(name);
  const faults = [];
  let changes = 0;
  for (let run = 1; run <= 5; run++) {
    const { lines, events } = replayRun(scenario, "a", run, 5000, true);
    for (const [i, { text, tableau, type, events: told }] of lines.entries()) {
      const before = lines[i - 1];
      if (before?.tableau.fight !== tableau.fight || type === "step" || before.type === "step") continue;
      const named = told.flatMap((at) => [events[at].actor, events[at].target]);
      for (const token of tableau.tokens) {
        const old = before.tableau.tokens.find(({ id }) => id === token.id);
        if (old && ["hp", "wounds", "zone"].every((key) => old[key] === token[key])) continue;
        changes++;
        const isNamed = named.some((each) => each === token.name || token.marks.includes(`in ${each}`));
        if (!isNamed) faults.push(`run ${run}: ${token.name} changes with "${text}"`);
      }
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(changes).toBeGreaterThan(20);
});

test("a blow, the answer that interrupts it, and a status each show with their own line", () => {
  const scenario = loadScenario({
    system: "custom",
    statuses: { stunned: { helpless: true } },
    party: [
      {
        name: "Ana",
        hp: 9,
        abilities: [{ name: "Club", on: "action", to: "enemy", do: [{ damage: 3 }, { give: "stunned" }] }],
      },
    ],
    foes: { orc: { hp: 5, abilities: [{ name: "Thorns", on: "hurt", to: "enemy", damage: 2 }] } },
    chain: [{ fight: "Ring", foes: { orc: 1 } }],
  });
  const { lines } = replayRun(scenario, "a", 1, 5000, true);
  const after = (words) =>
    lines.find(({ text }) => text.includes(words)).tableau.tokens.map(({ hp, marks }) => [hp, ...marks].join(" "));
  expect(after("steps onto")).toEqual(["9", "5"]);
  expect(after("stunned")[1]).toBe("2 stunned");
  expect(after("Club")[0]).toBe("9");
  expect(after("Thorns")[0]).toBe("7");
  expect(lines.at(-1).tableau.tokens[1]).toMatchObject({ state: "dead", marks: [] });
});

test("a horde is stacked, but for the one who acts and the one who is hit", () => {
  const zombie = (id) => ({ id, name: `weak ${id}`, breed: "weak", state: "standing", hp: 8, maxHp: 8, marks: [] });
  const before = Array.from({ length: 200 }, (_, id) => zombie(id));
  Object.assign(before[5], { hp: 3 });
  Object.assign(before[6], { state: "dead" });
  const { stacks, lost } = stacksOf(before.with(2, { ...zombie(2), hp: 1 }), before, "weak 1");
  expect(stacks.map(({ title, health, change }) => [title, health, change])).toEqual([
    ["weak ×\u00a0197", "3–8 hp", undefined],
    ["weak 1", "8 / 8 hp", undefined],
    ["weak 2", "1 / 8 hp", "−7"],
  ]);
  expect(lost).toEqual(["weak ×\u00a01 dead"]);
});
