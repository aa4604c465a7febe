/** Sets the runtime up by what the analysis has found. */

import type { Runtime } from "../engine/play/runtime.js";
import type { Answers, ProbeKind } from "../engine/record/probes.js";
import { grouped, LIMITS, type Place, refusal } from "../schema/messages.js";
import type { RuleFacts } from "./analyse/facts.js";
import { RuleCells } from "./cells.js";
import { DamageKinds } from "./damage-kinds.js";
import { Deck } from "./play/deck.js";
import { AbilityHost } from "./play/host.js";
import type { AbilityUsage } from "./play/usage.js";
import { recordAbilities, recordStatuses } from "./record.js";
import type { ResolvedRules, ResolvedTerm } from "./resolve/form.js";

type AnswersByKind = Partial<Record<ProbeKind, Answers>>;

/** The rules, and all that their code works on. */
export interface LinkedRules {
  readonly rules: ResolvedRules;
  readonly facts: RuleFacts;
  readonly cells: RuleCells;
  readonly damageKinds: DamageKinds;
  readonly host: AbilityHost;
  readonly decks: readonly Deck[];
  readonly answers: ReadonlyMap<AbilityUsage, ReadonlyMap<ResolvedTerm, AnswersByKind>>;
}

/** `place` is that of the scenario's stats. */
export function linkRules(rules: ResolvedRules, facts: RuleFacts, runtime: Runtime, place: Place): LinkedRules {
  const { field, state, aim, layout } = runtime;
  const damageKinds = new DamageKinds(rules);
  const host = new AbilityHost(runtime, facts.heard.get("defend") ?? [], [...damageKinds.sides]);
  const decks = rules.decks.map((deck) => new Deck(deck, runtime, host));
  for (const { index } of facts.summoned) {
    field.packs[index].mayAppear = true;
    field.summoned.add(field.packs[index]);
  }
  for (const { index } of facts.killsCounted) field.packs[index].killedEarlierAt = state.reserve(1);
  field.hasSpawning ||= facts.spawns;
  if (facts.changesExposure) aim.heed("hasExposure");
  const cells = new RuleCells(rules, facts, state, place);
  cells.refuseCrowd(runtime.side.everyone.length);
  nameCauses(facts, runtime);
  recordStatuses(cells, runtime);
  for (const rule of rules.standalone) if (rule.type === "step") host.fuel.usages.push(rule.usage);
  host.fuel.usages.push(...[...rules.abilities.values()].map(({ usage }) => usage));
  recordAbilities([...rules.abilities.values()], layout);
  return { rules, facts, cells, damageKinds, host, decks, answers: addProbes(facts, runtime) };
}

function addProbes({ probes: asked }: RuleFacts, { layout: { probes } }: Runtime): LinkedRules["answers"] {
  const answers = new Map<AbilityUsage, Map<ResolvedTerm, AnswersByKind>>();
  for (const { owner, kind, term } of asked) {
    const own = answers.get(owner) ?? new Map<ResolvedTerm, AnswersByKind>();
    const byKind = own.get(term) ?? {};
    answers.set(owner, own.set(term, byKind));
    if (kind === "condition") byKind[kind] ??= probes.ofCondition(owner, term);
    else byKind[kind] ??= kind === "amount" ? probes.ofAmount(owner, term) : probes.add(kind, owner, term);
  }
  return answers;
}

/** Gives each ability that can kill its causes of death. It is called once it is known which foes may appear. */
function nameCauses({ harmful }: RuleFacts, { layout, field }: Runtime): void {
  const appearing = field.packs.filter(({ mayAppear }) => mayAppear).length;
  let causes = 0;
  for (const [usage, ofFoes] of harmful) {
    layout.possible.add("wipe");
    usage.cause = layout.causes.add(`${usage.name} (ability)`, `the ability ${usage.name}`);
    if (!ofFoes) continue;
    causes += appearing;
    if (causes > LIMITS.statsTimesKinds)
      throw refusal(
        `the foes times their harmful abilities are past the limit of ${grouped(LIMITS.statsTimesKinds)}.`,
        usage.place,
      );
    for (const { breed, mayAppear } of field.packs)
      usage.foeCauses.push(mayAppear ? layout.causes.addAttack(breed.name, usage.name) : 0);
  }
}
