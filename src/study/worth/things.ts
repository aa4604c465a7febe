/** What can be priced, and how each is taken away or raised. It is all read off the declarations of the keys. */

import type { MemberSpec } from "../../engine/scenario-fields.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { childPath, keysOfPath } from "../../scenario/compose/path.js";
import { entryName } from "../../scenario/compose/system-keys.js";
import {
  emptyMap,
  entriesIn,
  type List,
  type Node,
  printTree,
  scalar,
  valueUnder,
  withEntry,
  withoutKey,
} from "../../scenario/parse/tree.js";
import type { Slot } from "../../scenario/read/reader.js";
import { printValue } from "../../scenario/read/scalars.js";
import { hasMap } from "../../scenario/read/without-map.js";
import type { ScenarioDraft } from "../../scenario/scenario.js";
import { creatureFields, type StatSpec } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { foldName } from "../../schema/messages.js";
import { creatureNumber, type Field, type Shape } from "../../schema/shape.js";

export interface Thing {
  path: string;
  /** A `stat` is raised by a step. The rest are taken away; of a member with a `count`, one is. */
  kind: "member" | "item" | "ability" | "stat";
  name: string;
  /** Who has it, or where it is found. */
  owner?: string;
  /** How many members its entry stands for, if several. */
  count?: number;
  /** A stat's step. */
  from?: string;
  to?: string;
}

export interface Change {
  thing: Thing;
  /** Missing for a stat that is at its top. */
  override?: Override;
}

/** What to call one entry of each of these lists. */
const NATURES = new Map<Field, string>([
  [creatureFields.statuses, "the status"],
  [creatureFields.resists, "resistance to"],
  [creatureFields.vulnerable, "vulnerability to"],
  [creatureFields.immune, "immunity to"],
]);

const PLACE = { file: "worth" };

/** By path. A change holds only for this draft, since the knob may stand anywhere in what it rewrites. */
export function changesOf(draft: ScenarioDraft): Map<string, Change> {
  const changes = new Inventory(draft).changes();
  return new Map(changes.map((change) => [change.thing.path, change]));
}

function setting(path: string, value: Node | string): Override {
  return { path, value: typeof value === "string" ? scalar(value, PLACE) : value, place: PLACE };
}

/** What the entries of a list are. A `find` is one of the things that a search may turn up. */
function kindOfList(shape: Shape): "member" | "item" | "find" | "ability" | undefined {
  if (shape.type !== "list" || shape.of.type !== "record") return undefined;
  const { name, fields } = shape.of;
  if (name !== undefined) return name === "ability" ? "ability" : undefined;
  if ("count" in fields && "tactics" in fields) return "member";
  if ("gain" in fields) return "find";
  return "abilities" in fields ? "item" : undefined;
}

class Inventory {
  /** The party and all allies, by path. */
  private readonly members = new Map<string, MemberSpec>();
  private readonly foesMet: Set<string>;

  constructor(private readonly draft: ScenarioDraft) {
    this.foesMet = new Set([...(draft.plan?.foesMet() ?? [])].map(foldName));
    for (const { shape, value } of draft.slots)
      for (const member of kindOfList(shape) === "member" ? (value as MemberSpec[]) : [])
        this.members.set(this.pathOf(member), member);
  }

  changes(): Change[] {
    const present = [...this.members].filter(([, { count }]) => count > 0);
    return [
      ...present.map(([path, { name, count }]): Change => {
        const thing: Thing = { path, kind: "member", name, ...(count > 1 && { count }) };
        // With its entry still there, whatever names it stays valid.
        return { thing, override: setting(childPath(path, "count"), String(count - 1)) };
      }),
      ...this.draft.slots.flatMap((slot) => this.entriesOf(slot)),
      ...this.draft.slots.flatMap((slot) => this.naturesOf(slot)),
      ...this.handedOut(),
      ...present.flatMap(([path, member]) => this.statsOf(path, member)),
    ];
  }

  private pathOf(spec: object): string {
    return this.draft.reader.origins.pathOf(spec);
  }

  /** The owner of a list; undefined if no run could meet that owner. */
  private ownerOf(list: string): Pick<Thing, "owner" | "count"> | undefined {
    const keys = keysOfPath(list);
    const [path, member] = [...this.members].find(([each]) => list.startsWith(`${each}.`)) ?? ["", undefined];
    if (member?.count === 0 || (keys[0] === "foes" && !this.foesMet.has(foldName(keys[1])))) return undefined;
    const holder = keys[keys.length - 2];
    if (keys[0] === "statuses") return { owner: `the status ${holder}` };
    const bearer = member?.name ?? (keys[0] === "foes" ? keys[1] : undefined);
    const isOnItem = bearer !== undefined && keys.length > (member === undefined ? 2 : keysOfPath(path).length) + 1;
    const owner = isOnItem ? `${bearer}, ${holder}` : (bearer ?? holder);
    return { owner, ...(member !== undefined && member.count > 1 && { count: member.count }) };
  }

  private entriesOf({ path, shape, node, value }: Slot): Change[] {
    const kind = kindOfList(shape);
    if (kind === undefined || kind === "member" || node?.type !== "list") return [];
    const owner = this.ownerOf(path);
    if (owner === undefined) return [];
    return (value as object[]).map((spec, index): Change => {
      const item = node.items[index];
      const unnamed = path.startsWith("statuses.") ? `ability ${index + 1}` : printTree(item);
      const name = entryName(this.draft.system, item, shape) ?? unnamed;
      // Where a find was, nothing is found, so that the others are no likelier than before.
      const instead = kind === "find" ? [withEntry(emptyMap(PLACE), undefined, "gain", emptyMap(PLACE))] : [];
      const rest: List = { ...node, items: node.items.toSpliced(index, 1, ...instead) };
      const thing: Thing = { path: this.pathOf(spec), kind: kind === "ability" ? kind : "item", name, ...owner };
      return { thing, override: setting(path, rest) };
    });
  }

  /** The statuses that a creature always has, and each word under its `resists` and the like. They count as abilities. */
  private naturesOf({ path, field, value, node }: Slot): Change[] {
    const label = NATURES.get(field);
    const owner = label && node !== undefined && this.ownerOf(path);
    if (!owner) return [];
    const words = value as string[];
    return words.map((word, index): Change => {
      const items = words.toSpliced(index, 1).map((other) => scalar(other, PLACE));
      const thing: Thing = { path: childPath(path, word), kind: "ability", name: `${label} ${word}`, ...owner };
      return { thing, override: setting(path, { type: "list", items, place: PLACE }) };
    });
  }

  /** The abilities at the top that have a `for`. Once its `for` is taken away, each is still there for others to `use`. */
  private handedOut(): Change[] {
    const { spec, tree } = this.draft;
    return entriesIn(valueUnder(tree, "abilities")).flatMap(({ key, value }): Change[] => {
      const whom = spec.abilities?.get(key)?.for;
      if (whom === undefined || value.type !== "map") return [];
      const path = childPath("abilities", key);
      const kept = withoutKey(value, "for");
      return [{ thing: { path, kind: "ability", name: key, owner: `for ${whom}` }, override: setting(path, kept) }];
    });
  }

  private statsOf(owner: string, member: MemberSpec): Change[] {
    const { slots, spec } = this.draft;
    const depth = keysOfPath(owner).length;
    const lists = slots.filter(({ shape }) => shape.type === "list").map(({ path }) => `${path}.`);
    const ofSystem = slots.filter(
      ({ path, value }) =>
        value !== undefined &&
        path.startsWith(`${owner}.`) &&
        !["count", "tactics", "stats"].includes(keysOfPath(path)[depth]) &&
        !lists.some((list) => list.startsWith(`${owner}.`) && path.startsWith(list)),
    );
    const budget = [...(spec.rules.turn ?? [])].map(([name, start]): [string, Partial<StatSpec>] => [name, { start }]);
    const hasUsualSpeed = hasMap(this.draft.tree) && this.draft.system.speedReading === "";
    const one = { term: { type: "number", value: 1 }, place: this.draft.tree.place } as const;
    if (hasUsualSpeed) budget.push(["speed", { start: one }]);
    const all = [...budget, ...(spec.stats ?? []), ...(member.stats ?? [])];
    const stats = new Map(all.map((stat) => [foldName(stat[0]), stat]));
    const ofScenario = [...stats.values()]
      .filter(([, { is }]) => is === undefined)
      .map(([name, { start }]) => ({
        path: childPath(childPath(owner, "stats"), name),
        shape: creatureNumber,
        value: start ?? { term: { type: "number", value: 0 } },
      }));
    return [...ofSystem, ...ofScenario].flatMap(({ path, shape, value }): Change[] => {
      if (!["die", "whole", "amount"].includes(shape.type) || typeof value === "string") return [];
      const to = stepUp(value, shape);
      const thing: Thing = {
        path,
        kind: "stat",
        name: keysOfPath(path).at(-1) ?? "",
        owner: member.name,
        ...(member.count > 1 && { count: member.count }),
        from: printValue(value, shape),
        to,
      };
      return [{ thing, override: to === undefined ? undefined : setting(path, to) }];
    });
  }
}

function stepUp(value: unknown, shape: Shape): string | undefined {
  if (shape.type === "whole") return String(Number(value) + shape.step);
  if (shape.type === "die") {
    const next = shape.ladder.find((size) => size > Number(value));
    return next === undefined ? undefined : `d${next}`;
  }
  const { term } = value as Expression;
  if (term.type === "number") return String(term.value + 1);
  const text = printValue(value, shape);
  return `${term.type === "choice" ? `(${text})` : text} + 1`;
}
