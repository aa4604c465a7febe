import type { System } from "../../engine/system.js";
import type { Key } from "../../schema/checks.js";
import { Checks, type ValueOrigin } from "../../schema/checks.js";
import { groupBy } from "../../schema/collections.js";
import type { Expression, Term } from "../../schema/expression.js";
import {
  findKeyword,
  foldKeyword,
  foldName,
  gather,
  grouped,
  hint,
  isFlooded,
  LIMITS,
  listed,
  type Place,
  quoted,
  unknownAmong,
} from "../../schema/messages.js";
import { creatureAmount, type Field, type RecordShape, type Shape, type StepSpec, steps } from "../../schema/shape.js";
import { emptyValue, type Params } from "../compose/params.js";
import { childPath } from "../compose/path.js";
import { spelledOut } from "../compose/shorthand.js";
import { entryName, fieldsOfStep, foreignKey, isKnownKey, kindOf } from "../compose/system-keys.js";
import { writingOut } from "../parse/budget.js";
import {
  BUILT_IN,
  duplicatesIn,
  emptyMap,
  isEmpty,
  type MapEntry,
  type MapNode,
  type Node,
  scalar,
  treeOf,
} from "../parse/tree.js";
import { tightColon } from "../parse/yaml-syntax.js";
import { declaredIn, respellerOf } from "./reading-names.js";
import { isScalarShape, readValue, type ScalarShape } from "./scalars.js";
import { hasMap, isOfMaps } from "./without-map.js";

/** One value of a scenario that a path can name. */
export interface Slot {
  path: string;
  shape: Shape;
  field: Field;
  value: unknown;
  /** The value as the user wrote it. Undefined for a default or a built-in. */
  node: Node | undefined;
  /** Whether it needs a map, and the scenario has none. */
  isIdle: boolean;
}

/** The place in a record, a map or a list that a value is being read into. */
interface ReadTarget {
  origin: ValueOrigin;
  key: Key;
  path: string;
  /** The key that it belongs to, for messages. */
  name: string;
  field: Field;
}

/**
 * Reads a tree by its system's shapes. Something that cannot be read is reported and replaced by a harmless value,
 * so that one pass finds every problem.
 */
export class Reader {
  readonly origins: Checks;
  readonly slots: Slot[] = [];
  /** Whether a whole section of names could not be read, so that every use of one would seem wrong. */
  lostNames = false;
  private readonly hasMap: boolean;
  private readonly budget = writingOut("defaults");
  private readonly pathBudget = writingOut("steps' paths");
  private readonly respelt: (term: Term) => Term;
  private readonly declares: (word: string) => boolean;
  /** The records that it has read, by path. */
  private readonly records = new Map<string, { node: MapNode; values: Record<string, unknown> }>();

  /**
   * `earlier` is the reader of a tree that differs from this one in values alone, and not in params or names. Each
   * record that is still the same node is taken over from it, and adds no slots or warnings.
   */
  constructor(
    private readonly system: System,
    tree: MapNode,
    private readonly params: Params,
    private readonly earlier?: Reader,
  ) {
    this.origins = new Checks(tree.place, earlier?.origins);
    this.respelt = earlier?.respelt ?? respellerOf(tree);
    this.declares = earlier?.declares ?? declaredIn(tree);
    this.hasMap = earlier?.hasMap ?? hasMap(tree);
  }

  /** `garbled` is for a record that stands in for a refused one. `isShort` is for one that was written as a single value. */
  record(node: MapNode, shape: RecordShape, path: string, garbled = false, isShort = false): Record<string, unknown> {
    const known = this.earlier?.records.get(path);
    // A section that is left to its defaults is a new empty node each time.
    if (known !== undefined && (known.node === node || known.node.entries.length + node.entries.length === 0))
      return known.values;
    const { fields } = shape;
    const values: Record<string, unknown> = {};
    this.records.set(path, { node, values });
    const origin = this.origins.track(values, path, node.place);
    origin.garbled = garbled;
    const entries = this.entriesByKeyword(node, shape, origin);
    for (const key of new Set([...(shape.leading ? entries.keys() : []), ...Object.keys(fields)])) {
      const field = fields[key];
      const entry = entries.get(key);
      const given = entry?.value;
      if (given === undefined && field.sparse && !(this.hasMap && field.onMap === "listed")) continue;
      // A value that stands in place of its map has the map's path.
      const ownPath = isShort && given !== undefined ? path : childPath(path, key);
      const target = { origin, key, path: ownPath, name: key, field };
      let value: unknown;
      if (given !== undefined) {
        value = this.value(given, field.shape, target, given.type === "scalar" ? given.place : entry?.place);
      } else if (field.fallback !== undefined) {
        const fallback = treeOf(field.fallback, () => (field.onMap ? { file: BUILT_IN } : node.place));
        value = this.value(fallback, field.shape, target, undefined);
      } else if (field.required) {
        if (!origin.garbled)
          this.report(node.place, `${path || "the scenario"} needs ${quoted(key)}: ${field.meaning}.`);
        value = this.standIn(field.shape, target, node.place);
      }
      // V8 keeps a record of many keys as a hash table if they are assigned, and a fight reads `rules` at every turn.
      Object.defineProperty(values, key, { value, enumerable: true, writable: true, configurable: true });
      this.budget("", node.place);
      this.listSlot(target, field.shape, value, given);
    }
    return values;
  }

  private entriesByKeyword(
    node: MapNode,
    { fields, misplaced }: RecordShape,
    origin: ValueOrigin,
  ): Map<string, MapEntry> {
    const { problems } = this.origins;
    for (const problem of duplicatesIn(node.entries, foldKeyword)) problems.push(problem);
    const entries = new Map<string, MapEntry>();
    const unknown: MapEntry[] = [];
    for (const entry of node.entries) {
      const keyword = findKeyword(entry.key, fields);
      if (keyword === undefined) unknown.push(entry);
      else entries.set(keyword, entry);
    }
    for (const { key, place } of isFlooded(problems) ? [] : unknown) {
      const where = origin.path === "" ? "" : ` in ${origin.path}`;
      const mistaken = Object.values(fields).flatMap(
        (field) => ((field.onMap || this.hasMap) && field.mistakenAs) || [],
      );
      const advice = [...(misplaced ?? []), ...mistaken].find(({ keys }) => findKeyword(key, keys))?.advice;
      const unheardOf = (): string => `unknown key ${quoted(key)}${where}. ${hint(key, Object.keys(fields))}`;
      this.report(place, advice ? `${quoted(key)} ${advice}` : (foreignKey(this.system, key) ?? unheardOf()));
    }
    origin.garbled ||= unknown.length > 0;
    return entries;
  }

  /** `place` is where to point for later problems with the value, or undefined for a default. */
  private value(written: Node, shape: Shape, target: ReadTarget, place: Place | undefined): unknown {
    const node = isEmpty(written) ? written : spelledOut(written, shape);
    const given = place !== undefined && place.file !== BUILT_IN;
    target.origin.keys.set(target.key, { place: place ?? node.place, given, refused: false });
    if (shape.type === "free") return node;
    if (node.type === "scalar" && node.text === "") {
      const isList = shape.type === "list" || shape.type === "steps";
      const message = emptyValue(node.param ?? target.name, isList && !node.param ? "write [] for none" : undefined);
      return this.wrongForm(node, shape, target, message);
    }
    const advice = written.type === "scalar" ? this.adviceOn(written.text, shape) : undefined;
    if (advice !== undefined) return this.wrongForm(written, shape, target, advice);
    if (isScalarShape(shape)) return this.scalar(node, shape, target);
    if (shape.type === "list" || shape.type === "steps") return this.list(node, shape, target);
    if (node.type !== "map") {
      const message = `${target.path} is a map of keys and values, as in { key: value }, not ${describe(node)}.`;
      return this.wrongForm(node, shape, target, (node.type === "scalar" && tightColon(node.text)) || message);
    }
    if (shape.type === "map") return this.map(node, shape.of, target);
    return this.record(node, shape, target.path, false, node !== written);
  }

  /** What to tell someone who has made a known slip. A name that the scenario declares is none. */
  private adviceOn(text: string, { slips }: Shape): string | undefined {
    const slip = slips?.find(([pattern]) => pattern.test(text));
    return slip === undefined || this.declares(text) ? undefined : text.replace(...slip);
  }

  private scalar(node: Node, shape: ScalarShape, target: ReadTarget): unknown {
    if (node.type !== "scalar")
      return this.wrongForm(node, shape, target, `${target.name} is a single value, not ${describe(node)}.`);
    const warn = (message: string): void => this.origins.warnAt(node.place, message);
    if (shape.type === "text" && node.cutOff !== undefined && target.path !== "system") {
      const remedy = `To keep the rest, put it in quotes: ${quoted(`${node.text} ${node.cutOff}`)}.`;
      warn(`this is read as ${quoted(node.text)}, since a # after a space begins a comment. ${remedy}`);
    }
    const name = node.param === undefined ? target.name : `${target.name} ($${node.param})`;
    const dialect = { declares: this.declares, warn };
    const value = gather(this.origins.problems, () => readValue(node, shape, name, this.params.textOf, dialect));
    if (value === undefined) return this.standIn(shape, target, node.place);
    if (typeof value !== "object" || shape.type === "text") return value;
    return { term: this.respelt((value as Expression).term), place: node.place };
  }

  private map(node: MapNode, of: Shape, target: ReadTarget): Map<string, unknown> {
    const values = new Map<string, unknown>();
    const origin = this.origins.track(values, target.path, node.place);
    for (const problem of duplicatesIn(node.entries, foldName)) this.origins.problems.push(problem);
    for (const { key, place, value } of node.entries) {
      const inner = { origin, key, path: childPath(target.path, key), name: key, field: target.field };
      values.set(key, this.value(value, of, inner, place));
      this.listSlot(inner, of, values.get(key), value);
    }
    return values;
  }

  private list(node: Node, shape: Shape & { type: "list" | "steps" }, target: ReadTarget): unknown {
    let items: readonly Node[];
    if (node.type === "list") items = node.items;
    else if (node.type === "scalar" && shape.type === "list" && isScalarShape(shape.of))
      items = node.text.split(",").map((part) => this.params.expand(scalar(part, node.place)));
    else {
      const message = `${target.path} is a list, not ${describe(node)}. Begin each entry with "- ", or put them in [ ].`;
      return this.wrongForm(node, shape, target, message);
    }
    if (shape.type === "list" && items.length > LIMITS.entriesInList) {
      const message = `${target.name} has more than the limit of ${grouped(LIMITS.entriesInList)} entries.`;
      return this.wrongForm(node, shape, target, message);
    }

    const values: unknown[] = [];
    const origin = this.origins.track(values, target.path, node.place);
    const names = items.map((item) => entryName(this.system, item, shape));
    const namesakes = groupBy(names, (name) => foldName(name ?? ""));
    items.forEach((item, index) => {
      const name = names[index];
      const isUnique = name !== undefined && namesakes.get(foldName(name))?.length === 1;
      const path = childPath(target.path, isUnique ? name : index);
      const value =
        shape.type === "steps"
          ? this.step(item, path)
          : this.value(item, shape.of, { ...target, origin, key: index, path }, item.place);
      if (value !== undefined) values.push(value);
      else origin.garbled = true;
    });
    // A list that has lost an entry is not reported as empty as well.
    if (origin.garbled) this.markRefused(target, node.place);
    return values;
  }

  private step(node: Node, path: string): StepSpec | undefined {
    if (node.type !== "map") {
      const colon = node.type === "scalar" ? tightColon(node.text) : undefined;
      return this.refuseValue(node, colon ?? `a step is a map such as "fight: NAME", not ${describe(node)}.`);
    }
    this.pathBudget(path, node.place);
    const kinds = [...new Set(node.entries.flatMap(({ key }) => findKeyword(key, this.system.steps) ?? []))];
    const kind = kindOf(this.system, node)?.kind;
    if (kinds.length > 1) {
      const message = `a step has one kind, and this has ${kinds.join(" and ")}. Begin each step with "- ".`;
      return this.report(node.place, message);
    }
    if (kind === undefined) return this.refuseKindless(node);
    const values = this.record(node, { type: "record", fields: fieldsOfStep(this.system, kind) }, path);
    return { kind, name: entryName(this.system, node, steps) ?? path, values };
  }

  private refuseKindless({ entries, place }: MapNode): undefined {
    const { system } = this;
    const all = Object.keys(system.steps);
    const odd = entries.find(({ key }) => !isKnownKey(key) || foreignKey(system, key) !== undefined);
    if (odd) return this.report(odd.place, foreignKey(system, odd.key) ?? unknownAmong("kind of step", odd.key, all));
    return this.report(place, `a step needs a kind and a name, as in "fight: NAME". The kinds: ${listed(all)}.`);
  }

  /** Lists a single value or a list among the slots. */
  private listSlot({ path, field }: ReadTarget, shape: Shape, value: unknown, node: Node | undefined): void {
    if (shape.type === "record" || shape.type === "map" || shape.type === "free") return;
    const isRolled = shape.type === "whole" && typeof value === "object";
    this.slots.push({
      path,
      shape: isRolled ? creatureAmount : shape,
      field,
      value,
      node: node?.place.file === BUILT_IN ? undefined : node,
      isIdle: !this.hasMap && isOfMaps(field, value),
    });
  }

  /** Reports a value that has the wrong form for its key, and gives a harmless one in its place. */
  private wrongForm(node: Node, shape: Shape, target: ReadTarget, message: string): unknown {
    this.refuseValue(node, message);
    if (target.origin.path === "" && (shape.type === "map" || shape.type === "list")) this.lostNames = true;
    return this.standIn(shape, target, node.place);
  }

  /** Reports `message`, unless the value is a `$name` that names no param: then that is what is reported. */
  private refuseValue(node: Node, message: string): undefined {
    const { problems } = this.origins;
    const before = problems.length;
    if (node.type === "scalar" && /^\$\S+$/.test(node.text))
      gather(problems, () => this.params.textOf(node.text.slice(1), node.place));
    if (problems.length === before) this.report(node.place, message);
  }

  private report(place: Place, message: string): undefined {
    this.origins.problems.push({ place, message });
  }

  private markRefused({ origin, key }: ReadTarget, place: Place): void {
    origin.keys.set(key, { place, given: true, refused: true });
  }

  /** A harmless value in place of one that was refused. */
  private standIn(shape: Shape, target: ReadTarget, place: Place): unknown {
    this.markRefused(target, place);
    switch (shape.type) {
      case "whole":
        return typeof target.field.fallback === "number"
          ? target.field.fallback
          : Math.max(shape.min, Math.min(1, shape.max));
      case "die":
        return shape.ladder[0];
      case "choice":
        return shape.options[0];
      case "flag":
        return false;
      case "amount":
      case "condition":
        return { term: { type: "number", value: 0 }, place };
      case "record":
        return this.record(emptyMap(place), shape, target.path, true);
      case "text":
        return shape.hasBlanks ? { text: "", parts: [] } : `(${target.path})`;
      default: {
        const empty = shape.type === "map" ? new Map() : [];
        this.origins.track(empty, target.path, place).garbled = true;
        return empty;
      }
    }
  }
}

function describe(node: Node): string {
  return node.type === "scalar" ? quoted(node.text) : `a ${node.type}`;
}
