/** A top-level ability that several others `use` is defined once, and each of those gives only what is its own. */

import { type Fact, fact, inARow, type Saying } from "../../engine/script/facts.js";
import type { Holder } from "../../schema/effects.js";
import { printTerm } from "../../schema/expression.js";
import { foldName } from "../../schema/messages.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { ExpandedEffect } from "../resolve/expanded.js";
import { effectsWithin, termsWithin } from "../resolve/expanded.js";
import type { EffectSource, ResolvedEffect } from "../resolve/form.js";
import { choosesInRange, innerOf, withInner } from "../resolve/queries.js";
import { AIMING_KEYS, type Authored, authoredOf, rootOf, valuesOf, withValue } from "./authored.js";
import type { Bookkeeping } from "./bookkeeping.js";
import { type EffectContext, effectContextOf, sayEffect, sayEffects, sayGoverned } from "./effects.js";
import { type Clause, sentenceOf } from "./outline.js";
import { sayRanges } from "./ranges.js";
import { isEmptySlot, ridersBeyond } from "./riders.js";

import { sayTerm, THE_TARGET } from "./terms.js";

/** The keys that govern an effect, outermost first. A definition holds only those inside all that its users replace. */
const GOVERNING = [["when"], ["times"], AIMING_KEYS];
/** A rule of fewer lines is quicker to read again than to look up. */
const FEWEST_LINES = 3;

interface Pattern {
  /** How often it would be printed in full. */
  printings: number;
  /** Whether a line in the author's words refers to it. */
  isCited: boolean;
  holders: Set<Holder>;
  /** How many of `GOVERNING`, from the first, are left to each user's own line. */
  ownKeys: number;
}

export class Patterns {
  private readonly used = new Map<ExpandedEffect, Pattern>();
  /** Those whose users give only their own numbers. */
  private readonly shared = new Set<ExpandedEffect>();

  constructor(
    private readonly brought: ScenarioRules,
    private readonly bookkeeping: Bookkeeping,
    private readonly authored: Authored,
  ) {
    const { reach } = brought;
    // A status's text stands for its abilities, and a foe's block has its base's abilities too.
    for (const { effects, holders, heirs, status } of reach.printed(reach.abilities))
      if (status?.text === undefined)
        this.count(bookkeeping.takenFrom(effects[0]), holders, heirs.filter((kind) => kind.isMet()).length || 1);
    for (const [root, pattern] of this.used) {
      const isWorthSharing = pattern.printings > 1 && linesOf(this.definitionOf(root)) >= FEWEST_LINES;
      if (isWorthSharing && !needsContext(root)) this.shared.add(root);
    }
  }

  /** `abridger` gives the way to say the effects inside each. */
  definitions(abridger: (holders: readonly Holder[]) => EffectContext["abridge"]): Fact[] {
    return [...this.used].flatMap(([root, { holders, isCited }]) => {
      if (!isCited && !this.shared.has(root)) return [];
      const { text, parts } = this.definitionOf(root, abridger([...holders]));
      return fact(root.name ?? "", text, parts);
    });
  }

  /** An effect as its own keys and numbers, if it has a definition. One that `isWhole` is printed under its name. */
  refer(effect: ResolvedEffect, telling: EffectContext, isWhole: boolean): Clause[] | undefined {
    const root = patternOf(effect);
    if (root === undefined || !this.shared.has(root)) return undefined;
    const { ownKeys } = this.used.get(root) as Pattern;
    const own = Object.fromEntries(
      (["when", "times", "to"] as const).slice(0, ownKeys).map((key) => [key, effect[key]]),
    );
    const values = ownValues(root, effect.source as EffectSource);
    const aimsItself = ownKeys < GOVERNING.length && root.to !== undefined;
    const isAimedHere = ownKeys === GOVERNING.length;
    const chooses = withInner([effect]).some((each) => choosesInRange(each) && !(isAimedHere && each === effect));
    const range = chooses && sayRanges([effect.range], telling);
    if (range) values.push(range);
    return sayGoverned(own, telling, (aimed) => {
      const { target } = aimed;
      const name = isWhole && effect.name === root.name ? "as under Rules" : `${root.name} (see Rules)`;
      const whom = aimsItself || target.object === THE_TARGET.object ? [] : [`with ${target.object} as the target`];
      const said = [name, ...whom, ...(values.length === 0 ? [] : [`with ${inARow(values)}`])].join(", ");
      const riders = ridersBeyond(root, effect, telling.target);
      if (riders === undefined) return [said];
      return [said, { lead: "as its rider", under: sayEffects(riders.effects, { ...aimed, target: riders.target }) }];
    });
  }

  private count(effect: ResolvedEffect, holders: readonly Holder[], printings: number): void {
    const hasText = effect.source?.text !== undefined;
    if (hasText && !this.authored.needsDefinition(effect)) {
      const authored = authoredOf((effect.source as EffectSource).written);
      for (const rider of ridersBeyond(authored, effect, THE_TARGET)?.effects ?? [])
        this.count(rider, holders, printings);
      return;
    }
    const root = hasText ? rootOf(effect) : patternOf(effect);
    if (root !== undefined) {
      const { writtenIn } = (effect.source as EffectSource).written;
      const pattern = this.used.get(root) ?? { printings: 0, isCited: false, holders: new Set(), ownKeys: 0 };
      const replaced = GOVERNING.findLastIndex((keys) => keys.some((key) => writtenIn[key] !== root.writtenIn[key]));
      if (hasText) pattern.isCited = true;
      else {
        pattern.printings += printings;
        pattern.ownKeys = Math.max(pattern.ownKeys, replaced + 1);
      }
      for (const holder of holders) pattern.holders.add(holder);
      this.used.set(root, pattern);
    }
    for (const each of [...innerOf(effect), ...(effect.else ?? [])]) this.count(each, holders, printings);
  }

  /** Without its `with`, each of those names is said as it is written. */
  private definitionOf(root: ExpandedEffect, abridge?: EffectContext["abridge"]): Saying {
    const { rules, runtime } = this.brought;
    const { holders, ownKeys } = this.used.get(root) as Pattern;
    const left = Object.fromEntries(GOVERNING.slice(0, ownKeys).flatMap((keys) => keys.map((key) => [key, undefined])));
    const effect = this.bookkeeping.takenFrom(
      rules.effectOf({ ...root, ...left, range: undefined, tactics: undefined, with: new Map() }),
    );
    const withSlots: EffectContext["abridge"] = (inner, telling) =>
      isEmptySlot(inner) ? ["its rider, if it has one"] : abridge?.(inner, telling);
    const under = sayEffect(effect, {
      ...effectContextOf(runtime, ...holders),
      borrowsRange: true,
      abridge: withSlots,
    });
    const usual = [...root.with].map(([name, value]) => `${name} ${sayTerm(rules.termOf(value))}`);
    const lead = usual.length === 0 ? "do this" : `with ${inARow(usual)}, unless others are given`;
    return sentenceOf({ lead, under });
  }
}

/** What an effect uses, unless it has changed that in a way that cannot be said beside the rule's name. */
function patternOf(effect: ResolvedEffect): ExpandedEffect | undefined {
  const [root, written] = [rootOf(effect), effect.source?.written];
  const fixed = written?.area === undefined ? ["at"] : ["at", "area", ...AIMING_KEYS];
  return fixed.every((key) => written?.writtenIn[key] === root?.writtenIn[key]) ? root : undefined;
}

/** The names from `with` that the definition reads, and that stand for something else here than it says. */
function ownValues(root: ExpandedEffect, source: EffectSource): string[] {
  const read = termsWithin([root]).flatMap((term) => (term.type === "reading" && !term.of ? term.name : []));
  const isRead = new Set(read.map(foldName));
  const usual = valuesOf(root);
  const names = new Map([...source.written.with.keys(), ...read].map((name) => [foldName(name), name]));
  return [...names].flatMap(([key, name]) => {
    const meaning = source.meaningOf(name);
    const isOwn = meaning.type === "alias" && printTerm(meaning.alias.expression.term) !== usual.get(key);
    return isOwn && isRead.has(key) ? withValue(name, source) : [];
  });
}

/** What `act` comes to depends on the event of the ability around it, and only within a status is there a giver. */
function needsContext(root: ExpandedEffect): boolean {
  const readsGiver = termsWithin([root]).some((term) => term.type === "reading" && term.of === "giver");
  return readsGiver || effectsWithin([root]).some(({ act, to = "" }) => act !== undefined || foldName(to) === "giver");
}

function linesOf({ parts }: Saying): number {
  return parts.reduce((lines, part) => lines + linesOf(part), 1);
}
