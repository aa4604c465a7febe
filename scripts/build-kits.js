/**
 * The kits, parsed, as `dist/kits.js`: parsing a large one takes longer than a whole small job. After a change to a kit
 * alone, `node scripts/build-kits.js` is enough for the command line and the library.
 */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, posix } from "node:path";
import { entryOf, textIn } from "../dist/scenario/parse/tree.js";
import { parseYaml } from "../dist/scenario/parse/yaml-to-tree.js";

/** See `Packed` in `src/scenario/compose/kit-shelf.d.ts`. */
function packed(node) {
  const { line, column } = node.place;
  if (node.type === "scalar") return [line, column, node.text];
  if (node.type === "list") return [line, column, node.items.map(packed)];
  const keys = node.entries.map(({ key, place }) => [place.line, place.column, key]);
  return [line, column, node.entries.map(({ value }) => packed(value)), keys];
}

const treeIn = (file) => parseYaml(readFileSync(file, "utf8"), file);

/** A kit that has nothing but the `include` of one path is that file, under the kit's name. */
function kitIn(own) {
  const about = /^# (.+)/.exec(readFileSync(own, "utf8"))?.[1];
  if (about === undefined) throw new Error(`${own} must begin with a comment of one line that says what it is.`);
  const written = treeIn(own);
  const path = written.entries.length === 1 ? textIn(entryOf(written, "include")?.value) : undefined;
  const file = path === undefined ? own : posix.join("kits", path);
  const tree = path === undefined ? written : treeIn(file);
  const included = entryOf(tree, "include")?.value ?? { items: [] };
  if (!(included.items ?? [included]).every(({ text }) => text?.startsWith("kit:")))
    throw new Error(`${file} is a kit, so it may include only kits, as in [kit:d20].`);
  const system = textIn(entryOf(tree, "system")?.value);
  if (system === undefined) throw new Error(`${file} is a kit, so it must name its system.`);
  return { name: basename(own, ".yaml"), about, system, file, packed: JSON.stringify(packed(tree)) };
}

const kits = readdirSync("kits")
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => kitIn(`kits/${file}`))
  .sort((a, b) => (a.name < b.name ? -1 : 1));
writeFileSync("dist/kits.js", `export const KITS = ${JSON.stringify(kits)};\n`);
