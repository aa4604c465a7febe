/** Resolves all that has been gathered of a scenario's rules. */

import type { FormulaUse } from "../../engine/compile/rule-compiler.js";
import type { CreatureFormula } from "../../engine/play/gear.js";
import type { Expression } from "../../schema/expression.js";
import type { MovementSpec } from "../../schema/maps.js";
import { type Place, type Quota, quoted } from "../../schema/messages.js";
import { resolveBlock } from "./effects.js";
import type { FoeKind, ResolvedAbility, ResolvedFormula, ResolvedRules, ResolvedStep } from "./form.js";
import type { Holdings } from "./holdings.js";
import type { Library } from "./library.js";
import { type Declarations, NameTable } from "./names.js";
import { bareScope, type NameScope, quotaOfAllParts } from "./scope.js";
import { lastingStatus, resolveInnate, resolveStatus } from "./statuses.js";
import { resolveQuarry } from "./targets.js";
import { resolveTerm } from "./terms.js";
import { problemsIn, resolveText } from "./text.js";

/** What the engine or the system will call, through its `slot`. It is resolved once all names are known. */
export type RuleRequest = (names: NameTable, allParts: Quota) => ResolvedFormula | ResolvedStep;

export interface WrittenRules extends Declarations {
  readonly library: Library;
  readonly holdings: Holdings;
  readonly kinds: readonly FoeKind[];
  readonly requests: readonly RuleRequest[];
  /** Each that some zone has, once. */
  readonly zoneStatuses: readonly { name: string; place: Place }[];
  /** Whether the scenario has any rules of its own, and not only expressions. */
  readonly bringsRules: boolean;
}

function unloaded(): number {
  throw new Error("A formula was worked out before any run began");
}

export function emptySlot(): CreatureFormula {
  return { of: unloaded };
}

export function resolveRules(written: WrittenRules): ResolvedRules {
  const { runtime, checks, library, holdings, stats, kinds } = written;
  const { spec } = runtime;
  const { all: abilities, repertoires, entries, enlisted, sources } = holdings;
  const names = new NameTable(written, entries, kinds);
  const decks = names.decks.all;
  if (written.bringsRules) names.refuseCollisions();

  const allParts = quotaOfAllParts();
  const resolveAll = (all: Iterable<ResolvedAbility>): void => {
    for (const ability of all) Object.assign(ability, resolveBlock(names, [ability.written], ability, allParts));
  };
  resolveAll(abilities.values());
  const standalone = written.requests.map((request) => request(names, allParts));
  for (const [index, [name, cards]] of [...(spec.decks ?? [])].entries()) {
    decks[index].cards = cards.map((card, i) => {
      const effect = library.effectOf(card);
      const block = resolveBlock(names, [effect], "card", allParts);
      return { name: effect.name ?? `Card ${i + 1}`, copies: card.copies, ...block };
    });
    if (cards.every(({ copies }) => copies === 0))
      checks.refuse(cards, undefined, `the deck ${quoted(name)} has no cards. Give it at least one.`);
  }
  for (const owner of [...enlisted, ...kinds]) owner.statuses = resolveInnate(names, owner);
  const zoneStatuses = written.zoneStatuses.flatMap(({ name, place }) => lastingStatus(names, name, place, () => true));
  // Their abilities run in the order in which statuses are declared, and not that in which they are given.
  for (const status of names.statuses.all) repertoires.ofStatuses.set(status, []);
  // The loop also comes to the statuses that the abilities of these give.
  for (const status of names.given) {
    resolveStatus(names, status);
    const own = holdings.addStatus(status);
    repertoires.ofStatuses.set(status, own);
    resolveAll(own);
  }
  const statTexts = stats.atTop.map((stat) => stat?.text && resolveText(bareScope(names, "creature"), stat.text));
  checks.problems.push(...statTexts.flatMap((text) => problemsIn(text)));

  return {
    abilities,
    repertoires,
    standalone,
    decks,
    entries,
    side: [...entries.values()].filter((entry) => entry.isMet()),
    kinds,
    sources,
    stats,
    statuses: names.statuses.all.filter((status) => names.given.has(status)),
    zoneStatuses,
    events: names.events.all,
    innate: { ofMembers: [{ statuses: [], defences: [] }, ...enlisted], ofKinds: kinds },
    statFormulas: statFormulasOf(names),
    statTexts,
    tagsOf: (words) => names.tagsOf(words),
    termOf: (expression) => resolveTerm(bareScope(names, "effect"), expression, "either"),
    effectOf: (effect) => resolveBlock(names, [effect], "step").effects[0],
  };
}

/** One that is not a creature's. `measure` is its name, if it is one of those. */
export function formulaOfRun(scope: NameScope, expression: Expression, measure?: string): ResolvedFormula {
  const value = resolveTerm(scope, expression, "either");
  const formula = { type: "formula", value, statsNamed: scope.statsNamed, slot: emptySlot() } as const;
  return {
    ...formula,
    measure,
    holder: null,
    purpose: measure ?? "",
    tells: "nothing",
    dice: measure ? "own" : "system",
  };
}

/** One that is a creature's: an expression, or the zone that it heads for. */
export function formulaOfCreature(
  names: NameTable,
  written: Expression | MovementSpec,
  use: FormulaUse,
): ResolvedFormula {
  const { purpose, gives, ofFoes, atBirth, onSystemDice } = use;
  const scope = bareScope(names, "creature");
  const value = "term" in written ? resolveTerm(scope, written, gives) : resolveQuarry(scope, written);
  // A system tells what its initiative and damage come to itself.
  const total = value.type === "quarry" || (onSystemDice && !atBirth) ? "nothing" : "total";
  const formula = {
    type: "formula",
    value,
    statsNamed: scope.statsNamed,
    slot: emptySlot(),
    purpose,
    atBirth,
  } as const;
  const tells = gives === "condition" ? "test" : total;
  return { ...formula, holder: ofFoes ? "foe" : "side", tells, dice: onSystemDice ? "system" : "own" };
}

/** Sheets of one side share the formula of an expression that they share. */
function statFormulasOf(names: NameTable): ResolvedRules["statFormulas"] {
  const { stats } = names;
  const known = [new Map<Expression, ResolvedFormula>(), new Map<Expression, ResolvedFormula>()];
  return stats.sheets.map(({ ofFoes, stats: specs }) =>
    specs.map((spec, stat) => {
      const expression = spec?.is ?? spec?.start;
      const isDerived = spec?.is !== undefined;
      if (expression === undefined || (!isDerived && expression.term.type === "number")) return undefined;
      const ofSide = known[Number(ofFoes)];
      const use = { purpose: stats.names[stat], gives: "number", ofFoes } as const;
      if (!ofSide.has(expression)) ofSide.set(expression, { ...formulaOfCreature(names, expression, use), isDerived });
      return ofSide.get(expression);
    }),
  );
}
