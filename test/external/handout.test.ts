import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { handout, handoutText } from "../../src/index.js";
import { epic } from "../report/handout/builders.js";
import { hostile } from "../report/scenarios.js";
import { on } from "../study/builders.js";
import { launchChromium } from "../support/browsers.js";

const PIXELS_PER_MM = 96 / 25.4;
/** What the page's margins leave of each paper, in millimetres. */
const PAPERS = { A4: { width: 210 - 28, height: 297 - 30 }, Letter: { width: 215.9 - 28, height: 279.4 - 30 } };

const browser = await launchChromium();
afterAll(() => browser.close());

async function open(html, width, media) {
  const page = await browser.newPage({ viewport: { width: Math.floor(width), height: 800 } });
  onTestFinished(() => page.close());
  await page.emulateMedia({ media });
  await page.setContent(html);
  return page;
}

/** Each text or box that leaves its cell, its card or the page. On a screen, a table may scroll. */
function cutOff(page) {
  return page.evaluate(() => {
    const isOut = (box, frame) =>
      box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 3;
    const sheet = document.documentElement.getBoundingClientRect();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [...document.querySelectorAll("article, table, .boxes, .blank")];
    while (walker.nextNode()) if (walker.currentNode.data.trim() !== "") nodes.push(walker.currentNode);
    const range = document.createRange();
    return nodes.flatMap((node) => {
      range.selectNode(node);
      const box = (node instanceof Element ? node : range).getBoundingClientRect();
      const around = (selector) => node.parentElement.closest(selector);
      const scrolls = around(".scroll") && getComputedStyle(around(".scroll")).overflowX === "auto";
      const frames = [around("th, td, dt, dd"), !scrolls && around("article")].filter(Boolean);
      const isCut =
        frames.some((frame) => isOut(box, frame.getBoundingClientRect())) || (!scrolls && isOut(box, sheet));
      return isCut ? node.textContent.slice(0, 60) : [];
    });
  });
}

describe.each([
  ["Zombie Squad with house rules", "scenarios/zombie-squad/mall.yaml", {}],
  ["ZSF with vehicles and allies", "scenarios/zsf/road.yaml", { for: { days: "3..8" } }],
  ["a game with stats and a deck", "scenarios/custom/crossroads.yaml", {}],
  ["hostile names", hostile(), {}],
  ["12 columns of long names", epic({ steps: 12, foes: 6 }), {}],
])("%s", async (_, input, options) => {
  const { html } = handoutText(await handout(input, on({ runs: 50, ...options })), `deadreckon ${"x".repeat(200)}`);

  test.each(Object.keys(PAPERS))("has nothing cut off on %s", async (format) => {
    const { width, height } = PAPERS[format];
    const page = await open(html, width * PIXELS_PER_MM, "print");
    expect(await cutOff(page)).toEqual([]);
    expect(await page.locator("script, img").count()).toBe(0);

    // Fewer pages would mean that it was shrunk or clipped, and many more that they are left half empty.
    const filled = (await page.evaluate(() => document.body.offsetHeight)) / (height * PIXELS_PER_MM);
    const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
    expect(pages).toBeGreaterThanOrEqual(filled);
    expect(pages).toBeLessThanOrEqual(Math.ceil(1.4 * filled));
  });

  test("fits a phone", async () => {
    const page = await open(html, 360, "screen");
    expect(await cutOff(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("text that is cut off is noticed", async () => {
  const { html } = handoutText(await handout(epic({ steps: 1, foes: 1, variants: 0 }), on({ runs: 1 })));
  const page = await open(html.replace("overflow-wrap: anywhere;", ""), PAPERS.A4.width * PIXELS_PER_MM, "print");
  expect(await cutOff(page)).toContain("W".repeat(60));
});
