/** What a reader does in an unusual order, or to no effect, in Chromium. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deadreckon } from "../support/cli.js";
import { saved } from "./report-pages.js";
import {
  button,
  card,
  drop,
  FILES,
  hordeOn,
  opened,
  PARTY,
  printed,
  setHorde,
  settled,
  tab,
  textIn,
  YARD,
} from "./workbench-page.js";

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

test("undo and redo go through the files in the order of the changes", async () => {
  const { page } = await opened();
  page.on("dialog", (question) => question.accept());
  // It has an include of its own, and is still taken for the part that the page holds.
  const party = `include: []\n${PARTY}`;
  await setHorde(page, 3);
  await drop(page, { "party.yaml": party });
  await expect.poll(() => textIn(page, "parts/party.yaml")).toBe(party);
  await setHorde(page, 4);
  const states = [];
  for (const step of ["Undo", "Undo", "Undo", "Redo", "Redo", "Redo"]) {
    await button(page, step).click();
    const [, horde] = /horde: (\d)/.exec(await textIn(page, "yard.yaml"));
    states.push(horde + ((await textIn(page, "parts/party.yaml")) === party ? "+" : ""));
  }
  expect(states).toEqual(["3+", "3", "6", "3", "3+", "4+"]);
});

test("a tab keeps its work when a second goes on from it, and a full store gives up what was only looked at", async () => {
  const { page, url, visit } = await opened();
  const drafts = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("draft")).length);
  await setHorde(page, 3);
  const second = await visit(url);
  await settled(second);
  expect(await drafts()).toBe(1);
  await setHorde(second, 8);
  await expect.poll(drafts).toBe(2);
  await page.reload();
  expect(await hordeOn(page)).toBe("3");

  await page.evaluate(() => {
    const kept = JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes("draft"))]);
    let title = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        const longer = title + "x".repeat(size);
        localStorage["deadreckon:draft:idle"] = JSON.stringify({ ...kept, isEdited: false, title: longer });
        title = longer;
      } catch {}
    }
  });
  await setHorde(page, 12);
  await page.reload();
  expect([await hordeOn(page), await drafts()]).toEqual(["12", 2]);
});

test("after Stop the report is still exported, and a refusal is shown in the open dialog", async () => {
  const { page, cwd } = await opened({ ...FILES, "yard.yaml": YARD.replace("4000", "100M") });
  await page.locator('.gauge[data-runs="10000"]').waitFor();
  await button(page, "Stop").click();
  const runs = await page.locator(".gauge").getAttribute("data-runs");
  await button(page, "Share").click();
  const html = String((await saved(page, button(page, /^Export the report/))).bytes).replaceAll("\u00a0", " ");
  expect(html).toContain(`deadreckon run yard.yaml --runs ${runs}`);
  expect(html).toContain(await printed(cwd, "yard.yaml", `--runs=${runs}`));
  await page.evaluate(() => (location.hash = "#scenario=cut"));
  await page.getByRole("dialog").getByRole("button", { name: "Dismiss" }).click();
});

test("variants are compared with the base while one is chosen, and the report's command gives the same", async () => {
  const { page, cwd } = await opened();
  await page.getByRole("combobox", { name: "Variant" }).selectOption("careful");
  await settled(page);
  await tab(page, "Ask");
  await page.getByLabel("Question").selectOption("compare");
  await button(page, "Find out").click();
  const answer = await page.getByRole("article").locator(".answer").textContent();
  const { bytes } = await saved(page, button(page, "Export this report"));
  const [, command] = /<footer.*?deadreckon (compare [^<]*)/s.exec(String(bytes));
  const { stdout } = await deadreckon(cwd, ...command.split(" "), "--out", "out");
  expect(stdout.replaceAll("\n", " ")).toContain(answer);
});

test("rank offers knobs only where it uses them, and asks for one", async () => {
  const { page } = await opened();
  await tab(page, "Ask");
  await page.getByLabel("Question").selectOption("rank");
  expect(await page.getByRole("checkbox").count()).toBe(0);
  await page.getByRole("combobox", { name: /^Rank/ }).selectOption("knobs");
  await page.getByRole("checkbox").uncheck();
  await button(page, "Find out").click();
  await page.getByText("Tick at least one knob.").waitFor();
});

test("a study ends when another scenario is opened", async () => {
  const { page } = await opened({ ...FILES, "yard.yaml": YARD.replace("4000", "100M") });
  await tab(page, "Ask");
  await page.getByLabel("Question").selectOption("sweep");
  await button(page, "Find out").click();
  await page.getByRole("progressbar").waitFor();
  // A study goes before the later runs, so it would starve these.
  await drop(page, { "other.yaml": YARD.replace("Yard", "Other").replace("4000", "60000"), "party.yaml": PARTY });
  await page.locator('.gauge[data-runs="60000"]').waitFor();
});

test("a replay of the scenario as it was is never shown for a later pick", async () => {
  const { page } = await opened();
  await settled(page);
  await tab(page, "Replay");
  await button(page, /^A retreat/)
    .first()
    .click();
  await page.getByRole("heading", { name: /a retreat$/ }).waitFor();
  await setHorde(page, 5);
  const first = page.evaluate(async () => {
    [...document.querySelectorAll(".look .menu button")].at(-1).click();
    while (document.querySelector("article") === null) await new Promise((resolve) => setTimeout(resolve));
    return document.querySelector("article").ariaLabel;
  });
  expect(await first).toMatch(/a win$/);
});

test("the forms take dice, keep the focus, and lead to a line that stands in the way", async () => {
  const { page } = await opened({ ...FILES, "yard.yaml": YARD.replace("tactics.headshots: true", "party.Ana.hp: 9") });
  await tab(page, "Build");
  await page.getByLabel("How many average").fill("1d6 + 2");
  await page.keyboard.press("Enter");
  await card(page, "Bo");
  const bo = page.getByRole("group", { name: "Bo", exact: true });
  await bo.getByText("More settings").click();
  const hp = bo.getByLabel("Hit points", { exact: true });
  await hp.fill("20");
  await page.keyboard.press("Enter");
  await settled(page);
  await page.locator(".report:not(.stale)").waitFor();
  expect(await hasFocus(hp)).toBe(true);

  await card(page, "Ana");
  await button(page, "Remove Ana").click();
  await page.getByText("Change this line first").waitFor();
  await button(page, /^yard.yaml:14/).click();
  await expect.poll(() => page.locator(".cm-activeLine").textContent()).toContain("party.Ana.hp");
  expect(await textIn(page)).toContain("horde: 1d6 + 2");

  await tab(page, "Build");
  await card(page, "Bo");
  await button(page, "Remove Bo").press("Enter");
  await expect.poll(() => hasFocus(page.getByRole("group", { name: "The party" }))).toBe(true);
});

test("a real workbook is dropped, and the page says what of it goes unused", async () => {
  const { page } = await opened({
    "a.yaml": "system: zsf\nruns: 300\nparty: [{ name: Ana }]\nchain: [{ fight: Gate, foes: { normal: 1 } }]\n",
  });
  await button(page, "Open").click();
  const buffer = readFileSync("test/scenario/tables/depot-libreoffice.xlsx");
  await page.locator("[type=file]").setInputFiles({ name: "depot.xlsx", mimeType: "", buffer });
  await page.getByText('What it has for "party" is not used').waitFor();
  await settled(page);
  await tab(page, /^Text/);
  await tab(page, "depot.xlsx");
  await page.getByRole("cell", { name: "Zoë" }).waitFor();
});

test("on a phone, a slider stays where it is while it is dragged", async () => {
  const { page } = await opened(FILES, { viewport: { width: 360, height: 900 } });
  await settled(page);
  await button(page, "Pin this version").click();
  await page.getByText("the same as the pinned").waitFor();
  await settled(page);
  const slider = page.getByRole("slider");
  await slider.hover();
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.down();
  const heights = [];
  for (const share of [0, 1, 0.5]) {
    await page.mouse.move(x + share * width, y + 10);
    await settled(page);
    heights.push((await slider.boundingBox()).y);
  }
  expect(heights).toEqual([y, y, y]);
});

test("what never happened in the runs is listed, and marked in the text", async () => {
  const text = YARD.replace("standing <= 1 and round >= 9", "standing > 2");
  const { page } = await opened({ ...FILES, "yard.yaml": text });
  await page.getByText("One thing may be a slip").click();
  await page
    .getByText(/In Gate, "standing > 2" was never true in [\d,]+ tests/)
    .first()
    .waitFor();
  await tab(page, /^Text/);
  await expect.poll(() => page.locator(".cm-lintRange-warning").allTextContents()).toEqual(["standing"]);
});
