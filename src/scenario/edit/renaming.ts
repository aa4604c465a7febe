/** Carries a new name to all that names the same thing: paths, variants, bands, starts, links and expressions. */
import type { System } from "../../engine/system.js";
import { quoteName } from "../../schema/expression.js";
import { findKeyword, foldName } from "../../schema/messages.js";
import { childPath, keysOfPath, type Segment, splitPath } from "../compose/path.js";
import { type MapNode, type Node, textIn, valueUnder } from "../parse/tree.js";
import type { Part } from "./parts.js";

/** Where a kind of thing is named: as a key `after` one of these keys, or as the value `under` one of those. */
const MENTIONS = {
  member: { after: ["party", "members", "allies", "start", "tactics"], under: ["priority", "to", "riders"] },
  foe: { after: ["foes", "spawn", "start", "tactics"], under: ["priority", "to", "base", "becomes", "spawn", "foes"] },
  zone: { after: ["map"], under: ["map", "next", "at", "move"] },
  step: { after: [], under: [] },
  other: { after: [], under: [] },
};
/** The sections whose keys are paths. */
const OF_PATHS = ["variants", "expect", "tolerance"];
const PROSE = ["name", "text", "say", "unmodelled", "attribution"];

export class Renaming {
  /** A built-in foe stays, with all that changes it. Only its place in the fights goes to a new foe that is based on it. */
  readonly keepsOld: boolean;
  private readonly kind: keyof typeof MENTIONS;
  private readonly old: string;
  /** The folded keys and names that lead to its holder. */
  private readonly holder: string[];

  /** `way` is each part down to the one that is renamed. */
  constructor(
    way: readonly Part[],
    private readonly name: string,
    private readonly system: System,
  ) {
    const [holder, part] = way.slice(-2);
    this.old = foldName(part.name);
    this.holder = way.slice(0, -1).map((each) => foldName(each.name));
    const kinds = { party: "member", members: "member", foes: "foe", map: "zone" } as const;
    const known = Object.hasOwn(kinds, holder.name) ? kinds[holder.name as keyof typeof kinds] : "other";
    this.kind = holder.shape.type === "steps" ? "step" : known;
    this.keepsOld = holder.path === "foes" && Object.hasOwn(system.builtInFoes, part.name);
  }

  /** `before` is what leads to the place where the path is written. */
  inPath(path: string, before: readonly string[] = []): string {
    const segments = splitPath(path);
    const keys = segments.map(({ text }) => text);
    const isOld = ({ text, position }: Segment, i: number) =>
      position === undefined && this.isKey(text, [...before, ...keys.slice(0, i)]);
    if (!segments.some(isOld)) return path;
    const renamed = segments.map((each, i) =>
      isOld(each, i) ? this.name : each.position ? each.position - 1 : each.text,
    );
    return renamed.reduce<string>(childPath, "");
  }

  /** The name of a list's entry is left, for the caller to set. */
  inTree(node: Node, at: readonly string[] = []): Node {
    if (node.type === "scalar") return { ...node, text: this.inValue(node.text, at) };
    const inItem = (item: Node) => this.inTree(item, item.type === "map" ? [...at, this.nameOf(item)] : at);
    if (node.type === "list") return { ...node, items: node.items.map(inItem) };
    const hasPaths =
      findKeyword(at[0] ?? "", OF_PATHS) !== undefined && !(at.length === 1 && foldName(at[0]) === "variants");
    const entries = node.entries.map((entry) => {
      const { key, value } = entry;
      const keys = hasPaths ? keysOfPath(key) : [key];
      const renamed = hasPaths ? this.inPath(key, at) : this.isKey(key, at) ? this.name : key;
      return { ...entry, key: renamed, value: this.inTree(value, [...at, ...keys]) };
    });
    return { ...node, entries };
  }

  private nameOf(item: MapNode): string {
    return (
      ["name", ...Object.keys(this.system.steps), "use"].map((key) => textIn(valueUnder(item, key))).find(Boolean) ?? ""
    );
  }

  private isKey(key: string, before: readonly string[]): boolean {
    if (foldName(key) !== this.old) return false;
    const at = inScenario(before);
    if (at.join("\n") === this.holder.join("\n")) return !this.keepsOld;
    // A figure may name a step alone, however deep it lies.
    if (this.kind === "step")
      return at.join() === "chain" && before.some((each) => /^(expect|tolerance|metric)$/i.test(each));
    return findKeyword(at.at(-1) ?? "", MENTIONS[this.kind].after) !== undefined && this.isInReach(at);
  }

  /** A zone's name holds in its own fight, and in the tactics and abilities of those who may come there. */
  private isInReach(at: readonly string[]): boolean {
    return this.kind !== "zone" || at[0] !== "chain" || this.holder.slice(0, -1).every((key, i) => at[i] === key);
  }

  private inValue(text: string, before: readonly string[]): string {
    const at = inScenario(before);
    const [outer, key = ""] = [at.at(-2), at.at(-1)];
    if (key === "metric" && text !== "") return this.inPath(text, ["metric"]);
    const isOfZone =
      this.kind === "zone" && (outer === "start" || outer === "map" || (at.at(-3) === "map" && key === "name"));
    const isOtherBase = key === "base" && (at[0] !== "foes" || this.keepsOld);
    if ((isOfZone || findKeyword(key, MENTIONS[this.kind].under)) && !isOtherBase && this.isInReach(at)) {
      if (foldName(text) === this.old) return this.name;
      return text.replace(/[^,\s]([^,]*[^,\s])?/g, (name) => (foldName(name) === this.old ? this.name : name));
    }
    if (this.kind === "other" || PROSE.includes(key) || !this.isInReach(at)) return text;
    // In an expression a name stands right after a bracket, as in killed(goblin).
    const written = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(this.name) ? this.name : quoteName(this.name);
    return text.replace(/(?<=\p{L} *\( *)("(?:[^"]|"")*"|[^()",]+?)(?= *[),]| where )/gu, (name) =>
      foldName(name.replace(/^"|"$/g, "").replaceAll('""', '"')) === this.old ? written : name,
    );
  }
}

/** Folded, and without the `variants.NAME` or `expect` that only say where a path is written. */
function inScenario(keys: readonly string[]): string[] {
  const [first = "", ...rest] = keys.map(foldName);
  if (first === "variants") return inScenario(rest.slice(1));
  if (first === "metric" && rest.length > 0) return rest;
  return first === "expect" || first === "tolerance" ? inScenario(rest) : keys.map(foldName);
}
