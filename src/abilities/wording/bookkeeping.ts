/** Takes what is `hidden` out of effects, before they are put into words for a handout. */

import { effectsWithin, termsWithin } from "../resolve/expanded.js";
import type { ResolvedEffect, ResolvedRules, ResolvedVerb } from "../resolve/form.js";
import { statIn } from "../resolve/queries.js";
import { isEmptySlot } from "./riders.js";

/**
 * It leaves out only what the printed rules can do without: the hidden abilities that an effect uses, and the holder's
 * changes of its own hidden stats, if no printed rule reads those. Without any more, the words would be of another game.
 */
export class Bookkeeping {
  private readonly unread: Set<number>;

  constructor({ stats, abilities, standalone, decks, statuses, statFormulas }: ResolvedRules) {
    const blocks = [
      ...[...abilities.values()].filter(({ isHidden }) => !isHidden),
      ...standalone.filter((rule) => rule.type === "step"),
      ...decks.flatMap(({ cards }) => cards),
    ];
    const roots = blocks.flatMap(({ effects }) => effects.flatMap(({ source }) => source?.written ?? []));
    this.unread = new Set([...stats.names.keys()].filter((stat) => stats.isHidden(stat)));
    for (const term of termsWithin(roots))
      if (term.type === "reading" || term.type === "aggregate") this.unread.delete(stats.indexOf(term.name));
    for (const { costs = [] } of effectsWithin(roots))
      for (const [name] of costs) this.unread.delete(stats.indexOf(name));
    const formulas = [...standalone, ...statFormulas.flat()].filter((rule) => rule?.type === "formula");
    for (const { statsNamed } of [...statuses, ...formulas]) for (const stat of statsNamed) this.unread.delete(stat);
  }

  /** An effect that does nothing else is left whole. */
  takenFrom(effect: ResolvedEffect): ResolvedEffect {
    return this.restOf(effect) ?? effect;
  }

  private restOf(effect: ResolvedEffect): ResolvedEffect | undefined {
    if (isEmptySlot(effect)) return effect;
    const verbs = effect.verbs.flatMap((verb) => this.restOfVerb(verb));
    const otherwise = this.restOfAll(effect.else ?? []);
    const isEmptied = effect.verbs.length > 0 && verbs.length + otherwise.length + effect.lets.length === 0;
    return isEmptied ? undefined : { ...effect, verbs, else: otherwise.length === 0 ? undefined : otherwise };
  }

  private restOfAll(effects: readonly ResolvedEffect[]): ResolvedEffect[] {
    return effects.filter(({ source }) => !source?.written.hidden).flatMap((effect) => this.restOf(effect) ?? []);
  }

  private restOfVerb(verb: ResolvedVerb): ResolvedVerb | [] {
    if ("changes" in verb) {
      const changes = verb.changes.filter(({ store }) => !this.unread.has(statIn(store, "holder") ?? -1));
      return changes.length === 0 ? [] : { ...verb, changes };
    }
    if (verb.type !== "do") return verb;
    const effects = this.restOfAll(verb.effects);
    return effects.length === 0 ? [] : { ...verb, effects };
  }
}
