/** Maps as people see them: their layout, their figures, and their pictures in a report and a handout. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadScenario, simulate } from "../../dist/index.js";
import { fileNames } from "../../dist/report/formats/files.js";
import { extentOf, layOut, linksOf } from "../../dist/report/maps/map-layout.js";
import { runContents } from "../../dist/report/simulate/run-report.js";
import { mergeTallies } from "../../dist/run/batch.js";
import { playBatch } from "../../dist/run/play-batch.js";
import { here } from "../support/here.js";
import { cardsOf, textOf as handoutOf } from "./handout/builders.js";
import { reportOf, rowsOf, textOf, unrenderedReportOf } from "./reports.js";

const range = (length) => Array.from({ length }, (_, i) => i);
const linked = (size, areLinked) =>
  range(size).map((a) => range(size).filter((b) => a !== b && areLinked(Math.min(a, b), Math.max(a, b))));
const row = (size) => linked(size, (a, b) => b === a + 1);
const ring = (size) => linked(size, (a, b) => b === a + 1 || b - a === size - 1);
const grid = (side) => linked(side * side, (a, b) => (b === a + 1 && b % side !== 0) || b === a + side);

describe("the layout", () => {
  test.each([
    ["a row", row(4), 6, { x: 4, y: 1 }],
    ["a row on a phone", row(4), 3, { x: 1, y: 4 }],
    ["a row of 100", row(100), 6, { x: 6, y: 17 }],
    ["a ring", ring(6), 6, { x: 3, y: 2 }],
    ["a star", linked(5, (a) => a === 0), 3, { x: 3, y: 3 }],
  ])("%s has each zone beside its neighbours", (_, neighbours, columns, extent) => {
    const cells = layOut(neighbours, columns);
    expect(extentOf(cells)).toEqual(extent);
    for (const [a, b] of linksOf(neighbours))
      expect(Math.abs(cells[a].x - cells[b].x) + Math.abs(cells[a].y - cells[b].y)).toBe(1);
  });

  test.each([3, 10])("a grid of streets, %i a side, is drawn as it was written", (side) => {
    expect(layOut(grid(side), 6)).toEqual(range(side * side).map((i) => ({ x: i % side, y: Math.floor(i / side) })));
  });

  test("every zone of any map has a cell of its own", () => {
    const earlier = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), { maxLength: 20, size: "max" });
    const holds = (picks) => {
      const cells = layOut(
        linked(picks.length + 1, (a, b) => picks[b - 1].some((pick) => pick % b === a)),
        3,
      );
      expect(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size).toBe(picks.length + 1);
      expect(cells.flatMap(Object.values).every((value) => Number.isInteger(value) && value >= 0)).toBe(true);
    };
    fc.assert(fc.property(earlier, holds), { seed: 1, numRuns: 40 });
  });
});

/** Ana shoots one wolf in its den. The other comes to the door and kills Bo, and she shoots that one there. */
function cabin(fight = {}, rest = {}) {
  const bow = { name: "Bow", on: "action", to: "enemy", range: "any", damage: 1 };
  return {
    system: "custom",
    statuses: "map" in fight ? {} : { covered: {} },
    party: [
      { name: "Ana", hp: 9, abilities: [bow] },
      { name: "Bo", hp: 1 },
    ],
    foes: { wolf: { hp: 1, abilities: [{ on: "action", to: "enemy", damage: 1 }] } },
    chain: [
      {
        fight: "Cabin",
        map: [{ name: "Loft", status: "covered" }, { name: "Door", room: 2 }, "Den"],
        start: { Bo: "Door" },
        foes: { wolf: 2 },
        ...fight,
      },
    ],
    ...rest,
  };
}

describe("where it happens", () => {
  test("is in the JSON, a CSV, the page and a picture", async () => {
    const { result, files } = await reportOf("run", cabin(), { runs: 40 });
    const none = { falls: 0, deaths: 0, allyDeaths: 0, kills: 0 };
    const zones = [
      { ...none, name: "Loft" },
      { ...none, name: "Door", falls: 40, deaths: 40, kills: 40 },
      { ...none, name: "Den", kills: 40 },
    ];
    expect(result.maps).toEqual([{ step: "Cabin", path: "chain.Cabin", fights: 40, zones }]);
    expect(rowsOf(files["zones.csv"])[1]).toMatchObject({ zone: "Door", falls_per_fight: 1, kills_per_fight: 1 });
    expect(files["report.md"]).toContain("Members fall only at Door. Foes die only at Door and Den.");
    expect(textOf(files["map.svg"])).toContain("Door room for 2 foes Start: Bo Falls: 1 Kills: 1");
    expect(files["report.html"]).toContain('<svg class="map narrow"');
    const allowed = fileNames(runContents(loadScenario(cabin())), false);
    expect(allowed).toEqual(expect.arrayContaining(Object.keys(files)));
  });

  test.each(["zombie-squad/farmhouse", "zsf/motor-pool", "custom/last-bus"])("adds up in %s", async (name) => {
    const { maps, steps } = await simulate(`scenarios/${name}.yaml`, { runs: 200, executor: here });
    const total = (key) => maps[0].zones.reduce((sum, zone) => sum + zone[key], 0);
    expect(total("deaths")).toBeGreaterThan(0);
    expect([total("deaths"), total("kills")]).toEqual([steps[0].own.deaths, steps[0].own.kills]);
  });

  test("merges in any order", () => {
    const { wire } = loadScenario("scenarios/custom/last-bus.yaml");
    const play = (first, count) => playBatch({ scenarios: [wire], seed: "s", first, count, details: true }).tallies[0];
    expect(mergeTallies(play(21, 30), play(1, 20)).zones).toEqual(play(1, 50).zones);
  });

  test("leaves out a death in a later fight without a map", async () => {
    const scenario = cabin({ won: [{ fight: "Pack", foes: { wolf: 30 } }] });
    const { maps, metrics } = await simulate(scenario, { runs: 10, executor: here });
    expect(metrics.deaths.mean).toBe(2);
    expect(maps.map(({ zones }) => zones.map(({ deaths }) => deaths))).toEqual([[0, 10, 0]]);
  });

  test("is not said of a fight that is never fought, nor of a scenario without a map", async () => {
    const { report } = await unrenderedReportOf("run", cabin({ when: "standing > 2" }), { runs: 10 });
    const { blocks } = report.sections.find(({ title }) => title === "Where it happens");
    expect(blocks).toMatchObject([{ type: "map", subtitle: "It is never fought in 10 runs." }]);
    const plain = await simulate(cabin({ map: undefined, start: undefined }), { runs: 10, executor: here });
    expect(JSON.stringify(plain)).not.toContain('"maps"');
  });
});

describe("a handout's map", () => {
  const waves = [
    { round: 3, at: "Door", foes: { wolf: "1d3" } },
    { round: 4, when: "standing > 1", foes: { wolf: 1 } },
    { round: 5, when: false, foes: { wolf: 7 } },
  ];

  test("has the starts and the waves", async () => {
    const card = (await cardsOf(cabin({ waves })))["1 Cabin (fight)"];
    expect(card).toContain(
      [
        "- Loft (status: covered): next to Door. Start: Ana.",
        "- Door (room for 2 foes): next to Loft and Den. Start: Bo. Round 3: wolf × 1d3.",
        "- Den: next to Door. Round 1: wolf × 2. Round 4, maybe: wolf × 1.\n",
      ].join("\n"),
    );
    expect(card).toContain("Round 3, at Door: wolf");
  });

  test("is drawn once for columns that differ only in numbers, and again for one that starts elsewhere", async () => {
    const variants = { more: { "chain.Cabin.foes.wolf": 3 }, upstairs: { "chain.Cabin.start.Bo": "Loft" } };
    const card = (await cardsOf(cabin({}, { variants })))["1 Cabin (fight)"];
    expect(card.match(/^Map.*/gm)).toEqual(["Map for Standard and more", "Map for upstairs"]);
    expect(card).toContain("Start: the party.");
    expect(card).toContain("Round 1: wolf.");
  });

  test("keeps a name as text", async () => {
    const map = ['<img src=x>"', "</svg>&amp;"];
    const { html, markdown } = await handoutOf(cabin({ fight: '"><b>', map, start: undefined }));
    expect(html).not.toMatch(/<img|"><b> /);
    expect(html.match(/<\/svg>/g)).toHaveLength(2);
    expect(textOf(html)).toContain('<img src=x>" Start: the party');
    expect(markdown).not.toContain("<");
  });

  test("is a list where it is too sprawling to draw", async () => {
    const map = Object.fromEntries(ring(60).map((next, i) => [`Z${i}`, { next: next.map((zone) => `Z${zone}`) }]));
    const { html } = await handoutOf(cabin({ map, start: undefined }));
    expect(html).not.toContain("<svg");
    expect(html).toContain("<ul><li>Z0: next to Z1 and Z59. Start: the party.</li>");
  });
});
