/**
 * Finds the conditions that dice decide, and which of them are attacks, so that a replay can say "hits (17 against 15)".
 * A roll that might as well be a save, or anything else, is no attack: it is told as a roll.
 */

import type { Operator } from "../../schema/expression.js";
import { MIRRORED, OPPOSITES } from "../../schema/expression.js";
import type { CountedRoll, NamedRoll, RolledComparison, RollTest } from "../play/rolls-told.js";
import type { Local, ResolvedEffect, ResolvedRoll, ResolvedRules, ResolvedTerm, TermOf } from "../resolve/form.js";
import { behindAliases, innerOf, isComparison } from "../resolve/queries.js";
import { countsAsAction } from "./situation.js";

/** A roll against a stat of such a name is a save, however it is written. */
const NAME_OF_A_SAVE = /sav(e|ing)|resist|dc$/i;

export class RollTests {
  /** By the whole condition. */
  readonly tests = new Map<ResolvedTerm, RollTest>();
  readonly comparisons = new Map<ResolvedTerm, RolledComparison>();
  /** By the name from `let` that was given the dice. */
  readonly named = new Map<Local, NamedRoll>();
  /** By the roll, in a `times` or a `let`. */
  readonly pools = new Map<ResolvedTerm | ResolvedRoll, CountedRoll>();

  constructor({ abilities, decks, standalone }: ResolvedRules) {
    for (const ability of abilities.values()) {
      const isAction = ability.on.some((event) => countsAsAction(ability, event));
      new BlockReader(this, ability.effects).read({ isAction, isFollowUp: ability.on.includes("hit") });
    }
    for (const rule of [...standalone, ...decks.flatMap(({ cards }) => cards)]) {
      if ("effects" in rule) new BlockReader(this, rule.effects).read({ isAction: false, isFollowUp: false });
      else if (rule.tells === "test" && rule.holder !== null) new BlockReader(this, []).readCheck(rule.value);
    }
  }
}

interface Setting {
  isAction: boolean;
  /** Whether it follows a hit or another roll against the same target, as a roll to wound does. */
  isFollowUp: boolean;
  /** The name of the innermost effect that has one. */
  means?: string;
}

/** All that a number is made of, with names from `let` and `with` looked through. */
class Makeup {
  readonly traits: { term: TermOf<"trait">; isAdded: boolean }[] = [];
  readonly dice: ResolvedTerm[] = [];
  /** The names from `let` that were given those dice. */
  readonly holders = new Set<Local>();
  /** How many numbers, dice and readings it has. */
  size = 0;
  countsSuccesses = false;

  get isRolled(): boolean {
    return this.dice.length > 0;
  }

  reads(whose: "own" | "another's"): boolean {
    return this.traits.some(({ term }) => (term.of === "holder") === (whose === "own"));
  }

  adds(whose: "own" | "another's"): boolean {
    return this.traits.some(({ term, isAdded }) => isAdded && (term.of === "holder") === (whose === "own"));
  }
}

/** A comparison that has dice on one side, read from that side. */
interface Contest {
  term: ResolvedTerm;
  roll: Makeup;
  against: Makeup;
  isRollOnLeft: boolean;
  isNegated: boolean;
  /** What the roll must be for the whole condition to hold. Undefined for `==` and `!=`. */
  operator: Operator | undefined;
}

class BlockReader {
  /** All that is ever given to each name from `let`. */
  private readonly values = new Map<Local, ResolvedTerm[]>();

  constructor(
    private readonly found: RollTests,
    private readonly roots: readonly ResolvedEffect[],
  ) {
    const give = (local: Local, value: ResolvedTerm): void => {
      if (!this.values.get(local)?.push(value)) this.values.set(local, [value]);
    };
    const effects = [...roots];
    for (const effect of effects) {
      for (const { local, value } of effect.lets) give(local, value);
      for (const { store, value } of effect.verbs.flatMap((verb) => ("changes" in verb ? verb.changes : [])))
        if (store.type === "local") give(store, value);
      for (const inner of [...innerOf(effect), ...(effect.else ?? [])]) effects.push(inner);
    }
  }

  read(setting: Setting): void {
    for (const effect of this.roots) this.readEffect(effect, setting);
  }

  readCheck(condition: ResolvedTerm): void {
    this.note(condition, this.contestsIn(condition), {});
  }

  private readEffect(effect: ResolvedEffect, outer: Setting): void {
    const means = effect.name ?? outer.means;
    const setting = { ...outer, means, isFollowUp: outer.isFollowUp && effect.to === undefined };
    this.readPools(effect, setting);
    const contests = effect.if === undefined ? [] : this.contestsIn(effect.if);
    const [ifTrue, ifFalse] = [harmsOf(effect), (effect.else ?? []).flatMap(harmsOfSameTarget)];
    if (effect.if !== undefined) {
      const isSaid = (holds: boolean): boolean => (holds ? [effect] : (effect.else ?? [])).some(({ say }) => say);
      this.note(effect.if, contests, { ...this.stakesOf(contests, ifTrue, ifFalse, setting), isSaid });
    }
    const isRolled = contests.length > 0;
    const inside = { ...setting, isFollowUp: setting.isFollowUp || isRolled };
    for (const verb of effect.verbs) if (verb.type === "damage") this.readAmount(behindAliases(verb.amount), inside);
    for (const inner of innerOf(effect)) this.readEffect(inner, inside);
    for (const inner of effect.else ?? []) this.readEffect(inner, ifTrue.length > 0 ? setting : inside);
  }

  /** `times: 3d6cs>=4`, or `let: { hits: 20d6cs>=3 }`. One that a condition turns out to test is told there instead. */
  private readPools(effect: ResolvedEffect, { isAction, isFollowUp, means }: Setting): void {
    const add = (value: ResolvedTerm, pool: CountedRoll): void => {
      const roll = behindAliases(value);
      if (roll.type === "dice" && roll.successes !== undefined) this.found.pools.set(roll, pool);
    };
    const { to, times, lets } = effect;
    const isAtEnemies = to !== undefined && "group" in to && to.group.type === "word" && to.group.word === "enemies";
    const isHarmful = effect.if === undefined && harmsOf(effect).some((harm) => harm.isCertain);
    if (times !== undefined) add(times, { isAttack: isAction && !isFollowUp && isAtEnemies && isHarmful, means });
    for (const { written, value } of lets) add(value, { isAttack: false, name: written });
  }

  /** `damage: d8 if d20 + 5 >= target.ac else 0` */
  private readAmount(amount: ResolvedTerm, setting: Setting): void {
    if (amount.type !== "choice") return;
    const contests = this.contestsIn(amount.condition);
    const [ifTrue, ifFalse] = [amount.ifTrue, amount.ifFalse].map((branch): Harm[] =>
      branch.type === "constant" && branch.value === 0 ? [] : [{ amount: branch, isCertain: true }],
    );
    this.note(amount.condition, contests, this.stakesOf(contests, ifTrue, ifFalse, setting));
  }

  /** A roll is an attack only if the target is harmed on just one of its two answers. */
  private stakesOf(contests: Contest[], ifTrue: Harm[], ifFalse: Harm[], setting: Setting): Partial<RollTest> {
    const main = mainOf(contests);
    if (main?.operator === undefined || ifTrue.length > 0 === ifFalse.length > 0) return { means: setting.means };
    const harmsIf = ifTrue.length > 0;
    const harms = harmsIf ? ifTrue : ifFalse;
    const { roll, against } = main;
    const operator = harmsIf ? main.operator : OPPOSITES[main.operator];
    const harmsOnHigh = operator === ">=" || operator === ">";

    const isDamageRoll = harms.some(
      ({ amount }) => amount && this.makeupOf(amount).dice.some((die) => roll.dice.includes(die)),
    );
    const isSave = roll.adds("another's") || against.traits.some(({ term }) => NAME_OF_A_SAVE.test(term.name));
    const isBareDie = roll.size === roll.dice.length && !roll.countsSuccesses;
    // A bare die that must pass a stat of the target's is also how a failed roll-under save is written.
    const beatsDefence =
      harmsOnHigh && against.reads("another's") && !(isBareDie && operator === ">" && !against.isRolled);
    const reachesNumber = harmsOnHigh && !against.reads("another's") && !against.isRolled;
    const isUnderSkill = operator === "<=" && isBareDie && against.reads("own") && !against.reads("another's");
    const isPlainAttack = setting.isAction && (reachesNumber || isUnderSkill) && harms.some((harm) => harm.isCertain);
    const isAttack = !setting.isFollowUp && !isDamageRoll && !isSave && (beatsDefence || isPlainAttack);
    return { hitsIf: isAttack ? harmsIf : undefined, harmsOnHigh, means: setting.means };
  }

  private note(condition: ResolvedTerm, contests: Contest[], known: Partial<RollTest>): void {
    const { tests, comparisons, named, pools } = this.found;
    const main = mainOf(contests);
    if (contests.length === 0) return;
    const { holders, dice } = (main ?? contests[0]).roll;
    for (const roll of dice) pools.delete(roll);
    const [holder] = holders;
    const isNamed = holder !== undefined && this.makeupOf(condition, false).dice.every((die) => !dice.includes(die));
    if (isNamed && !named.has(holder)) named.set(holder, { told: undefined });
    const test: RollTest = { ...known, roll: isNamed ? named.get(holder) : undefined, results: [] };
    tests.set(condition, test);
    for (const contest of contests.filter(({ term }) => !comparisons.has(term))) {
      const { term, roll, isRollOnLeft, isNegated } = contest;
      const roller = rollerOf(roll, known.harmsOnHigh);
      comparisons.set(term, { test, isRollOnLeft, isNegated, isMain: contest === main, roller });
    }
  }

  /** The comparisons of a condition that have dice in them. None if they test several rolls, since no one number then tells it. */
  private contestsIn(condition: ResolvedTerm): Contest[] {
    const contests: Contest[] = [];
    const seen = new Set<Local>();
    const parts = [{ part: condition, isNegated: false }];
    for (const { part, isNegated } of parts) {
      if (isComparison(part)) contests.push(this.contestOf(part, isNegated));
      else if (part.type === "not") parts.push({ part: part.operand, isNegated: !isNegated });
      else if (part.type === "alias" || part.type === "operation")
        for (const operand of part.operands) parts.push({ part: operand, isNegated });
      else if (part.type === "local" && !seen.has(part.local)) {
        seen.add(part.local);
        for (const value of this.values.get(part.local) ?? []) parts.push({ part: value, isNegated });
      }
    }
    const rolled = contests.filter(({ roll }) => roll.isRolled);
    const { dice = [] } = (mainOf(rolled) ?? rolled[0])?.roll ?? {};
    return rolled.every(({ roll }) => roll.dice.every((die) => dice.includes(die))) ? rolled : [];
  }

  /** Where both sides are rolled, it is read from the holder's. */
  private contestOf(term: TermOf<"operation">, isNegated: boolean): Contest {
    const [left, right] = [this.makeupOf(term.left), this.makeupOf(term.right)];
    const isRollOnLeft = left.isRolled && !(right.isRolled && left.adds("another's") && !right.adds("another's"));
    const isOrdered = term.operator !== "==" && term.operator !== "!=";
    const written = isOrdered ? (isRollOnLeft ? term.operator : MIRRORED[term.operator]) : undefined;
    const operator = written && isNegated ? OPPOSITES[written] : written;
    const [roll, against] = isRollOnLeft ? [left, right] : [right, left];
    return { term, roll, against, isRollOnLeft, isNegated, operator };
  }

  /** The condition of a choice is no part of its value. */
  private makeupOf(value: ResolvedTerm, looksThroughLets = true): Makeup {
    const makeup = new Makeup();
    const seen = new Set<Local>();
    const parts: { part: ResolvedTerm; isAdded: boolean; holder?: Local; inDie?: true }[] = [
      { part: value, isAdded: true },
    ];
    for (const { part, ...around } of parts) {
      const local = part.type === "local" ? part.local : "roll" in part ? part.roll : undefined;
      if (part.type === "trait") makeup.traits.push({ term: part, isAdded: around.isAdded });
      if (part.type === "dice") makeup.dice.push(part);
      makeup.countsSuccesses ||= part.type === "matches" || (part.type === "dice" && part.successes !== undefined);
      if (part.type === "dice" && around.holder !== undefined) makeup.holders.add(around.holder);
      if (!around.inDie && ["trait", "dice", "constant"].includes(part.type)) makeup.size++;
      if (local?.type === "local" && looksThroughLets && !seen.has(local)) {
        seen.add(local);
        for (const each of this.values.get(local) ?? []) parts.push({ ...around, part: each, holder: local });
      }
      for (const operand of part.type === "choice" ? [part.ifTrue, part.ifFalse] : part.operands) {
        const isTakenAway = part.type === "operation" && part.operator === "-" && operand === part.right;
        const inDie = around.inDie ?? (part.type === "dice" || undefined);
        parts.push({ ...around, part: operand, isAdded: around.isAdded !== isTakenAway, inDie });
      }
    }
    return makeup;
  }
}

/** The one that a player would quote: in `face == 20 or face + 5 >= target.ac`, the second. None if two are alike in that. */
function mainOf(contests: readonly Contest[]): Contest | undefined {
  const readsAnother = ({ roll, against }: Contest): number =>
    Number(roll.reads("another's") || against.reads("another's"));
  const byWeight = (a: Contest, b: Contest): number =>
    readsAnother(b) - readsAnother(a) || b.roll.size + b.against.size - a.roll.size - a.against.size;
  const [first, second] = contests.filter(({ operator }) => operator !== undefined).sort(byWeight);
  return second !== undefined && byWeight(first, second) === 0 ? undefined : first;
}

/** A roll is the creature's whose stats are added to it, unless that one does better by rolling low. */
function rollerOf(roll: Makeup, harmsOnHigh = false): RolledComparison["roller"] {
  if (!roll.reads("another's")) return roll.adds("own") ? "holder" : "unknown";
  const isTargets = roll.adds("another's") && roll.traits.every(({ term }) => term.of === "target");
  return isTargets && !harmsOnHigh ? "target" : "unknown";
}

/** `isCertain` unless it waits on a further `if`. A killing has no `amount`. */
interface Harm {
  amount?: ResolvedTerm;
  isCertain: boolean;
}

/** What the verbs of an effect do to its target. */
function harmsOf(effect: ResolvedEffect): Harm[] {
  const own = effect.verbs.flatMap((verb): Harm[] => {
    if (verb.type === "damage") return [{ amount: verb.amount, isCertain: true }];
    return verb.type === "becomes" && verb.state === "dead" ? [{ isCertain: true }] : [];
  });
  return [...own, ...innerOf(effect).flatMap(harmsOfSameTarget)];
}

function harmsOfSameTarget(effect: ResolvedEffect): Harm[] {
  if (effect.to !== undefined) return [];
  const harms = [...harmsOf(effect), ...(effect.else ?? []).flatMap(harmsOfSameTarget)];
  return effect.if === undefined ? harms : harms.map((harm) => ({ ...harm, isCertain: false }));
}
