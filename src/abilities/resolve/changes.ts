/** Resolves an entry of `spend`, `gain`, `set`, `takes` or `costs`. */

import { type Expression, OTHERS, type Other } from "../../schema/expression.js";
import { findKeyword, foldName, hint, isSameName, type Place, quoted, unknownAmong } from "../../schema/messages.js";
import type { ExpandedEffect } from "./expanded.js";
import { type Refused, type Role, refused, type Store, type StoreChange } from "./form.js";
import { EXPOSURE } from "./names.js";
import { aliasNamed, type NameScope, variableNamed } from "./scope.js";
import { resolveTerm, roleOf } from "./terms.js";

type ChangeKey = "spend" | "gain" | "set" | "takes" | "costs";

const OF_OTHER = new RegExp(`^(${OTHERS.join("|")}) *\\. *"?(.+?)"?$`, "i");

export function resolveChanges(scope: NameScope, effect: ExpandedEffect, verb: ChangeKey): StoreChange[] {
  const { checks } = scope.names;
  const entries = effect[verb] ?? new Map<string, Expression>();
  return [...entries].map(([key, value]) => resolveChange(scope, verb, key, value, checks.placeOf(entries, key)));
}

function resolveChange(scope: NameScope, verb: ChangeKey, key: string, value: Expression, place: Place): StoreChange {
  const isDeclared = scope.names.stats.indexOf(key) >= 0 || scope.names.supplies.find(key) !== undefined;
  const [, other, name = key] = (!isDeclared && OF_OTHER.exec(key)) || [];
  const of = other === undefined ? "holder" : roleOf(scope, other.toLowerCase() as Other, place);
  let store: Store | Refused;
  if (verb === "takes") store = partOfBudget(scope, key, place);
  else if (verb === "costs") store = payable(scope, key, place);
  else store = typeof of === "string" ? storeNamed(scope, verb, name, of, place) : of;
  if (store.type === "trait" && store.trait.type === "stat") scope.statsNamed.add(store.trait.index);
  const holds = store.type === "carried" ? "either" : store.type === "local" ? store.gives : "number";
  return { place, name, store, value: resolveTerm(scope, value, verb === "set" ? holds : "number") };
}

function partOfBudget({ names }: NameScope, name: string, place: Place): Store | Refused {
  const { stats } = names;
  const index = stats.budgetNamed(name);
  if (index !== undefined)
    return { type: "trait", of: "holder", trait: { type: "stat", index, name: stats.names[index] } };
  return refused(place, () => {
    const problem = `takes spends what rules.turn names, and ${quoted(name)} is not among that.`;
    if (stats.indexOf(name) >= 0 || names.supplies.find(name)) return `${problem} Write it under costs.`;
    if (/^\d+$/.test(name)) return `${problem} For so many actions, write takes: { action: ${name} }.`;
    const known = [...stats.budget.map((stat) => stats.names[stat]), "nothing"];
    // It is one letter from action, and no slip for it.
    const slip = foldName(name) === "reaction" ? "" : ` ${hint(name, known)}`;
    return `${problem}${slip} To add it, write rules: { turn: { action: 1, ${name}: 1 } }.`;
  });
}

function payable({ names }: NameScope, name: string, place: Place): Store | Refused {
  const trait = names.trait(name);
  if (trait?.type === "stat") return { type: "trait", of: "holder", trait };
  const why = (): string =>
    trait === undefined
      ? unknownAmong("supply or stat", name, [...names.supplies.names, ...names.stats.names])
      : `costs spends a stat of the holder's or a supply, and ${quoted(name)} is neither. Test it with when, and pay it with a verb, as in { to: self, damage: 2 }.`;
  return names.supplies.find(name) ?? refused(place, why);
}

function storeNamed(scope: NameScope, verb: ChangeKey, name: string, of: Role, place: Place): Store | Refused {
  const { names, locals, status } = scope;
  if (of === "holder") {
    const isFixed = aliasNamed(scope, name) ?? status?.values.find((each) => isSameName(each.name, name));
    const store = locals.has(foldName(name)) || !isFixed ? variableNamed(scope, name) : undefined;
    if (store !== undefined) return store;
    if (isFixed)
      return refused(
        place,
        () => `${quoted(name)} is from with, so ${verb} cannot change it. Give it with let instead.`,
      );
    const supply = names.supplies.find(name);
    if (supply !== undefined) return supply;
    if (foldName(name) === "harm") return { type: "harm" };
  }
  const trait = names.trait(name);
  if (trait?.type === "stat" || trait?.type === "exposure") return { type: "trait", of, trait };
  if (trait?.type === "system" && trait.reading.hitPoints === "full")
    return { type: "trait", of, trait: { type: "maxHp", name: "maxHp" } };
  return refused(place, () => {
    if (trait?.type === "status")
      return `${quoted(name)} is a status, which ${verb} cannot change. Write give: ${name} or remove: ${name}.`;
    if (findKeyword(name, names.ofCreatures) !== undefined)
      return `${quoted(name)} is a reading, which ${verb} cannot change. Use damage, heal or becomes; or for a bonus, modifier or a stat of your own.`;
    const stats = names.stats.names;
    if (of !== "holder") return `${unknownAmong("stat", name, [...stats, EXPOSURE])} (A stat is declared under stats.)`;
    const variables = [...locals.values(), ...(scope.carried?.names ?? [])].map((each) => each.name);
    const known = [...names.supplies.names, ...stats, ...variables, EXPOSURE];
    return `${unknownAmong("supply or stat", name, known)} (One number for the whole run is declared under supplies, and one for each creature under stats.)`;
  });
}
