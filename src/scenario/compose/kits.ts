/** The files that come with deadreckon, which `include: [kit:NAME]` finds from anywhere. */
import { KITS, type Packed } from "#kits";
import { memoised } from "../../schema/collections.js";
import { foldKeyword, foldName, hint, type Place, quoted, refusal } from "../../schema/messages.js";
import type { MapNode, Node } from "../parse/tree.js";

const PREFIX = /^kit *: */i;

export interface Kit {
  name: string;
  /** One line that says what it is. */
  about: string;
  system: string;
  /** Where its text is, from the package's folder. */
  file: string;
}

export const SHIPPED_KITS: readonly Kit[] = KITS;

/** Whether an include, or the `file` of a place, has the form of a kit's name. */
export function isKitName(name: string): boolean {
  return PREFIX.test(name);
}

/** What includes and messages call a kit. */
export function kitLabel({ name }: Kit): string {
  return `kit:${name}`;
}

/** The kit that a name means, with or without `kit:` before it or `.yaml` after it. */
export function findKit(name: string): Kit | undefined {
  const folded = foldKeyword(name.replace(PREFIX, "").replace(/\.ya?ml$/i, ""));
  return KITS.find((kit) => foldKeyword(kit.name) === folded);
}

export function kitNamed(name: string, place?: Place): Kit {
  const kit = findKit(name);
  if (kit !== undefined) return kit;
  const bare = name.replace(PREFIX, "");
  const names = KITS.map((each) => each.name);
  const containing = names.filter((each) => bare !== "" && each.includes(foldName(bare)));
  throw refusal(`there is no kit ${quoted(bare)}. ${hint(bare, containing.length > 0 ? containing : names)}`, place);
}

/** A kit as written, without its includes. */
export const kitTree = memoised((kit: Kit): MapNode => {
  const { packed } = KITS[SHIPPED_KITS.indexOf(kit)];
  return unpacked(JSON.parse(packed), kitLabel(kit)) as MapNode;
});

function unpacked([line, column, content, keys]: Packed, file: string): Node {
  const place = { file, line, column };
  if (typeof content === "string") return { type: "scalar", text: content, place };
  const items = content.map((item) => unpacked(item, file));
  if (keys === undefined) return { type: "list", items, place };
  const entries = keys.map(([line, column, key], i) => ({ key, place: { file, line, column }, value: items[i] }));
  return { type: "map", entries, place };
}
