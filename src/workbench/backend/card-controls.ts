/** The controls of a card: one for each value that it has, and one for each that it could be given. */
import { wordsOfKey } from "../../report/words/path-names.js";
import { childPath, keysOfPath } from "../../scenario/compose/path.js";
import { isFromFiles, type Part, type PartFinder } from "../../scenario/edit/parts.js";
import { entriesIn, printTree } from "../../scenario/parse/tree.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { distinctBy } from "../../schema/collections.js";
import { creatureNumber, creatureValue, type Shape, text } from "../../schema/shape.js";
import type { FormControl } from "../messages.js";
import { controlOf, isSingle } from "./controls.js";
import { inheritedValues } from "./offers.js";

/** Keys that a label can do without. */
const UNSAID = ["with", "then", "do", "stats", "skills", "start"];
/** Keys that say what a thing is, or how it is told, and are no figures of it. */
const NO_CONTROLS = ["name", "use", "text", "say", "hidden", "next", "let", "ranks"];
/** Of the many keys that an ability could have, those that are offered. */
const OF_ABILITIES = ["times", "uses", "range", "tags"];
const PLAIN_WORDS: Record<string, string> = {
  hp: "hit points",
  mv: "movement",
  dc: "DC",
  aoe: "foes hit at once",
  lr: "resistance",
  xp: "experience",
  tags: "kinds of damage",
  count: "how many",
};

export function labelOfKeys(keys: readonly string[]): string {
  const said = keys.filter((key, i) => i === keys.length - 1 || !UNSAID.includes(key));
  return said.map((key) => (Object.hasOwn(PLAIN_WORDS, key) ? PLAIN_WORDS[key] : wordsOfKey(key))).join(": ");
}

function isNames(shape: Shape): boolean {
  return shape.type === "list" && (shape.of.type === "text" || shape.of.type === "choice");
}

export class CardControls {
  private readonly byPath: Map<string, Setting>;
  /** The paths whose values stand in the scenario's own files. */
  private readonly own: Set<string>;

  constructor(
    private readonly scenario: Scenario,
    private readonly parts: PartFinder,
    private readonly settings: readonly Setting[],
  ) {
    this.byPath = new Map(settings.map((setting) => [setting.path, setting]));
    this.own = new Set(scenario.draft.slots.flatMap(({ path, node }) => (isFromFiles(node) ? path : [])));
  }

  /** `lists` are the keys that the card shows in another way. */
  of(part: Part, noun: string, lists: readonly string[]): FormControl[] {
    const { path, shape } = part;
    const fields = shape.type === "record" ? shape.fields : {};
    const apart = [...lists, ...(noun === "step" ? [Object.keys(fields)[0], "start", "do"] : [])];
    const listed = this.settings.flatMap((setting) => {
      if (!setting.path.startsWith(`${path}.`) || !(isSingle(setting) || isNames(setting.shape))) return [];
      const keys = keysOfPath(setting.path.slice(path.length + 1));
      if (apart.includes(keys[0]) || keys.some((key) => NO_CONTROLS.includes(key))) return [];
      // An ability that is only named inside another has no value of its own.
      if (setting.shape.type === "text" && setting.value === keys.at(-1) && keys.length > 1) return [];
      const control = this.control(setting, labelOfKeys(keys.with(-1, setting.label ?? keys[keys.length - 1])));
      return { ...control, canUnset: control.canUnset && !(keys.length === 1 && fields[keys[0]]?.required) };
    });
    const sparse = Object.entries(fields).flatMap(([key, field]) => {
      const isOffered =
        noun === "ability" ? OF_ABILITIES.includes(key) : !apart.includes(key) && !NO_CONTROLS.includes(key);
      const setting = { ...this.unsetAt(childPath(path, key), field.shape), meaning: field.meaning };
      const isPlain = isNames(field.shape) || isSingle(setting);
      return isOffered && isPlain ? this.control(setting, labelOfKeys([field.label ?? key])) : [];
    });
    const defaults = noun === "ability" ? this.valuesOfUsed(part) : "stats" in fields ? this.stats(part) : [];
    const named = new Map(defaults.map((control) => [control.code, control]));
    const all = [
      ...listed.map((control) => ({ ...control, name: named.get(control.code)?.name ?? control.name })),
      ...defaults,
      ...sparse,
    ];
    const isHitPoints = ({ code }: FormControl) => Number(code === `${path}.hp`);
    // In the order of the declarations, so that a control stays where it is as it gets or loses a value.
    const rank = ({ code }: FormControl) => defaults.findIndex((control) => control.code === code);
    return distinctBy(all, ({ code }) => code)
      .map((control) => (control.code === `${path}.status` ? this.among(control, this.namesIn("statuses")) : control))
      .map((control) =>
        control.code === `${path}.base` && noun !== "foe" ? this.among(control, this.namesIn("templates")) : control,
      )
      .sort((a, b) => isHitPoints(b) - isHitPoints(a) || rank(a) - rank(b));
  }

  /** How many of a foe a fight or a wave has. */
  count({ path, name }: Part): FormControl[] {
    const setting = this.byPath.get(path);
    return setting === undefined ? [] : [{ ...this.control(setting, `how many ${name}`), canUnset: true }];
  }

  /** Where the party, the foes and each of them start in a fight. */
  starts(fight: Part, zones: readonly string[]): FormControl[] {
    const { parts } = this;
    const [start, foes] = ["start", "foes"].map((key) => parts.child(fight, { text: key }));
    const names = [start, parts.at("party"), foes].flatMap((list) => parts.entries(list).map(({ name }) => name));
    return [...new Set(["party", "foes", ...names])].map((name, i) => {
      const path = childPath(start.path, name);
      const setting = this.byPath.get(path) ?? this.unsetAt(path, text);
      const control = this.control(setting, ["the party starts in", "the foes start in"][i] ?? `${name} starts in`);
      return { ...this.among(control, zones), isChief: control.isChief || i < 2 };
    });
  }

  /** Every stat that is not bookkeeping, at the value that a creature has unless it says otherwise. */
  private stats(creature: Part): FormControl[] {
    const { parts } = this;
    return parts.entries(parts.at("stats")).flatMap((stat) => {
      const [start, is, words, hidden] = ["start", "is", "text", "hidden"].map((key) => parts.textUnder(stat, key));
      if (hidden !== undefined) return [];
      // A foe that has a base takes its stats from there.
      const usual = this.inheritedStat(creature, stat.name) ?? start ?? is;
      const setting = {
        ...this.unsetAt(childPath(`${creature.path}.stats`, stat.name), creatureNumber),
        value: usual ?? null,
      };
      return this.control(setting, /^([^{]{1,24}?)[ +]*\{/.exec(words ?? "")?.[1] ?? wordsOfKey(stat.name));
    });
  }

  private inheritedStat(foe: Part, stat: string): string | undefined {
    const under = this.parts.baseOf(foe);
    if (under === undefined) return undefined;
    return this.byPath.get(childPath(`${under.path}.stats`, stat))?.value ?? this.inheritedStat(under, stat);
  }

  /** The numbers of the ability that this one uses. */
  private valuesOfUsed(ability: Part): FormControl[] {
    const library = this.parts.at("abilities").node;
    const maps = inheritedValues(ability.node, "with", entriesIn(library));
    const entries = maps.toReversed().flatMap(entriesIn);
    return [...new Map(entries.map(({ key, value }) => [key, printTree(value)]))].map(([key, value]) => {
      const isFlag = value === "true" || value === "false";
      const setting = this.unsetAt(childPath(`${ability.path}.with`, key), isFlag ? { type: "flag" } : creatureValue);
      return { ...this.control({ ...setting, value }, labelOfKeys([key])), isChief: !isFlag };
    });
  }

  private namesIn(section: string): string[] {
    const written = { ...this.parts.root, node: this.scenario.source.tree };
    return this.parts.entries(this.parts.child(written, { text: section })).map(({ name }) => name);
  }

  private among(control: FormControl, names: readonly string[]): FormControl {
    return { ...control, options: [...new Set(["", control.value, ...names])] };
  }

  private unsetAt(path: string, shape: Shape): Setting {
    return { path, shape, value: null, meaning: "", tag: "scenario", given: false, isParam: false };
  }

  private control(setting: Setting, name: string): FormControl {
    const { path, shape, given, value } = setting;
    const control = controlOf(setting, { name });
    const isList = isNames(shape);
    return {
      ...control,
      value: isList ? control.value.replace(/^\[|\]$/g, "") : control.value,
      // A box for numbers would not take dice, or a word such as "unlimited".
      bounds: shape.type === "whole" && shape.words.length === 0 && !shape.rolled ? control.bounds : undefined,
      isList,
      isChief: given ? !path.endsWith(".unmodelled") : value !== null && (shape.type === "die" || path.endsWith(".hp")),
      canUnset: this.own.has(path),
    };
  }
}
