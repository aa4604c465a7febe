/** Writes what gives a replay its short lines. A plan that is not replayed gets none of it. */
import type { Bool, Int } from "../../emit/code.js";
import type { ChangeRank, Deed } from "../../engine/record/lines.js";
import { memoised } from "../../schema/collections.js";
import { printSigned } from "../../schema/expression.js";
import { RollTests } from "../analyse/roll-tests.js";
import { BlankFiller } from "../play/blanks.js";
import * as rolls from "../play/rolls-told.js";
import * as story from "../play/story.js";
import type {
  ResolvedAbility,
  ResolvedEffect,
  ResolvedRoll,
  ResolvedRules,
  ResolvedSaying,
  ResolvedTerm,
  Store,
} from "../resolve/form.js";
import { behindAliases } from "../resolve/queries.js";
import { readsAsCondition } from "../resolve/terms.js";
import { creatureAs, type Site } from "./site.js";

const rollTestsIn = memoised((rules: ResolvedRules) => new RollTests(rules));

function rollTestsOf({ fight, rules }: Site): RollTests | undefined {
  return fight.runtime.trace === null ? undefined : rollTestsIn(rules);
}

/** `story.done` must follow it. */
export function tellUse(site: Site, { effects: [effect], uses, status, isHidden }: ResolvedAbility): void {
  const { fight, event } = site;
  const deed: Deed = {
    means: effect.name ?? status?.name,
    manner: site.countsAsAction || uses !== undefined || effect.costs.length > 0 ? "used" : "trait",
    isHidden,
    isConsequence: event !== "action" && event !== "turn" && event !== "fallen turn",
  };
  if (event === "dying") fight.tell(story.dying, () => [creatureAs(site, "subject")]);
  fight.tell(story.used, () => [site.holder, site.purpose, deed]);
}

export function rankOfChange({ rules }: Site, verb: "spend" | "gain" | "set", store: Store): ChangeRank {
  if (store.type !== "trait") return store.type === "local" ? "hidden" : "plain";
  if (store.trait.type === "stat" && rules.stats.isHidden(store.trait.index)) return "hidden";
  return verb === "set" ? "reset" : "plain";
}

export function tellNewRolls(site: Site, { lets }: ResolvedEffect): void {
  for (const { local } of lets) {
    const roll = rollTestsOf(site)?.named.get(local);
    if (roll !== undefined) site.fight.tell(rolls.rolledAnew, () => [roll]);
  }
}

export function tellPool(site: Site, roll: ResolvedRoll, dice: Int, successes: Int): void {
  const pool = rollTestsOf(site)?.pools.get(roll);
  if (pool !== undefined) site.fight.tell(rolls.successesCounted, () => [pool, site.holder, dice, successes]);
}

export function tellComparison(site: Site, term: ResolvedTerm, left: Int, right: Int, holds: Bool): void {
  const comparison = rollTestsOf(site)?.comparisons.get(term);
  if (comparison !== undefined) site.fight.tell(rolls.compared, () => [comparison, left, right, holds]);
}

export function tellAnswer(site: Site, condition: ResolvedTerm, holds: Bool): void {
  const { fight, holder, target } = site;
  const test = rollTestsOf(site)?.tests.get(condition);
  if (test !== undefined) fight.tell(rolls.decided, () => [test, holds, holder, target]);
}

type TermWriter = (site: Site, term: ResolvedTerm) => Int;

/** Tells an effect's `say`, and gives the site for its verbs. An ability that only chooses speaks once it has an option. */
export function withSaying(site: Site, { say }: ResolvedEffect, writeTerm: TermWriter): Site {
  const { onChoice } = site;
  if (say === undefined) return site;
  if (onChoice === undefined) tellSaying(site, say, writeTerm);
  const chooseAndSay = (chooser: Site): void => {
    onChoice?.(chooser);
    tellSaying(site, say, writeTerm);
  };
  return { ...site, onChoice: onChoice && chooseAndSay };
}

function tellSaying(site: Site, say: ResolvedSaying, writeTerm: TermWriter): void {
  const { code, fight, host, holder, target } = site;
  const { trace } = fight.runtime;
  if (trace === null) return;
  const filler = new BlankFiller(host, trace);
  // The rules' own code must pay for its work at the same places as it does in a run.
  const aside = { ...site, written: { pieces: 0, rolls: 0 } };
  for (const part of say) {
    if (typeof part === "string") code.send(filler, "addWords", part);
    else if (part.type === "creature")
      code.send(
        filler,
        "addName",
        creatureAs(site, part.of).objectOrNull,
        part.of === "holder" ? "the scene" : "nobody",
      );
    else {
      code.send(filler, "beginValue");
      code.try(
        () => code.send(filler, "addValue", writeTerm(aside, part), readsAsCondition(part)),
        (error) => code.send(filler, "addFailure", error, printSigned(behindAliases(part).term)),
      );
    }
  }
  code.send(filler, "say", holder.objectOrNull, target.objectOrNull);
}
