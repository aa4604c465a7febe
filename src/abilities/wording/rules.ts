/** All the rules that a scenario brings, said back in plain words, so that a slip that is no error can be seen. */

import { sumSimple } from "simple-statistics";
import type { GearSpec, RuleInWords, Saying } from "../../engine/compile/rule-compiler.js";
import type { HarmSource } from "../../engine/play/gear.js";
import type { Runtime } from "../../engine/play/runtime.js";
import type { MemberSpec } from "../../engine/scenario-fields.js";
import { inARow } from "../../engine/script/facts.js";
import type { System } from "../../engine/system.js";
import type { EventName, Holder } from "../../schema/effects.js";
import { grouped } from "../../schema/messages.js";
import type { RuleFacts } from "../analyse/facts.js";
import type { Reach } from "../analyse/reach.js";
import type { PartyEntry, ResolvedAbility, ResolvedDeck, ResolvedEffect, ResolvedRules } from "../resolve/form.js";
import { allInOrder, isEverHeld } from "../resolve/holdings.js";
import { type EffectContext, MOST_EFFECTS, sayEffect, sayEffects, timesOver } from "./effects.js";
import { measuresInWords } from "./measures.js";
import { sentenceOf } from "./outline.js";
import { statsInWords } from "./stats.js";
import { sayTerm, someone, THE_TARGET } from "./terms.js";

/** A weapon, an item or another source of harm, with whether a run could meet it. */
export type WrittenSource = { source: HarmSource; spec: GearSpec; owner: string; isMet(): boolean };

export interface ScenarioRules {
  system: System;
  runtime: Runtime;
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
  action: { when: "as its action" },
  attack: {
    when: "after it attacks, hit or miss",
    target: "the one attacked",
    ofWeapon: "after it attacks with this, hit or miss",
  },
  hit: { when: "when it hits", target: "the victim", ofWeapon: "when it hits with this" },
  defend: { when: "when it is about to take damage", target: "the attacker" },
  hurt: { when: "when it has taken damage", target: "the attacker" },
  fall: { when: "when it falls", target: "the attacker" },
  death: { when: "when it dies", target: "the attacker" },
  kill: { when: "when it kills", target: "the victim", ofWeapon: "when it kills with this" },
  round: { when: "when a round ends" },
  rest: { when: "at a rest" },
  day: { when: "when a day ends" },
};

const PERIODS = { run: "a run", round: "a round", fight: "a fight", rest: "between rests" };
export const HANDED_TO = {
  scene: "the scene",
  members: "every member and ally",
  foes: "every foe",
  everyone: "everyone",
};
const MOST_HOLDERS = 8;

/** A fresh one is needed for each thing that is said. */
function effectContextOf({ aim }: Runtime, ...holders: Holder[]): EffectContext {
  return { aim, holders, target: THE_TARGET, room: { effects: MOST_EFFECTS } };
}

export function rulesInWords(brought: ScenarioRules): RuleInWords[] {
  const { rules, runtime, reach, entries, sources } = brought;
  const side = [...entries.values()].filter(({ members }) => members.length > 0);
  const steps = rules.standalone.filter((rule) => rule.type === "step");
  return [
    ...statsInWords([...(runtime.spec.stats?.keys() ?? [])], [...side, ...reach.foes], rules),
    ...abilitiesInWords(brought).values(),
    ...sources.flatMap(({ source: { name }, spec: { when }, owner, isMet }): RuleInWords | [] => {
      if (when === undefined) return [];
      const said = sentenceOf(`its carrier chooses it only while ${sayTerm(rules.termOf(when))}`);
      return { kind: "weapon", name, of: isMet() ? owner : `${owner}, in no run`, ...said };
    }),
    ...rules.decks.flatMap((deck) => cardsInWords(deck, runtime)),
    ...steps.map(({ usage: { name }, effects }): RuleInWords => {
      const said = sayStep("as the step begins", effects, runtime);
      return { kind: "step", name, of: HANDED_TO.scene, ...said };
    }),
    ...measuresInWords(rules, runtime),
  ];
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

export function abilitiesInWords(brought: ScenarioRules): Map<ResolvedAbility, RuleInWords> {
  const { rules, system, runtime } = brought;
  const ofGear = new Set(rules.repertoires.ofGear.flat());
  const hasTurn = !system.lacks.includes("attack");
  const whoHolds = holdersIn(brought);
  const say = (ability: ResolvedAbility): RuleInWords => {
    const { holders, usage, on, uses, per } = ability;
    const [effect] = ability.effects;
    const { tags } = effect;
    const events = on.map((event) => {
      if (event === "enter" && holders.includes("scene")) return "when a fight begins";
      if (event === "action" && hasTurn) return "in place of its usual turn";
      return (ofGear.has(ability) && EVENTS[event].ofWeapon) || EVENTS[event].when;
    });
    const limit = uses !== undefined && `at most ${timesOver(grouped(uses))} ${PERIODS[per]}`;
    const lead = [inARow(events, "or"), limit, tags.length && `counting as ${inARow(tags)}`];
    const targets = new Set(on.flatMap((event) => EVENTS[event].target ?? []));
    const target = someone(targets.size > 1 ? "the other creature" : ([...targets][0] ?? "the target"));
    const isAction = on.includes("action");
    const turn = hasTurn ? "it takes its usual turn" : "it takes its usual turn, of which this system has none";
    const spent = [isAction && "the action", limit && "a use"].filter((each) => each !== false);
    const miss =
      spent.length === 0 ? undefined : `nothing, but ${inARow(spent)} ${spent.length > 1 ? "are" : "is"} still spent`;
    const usualTurn = isAction && on.length === 1 ? turn : undefined;
    const under = sayEffect(effect, { ...effectContextOf(runtime, ...holders), target, usualTurn }, miss);
    const said = sentenceOf({ lead: lead.filter(Boolean).join(", "), under });
    return { kind: "ability", name: usage.name, of: whoHolds(ability), ...said };
  };
  return new Map(allInOrder(rules.repertoires).map((ability) => [ability, say(ability)]));
}

function holdersIn({ rules: { repertoires }, runtime }: ScenarioRules): (ability: ResolvedAbility) => string {
  const ofFights = new Set(repertoires.ofFights.flat());
  // A foe holds its base's too.
  const foes = new Map<ResolvedAbility, string[]>();
  for (const { mayAppear, kind, breed } of runtime.field.packs) {
    for (const ability of mayAppear ? repertoires.ofKinds[kind] : []) {
      if (!foes.has(ability)) foes.set(ability, []);
      foes.get(ability)?.push(breed.name);
    }
  }
  return (ability) => {
    const { for: whom = "scene", owner } = ability;
    if (owner === "") return HANDED_TO[whom];
    if (ofFights.has(ability)) return `${HANDED_TO[whom]}, in ${owner}`;
    if (!isEverHeld(ability)) return `${owner}, in no run`;
    const names = foes.get(ability) ?? [owner];
    const more = names.length - MOST_HOLDERS;
    return inARow(more > 0 ? [...names.slice(0, MOST_HOLDERS), `${grouped(more)} more`] : names);
  };
}
