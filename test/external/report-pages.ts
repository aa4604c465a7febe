/** A report of each kind, and the means to open one in Chromium. */
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { hostile, OWN_GAME, SKIRMISH, WORDY } from "../report/scenarios.js";
import { launchChromium } from "../support/browsers.js";
import { deadreckon, filesIn, sandbox } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

export const GAS_STATION = "sweep scenarios/zombie-squad/gas-station.yaml --vary horde=5..20 --vary players=3..6";

/** What each is of, and the command lines that make it. A new kind of report or chart needs a row here. */
export const REPORTS = [
  ["one fight", "run skirmish.json"],
  ["a long campaign", "run scenarios/zsf/road.yaml"],
  ["long names", "run wordy.json"],
  ["a game of one's own", "run own.json"],
  ["its tornado", "sensitivity own.json"],
  ["a curve", "sweep skirmish.json --vary horde=1..8"],
  ["a wide heatmap", GAS_STATION],
  ["a heatmap that is long both ways", "sweep skirmish.json --vary horde=1..13 --vary party.Scout.hp=1..12 --runs 50"],
  ["lists", "sweep skirmish.json --vary horde=2..4 --vary tactics.priority=[weak],[average,weak,strong,unique]"],
  ["heatmaps", "sweep skirmish.json --vary horde=2..13 --vary players=2..4 --vary party.Scout.survival=d6..d10"],
  ["a tuning", "tune skirmish.json --vary horde=1..12 --target win_rate=70%"],
  ["an encounter table", "tune skirmish.json --vary horde=1..12 --for players=2..4 --target win_rate=70%"],
  [
    "a tuning to goals",
    "tune skirmish.json --vary horde=1..8 --vary foes.average.hp=5..10 --target win_rate=60%..85% --target rounds.p95=..21",
  ],
  ["ranked builds", "rank skirmish.json --builds Scout --runs 200"],
  ["a ranked grid", "rank skirmish.json --vary horde=2..5 --vary players=2..4"],
  ["what things are worth", "worth skirmish.json --in horde"],
  ["a coaching", "coach skirmish.json --set learningRuns=6000"],
  ["a comparison", "compare skirmish.json"],
  ["long variants", "compare wordy.json"],
  ["a tornado", "sensitivity skirmish.json"],
  ["a failed check", "baseline skirmish.json --runs 2000", "check skirmish.json --set horde=6"],
  ["hostile names", "run hostile.json"],
  ["hostile variants", "compare hostile.json"],
  ["hostile params", "sweep hostile.json --vary __proto__=1,2 --vary constructor=1,2 --vary toString=1,2"],
];

const SCENARIOS = { skirmish: SKIRMISH, hostile: hostile(), wordy: WORDY, own: OWN_GAME };

export const DESK = { viewport: { width: 1100, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };

export const browser = await launchChromium();
afterAll(() => browser.close());

/** Runs each command line, and gives the folder of the last one's report. */
export async function made(...lines) {
  const cwd = sandbox(
    Object.fromEntries(Object.entries(SCENARIOS).map(([name, each]) => [`${name}.json`, JSON.stringify(each)])),
  );
  for (const line of lines) {
    const words = line.split(" ").map((word) => (word.startsWith("scenarios/") ? resolve(word) : word));
    const runs = words.includes("--runs") ? [] : ["--runs", "1000"];
    const { code, stderr } = await deadreckon(
      cwd,
      ...words,
      ...runs,
      ...(line === lines.at(-1) ? ["--out", "out"] : []),
    );
    expect(code, stderr).toBeLessThan(2);
  }
  return join(cwd, "out");
}

/** Opens a folder's `report.html`. `troubles` gathers all that should not happen. */
export async function open(folder, options = DESK) {
  const url = pathToFileURL(join(folder, "report.html")).href;
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  page.setDefaultTimeout(PATIENCE);
  const troubles = [];
  page.on("console", (message) => troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(`error: ${error.message}`));
  page.on("request", (request) => request.url() !== url && troubles.push(`request: ${request.url()}`));
  await page.goto(url);
  if (options.javaScriptEnabled !== false) await drawn(page);
  return { page, troubles, files: filesIn(folder) };
}

/** Waits until the script has drawn every chart. */
export function drawn(page) {
  return page.waitForFunction(() =>
    [...document.querySelectorAll(".chart")].every((chart) => chart.querySelector("svg:not(.still) .role-mark > *")),
  );
}

/** Presses a button by keyboard, and gives the file that it saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.press("Enter")]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes };
}

/** Each line of a chart's text that prints over another, runs off the picture, or was cut short to fit. */
export function textFaults(page) {
  return page.locator(".chart svg").evaluateAll((pictures) => {
    /** The corners of its letters, without the leading above and below them. It may be slanted. */
    const cornersOf = (line) => {
      const { x, y, width, height } = line.getBBox();
      const [top, bottom] = [y + 0.15 * height, y + 0.85 * height];
      const corners = [x, x + width, x + width, x].map((at, i) => new DOMPoint(at, i < 2 ? top : bottom));
      return corners.map((corner) => corner.matrixTransform(line.getScreenCTM()));
    };
    const isParted = (one, other) =>
      [1, 3].some((i) => {
        const along = (corners) => corners.map(({ x, y }) => x * (one[i].x - one[0].x) + y * (one[i].y - one[0].y));
        const [mine, theirs] = [along(one), along(other)];
        return Math.max(...mine) <= Math.min(...theirs) || Math.max(...theirs) <= Math.min(...mine);
      });
    return pictures.flatMap((svg) => {
      const frame = svg.getBoundingClientRect();
      const lines = [...svg.querySelectorAll("text:not(:has(tspan)), tspan")]
        .filter((line) => line.textContent.trim() !== "" && !line.closest('[opacity="0"]'))
        .map((line) => ({ text: line.textContent, corners: cornersOf(line), mark: line.closest("text").__data__ }));
      const isOutside = ({ x, y }) =>
        x < frame.left - 1 || x > frame.right + 1 || y < frame.top - 1 || y > frame.bottom + 1;
      const faults = lines.flatMap(({ text, corners, mark }, i) => [
        ...(corners.some(isOutside) ? [`"${text}" runs off`] : []),
        ...(mark && !String(mark.text).includes(text) ? [`"${text}" is cut short`] : []),
        ...lines
          .slice(0, i)
          .filter((other) => !isParted(corners, other.corners) && !isParted(other.corners, corners))
          .map((other) => `"${text}" prints over "${other.text}"`),
      ]);
      return faults.map((fault) => `${svg.parentElement.ariaLabel}: ${fault}`);
    });
  });
}
