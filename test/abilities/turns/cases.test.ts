import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../../src/index.js";
import { here } from "../../support/here.js";

const FOLDER = "test/cases/turns";

/** The comment at the top of each works its figures out on paper. */
test.each(readdirSync(FOLDER))("%s meets its expect", async (file) => {
  expect((await check(`${FOLDER}/${file}`, { executor: here })).passed).toBe(true);
});
