import { importMonsters, type MonsterImport } from "../bestiary/import-monsters.js";
import { tooLarge } from "../scenario/compose/files.js";
import { LIMITS } from "../schema/messages.js";
import { readText, shippedText } from "./files.js";

/** Turns monsters in the format of 5e-database into a file of foes. It takes a JSON file's name, or the data. */
export function importMonstersOnNode(source: string | object): MonsterImport {
  const file = typeof source === "string" ? source : "monsters";
  const json =
    typeof source === "string" ? readText(source, undefined, LIMITS.importBytes) : JSON.stringify(source ?? null);
  if (json.length > LIMITS.importBytes) throw tooLarge(file, LIMITS.importBytes);
  return importMonsters(json, file, shippedText("kits/import/traits.yaml"));
}
