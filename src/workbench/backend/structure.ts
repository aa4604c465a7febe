/** The changes that add, remove, move, rename or unset a part of a scenario, each in the file that has that part. */
import { Layers } from "../../scenario/compose/includes.js";
import { childPath, type Segment, splitPath } from "../../scenario/compose/path.js";
import { withIncludes } from "../../scenario/edit/including.js";
import {
  isFromFiles,
  isListShape,
  listOf,
  type Part,
  type PartChange,
  PartFinder,
  UNWRITTEN,
} from "../../scenario/edit/parts.js";
import { Renaming } from "../../scenario/edit/renaming.js";
import { restructured } from "../../scenario/edit/restructure.js";
import {
  emptyMap,
  entryOf,
  itemsIn,
  type MapNode,
  type Node,
  sayTheSame,
  scalar,
  textIn,
  withEntry,
  withoutKey,
} from "../../scenario/parse/tree.js";
import { draftOf, type Scenario, type ScenarioDraft } from "../../scenario/scenario.js";
import { isSpreadsheet, isWorkbook } from "../../scenario/tables/spreadsheet.js";
import { isSameName, quoted, refusal } from "../../schema/messages.js";
import type { ScenarioChange } from "../messages.js";
import { fileIn, type Project } from "../project.js";
import { projectFiles, withEdited } from "./loading.js";
import { offersFor } from "./offers.js";

export function renamingOf(scenario: Scenario, path: string, name: string): Renaming {
  const way = new PartFinder(scenario.draft).along(splitPath(path));
  return new Renaming(way, scalar(name, UNWRITTEN).text, scenario.system);
}

function isWrittenList({ shape, node }: Part): boolean {
  return isListShape(shape) && node !== undefined;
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
    const way = this.parts.along(splitPath(path));
    const isJoined = (i: number) => i > 0 && this.parts.takesTemplate(way[i - 1]);
    return way.slice(0, -1).some((part, i) => isWrittenList(part) && (!isFromFiles(part.node) || isJoined(i)));
  }

  /** The included file, if any, that has the first list on the way to a value. A list is laid whole, so it is changed there. */
  fileWithList(path: string): string | undefined {
    const list = this.writtenAlong(splitPath(path)).find(isWrittenList);
    return list && this.fileOf(list);
  }

  make(change: Extract<ScenarioChange, { path: string }>): Project {
    const { path } = change;
    if ("value" in change) this.change(path, () => scalar(change.value, UNWRITTEN));
    else if ("items" in change) this.setNames(path, change.items);
    else if ("add" in change) this.add(path, change.add);
    else if ("remove" in change) this.remove(path, change.remove);
    else if ("move" in change) this.move(path, change.move);
    else if ("rename" in change) this.rename(path, scalar(change.rename, UNWRITTEN).text);
    else if ("link" in change) this.link(path, change.link, change.isLinked);
    else this.unset(path);
    return this.project;
  }

  private unset(path: string): void {
    const { variant, overrides } = this.scenario.source;
    const stated = overrides.findLast((each) => this.scenario.settingAt(each)?.path === path);
    if (variant !== undefined && stated !== undefined) {
      this.change([{ text: "variants" }, { text: variant }], (own) =>
        own?.type === "map" ? { ...own, entries: own.entries.filter(({ key }) => key !== stated.path) } : own,
      );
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
    if (offer.kit === undefined) return;
    const [{ main }, kit] = [this.project, scalar(offer.kit, UNWRITTEN)];
    // A kit goes first, so that the scenario's other includes still win over it.
    this.project = withEdited(this.project, main, (text) => withIncludes(text, main, (others) => [kit, ...others]));
  }

  private remove(holder: string, path: string): void {
    const { node, name } = this.parts.at(path);
    if (node === undefined) throw refusal("that has been removed already.");
    const [owner, list] = [this.parts.root, ...this.parts.along(splitPath(holder))].slice(-2);
    if (list.name === "map") this.removeZone(holder, name);
    // A house rule goes by being handed to nobody.
    else if (holder === "abilities") this.unset(`${path}.for`);
    else if (holder === "foes") this.removeFoe(name);
    else if (this.parts.takesTemplate(owner)) this.removeOverTemplate(owner, list, path);
    // A foe's card also shows the entries of its bases' lists.
    else if (!path.startsWith(`${holder}.`)) this.goWithout(owner, [name]);
    else this.change(path, () => undefined);
  }

  /** It leaves its fights and waves too. */
  private removeFoe(name: string): void {
    const own = childPath("foes", name);
    const counts = this.scenario.settings.filter(({ path }) => path.startsWith("chain.") && path.endsWith(`.${own}`));
    for (const path of [...counts.map((count) => count.path), own]) this.change(path, () => undefined);
  }

  /** What is still there without the member's own entry is its template's. */
  private removeOverTemplate(member: Part, list: Part, path: string): void {
    const { name } = this.parts.at(path);
    const own = this.writtenAlong(splitPath(list.path)).at(-1) as Part;
    if (name === "" || isOneOf(name, this.namesIn(own))) this.change(path, () => undefined);
    if (name !== "" && isOneOf(name, this.namesNowIn(list))) this.goWithout(member, [name]);
  }

  /** Sets a list of words, such as what a creature resists. Those of a member's template must be taken from it. */
  private setNames(path: string, names: readonly string[]): void {
    const [owner, list] = [this.parts.root, ...this.parts.along(splitPath(path))].slice(-2);
    this.change(path, () => listOf(names));
    if (!this.parts.takesTemplate(owner) || list.name === "without") return;
    const dropped = this.namesNowIn(list).filter((name) => !isOneOf(name, names));
    if (dropped.length > 0) this.goWithout(owner, dropped);
  }

  /** Takes things that its base has from a creature. */
  private goWithout(creature: Part, names: readonly string[]): void {
    this.changeList(`${creature.path}.without`, (items) => listOf([...items, ...names]).items);
  }

  private namesIn(list: Part, parts = this.parts): string[] {
    return parts.entries(list).map(({ name }) => name);
  }

  private namesNowIn({ path }: Part): string[] {
    const parts = new PartFinder(this.draft());
    return this.namesIn(parts.at(path), parts);
  }

  /** Of the project as it is now. */
  private draft(): ScenarioDraft {
    const layers = Layers.ofFile(projectFiles(this.project), this.project.main);
    return draftOf({ ...this.scenario.source, tree: layers.merged() });
  }

  private move(path: string, by: number): void {
    const [holder, part] = this.parts.along(splitPath(path)).slice(-2);
    this.changeList(holder.path, (items) => {
      const from = this.parts.entries({ ...holder, node: listOf(items) }).findIndex((each) => each.path === part.path);
      return items[from] && items[from + by] ? items.with(from, items[from + by]).with(from + by, items[from]) : items;
    });
  }

  private rename(path: string, name: string): void {
    const [holder, part] = this.parts.along(splitPath(path)).slice(-2);
    const others = this.parts.entries(holder).filter((other) => other.path !== part.path);
    if (part.node === undefined) throw refusal("that has been removed already.");
    if (name === "") throw refusal("a name cannot be empty.");
    if (others.some((other) => isSameName(other.name, name)))
      throw refusal(`there is one called ${quoted(name)} already. Choose another name.`);
    const renaming = renamingOf(this.scenario, path, name);
    if (isListShape(holder.shape)) {
      const key =
        holder.shape.type === "steps" && part.shape.type === "record" ? Object.keys(part.shape.fields)[0] : "name";
      this.change(`${path}.${key}`, () => scalar(name, UNWRITTEN));
    } else this.holderOf(splitPath(path));
    if (holder.name === "map") this.refuseSharedZone(part, renaming);
    const isKits = holder.path === "foes" && !renaming.keepsOld && !this.parts.isDeclaration(part);
    // A kit's foe becomes the scenario's own.
    if (isKits) this.change(path, () => part.node);
    for (const file of this.project.files)
      if ("text" in file && !isSpreadsheet(file.name)) this.rewrite(file.name, (tree) => renaming.inTree(tree));
    if (renaming.keepsOld)
      this.change([{ text: "foes" }, { text: name }, { text: "base" }], () => scalar(part.name, UNWRITTEN));
    if (isKits && this.draft().plan?.foesMet().has(part.name))
      throw refusal(`a rule of its kit goes by the name ${quoted(part.name)}. To have another, add a new kind of it.`);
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
    const [map, { name }] = this.parts.along(splitPath(path)).slice(-2);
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
      this.change(path, (own, whole) => listOf(itemsIn(own ?? whole).toSpliced(index, 1)));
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
    return this.namesIn(this.parts.child(zone, { text: "next" }));
  }

  /** `neighbours` gives each zone's new `next`, or undefined if the zone is to go. */
  private changeZones(map: Part, neighbours: (zone: string, next: string[]) => string[] | undefined): void {
    this.change(map.path, (own, whole) => {
      const entries = this.parts.entries({ ...map, node: own ?? whole }).flatMap((zone) => {
        const old = this.nextOf(zone);
        const next = neighbours(zone.name, old);
        if (next === undefined) return [];
        const keys = this.parts.opened(zone) as MapNode;
        const value =
          next.length === 0 ? withoutKey(keys, "next") : withEntry(keys, entryOf(keys, "next"), "next", listOf(next));
        return { key: zone.name, place: UNWRITTEN, value: next.join() === old.join() ? (zone.node as Node) : value };
      });
      return { ...emptyMap(UNWRITTEN), entries };
    });
  }

  private changeList(path: string, change: (items: readonly Node[]) => readonly Node[]): void {
    const way = this.parts.along(splitPath(path));
    const { shape } = way[way.length - 1];
    const isJoined = way.length > 1 && this.parts.takesTemplate(way[way.length - 2]);
    this.change(path, (own, whole) => {
      const node = own ?? (isJoined ? undefined : whole);
      return listOf(change(itemsIn(node?.type === "scalar" ? this.parts.opened({ node, shape }) : node)));
    });
  }

  private change(path: string | Segment[], change: PartChange): void {
    const segments = typeof path === "string" ? splitPath(path) : path;
    this.rewrite(this.holderOf(segments), (tree) => this.parts.changed(tree, segments, change));
  }

  /** The file with the first list on the way, since a list is laid whole; or else the one with the value itself. */
  private holderOf(segments: readonly Segment[]): string {
    const way = this.writtenAlong(segments);
    return this.fileOf(way.find(isWrittenList) ?? way[way.length - 1]);
  }

  private writtenAlong(segments: readonly Segment[]): Part[] {
    return this.parts.along(segments, { ...this.parts.root, node: this.scenario.source.tree });
  }

  /** What a kit or the game has is changed in the scenario's own file. A copy of a sheet there would hide the sheet. */
  private fileOf({ node }: Part): string {
    const file = node?.place.file ?? this.project.main;
    if (!isSpreadsheet(file)) return fileIn(this.project, file) ? file : this.project.main;
    const advice = isWorkbook(file)
      ? "Change it there, and drop the file here again."
      : "Change it under Text, on this file's tab.";
    throw refusal(`this comes from a spreadsheet, and no control writes into one. ${advice}`, { file });
  }

  private rewrite(name: string, change: (tree: MapNode) => Node): void {
    this.project = withEdited(this.project, name, (text) => restructured(text, name, change));
  }
}

function isOneOf(name: string, names: readonly string[]): boolean {
  return names.some((other) => isSameName(other, name));
}
