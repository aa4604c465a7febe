/** Follows docs/start.md in Chromium, and takes the manual's pictures of the workbench on the way. Build first. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../test/support/browsers.js";

const folder = mkdtempSync(join(tmpdir(), "deadreckon-pictures-"));
const [workbench, handout] = ["workbench.html", "handout.html"].map((name) => join(folder, name));
const browser = await launchChromium();
try {
  execFileSync(process.execPath, ["dist/cli/main.js", "workbench", "--out", workbench, "--no-open"]);
  const page = await browser.newPage({ viewport: { width: 1200, height: 860 } });
  const button = (name) => page.getByRole("button", { name }).first();
  const tab = (name) => page.getByRole("tab", { name }).click();
  const type = async (box, text) => {
    await box.fill(text);
    await box.press("Enter");
    await box.blur();
  };
  const take = (part, name) => part.screenshot({ path: `docs/pictures/${name}.png`, style: ".gauge { opacity: 0 }" });

  await page.goto(pathToFileURL(workbench).href);
  await button(/^Zombie Squad/).click();
  await take(page.locator(".games"), "choose");
  await button(/^Gas station/).click();

  await tab("Build");
  const card = (name) => page.getByRole("group", { name, exact: true }).first();
  await type(card("Forecourt").getByLabel("Name", { exact: true }).first(), "Car wash");
  await type(
    card("Car wash")
      .getByLabel(/strong/)
      .and(page.locator("input"))
      .first(),
    "4",
  );
  await page.locator(".reading:not(.stale)").waitFor();
  await take(card("Car wash").locator(".."), "build");

  await type(page.getByLabel("Chance of winning should be"), "70%");
  await button("Tune to the goals").click();
  await page.getByText(/^Applied horde=7\./).waitFor();
  await tab("Knobs");
  await tab("Report");
  await page.locator('[data-play="best"] strong', { hasText: "%" }).waitFor({ timeout: 180_000 });
  await page.locator('.bands [data-status="met"]').waitFor();
  await take(page.locator(".summary"), "goal");
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: "docs/workbench.png" });

  await tab("Replay");
  await button(/^A win/).click();
  await page.getByLabel("Scene and round").selectOption({ index: 5 });
  while (!/hits Survivor.* left/.test(await page.locator(".told").textContent())) await button(/^Next$/).click();
  await page.addStyleTag({
    content: ".watching > :is(h2, h3, ul, .story) { display: none } .watching { padding: 0.75rem }",
  });
  await take(page.locator(".watching"), "replay");

  await button("Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(/^Export the handout/).click()]);
  await download.saveAs(handout);
  await page.setViewportSize({ width: 760, height: 620 });
  await page.goto(pathToFileURL(handout).href);
  await take(page, "handout");
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
