/**
 * `node bench/threat.js`, after a build: plays each monster of `kit:srd-monsters` whose damage is all modelled, ranks
 * its threat against its challenge rating, draws `docs/threat.svg`, and prints the figures of `docs/bestiary.md`.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { sampleCorrelation } from "simple-statistics";
import { simulate } from "../dist/index.js";
import { drawingOf } from "../dist/report/charts/render.js";

const RUNS = 200;
const SAVES = { strSave: 2, dexSave: 2, conSave: 2, intSave: 2, wisSave: 2, chaSave: 2 };
/** Four who cannot fall, so that a dragon's threat is not cut short where an ogre's is not. */
const PARTY = [
  {
    name: "Guard",
    count: 4,
    hp: 100_000,
    stats: { ac: 15, ...SAVES },
    abilities: [
      { name: "Mace", use: "attack", tags: ["bludgeoning", "magical"], with: { toHit: 7, dice: "2d6", plus: 4 } },
    ],
  },
];

/** The mean damage that one such monster deals before it dies. */
async function threatOf(name) {
  const scenario = { include: ["kit:srd-monsters"], party: PARTY, chain: [{ fight: "Trial", foes: { [name]: 1 } }] };
  return (await simulate(scenario, { runs: RUNS, threads: 1 })).metrics.damage_taken.mean;
}

/** From 1, with equal values sharing the mean of their ranks. */
function ranksOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 1);
}

const ratingText = (rating) => (rating > 0 && rating < 1 ? `1/${1 / rating}` : String(rating));

function chartOf(monsters, correlation) {
  const ratings = [...new Set(monsters.toSorted((a, b) => a.rating - b.rating).map(({ label }) => label))];
  const strays = { filter: "datum.stray" };
  return {
    title: {
      text: "Simulated threat follows challenge rating",
      subtitle: `${monsters.length} monsters; rank correlation ${correlation}. The ten that stray most are numbered.`,
      anchor: "start",
      offset: 16,
    },
    width: 560,
    height: 440,
    padding: 12,
    background: "white",
    data: { values: monsters },
    encoding: {
      x: { field: "label", type: "ordinal", sort: ratings, title: "Challenge rating", axis: { labelAngle: 0 } },
      y: {
        field: "threat",
        type: "quantitative",
        title: "Damage dealt before it dies",
        scale: { type: "symlog", constant: 0.1, nice: false },
        axis: { values: [0, 1, 10, 100, 1_000, 10_000], format: ",d" },
      },
    },
    layer: [
      { mark: { type: "circle", size: 36, opacity: 0.45, color: "#3b6ea5" } },
      { transform: [strays], mark: { type: "circle", size: 52, opacity: 1, color: "#c2410c" } },
      {
        transform: [strays],
        mark: { type: "text", dy: { expr: "datum.shift > 0 ? -12 : 13" }, fontWeight: "bold", color: "#c2410c" },
        encoding: { text: { field: "mark" } },
      },
    ],
    config: { view: { stroke: null }, font: "sans-serif" },
  };
}

const monsters = [];
for (const [name, { rating, isDamageModelled }] of Object.entries(
  JSON.parse(readFileSync("bench/bestiary.json", "utf8")),
))
  if (isDamageModelled) monsters.push({ name, rating, label: ratingText(rating), threat: await threatOf(name) });

const [byThreat, byRating] = ["threat", "rating"].map((key) => ranksOf(monsters.map((monster) => monster[key])));
const correlation = sampleCorrelation(byThreat, byRating).toFixed(3);
for (const [i, monster] of monsters.entries()) monster.shift = byThreat[i] - byRating[i];
const strays = monsters.toSorted((a, b) => Math.abs(b.shift) - Math.abs(a.shift)).slice(0, 10);
for (const [i, monster] of strays.entries()) {
  monster.stray = i + 1;
  // Points that all but coincide share one label.
  const near = strays.find(
    (other) =>
      other.rating === monster.rating && Math.abs(Math.log((other.threat + 0.1) / (monster.threat + 0.1))) < 0.3,
  );
  monster.mark = "";
  near.mark += near === monster ? monster.stray : `, ${monster.stray}`;
}
writeFileSync("docs/threat.svg", (await drawingOf(chartOf(monsters, correlation))).svg);

console.log(`${monsters.length} monsters, ${RUNS} runs each: rank correlation ${correlation}`);
for (const { stray, name, label, threat, shift } of strays)
  console.log(
    `| ${stray} | ${name} | ${label} | ${threat.toFixed(1)} | ${Math.abs(shift).toFixed(0)} ${shift > 0 ? "higher" : "lower"} |`,
  );
process.exitCode = correlation >= 0.9 ? 0 : 1;
