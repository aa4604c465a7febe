/**
 * Stored scenarios rest on the kits, so each of a kit's names is held with a digest of its figures and rules. Once a kit
 * is released, its file under held/ must not change.
 */
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { kitTree, SHIPPED_KITS } from "../../src/scenario/compose/kits.js";

/** These change no result. */
const WORDING = ["text", "say", "attribution"];

function valuesOf(node) {
  if (node.type === "scalar") return node.text;
  if (node.type === "list") return node.items.map(valuesOf);
  return node.entries.filter(({ key }) => !WORDING.includes(key)).map(({ key, value }) => [key, valuesOf(value)]);
}

const digestOf = (node) =>
  createHash("sha256")
    .update(JSON.stringify(valuesOf(node)))
    .digest("hex")
    .slice(0, 8);

test.each(SHIPPED_KITS.map((kit) => [kit.name, kit]))("kit:%s keeps its names and figures", async (name, kit) => {
  const lines = kitTree(kit)
    .entries.filter(({ key }) => !WORDING.includes(key))
    .flatMap(({ key, value }) =>
      value.type === "map"
        ? value.entries.map((entry) => `${key}.${entry.key} ${digestOf(entry.value)}\n`)
        : `${key} ${digestOf(value)}\n`,
    );
  await expect(lines.join("")).toMatchFileSnapshot(`held/${name}.txt`);
});

test("no kit has gone", () => {
  const held = readdirSync("test/kits/held").map((file) => file.replace(/\.txt$/, ""));
  expect(SHIPPED_KITS.map(({ name }) => name)).toEqual(expect.arrayContaining(held));
});
