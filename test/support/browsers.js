/** The machine's own browsers, for the tests and the benchmark. Neither is to call home. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

function pathOf(browser, names) {
  const variable = browser.toUpperCase();
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] || onPath.find(existsSync);
  if (path === undefined) throw new Error(`This needs ${browser}. Put it on PATH, or set ${variable} to its path.`);
  return path;
}

export function launchChromium() {
  const executablePath = pathOf("Chromium", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: QUIET });
}

/** Through Puppeteer, since Playwright drives only its own build of Firefox. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  const executablePath = pathOf("Firefox", ["firefox-esr", "firefox"]);
  // Puppeteer would let all local files share one origin, and so one storage, which Firefox by default does not.
  const extraPrefsFirefox = { "network.dns.disabled": true, "security.fileuri.strict_origin_policy": true };
  return launch({ browser: "firefox", executablePath, extraPrefsFirefox });
}
