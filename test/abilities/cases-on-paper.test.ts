import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { here } from "../support/here.js";

const FOLDERS = ["test/cases/turns", "test/cases/maps"];
const FILES = FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`));

/** The comment at the top of each works its figures out on paper. */
test.each(FILES)("%s meets its expect", async (file) => {
  expect((await check(file, { executor: here })).passed).toBe(true);
});
