/** How soon the workbench answers in Chromium, and how fast its workers play. */
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadScenario } from "../dist/index.js";
import { launchChromium } from "../test/support/browsers.js";
import { inProject, MAIN, onOneThread, SCRATCH, table, times, verdict } from "./tools.js";

const GAS_STATION = inProject("scenarios/zombie-squad/gas-station.yaml");
const PAGE = join(SCRATCH, "workbench.html");
const OPENINGS = 5;
/** Positions of the horde's slider, around even odds, where a point takes the most runs. */
const POSITIONS = [11, 13, 12, 10, 12, 14, 11, 12, 13];
const COMLINK = readFileSync(createRequire(import.meta.url).resolve("comlink/dist/umd/comlink.js"), "utf8");

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In the page: gives it a way to wait until the current figure rests on so many runs. */
function watchRuns() {
  globalThis.timeOfRuns = (least) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!(Number(document.querySelector(".gauge")?.dataset.runs) >= least)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-runs"] });
    });
  globalThis.firstFigures = timeOfRuns(1);
}

/** In the page. Each move comes while the last position is still being sharpened, as it would by hand. */
async function move(position) {
  await new Promise((resolve) => setTimeout(resolve, 2_000));
  const slider = [...document.querySelectorAll("[type=range]")].at(-1);
  const moved = performance.now();
  slider.value = position;
  slider.dispatchEvent(new Event("input"));
  const answers = await Promise.all([1, 10_000].map(timeOfRuns));
  return answers.map((time) => time - moved);
}

/** In the page: microseconds a run in one of its workers, the best of several batches. */
async function playAlone(wire) {
  const packed = atob(document.getElementById("player").textContent.split("\n").at(-1));
  const bytes = new Blob([Uint8Array.from(packed, (char) => char.charCodeAt(0))]).stream();
  const script = await new Response(bytes.pipeThrough(new DecompressionStream("deflate"))).blob();
  const { playBatch } = Comlink.wrap(new Worker(URL.createObjectURL(script)));
  const count = 100_000;
  const tries = [];
  for (let i = 0; i < 8; i++)
    tries.push(
      (await playBatch({ scenarios: [wire], seed: "bench", first: 1 + i * count, count, details: true })).milliseconds,
    );
  return (1000 * Math.min(...tries)) / count;
}

export async function measure() {
  execFileSync(process.execPath, [MAIN, "workbench", GAS_STATION, "--out", PAGE, "--no-open"]);
  const browser = await launchChromium();
  const openings = [];
  const moves = [];
  const inWorkers = [];
  for (let i = 1; i <= OPENINGS; i++) {
    const page = await browser.newPage();
    await page.addInitScript(watchRuns);
    await page.goto(pathToFileURL(PAGE).href);
    openings.push(await page.evaluate(() => firstFigures));
    for (const position of i === OPENINGS ? POSITIONS : []) moves.push(await page.evaluate(move, position));
    await page.getByRole("button", { name: "Stop" }).click();
    await page.evaluate(COMLINK);
    // V8 does not compile the rules alike in every worker.
    inWorkers.push(await page.evaluate(playAlone, loadScenario(GAS_STATION).wire));
    await page.close();
  }
  await browser.close();

  const against = (name, options) => {
    const ratio = median(inWorkers) / onOneThread(GAS_STATION, options).microseconds;
    return [`a run in a worker, against ${name}`, times(ratio), `at most 1.5×: ${verdict(ratio <= 1.5)}`];
  };
  const megabytes = statSync(PAGE).size / 1e6;
  const timed = (name, all, most) => [
    name,
    `${Math.round(median(all))} ms (at worst ${Math.round(Math.max(...all))})`,
    `within ${most} ms: ${verdict(median(all) <= most)}`,
  ];
  const rows = [
    timed("first figures after opening", openings, 1_500),
    timed(
      "a moved slider answered",
      moves.map(([first]) => first),
      150,
    ),
    timed(
      "the same to ±1 point",
      moves.map(([, sharp]) => sharp),
      500,
    ),
    against("Node as it comes", { flags: [] }),
    against("the command line, which inlines more"),
    ["the page", `${megabytes.toFixed(2)} MB`, `under 3 MB: ${verdict(megabytes < 3)}`],
  ];
  return [table("The workbench, on the gas station (medians)", ["measure", "result", "target"], rows)];
}
