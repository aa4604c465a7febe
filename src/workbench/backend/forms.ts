/** The party, the steps, the foes and the rules as cards: the handout's words, and a control for each value. */

import {
  capitalised,
  type Fact,
  type FactBlock,
  type Saying,
  type ScriptScene,
  TACTICS,
} from "../../engine/script/facts.js";
import { mapSvgs } from "../../report/maps/map-svg.js";
import { zoneBoxes } from "../../report/maps/zone-boxes.js";
import { isFromFiles, isListShape, type Part, PartFinder } from "../../scenario/edit/parts.js";
import { hiddenTestOf } from "../../scenario/hidden.js";
import { overriddenIn } from "../../scenario/overridden.js";
import { entryOf } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { creatureFields } from "../../schema/effects.js";
import { isSameName, refusal } from "../../schema/messages.js";
import type { CardList, FormCard, FormControl } from "../messages.js";
import { CardControls, labelOfKeys } from "./card-controls.js";

/** Forms for more settings would hold up the page. Such a scenario still has its text and its knobs. */
const MOST_SETTINGS = 5_000;
/** What a closed card has room for. */
const [MOST_FIGURES, MOST_ATTACKS] = [7, 2];
/** A rule that soon says what harm it does, up to the end of that sentence. */
const ATTACK = /^.{0,90}?\b(damage|lethality)\b[^.]{0,50}(\.|$)/;
/** The keys that are shown as lists which can grow, with what to call one entry. */
const LISTS: Record<string, string> = {
  foes: "foe",
  stuff: "item",
  weapons: "weapon",
  items: "item",
  members: "ally",
  abilities: "ability",
  statuses: "status",
  map: "zone",
  waves: "wave",
  outcomes: "outcome",
};
const LIST_NAMES: Record<string, string> = {
  won: "if it is won",
  fled: "if the party flees",
  pass: "if passed",
  fail: "if failed",
};

function summaryOf(facts: readonly Fact[]): Pick<FormCard, "figures" | "lines" | "specials"> {
  const rules = facts.filter(({ brief, label }) => !brief && label !== TACTICS && !/^Its actions?$/.test(label));
  const attacks = rules.flatMap(({ label, text, parts }) => {
    const opening = ATTACK.exec(text)?.[0];
    if (opening === undefined || /\b(when|reaction|taken)\b/i.test(opening)) return [];
    return {
      label,
      text: opening === text && parts.length === 0 ? text : `${opening.replace(/\.$/, "")} …`,
      parts: [],
    };
  });
  const isRolled = ({ text }: Saying) => Number(text.includes("to hit") && !/\bcosts\b/i.test(text));
  const lines = attacks.sort((a, b) => isRolled(b) - isRolled(a)).slice(0, MOST_ATTACKS);
  const briefs = facts
    .filter(({ brief }) => brief)
    .sort((a, b) => Number(b.label === "Hit points") - Number(a.label === "Hit points"));
  const special = ({ label, text }: Fact): string => {
    const words = text.replace(/(: see Statuses)?\.$/, "");
    if (label === "Not modelled") return words;
    return /^(Immune|Resists|Vulnerable|Always)/.test(label) ? `${label} ${words}` : label;
  };
  return {
    figures: briefs.slice(0, MOST_FIGURES),
    lines,
    specials: rules
      .filter((rule) => !lines.some(({ label }) => label === rule.label) && rule.label !== "Also has")
      .map(special),
  };
}

class Cards {
  private readonly parts: PartFinder;
  private readonly controls: CardControls;
  private readonly isHidden: (path: string) => boolean;
  private readonly script;
  private readonly scenes = new Map<string, ScriptScene>();

  constructor(private readonly scenario: Scenario) {
    const { settings, draft, plan } = scenario;
    if (settings.length > MOST_SETTINGS) throw refusal("this scenario is too large for forms. Change it in its text.");
    this.parts = new PartFinder(draft);
    this.isHidden = hiddenTestOf(draft);
    this.controls = new CardControls(
      scenario,
      this.parts,
      settings.filter(({ isParam, path }) => !isParam && !this.isHidden(path)),
    );
    this.script = plan.script(overriddenIn(scenario));
    const note = (scene: ScriptScene): void => {
      this.scenes.set(scene.path, scene);
      for (const branch of scene.branches) branch.scenes.forEach(note);
    };
    this.script.scenes.forEach(note);
  }

  forms() {
    const { parts, scenario } = this;
    const met = scenario.plan.foesMet();
    const foes = parts
      .entries(parts.at("foes"))
      .filter(({ name, node }) => met.has(name) || node?.place.file === scenario.source.file);
    const handedOut = parts
      .entries(parts.at("abilities"))
      .filter((rule) => isFromFiles(parts.child(rule, { text: "for" }).node) && !this.isHidden(rule.path));
    const section = (key: string, name: string) => ({
      ...this.card(parts.at(key), "rules"),
      name,
      canRename: false,
      canRemove: false,
    });
    const study = (code: string, name: string, value: string): FormControl => {
      const { meaning } = scenario.system.fields[code];
      return { code, name, meaning, value, isChief: true, canUnset: isFromFiles(parts.at(code).node) };
    };
    return {
      head: [study("name", "title", scenario.name), study("runs", "runs", String(scenario.runs))],
      party: this.list(parts.at("party"), "member"),
      chain: this.list(parts.at("chain"), "step"),
      foes: foes.map((foe) => this.foe(foe)),
      houseRules: {
        code: "abilities",
        name: "house rules",
        noun: "house rule",
        controls: [],
        cards: handedOut.map((rule) => this.houseRule(rule)),
      },
      settings: [section("tactics", "How the party fights"), section("rules", "The game's rules")],
    };
  }

  private foe(part: Part): FormCard {
    const isOwn = this.parts.isDeclaration(part);
    const card = this.creature(part, "foe", this.script.foes);
    return { ...card, tag: card.figures.length === 0 ? "in no scene" : card.tag, canRename: true, canRemove: isOwn };
  }

  private houseRule(part: Part): FormCard {
    const card = this.card(part, "ability", this.sharedFacts());
    const isOwn = isFromFiles(this.parts.child(part, { text: "on" }).node);
    const isNumber = ({ code }: FormControl) => code === `${part.path}.for` || code.startsWith(`${part.path}.with.`);
    const controls = isOwn ? card.controls : card.controls.filter(isNumber);
    return { ...card, controls, canRename: false, canRemove: true };
  }

  private sharedFacts(): Fact[] {
    return this.script.houseRules.slice(1).flatMap(({ facts }) => facts);
  }

  private creature(part: Part, noun: string, blocks: readonly FactBlock[]): FormCard {
    const { facts = [], count = 1 } = blocks.find(({ name }) => isSameName(name, part.name)) ?? {};
    const [base, level] = ["base", "level"].map((key) => this.parts.textUnder(part, key));
    const tag = [count > 1 && `× ${count}`, base, level && `level ${level}`].filter(Boolean).join(" · ");
    return { ...this.card(part, noun, facts), ...summaryOf(facts), tag };
  }

  private step(part: Part): FormCard {
    const scene = this.scenes.get(part.path);
    const card = this.card(part, "step", this.sharedFacts());
    const { arrivals = [], facts = [], map, kind = "" } = scene ?? {};
    const figures = arrivals.map(({ foe, count }) => ({ label: foe, text: `× ${count}` }));
    // A card's boxes are narrow, so a line may break after a foe's name, and need not within its dice.
    const zones = zoneBoxes(map ?? []).map((zone) => ({
      ...zone,
      occupants: zone.occupants.map((line) => line.replaceAll("\u00a0×", " ×")),
    }));
    const picture = map && mapSvgs({ type: "map", title: `Map of ${part.name}`, zones });
    return { ...card, tag: kind, figures, lines: arrivals.length > 0 ? [] : facts.slice(0, 1), picture };
  }

  /** `facts` are its holder's, among which it may be described, or its own, which describe what it holds. */
  private card(part: Part, noun: string, facts: readonly Fact[] = []): FormCard {
    const fields = part.shape.type === "record" && noun !== "ability" && noun !== "rules" ? part.shape.fields : {};
    const keys = [
      ...Object.keys(LISTS),
      ...Object.keys(fields).filter((key) => fields[key].shape.type === "steps"),
    ].filter((key) => key in fields && (isListShape(fields[key].shape) || fields[key].shape.type === "map"));
    const isItem = ["ability", "status", "item", "weapon"].includes(noun);
    const described = [...facts, ...this.sharedFacts()].find(({ label }) => isSameName(label, part.name));
    const cardLists = keys.map((key) =>
      this.list(this.parts.child(part, { text: key }), LISTS[key] ?? "step", facts, part),
    );
    const position = /\.(\d+)$/.exec(part.path)?.[1];
    return {
      code: part.path,
      name: position === undefined ? part.name : `${part.name || capitalised(noun)} (${position})`,
      ownName: part.name,
      noun,
      figures: [],
      lines: isItem && described ? [{ ...described, label: "" }] : [],
      specials: cardLists.flatMap((list) =>
        ["step", "outcome"].includes(list.noun) ? list.cards.map(({ name }) => name) : [],
      ),
      controls: this.controls.of(part, noun, keys),
      cardLists,
      canRename:
        ["step", "zone", "outcome"].includes(noun) || (part.shape.type === "record" && "name" in part.shape.fields),
      canRemove: true,
    };
  }

  private list(list: Part, noun: string, facts: readonly Fact[] = [], holder?: Part): CardList {
    const { parts } = this;
    const isJoined = holder !== undefined && parts.takesTemplate(holder);
    const entries = parts.entries(list).filter((entry) => !this.isHidden(entry.path));
    const base = {
      code: list.path,
      name: LIST_NAMES[list.name] ?? labelOfKeys([list.name]),
      noun,
      controls: [],
      cards: [],
    };
    if (noun === "foe") return { ...base, controls: entries.flatMap((entry) => this.controls.count(entry)) };
    const cards = entries.map((entry): FormCard => {
      if (noun === "step") return this.step(entry);
      if (noun === "member") return this.creature(entry, noun, this.script.party);
      if (noun === "ally") return this.creature(entry, noun, this.scenes.get(holder?.path ?? "")?.blocks ?? []);
      const card = this.card(entry, noun, facts);
      if (noun === "zone") return { ...card, ...this.links(entry, holder) };
      const name = entry.node?.type === "map" ? (entryOf(entry.node, "name") ?? entryOf(entry.node, "use")) : undefined;
      const isTemplates = isJoined && !(isFromFiles(name?.value ?? entry.node) && this.isWholeIn(entry));
      return isTemplates ? { ...card, canRename: false, canRemove: entry.name !== "" } : card;
    });
    // What a foe has from its base is changed on the base's card.
    const inherited = (holder && list.name in creatureFields ? parts.inherited(holder, list.name) : [])
      .filter(({ name, path }) => name !== "" && !this.isHidden(path))
      .map((entry) => ({ ...this.card(entry, noun, facts), tag: "from its base", controls: [], canRename: false }));
    const zones = noun === "zone" ? entries.map(({ name }) => name) : [];
    const controls = holder !== undefined && zones.length > 0 ? this.controls.starts(holder, zones) : [];
    const isOrdered = noun === "step" || (noun === "ability" && !isJoined && inherited.length === 0);
    return { ...base, controls, cards: [...inherited, ...cards], isOrdered };
  }

  /** Whether an entry of a member's list is all its own, and not one of its template's that it only changes. */
  private isWholeIn({ node }: Part): boolean {
    return node?.type !== "map" || node.entries.every(({ value }) => isFromFiles(value));
  }

  private links(zone: Part, fight: Part | undefined): Pick<FormCard, "links" | "specials"> {
    const zones = this.scenes.get(fight?.path ?? "")?.map ?? [];
    const own = zones.find(({ name }) => name === zone.name);
    const links = zones.flatMap((other, i) =>
      other === own ? [] : { name: other.name, isLinked: !!own?.next.includes(i) },
    );
    return { links, specials: links.flatMap(({ name, isLinked }) => (isLinked ? `next to ${name}` : [])) };
  }
}

export type Forms = ReturnType<Cards["forms"]>;

export function formsOf(scenario: Scenario): Forms {
  return new Cards(scenario).forms();
}
