/** Finds abilities whose `takes` or `costs` nobody could ever pay. */

import { constantOf } from "../../schema/expression.js";
import { grouped, isSameName, quoted } from "../../schema/messages.js";
import type { ResolvedAbility, Store, StoreChange } from "../resolve/form.js";
import { isEverHeld } from "../resolve/holdings.js";
import { behindAliases, statIn } from "../resolve/queries.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import type { RuleAnalysis } from "./visit.js";

/** A fixed amount that an ability takes or costs. */
interface Price extends Pick<StoreChange, "name" | "store" | "place"> {
  verb: "takes" | "costs";
  amount: number;
}

/** An included file may offer what only some scenarios can pay for. */
export function reportUnpayable(analysis: RuleAnalysis): void {
  const { rules, checks } = analysis;
  if (checks.problems.length > 0) return;
  for (const ability of rules.abilities.values()) {
    if (!isEverHeld(ability) || !checks.isOwn(ability.usage.place)) continue;
    for (const { verb, amount, name, store, place } of fixedPricesOf(analysis, ability)) {
      const most = mostEverHad(analysis, ability, store);
      if (amount <= most) continue;
      const enough = `{ ${name}: ${amount} }`;
      const remedy =
        store.type === "supply"
          ? `the party never has more than ${grouped(most)}. Start with more, as in supplies: ${enough}, or gain some.`
          : `no holder ever has more than ${grouped(most)}. Give its holder more, as in stats: ${enough}, or ask for less.`;
      const message = `${quoted(ability.usage.name)} can never be paid for: it ${verb} ${grouped(amount)} ${name}, and ${remedy}`;
      checks.idleRules.push({ place, message });
    }
  }
}

/** Those that must be paid however it comes to be used. */
function fixedPricesOf({ rules, facts }: RuleAnalysis, { effects: [effect], on, usage }: ResolvedAbility): Price[] {
  const fixed = (verb: Price["verb"]): Price[] =>
    (effect[verb] ?? []).flatMap((price) => {
      const amount = behindAliases(price.value);
      return amount.type === "constant" ? { ...price, verb, amount: amount.value } : [];
    });
  if (facts.hasFreeActions && on.includes("action")) return fixed("costs");
  if (effect.takes !== undefined || on.some((event) => event !== "action"))
    return [...fixed("takes"), ...fixed("costs")];
  const store: Store = {
    type: "trait",
    of: "holder",
    trait: { type: "stat", index: rules.stats.action, name: "action" },
  };
  return [{ verb: "takes", amount: 1, name: "action", store, place: usage.place }, ...fixed("costs")];
}

/** Infinite where it cannot be told without playing. */
function mostEverHad(analysis: RuleAnalysis, ability: ResolvedAbility, store: Price["store"]): number {
  const { raisedStats, raisedSupplies } = analysis.facts;
  const { chain, supplies } = analysis.runtime.spec;
  if (store.type === "supply" && !raisedSupplies.has(store.index) && !mayGain(chain, store.name))
    return supplies.get(store.name) as number;
  const stat = statIn(store);
  if (stat === undefined || raisedStats.has(stat)) return Number.POSITIVE_INFINITY;
  const startOn = ({ stats }: SheetSpec): number => {
    const { start, is } = stats[stat] ?? {};
    return (is ? undefined : start ? constantOf(start) : 0) ?? Number.POSITIVE_INFINITY;
  };
  return sheetsHolding(analysis, ability).reduce((most, sheet) => Math.max(most, startOn(sheet)), 0);
}

function sheetsHolding({ rules, facts }: RuleAnalysis, { sheet, holders, heirs }: ResolvedAbility): SheetSpec[] {
  if (sheet?.ofFoes === false) return [sheet];
  // A foe that becomes another keeps its own stats.
  if (heirs.length > 0 && !heirs.some((kind) => facts.becomable.has(kind))) return heirs.map((kind) => kind.sheet);
  return rules.stats.sheets.filter(({ ofFoes }) => holders.includes(ofFoes ? "foe" : "side"));
}

/** Whether some step, or some find in one, has a `gain` of a supply. */
function mayGain(part: unknown, supply: string): boolean {
  if (typeof part !== "object" || part === null || "term" in part) return false;
  const { gain } = part as { gain?: unknown };
  if (gain instanceof Map && [...gain.keys()].some((name) => isSameName(name, supply))) return true;
  return [...(part instanceof Map ? part.values() : Object.values(part))].some((inner) => mayGain(inner, supply));
}
