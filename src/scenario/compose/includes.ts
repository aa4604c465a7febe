import type { System } from "../../engine/system.js";
import {
  foldKeyword,
  gather,
  InputError,
  inOrder,
  LIMITS,
  listed,
  nearest,
  type Place,
  type Problem,
  refusal,
} from "../../schema/messages.js";
import { record } from "../../schema/shape.js";
import { writingOut } from "../parse/budget.js";
import { parseTruth } from "../parse/expression-parser.js";
import {
  duplicatesIn,
  emptyMap,
  entryOf,
  itemsIn,
  type MapNode,
  type Node,
  sayTheSame,
  spendOn,
  textIn,
  valueUnder,
} from "../parse/tree.js";
import { tightColon } from "../parse/yaml-syntax.js";
import { parseYaml } from "../parse/yaml-to-tree.js";
import { DeclaredNames, type Layer } from "../tables/declared.js";
import { tablesIn } from "../tables/find-tables.js";
import type { SheetGrid } from "../tables/grid.js";
import { gridsOf, isSpreadsheet } from "../tables/spreadsheet.js";
import { treeOfTables } from "../tables/to-tree.js";
import { type Files, textOf } from "./files.js";
import { findKit, isKitName, kitLabel, kitNamed, kitTree, SHIPPED_KITS } from "./kits.js";
import { merge } from "./merge.js";
import { keywordMistypedAs, mistypedKeyProblem } from "./misspelt-keys.js";
import { onOffer } from "./on-demand.js";
import { Params } from "./params.js";
import { ANY_SYSTEM, systemIn, systemNodeOf } from "./system-keys.js";

/** One file as written, without its includes. */
export function readFileTree(files: Files, file: string, from?: Place): MapNode {
  if (isSpreadsheet(file)) {
    const advice = "Name it in a scenario's include, as in include: [monsters.csv], and give that file here.";
    throw refusal(`a spreadsheet holds foes, members or weapons, and is not a whole scenario. ${advice}`, { file });
  }
  const tree = parseYaml(textOf(files.read(file, from)), file);
  if (tree === null)
    throw refusal("the file is empty. deadreckon init writes a scenario to start from.", { file, line: 1, column: 1 });
  return asTopLevel(tree);
}

export function asTopLevel(tree: Node): MapNode {
  if (tree.type === "map") return tree;
  const problem = "a scenario is a map of keys, such as system, party and chain, and this is";
  if (tree.type === "list")
    throw refusal(`${problem} a list. Put it under the key that it is for, such as party or chain.`, tree.place);
  throw refusal(
    `${problem} a single value.${tightColon(tree.text) ? " Each colon needs a space after it." : ""}`,
    tree.place,
  );
}

/** With a space after its colon, `kit: d20` is a map in YAML. It means what `kit:d20` does. */
function nameIncludedBy(item: Node): string {
  const kit = item.type === "map" && item.entries.length === 1 ? textIn(valueUnder(item, "kit")) : undefined;
  const name = kit === undefined ? textIn(item) : `kit:${kit}`;
  if (name === undefined) throw refusal("include lists file names and kits, as in [party.yaml, kit:d20].", item.place);
  return name.replaceAll("\\", "/");
}

/** A spreadsheet stays as cells until the system is known. Those of one `include` share a `holder`. */
type Included = { tree: MapNode } | { file: string; grids: SheetGrid[]; holder: object };

/** A scenario's own tree and the files that it includes, lowest first. */
export class Layers {
  /** Every file that was asked for, also one that could not be read. */
  readonly files: string[] = [];
  readonly warnings: Problem[] = [];
  private readonly layers: Included[] = [];
  private readonly problems: Problem[] = [];
  private readonly read = new Set<string>();
  /** Where each kit is first included. */
  private readonly kits = new Map<string, Place>();
  private readonly budget = writingOut("includes");

  constructor(private readonly store: Files) {}

  static ofFile(store: Files, file: string): Layers {
    const layers = new Layers(store);
    layers.addFile(file);
    return layers;
  }

  /** `from` is where the file is included, and `within` lists the files that are being read on the way to it. */
  addFile(file: string, from?: Place, within: readonly string[] = []): void {
    this.files.push(file);
    gather(this.problems, () => {
      const real = this.store.identify(file);
      if (within.includes(real))
        throw refusal(`circular include: ${file} includes itself, directly or through others. Remove this one.`, from);
      // A file is laid only once, or it would undo the changes of the file that included it first.
      if (this.read.has(real)) return;
      this.read.add(real);
      if (from !== undefined && isSpreadsheet(file)) {
        const grids = gridsOf(file, () => this.store.read(file, from));
        this.layers.push({ file, grids, holder: within });
        return;
      }
      const tree = readFileTree(this.store, file, from);
      spendOn(tree, this.budget, from ?? tree.place);
      this.add(tree, file, [...within, real]);
    });
  }

  /** `holder` is the file that the tree is from, if any. */
  add(tree: MapNode, holder?: string, within: readonly string[] = []): void {
    const includes = tree.entries.filter(({ key }) => foldKeyword(key) === "include");
    this.problems.push(...duplicatesIn(includes, foldKeyword));
    // A misspelt `include` is reported here: what its files declare is missing, so nothing else can be checked.
    for (const entry of tree.entries)
      if (keywordMistypedAs(entry.key, ["include"])) this.problems.push(mistypedKeyProblem(entry, "include"));
    const kit = entryOf(tree, "kit") ?? entryOf(tree, "kits");
    if (kit !== undefined) {
      const message = `a kit is included. Write include: [kit:${textIn(kit.value) ?? "NAME"}].`;
      this.problems.push({ place: kit.place, message });
    }
    const names = includes.length > 0 ? new Params(tree).expand(includes[0].value) : undefined;
    for (const item of itemsIn(names)) {
      const name = nameIncludedBy(item);
      if (this.files.length > LIMITS.includes)
        throw refusal(`this is past the limit of ${LIMITS.includes} includes.`, item.place);
      this.addNamed(name, item.place, holder, within);
    }
    // JSON has no comments, so a JSON file tells an editor of its schema in the key `$schema`.
    const entries = tree.entries.filter((entry) => !includes.includes(entry) && entry.key !== "$schema");
    const own = { ...tree, entries };
    // A kit's own file, or a copy of it, is that kit.
    const isKit = (each: MapNode): boolean => this.kits.has(each.place.file);
    const isLaid = (each: Included): boolean =>
      "tree" in each && isKit(each.tree) !== isKit(own) && sayTheSame(each.tree, own);
    const isOnDemand = isKit(own) || parseTruth(textIn(valueUnder(own, "onDemand")) ?? "") === true;
    if (!this.layers.some(isLaid)) this.layers.push({ tree: isOnDemand ? onOffer(own) : own });
  }

  /** A file that really has a kit's name is the one that is meant, unless a kit is asking. */
  private addNamed(name: string, from: Place, holder: string | undefined, within: readonly string[]): void {
    const file = this.store.resolve(name, holder);
    const mayBeKit = isKitName(name) || (!name.includes(".") && findKit(name) !== undefined);
    const isInKit = this.kits.has(from.file);
    if (!mayBeKit || (!isInKit && this.store.has(file))) this.addFile(file, from, within);
    else if (isKitName(name)) this.addKit(name, from);
    else {
      const message = `cannot read ${name}: there is no such file. For the kit, write kit:${name}.`;
      this.problems.push({ place: from, message });
    }
  }

  private addKit(name: string, from: Place): void {
    gather(this.problems, () => {
      const kit = kitNamed(name, from);
      if (this.kits.has(kitLabel(kit))) return;
      this.kits.set(kitLabel(kit), from);
      this.add(kitTree(kit));
    });
  }

  merged(): MapNode {
    if (this.problems.length > 0) throw new InputError(this.problems);
    const written = this.layers.flatMap((each) => ("tree" in each ? each.tree : []));
    const top = written[written.length - 1];
    const named = written.filter((tree) => entryOf(tree, "system")).map(systemNodeOf);
    const [system, ...others] = named.reverse().map(systemIn);
    if (system === undefined) {
      const slip = top.entries.find(({ key }) => nearest(key, ["system"]) !== undefined);
      if (slip !== undefined) throw new InputError([mistypedKeyProblem(slip, "system")]);
      throw refusal(`the scenario needs a system: ${ANY_SYSTEM}.`, top.place);
    }
    const other = others.findIndex((candidate) => candidate !== system);
    if (other >= 0) throw this.otherSystem(others[other], system, named[other + 1].place);
    const laidOver = (under: Node, over: Node): Node => merge(under, over, record(system.fields));
    return asTopLevel(this.trees(system, written).reduce(laidOver, emptyMap(top.place)));
  }

  /** A kit cannot be changed, so its refusal points to where it is included. */
  private otherSystem(theirs: System, ours: System, place: Place): InputError {
    const from = this.kits.get(place.file);
    if (from === undefined)
      return refusal(`this file is for ${theirs.id}, and is included in a ${ours.id} scenario.`, place);
    const fitting = SHIPPED_KITS.filter(({ system }) => system === ours.id).map(kitLabel);
    const advice = `Write system: ${theirs.id}, or take a kit for ${ours.id}: ${listed(fitting)}.`;
    return refusal(`${place.file} is for ${theirs.id}, and this is a ${ours.id} scenario. ${advice}`, from);
  }

  /** The members in the spreadsheets of one `include` make one party, as those in the sheets of one workbook do. */
  private trees(system: System, written: readonly MapNode[]): MapNode[] {
    const problems: Problem[] = [];
    const declaredInYaml = new DeclaredNames(system, written);
    const layers = this.layers.map((each): { layer: Layer; holder?: object } => {
      if ("tree" in each) return { layer: each.tree };
      const { file, grids, holder } = each;
      return { layer: gather(problems, () => tablesIn(file, grids, declaredInYaml, this.warnings)) ?? [], holder };
    });
    if (problems.length > 0) throw new InputError(problems);
    const all = layers.map(({ layer }) => layer);
    const declared = new DeclaredNames(system, all);
    const parties = new Map<object | undefined, readonly Node[]>();
    const trees = layers.flatMap(({ layer, holder }) => {
      if (!Array.isArray(layer)) return layer;
      const earlier = parties.get(holder) ?? [];
      const tree = gather(problems, () => treeOfTables(layer, earlier, declared, this.budget, problems));
      const party = valueUnder(tree, "party");
      if (party?.type === "list") parties.set(holder, party.items);
      return tree ?? [];
    });
    if (problems.length > 0) throw new InputError(inOrder(problems));
    return trees;
  }
}
