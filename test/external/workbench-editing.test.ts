/** Undo, files that come and go, the editor, and what must stay in reach, in Chromium. Each test shares one page. */
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import {
  button,
  drop,
  FILES,
  hordeOn,
  opened,
  PARTY,
  retype,
  setHorde,
  settled,
  tab,
  textIn,
  YARD,
} from "./workbench-page.js";

const fileTabs = (page) => page.getByRole("tablist", { name: "Files" }).getByRole("tab");
const withSheets = (...names) => YARD.replace("party.yaml]", `party.yaml, ${names.join(", ")}]`);
const SHEETS = { "foes.csv": "foe,hp\naverage,3\n", "more.csv": "foe,hp\nweak,1\n" };

/** Whether nothing is drawn over the middle of an element's right edge. */
const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { right, top, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(right - 8, top + height / 2));
  });

test("a drop is one Undo and can be made again, a file can be removed, and all are saved with their folders", async () => {
  const { page } = await opened();
  await settled(page);
  for (const attempt of ["first", "second"]) {
    await drop(page, { ...SHEETS, "yard.baseline.json": "{}" });
    await page.getByText("The scenario now includes foes.csv and more.csv").waitFor();
    expect(await textIn(page, "yard.yaml"), attempt).toBe(withSheets("foes.csv", "more.csv"));
    await button(page, "Undo").click();
    expect([await textIn(page, "yard.yaml"), await fileTabs(page).count()]).toEqual([YARD, 2]);
  }

  await retype(page, `${YARD}broken: [`);
  await drop(page, SHEETS);
  await page.getByText("That change was not made").waitFor();
  await tab(page, "parts/party.yaml");
  await button(page, "Undo").click();
  expect(await fileTabs(page).first().getAttribute("aria-selected")).toBe("true");
  await drop(page, SHEETS);
  await tab(page, "more.csv");
  await button(page, "Remove more.csv").press("Enter");
  await expect.poll(() => fileTabs(page).count()).toBe(3);
  expect(await page.evaluate(() => document.activeElement.contains(document.querySelector(".editor")))).toBe(true);
  expect(await page.evaluate(() => document.activeElement.closest("main") !== null)).toBe(true);

  await tab(page, "Knobs");
  await page.getByRole("spinbutton", { name: "horde, exactly" }).fill("5");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  const files = unzipSync(Buffer.concat(await (await download.createReadStream()).toArray()));
  expect(Object.keys(files)).toEqual(["yard.yaml", "parts/party.yaml", "foes.csv"]);
  expect(String(Buffer.from(files["yard.yaml"]))).toBe(withSheets("foes.csv").replace("horde: 6", "horde: 5"));
});

test("an answer is current again once its Apply is undone, and the value in force is not offered to apply", async () => {
  const { page } = await opened();
  await setHorde(page, 1);
  await tab(page, "Ask");
  await page.getByLabel("Question").selectOption("tune");
  await button(page, "Find out").click();
  const apply = button(page, /^Apply /).first();
  await apply.click();
  await page.getByText("Undo takes it back").waitFor();
  await button(page, "Undo").click();
  await apply.waitFor();
  expect(await page.getByText("The scenario has changed since").count()).toBe(0);
  await button(page, "Redo").click();
  await settled(page);
  await button(page, "Find out").click();
  await page.getByText("Undo takes it back").waitFor({ state: "detached" });
  await button(page, "Export this report").waitFor();
  expect(await page.locator("article .answer").textContent()).toMatch(/already|as it (is|stands)|no change/i);
  expect(await apply.count()).toBe(0);
});

test("a page says when it opens on a draft, and keeps a link that was only looked at", async () => {
  const { page, url, visit } = await opened();
  await settled(page);
  await drop(page, { "other.yaml": YARD.replace("Yard", "Other"), "party.yaml": PARTY });
  await page.getByRole("heading", { name: "Other", level: 1, exact: true }).waitFor();
  await button(page, "Share").click();
  await button(page, /^Copy a link/).click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.reload();
  await page.getByText(/^This is .* as you left it/).waitFor();
  await page.close();

  const later = await visit(url);
  await later.getByRole("heading", { name: "Yard", level: 1, exact: true }).waitFor();
  await later.goto(link);
  await later.getByRole("heading", { name: "Other", level: 1, exact: true }).waitFor();
  await button(later, "Open").click();
  await button(later, /as it came with this page/).click();
  await button(later, "Open").click();
  await later
    .getByRole("list", { name: "Your work" })
    .getByRole("button", { name: /^Other/ })
    .waitFor();
});

test("the editor indents, undoes, keeps its list over the report, and can be searched in the dark", async () => {
  const { page } = await opened(FILES, { colorScheme: "dark" });
  await page.locator(".report:not(.stale) .chart svg").first().waitFor();
  await retype(page, YARD);
  for (const line of ["abilities:", "roar:", "do:", "- to: enemy"]) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
  const typed = "abilities:\n  roar:\n    do:\n      - to: enemy\n        ";
  expect((await page.locator(".cm-line").allTextContents()).join("\n")).toContain(typed);

  await page.keyboard.press("Control+Space");
  await page.locator(".cm-tooltip-autocomplete").waitFor();
  for (const option of (await page.locator(".cm-tooltip-autocomplete li").all()).slice(0, 5))
    expect(await isOnTop(option)).toBe(true);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  expect(await page.locator(".cm-activeLine").textContent()).toBe("      - to: enemy");

  await page.keyboard.press("Control+f");
  const colours = (element) => [getComputedStyle(element).color, getComputedStyle(element).backgroundColor];
  expect(await page.getByRole("textbox", { name: "Find" }).evaluate(colours)).toEqual(
    await page.locator(".cm-editor").evaluate(colours),
  );
});

test("at 360 px nothing covers the figure or a button, Stop keeps a typed value, and a foe's knob is found", async () => {
  const files = { ...FILES, "yard.yaml": YARD.replace("4000", "100M") };
  const { page } = await opened(files, { viewport: { width: 360, height: 640 } });
  await page.getByText("sharpening…").waitFor();
  const overlaps = await page.locator(".gauge").evaluate((gauge) => {
    const linesOf = (selector) =>
      [...gauge.querySelectorAll(selector)].flatMap((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return [...range.getClientRects()];
      });
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
    return linesOf(".metric, .level, .interval").map((a) => linesOf(".status > *").some((b) => meet(a, b)));
  });
  expect(new Set(overlaps)).toEqual(new Set([false]));

  await tab(page, "Knobs");
  await page.getByRole("spinbutton", { name: "horde, exactly" }).fill("5");
  await button(page, "Stop").click();
  await button(page, "Play").waitFor();
  await expect.poll(() => textIn(page)).toContain("horde: 5");
  await tab(page, "Knobs");
  expect(await hordeOn(page)).toBe("5");

  await button(page, "Add a knob").click();
  await page.getByRole("searchbox").fill("zombie hit points");
  await expect.poll(() => page.locator(".picker li").first().textContent()).toMatch(/^Hit points of/);
  await button(page, /foes\.average\.hp/).click();
  await button(page, /^Remove the knob/).waitFor();
  await drop(page, { "photo.png": "" });
  await button(page, "Dismiss").waitFor();
  for (const each of await page.locator(".change button").all()) {
    await each.evaluate((element) => element.scrollIntoView({ block: "end" }));
    expect(await isOnTop(each)).toBe(true);
  }
  await page.evaluate(() => scrollTo(0, 1e6));
  const [footer, notice] = await Promise.all(["footer", ".floating"].map((part) => page.locator(part).boundingBox()));
  expect(footer.y + footer.height).toBeLessThanOrEqual(notice.y + 1);
});
