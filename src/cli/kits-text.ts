/** What `rules` says of kits. */
import { blocksText, wrap } from "../report/formats/terminal.js";
import { notes } from "../report/model/report.js";
import { type Kit, kitLabel, kitTree, SHIPPED_KITS } from "../scenario/compose/kits.js";
import { SYSTEM_IDS } from "../scenario/compose/system-keys.js";
import { itemsIn, keysUnder, type Node, textIn, valueUnder } from "../scenario/parse/tree.js";
import { Exit, lineWidth, printResult } from "./console.js";
import type { Flags } from "./flags.js";

/** The keys under which a kit gives names to things. */
const NAMING = [
  "include",
  "templates",
  "foes",
  "abilities",
  "statuses",
  "decks",
  "stats",
  "supplies",
  "events",
  "params",
];

const ADVICE = [
  "To see what one holds: deadreckon rules --kit NAME",
  "To start from one: deadreckon init --kit NAME",
  `To list the paths that can be set, name a scenario file or a --system (${SYSTEM_IDS.join(", ")}).`,
];

export function listKits(flags: Flags): Exit {
  const kits = SHIPPED_KITS.map(({ name, system, about }) => ({ name, system, about }));
  const listing = notes(SHIPPED_KITS.map(lineOn), "Kits, for a scenario's include:");
  printResult(flags, { kits }, () => `${blocksText(listing, lineWidth())}\n\n${ADVICE.join("\n")}`);
  return Exit.Done;
}

export function showKit(kit: Kit, flags: Flags): Exit {
  const { name, system, about, file } = kit;
  const holds = NAMING.map((key) => [key, namesIn(valueUnder(kitTree(kit), key))] as const).filter(
    ([, names]) => names.length > 0,
  );
  // A name may have a comma in it.
  const lists = holds.map(([key, names]) => `${key} (${names.length}): ${names.join("; ")}`);
  const paragraphs = [lineOn(kit), ...lists, `Its text is ${file}, in deadreckon's package.`];
  printResult(flags, { name, system, about, file, holds: Object.fromEntries(holds) }, () =>
    paragraphs.map((paragraph) => wrap(paragraph, "  ", lineWidth())).join("\n\n"),
  );
  return Exit.Done;
}

function lineOn(kit: Kit): string {
  return `${kitLabel(kit)} (${kit.system}): ${kit.about}`;
}

function namesIn(node: Node | undefined): string[] {
  return [...keysUnder(node), ...itemsIn(node).flatMap((item) => textIn(item) ?? [])];
}
