/** Holds the manual to the declarations of keys, metrics and limits. With `-u`, vitest rewrites its tables. */
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { SYSTEMS } from "../src/systems/registry.js";
import { defaultText, fieldsAt, TABLE_NAMES, tablesIn, withTables } from "./support/manual-tables.js";

const read = (page) => readFileSync(`docs/${page}`, "utf8");
const PAGES = readdirSync("docs").filter((page) => page.endsWith(".md") && tablesIn(read(page)).length > 0);

test.each(PAGES)("the tables in docs/%s are as declared", async (page) => {
  await expect(withTables(read(page))).toMatchFileSnapshot(resolve("docs", page));
});

test("each generated table is in the manual once", () => {
  expect(PAGES.map(read).flatMap(tablesIn).sort()).toEqual(TABLE_NAMES.toSorted());
});

function defaultsUnder(path, fields) {
  return Object.entries(fields).flatMap(([name, { shape, fallback }]) =>
    shape.fields ? defaultsUnder(`${path}.${name}`, shape.fields) : [[`${path}.${name}`, defaultText(fallback)]],
  );
}

test.each(SYSTEMS)("the prose on $id gives each of its own rules the default that is declared", (system) => {
  const page = withTables(read(`${system.id}.md`)).replace(/\s+/g, " ");
  // Other pages have the shared rules and those of maps, and the holds are a generated table with no room for keys.
  const isElsewhere = (path) =>
    /^rules\.(maxRounds|move|across|gunRange|turn|turnDays|foeTargets|initiativePer|encounters|hold)\b/.test(path);
  const declared = defaultsUnder("rules", fieldsAt(system, "rules")).filter(([path]) => !isElsewhere(path));
  const stated = [...page.matchAll(/`(rules\.[\w.-]+)` \(([^);]+)/g)].filter(([, path]) => !isElsewhere(path));
  expect(new Set(stated.map(([, path, value]) => `${path}: ${value}`))).toEqual(
    new Set(declared.map(([path, value]) => `${path}: ${value}`)),
  );
});
