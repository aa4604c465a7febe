/** Turning, editing, understanding and asking, in Chromium. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { deadreckon } from "../support/cli.js";
import { saved } from "./report-pages.js";
import {
  button,
  card,
  FILES,
  hordeOn,
  opened,
  PARTY,
  pick,
  printed,
  retype,
  setHorde,
  settled,
  tab,
  textIn,
  YARD,
} from "./workbench-page.js";

test("an example gives the command line's very numbers", async () => {
  const { page, cwd } = await opened({});
  const example = resolve("scenarios/zombie-squad/gas-station.yaml");
  const { stdout } = await deadreckon(cwd, "run", example, "--out", "out");
  await settled(page);
  const headline = (await page.locator(".headline").textContent()).replaceAll("\u00a0", " ");
  expect(headline).toMatch(/^The party wins \d\d\.\d\d %/);
  expect(stdout.replaceAll("\n", " ")).toContain(headline);
  await page.getByText("From 1,000,000 runs.").waitFor();
  await page.locator(".report .chart svg .role-mark > *").first().waitFor({ state: "attached" });
});

test("a scenario with a map opens, and gives the command line's numbers", async () => {
  const mapped = YARD.replace(
    "  - fight: Gate\n",
    "  - fight: Gate\n    map: [Porch, { name: Door, room: 2 }, Road]\n",
  );
  const { page, cwd } = await opened({ ...FILES, "yard.yaml": mapped.replace("horde: 6", "horde: 12") });
  expect(await settled(page)).toBe(await printed(cwd, "yard.yaml"));
});

test("best play is learned in view, gives the command line's numbers, and is not learned again for a comment", async () => {
  const text = `system: custom
runs: 5000
learningRuns: 20000
tactics: { play: best }
party:
  - name: Ana
    hp: 12
    abilities:
      - { name: Poke, on: action, to: enemy, damage: d2 }
      - { name: Slash, on: action, to: enemy, if: d20 >= 6, damage: d10 }
foes: { orc: { hp: 16, abilities: [{ name: Axe, on: action, to: enemy, if: d20 >= 6, damage: d6 }] } }
chain: [{ fight: Ring, foes: { orc: 1 } }]
`;
  const { page, cwd } = await opened({ "yard.yaml": text });
  await page.getByText(/^Learning to play… \d+/).waitFor();
  const figure = await settled(page);
  expect(figure).toBe(await printed(cwd, "yard.yaml"));
  expect(await page.locator(".headline").textContent()).toContain("the best play that was found");

  await page.locator(".gauge .status").evaluate((status) => {
    window.statuses = [];
    const note = () => window.statuses.push(status.textContent);
    new MutationObserver(note).observe(status, { subtree: true, childList: true, characterData: true });
  });
  await retype(page, `# A comment.\n${text}`);
  await page.waitForFunction(() => window.statuses.some((status) => status.includes("5,000 runs")));
  expect(await settled(page)).toBe(figure);
  expect((await page.evaluate(() => window.statuses)).join()).not.toContain("Learning");
});

test("a slider edits the text, the text moves the slider, and undo covers both", async () => {
  const { page, cwd } = await opened();
  const first = await settled(page);
  expect(first).toBe(await printed(cwd, "yard.yaml"));
  await page.getByRole("img", { name: /^chance of winning by horde: .* at 1; .* at 12$/ }).waitFor();

  await page.getByRole("slider", { name: "Horde" }).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  expect(await settled(page)).toBe(await printed(cwd, "yard.yaml", "--set", "horde=4"));
  expect(await textIn(page)).toBe(YARD.replace("horde: 6", "horde: 4"));

  await retype(page, YARD.replace("horde: 6", "horde: 40"));
  await tab(page, "Knobs");
  await expect.poll(() => hordeOn(page)).toBe("40");
  await button(page, "Undo").click();
  await expect.poll(() => hordeOn(page)).toBe("4");
  while ((await button(page, "Undo").getAttribute("aria-disabled")) === "false") await page.keyboard.press("Control+Z");
  expect(await settled(page)).toBe(first);
  expect(await textIn(page)).toBe(YARD);
});

test("no figure of an earlier position is shown as current", async () => {
  const { page } = await opened();
  await settled(page);
  const shown = await page.evaluate(async () => {
    const slider = document.querySelector("[type=range]");
    const seen = [];
    const look = () => {
      const isCurrent = document.querySelector(".reading:not(.stale)") !== null;
      const rate = Number(/[\d.]+/.exec(document.querySelector(".level").textContent));
      if (isCurrent) seen.push([slider.ariaValueText, rate > 50]);
    };
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      attributes: true,
      characterData: true,
      childList: true,
    });
    for (const [i, wait] of [700, 700, 20, 5, 60, 120, 700, 700].entries()) {
      slider.value = i % 2 === 0 ? slider.min : slider.max;
      slider.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve, wait));
      while (wait === 700 && document.querySelector(".reading.stale")) await new Promise(requestAnimationFrame);
    }
    return seen;
  });
  expect([...new Set(shown.map(String))].sort()).toEqual(["1,true", "12,false"]);
});

test("the bands show as met or missed, for a variant too, and any path can be a knob", async () => {
  const { page, cwd } = await opened({
    ...FILES,
    "yard.yaml": `${YARD}  variants:\n    careful: { deaths: ..0.01 }\n`,
  });
  const statuses = () => page.locator(".bands li").evaluateAll((bands) => bands.map(({ dataset }) => dataset.status));
  await setHorde(page, 12);
  expect(await statuses()).toEqual(["missed"]);
  await page.getByRole("combobox", { name: "Variant" }).selectOption("careful");
  await setHorde(page, 1);
  expect(await page.getByLabel(/^Deaths should be/).inputValue()).toBe("at most 0.01");
  expect(await statuses()).toEqual(["met"]);

  await pick(page, "Add a knob", "ana survival", /party.Ana.survival/);
  await setHorde(page, 8);
  await page.getByRole("slider", { name: /Ana's Survival/ }).press("ArrowRight");
  const flags = ["--variant", "careful", "--set", "horde=8", "--set", "party.Ana.survival=d10"];
  expect(await settled(page)).toBe(await printed(cwd, "yard.yaml", ...flags));
  expect(await textIn(page, "parts/party.yaml")).toBe(PARTY.replace("survival: d8", "survival: d10"));
});

test("the editor completes keys, says what they mean, and shows an error where it is", async () => {
  const { page } = await opened();
  await settled(page);
  await retype(page, `${YARD}tactics:\n  `);
  await page.keyboard.type("heads");
  await page.getByRole("option", { name: /^headshots.*aim for the head/ }).click();
  await page.keyboard.type("true");
  await settled(page);
  expect(await textIn(page)).toBe(`${YARD}tactics:\n  headshots: true`);
  await page.getByText("fleeWhen", { exact: true }).click();
  await page
    .locator(".hint")
    .getByText(/^fleeWhen: .*flee/)
    .waitFor();

  await tab(page, "parts/party.yaml");
  await retype(page, PARTY.replace("survival: d8", "survivl: d8"));
  await tab(page, "yard.yaml");
  await page.getByText("Out of date: there is an error").waitFor();
  expect(await page.getByRole("alert").filter({ hasText: "cannot be played" }).textContent()).toContain(
    'Did you mean "survival"?',
  );
  await button(page, "parts/party.yaml:3:5").click();
  await expect.poll(() => page.locator(".cm-lintRange-error").allTextContents()).toEqual(["survivl"]);
  expect(await page.locator(".cm-activeLine").textContent()).toContain("survivl");
  await page.keyboard.press("Control+Z");
  await settled(page);
  expect(await page.locator(".cm-lintRange-error").count()).toBe(0);
});

test("the party and the foes of a fight can be changed through controls alone", async () => {
  const { page } = await opened();
  await settled(page);
  await tab(page, "Build");
  await pick(page, "Add a member to the party", "a copy of Bo");
  const added = await card(page, "Newcomer");
  await added.getByLabel("Survival", { exact: true }).selectOption("d12");
  await pick(page, "Add an item to the stuff of Newcomer", "Axe");
  await card(added, "Axe");
  await button(await card(page, "Bo"), "Remove Bo").click();
  await pick(page, "Add a foe to the foes of Gate", "strong");
  await page.getByRole("group", { name: "Gate" }).getByLabel("How many strong").fill("2");
  await page.keyboard.press("Enter");
  await settled(page);
  expect(await textIn(page)).toBe(YARD.replace("$horde }", "$horde, strong: 2 }"));
  const newcomer = "{ name: Newcomer, survival: d12, stuff: [{ name: Axe, weapon: d8 }] }";
  expect(await textIn(page, "parts/party.yaml")).toBe(PARTY.replace("{ name: Bo, survival: d6 }", newcomer));

  await tab(page, "Build");
  await page
    .getByRole("group", { name: "Gate" })
    .getByLabel("Condition for fleeing", { exact: true })
    .fill("standing <=");
  await page.keyboard.press("Enter");
  await page.getByText("That change was not made.").waitFor();
  expect(await textIn(page, "yard.yaml")).toContain("fleeWhen: standing <= 1 and");
});

test("a pinned version gives the paired difference that compare does", async () => {
  const { page, cwd } = await opened({ ...FILES, "fewer.yaml": YARD.replace("horde: 6", "horde: 5") });
  await settled(page);
  await button(page, "Pin this version").click();
  await page.getByText("the same as the pinned").waitFor();
  await setHorde(page, 5);
  const [, change, range] = /^(.*) \((.*)\), higher than the pinned/.exec(
    await page.locator(".difference").textContent(),
  );
  const { stdout } = await deadreckon(cwd, "compare", "yard.yaml", "fewer.yaml", "--out", "out");
  expect(stdout.replaceAll("\n", " ")).toContain(`${change} (${range})`);
  await button(page, "Unpin").click();
  await page.locator(".difference").waitFor({ state: "detached" });
});

test("a cause of defeat leads to a run that is lost so, round by round", async () => {
  const { page, cwd } = await opened();
  await settled(page);
  await tab(page, "Replay");
  await button(page, /^A retreat at Gate/).click();
  const [, run] = /^Run (\d+), a retreat$/.exec(await page.getByRole("heading", { name: /^Run / }).textContent());
  await button(page, "Next round").click();
  const { stdout } = await deadreckon(cwd, "replay", "yard.yaml", "--run", run);
  const second = /Round 2\n(.*?)\n *Round 3/s.exec(stdout)[1].split("\n");
  expect(await page.getByRole("article").locator(".story > p, .story summary").allTextContents()).toEqual(
    second.map((line) => line.trim()),
  );
  const attack = page
    .getByRole("article")
    .locator(".story details", { hasText: / (hits|misses) / })
    .first();
  expect(await attack.locator("p").first().isVisible()).toBe(false);
  await attack.locator("summary").click();
  expect(await attack.locator("p").first().innerText()).toMatch(/\(d\d+\) against \d+, a (hit|miss)/);
});

async function ask(page, study) {
  await tab(page, "Ask");
  await page.getByLabel("Question").selectOption(study);
  await button(page, "Find out").click();
}

test("tuning to the goals gives an answer that can be applied", async () => {
  const { page } = await opened();
  await setHorde(page, 10);
  await ask(page, "tune");
  await button(page, /^Apply horde/)
    .first()
    .click();
  await page.getByText(/^Applied horde.* Undo takes it back\.$/).waitFor();
  await settled(page);
  expect(await page.locator(".bands li").getAttribute("data-status")).toBe("met");
  expect(await textIn(page)).toMatch(/horde: 6 # a first guess/);
  await button(page, "Undo").click();
  await tab(page, "Ask");
  await button(page, /^Apply horde/)
    .first()
    .waitFor();
  const changed = page.getByText("The scenario has changed since you asked.");
  expect(await changed.count()).toBe(0);
  await tab(page, "Knobs");
  await setHorde(page, 3);
  await tab(page, "Ask");
  await changed.waitFor();
});

test("each other study gives the command line's answer, and its report can be exported", async () => {
  const { page, cwd } = await opened({
    ...FILES,
    "yard.yaml": YARD.replace("4000", "600\nlearningRuns: 6000"),
  });
  await settled(page);
  const studies = {
    sweep: ["--vary", "horde=1..12"],
    compare: [],
    sensitivity: [],
    rank: ["--tactics"],
    coach: [],
    worth: ["--in", "horde"],
  };
  for (const [study, flags] of Object.entries(studies)) {
    await ask(page, study);
    await button(page, "Cancel").waitFor({ state: "detached" });
    const { stdout } = await deadreckon(cwd, study, "yard.yaml", ...flags, "--out", study);
    const answer = await page.getByRole("article").locator(".answer").textContent();
    expect(stdout.replaceAll("\n", " ").replaceAll("--", ""), study).toContain(answer);
  }
  const { name, bytes } = await saved(page, button(page, "Export this report"));
  expect(name).toBe("yard-worth.html");
  const heading = (html) => /<header>.*<\/header>/.exec(html)[0].replaceAll("--", "");
  expect(heading(String(bytes))).toBe(heading(readFileSync(`${cwd}/worth/report.html`, "utf8")));
});

test("a study shows its progress, and can be cancelled while the knobs go on working", async () => {
  const { page } = await opened({ ...FILES, "yard.yaml": YARD.replace("4000", "100M") });
  await ask(page, "sweep");
  await expect.poll(() => page.getByRole("progressbar").getAttribute("value").then(Number)).toBeGreaterThan(0);
  await page.getByRole("slider", { name: "Horde" }).press("Home");
  await page.locator(".reading:not(.stale) .level", { hasText: /over 9|^9\d/ }).waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await button(page, "Stop").click();
  await expect.poll(() => page.workers().length).toBe(0);
});
