/** Which of a scenario's own rules can come into play, as far as that can be told without playing. */

import type { ChangedInput, Powers } from "../../engine/compile/rule-compiler.js";
import type { StatSpec, Trigger } from "../../schema/effects.js";
import type { Term } from "../../schema/expression.js";
import { isNumber, mapParts } from "../../schema/expression.js";
import { truthGiven } from "../../schema/folding.js";
import { MAP_EVENTS } from "../../schema/maps.js";
import { foldName } from "../../schema/messages.js";
import type {
  FoeKind,
  Giving,
  ResolvedAbility,
  ResolvedEffect,
  ResolvedRules,
  ResolvedStatus,
  ResolvedTerm,
  ResolvedVerb,
  StoreChange,
} from "../resolve/form.js";
import { isEverHeld } from "../resolve/holdings.js";
import { choosesInRange, isAddedTo, statIn, withInner } from "../resolve/queries.js";
import { MODIFIER } from "../resolve/stat-table.js";
import type { RuleFacts } from "./facts.js";
import type { RuleAnalysis } from "./visit.js";

/** A scenario's own rules, with all that is known of them before play. `changes` are those of its variant and options. */
export interface ScenarioRules extends Pick<RuleAnalysis, "system" | "runtime" | "checks" | "rules" | "facts"> {
  reach: Reach;
  changes: readonly ChangedInput[];
}

export class Reach {
  /** The abilities that a run could use; and their effects, with those of the steps and of the cards that they draw. */
  abilities = new Set<ResolvedAbility>();
  effects: ResolvedEffect[] = [];
  verbs: ResolvedVerb[] = [];
  /** The stats that have one value for everyone, always. */
  private readonly steady = new Map<number, number>();
  /** The foes that may step onto the field. One that only ever comes of another's turning into it is not among them. */
  readonly foes: ReadonlySet<FoeKind>;

  /** `absent` are the events that the chain never comes to. */
  constructor(
    private readonly rules: ResolvedRules,
    private readonly facts: RuleFacts,
    absent: readonly Trigger[] = [],
  ) {
    const { summoned, becomable } = facts;
    const { stats } = rules;
    const { steady } = this;
    for (const stat of stats.names.keys()) {
      const [start, ...others] = new Set(stats.sheets.map((sheet) => plainStartOf(sheet.stats[stat])));
      const isKept = !isAddedTo(stat, rules) && !stats.budget.includes(stat);
      if (start !== undefined && others.length === 0 && isKept) steady.set(stat, start);
    }
    const waitsInVain = ({ on }: ResolvedAbility): boolean =>
      on.length > 0 && on.every((event) => absent.includes(event));
    const held = [...rules.abilities.values()].filter(
      (each) => isEverHeld(each) && !needsMap(each, rules, facts) && !waitsInVain(each),
    );
    const steps = rules.standalone.filter((rule) => rule.type === "step");
    const innate = [...rules.entries.values(), ...rules.kinds].flatMap(({ statuses }) => statuses);
    // An ability that changes a stat wakes those that wait for that, which may change others.
    for (let known = -1; known !== steady.size; ) {
      known = steady.size;
      const values = new Map([...steady].map(([stat, value]) => [foldName(stats.names[stat]), value]));
      const mayHold = (condition: ResolvedTerm | undefined): boolean =>
        condition === undefined || truthGiven({ ...condition, term: withoutAliases(condition) }, values) !== false;
      this.abilities = new Set(held.filter(({ uses, effects }) => uses !== 0 && mayHold(effects[0].when)));
      const roots = [...this.abilities, ...steps].flatMap(({ effects }) => effects);
      this.effects = withInner(roots);
      this.verbs = this.effects.flatMap(({ verbs }) => verbs);
      for (const { costs } of this.effects) this.unsettle("spend", costs);
      for (const { verbs } of withInner(roots, (each) => mayHold(each.when) && (!!each.else || mayHold(each.if))))
        for (const verb of verbs) if ("changes" in verb) this.unsettle(verb.type, verb.changes);
      const given = this.givings().map(({ status }) => status);
      for (const { stat } of [...given, ...innate, ...rules.zoneStatuses].flatMap(({ sets }) => sets))
        steady.delete(stat);
    }
    const spawned = new Set(this.verbs.filter(({ type }) => type === "spawn").flatMap(kindsBroughtBy));
    const isSpawned = (kind: FoeKind): boolean => (becomable.has(kind) ? spawned : summoned).has(kind);
    this.foes = new Set(rules.kinds.filter((kind) => kind.isListed || isSpawned(kind)));
  }

  /** Those of some abilities that a run could use, and that are not hidden. */
  printed(abilities: Iterable<ResolvedAbility> = []): ResolvedAbility[] {
    return [...abilities].filter((each) => this.abilities.has(each) && !each.isHidden);
  }

  /** The entries of every `gain` and `set`. */
  raises(): StoreChange[] {
    return this.verbs.flatMap((verb) => (verb.type === "gain" || verb.type === "set" ? verb.changes : []));
  }

  /** Every `give`, or those of one status. */
  givings(of?: ResolvedStatus): Giving[] {
    const all = this.verbs.flatMap((verb) =>
      verb.type === "give" && verb.giving.type === "giving" ? verb.giving : [],
    );
    return of === undefined ? all : all.filter(({ status }) => status === of);
  }

  /** The kinds of foe that may be in a fight that lists these kinds, and has these abilities of its own. */
  kindsIn(listed: readonly number[], ofFight: readonly ResolvedAbility[]): Set<number> {
    const { ofStatuses, ofMembers, ofGear, ofScenario, ofKinds } = this.rules.repertoires;
    const broughtBy = (abilities: readonly ResolvedAbility[]): number[] =>
      withInner(abilities.filter((each) => this.abilities.has(each)).flatMap(({ effects }) => effects))
        .flatMap(({ verbs }) => verbs.flatMap(kindsBroughtBy))
        .map(({ index }) => index);
    const common = [...ofStatuses.values(), ...ofMembers, ...ofGear, ofScenario, ofFight].flat();
    const kinds = new Set([...listed, ...broughtBy(common)]);
    // The loop also comes to the kinds that it adds.
    for (const kind of kinds) for (const brought of broughtBy(ofKinds[kind])) kinds.add(brought);
    return kinds;
  }

  /** Whether a stat is 0 for everyone, always. */
  isZero(stat: number): boolean {
    return this.steady.get(stat) === 0;
  }

  /**
   * The stats that a rule in play speaks of, and those in which creatures differ. One that is always 0 counts only if
   * a handout would print its name, and so not for a rule that is hidden or has a text.
   */
  statsInPlay(): Set<number> {
    const { stats, statuses, standalone, statFormulas } = this.rules;
    const namedBy = (speakers: readonly { statsNamed: ReadonlySet<number> }[]): number[] =>
      speakers.flatMap(({ statsNamed }) => [...statsNamed]);
    const formulas = standalone.filter((rule) => rule.type === "formula");
    const borne = statuses.filter(isEverHeld);
    const differs = (stat: number): boolean =>
      stats.atTop[stat]?.is === undefined && stats.sheets.some((sheet) => sheet.stats[stat] !== stats.atTop[stat]);
    const inPlay = new Set([...stats.names.keys()].filter((stat) => stat === MODIFIER || differs(stat)));
    for (const stat of namedBy([...formulas, ...this.effects, ...borne])) inPlay.add(stat);
    if (this.facts.hasMap) inPlay.add(stats.speed);

    const blocks = [
      ...this.printed(this.abilities).filter(({ status }) => status?.text === undefined),
      ...standalone.filter((rule) => rule.type === "step"),
    ];
    const speltOut = withInner(
      blocks.flatMap(({ effects }) => effects),
      ({ source }) => source?.text === undefined,
    );
    const printed = new Set(namedBy([...formulas, ...speltOut, ...borne.filter(({ text }) => text === undefined)]));
    // The loop also comes to the stats that it adds.
    for (const stat of inPlay)
      for (const named of namedBy([...new Set(statFormulas.flatMap((row) => row[stat] ?? []))])) {
        inPlay.add(named);
        if (!stats.isHidden(stat)) printed.add(named);
      }
    return new Set([...inPlay].filter((stat) => !this.isZero(stat) || (stat !== MODIFIER && printed.has(stat))));
  }

  /** A stat is no longer steady if one of these may change it. */
  private unsettle(verb: "spend" | "gain" | "set", changes: readonly StoreChange[]): void {
    for (const { store, value } of changes) {
      const stat = statIn(store) ?? -1;
      const start = this.steady.get(stat) ?? 0;
      const isIdle = isNumber(value.term, verb === "set" ? start : 0) || (verb === "spend" && start === 0);
      if (!isIdle) this.steady.delete(stat);
    }
  }
}

/** Undefined unless it is a plain number. */
function plainStartOf({ is, start }: Partial<StatSpec> = {}): number | undefined {
  if (is !== undefined) return undefined;
  return start === undefined ? 0 : start.term.type === "number" ? start.term.value : undefined;
}

/** With each name from `with` replaced by what it stands for. */
function withoutAliases(term: ResolvedTerm): Term {
  if (term.type === "alias") return withoutAliases(term.meaning);
  const operands = term.operands.map(withoutAliases);
  return term.type === "refused" ? term.term : mapParts(term.term, () => operands.shift() as Term);
}

function kindsBroughtBy(verb: ResolvedVerb): FoeKind[] {
  const named = verb.type === "spawn" ? verb.foes : verb.type === "becomes" ? [verb] : [];
  return named.map(({ kind }) => kind).filter((kind) => kind.type === "kind");
}

/** Without a map, nobody leaves a zone or arrives in one. */
export function eventsInPlay({ on }: ResolvedAbility, { hasMap }: RuleFacts): readonly Trigger[] {
  return hasMap ? on : on.filter((event) => !MAP_EVENTS.includes(event));
}

/** Whether an ability can make no difference, since the scenario has no map. */
export function needsMap(ability: ResolvedAbility, { stats }: ResolvedRules, facts: RuleFacts): boolean {
  if (facts.hasMap || ability.on.length === 0) return false;
  const [{ verbs, takes, costs, when, else: otherwise }] = ability.effects;
  const isMove = ({ store }: StoreChange): boolean => (statIn(store) ?? -1) === stats.unwrittenMove;
  const moves = (verb: ResolvedVerb): boolean =>
    verb.type === "move" || (verb.type === "gain" && verb.changes.every(isMove));
  const onlyMoves = verbs.length > 0 && verbs.every(moves) && otherwise === undefined;
  const isFree = takes === undefined && costs.length === 0 && !ability.on.includes("action");
  // One that has a price wastes it, unless it waits for its holder to have moved, as a dash does.
  const waitsForMove = when !== undefined && truthGiven(when, new Map([["move", 1]])) === false;
  return (onlyMoves && (isFree || waitsForMove)) || eventsInPlay(ability, facts).length === 0;
}

export function powersOf({ reach, facts }: ScenarioRules): Powers {
  const { effects, verbs } = reach;
  const types = new Set(verbs.map(({ type }) => type));
  return {
    budgets: facts.hasBudget,
    damages: types.has("damage"),
    heals: types.has("heal"),
    infects: verbs.some((verb) => verb.type === "becomes" && verb.state === "infected"),
    acts: types.has("act"),
    modifies: !reach.isZero(MODIFIER),
    picks: effects.some(picksByTactics),
  };
}

function picksByTactics({ to }: ResolvedEffect): boolean {
  if (to?.type !== "group" || !choosesInRange({ to }) || (to.key ?? to.pick) !== undefined) return false;
  const findsSide = to.group.type === "word" && (to.group.word === "friends" || to.group.word === "members");
  return !findsSide && (to.count !== undefined || to.isOne);
}
