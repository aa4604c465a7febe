/** What can be added to a list: new things, copies of what the scenario has, and what the kits of its game hold. */
import { SCENE_EVENTS } from "../../abilities/resolve/effect-checks.js";
import { isKitName, kitLabel, kitTree, SHIPPED_KITS } from "../../scenario/compose/kits.js";
import { Params } from "../../scenario/compose/params.js";
import { childPath } from "../../scenario/compose/path.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import { type Part, PartFinder, UNWRITTEN } from "../../scenario/edit/parts.js";
import {
  BUILT_IN,
  entriesIn,
  entryOf,
  itemsIn,
  type MapEntry,
  type MapNode,
  type Node,
  printTree,
  scalar,
  textIn,
  treeOf,
  valueUnder,
  withEntry,
  withoutKey,
} from "../../scenario/parse/tree.js";
import { parseYaml } from "../../scenario/parse/yaml-to-tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { distinctBy } from "../../schema/collections.js";
import { capitalised, findKeyword, foldName, isSameName } from "../../schema/messages.js";
import type { Fields, Written } from "../../schema/shape.js";

export interface Addable {
  name: string;
  about?: string;
  /** The kit that it is from, if any. */
  from?: string;
  /** Set if that kit is not included yet. */
  kit?: string;
  /** Each sets the value at its path, or if it `isItem` joins the list there. */
  additions: { path: string; value: Node; isItem?: true }[];
}

/** What a new step has for a key that it needs, unless that is a choice. */
const FIRST_VALUES: Record<string, Written> = {
  check: "d20 >= 10",
  outcomes: { trouble: { percent: 50 } },
};

function nodeOf(value: Written): Node {
  return treeOf(value, () => UNWRITTEN);
}

function freshName(stem: string, taken: readonly { name: string }[]): string {
  let name = stem;
  for (let nth = 2; taken.some((other) => isSameName(other.name, name)); nth++) name = `${stem} ${nth}`;
  return name;
}

/** An ability's own value of a key, or else that of the one that it uses. */
export function inheritedValues(ability: Node | undefined, key: string, library: readonly MapEntry[]): Node[] {
  const line = new Set([ability]);
  for (const each of line) {
    const use = foldName(textIn(each) ?? textIn(valueUnder(each, "use")) ?? "");
    line.add(library.find((entry) => foldName(entry.key) === use)?.value);
  }
  return [...line].flatMap((each) => valueUnder(each, key) ?? []);
}

/** A line to know a definition by, from what it has written. Its blanks are filled only where they are plain values. */
function aboutOf(node: Node, library: readonly MapEntry[] = []): string {
  const [text] = inheritedValues(node, "text", library);
  const values = inheritedValues(node, "with", library).flatMap(entriesIn);
  const filled = (_: string, name: string) => textIn(values.find(({ key }) => key === name)?.value) ?? "…";
  if (text !== undefined)
    return printTree(text)
      .replace(/\[\[.*?\]\]/g, "")
      .replace(/\{(.*?)\}/g, filled);
  const figures = [...entriesIn(node), ...entriesIn(valueUnder(node, "stats")).slice(0, 1)].flatMap(({ key, value }) =>
    value.type === "scalar" && key !== "name" && !value.text.includes("$") ? `${key} ${value.text}` : [],
  );
  const held = itemsIn(valueUnder(node, "abilities")).flatMap((item) => textIn(valueUnder(item, "name")) ?? []);
  return [...figures, ...held].slice(0, 6).join(" · ");
}

class Offers {
  private readonly parts: PartFinder;
  private readonly entries: Part[];
  /** The kits that the scenario could include, and does not. */
  private readonly kits: { label: string; tree: MapNode }[];

  constructor(
    private readonly scenario: Scenario,
    private readonly list: Part,
  ) {
    this.parts = new PartFinder(scenario.draft);
    this.entries = this.parts.entries(list);
    const { system, source } = scenario;
    const included = new Set(
      source.tree.entries.flatMap(({ value }) => entriesIn(value).map(({ place }) => place.file)),
    );
    // Where scenarios bring their own rules, the kits are several games. One belongs to this game if it builds on a kit that is included.
    const buildsOn = (tree: MapNode): boolean =>
      itemsIn(valueUnder(tree, "include")).some((name) => {
        const under = SHIPPED_KITS.find((kit) => kitLabel(kit) === textIn(name));
        return under !== undefined && (included.has(kitLabel(under)) || buildsOn(kitTree(under)));
      });
    this.kits = SHIPPED_KITS.filter((kit) => kit.system === system.id && !included.has(kitLabel(kit)))
      .map((kit) => ({ label: kitLabel(kit), tree: kitTree(kit) }))
      .filter(({ tree }) => !isOwnGame(system) || buildsOn(tree));
  }

  all(): Addable[] {
    const { name, path, shape } = this.list;
    if (shape.type === "steps") return this.steps();
    if (path === "abilities" || (name === "abilities" && this.isOfFight())) return this.handedOut();
    if (name === "party" || name === "members") return this.members();
    if (name === "foes") return this.foes();
    if (name === "abilities") return this.abilities();
    if (name === "statuses") return this.defined("statuses").map((each) => this.item(each, each.name));
    if (name === "map") return this.zones();
    if (name === "waves")
      return [this.item({ name: "a wave" }, { round: this.entries.length + 2, foes: this.firstFoe() })];
    if (name === "outcomes") {
      const additions = [{ path: childPath(path, freshName("outcome", this.entries)), value: nodeOf({ percent: 10 }) }];
      return [{ name: "an outcome", additions }];
    }
    return shape.type === "list" && shape.of.type === "record" ? this.gear(shape.of.fields) : [];
  }

  private item(offer: Omit<Addable, "additions">, value: Written, node = nodeOf(value)): Addable {
    return { ...offer, additions: [{ path: this.list.path, value: node, isItem: true }] };
  }

  /** What the scenario and its kits define in a section, and then what the kits that it could include do. */
  private defined(section: string): (Omit<Addable, "additions"> & { node: Node; library: readonly MapEntry[] })[] {
    const { scenario } = this;
    const own = valueUnder(section === "templates" ? scenario.source.tree : scenario.draft.wholeTree, section);
    // Including a kit that changes a built-in foe would change the results unasked.
    const harmless = this.kits.filter(({ tree }) =>
      entriesIn(valueUnder(tree, "foes")).every(({ key }) => !Object.hasOwn(scenario.system.builtInFoes, key)),
    );
    const shelves = [
      { kit: undefined, map: own },
      ...harmless.map(({ label, tree }) => ({ kit: label, map: valueUnder(tree, section) })),
    ];
    const library = shelves.flatMap(({ map }) => entriesIn(map));
    return shelves.flatMap(({ kit, map }) =>
      entriesIn(map).map(({ key: name, place, value: node }) => {
        const from = isKitName(place.file) ? place.file : undefined;
        return { name, about: aboutOf(node, section === "abilities" ? library : []), from, kit, node, library };
      }),
    );
  }

  private newcomer(): Written {
    const name = freshName("Newcomer", this.entries);
    return isOwnGame(this.scenario.system) ? { name, hp: 10 } : { name };
  }

  private members(): Addable[] {
    const level = textIn(valueUnder(itemsIn(valueUnder(this.scenario.source.tree, "party"))[0], "level"));
    const heroes = this.defined("templates").map((each) => {
      const name = freshName(capitalised(each.name), this.entries);
      return this.item(each, { name, base: each.name, ...(level && { level }) });
    });
    const copies = itemsIn(valueUnder(this.scenario.source.tree, "party")).flatMap((member) => {
      if (member.type !== "map") return [];
      const one = withoutKey(member, "count");
      const copy = withEntry(one, entryOf(one, "name"), "name", scalar(freshName("Newcomer", this.entries), UNWRITTEN));
      return this.item({ name: `a copy of ${textIn(valueUnder(member, "name"))}`, about: aboutOf(one) }, {}, copy);
    });
    return [...heroes, ...copies, this.item({ name: "a new member", about: "With nothing yet" }, this.newcomer())];
  }

  private firstFoe(): Written {
    const foes = this.scenario.foes();
    const foe = foes.find(({ isMet }) => isMet) ?? foes[0];
    return foe === undefined ? {} : { [foe.name]: 1 };
  }

  private foes(): Addable[] {
    const all = this.defined("foes");
    const one = (name: string) => ({ path: childPath(this.list.path, name), value: nodeOf(1) });
    const created = (name: string, about: string, stem: string, keys: Written): Addable => {
      const fresh = freshName(stem, all);
      return { name, about, additions: [{ path: childPath("foes", fresh), value: nodeOf(keys) }, one(fresh)] };
    };
    const listed = new Set(this.entries.map(({ name }) => foldName(name)));
    const { system } = this.scenario;
    const hasHitPoints = this.parts.at("foes.any.hp").shape.type !== "free";
    // A game with built-in foes takes only those as a base.
    const met = this.scenario.foes().flatMap(({ name, isMet }) => (isMet ? name : []));
    const bases = isOwnGame(system) ? met : Object.keys(system.builtInFoes);
    return [
      ...(hasHitPoints ? [created("a new foe", "One of your own", "new foe", { hp: 10 })] : []),
      ...all
        .filter(({ name }) => !listed.has(foldName(name)))
        .map((each) => ({ ...each, additions: [one(each.name)] })),
      ...bases.map((base) =>
        created(`a new kind of ${base}`, "The same, until you change it", `new ${base}`, { base }),
      ),
    ];
  }

  /** The abilities that act by themselves, and are not handed out already. */
  private rules() {
    return this.defined("abilities").filter(({ node, library }) => {
      const has = (key: string) => inheritedValues(node, key, library).length > 0;
      return has("on") && !has("hidden") && valueUnder(node, "for") === undefined;
    });
  }

  private abilities(): Addable[] {
    const library = entriesIn(valueUnder(this.scenario.draft.wholeTree, "abilities"));
    const copies = this.parts.entries(this.parts.at("party")).flatMap((member) =>
      itemsIn(valueUnder(member.node, "abilities")).flatMap((node) => {
        const name = textIn(valueUnder(node, "name"));
        if (name === undefined || this.entries.some((each) => each.name === name)) return [];
        return this.item({ name: `${member.name}'s ${name}`, about: aboutOf(node, library) }, {}, node);
      }),
    );
    const held = new Set(this.entries.map(({ name }) => foldName(name)));
    const rules = this.rules().map((each) => {
      const name = freshName(each.name, this.entries);
      return this.item(each, held.has(foldName(each.name)) ? { name, use: each.name } : each.name);
    });
    return [...rules, ...copies];
  }

  /** A rule of the whole scenario, or of one fight, must say who has it. */
  private handedOut(): Addable[] {
    const { path } = this.list;
    return this.rules().flatMap((each) => {
      const events = itemsIn(inheritedValues(each.node, "on", each.library)[0]);
      const suitsScene = events.every((event) => SCENE_EVENTS.includes(printTree(event)));
      return ["members", "foes", ...(suitsScene ? ["scene"] : [])].map((holders) => {
        const offer = { ...each, name: `${each.name}, for ${holders === "scene" ? "the" : "all"} ${holders}` };
        if (path !== "abilities") return this.item(offer, { use: each.name, for: holders });
        return { ...offer, additions: [{ path: `${childPath(path, each.name)}.for`, value: nodeOf(holders) }] };
      });
    });
  }

  private isOfFight(): boolean {
    const { shape } = this.parts.at(this.list.path.replace(/\.abilities$/, ""));
    return shape.type === "record" && "fight" in shape.fields;
  }

  /** A kit's params are copied, so that the kit need not be included. */
  private gear(fields: Fields): Addable[] {
    const { source, system } = this.scenario;
    const fits = (node: Node) =>
      entriesIn(node).length > 0 && entriesIn(node).every(({ key }) => findKeyword(key, fields));
    const offerOf = (node: Node, name: string, value = node, from?: string) =>
      this.item({ name: textIn(valueUnder(node, "name")) ?? name, about: aboutOf(node), from }, {}, value);
    const carried = [source.tree, parseYaml(system.starter, BUILT_IN) ?? undefined]
      .flatMap((tree) => itemsIn(valueUnder(tree, "party")))
      .flatMap((member) => entriesIn(member).flatMap(({ key, value }) => (key === "abilities" ? [] : itemsIn(value))))
      .filter((node) => fits(node) && valueUnder(node, "name") !== undefined);
    const paramsOf = (tree: MapNode) => new Params(tree).entries.filter(({ value }) => fits(value));
    return [
      ...paramsOf(source.tree).map(({ key, value }) => offerOf(value, key, scalar(`$${key}`, UNWRITTEN))),
      ...carried.map((node) => offerOf(node, "")),
      ...this.kits.flatMap(({ label, tree }) =>
        paramsOf(tree).map(({ key, value }) => offerOf(value, key, value, label)),
      ),
      this.item({ name: "a new item", about: "To fill in" }, this.newItem(fields)),
    ];
  }

  private steps(): Addable[] {
    const { system, layout } = this.scenario;
    return Object.entries(system.steps).map(([kind, { meaning, fields }]) => {
      const keys = { ...this.needed(fields), ...(kind === "fight" && { foes: this.firstFoe() }) };
      return this.item({ name: kind, about: meaning }, { [kind]: freshName(`New ${kind}`, layout.steps), ...keys });
    });
  }

  /** A weapon, or where items have no names a medical kit. */
  private newItem(fields: Fields): Written {
    if (!("name" in fields)) return { medkits: 1 };
    const figure: Written = "lethality" in fields ? { lethality: 70 } : { weapon: "d6" };
    return { name: freshName("New item", this.entries), ...this.needed(fields, "name"), ...figure };
  }

  /** A first value for each key that must be given. */
  private needed(fields: Fields, except?: string): Record<string, Written> {
    const first = (key: string, { shape }: Fields[string]): Written => {
      if (shape.type === "choice") return shape.options[0];
      if (key === "members") return [{ ...(this.newcomer() as object), name: "Ally" }];
      if (key === "items" && shape.type === "list" && shape.of.type === "record")
        return [this.newItem(shape.of.fields)];
      return FIRST_VALUES[key];
    };
    const keys = Object.entries(fields).filter(([key, { required }]) => required && key !== except);
    return Object.fromEntries(keys.map(([key, field]) => [key, first(key, field)]));
  }

  private zones(): Addable[] {
    const { path, node } = this.list;
    const name = freshName("New zone", this.entries);
    const last = this.entries.at(-1)?.name;
    if (last === undefined) return [{ name: "a map", additions: [{ path, value: nodeOf(["Near", "Middle", "Far"]) }] }];
    if (node?.type === "list") return [this.item({ name: "a zone" }, name)];
    return [{ name: "a zone", additions: [{ path: childPath(path, name), value: nodeOf({ next: [last] }) }] }];
  }
}

/** No two have the same name. */
export function offersFor(path: string, scenario: Scenario): Addable[] {
  const offers = new Offers(scenario, new PartFinder(scenario.draft).at(path)).all();
  return distinctBy(offers, ({ name }) => name);
}
