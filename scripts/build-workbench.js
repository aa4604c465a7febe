/** The parts of the workbench's page, as `dist/browser/workbench.json`. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { withLicences } from "./licences.js";

/** The page opens on this one. */
const FIRST_EXAMPLE = "gas-station.yaml";

async function examples() {
  const { projectOf } = await import("../dist/node/projects.js");
  const { loadScenarioText } = await import("../dist/scenario/load.js");
  const { SYSTEMS } = await import("../dist/systems/registry.js");
  const all = readdirSync("scenarios", { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => join("scenarios", file))
    // The others are parts, for these to include.
    .filter((file) => /^chain:/m.test(readFileSync(file, "utf8")))
    .map(projectOf);
  const starters = SYSTEMS.map(({ starter: text }) => ({
    project: { main: "scenario.yaml", files: [{ name: "scenario.yaml", text }] },
    scenario: loadScenarioText(text),
  }));
  const isFirst = ({ project }) => Number(project.main === FIRST_EXAMPLE);
  return [...all.sort((a, b) => isFirst(b) - isFirst(a)), ...starters].map(({ project, scenario }) => ({
    title: scenario.name,
    game: scenario.system.title,
    project,
  }));
}

/** A script as `unpackScripts` reads it. Its licences can still be read in the page. */
function packed(script) {
  return `${script.slice(0, script.indexOf("*/") + 2)}\n${deflateSync(script).toString("base64")}`;
}

export async function buildWorkbench(forBrowsers) {
  const { inlineScript } = await import("../dist/report/formats/html.js");
  const { jsonInPage, policyFor } = await import("../dist/workbench/page.js");
  const { VERSION } = await import("../dist/node/version.js");
  const bundle = (entry, more) =>
    buildSync({ ...forBrowsers, entryPoints: [entry], write: false, metafile: true, ...more });
  const script = (entry, more) => inlineScript(withLicences(bundle(entry, { format: "iife", ...more })));
  const app = script("dist/workbench/ui/main.js");
  const renderer = script("dist/workbench/renderer.js", { globalName: "deadreckonRenderer" });
  const parts = {
    app,
    renderer: packed(renderer),
    // seedrandom asks for Node's crypto, which it needs only when it is given no seed.
    worker: packed(script("dist/workbench/backend/worker.js", { external: ["crypto"] })),
    policy: policyFor([app, renderer].map((text) => createHash("sha256").update(text).digest("base64"))),
    examples: jsonInPage({ version: VERSION, examples: await examples() }),
    style: bundle("src/workbench/ui/style/index.css").outputFiles[0].text,
    "report-style": readFileSync("dist/browser/report.css", "utf8"),
  };
  writeFileSync("dist/browser/workbench.json", JSON.stringify(parts));
  // They import libraries that an installed package does not have.
  for (const part of ["ui", "backend"]) rmSync(`dist/workbench/${part}`, { recursive: true });
}
