/** Which of a scenario's own rules can come into play, as far as that can be told without playing. */

import type { Powers } from "../../engine/compile/rule-compiler.js";
import type { Trigger } from "../../schema/effects.js";
import type { Term } from "../../schema/expression.js";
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
import { isEverHeld } from "../resolve/holdings.js";
import { MODIFIER } from "../resolve/stat-table.js";
import type { RuleFacts } from "./facts.js";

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
    const isAddedTo = (stat: number): boolean =>
      rules.statuses.some(({ adds }) => adds.some((each) => each.stat === stat));
    this.zeros = new Set(
      [...stats.names.keys()].filter((stat) => isZero(stat) && !isAddedTo(stat) && !stats.budget.includes(stat)),
    );
    const held = [...rules.abilities.values()].filter((each) => isEverHeld(each) && !needsMap(each, facts));
    const steps = rules.standalone.filter((rule) => rule.type === "step");
    const innate = [...rules.innate.ofMembers, ...rules.innate.ofKinds].flatMap(({ statuses }) => statuses);
    // An ability that raises a stat wakes those that wait for it, which may raise others.
    for (let known = -1; known !== this.zeros.size; ) {
      known = this.zeros.size;
      const values = new Map([...this.zeros].map((stat) => [foldName(stats.names[stat]), 0]));
      const mayHold = ({ when }: ResolvedEffect): boolean => when === undefined || truthGiven(when, values) !== false;
      this.abilities = new Set(held.filter(({ uses, effects }) => uses !== 0 && mayHold(effects[0])));
      this.effects = withInner([...this.abilities, ...steps].flatMap(({ effects }) => effects));
      this.verbs = this.effects.flatMap(({ verbs }) => verbs);
      const raises = this.verbs.flatMap((verb) => (verb.type === "gain" || verb.type === "set" ? verb.changes : []));
      for (const { store, value } of raises)
        if (store.type === "trait" && store.trait.type === "stat" && !isNought(value.term))
          this.zeros.delete(store.trait.index);
      const given = this.verbs.flatMap((verb) =>
        verb.type === "give" && verb.giving.type === "giving" ? verb.giving.status : [],
      );
      for (const { stat } of [...given, ...innate, ...rules.zoneStatuses].flatMap(({ sets }) => sets))
        this.zeros.delete(stat);
    }
    const spawned = new Set(
      this.verbs.flatMap((verb) => (verb.type === "spawn" ? verb.foes : [])).map(({ kind }) => kind),
    );
    const isSpawned = (kind: FoeKind): boolean => (becomable.has(kind) ? spawned : summoned).has(kind);
    this.foes = new Set(rules.kinds.filter((kind) => kind.isListed || isSpawned(kind)));
  }

  /** The kinds of foe that may be in a fight that lists these kinds, and has these abilities of its own. */
  kindsIn(listed: readonly number[], ofFight: readonly ResolvedAbility[]): Set<number> {
    const { ofStatuses, ofMembers, ofGear, ofScenario, ofKinds } = this.rules.repertoires;
    const broughtBy = (abilities: readonly ResolvedAbility[]): number[] =>
      withInner(abilities.filter((each) => this.abilities.has(each)).flatMap(({ effects }) => effects))
        .flatMap(({ verbs }) => verbs)
        .flatMap((verb) =>
          verb.type === "spawn" ? verb.foes.map(({ kind }) => kind) : "kind" in verb ? verb.kind : [],
        )
        .flatMap((kind) => (kind.type === "kind" ? kind.index : []));
    const kinds = new Set([
      ...listed,
      ...broughtBy([...ofStatuses.values(), ...ofMembers, ...ofGear, ofScenario, ofFight].flat()),
    ]);
    // The loop also comes to the kinds that it adds.
    for (const kind of kinds) for (const brought of broughtBy(ofKinds[kind])) kinds.add(brought);
    return kinds;
  }

  /** The stats that have a value to keep, or that a rule in play speaks of. */
  statsInPlay(): Set<number> {
    const { stats, statuses, standalone, statFormulas } = this.rules;
    const kept = [...stats.names.keys()].filter(
      (stat) => !this.zeros.has(stat) && (stat === MODIFIER || stats.usual[0].stats[stat]?.is === undefined),
    );
    const speakers = [
      ...standalone.filter((rule) => rule.type === "formula"),
      ...this.effects,
      ...statuses.filter(isEverHeld),
    ];
    const inPlay = new Set([...kept, ...speakers.flatMap(({ statsNamed }) => [...statsNamed])]);
    if (this.facts.hasMap) inPlay.add(stats.speed);
    // The loop also comes to the stats that it adds.
    for (const stat of inPlay)
      for (const formula of new Set(statFormulas.map((row) => row[stat])))
        for (const named of formula?.statsNamed ?? []) inPlay.add(named);
    return inPlay;
  }
}

/** Without a map, nobody leaves a zone or arrives in one. */
export function eventsInPlay({ on }: ResolvedAbility, { hasMap }: RuleFacts): readonly Trigger[] {
  return hasMap ? on : on.filter((event) => !MAP_EVENTS.includes(event));
}

/** Whether an ability can make no difference, since the scenario has no map. */
export function needsMap(ability: ResolvedAbility, facts: RuleFacts): boolean {
  if (facts.hasMap || ability.on.length === 0) return false;
  const [{ verbs, takes, costs, else: otherwise }] = ability.effects;
  const isFree = takes === undefined && costs.length === 0 && !ability.on.includes("action");
  const onlyMoves = verbs.length === 1 && verbs[0].type === "move" && otherwise === undefined;
  const isMove = ({ store }: StoreChange): boolean =>
    store.type === "trait" && store.trait.type === "stat" && store.trait.index === facts.usualMove;
  const onlyHurries = verbs.length === 1 && verbs[0].type === "gain" && verbs[0].changes.every(isMove);
  return (
    (isFree && onlyMoves) ||
    (onlyHurries && ability.effects[0].when !== undefined) ||
    eventsInPlay(ability, facts).length === 0
  );
}

export function powersOf({ effects, verbs, zeros }: Reach, { hasBudget }: RuleFacts): Powers {
  const types = new Set(verbs.map(({ type }) => type));
  return {
    budgets: hasBudget,
    damages: types.has("damage"),
    heals: types.has("heal"),
    infects: verbs.some((verb) => verb.type === "becomes" && verb.state === "infected"),
    acts: types.has("act"),
    modifies: !zeros.has(MODIFIER),
    picks: effects.some(picksByTactics),
  };
}

function picksByTactics({ to }: ResolvedEffect): boolean {
  if (to?.type !== "group" || to.group.type === "one" || to.group.type === "area" || (to.key ?? to.pick) !== undefined)
    return false;
  const findsSide = to.group.type === "word" && (to.group.word === "friends" || to.group.word === "members");
  return !findsSide && (to.count !== undefined || to.isOne);
}

/** Some effects, with all that are inside them and those of the cards that they draw. */
export function withInner(roots: readonly ResolvedEffect[]): ResolvedEffect[] {
  const effects = new Set(roots);
  for (const { verbs, else: otherwise = [] } of effects) {
    const blocks = verbs.flatMap((verb): readonly { effects: readonly ResolvedEffect[] }[] => {
      if (verb.type === "do" || verb.type === "choose") return [verb];
      return verb.type === "draw" && verb.deck.type === "deck" ? verb.deck.cards : [];
    });
    for (const inner of [...blocks.flatMap((block) => block.effects), ...otherwise]) effects.add(inner);
  }
  return [...effects];
}

function isNought(term: Term | undefined): boolean {
  return term === undefined || (term.type === "number" && term.value === 0);
}
