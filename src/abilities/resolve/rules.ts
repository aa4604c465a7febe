/** Resolves all that has been gathered of a scenario's rules. */

import type { FormulaUse } from "../../engine/compile/rule-compiler.js";
import type { CreatureFormula } from "../../engine/play/gear.js";
import type { CreatureSpec } from "../../engine/scenario-fields.js";
import type { Checks } from "../../schema/checks.js";
import type { AbilitySpec } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import type { MovementSpec } from "../../schema/maps.js";
import { type Place, quoted } from "../../schema/messages.js";
import { resolveBlock } from "./effects.js";
import type { ExpandedEffect } from "./expanded.js";
import type {
  EffectBlock,
  Holding,
  ResolvedAbility,
  ResolvedDeck,
  ResolvedFormula,
  ResolvedRules,
  ResolvedStep,
} from "./form.js";
import type { Holdings } from "./holdings.js";
import type { Library } from "./library.js";
import { type Declarations, NameTable } from "./names.js";
import { bareScope, type NameScope } from "./scope.js";
import { declareStatuses, resolveInnate, resolveStatus } from "./statuses.js";
import { resolveQuarry } from "./targets.js";
import { resolveTerm } from "./terms.js";
import { problemsIn, resolveText } from "./text.js";

/** What the engine or the system will call, through its `slot`. */
export type RuleRequest = FormulaRequest | (Omit<ResolvedStep, keyof EffectBlock> & { effects: ExpandedEffect[] });

interface FormulaRequest extends Pick<ResolvedFormula, "type" | "slot" | "measure"> {
  setting: NameScope["setting"];
  expression?: Expression;
  /** Given for a creature's. */
  use?: FormulaUse;
  /** Given where it is the zone that a creature heads for, in place of `expression`. */
  movement?: MovementSpec;
}

export interface WrittenRules extends Declarations {
  readonly library: Library;
  readonly holdings: Holdings;
  readonly requests: readonly RuleRequest[];
  /** By the numbers of their repertoires. */
  readonly members: readonly WrittenCreature[];
  readonly foes: readonly WrittenCreature[];
  /** Each that some zone has, once. */
  readonly zoneStatuses: readonly { name: string; place: Place }[];
  /** Whether the scenario has any rules of its own, and not only expressions. */
  readonly bringsRules: boolean;
}

/** A member alone, or a foe after its bases; and whether a run could meet it. */
export type WrittenCreature = { line: readonly CreatureSpec[]; isMet(): boolean };

function unloaded(): number {
  throw new Error("A formula was worked out before any run began");
}

export function emptySlot(): CreatureFormula {
  return { of: unloaded };
}

export function resolveRules(written: WrittenRules, checks: Checks): ResolvedRules {
  const { spec, library, holdings, kinds, stats } = written;
  const deckSpecs = [...(spec.decks ?? [])];
  const decks = deckSpecs.map(([name], index): ResolvedDeck => ({ type: "deck", index, name, cards: [] }));
  const cards = deckSpecs.map(([name, specs]) => {
    const expanded = specs.map((card) => ({ effect: library.effectOf(card), copies: card.copies }));
    if (specs.every(({ copies }) => copies === 0))
      checks.refuse(specs, undefined, `the deck ${quoted(name)} has no cards. Give it at least one.`);
    return expanded;
  });
  const names = new NameTable(written, decks, declareStatuses(spec.statuses ?? new Map(), checks), checks.offered);
  if (written.bringsRules) names.refuseCollisions(checks);

  const given = { names, checks, all: { parts: 0 } };
  const abilities = new Map<AbilitySpec, ResolvedAbility>();
  const resolveAll = (all: Iterable<Holding>): void => {
    for (const holding of all)
      abilities.set(holding.effect.spec, abilityOf(holding, resolveBlock(given, [holding.effect], holding)));
  };
  resolveAll(holdings.all.values());
  const standalone = written.requests.map((request) =>
    request.type === "step"
      ? { ...request, ...resolveBlock(given, request.effects, "step") }
      : resolveFormula(names, request, checks),
  );
  for (const deck of decks)
    for (const [i, { effect, copies }] of cards[deck.index].entries())
      deck.cards.push({ name: effect.name ?? `Card ${i + 1}`, copies, ...resolveBlock(given, [effect], "card") });
  const [ofMembers, ofKinds] = [written.members, written.foes].map((creatures) =>
    creatures.map(({ line, isMet }) => resolveInnate(names, line, checks, isMet)),
  );
  const zoneStatuses = written.zoneStatuses.flatMap(({ name, place }) => {
    const status = names.give(name, place, () => true);
    if (status.type === "refused") checks.problems.push({ place, message: status.why() });
    return status.type === "refused" ? [] : status;
  });
  // The loop also comes to the statuses that the abilities of these give.
  for (const status of names.given) {
    resolveStatus(names, status, checks);
    resolveAll(holdings.addStatus(status));
  }
  const statuses = names.statuses.all.filter((status) => names.given.has(status));
  const statTexts = stats.usual[0].stats.map(
    (stat) => stat?.text && resolveText(bareScope(names, "creature"), stat.text),
  );
  checks.problems.push(...statTexts.flatMap((text) => problemsIn(text)));

  return {
    abilities,
    repertoires: holdings.mapped(statuses, ({ effect }) => abilities.get(effect.spec) as ResolvedAbility),
    standalone,
    decks,
    kinds,
    stats,
    statuses,
    zoneStatuses,
    events: names.events.all,
    innate: { ofMembers, ofKinds },
    statFormulas: statFormulasOf(names, checks),
    statTexts,
    tagsOf: (words) => names.tagsOf(words),
    termOf: (expression) => resolveTerm(bareScope(names, "effect"), expression, "either"),
    effectOf: (effect) => resolveBlock({ names, checks, all: { parts: 0 } }, [effect], "step").effects[0],
  };
}

function abilityOf({ effect, ...holding }: Holding, block: EffectBlock): ResolvedAbility {
  const { on = [], uses, per = "run" } = effect;
  const limit = typeof uses === "number" ? uses : undefined;
  const isHidden = effect.hidden ?? false;
  return {
    ...holding,
    ...block,
    effects: [block.effects[0]],
    on,
    of: effect.of,
    isOptional: effect.optional ?? false,
    isCompulsory: effect.compulsory ?? false,
    for: effect.for,
    uses: limit,
    per,
    isHidden,
  };
}

function resolveFormula(names: NameTable, request: FormulaRequest, checks: Checks): ResolvedFormula {
  const { type, setting, expression, use, slot, measure, movement } = request;
  const scope = bareScope(names, setting);
  const value = movement
    ? resolveQuarry(scope, movement, checks)
    : resolveTerm(scope, expression as Expression, use?.gives ?? "either");
  const formula = { type, value, statsNamed: scope.statsNamed, slot };
  if (measure !== undefined)
    return { ...formula, measure, holder: null, purpose: measure, tells: "nothing", dice: "own" };
  if (use === undefined) return { ...formula, holder: null, purpose: "", tells: "nothing", dice: "system" };
  const { purpose, gives, ofFoes, atBirth, onSystemDice } = use;
  // A system tells what its initiative and damage come to itself.
  const total = movement || (onSystemDice && !atBirth) ? "nothing" : "total";
  return {
    ...formula,
    holder: ofFoes ? "foe" : "side",
    purpose,
    tells: gives === "condition" ? "test" : total,
    dice: onSystemDice ? "system" : "own",
    atBirth,
  };
}

/** Sheets of one side share the formula of an expression that they share. */
function statFormulasOf(names: NameTable, checks: Checks): ResolvedRules["statFormulas"] {
  const { stats } = names.declared;
  const known = [new Map<Expression, ResolvedFormula>(), new Map<Expression, ResolvedFormula>()];
  return stats.sheets.map(({ ofFoes, stats: specs }) =>
    specs.map((spec, stat) => {
      const expression = spec?.is ?? spec?.start;
      const isDerived = spec?.is !== undefined;
      if (expression === undefined || (!isDerived && expression.term.type === "number")) return undefined;
      const ofSide = known[Number(ofFoes)];
      const use = { purpose: stats.names[stat], gives: "number", ofFoes } as const;
      const request = { type: "formula", setting: "creature", expression, use, slot: emptySlot() } as const;
      if (!ofSide.has(expression)) ofSide.set(expression, { ...resolveFormula(names, request, checks), isDerived });
      return ofSide.get(expression);
    }),
  );
}
