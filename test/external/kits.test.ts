/** Kits in Chromium and on a Redis queue. */
import { expect, onTestFinished, test } from "vitest";
import { startRedis, untilPrinted } from "../../bench/redis-server.js";
import { loadScenarioText, sweep } from "../../src/index.js";
import { start } from "../support/cli.js";
import { saved } from "./report-pages.js";
import { button, opened, printed, profile, settled } from "./workbench-page.js";

const YARD = `include: [kit:horde]
runs: 2000
party: [{ name: Ana, count: 2, hp: 3, abilities: [weapon] }]
foes: { runner: { unmodelled: [Leaping] } }
chain: [{ fight: Yard, foes: { walker: 2, runner: 2 } }]
`;

test("the page plays a kit, says what is not modelled, and saves and links the kit by its name", async () => {
  const { page, cwd, url } = await opened({ "yard.yaml": YARD });
  const figure = await settled(page);
  expect(figure.replaceAll("\u00a0", " ")).toBe(await printed(cwd, "yard.yaml"));
  expect(await page.locator(".caveat").textContent()).toBe("Not modelled: runner is played without Leaping.");

  await button(page, "Share").click();
  expect((await saved(page, button(page, "Save yard.yaml"))).bytes.toString()).toBe(YARD);
  await button(page, /^Copy a link/).click();
  const { hash } = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  expect(hash.length).toBeLessThan(2 * YARD.length);
  expect(await settled(await (await profile()).visit(url + hash))).toBe(figure);
});

test("a worker plays a kit's foe that only a sweep brings in", async () => {
  const { url, stop } = await startRedis("hunter2");
  onTestFinished(stop);
  await untilPrinted(start(["worker", "--threads", "1"], { env: { DEADRECKON_REDIS_URL: url } }).child, "is serving");
  const [scenario, vary] = [loadScenarioText(YARD), { "chain.Yard.foes.brute": "0..1" }];
  expect(await sweep(scenario, { vary, redis: url })).toEqual(await sweep(scenario, { vary }));
});
