/** What each status does, and what creatures have by nature, in words. */

import { type Fact, fact, inARow, present, sentence } from "../../engine/script/facts.js";
import { DEFENCES, type Holder } from "../../schema/effects.js";
import { mapParts, type Term } from "../../schema/expression.js";
import { truthGiven } from "../../schema/folding.js";
import { foldName } from "../../schema/messages.js";
import type { Reach, ScenarioRules } from "../analyse/reach.js";
import type {
  Defences,
  Giving,
  GroupChoice,
  Innate,
  Owner,
  ResolvedAbility,
  ResolvedEffect,
  ResolvedStatus,
} from "../resolve/form.js";
import { innerOf, ownersMet, withInner } from "../resolve/queries.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { isTimedAnew, sayDuration, usualDuration } from "./giving.js";
import { sayCount, sayTerm, sayValue, THE_TARGET } from "./terms.js";

const UNLESS_OVERRIDDEN = ", unless what gives it says otherwise";
const DEFENCE_WORDS = { resists: "resists", vulnerable: "is vulnerable to", immune: "is immune to" };
const DEFENCE_LABELS = { resists: "Resists", vulnerable: "Vulnerable to", immune: "Immune to" };

/** What a status does to its bearer, besides its abilities. */
export function sayTraits({ spec, adds, sets, defences }: ResolvedStatus, { rules, facts }: ScenarioRules): string[] {
  const { stats } = rules;
  const added = adds.map(({ stat, value }) => {
    const [name, amount] = [stats.labelOf(stat), sayValue(value, THE_TARGET)];
    const when = stats.budget.includes(stat) ? " in each turn" : "";
    return /^−\d+$/.test(amount) ? `${amount} to its ${name}${when}` : `adds ${amount} to its ${name}${when}`;
  });
  return present([
    spec.helpless === true && `it takes no action and does not ${facts.hasMap ? "move or " : ""}react`,
    ...added,
    ...sets.map(
      ({ stat, value }) => `its ${stats.labelOf(stat)} becomes ${sayValue(value, THE_TARGET)}, and 0 when this ends`,
    ),
    ...wordsByDefence(defences).map(([key, words]) => `it ${DEFENCE_WORDS[key]} ${words}`),
  ]);
}

/** The names from its `with`, as they are unless a `give` has others. `isLeftOut` is asked for each one's index. */
export function sayValues(status: ResolvedStatus, reach: Reach, isLeftOut = (_: number) => false): string[] {
  return status.values.flatMap(({ name, index }) => {
    if (isLeftOut(index)) return [];
    const value = sayTerm(status.usualValues[index]);
    const when = /^−?[\d,]+$/.test(value) ? "" : ", worked out once as it is given";
    return `here ${name} is ${value}${when}${isOverridden(status, index, reach) ? UNLESS_OVERRIDDEN : ""}`;
  });
}

export function isOverridden(status: ResolvedStatus, index: number, reach: Reach): boolean {
  return reach.givings(status).some(({ values }) => values[index] !== undefined);
}

/** Nothing, for a status that creatures only have by nature. */
export function sayLasting(status: ResolvedStatus, reach: Reach): string[] {
  const { durations, lasts } = status;
  if (durations.length === 0) return [];
  const unless = reach.givings(status).some(isTimedAnew) ? UNLESS_OVERRIDDEN : "";
  // A handout may not print the rule that does it.
  const ownEffects = [...reach.abilities].filter((each) => each.status === status).flatMap(({ effects }) => effects);
  const endsItself = withInner(ownEffects)
    .flatMap(({ verbs }) => verbs.flatMap((verb) => (verb.type === "remove" ? verb.words : [])))
    .some((word) => word.type !== "refused" && word.statuses.includes(status));
  return [
    `${endsItself ? "if not ended sooner, it " : ""}lasts ${sayDuration(usualDuration(status), lasts && sayCount(lasts))}${unless}`,
  ];
}

export function sentences(clauses: readonly string[]): string {
  return clauses.map((clause) => sentence([clause])).join(" ");
}

/** The statuses that a creature always has, and the kinds of damage that it takes otherwise than others do. */
export function innateFacts({ statuses, defences }: Innate): Fact[] {
  return present([
    statuses.length > 0 && fact("Always has", `${inARow(statuses.map(({ name }) => name))}: see Statuses.`),
    ...wordsByDefence(defences).map(([key, words]) => fact(DEFENCE_LABELS[key], `${words}.`)),
  ]);
}

export function sayInnate({ statuses, defences }: Innate): string[] {
  return present([
    statuses.length > 0 && `it always has ${inARow(statuses.map(({ name }) => name))}`,
    ...wordsByDefence(defences).map(([key, words]) => `it ${DEFENCE_WORDS[key]} ${words}`),
  ]);
}

function wordsByDefence(defences: Defences): [key: keyof typeof DEFENCE_WORDS, words: string][] {
  return DEFENCES.flatMap((key) => {
    const words = new Set(defences.filter((each) => each.key === key).map(withExceptions));
    return words.size === 0 ? [] : [[key, inARow([...words])]];
  });
}

function withExceptions({ word, unless }: Defences[number]): string {
  return unless.length === 0 ? word : `${word} (unless ${inARow(unless, "or")})`;
}

/** A foe or an entry of the party. `sheet` is missing for a foe that has the stats of whichever has turned into it. */
export type Bearer = Omit<Owner, "sheet"> & { sheet?: SheetSpec };

/** Which statuses come into play, and who can be given each. */
export class Bearing {
  /** In the order in which they are declared. */
  readonly inPlay: ResolvedStatus[];
  /** By the giving with which a creature puts a status on itself: the abilities that have it. */
  private readonly onItself = new Map<Giving, ResolvedAbility>();
  /** By any other giving: the `to` that chooses its bearer. */
  private readonly choices = new Map<Giving, GroupChoice>();
  private readonly givings: Map<ResolvedStatus, Giving[]>;

  constructor(private readonly brought: ScenarioRules) {
    const { rules, reach } = brought;
    const byNature = ownersMet(rules).flatMap(({ statuses }) => statuses);
    const ungiven = new Set([...byNature, ...rules.zoneStatuses]);
    this.givings = new Map(rules.statuses.map((status) => [status, reach.givings(status)]));
    this.inPlay = rules.statuses.filter((status) => ungiven.has(status) || this.givings.get(status)?.length);
    // An item can change hands, a status can come to anyone, and no block lists what is hidden.
    for (const ability of reach.printed(reach.abilities))
      if (!ability.isOfGear && ability.status === undefined) this.findBearers(ability, ability.effects[0], undefined);
  }

  /** Those that a creature with these abilities may come to have, and to lose again. */
  of(who: Bearer, holder: Holder, abilities: readonly ResolvedAbility[]): ResolvedStatus[] {
    const { statuses, defences } = who;
    const immune = defences.filter(({ key }) => key === "immune").map(({ word }) => foldName(word));
    const mayGet = (giving: Giving): boolean => {
      const ability = this.onItself.get(giving);
      return (ability === undefined || abilities.includes(ability)) && this.mayBeChosen(who, this.choices.get(giving));
    };
    return this.inPlay.filter(
      (status) =>
        status.bearers.includes(holder) &&
        !statuses.includes(status) &&
        !immune.includes(foldName(status.name)) &&
        this.givings.get(status)?.some(mayGet),
    );
  }

  /** As far as its name, and those of its stats that never change, can tell. */
  private mayBeChosen({ name, sheet }: Bearer, choice: GroupChoice | undefined): boolean {
    const { rules, facts } = this.brought;
    if (choice === undefined) return true;
    if ("name" in choice.group && choice.group.name !== name) return false;
    const filledIn = (term: Term): Term => {
      if (term.type === "headcount") return term;
      const stat = term.type === "reading" && term.of === "target" ? rules.stats.indexOf(term.name) : -1;
      const isFixed = stat >= 0 && !facts.writtenStats.has(stat) && !facts.raisedStats.has(stat);
      const start = isFixed ? sheet?.stats[stat]?.start?.term : undefined;
      return start?.type === "number" ? start : mapParts(term, filledIn);
    };
    const { where } = choice;
    return where === undefined || truthGiven({ term: filledIn(where.term), place: where.place }, new Map()) !== false;
  }

  private findBearers(ability: ResolvedAbility, effect: ResolvedEffect, outer: ResolvedEffect["to"]): void {
    const { to = outer, verbs, else: otherwise = [] } = effect;
    for (const verb of verbs) {
      if (verb.type !== "give" || verb.giving.type !== "giving") continue;
      if (to?.type === "self") this.onItself.set(verb.giving, ability);
      else if (to !== undefined) this.choices.set(verb.giving, to);
    }
    for (const each of [...innerOf(effect), ...otherwise]) this.findBearers(ability, each, to);
  }
}
