/** The changes that add, remove, move, rename or unset a part of a scenario, each in the file that has that part. */
import { isKitName } from "../../scenario/compose/kits.js";
import type { Segment } from "../../scenario/compose/path.js";
import { isListShape, type Part, type PartChange, PartFinder, segmentsOf } from "../../scenario/edit/parts.js";
import { Renaming } from "../../scenario/edit/renaming.js";
import { restructured } from "../../scenario/edit/restructure.js";
import {
  BUILT_IN,
  emptyMap,
  entryOf,
  type MapNode,
  type Node,
  sayTheSame,
  scalar,
  textIn,
  withEntry,
} from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { isSpreadsheet, isWorkbook } from "../../scenario/tables/spreadsheet.js";
import { foldName, type InputError, quoted, refusal } from "../../schema/messages.js";
import type { ScenarioChange } from "../messages.js";
import { fileIn, type Project, withFile } from "../project.js";
import { offersFor } from "./offers.js";

const HERE = { file: "control" };

export function inSpreadsheet(file: string): InputError {
  const advice = isWorkbook(file)
    ? "Change it there, and drop the file here again."
    : "Change it under Text, on this file's tab.";
  return refusal(`this comes from a spreadsheet, and no control writes into one. ${advice}`, { file });
}

export function renamingOf(scenario: Scenario, path: string, name: string): Renaming {
  const way = new PartFinder(scenario.draft).along(segmentsOf(path));
  return new Renaming(way, scalar(name, HERE).text, Object.keys(scenario.system.steps));
}

function listOf(items: readonly Node[]): Node {
  return { type: "list", items, place: HERE };
}

function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.type === "list" ? node.items : node === undefined ? [] : [node];
}

/** Makes one change. All its paths are those of the scenario as it was before. */
export class Restructuring {
  private readonly parts: PartFinder;

  constructor(
    private project: Project,
    private readonly scenario: Scenario,
  ) {
    this.parts = new PartFinder(scenario.draft);
  }

  /** Whether a value lies in a list that comes with a kit, a template or the game, which no file has to write into. */
  isBorrowed(path: string): boolean {
    const way = this.parts.along(segmentsOf(path));
    return way.slice(0, -1).some(({ shape, node }, i) => {
      if (!isListShape(shape) || node === undefined) return false;
      return (
        isKitName(node.place.file) || node.place.file === BUILT_IN || (i > 0 && this.parts.takesTemplate(way[i - 1]))
      );
    });
  }

  make(change: Extract<ScenarioChange, { path: string }>): Project {
    const { path } = change;
    if ("value" in change) this.change(path, () => scalar(change.value, HERE));
    else if ("items" in change) this.change(path, () => listOf(change.items.map((item) => scalar(item, HERE))));
    else if ("add" in change) this.add(path, change.add);
    else if ("remove" in change) this.remove(path, change.remove);
    else if ("move" in change) this.move(path, change.move);
    else if ("rename" in change) this.rename(path, scalar(change.rename, HERE).text);
    else if ("link" in change) this.link(path, change.link, change.isLinked);
    else this.unset(path);
    return this.project;
  }

  private unset(path: string): void {
    const { variant, overrides } = this.scenario.source;
    const stated = overrides.findLast((each) => this.scenario.settingAt(each)?.path === path);
    if (variant !== undefined && stated !== undefined) {
      this.change([{ text: "variants" }, { text: variant }], (own) => {
        return own?.type === "map" ? { ...own, entries: own.entries.filter(({ key }) => key !== stated.path) } : own;
      });
      return;
    }
    this.change(path, (own) => {
      if (own === undefined)
        throw refusal(`${path} is not set in the scenario's own files, so there is nothing to unset.`);
      return undefined;
    });
  }

  private add(path: string, name: string): void {
    const offer = offersFor(path, this.scenario).find((each) => each.name === name);
    if (offer === undefined) throw refusal(`there is no ${quoted(name)} to add.`);
    for (const { path: target, value, isItem } of offer.additions) {
      if (isItem) this.changeList(target, (items) => [...items, value]);
      else this.change(target, () => value);
    }
    const { kit } = offer;
    // A kit goes first, so that the scenario's other includes still win over it.
    if (kit !== undefined)
      this.rewrite(this.project.main, (tree) => {
        const old = entryOf(tree, "include");
        const value = listOf([scalar(kit, HERE), ...itemsOf(old?.value)]);
        if (old !== undefined) return withEntry(tree, old, "include", value);
        return { ...tree, entries: tree.entries.toSpliced(1, 0, { key: "include", place: HERE, value }) };
      });
  }

  private remove(holder: string, path: string): void {
    const { node, name } = this.parts.at(path);
    if (node === undefined) throw refusal("that has been removed already.");
    if (this.parts.at(holder).name === "map") this.removeZone(holder, name);
    else this.change(path, () => undefined);
  }

  private move(path: string, by: number): void {
    const [holder, part] = this.parts.along(segmentsOf(path)).slice(-2);
    this.changeList(holder.path, (items) => {
      const from = this.parts.entries({ ...holder, node: listOf(items) }).findIndex((each) => each.path === part.path);
      return items[from] && items[from + by] ? items.with(from, items[from + by]).with(from + by, items[from]) : items;
    });
  }

  private rename(path: string, name: string): void {
    const [holder, part] = this.parts.along(segmentsOf(path)).slice(-2);
    const others = this.parts.entries(holder).filter((other) => other.path !== part.path);
    if (part.node === undefined) throw refusal("that has been removed already.");
    if (name === "") throw refusal("a name cannot be empty.");
    if (others.some((other) => foldName(other.name) === foldName(name)))
      throw refusal(`there is one called ${quoted(name)} already. Choose another name.`);
    const renaming = renamingOf(this.scenario, path, name);
    if (isListShape(holder.shape)) {
      const key =
        holder.shape.type === "steps" && part.shape.type === "record" ? Object.keys(part.shape.fields)[0] : "name";
      this.change(`${path}.${key}`, () => scalar(name, HERE));
    } else this.holderOf(segmentsOf(path));
    if (holder.name === "map") this.refuseSharedZone(part, renaming);
    for (const file of this.project.files)
      if ("text" in file && !isSpreadsheet(file.name)) this.rewrite(file.name, (tree) => renaming.inTree(tree));
  }

  /** A creature's tactics name a zone for every fight, so they cannot follow the zone of only one. */
  private refuseSharedZone({ name }: Part, renaming: Renaming): void {
    const { layout, source } = this.scenario;
    const maps = [...layout.maps.values()].filter((map) => map().some((zone) => isOneOf(zone.name, [name])));
    const naming = source.tree.entries.find(
      ({ key, value }) =>
        isOneOf(key, ["party", "foes", "tactics", "abilities"]) && !sayTheSame(value, renaming.inTree(value, [key])),
    );
    if (maps.length > 1 && naming !== undefined)
      throw refusal(
        `${naming.key} names ${quoted(name)}, which is a zone of several fights. Rename them all in the text.`,
      );
  }

  private link(path: string, other: string, isLinked: boolean): void {
    const [map, { name }] = this.parts.along(segmentsOf(path)).slice(-2);
    this.changeZones(map, (zone, next) => {
      const kept = next.filter((each) => !isOneOf(zone, [name, other]) || !isOneOf(each, [name, other]));
      return isLinked && zone === name ? [...kept, other] : kept;
    });
  }

  /** Its neighbours are linked to the first of them, so that the map stays in one piece. */
  private removeZone(path: string, name: string): void {
    const map = this.parts.at(path);
    const starts = this.parts.entries(this.parts.at(path.replace(/map$/, "start")));
    for (const start of starts) if (isOneOf(textIn(start.node) ?? "", [name])) this.change(start.path, () => undefined);
    const zones = this.parts.entries(map);
    const index = zones.findIndex((zone) => zone.name === name);
    const [first, ...rest] = zones.filter((zone) => this.areLinked(zone, zones[index])).map((zone) => zone.name);
    if (zones.length === 1) this.change(path, () => undefined);
    else if (map.node?.type === "list")
      this.change(path, (own, whole) => listOf(itemsOf(own ?? whole).toSpliced(index, 1)));
    else
      this.changeZones(map, (zone, next) => {
        const kept = next.filter((each) => !isOneOf(each, [name]));
        if (zone === name) return undefined;
        return zone === first ? [...kept, ...rest.filter((each) => !isOneOf(each, kept))] : kept;
      });
  }

  private areLinked(a: Part, b: Part): boolean {
    return isOneOf(a.name, this.nextOf(b)) || isOneOf(b.name, this.nextOf(a));
  }

  private nextOf(zone: Part): string[] {
    return this.parts.entries(this.parts.child(zone, { text: "next" })).map(({ name }) => name);
  }

  /** `neighbours` gives each zone's new `next`, or undefined if the zone is to go. */
  private changeZones(map: Part, neighbours: (zone: string, next: string[]) => string[] | undefined): void {
    this.change(map.path, (own, whole) => {
      const entries = this.parts.entries({ ...map, node: own ?? whole }).flatMap((zone) => {
        const old = this.nextOf(zone);
        const next = neighbours(zone.name, old);
        if (next === undefined) return [];
        const keys = this.parts.opened(zone) as MapNode;
        const entry = entryOf(keys, "next");
        const value =
          next.length === 0
            ? { ...keys, entries: keys.entries.filter((each) => each !== entry) }
            : withEntry(keys, entry, "next", listOf(next.map((name) => scalar(name, HERE))));
        return { key: zone.name, place: HERE, value: next.join() === old.join() ? (zone.node as Node) : value };
      });
      return { ...emptyMap(HERE), entries };
    });
  }

  private changeList(path: string, change: (items: readonly Node[]) => readonly Node[]): void {
    const way = this.parts.along(segmentsOf(path));
    const { shape } = way[way.length - 1];
    const isJoined = way.length > 1 && this.parts.takesTemplate(way[way.length - 2]);
    this.change(path, (own, whole) => {
      const node = own ?? (isJoined ? undefined : whole);
      return listOf(change(itemsOf(node?.type === "scalar" ? this.parts.opened({ node, shape }) : node)));
    });
  }

  private change(path: string | Segment[], change: PartChange): void {
    const segments = typeof path === "string" ? segmentsOf(path) : path;
    this.rewrite(this.holderOf(segments), (tree) => this.parts.changed(tree, segments, change));
  }

  /** The file with the first list on the way, since a list is laid whole; or else the one with the value itself. */
  private holderOf(segments: readonly Segment[]): string {
    const { parts, project, scenario } = this;
    const way = parts.along(segments, { ...parts.root, node: scenario.source.tree });
    const holder = way.find(({ shape, node }) => isListShape(shape) && node !== undefined) ?? way[way.length - 1];
    const file = holder.node?.place.file ?? project.main;
    // A copy in the scenario's own file would hide the sheet from then on.
    if (isSpreadsheet(file)) throw inSpreadsheet(file);
    return fileIn(project, file)?.name ?? project.main;
  }

  private rewrite(name: string, change: (tree: MapNode) => Node): void {
    const file = fileIn(this.project, name);
    if (file !== undefined && "text" in file)
      this.project = withFile(this.project, { ...file, text: restructured(file.text, name, change) });
  }
}

function isOneOf(name: string, names: readonly string[]): boolean {
  return names.some((other) => foldName(other) === foldName(name));
}
