/** The means to write a workbench, open it from `file://`, and read it as a person would. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { deadreckon, sandbox } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";
import { browser } from "./report-pages.js";

export const YARD = `# A comment that must survive.
system: zombie-squad
name: Yard
runs: 4000
include: [parts/party.yaml]
rules: { baseHp: 55 }
params:
  horde: 6 # a first guess
chain:
  - fight: Gate
    foes: { average: $horde }
    fleeWhen: standing <= 1 and round >= 9
variants:
  careful: { tactics.headshots: true }
expect:
  win_rate: 60%..80%
`;

export const PARTY = `party:
  - name: Ana # the leader
    survival: d8
    stuff:
      - { name: Axe, weapon: d8 }
  - { name: Bo, survival: d6 }
`;

export const FILES = { "yard.yaml": YARD, "parts/party.yaml": PARTY };

/** The folder of the files, and the URL of the page for the first. */
export async function written(files = FILES) {
  const cwd = sandbox(files);
  const { code, stderr } = await deadreckon(
    cwd,
    "workbench",
    ...Object.keys(files).slice(0, 1),
    "--out",
    "page.html",
    "--no-open",
  );
  expect(code, stderr).toBe(0);
  return { cwd, url: pathToFileURL(join(cwd, "page.html")).href };
}

/** A browser profile for one test, which fails if any of its pages logs, throws or asks the network. */
export async function profile(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  const troubles = [];
  context.on("console", (message) => troubles.push(`console: ${message.text()}`));
  context.on("weberror", (error) => troubles.push(`error: ${error.error().stack}`));
  context.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(`request: ${request.url()}`),
  );
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  const visit = async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  return { context, visit, troubles };
}

export async function opened(files = FILES, options = {}) {
  const [{ cwd, url }, session] = await Promise.all([written(files), profile(options)]);
  const page = await session.visit(url);
  // A page without a scenario opens on the choice of a game.
  if (Object.keys(files).length === 0)
    for (const name of [/^Zombie Squad/, /^Gas station/]) await button(page, name).click();
  return { ...session, cwd, url, page };
}

/** The figure at the top, once it is current and has all its runs. */
export async function settled(page) {
  await page
    .locator(".gauge[data-runs] .status")
    .getByText(/ runs$/)
    .waitFor();
  return `${await page.locator(".level").textContent()} (${await page.locator(".interval").textContent()})`;
}

/** The same from the command line. */
export async function printed(cwd, ...args) {
  const { stdout, stderr } = await deadreckon(cwd, "run", ...args, "--out", "out");
  return /The party wins (.*?\))/s.exec(stdout)?.[1].replaceAll("\n", " ") ?? stderr;
}

export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Opens a card of the Build tab, unless it is open, and gives what is inside it. */
export async function card(within, name) {
  const title = within.locator(".card-name").getByText(name, { exact: true }).first();
  if (!(await title.evaluate((element) => element.closest("details").open))) await title.click();
  return within.getByRole("group", { name, exact: true }).first();
}

/** Presses a button that adds to a list, and searches for what to add. */
export async function pick(page, adding, sought, name = sought) {
  await button(page, adding).click();
  await page.getByRole("searchbox", { name: "Search" }).fill(sought);
  await page.getByRole("dialog").getByRole("listitem").first().getByRole("button", { name }).click();
}

/** What the editor shows of a short file. */
export async function textIn(page, file) {
  await tab(page, /^Text/);
  if (file !== undefined) await tab(page, file);
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function retype(page, text) {
  await tab(page, /^Text/);
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(text);
}

export async function setHorde(page, value) {
  await tab(page, "Knobs");
  await page.getByRole("spinbutton", { name: "horde, exactly" }).fill(String(value));
  await page.keyboard.press("Enter");
  await page.locator(`[aria-valuetext="${value}"]`).waitFor();
  return settled(page);
}

export const hordeOn = (page) => page.getByRole("slider", { name: "Horde" }).getAttribute("aria-valuetext");

export function drop(page, files) {
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document
      .querySelector("main")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));
}
