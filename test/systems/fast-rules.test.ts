import { setFlagsFromString } from "node:v8";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";

setFlagsFromString("--allow-natives-syntax");
const hasFastProperties = new Function("object", "return %HasFastProperties(object)");
setFlagsFromString("--no-allow-natives-syntax");

test.each(["squad", "zsf"])("the rules of %s are no hash table to V8, which would slow a fight by a sixth", (name) => {
  expect(hasFastProperties(loadScenario(`test/cases/${name}-skirmish.yaml`).draft.spec.rules)).toBe(true);
});
