/** Opening, keeping and sharing, in Chromium. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { drawn, saved } from "./report-pages.js";
import {
  button,
  drop,
  FILES,
  hordeOn,
  opened,
  PARTY,
  printed,
  profile,
  setHorde,
  settled,
  tab,
  textIn,
  written,
  YARD,
} from "./workbench-page.js";

const dialog = (page) => page.getByRole("dialog");

async function shared(page, name) {
  if ((await dialog(page).count()) === 0) await button(page, "Share").click();
  return saved(page, button(page, name));
}

test("the scenario is saved with its comments and line ends, and the report, the handout and the page with it", async () => {
  const windows = YARD.replaceAll("\n", "\r\n");
  const { page, cwd, visit } = await opened({ ...FILES, "yard.yaml": windows });
  const figure = await setHorde(page, 5);
  expect(await shared(page, "Save yard.yaml")).toEqual({
    name: "yard.yaml",
    bytes: Buffer.from(windows.replace("horde: 6", "horde: 5")),
  });

  const open = async (name) => {
    const file = await shared(page, name);
    writeFileSync(join(cwd, file.name), file.bytes);
    return visit(pathToFileURL(join(cwd, file.name)).href);
  };
  const report = await open(/^Export the report/);
  await drawn(report);
  expect((await report.locator(".answer").textContent()).replaceAll("\u00a0", " ")).toContain(figure);
  expect(await report.locator("footer pre").textContent()).toBe("deadreckon run yard.yaml --runs 4000");
  expect(await (await open(/^Export the handout/)).locator("body").textContent()).toMatch(/Ana.*Axe.*Gate/s);

  await page.keyboard.press("Escape");
  await button(page, "Pin this version").click();
  const copy = await shared(page, /^Save a copy of this page/);
  writeFileSync(join(cwd, copy.name), copy.bytes);
  const mailed = await (await profile()).visit(pathToFileURL(join(cwd, copy.name)).href);
  expect(await settled(mailed)).toBe(figure);
  await mailed.getByText("the same as the pinned").waitFor();
  // A section gets its charts, and their buttons, as it comes into view.
  await mailed.locator(".report > div").first().scrollIntoViewIfNeeded();
  expect((await saved(mailed, button(mailed, /^Save as SVG/).first())).name).toBe("outcomes.svg");
});

test("work survives a reload, a crash and a second tab, and two tabs keep both their edits", async () => {
  const { page, url, visit, context } = await opened();
  await setHorde(page, 3);
  await page.reload();
  expect(await hordeOn(page)).toBe("3");
  await setHorde(page, 4);
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);

  const [first, second] = [await visit(url), await visit(url)];
  expect([await hordeOn(first), await hordeOn(second)]).toEqual(["4", "4"]);
  await setHorde(first, 7);
  await setHorde(second, 8);
  for (const each of [first, second]) await each.reload();
  expect([await hordeOn(first), await hordeOn(second)]).toEqual(["7", "8"]);
});

test("opening an example, a file or a link keeps the edits, to be opened again", async () => {
  const { page, url } = await opened();
  await button(page, "Share").click();
  await button(page, /^Copy a link/).click();
  const link = await dialog(page).getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  await setHorde(page, 2);

  await page.goto(link);
  await page.locator('[aria-valuetext="6"]').waitFor();
  await drop(page, { "other.yaml": YARD.replace("Yard", "Other"), "party.yaml": PARTY });
  await page.getByRole("heading", { name: "Other", level: 1 }).waitFor();
  await button(page, "Open").click();
  await dialog(page).getByRole("button", { name: "Border war" }).click();
  await page.getByRole("heading", { name: "Border war", level: 1 }).waitFor();

  await page.goto(url);
  await button(page, "Open").click();
  const kept = page.getByRole("list", { name: "Your work" }).getByRole("button", { name: /^Yard/ });
  // The newer one is the link.
  await kept.last().click();
  expect(await hordeOn(page)).toBe("2");
});

test("a link carries the scenario to another browser, and one that is damaged or huge says so", async () => {
  const { page } = await opened(FILES, { permissions: ["clipboard-read", "clipboard-write"] });
  const figure = await setHorde(page, 3);
  await button(page, "Share").click();
  await button(page, /^Copy a link/).click();
  await dialog(page).getByText("Copied").waitFor();
  const fragment = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;

  const [{ url }, { visit }] = await Promise.all([
    written({ "other.yaml": YARD.replace("Yard", "Other"), ...FILES }),
    profile(),
  ]);
  const other = await visit(url + fragment);
  expect(await settled(other)).toBe(figure);
  await other.reload();
  expect([other.url(), await hordeOn(other)]).toEqual([url, "3"]);

  const packed = (text) => `#scenario=${deflateSync(text).toString("base64url")}`;
  const refusals = [
    [fragment.slice(0, -40), "damaged"],
    [packed(" ".repeat(2e7)), "limit of 8 MB"],
    [packed('{"format":2}'), "newer"],
  ];
  for (const [bad, reason] of refusals) {
    await other.goto(url + bad);
    await other.getByRole("alert").getByText(reason).waitFor();
  }
  expect(await hordeOn(other)).toBe("3");
});

test("what format 1 stored still opens, and what a later one stored is left alone", async () => {
  const { page } = await opened();
  const stored = readFileSync("test/external/workbench-format-1.json", "utf8");
  await page.evaluate((text) => {
    localStorage.setItem("deadreckon:draft:old", text);
    localStorage.setItem("deadreckon:draft:new", '{"format":2}');
  }, stored);
  await button(page, "Open").click();
  await button(page, /^Old duel/).click();
  await settled(page);
  expect(await page.locator(".gauge").textContent()).toMatch(/^Deaths.*higher than the pinned/);
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("3");
  expect(await page.evaluate(() => localStorage.getItem("deadreckon:draft:new"))).toBe('{"format":2}');
});

test("where the browser stores nothing, the page says so and asks before it gives up an edit", async () => {
  const [{ url }, { context, visit }] = await Promise.all([written(), profile()]);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await visit(url);
  await setHorde(page, 3);
  await page.getByText("This browser is not keeping your work").waitFor();
  await button(page, "Open").click();
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss().then(() => question.message()));
  await dialog(page).getByRole("button", { name: "Border war" }).click();
  expect(await asked).toContain("Discard");
  await page.keyboard.press("Escape");
  expect(await hordeOn(page)).toBe("3");
});

test("a dropped spreadsheet joins the scenario, and a missing include is asked for", async () => {
  const table = "Foe;HP\naverage;3\n";
  const joined = YARD.replace("party.yaml]", "party.yaml, foes.csv]");
  const { page, cwd } = await opened({ ...FILES, "joined.yaml": joined, "foes.csv": table });
  await settled(page);
  await drop(page, { "foes.csv": table });
  await expect.poll(() => textIn(page)).toBe(joined);
  expect(await settled(page)).toBe(await printed(cwd, "joined.yaml"));

  await button(page, "Open").click();
  await page.locator("[type=file]").setInputFiles(join(cwd, "yard.yaml"));
  await page.getByText("The page does not have parts/party.yaml.").waitFor();
  await drop(page, { "party.yaml": PARTY });
  expect(await settled(page)).toBe(await printed(cwd, "yard.yaml"));
  await drop(page, { "photo.png": "" });
  await page.getByText('"photo.png" is neither a scenario').waitFor();
  await tab(page, "Knobs");
});

test("Save waits for a value that was just typed, and keeps a comment in an old code page", async () => {
  const text = `# très dur\n${YARD.replace("include: [parts/party.yaml]\n", PARTY)}`;
  const { page } = await opened({ "yard.yaml": Buffer.from(text, "latin1") });
  await settled(page);
  await page.getByRole("spinbutton", { name: "horde, exactly" }).fill("5");
  const { bytes } = await saved(page, button(page, "Save"));
  expect(bytes.toString("latin1")).toBe(text.replace("horde: 6", "horde: 5"));
});

test("work that another tab deletes is kept by the tab that has it open", async () => {
  const { page, url, visit } = await opened();
  await setHorde(page, 3);
  const other = await visit(url);
  await other.evaluate(() => localStorage.clear());
  await page.waitForFunction(() => localStorage.length > 0);
  await page.reload();
  expect(await hordeOn(page)).toBe("3");
});

test("the report's files are the command's own", async () => {
  const { page, cwd } = await opened();
  await settled(page);
  const files = unzipSync((await shared(page, /^Export all its files/)).bytes);
  await printed(cwd, "yard.yaml");
  expect(Buffer.from(files["tension.csv"])).toEqual(readFileSync(join(cwd, "out/tension.csv")));
});
