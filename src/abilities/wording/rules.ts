/** One ability, step or deck in plain words. */

import { sumSimple } from "simple-statistics";
import type { GearSpec, RuleInWords, Saying } from "../../engine/compile/rule-compiler.js";
import type { HarmSource } from "../../engine/play/gear.js";
import type { Runtime } from "../../engine/play/runtime.js";
import type { MemberSpec } from "../../engine/scenario-fields.js";
import { inARow, present } from "../../engine/script/facts.js";
import type { System } from "../../engine/system.js";
import type { Checks } from "../../schema/checks.js";
import { type EventName, type Holder, isBuiltIn } from "../../schema/effects.js";
import { grouped } from "../../schema/messages.js";
import type { RuleFacts } from "../analyse/facts.js";
import type { Reach } from "../analyse/reach.js";
import type { PartyEntry, ResolvedAbility, ResolvedDeck, ResolvedEffect, ResolvedRules } from "../resolve/form.js";
import { type EffectContext, MOST_EFFECTS, sayEffect, sayEffects, timesOver } from "./effects.js";
import { sentenceOf } from "./outline.js";
import { someone, THE_TARGET } from "./terms.js";

/** A weapon, an item or another source of harm, with whether a run could meet it. */
export type WrittenSource = { source: HarmSource; spec: GearSpec; owner: string; isMet(): boolean };

export interface ScenarioRules {
  system: System;
  runtime: Runtime;
  checks: Checks;
  rules: ResolvedRules;
  facts: RuleFacts;
  reach: Reach;
  entries: ReadonlyMap<MemberSpec, PartyEntry>;
  sources: readonly WrittenSource[];
}

/** When each event comes, and who its target is. `ofWeapon` is for an item's, which answer only its own attacks. */
const EVENTS: Readonly<Record<EventName, { when: string; target?: string; ofWeapon?: string }>> = {
  enter: { when: "when it enters a fight" },
  turn: { when: "when its turn begins" },
  "fallen turn": { when: "when its turn comes while it is fallen" },
  action: { when: "as its action" },
  "turn end": { when: "when its turn ends" },
  attack: {
    when: "after it attacks, hit or miss",
    target: "the one attacked",
    ofWeapon: "after it attacks with this, hit or miss",
  },
  hit: { when: "when it hits", target: "the victim", ofWeapon: "when it hits with this" },
  defend: { when: "when it is about to take damage", target: "the attacker" },
  hurt: { when: "when it has taken damage", target: "the attacker" },
  fall: { when: "when it falls", target: "the attacker" },
  dying: { when: "when damage is about to kill it", target: "the attacker" },
  death: { when: "when it dies", target: "the attacker" },
  kill: { when: "when it kills", target: "the victim", ofWeapon: "when it kills with this" },
  round: { when: "when a round ends" },
  rest: { when: "at a rest" },
  day: { when: "when a day ends" },
};

const PERIODS = {
  run: "a run",
  round: "a round",
  fight: "a fight",
  rest: "between rests",
  turn: "from one of its turns to the next",
  "any turn": "in anyone's turn",
};
export const HANDED_TO = {
  scene: "the scene",
  members: "every member and ally",
  foes: "every foe",
  everyone: "everyone",
};

/** A fresh one is needed for each thing that is said. */
export function effectContextOf({ aim }: Runtime, ...holders: Holder[]): EffectContext {
  return { aim, holders, target: THE_TARGET, room: { effects: MOST_EFFECTS } };
}

export function sayStep(lead: string, effects: readonly ResolvedEffect[], runtime: Runtime): Saying {
  return sentenceOf({ lead, under: sayEffects(effects, effectContextOf(runtime, "scene")) });
}

export function cardsInWords({ name: deck, cards }: ResolvedDeck, runtime: Runtime): RuleInWords[] {
  const size = grouped(sumSimple(cards.map(({ copies }) => copies)));
  return cards.map(({ name, copies, effects: [effect] }) => {
    const under = sayEffect(effect, effectContextOf(runtime, "scene", "side", "foe"));
    const lead = `${grouped(copies)} of the deck's ${size}`;
    return { kind: "card", name, of: deck, ...sentenceOf({ lead, under }) };
  });
}

/** When an ability is used, what limits that, and how its effect is to be said. */
interface OccasionInWords {
  events: string;
  limits: string[];
  telling: EffectContext;
}

export function occasionOf(ability: ResolvedAbility, { system, runtime }: ScenarioRules): OccasionInWords {
  const { holders, on, uses, per, isOfGear } = ability;
  const hasTurn = !system.lacks.includes("attack");
  const events = on.map((event) => {
    if (event === "enter" && holders.includes("scene")) return "when a fight begins";
    if (event === "action" && hasTurn) return "in place of its usual turn";
    if (!isBuiltIn(event)) return `on the event ${event}`;
    return (isOfGear && EVENTS[event].ofWeapon) || EVENTS[event].when;
  });
  const targets = new Set(on.flatMap((event) => (isBuiltIn(event) ? EVENTS[event].target : "the signaller") ?? []));
  const target = someone(targets.size > 1 ? "the other creature" : ([...targets][0] ?? "the target"));
  const turn = hasTurn ? "it takes its usual turn" : "it takes its usual turn, of which this system has none";
  const usualTurn = on.includes("action") && on.length === 1 ? turn : undefined;
  return {
    events: inARow(events, "or"),
    limits: present([uses !== undefined && `at most ${timesOver(grouped(uses))} ${PERIODS[per]}`]),
    telling: { ...effectContextOf(runtime, ...holders), target, usualTurn },
  };
}

export function sayAbility(
  ability: ResolvedAbility,
  brought: ScenarioRules,
  abridge?: EffectContext["abridge"],
): Saying {
  const { on, uses } = ability;
  const [effect] = ability.effects;
  const { events, limits, ...occasion } = occasionOf(ability, brought);
  const telling = { ...occasion.telling, abridge };
  const lead = present([events, ...limits, effect.tags.length > 0 && `counting as ${inARow(effect.tags)}`]);
  const spent = present([on.includes("action") && "the action", uses !== undefined && "a use"]);
  const miss =
    spent.length === 0 ? undefined : `nothing, but ${inARow(spent)} ${spent.length > 1 ? "are" : "is"} still spent`;
  return sentenceOf({ lead: lead.join(", "), under: abridge?.(effect, telling) ?? sayEffect(effect, telling, miss) });
}
