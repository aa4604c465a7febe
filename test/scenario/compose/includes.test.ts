import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { sandbox } from "../../support/cli.js";
import { BARE, CHAIN, errorsOf, inputsOf, PARTY, SYSTEM } from "../builders.js";

test("maps merge key by key, however the keys are spelt", () => {
  const inputs = inputsOf({
    "a.yaml": `${BARE}include: [b.yaml]\nRules: { Max Rounds: 7 }\nfoes: { BRUTE: { hp: 30 } }`,
    "b.yaml": "rules: { maxRounds: 50, turnDays: 5 }\nfoes: { brute: { hp: 14, bite: d12 } }",
  });
  expect(inputs).toMatchObject({
    "rules.maxRounds": "7",
    "rules.turnDays": "5",
    "foes.brute.hp": "30",
    "foes.brute.bite": "d12",
  });
});

test("a list replaces the included one", () => {
  expect(inputsOf({ "a.yaml": `${BARE}include: b.yaml`, "b.yaml": "party: [{ name: Bo }]" }).party).toBe("[Ana]");
});

test("a later include lies over an earlier one", () => {
  const files = { "b.yaml": "rules: { turnDays: 5 }", "c.yaml": "rules: { turnDays: 6 }" };
  expect(inputsOf({ ...files, "a.yaml": `${BARE}include: [b.yaml, c.yaml]` })["rules.turnDays"]).toBe("6");
});

test("a file included by two others lies under both", () => {
  const inputs = inputsOf({
    "a.yaml": "include: [b.yaml, c.yaml]",
    "b.yaml": "include: [base.yaml]\nrules: { turnDays: 5 }",
    "c.yaml": "include: [./base.yaml]\nrules: { maxRounds: 6 }",
    "base.yaml": `${BARE}rules: { turnDays: 1, maxRounds: 1 }`,
  });
  expect(inputs).toMatchObject({ "rules.turnDays": "5", "rules.maxRounds": "6" });
});

test("a path is relative to the file that holds it, with either slash", () => {
  const inputs = inputsOf({
    "a.yaml": `${SYSTEM}include: ['部隊 🧟\\b.YML']`,
    "部隊 🧟/b.YML": `${PARTY}include: [../c.json]`,
    "c.json": '{ "chain": [{ "rest": "Camp" }] }',
  });
  expect(inputs).toMatchObject({ party: "[Ana]", chain: "[Camp]" });
});

test.each([
  ["beside the real folder", ["real"], "real"],
  ["beside the real folder before beside the link", ["real", "linked"], "real"],
  ["beside the link if it is only there", ["linked"], "linked"],
])("an include that climbs out of a linked folder is found %s", (_, folders, found) => {
  const folder = sandbox({
    "real/inner/a.yaml": `${BARE}include: [../b.yaml]`,
    "linked/other.txt": "",
    ...Object.fromEntries(folders.map((each) => [`${each}/b.yaml`, `name: ${each}`])),
  });
  symlinkSync(join(folder, "real/inner"), join(folder, "linked/inner"));
  expect(loadScenario(join(folder, "linked/inner/a.yaml")).name).toBe(found);
});

test("an included file takes the params of the file that includes it", () => {
  const inputs = inputsOf({
    "a.yaml": `${SYSTEM}${CHAIN}include: [b.yaml]\nparams: { players: 5 }`,
    "b.yaml": "params: { players: 2 }\nparty: [{ name: Ana, count: $players }]",
  });
  expect(inputs["party.Ana.count"]).toBe("5");
});

test("each missing include is reported where it is named, and nothing that it would have given", () => {
  expect(errorsOf(`${SYSTEM}include: [b.yaml, c.yaml]`)).toEqual([
    "a.yaml:2:11: cannot read b.yaml: there is no such file.",
    "a.yaml:2:19: cannot read c.yaml: there is no such file.",
  ]);
});

test.each([
  ["a ring", "include: [a.yaml]", /^b.yaml:1:11: circular include: a.yaml/],
  ["a file that includes itself", "include: [b.yaml]", /^b.yaml:1:11: circular include: b.yaml/],
  ["a folder", "include: [.]", /^b.yaml:1:11: .*a folder, not a file/],
  ["a map of files", "include: { c: d }", /^b.yaml:1:10: include lists file names/],
  ["an empty file", "# nothing yet", /^b.yaml:1:1: the file is empty/],
  ["the other system", "system: zsf", /^b.yaml:1:9: this file is for zsf/],
  ["a slip", "\nrules: { turnDay: 2 }", /^b.yaml:2:10: .*Did you mean "turnDays"/],
  ["a duplicate", "runs: 1\nruns: 2", /^b.yaml:2:1: "runs" is a duplicate/],
])("%s in an included file is reported there", (_, text, message) => {
  expect(errorsOf({ "a.yaml": `${BARE}include: [b.yaml]`, "b.yaml": text })).toEqual([expect.stringMatching(message)]);
});
