/** Strangers' scenarios, small screens, assistive technology and Firefox. */
import { readFileSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hostile } from "../report/scenarios.js";
import { launchFirefox } from "../support/browsers.js";
import { PATIENCE } from "../support/patience.js";
import { button, FILES, opened, printed, retype, settled, tab, written, YARD } from "./workbench-page.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Calls `look` with each part of the page in view. */
async function tour(page, look) {
  await settled(page);
  await button(page, "Pin this version").click();
  await settled(page);
  await page.locator(".report:not(.stale)").scrollIntoViewIfNeeded();
  await page.locator(".report:not(.stale) .chart svg").first().waitFor();
  await page.locator(".curve.stale").first().waitFor({ state: "detached" });
  await look("knobs and report");
  await tab(page, "Build");
  await page.locator(".card summary").first().click();
  await button(page, "Add a member to the party").click();
  await page.locator(".picker li").first().waitFor();
  await look("the list to add from");
  await page.keyboard.press("Escape");
  await button(page, /^Add a map/).click();
  await page.locator(".build .map:visible").waitFor();
  await settled(page);
  await page.locator(".report:not(.stale)").waitFor();
  await button(page, "New").click();
  await button(page, /^Zombie Squad/).click();
  // The check passes over text that has anything behind it, so the dialog's faintest is compared with text that it has seen.
  const colourOf = (selector) => page.locator(selector).evaluate((element) => getComputedStyle(element).color);
  expect(await colourOf("dialog .eyebrow")).toBe(await colourOf("footer"));
  await look("the choice of a game");
  await page.keyboard.press("Escape");
  await tab(page, "Replay");
  await page.locator(".look .menu button").first().click();
  await page.getByRole("article").waitFor();
  await look("forms and replay");
  await tab(page, /^Text/);
  await tab(page, "Ask");
  await page.getByLabel("Question").selectOption("compare");
  await button(page, "Find out").click();
  await page.getByRole("article").locator(".answer").waitFor();
  await look("text and question");
  for (const name of ["Open", "Share"]) {
    await button(page, name).click();
    await look(name);
    await page.keyboard.press("Escape");
  }
}

test.each([
  ["wide and light", { colorScheme: "light" }],
  ["360 px and dark", { colorScheme: "dark", viewport: { width: 360, height: 700 }, hasTouch: true }],
])("%s, no part of the page fails an accessibility check or is wider than the screen", async (_, options) => {
  const { page } = await opened(FILES, options);
  await page.evaluate(AXE);
  const look = async (part) => {
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
    expect.soft(faults, part).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), part)
      .toBeLessThanOrEqual(0);
  };
  await tour(page, look);
  await retype(page, YARD.replace("foes:", "fos:"));
  await page.getByText("Out of date: there is an error").waitFor();
  await look("an error");
});

test("the keyboard reaches every control, and gets out of the editor", async () => {
  const { page } = await opened();
  await settled(page);
  const stops = async (count) => {
    const names = [];
    while (names.length < count) {
      await page.keyboard.press("Tab");
      const name = await page.evaluate(
        ({ activeElement: at } = document) =>
          at.ariaLabel ?? at.labels?.[0]?.firstChild.textContent.trim() ?? at.textContent,
      );
      // It comes and goes as best play is learned.
      if (name !== "Stop") names.push(name);
    }
    return names;
  };
  const toolbar = ["Undo", "Redo", "New", "Open", "Save", "Share"];
  const goals = [
    "Chance of winning should be",
    "Remove the goal for chance of winning",
    "Tune to the goals",
    "Add a goal",
  ];
  expect(await stops(14)).toEqual([...toolbar, ...goals, "Show", "Variant", "Pin this version", "Knobs"]);
  expect(await stops(4)).toEqual(["horde, exactly", "Horde", "Add a knob", "Report"]);
  await page.getByRole("tab", { name: "Knobs" }).press("End");
  expect(await stops(3)).toEqual(["yard.yaml", "The text of yard.yaml", "Report"]);
});

test("a stranger's text stays text", async () => {
  const scenario = { ...hostile(), runs: 500, name: '</script><img src=x onerror="console.log(1)"><!--' };
  const { page } = await opened({ "x.json": JSON.stringify(scenario) });
  await tour(page, async (part) => {
    const strays = await page
      .locator("#root :is(img, iframe, object, a, style, script:not([type='application/json']))")
      .count();
    expect(strays, part).toBe(0);
  });
  expect(await page.locator("h1").textContent()).toBe(scenario.name);
});

test("the page's policy stops a request, from the page and from a worker, and a script that is not its own", async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const { page, troubles } = await opened();
  await settled(page);
  const address = `http://127.0.0.1:${server.address().port}/`;
  const attempt = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "stopped",
    );
  for (const place of [page, page.workers()[0]]) expect(await place.evaluate(attempt, address)).toBe("stopped");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect([requests, await page.evaluate(() => window.ran)]).toEqual([[], undefined]);
  await expect.poll(() => troubles.join()).toContain("script-src");
  expect(troubles.splice(0).filter((trouble) => !/Content Security Policy/.test(trouble))).toEqual([]);
});

test("a scenario that would play for days leaves the page alive, and can be stopped or mended", async () => {
  const endless = `system: custom
rules: { maxRounds: 1000 }
party: [{ name: Ana }]
foes: { rat: {} }
chain: [{ fight: Pit, times: 9000, foes: { rat: 90000 }, winWhen: round >= 1000 }]
`;
  const { page } = await opened({ "pit.yaml": endless });
  await page.getByRole("heading", { name: "pit", exact: true }).waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped, and out of date").waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Play").click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await retype(page, `runs: 100\n${endless.replace("times: 9000", "times: 1").replace("90000", "1")}`);
  expect(await settled(page)).toMatch(/^(100|over)/);
});

test("Firefox gives the command line's numbers, answers a slider, draws the charts, and keeps work for one address", async () => {
  const { url, cwd } = await written();
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.goto(url);
  const figure = async () => {
    await page.waitForSelector('.gauge[data-runs="4000"]');
    return page.$eval(
      ".reading",
      ({ children: [, level, interval] }) => `${level.textContent} (${interval.textContent})`,
    );
  };
  expect(await figure()).toBe(await printed(cwd, "yard.yaml"));
  await page.focus("[type=range]");
  await page.keyboard.press("ArrowLeft");
  await page.waitForSelector('[aria-valuetext="5"]');
  expect(await figure()).toBe(await printed(cwd, "yard.yaml", "--set", "horde=5"));
  // A chart is drawn only as it comes into view.
  await (await page.waitForSelector(".report:not(.stale)")).scrollIntoView();
  await page.waitForSelector(".report:not(.stale) .chart svg .role-mark > *");

  await page.reload();
  await page.waitForSelector('[aria-valuetext="5"]');
  // Each local file has a store of its own, as the manual and the page say.
  renameSync(join(cwd, "page.html"), join(cwd, "moved.html"));
  await page.goto(url.replace("page.html", "moved.html"));
  await page.waitForSelector('[aria-valuetext="6"]');
  await page.$$eval("button", (buttons) => buttons.find(({ textContent }) => textContent === "Open").click());
  await page.waitForSelector("dialog ::-p-text(is moved or renamed)");
});
