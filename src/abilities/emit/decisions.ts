/** Writes whether an ability or an option can be used, on whom, and at what price. */
import { type Int, literal } from "../../emit/code.js";
import { type Condition, not } from "../../emit/conditions.js";
import { FightCell } from "../../engine/play/fight-state.js";
import { known } from "../analyse/situation.js";
import * as story from "../play/story.js";
import type { ResolvedEffect, ResolvedTerm, Store } from "../resolve/form.js";
import { behindAliases } from "../resolve/queries.js";
import { meter, type Site, spendFuel } from "./site.js";
import { writeAmount, writeTerm, writeTest } from "./terms.js";

/** One stat or supply that is taken or paid. Without a `value`, it is the 1 `action` that an action takes unless it says otherwise. */
export interface Payment {
  store: Store;
  value?: ResolvedTerm;
}

/** Those whom an effect goes for. */
export interface EffectTargets {
  /** Gives one number for them all: the row of the only one, or where on the chooser's stack they are listed. */
  choose(): Int;
  isAnyone(chosen: Int): Condition;
  each(chosen: Int, write: (aimed: Site) => void): void;
}

/** What is settled by the time that an ability or an option is known to be used. */
export interface Decision {
  /** One for each of its prices. */
  amounts: readonly Int[];
  times?: Int;
  /** The targets of the first time, as `EffectTargets.choose` gives them. */
  chosen: Int;
}

/** `usual` is what it takes if it does not say; and one that is `free` takes nothing, whatever it says. */
export function pricesOf(
  { rules, facts }: Site,
  { takes, costs }: ResolvedEffect,
  usual: "action" | "nothing" | "free",
): Payment[] {
  const { action: index, names } = rules.stats;
  const paid = costs.map(({ store, value }) => ({ store: known(store), value }));
  if (usual === "free" || !facts.hasBudget) return paid;
  const action: Store = { type: "trait", of: "holder", trait: { type: "stat", index, name: names[index] } };
  const taken =
    takes?.map(({ store, value }) => ({ store: known(store), value })) ??
    (usual === "action" ? [{ store: action }] : []);
  return [...taken, ...paid];
}

/** The amount of a price, if that is the same each time. */
export function fixedAmount({ code }: Site, { value }: Payment): Int | undefined {
  if (value === undefined) return literal(1);
  const meant = behindAliases(value);
  return meant.type === "constant" ? code.number(Math.max(0, meant.value)) : undefined;
}

/** Its prices, `when`, `times` and first `to`. They roll dice, and change nothing else. `decline` leaves the code that follows. One that `overrules` its tactics tests only its rules. */
export function decide(
  site: Site,
  effect: ResolvedEffect,
  prices: readonly Payment[],
  targets: EffectTargets,
  decline: () => void,
  overrules: Condition,
): Decision {
  const { code } = site;
  const amounts = amountsToPay(site, prices, decline);
  meter(site);
  const insist = (test?: ResolvedTerm): void => test && code.if(writeTest(site, test, "When").not(), decline);
  insist(effect.when);
  code.if(effect.tacticalWhen !== undefined && not(overrules), () => insist(effect.tacticalWhen));
  const times = effect.times && writeAmount(site, effect.times);
  if (times !== undefined) {
    code.if(times.is(0), decline);
    spendFuel(site);
  }
  const chosen = targets.choose();
  code.if(not(targets.isAnyone(chosen)), decline);
  return { amounts, times, chosen };
}

/** It declines unless the holder has them all. */
export function amountsToPay(site: Site, prices: readonly Payment[], decline: () => void): Int[] {
  const { code } = site;
  const amounts: Int[] = [];
  for (const price of prices) {
    amounts.push(
      fixedAmount(site, price) ?? code.value("price", writeTerm(site, price.value as ResolvedTerm).atLeast(0)),
    );
    const due = amounts.filter((_, i) => isSameStore(prices[i].store, price.store)).reduce((a, b) => a.plus(b));
    code.if(held(site, price.store).atLeast(0).lt(due), decline);
  }
  return amounts;
}

/** With a `sign` of 1 it gives back what was paid. */
export function pay(site: Site, prices: readonly Payment[], { amounts }: Decision, sign: 1 | -1 = -1): void {
  const { code, fight, stats, holder } = site;
  for (const [i, { store }] of prices.entries()) {
    const change = sign < 0 ? literal(0).minus(amounts[i]) : amounts[i];
    if (store.type === "supply") code.add(fight.cell(FightCell.Supplies + store.index), change);
    else stats.change(holder, statOf(store).index, (cell) => code.add(cell, change));
  }
}

/** For a replay, once they are paid. */
export function tellPrices(site: Site, prices: readonly Payment[], { amounts }: Decision): void {
  const { fight, holder } = site;
  for (const [i, { store, value }] of prices.entries()) {
    if (value === undefined) continue;
    const isStat = store.type !== "supply";
    const { name } = isStat ? statOf(store) : store;
    fight.tell(story.paid, () => [isStat ? holder : fight.nobody, name, amounts[i], held(site, store)]);
  }
}

/** All that follows `to`, for each target of each time. */
export function eachTarget(
  site: Site,
  targets: EffectTargets,
  { times, chosen }: Decision,
  write: (aimed: Site) => void,
): void {
  const { code } = site;
  if (times === undefined) {
    targets.each(chosen, write);
    return;
  }
  code.count(0, times, (time) => {
    const chooseAgain = (): Int => {
      spendFuel(site);
      return targets.choose();
    };
    targets.each(
      code.either(time.is(0), () => chosen, chooseAgain),
      write,
    );
  });
}

function statOf(store: Store): { index: number; name: string } {
  if (store.type !== "trait" || store.trait.type !== "stat") throw new Error("A price is neither a stat nor a supply");
  return store.trait;
}

function isSameStore(a: Store, b: Store): boolean {
  return a.type === "supply" || b.type === "supply" ? a === b : statOf(a).index === statOf(b).index;
}

/** A stat that is given by `is` cannot be spent, so its holder has none to pay with. */
function held({ fight, stats, holder }: Site, store: Store): Int {
  return store.type === "supply"
    ? fight.cell(FightCell.Supplies + store.index)
    : stats.kept(holder, statOf(store).index);
}
