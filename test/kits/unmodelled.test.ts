import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadScenarioText, sensitivity, simulate, sweep } from "../../src/index.js";
import { inProcess, sandbox } from "../support/cli.js";
import { here } from "../support/here.js";
import { testMany } from "../support/sizes.js";

const CRYPT = `
system: custom
learningRuns: 1000
params: { guards: 1 }
abilities: { strike: { for: everyone, on: action, to: enemy, damage: d6 } }
party: [{ name: Ana, hp: 20 }]
foes:
  lich: { hp: 9, unmodelled: [Spellcasting, Rejuvenation] }
  old lich: { base: lich, unmodelled: [Lair, Spellcasting] }
  guard: { hp: 4 }
  kraken: { hp: 9, unmodelled: [Swallow] }
chain: [{ fight: Crypt, foes: { lich: 1, guard: $guards, kraken: 0 } }]
variants: { alone: { guards: 0 } }
expect: { win_rate: 1%..99% }
`;
const LICH = { name: "lich", lacks: ["Spellcasting", "Rejuvenation"] };
const SAID = /ot modelled: lich is played without Spellcasting and Rejuvenation[.;]/;
const options = { runs: 100, executor: here };
const lacksIn = async (text, set) => (await simulate(loadScenarioText(text, { set }), options)).unmodelled;

test("a foe lacks what its base does too, and one that no run meets says nothing", async () => {
  expect(await lacksIn(CRYPT)).toEqual([LICH]);
  expect(await lacksIn(CRYPT, { "chain.Crypt.foes.lich": 0 })).toBeUndefined();
  expect(await lacksIn(CRYPT.replace("{ lich: 1", "{ old lich: 1"))).toEqual([
    { name: "old lich", lacks: [...LICH.lacks, "Lair"] },
  ]);
});

test("a member, and a foe that is only spawned, say what they lack", async () => {
  const ana = "hp: 20, unmodelled: [Rituals], abilities: [{ on: enter, spawn: { kraken: 1 } }]";
  expect((await lacksIn(CRYPT.replace("hp: 20", ana))).map(({ name }) => name)).toEqual(["lich", "kraken", "Ana"]);
});

test("a study says it of a foe that only some of its candidates meet", async () => {
  const scenario = loadScenarioText(CRYPT);
  const both = [LICH, { name: "kraken", lacks: ["Swallow"] }];
  expect((await sweep(scenario, { ...options, vary: { "chain.Crypt.foes.kraken": "0..1" } })).unmodelled).toEqual(both);
  expect((await sensitivity(scenario, { ...options, only: "chain" })).unmodelled).toEqual(both);
});

testMany(3, [
  ["run", "report"],
  ["sweep --vary guards=0..1", "report"],
  ["tune --vary guards=0..3 --target win_rate=50%", "report"],
  ["compare", "report"],
  ["sensitivity --only foes.guard", "report"],
  ["rank --vary guards=0..1", "report"],
  ["worth --in guards --only party", "report"],
  ["coach", "report"],
  ["check", "report"],
  ["handout", "handout"],
  ["replay", undefined],
  ["validate", undefined],
])("%s repeats it in the terminal, its pages and its JSON", async (line, page) => {
  const folder = sandbox({ "a.yaml": CRYPT });
  const [command, ...flags] = line.split(" ");
  const args = [command, "a.yaml", ...flags, ...(page ? ["--runs", "2000", "--threads", "1", "--out", "out"] : [])];
  expect((await inProcess(folder, ...args)).stdout.replace(/\s+/g, " ")).toMatch(SAID);
  for (const ending of page ? ["html", "md"] : [])
    expect(readFileSync(join(folder, "out", `${page}.${ending}`), "utf8")).toMatch(SAID);
  const json = JSON.parse((await inProcess(folder, ...args, "--json")).stdout);
  expect((json.scenarios?.[0] ?? json).unmodelled).toEqual([LICH]);
});
