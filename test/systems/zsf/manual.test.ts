import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { sharedRules } from "../../../src/engine/scenario-fields.js";
import { loadScenario } from "../../../src/index.js";
import { encounters } from "../../../src/systems/encounter-table.js";
import { ana, probe } from "./builders.js";

const page = readFileSync(new URL("../../../docs/zsf.md", import.meta.url), "utf8");

test("the manual names every rules key of ZSF's own", () => {
  const { settings } = loadScenario({ system: "zsf", party: [ana()], chain: [probe] });
  const keys = settings
    .filter(
      ({ path }) => path.startsWith("rules.") && !Object.hasOwn({ ...sharedRules, encounters }, path.split(".")[1]),
    )
    // The hold table gives its keys by column.
    .map(({ path }) => path.replace(/^rules\.hold\.\w+/, "rules.hold.HOLD"));
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});

test("the manual's example is a scenario that loads without a warning", () => {
  expect(loadScenario(parse(/```yaml\n(.*?)```/s.exec(page)[1])).warnings).toEqual([]);
});
