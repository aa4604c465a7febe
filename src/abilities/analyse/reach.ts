/** Which of a scenario's own rules can come into play, as far as that can be told without playing. */

import type { ChangedInput, Powers } from "../../engine/compile/rule-compiler.js";
import type { Trigger } from "../../schema/effects.js";
import type { Term } from "../../schema/expression.js";
import { isNumber } from "../../schema/expression.js";
import { truthGiven } from "../../schema/folding.js";
import { MAP_EVENTS } from "../../schema/maps.js";
import { foldName } from "../../schema/messages.js";
import type {
  FoeKind,
  ResolvedAbility,
  ResolvedEffect,
  ResolvedRules,
  ResolvedVerb,
  StoreChange,
} from "../resolve/form.js";
import { choosesInRange, type Giving, isAddedTo, type ResolvedStatus, statIn, withInner } from "../resolve/form.js";
import { isEverHeld } from "../resolve/holdings.js";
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
  /** The stats that are 0 for everyone, always. */
  readonly zeros: Set<number>;
  /** The foes that may step onto the field. One that only ever comes of another's turning into it is not among them. */
  readonly foes: ReadonlySet<FoeKind>;

  constructor(
    private readonly rules: ResolvedRules,
    private readonly facts: RuleFacts,
  ) {
    const { summoned, becomable } = facts;
    const { stats } = rules;
    const isZero = (stat: number): boolean =>
      stats.sheets.every(({ stats: { [stat]: spec } }) => spec?.is === undefined && isNought(spec?.start?.term));
    const isKept = (stat: number): boolean => !isAddedTo(stat, rules) && !stats.budget.includes(stat);
    this.zeros = new Set([...stats.names.keys()].filter((stat) => isZero(stat) && isKept(stat)));
    const held = [...rules.abilities.values()].filter((each) => isEverHeld(each) && !needsMap(each, rules, facts));
    const steps = rules.standalone.filter((rule) => rule.type === "step");
    const innate = [...rules.entries.values(), ...rules.kinds].flatMap(({ statuses }) => statuses);
    // An ability that raises a stat wakes those that wait for it, which may raise others.
    for (let known = -1; known !== this.zeros.size; ) {
      known = this.zeros.size;
      const values = new Map([...this.zeros].map((stat) => [foldName(stats.names[stat]), 0]));
      const mayHold = ({ when }: ResolvedEffect): boolean => when === undefined || truthGiven(when, values) !== false;
      this.abilities = new Set(held.filter(({ uses, effects }) => uses !== 0 && mayHold(effects[0])));
      this.effects = withInner([...this.abilities, ...steps].flatMap(({ effects }) => effects));
      this.verbs = this.effects.flatMap(({ verbs }) => verbs);
      for (const { store, value } of this.raises()) if (!isNought(value.term)) this.zeros.delete(statIn(store) ?? -1);
      const given = this.givings().map(({ status }) => status);
      for (const { stat } of [...given, ...innate, ...rules.zoneStatuses].flatMap(({ sets }) => sets))
        this.zeros.delete(stat);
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

  /** The stats that have a value to keep, or that a rule in play speaks of. */
  statsInPlay(): Set<number> {
    const { stats, statuses, standalone, statFormulas } = this.rules;
    const kept = [...stats.names.keys()].filter(
      (stat) => !this.zeros.has(stat) && (stat === MODIFIER || stats.atTop[stat]?.is === undefined),
    );
    const formulas = standalone.filter((rule) => rule.type === "formula");
    const speakers = [...formulas, ...this.effects, ...statuses.filter(isEverHeld)];
    const inPlay = new Set([...kept, ...speakers.flatMap(({ statsNamed }) => [...statsNamed])]);
    if (this.facts.hasMap) inPlay.add(stats.speed);
    // The loop also comes to the stats that it adds.
    for (const stat of inPlay)
      for (const formula of new Set(statFormulas.map((row) => row[stat])))
        for (const named of formula?.statsNamed ?? []) inPlay.add(named);
    return inPlay;
  }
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

export function powersOf({ reach: { effects, verbs, zeros }, facts }: ScenarioRules): Powers {
  const types = new Set(verbs.map(({ type }) => type));
  return {
    budgets: facts.hasBudget,
    damages: types.has("damage"),
    heals: types.has("heal"),
    infects: verbs.some((verb) => verb.type === "becomes" && verb.state === "infected"),
    acts: types.has("act"),
    modifies: !zeros.has(MODIFIER),
    picks: effects.some(picksByTactics),
  };
}

function picksByTactics({ to }: ResolvedEffect): boolean {
  if (to?.type !== "group" || !choosesInRange({ to }) || (to.key ?? to.pick) !== undefined) return false;
  const findsSide = to.group.type === "word" && (to.group.word === "friends" || to.group.word === "members");
  return !findsSide && (to.count !== undefined || to.isOne);
}

function isNought(term: Term | undefined): boolean {
  return term === undefined || isNumber(term, 0);
}
