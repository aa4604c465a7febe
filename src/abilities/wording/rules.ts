/** One ability, step or deck in plain words. */

import type { RuleInWords, Saying } from "../../engine/compile/rule-compiler.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { inARow, present } from "../../engine/script/facts.js";
import { totalOf } from "../../schema/collections.js";
import { grouped } from "../../schema/messages.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { ResolvedAbility, ResolvedDeck, ResolvedEffect } from "../resolve/form.js";
import { sayTactics } from "./choice.js";
import { type EffectContext, effectContextOf, sayEffect, sayEffects, withPrices } from "./effects.js";
import { occasionOf } from "./occasion.js";
import { sentenceOf } from "./outline.js";

export const HANDED_TO = {
  scene: "the scene",
  members: "every member and ally",
  foes: "every foe",
  everyone: "everyone",
};

export function sayStep(lead: string, effects: readonly ResolvedEffect[], runtime: Runtime): Saying {
  return sentenceOf({ lead, under: sayEffects(effects, effectContextOf(runtime, "scene")) });
}

export function cardsInWords({ name: deck, cards }: ResolvedDeck, runtime: Runtime): RuleInWords[] {
  const size = grouped(totalOf(cards, "copies"));
  return cards.map(({ name, copies, effects }) => {
    const under = sayEffects(effects, { ...effectContextOf(runtime, "scene", "side", "foe"), borrowsRange: true });
    const lead = `${grouped(copies)} of the deck's ${size}`;
    return { kind: "card", name, of: deck, ...sentenceOf({ lead, under }) };
  });
}

/** Its rule alone, without its tactics. */
export function sayAbility(
  ability: ResolvedAbility,
  brought: ScenarioRules,
  abridge?: EffectContext["abridge"],
): Saying {
  const [effect] = ability.effects;
  const { events, prices, uses, ...occasion } = occasionOf(ability, brought);
  const telling = { ...occasion.telling, abridge };
  const lead = present([
    withPrices(events, prices),
    ability.isOptional && "if it wishes",
    ability.isCompulsory && "which it must use if it can",
    uses,
    effect.tags.length > 0 && `counting as ${inARow(effect.tags)}`,
  ]);
  const under = abridge?.(effect, telling) ?? sayEffect(effect, telling, missOf(ability));
  return sentenceOf({ lead: lead.join(", "), under });
}

/** What a false `if` comes to, if anything is lost by it. */
function missOf({ on, uses, effects: [{ takes, costs }] }: ResolvedAbility): string | undefined {
  const spent = present([
    takes === undefined && on.includes("action") && "the action",
    (takes?.length ?? 0) + costs.length > 0 && "its price",
    uses !== undefined && "a use",
  ]);
  if (spent.length === 0) return undefined;
  return `nothing, but ${inARow(spent)} ${spent.length > 1 ? "are" : "is"} still spent`;
}

export function tacticsInWords(ability: ResolvedAbility, brought: ScenarioRules): string | undefined {
  return sayTactics(ability.effects[0], occasionOf(ability, brought).telling.target);
}

/** A rule, and after it how it tends to be used. */
export function withTactics({ text, parts }: Saying, tactics: string | undefined): Saying {
  if (tactics === undefined) return { text, parts };
  if (parts.length === 0) return { text: `${text} Tactics: ${tactics}.`, parts };
  return { text, parts: [...parts, { text: `Tactics: ${tactics}`, parts: [] }] };
}
