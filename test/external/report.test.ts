import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HOSTILE, hostile, OWN_GAME, SKIRMISH, WORDY } from "../report/scenarios.js";
import { deadreckon, filesIn, sandbox } from "../support/cli.js";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
const WIDE = { width: 1100, height: 800 };
const PHONE = { width: 375, height: 700 };

function chromiumPath() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const path = process.env.CHROMIUM || onPath.find(existsSync);
  if (path === undefined) throw new Error("These tests need Chromium. Put it on PATH, or set CHROMIUM to its path.");
  return path;
}

const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET });
afterAll(() => browser.close());

/** Runs each command line, and opens the last one's report. `troubles` gathers all that should not happen. */
async function open(lines, options = {}) {
  const scenarios = { skirmish: SKIRMISH, hostile: hostile(), wordy: WORDY, own: OWN_GAME };
  const cwd = sandbox(
    Object.fromEntries(Object.entries(scenarios).map(([name, each]) => [`${name}.json`, JSON.stringify(each)])),
  );
  for (const line of lines) {
    const words = line.split(" ").map((word) => (word.startsWith("scenarios/") ? resolve(word) : word));
    const { code, stderr } = await deadreckon(
      cwd,
      ...words,
      "--runs",
      words[0] === "baseline" ? "2000" : "1000",
      ...(line === lines.at(-1) ? ["--out", "out"] : []),
    );
    expect(code, stderr).toBeLessThan(2);
  }
  const url = pathToFileURL(join(cwd, "out/report.html")).href;
  const page = await browser.newPage({ viewport: WIDE, ...options });
  onTestFinished(() => page.close());
  const troubles = [];
  page.on("console", (message) => troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(`error: ${error.message}`));
  page.on("request", (request) => request.url() !== url && troubles.push(`request: ${request.url()}`));
  await page.goto(url);
  await drawn(page);
  return { page, troubles, files: filesIn(join(cwd, "out")) };
}

/** Waits until every chart is there, and fits its place. */
function drawn(page) {
  return page.waitForFunction(() =>
    [...document.querySelectorAll(".chart")].every(
      (chart) => chart.querySelector(".role-mark > *") && chart.scrollWidth <= chart.parentElement.clientWidth,
    ),
  );
}

/** Points at a chart's first mark that has a tooltip and an area, and returns what the tooltip should say. */
async function pointAt(chart) {
  const mark = await chart.evaluateHandle((holder) =>
    [...holder.querySelectorAll(".role-mark > path")].find((path) => {
      const { width, height } = path.getBoundingClientRect();
      return path.__data__.tooltip && width > 3 && height > 3;
    }),
  );
  await mark.hover({ force: true });
  return mark.evaluate((path) => path.__data__.tooltip);
}

test.each([
  ["one fight", "run skirmish.json"],
  ["a long campaign", "run scenarios/zsf/road.yaml"],
  ["long names", "run wordy.json"],
  ["a game of one's own", "run own.json"],
  ["its tornado", "sensitivity own.json"],
  ["a curve", "sweep skirmish.json --vary horde=1..8"],
  ["lists", "sweep skirmish.json --vary horde=2..4 --vary tactics.priority=[weak],[average,weak,strong,unique]"],
  ["heatmaps", "sweep skirmish.json --vary horde=2..7 --vary players=2..4 --vary party.Scout.survival=d6..d10"],
  ["an encounter table", "tune skirmish.json --vary horde=1..12 --for players=2..4 --target win_rate=70%"],
  ["a comparison", "compare skirmish.json"],
  ["a tornado", "sensitivity skirmish.json"],
  ["a failed check", "baseline skirmish.json", "check skirmish.json --set horde=6"],
  ["hostile names", "run hostile.json"],
  ["hostile variants", "compare hostile.json"],
  ["hostile params", "sweep hostile.json --vary __proto__=1,2 --vary constructor=1,2 --vary toString=1,2"],
])("the page for %s draws, has tooltips, fits a phone and stays quiet", async (_, ...lines) => {
  const { page, troubles, files } = await open(lines);
  const charts = await page.locator(".chart").all();
  expect(charts.length).toBeGreaterThan(0);
  expect(charts).toHaveLength(Object.keys(files).filter((name) => name.endsWith(".svg")).length);
  for (const chart of charts) {
    const tip = await pointAt(chart);
    await expect.poll(() => page.locator("#vg-tooltip-element.visible").textContent()).toBe(tip);
  }

  await page.mouse.move(0, 0);
  await page.setViewportSize(PHONE);
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  await drawn(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  expect(await page.evaluate(() => [window.pwned, document.querySelectorAll("img, a").length])).toEqual([undefined, 0]);
  expect(troubles).toEqual([]);
});

test("hostile names are there to read, in the title, the tables and the charts", async () => {
  const { page } = await open(["run hostile.json"]);
  expect(await page.title()).toContain(HOSTILE.script);
  const cells = await page.locator("td").allTextContents();
  const labels = (await page.locator(".chart text").allTextContents()).map((label) => label.trim());
  for (const name of Object.values(HOSTILE).filter((each) => each !== HOSTILE.terminal)) {
    expect(cells).toContain(name);
    expect(labels).toContain(name);
  }
});

test("in dark mode a chart's text is light, and on paper it is dark again", async () => {
  const { page } = await open(["run skirmish.json"], { colorScheme: "dark" });
  const reds = () =>
    page
      .locator(".chart text")
      .evaluateAll((all) => all.map((text) => Number(getComputedStyle(text).fill.match(/\d+/)[0])));
  expect(Math.min(...(await reds()))).toBeGreaterThan(200);
  await page.emulateMedia({ media: "print" });
  expect(Math.max(...(await reds()))).toBeLessThan(50);
});

test("a printed page has the rulings, and no heading over replays that are folded away", async () => {
  const { page } = await open(["run skirmish.json"]);
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("cell", { name: "rules.hitOn" }).isVisible()).toBe(true);
  expect(await page.getByText("Blow by blow").isVisible()).toBe(false);
});
