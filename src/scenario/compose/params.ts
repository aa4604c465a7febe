import { foldName, hint, LIMITS, type Place, type Problem, quoted, refusal } from "../../schema/messages.js";
import { Budget, TOO_DEEP } from "../parse/budget.js";
import { duplicatesIn, entryOf, type MapEntry, type MapNode, type Node } from "../parse/tree.js";

const NOT_A_MAP = "params is a map of names and values, as in { players: 4 }.";

export function emptyValue(key: string, remedy = "remove it"): string {
  return `${key} has an empty value. Give it one, or ${remedy}.`;
}

/** A scenario's `params`, and what `$name` stands for. */
export class Params {
  readonly entries: readonly MapEntry[];
  /** The params that some value has been taken from. */
  readonly used = new Set<MapEntry>();
  private readonly byName = new Map<string, MapEntry>();
  private readonly budget = Budget.writingOut("params");
  private readonly node: Node | undefined;

  constructor(root: MapNode) {
    const node = entryOf(root, "params")?.value;
    this.node = node;
    this.entries = node?.type === "map" ? node.entries : [];
    for (const entry of this.entries) this.byName.set(foldName(entry.key), entry);
  }

  find(name: string): MapEntry | undefined {
    return this.byName.get(foldName(name));
  }

  /** The text of a param inside an expression. A fault in `params` is thrown as `problems` has it, so it shows once. */
  readonly textOf = (name: string, place: Place): string => {
    if (this.node !== undefined && this.node.type !== "map") throw refusal(NOT_A_MAP, this.node.place);
    const entry = this.find(name);
    if (entry === undefined) {
      const names = this.entries.map(({ key }) => key);
      const advice = names.length > 0 ? hint(name, names) : "Declare it under params.";
      throw refusal(`unknown param ${quoted(`$${name}`)}. ${advice}`, place);
    }
    if (entry.value.type !== "scalar")
      throw refusal(`$${name} is a ${entry.value.type}, and a number belongs here.`, place);
    if (entry.value.text === "") throw refusal(emptyValue(entry.key), entry.value.place);
    this.budget.spend(entry.value.text, place);
    this.used.add(entry);
    return entry.value.text;
  };

  /** Replaces every value that is just `$name` with that param's. One that names no param stays as it is, as does an offer. */
  expand(node: Node, within: readonly MapEntry[] = [], depth = 0): Node {
    if (depth > LIMITS.nesting) throw refusal(TOO_DEEP, node.place);
    this.budget.spend(node.type === "scalar" ? node.text : "", node.place);
    if (node.type === "list") return { ...node, items: node.items.map((item) => this.expand(item, within, depth + 1)) };
    if (node.type === "map") {
      for (const { key, place, isOffer } of node.entries) if (!isOffer) this.budget.spend(key, place);
      return {
        ...node,
        entries: node.entries.map((entry) =>
          entry.isOffer ? entry : { ...entry, value: this.expand(entry.value, within, depth + 1) },
        ),
      };
    }
    const entry = node.text.startsWith("$") ? this.find(node.text.slice(1)) : undefined;
    if (entry === undefined) return node;
    if (within.includes(entry))
      throw refusal(`the param ${quoted(entry.key)} stands for itself. Give it a value.`, node.place);
    this.used.add(entry);
    const value = this.expand(entry.value, [...within, entry], depth + 1);
    return value.type === "scalar" ? { ...value, param: value.param ?? entry.key } : value;
  }

  /** What is wrong with the `params` key itself. */
  problems(): Problem[] {
    const { node } = this;
    if (node === undefined) return [];
    if (node.type !== "map") return [{ place: node.place, message: NOT_A_MAP }];
    return [
      ...duplicatesIn(node.entries, foldName),
      ...node.entries
        .filter(({ value }) => value.type === "scalar" && value.text === "")
        .map(({ key, value }) => ({ place: value.place, message: emptyValue(key) })),
    ];
  }
}
