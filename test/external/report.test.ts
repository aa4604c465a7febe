/** What holds for the page of every kind of report. */
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { textOf } from "../report/reports.js";
import { made, open, PHONE, REPORTS, saved, textFaults } from "./report-pages.js";

/** Scrolls to a chart's last mark that has a tooltip and an area, and gives its middle and its tooltip. */
function markOf(chart) {
  return chart.evaluate(async (holder) => {
    const mark = [...holder.querySelectorAll(".role-mark > path")].findLast((path) => {
      const { width, height } = path.getBoundingClientRect();
      return path.__data__.tooltip && width > 3 && height > 3;
    });
    mark.scrollIntoView({ block: "center", inline: "center" });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { x, y, width, height } = mark.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, tip: mark.__data__.tooltip };
  });
}

async function expectFit(page, when) {
  expect.soft(await textFaults(page), when).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), when).toBe(page.viewportSize().width);
}

async function expectTooltips(page, point) {
  for (const chart of await page.locator(".chart").all()) {
    const { x, y, tip } = await markOf(chart);
    await point(x, y);
    expect(await page.getByRole("tooltip").textContent()).toBe(tip);
    const box = await page.getByRole("tooltip").boundingBox();
    expect(Math.min(box.x, box.y, page.viewportSize().width - box.x - box.width)).toBeGreaterThanOrEqual(0);
  }
}

async function expectSaving(page, files) {
  for (const button of await page.getByRole("button", { name: "Save as SVG" }).all()) {
    const { name, bytes } = await saved(page, button);
    const { title } = JSON.parse(files[name.replace(/svg$/, "vl.json")]);
    expect(textOf(String(bytes))).toContain(title.text.join(" "));
    expect(String(bytes)).toMatch(/^<svg xmlns[^>]*>(<defs>.*<\/defs>)?<rect [^>]*fill="white"/);
  }
  const png = await saved(page, page.getByRole("button", { name: "Save as PNG" }).first());
  expect([png.name.endsWith(".png"), png.bytes.toString("latin1", 1, 4)]).toEqual([true, "PNG"]);

  const table = page.locator(".table").first();
  const [, ...rows] = parse((await saved(page, table.getByRole("button"))).bytes, { bom: true });
  expect(rows).toHaveLength(await table.locator("tbody tr").count());
  expect(rows.flat().filter((cell) => /^[-+]?[\d.,]+ (%|points)$|^=/.test(cell))).toEqual([]);
}

test.each(REPORTS)("the page for %s works on a phone, at a desk and without scripts", async (kind, ...lines) => {
  const folder = await made(...lines);
  const { page, troubles, files } = await open(folder, PHONE);
  const count = Object.keys(files).filter((name) => name.endsWith(".svg")).length;
  expect(count).toBeGreaterThan(0);
  expect(await page.locator(".chart svg").count()).toBe(count);
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  await expectFit(page, "on a phone");
  const scrolled = await page
    .locator(".chart")
    .evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth));
  expect.soft(scrolled, "a chart is wider than the phone").toBe(kind === "a heatmap that is long both ways");
  await expectTooltips(page, (x, y) => page.touchscreen.tap(x, y));
  await expectSaving(page, files);

  const narrow = await page.locator(".chart svg").elementHandles();
  await page.setViewportSize({ width: 1100, height: 800 });
  await page.waitForFunction((old) => old.every((svg) => !svg.isConnected), narrow);
  await expectFit(page, "at a desk");
  await expectTooltips(page, (x, y) => page.mouse.move(x, y));
  expect(await page.evaluate(() => [window.pwned, document.querySelectorAll("img, a").length])).toEqual([undefined, 0]);

  const plain = await open(folder, { ...PHONE, javaScriptEnabled: false });
  expect(await plain.page.locator(".chart svg:visible:has(.role-mark > path)").count()).toBe(count);
  expect(await plain.page.getByRole("button").count()).toBe(0);
  expect(await plain.page.locator(".chart :is(.heading, .role-title-subtitle)").count()).toBe(0);
  await expectFit(plain.page, "without scripts");
  const ids = await plain.page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  const strays = await plain.page
    .locator(".chart svg")
    .evaluateAll((all) =>
      all.flatMap((svg) =>
        [...svg.outerHTML.matchAll(/"url\((#[^)]+)\)"/g)].filter(([, id]) => !svg.querySelector(id)),
      ),
    );
  expect([...strays, ...troubles, ...plain.troubles]).toEqual([]);
});
