/** Files that are dropped on the page, taken out of a scenario, or saved together. */
import { expect, test } from "vitest";
import { givenFiles, pathsToSave, withoutFile } from "../../src/workbench/backend/opening.js";
import { workOf } from "./fakes.js";

const yard = (include) => `system: zombie-squad\n${include}\nchain: [{ fight: Yard, foes: { weak: 2 } }]\n`;
const PARTY = "party: [{ name: Ana }]\n";
const dropped = (...names) =>
  givenFiles(names.map((name) => ({ name, bytes: Buffer.from(name === "yard.yaml" ? yard("") : "{}") })));

test("a baseline among dropped files is passed over, and one on its own is named for what it is", () => {
  const { files, main } = dropped("yard.baseline.json", "yard.yaml", "yard.baseline (1).json");
  expect([main, files.map(({ name }) => name)]).toEqual(["yard.yaml", ["yard.yaml"]]);
  expect(() => dropped("yard.baseline.json")).toThrow("is a baseline");
  expect(() => dropped("yard.zip")).toThrow("Unpack it");
});

test.each([
  ["include: [party.yaml, foes.csv] # both", "include: [party.yaml] # both"],
  ["include:\n  - ./sheets/foes.csv\n  - party.yaml # ours", "include:\n  - party.yaml # ours"],
  ["include: foes.csv", "include: []"],
  ["include: [more-foes.csv] # not foes.csv", "include: [more-foes.csv] # not foes.csv"],
])("a file that is removed is taken out of %j", (before, after) => {
  const { project } = workOf({ "yard.yaml": yard(before), "party.yaml": PARTY, "foes.csv": "foe,hp\nweak,3\n" });
  expect(withoutFile(project, "foes.csv")).toEqual(workOf({ "yard.yaml": yard(after), "party.yaml": PARTY }).project);
});

test("files are saved where their includes look for them, and none outside the zip", () => {
  const saved = (include, name) => pathsToSave(workOf({ "yard.yaml": yard(include), [name]: PARTY }).project);
  expect(saved("include: [parts/party.yaml]", "party.yaml")).toEqual(["yard.yaml", "parts/party.yaml"]);
  expect(saved("include: [../shared/party.yaml]", "../shared/party.yaml")).toEqual([
    "this-scenario/yard.yaml",
    "shared/party.yaml",
  ]);
  for (const name of ["/party.yaml", "a/../../party.yaml", "..\\party.yaml", "C:\\party.yaml"])
    expect(saved("", name)[1]).toBe("party.yaml");
});
