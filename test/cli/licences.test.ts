/** The pages are made to be mailed, so each carries the licences of the code in it. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { filesIn, inProcess, sandbox } from "../support/cli.js";
import { QUICK, yard } from "./fixture.js";

const licenceOf = (name, file = "LICENSE") => readFileSync(`node_modules/${name}/${file}`, "utf8").trim();
const packagesIn = (text) => text.match(/^\S+(?= \d+\.\d+\.\d+$)/gm);

test("a report has the licences of its charts' code, and of no other", async () => {
  const cwd = yard();
  await inProcess(cwd, "run", "yard.yaml", ...QUICK);
  const page = readFileSync(join(cwd, "reports/yard/report.html"), "utf8");
  // The last two come inside vega-embed's own bundle.
  const held = ["vega", "vega-lite", "d3-scale", "semver", "fast-json-patch"];
  expect(packagesIn(page)).toEqual(expect.arrayContaining(held));
  for (const name of held.slice(0, -1)) expect(page).toContain(licenceOf(name));
  expect(packagesIn(page).filter((name) => /yaml|yargs|preact|codemirror/.test(name))).toEqual([]);
});

test("each script of the workbench has its own, so that a report or a copy made from them does too", async () => {
  const cwd = yard();
  await inProcess(cwd, "workbench", "--no-open", "--out", "bench.html");
  const page = readFileSync(join(cwd, "bench.html"), "utf8");
  const script = (id) => page.split(`id="${id}">`)[1].split("</script>")[0];
  for (const [id, name] of Object.entries({ app: "preact", renderer: "vega", worker: "yaml" }))
    expect(script(id)).toContain(licenceOf(name));
  expect(packagesIn(script("renderer"))).not.toContain("preact");
});

const SRD =
  "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.";

test.each([
  ["run", "report.html"],
  ["handout", "handout.html"],
])("what %s makes of the d20 game has the SRD's statement, beside the scenario's own", async (command, page) => {
  const crypt = JSON.stringify(resolve("scenarios/custom/crypt.yaml"));
  const cwd = sandbox({ "mine.yaml": `include: [${crypt}]\nattribution: { Map: The map is by <Ana>. }` });
  await inProcess(cwd, command, "mine.yaml", "--out", "out", ...QUICK);
  const text = filesIn(join(cwd, "out"))[page];
  expect([text.includes(SRD), text.includes("The map is by &lt;Ana&gt;.")]).toEqual([true, true]);
});
