import { foldName, hint, type Place, type Problem, quoted, refusal } from "../../schema/messages.js";
import { refuseDeep, writingOut } from "../parse/budget.js";
import { entriesIn, isEmpty, type MapEntry, type MapNode, type Node, namedEntries, valueUnder } from "../parse/tree.js";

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
  private readonly budget = writingOut("params");
  private readonly node: Node | undefined;

  constructor(root: MapNode) {
    this.node = valueUnder(root, "params");
    this.entries = entriesIn(this.node);
    for (const entry of this.entries) this.byName.set(foldName(entry.key), entry);
  }

  find(name: string): MapEntry | undefined {
    return this.byName.get(foldName(name));
  }

  /** The text of a param inside an expression. A fault in `params` is thrown as `check` has it, so it shows once. */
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
    this.budget(entry.value.text, place);
    this.used.add(entry);
    return entry.value.text;
  };

  /** Replaces every value that is just `$name` with that param's. One that names no param stays as it is, as does an offer. */
  expand(node: Node, within: readonly MapEntry[] = [], depth = 0): Node {
    refuseDeep(depth, node.place);
    this.budget(node.type === "scalar" ? node.text : "", node.place);
    if (node.type === "list") return { ...node, items: node.items.map((item) => this.expand(item, within, depth + 1)) };
    if (node.type === "map") {
      for (const { key, place, isOffer } of node.entries) if (!isOffer) this.budget(key, place);
      const expanded = (entry: MapEntry): MapEntry => ({
        ...entry,
        value: this.expand(entry.value, within, depth + 1),
      });
      return { ...node, entries: node.entries.map((entry) => (entry.isOffer ? entry : expanded(entry))) };
    }
    const entry = node.text.startsWith("$") ? this.find(node.text.slice(1)) : undefined;
    if (entry === undefined) return node;
    if (within.includes(entry))
      throw refusal(`the param ${quoted(entry.key)} stands for itself. Give it a value.`, node.place);
    this.used.add(entry);
    const value = this.expand(entry.value, [...within, entry], depth + 1);
    return value.type === "scalar" ? { ...value, param: value.param ?? entry.key } : value;
  }

  /** Adds what is wrong with the `params` key itself. */
  check(problems: Problem[]): void {
    for (const { key, value } of namedEntries(this.node, NOT_A_MAP, problems))
      if (isEmpty(value)) problems.push({ place: value.place, message: emptyValue(key) });
  }
}
