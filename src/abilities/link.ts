/** Sets the runtime up by what the analysis has found. */

import type { Runtime } from "../engine/play/runtime.js";
import type { Answers, ProbeKind } from "../engine/record/probes.js";
import { LIMITS, quota } from "../schema/messages.js";
import type { RuleFacts } from "./analyse/facts.js";
import type { RuleAnalysis } from "./analyse/visit.js";
import { RuleCells, StatusField } from "./cells.js";
import { DamageKinds } from "./damage-kinds.js";
import { Deck } from "./play/deck.js";
import { AbilityHost } from "./play/host.js";
import type { AbilityUsage } from "./play/usage.js";
import { recordAbilities } from "./record.js";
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

export function linkRules({ rules, facts, runtime, checks, asked }: RuleAnalysis): LinkedRules {
  const { field, state, aim, layout } = runtime;
  const damageKinds = new DamageKinds(rules);
  // A card without kinds of its own takes those of whatever draws it.
  for (const trait of facts.defencesRead) trait.isPossible = trait.kinds.length === 0 || damageKinds.anyHas(trait);
  const host = new AbilityHost(runtime, facts.heard.get("defend") ?? [], [...damageKinds.sides]);
  const decks = rules.decks.map((deck) => new Deck(deck, runtime, host));
  for (const { index } of facts.summoned) {
    field.packs[index].mayAppear = true;
    field.summoned.add(field.packs[index]);
  }
  for (const { index } of facts.killsCounted) field.packs[index].killedEarlierAt = state.reserve(1);
  field.hasSpawning ||= facts.spawns;
  if (facts.changesExposure) aim.heed("hasExposure");
  const cells = new RuleCells(rules, facts, state, checks.placeOf(runtime.spec, "stats"));
  cells.refuseCrowd(runtime.side.everyone.length);
  nameCauses(facts, runtime);
  for (const [{ name }, first] of cells.statuses) layout.statuses.push({ name, field: first + StatusField.Duration });
  if (cells.statuses.size > 0) layout.foes.push(...field.packs.map(({ breed }) => breed.name));
  for (const { source, spec } of rules.sources) {
    const { tags = [] } = spec;
    if (asked.size > 0) source.words = rules.tagsOf([source.name, ...tags]);
    source.responses = damageKinds.responsesTo(tags);
  }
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
  const count = quota(LIMITS.statsTimesKinds, (most) => `the foes times their harmful abilities are past ${most}.`);
  for (const [usage, ofFoes] of harmful) {
    layout.possible.add("wipe");
    usage.cause = layout.causes.add(`${usage.name} (ability)`, `the ability ${usage.name}`);
    if (!ofFoes) continue;
    count(appearing, usage.place);
    for (const { breed, mayAppear } of field.packs)
      usage.foeCauses.push(mayAppear ? layout.causes.addAttack(breed.name, usage.name) : 0);
  }
}
