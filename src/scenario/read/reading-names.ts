import { READINGS } from "../../engine/compile/scope.js";
import type { System } from "../../engine/system.js";
import type { Term } from "../../schema/expression.js";
import { foldName } from "../../schema/messages.js";
import { nameOfEntry } from "../compose/system-keys.js";
import { entryOf, type MapNode } from "../parse/tree.js";

/** Spells each reading as its name was declared. Reports quote conditions, and must not vary with how they were typed. */
export function spellerOf(tree: MapNode, system: System): (term: Term) => Term {
  const declaredUnder = (key: string, others: readonly string[] = []): ((name: string) => string) => {
    const node = entryOf(tree, key)?.value;
    const keys = node?.type === "map" ? node.entries.map((entry) => entry.key) : [];
    const items = node?.type === "list" ? node.items.flatMap((item) => nameOfEntry(system, item, false) ?? []) : [];
    const declared = new Map([...keys, ...items, ...others].map((name) => [foldName(name), name]));
    return (name) => declared.get(foldName(name)) ?? name;
  };
  const [words, members, foes] = [declaredUnder("supplies", READINGS), declaredUnder("party"), declaredUnder("foes")];
  const respelt = (term: Term): Term => {
    if (term.type === "not") return { ...term, operand: respelt(term.operand) };
    if (term.type === "operation") return { ...term, left: respelt(term.left), right: respelt(term.right) };
    if (term.type !== "reading") return term;
    const name = words(term.name);
    return { ...term, name, argument: term.argument && (name === "dead" ? members : foes)(term.argument) };
  };
  return respelt;
}
