import { expect, test } from "vitest";
import { baseline, loadScenarioText } from "../../../src/index.js";
import { BARE, CHAIN, load, PARTY, SYSTEM } from "../builders.js";

test("text with includes gives the scenario that the same files give", () => {
  const files = {
    "a.yaml": `${SYSTEM}include: [parts/b.yaml, ./c.yaml]\nparams: { idle: 1 }`,
    "parts/b.yaml": `${PARTY}include: [../c.yaml]\nrules: { turnDays: 5 }\nparams: { spare: 1 }`,
    "c.yaml": `${CHAIN}rules: { turnDays: 1 }`,
  };
  const set = { "rules.maxRounds": 7 };
  const seen = (scenario) => [scenario.name, scenario.inputs(), scenario.warnings.map(({ message }) => message)];
  const fromText = loadScenarioText(files["a.yaml"], { file: "a.yaml", read: (file) => files[file], set });
  expect(seen(fromText)).toEqual(seen(load(files, { set })));
});

test.each([
  [`${BARE}rules: { turnDay: 2 }`, /^scenario:4:10: .*Did you mean "turnDays"/],
  [`${BARE}include: [package.json]`, /^scenario:4:11: cannot read package.json: no text was given for it/],
  [`${BARE}include: [x/../scenario]`, /^scenario:4:11: circular include/],
  ["#".repeat(10_000_000), /larger than the limit/],
])("text is refused with its place, and never reads the disk (%#)", (text, message) => {
  expect(() => loadScenarioText(text)).toThrow(message);
});

test("the name of a text is no place for a baseline", async () => {
  await expect(baseline(loadScenarioText(BARE, { file: "nowhere/a.yaml" }))).rejects.toThrow("this scenario has none");
});
