/** Goals, the three ways of playing, the pin's tables and the replay's picture, in Chromium. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { deadreckon } from "../support/cli.js";
import { button, FILES, opened, setHorde, settled, tab, textIn, YARD } from "./workbench-page.js";

test("goals are typed in plain words, and one button tunes to them", async () => {
  const { page } = await opened();
  await settled(page);
  const goal = page.getByLabel("Chance of winning should be");
  await goal.fill("15% to 45%");
  await page.keyboard.press("Enter");
  await page.locator('.bands [data-status="missed"]').waitFor();
  await button(page, "Add a goal").click();
  await page.getByLabel("The goal's figure").selectOption({ label: "Ana's kills" });
  await page.getByLabel("The goal's band").fill("at least 1");
  await page.keyboard.press("Enter");
  await page.getByLabel("Ana's kills should be").waitFor();
  await button(page, "Tune to the goals").click();
  await page.getByText(/^Applied horde.* Undo takes it back\.$/).waitFor();
  await expect.poll(() => page.locator('.bands [data-status="met"]').count()).toBe(2);

  await goal.fill("70%");
  await page.keyboard.press("Enter");
  await expect.poll(() => goal.inputValue()).toBe("65 % to 75 %");
  expect(await textIn(page)).toContain("expect:\n  win_rate: 65%..75%\n  party.Ana.kills: 1..\n");
  await button(page, "Remove the goal for Ana's kills").click();
  await expect.poll(() => textIn(page)).not.toContain("kills");
});

test("the three ways of playing are coach's, and go at once with a change", async () => {
  const { page, cwd } = await opened({ ...FILES, "yard.yaml": `learningRuns: 6000\n${YARD}` });
  await page.locator('[data-play="best"] strong', { hasText: "%" }).waitFor();
  const [careless, written, best] = await page.locator(".plays strong").allTextContents();
  const { stdout } = await deadreckon(cwd, "coach", "yard.yaml", "--out", "out");
  expect(stdout).toMatch(new RegExp(`careless +${careless}.*\n +as written +${written}.*\n +best found +${best}`));
  const shown = await page.evaluate(async () => {
    const slider = document.querySelector("[type=range]");
    slider.value = slider.max;
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll('[data-play]:not([data-play="written"])')]
      .map((box) => box.textContent)
      .join();
  });
  expect(shown).not.toMatch(/\d/);
});

test("Stop is there while best play is learned, and ends it", async () => {
  const { page } = await opened({ ...FILES, "yard.yaml": `learningRuns: 1M\n${YARD}` });
  await page.getByText(/^learning…/).waitFor();
  await button(page, "Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Play").waitFor();
});

test("a pin compares each member and scene", async () => {
  const { page } = await opened();
  await settled(page);
  await button(page, "Pin this version").click();
  await page.getByRole("table", { name: "Each member" }).waitFor();
  expect(await page.locator(".pinned td strong").count()).toBe(0);
  await setHorde(page, 9);
  for (const name of [/^Ana /, /^Bo /, /^Gate /])
    expect(await page.locator(".pinned").getByRole("row", { name }).textContent()).toMatch(/% → .*%\+[\d.]+ points/);
});

test("a replay is stepped through on its map, by buttons, keys and a slider", async () => {
  const mapped = YARD.replace("  - fight: Gate\n", "  - fight: Gate\n    map: [Porch, Door, Road]\n");
  const { page } = await opened({ ...FILES, "yard.yaml": mapped }, { viewport: { width: 360, height: 700 } });
  await settled(page);
  await tab(page, "Replay");
  await button(page, /^A win/).click();
  const bottomOf = (element) => element.getBoundingClientRect().bottom;
  await expect.poll(() => page.locator(".moment").evaluate(bottomOf)).toBeLessThan(700);
  const at = (zone) => page.getByRole("list", { name: `At ${zone}` }).locator("b");
  await expect.poll(() => at("Porch").allTextContents()).toEqual(["Ana", "Bo"]);
  await button(page, "Next").click();
  await expect.poll(() => at("Road").count()).toBe(6);

  const told = page.locator(".moment .told");
  while (!/hits Ana/.test(await told.textContent())) await page.keyboard.press("ArrowRight");
  const [, left] = /(\d+) left/.exec(await told.textContent());
  expect(await page.locator(".tokens li", { hasText: "Ana" }).textContent()).toContain(`${left} / `);
  expect(await page.locator(".moment").textContent()).toContain(`Ana: ${left} / `);

  await button(page, "Add a goal").click();
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => axe.run(".watching, .summary", { resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  const slider = page.getByRole("slider", { name: "Line of the run" });
  await slider.fill(await slider.getAttribute("max"));
  await page.getByText("Out of the fight: average × 6 dead.").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});
