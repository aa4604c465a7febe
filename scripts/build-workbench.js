/** The parts of the workbench's page, as `dist/browser/workbench.json`. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { parse } from "yaml";
import { withLicences } from "./licences.js";

/** The first sentence of a text's first comment. */
function aboutOf(text) {
  const comment = (/^(#.*\n)+/m.exec(text)?.[0] ?? "").replace(/^# */gm, "").replaceAll("\n", " ");
  return /^.*?[.:](?= |$)/.exec(comment)?.[0].replace(/:$/, ".") ?? "";
}

async function gamesAndExamples() {
  const { projectOf } = await import("../dist/node/projects.js");
  const { SYSTEMS } = await import("../dist/systems/registry.js");
  const games = parse(readFileSync("kits/workbench/games.yaml", "utf8"));
  const examples = readdirSync("scenarios", { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => ({ file: join("scenarios", file), text: readFileSync(join("scenarios", file), "utf8") }))
    // The others are parts, for these to include.
    .filter(({ text }) => /^chain:/m.test(text))
    .map(({ file, text }) => {
      const { project, scenario } = projectOf(file);
      const included = /^include:.*/m.exec(text)?.[0] ?? "";
      const game = games.find(
        ({ system, includes = [""] }) =>
          system === scenario.system.id && includes.some((name) => included.includes(name)),
      );
      return { title: scenario.name, about: aboutOf(text), game: game.title, project };
    });
  const withStarter = ({ title, about, system, kit }) => {
    const text = kit
      ? readFileSync(`kits/starters/${kit}.yaml`, "utf8")
      : SYSTEMS.find(({ id }) => id === system).starter;
    const named = /^name:/m.test(text) ? text : text.replace(/^(?!#)/m, "name: New encounter\n");
    return { title, about, project: { main: "encounter.yaml", files: [{ name: "encounter.yaml", text: named }] } };
  };
  return { games: games.map(withStarter), examples };
}

/** A script as `unpacked` reads it. Its licences can still be read in the page. */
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
    // Nothing may throw as these load, even to be caught: V8 would parse the whole script again, for the stack trace.
    worker: packed(script("dist/workbench/backend/worker.js")),
    player: packed(script("dist/workbench/backend/player.js")),
    policy: policyFor([app, renderer].map((text) => createHash("sha256").update(text).digest("base64"))),
    examples: jsonInPage({ version: VERSION, ...(await gamesAndExamples()) }),
    style: bundle("src/workbench/ui/style/index.css").outputFiles[0].text,
    "report-style": readFileSync("dist/browser/report.css", "utf8"),
  };
  writeFileSync("dist/browser/workbench.json", JSON.stringify(parts));
  // They import libraries that an installed package does not have.
  for (const part of ["ui", "backend"]) rmSync(`dist/workbench/${part}`, { recursive: true });
}
