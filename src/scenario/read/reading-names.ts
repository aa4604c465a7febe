import { GROUP_WORDS } from "../../abilities/resolve/expanded.js";
import { READINGS } from "../../engine/compile/rule-compiler.js";
import { mapParts, type Term } from "../../schema/expression.js";
import { foldName } from "../../schema/messages.js";
import { entryOf, keysUnder, listItemsIn, type MapNode, mapsIn, type Node, textIn, valueUnder } from "../parse/tree.js";

/** The `name` of each entry of a list. */
function namesIn(list: Node | undefined): string[] {
  return listItemsIn(list).flatMap((item) => textIn(valueUnder(item, "name")) ?? []);
}

/** Whether a word is a supply, a stat, a status or an ability's own name: the `declares` of the scenario's `Dialect`. */
export function declaredIn(tree: MapNode): (word: string) => boolean {
  // `use` carries the names of a `let` or a `with` from one ability to another, so those of all abilities count.
  const own = mapsIn(tree).flatMap((map) => [...keysUnder(map, "let"), ...keysUnder(map, "with")]);
  const atTop = ["supplies", "stats", "statuses"].flatMap((key) => keysUnder(tree, key));
  const names = new Set([...atTop, ...keysUnder(tree, "rules", "turn"), ...own].map(foldName));
  return (word) => names.has(foldName(word));
}

function spellingAs(...names: readonly string[][]): (name: string) => string {
  const declared = new Map(names.flat().map((name) => [foldName(name), name]));
  return (name) => declared.get(foldName(name)) ?? name;
}

/** Spells each reading as its name was declared. Reports quote conditions, and must not vary with how they were typed. */
export function respellerOf(tree: MapNode): (term: Term) => Term {
  const under = (key: string): string[] => [...keysUnder(tree, key), ...namesIn(valueUnder(tree, key))];
  const word = spellingAs(["by"], under("statuses"), under("stats"), under("supplies"), [...READINGS]);
  const allies = mapsIn(valueUnder(tree, "chain")).flatMap((step) =>
    namesIn(entryOf(step, "allies") && valueUnder(step, "members")),
  );
  const [member, foe] = [spellingAs(allies, under("party")), spellingAs(under("foes"))];
  const group = spellingAs(under("party"), under("foes"), GROUP_WORDS);
  const respelt = (written: Term): Term => {
    const term = mapParts(written, respelt);
    if (term.type === "headcount") return { ...term, group: group(term.group) };
    if (term.type === "aggregate") return { ...term, group: group(term.group), name: word(term.name) };
    if (term.type !== "reading") return term;
    const name = word(term.name);
    if (term.argument === undefined || (name !== "dead" && name !== "killed")) return { ...term, name };
    return { ...term, name, argument: (name === "dead" ? member : foe)(term.argument) };
  };
  return respelt;
}
