/** A report speaks to a game master who has never seen the scenario's file. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../dist/index.js";
import { COLOURS } from "../../dist/report/charts/theme.js";
import { chartsOf, glossaryOf, labelText } from "../../dist/report/model/report.js";
import { turningPoints } from "../../dist/report/simulate/turning-points.js";
import { figureTerm } from "../../dist/report/words/figure-names.js";
import { pathTerm } from "../../dist/report/words/path-names.js";
import { replayRun } from "../../dist/run/replay.js";
import { causeInWords } from "../../dist/scenario/cause-words.js";
import { duel, gamble } from "../study/builders.js";
import { filesIn, inProcess, sandbox, shell } from "../support/cli.js";
import { unrenderedReportOf } from "./reports.js";

const BRIDGE = {
  system: "zombie-squad",
  name: "Crossing",
  params: { h: "d8", n: 1, horde: 2 },
  supplies: { fuel: 1 },
  party: [
    { name: "Ana", survival: "d8", health: "$h", stuff: [{ name: "Axe", weapon: "d8" }] },
    { name: "Bo", health: "$h" },
  ],
  chain: [
    { end: "Stranded", when: "fuel == 0" },
    {
      fight: "Bridge",
      foes: { average: "$horde", weak: "1d2 - 1 - $n" },
      waves: [{ round: 2, foes: { weak: 1 } }],
      fleeWhen: "standing <= 1",
    },
  ],
  variants: { narrow: { "chain.Bridge.frontage": 1 }, crowd: { horde: 6 } },
  expect: { win_rate: "40%..90%", variants: { crowd: { win_rate: "..30%" } } },
};
const bridge = loadScenario(BRIDGE);
const blocksOf = ({ sections }, title) => sections.find((each) => each.title === title).blocks;
const textsOf = ({ rows }) => rows.map((row) => row.map(labelText));

describe("plain names", () => {
  test.each([
    ["party.Ana.survival", "Ana's Survival"],
    ["PARTY.1.hp", "Ana's hit points"],
    ["party.Ana.count", "number of Ana"],
    ["party.Ana.stuff.Axe.weapon", "damage die of Ana's Axe"],
    ["party.Bo.tactics.headshots", "Bo's head shots"],
    ["foes.weak.hp", "hit points of weak foes"],
    ["chain.Bridge.foes.average", "average foes at Bridge"],
    ["chain.Bridge.waves.1.round", "round of wave 1 at Bridge"],
    ["supplies.fuel", "fuel at the start"],
    ["rules.turnDays", "days after which an infected member turns"],
    ["h", "Health of Ana and Bo"],
    ["horde", "horde"],
  ])("%s is %s", (path, name) => expect(pathTerm(bridge, path)).toMatchObject({ name, code: path }));

  test.each([
    ["win_rate", "chance of winning"],
    ["fuel_left", "fuel left"],
    ["rounds.p92", "92nd percentile of rounds"],
    ["party.Ana.death_rate", "Ana's chance of dying"],
    ["chain.Bridge.wipe_rate", "chance of a wipe at Bridge"],
  ])("%s is %s", (figure, name) =>
    expect(figureTerm(bridge, figure)).toEqual({ name, code: figure, meaning: expect.stringMatching(/\w \w/) }),
  );

  const causes = loadScenario({
    ...BRIDGE,
    loseWhen: "dead(Ana) >= 1",
    foes: {
      "Bob (boss)": {
        abilities: ["Axe (old)", "ability", "a) (b"].map((name) => ({ name, on: "action", to: "enemy", damage: 1 })),
      },
    },
    chain: [...BRIDGE.chain, { fight: "Den", foes: { "Bob (boss)": 1 } }, { end: "Dusk" }],
  });

  test.each([
    ["fleeWhen standing <= 1", "the party flees when at most one member stands"],
    ["loseWhen dead(Ana) >= 1", "the game is lost when Ana is dead"],
    ["an end step", "the game ends here when the party is out of fuel"],
    ["undecided after rules.maxRounds", "the fight is still undecided after 100 rounds"],
    ["left behind", "being left behind"],
    ["average (bite)", "the bite of average foes"],
    ["Bob (boss) (Axe (old))", "Bob (boss)'s Axe (old)"],
    ["Bob (boss) (ability)", "Bob (boss)'s ability"],
    ["Bob (boss) (a) (b)", "Bob (boss)'s a) (b"],
  ])("the cause %s is that %s", (cause, said) => expect(causeInWords(causes, cause, "chain.Stranded")).toBe(said));

  test("each ending has its own words", () =>
    expect(causeInWords(causes, "an end step", "chain.Dusk")).toBe("reaching this scene ends the game"));
});

describe("turning points", () => {
  const harmEvents = [
    { on: "action", when: "round == 2", to: "Ana", damage: 1 },
    { on: "action", when: "round == 3", to: "Bo", becomes: "dead" },
  ];
  const scripted = loadScenario({
    system: "custom",
    party: [{ name: "Ana" }, { name: "Bo" }, { name: "Cy", abilities: [{ on: "action", to: "rat", damage: 1 }] }],
    foes: { rat: {}, Ogre: { abilities: harmEvents.map((blow, i) => ({ ...blow, name: ["Club", "Stomp"][i] })) } },
    chain: [
      { fight: "Cellar", foes: { rat: 1 }, times: 2 },
      { fight: "Hall", foes: { Ogre: 1 }, fleeWhen: "round >= 4" },
    ],
  });

  test.each([1_500, 3, 0])("are those of the whole run when %i lines of it are kept", (most) => {
    expect(turningPoints(replayRun(scripted, "seed", 1, most))).toEqual([
      "Cellar (visit 2), round 1. Cy kills rat 1, the last kill of the run.",
      "Hall, round 2. Ana dies, from Ogre's Club.",
      "Hall, round 3. Bo dies, from Ogre's Stomp.",
      "Hall, round 4. The party flees.",
      "Hall, round 4. It ends in a retreat: the party flees when it is round 4 or later.",
    ]);
  });

  test("have the words of the run's own lines", () => {
    const lines = replayRun(scripted, "seed", 1, 1_500).events.map(({ text }) => text);
    expect(lines).toContain("Ana dies: Ogre's Club.");
    expect(lines.at(-1)).toBe("The run ends in a retreat: the party flees when it is round 4 or later.");
  });

  test("say how an escort died, and count a crowd of allies apart from the party", () => {
    const escorting = (count) =>
      loadScenario({
        system: "custom",
        party: [{ name: "Ana" }],
        foes: {
          Ogre: { tactics: { priority: ["Doc"] }, abilities: [{ name: "Club", on: "action", to: "enemy", damage: 1 }] },
        },
        chain: [
          { allies: "Ward", members: [{ name: "Doc", count }] },
          { fight: "Hall", foes: { Ogre: 1 }, winWhen: `dead(Doc) >= ${count}` },
        ],
        loseWhen: "dead(Doc) >= 1",
      });
    const points = (count) => turningPoints(replayRun(escorting(count), "seed", 1, 0));
    expect(points(1)[0]).toBe("Hall, round 1. The ally Doc dies, from Ogre's Club.");
    expect(points(7).slice(4, 6)).toEqual([
      "From Hall, round 5 on: 2 more deaths among the allies.",
      expect.stringMatching(/^Hall, round 7\. The ally Doc \d dies/),
    ]);
  });

  test("name the first fall and every death and wreck of a run that is no wipe, and an ally's as that", {
    tags: "long",
  }, () => {
    const allies = ["Doctor", "Caretaker"];
    const seen = new Set();
    for (const file of ["zsf/convoy", "zombie-squad/siege"]) {
      const scenario = loadScenario(`scenarios/${file}.yaml`);
      for (let run = 1; run <= 25; run++) {
        const { milestones, metrics, outcome } = replayRun(scenario, "seed", run, 0);
        const count = (wanted) => milestones.filter(({ kind }) => kind === wanted).length;
        if (outcome !== "wipe") expect(count("death")).toBe(metrics.deaths);
        expect([count("wreck"), count("flight")]).toEqual([metrics.vehicles_wrecked ?? 0, metrics.fled]);
        expect(milestones.filter(({ kind, who }) => !/^(kill|ally)$/.test(kind) && allies.includes(who))).toEqual([]);
        const { events } = replayRun(scenario, "seed", run, 10_000);
        const first = events.find(({ type, target }) => /^(fall|death)$/.test(type) && !allies.includes(target));
        expect(milestones.find(({ kind }) => kind === "fall")?.who).toBe(
          first?.type === "fall" ? first.target : undefined,
        );
        for (const { kind } of milestones) seen.add(kind);
      }
    }
    expect([...seen].sort()).toEqual(["ally", "death", "down", "end", "fall", "flight", "kill", "wreck"]);
  });
});

const HUES = { green: [COLOURS.green], blue: [COLOURS.blue], orange: [COLOURS.vermilion, COLOURS.orange] };

test.each([
  ["run", {}, "Crossing"],
  [
    "sweep",
    { vary: { h: "d6,d8", n: "0,1" } },
    "Chance of winning in Crossing, by Health of Ana and Bo and n (part of weak foes at Bridge)",
  ],
  ["sweep", { vary: { horde: "1,2" }, metric: "deaths" }, "Deaths per run in Crossing, by horde"],
  ["tune", { vary: { horde: "0..3" }, target: "win_rate=60%" }, "Tuning horde in Crossing"],
  ["tune", { vary: { horde: "0..3" } }, "Tuning horde in Crossing"],
  ["compare", {}, "Variants of Crossing compared"],
  ["sensitivity", {}, "What moves the chance of winning in Crossing"],
])("%s %j has its own title, no bare code word, and only colours that it draws", async (command, options, title) => {
  const { report } = await unrenderedReportOf(command, BRIDGE, { runs: 100, ...options });
  expect(report.title).toBe(title);
  const blocks = report.sections.flatMap(({ blocks }) => blocks);
  const labels = blocks.flatMap(({ title, subtitle, columns = [], rows = [], items = [] }) => [
    title,
    subtitle,
    ...columns,
    ...rows.flat(),
    ...items,
  ]);
  const said = [report.answer, ...labels].map((label) => String(label?.name ?? label).replace(/\([^()]*\)/g, ""));
  expect(said.filter((text) => /\w_\w|When|<=|==|(party|chain|rules)\.\w|end step| - 1/.test(text))).toEqual([]);
  const isToGoals = command === "tune" && options.target === undefined;
  expect(blocks.flatMap(glossaryOf).map(({ name }) => name)).toContain(
    isToGoals ? "deciding interval" : "95 % interval",
  );
  for (const { subtitle, spec } of chartsOf(report))
    for (const hue of subtitle.toLowerCase().match(/\b(red|green|blue|orange|grey|yellow)\b/g) ?? [])
      expect(
        HUES[hue]?.some((colour) => JSON.stringify(spec).includes(colour)),
        `${hue} in ${subtitle}`,
      ).toBe(true);
});

test("a study says what it held fixed, and who set it", async () => {
  const scenario = loadScenario(BRIDGE, { variant: "narrow", set: { "party.Bo.hp": 9, n: 0 } });
  const { report } = await unrenderedReportOf("sweep", scenario, { vary: { h: "d6,d8" }, runs: 10 });
  expect(textsOf(blocksOf(report, "What was held fixed")[0])).toEqual([
    ["n (part of weak foes at Bridge)", "0", "--set"],
    ["horde (average foes at Bridge)", "2", "the scenario"],
    ["room for foes at Bridge (chain.Bridge.frontage)", "1", "the variant narrow"],
    ["Bo's hit points (party.Bo.hp)", "9", "--set"],
  ]);
});

test("a comparison says what each variant changes, and draws each value against its band", async () => {
  const { report, result } = await unrenderedReportOf("compare", BRIDGE);
  expect(textsOf(blocksOf(report, "What each variant changes")[0])).toEqual([
    ["narrow", "room for foes at Bridge (chain.Bridge.frontage)", "unlimited", "1"],
    ["crowd", "horde (average foes at Bridge)", "2", "6"],
  ]);
  const { values } = blocksOf(report, "Side by side")[0].spec.data;
  expect(values.map(({ mean }) => mean)).toEqual(
    [result.base, ...result.comparisons].map(({ metrics }) => metrics.win_rate.mean),
  );
  expect(values.map(({ to }) => to)).toEqual([0.9, 0.9, 0.3]);
});

test("sensitivity says from what to what", async () => {
  const { report } = await unrenderedReportOf(
    "sensitivity",
    gamble("100 * $y - 50 * $x + 0 * luck", { system: "custom", params: { x: 1, y: 1 } }),
    { runs: 2_000 },
  );
  expect(report.answer).toMatch(
    /: going from 1 to 0 (adds|takes off) [\d.]+ points, and from 1 to 2 (adds|takes off) [\d.]+ points\./,
  );
});

test("a tuning's charts have the figures of its tables", async () => {
  const options = { vary: { x: "1..9" }, runs: 3_000 };
  const { report, result } = await unrenderedReportOf("tune", gamble("10 * $x"), {
    ...options,
    target: "win_rate=52%",
  });
  for (const { values, metrics } of [result, ...result.neighbours])
    expect(chartsOf(report)[0].spec.data.values.find(({ x }) => x === values.x).mean).toBe(metrics.win_rate.mean);
  const goals = await unrenderedReportOf("tune", gamble("10 * $x"), { ...options, target: "win_rate=43%..57%" });
  expect(chartsOf(goals.report)[1].spec.data.values.at(-1)).toMatchObject({
    role: "answer",
    y: goals.result.goals[0].value,
  });
});

test("the commands on a page play what it speaks of", { tags: "long" }, async () => {
  const folder = sandbox({ "my game.yaml": JSON.stringify(duel({ runs: 500, variants: { sharp: { blade: "d8" } } })) });
  const flags = ["my game.yaml", "--variant", "sharp", "--set", "party.Ana.hp=9", "--seed", "a b", "--json"];
  const lineOf = (out, command) =>
    new RegExp(`^ {4}(deadreckon ${command} .*)`, "m").exec(filesIn(join(folder, out))["report.md"])[1];
  const [{ run, outcome }] = JSON.parse((await inProcess(folder, "run", ...flags, "--out", "one")).stdout).causes
    .defeats;
  expect(JSON.parse(shell(folder, `${lineOf("one", "replay")} --json`).stdout)).toMatchObject({
    run,
    outcome,
    seed: "a b",
  });
  const tuned = await inProcess(
    folder,
    "tune",
    ...flags,
    "--vary",
    "toughness=4..12",
    "--target",
    "win_rate=60%",
    "--out",
    "two",
  );
  expect(lineOf("two", "run")).toBe(
    `deadreckon run 'my game.yaml' --variant sharp --set party.Ana.hp=9 --set toughness=${JSON.parse(tuned.stdout).values.toughness}`,
  );
});
