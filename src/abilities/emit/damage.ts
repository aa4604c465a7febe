/** Writes the verbs that harm and kill, and counts what they do for their ability. Each target is alive. */

import type { Code, Int } from "../../emit/code.js";
import { all, any, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { DEFERRED_DAMAGE, queueEvent } from "../../engine/emit/events.js";
import type { EventCode } from "../../engine/emit/fight-emitter.js";
import { harm, kill, loseHitPoints, slay, tellHarm } from "../../engine/emit/harm.js";
import { State } from "../../engine/play/creature.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import { HarmKind } from "../../engine/play/gear.js";
import type { Holder } from "../../schema/effects.js";
import { countsAsAction } from "../analyse/situation.js";
import * as story from "../play/story.js";
import { AbilitySource, type AbilityUsage } from "../play/usage.js";
import type { ResolvedEffect } from "../resolve/form.js";
import { type Emitter, type Site, spendFuel } from "./site.js";
import { responsesIn } from "./statuses.js";

interface Blow {
  by: CreatureCode;
  target: CreatureCode;
  source: Code<AbilitySource>;
  usage: Code<AbilityUsage>;
}

/** The abilities for these run in the middle of a blow, so their damage waits until that has landed. */
const MID_BLOW = ["defend", "dying"] as const;

export function writeDamage(site: Site, effect: ResolvedEffect, target: CreatureCode, amount: Int): void {
  const blow = blowOf(site, effect, target);
  if (!MID_BLOW.some((event) => event === site.event)) {
    deal(site, blow, amount, harmKindOf(site));
    return;
  }
  spendFuel(site);
  queueEvent(site.fight, DEFERRED_DAMAGE, { holder: site.holder, target, source: blow.source, harm: amount });
}

/** Each kind of harm that such a holder may have to deal late. */
export function deferredKinds({ rules }: Emitter, holder: Holder): HarmKind[] {
  const kinds = [...rules.abilities.values()].flatMap((ability) =>
    MID_BLOW.filter((event) => ability.on.includes(event) && ability.holders.includes(holder)).map((event) =>
      harmKindOf({ event, countsAsAction: countsAsAction(ability, event) }),
    ),
  );
  return [...new Set(kinds)];
}

export function dealDeferredDamage(emitter: Emitter, { holder: by, ...values }: EventCode): void {
  const { code } = emitter;
  const source = values.source as Code<AbilitySource>;
  const target = (values.target as CreatureCode).with({ presence: "somebody" });
  const blow = { by, target, source, usage: source.field("usage") };
  const kinds = deferredKinds(emitter, by.presence === "nobody" ? "scene" : (by.side as Holder));
  for (const kind of kinds)
    code.if(all(kinds.length === 1 || source.field("kind").is(kind), target.isAlive), () =>
      deal(emitter, blow, values.harm as Int, kind),
    );
}

function harmKindOf({ event, countsAsAction }: Pick<Site, "event" | "countsAsAction">): HarmKind {
  if (event === "defend") return countsAsAction ? HarmKind.UndefendedHit : HarmKind.Undefended;
  return countsAsAction ? HarmKind.Hit : HarmKind.Harm;
}

/** Hit points above a new maximum are lost. That is no damage, but it can fell or kill. */
export function writeLossAboveMaximum(site: Site, effect: ResolvedEffect, victim: CreatureCode): void {
  const { code, fight } = site;
  const blow = blowOf(site, effect, victim);
  const excess = code.value("excess", victim.cell(Offset.Vigour).minus(victim.cell(Offset.MaxHp)));
  code.if(excess.gt(0), () => {
    fight.tell(story.dwindles, () => [victim, excess]);
    nameCause(site, blow);
    victim.bySide((target) => loseHitPoints(fight, { by: blow.by, target, source: blow.source }, excess, false));
    code.if(victim.isIn(State.Dead), () => countKill(site, blow));
  });
}

/** `becomes: dead`. In an action it is a hit, so the round is not a dry one. */
export function writeKilling(site: Site, effect: ResolvedEffect, victim: CreatureCode): void {
  const { code, fight } = site;
  const blow = blowOf(site, effect, victim);
  if (site.countsAsAction) countHit(site);
  countKill(site, blow);
  nameCause(site, blow);
  victim.with({ presence: "somebody" }).bySide((target, side) => {
    const act = { by: blow.by, target, source: blow.source };
    if (side === "foe") slay(fight, act);
    else
      code.if(
        fight.isMachine(target),
        () => fight.hook("wreck", target),
        () => kill(fight, act),
      );
  });
}

/** What `by(…)` and resistances know an effect by. */
export function sourceOf(site: Site, { words, kinds }: ResolvedEffect): Code<AbilitySource> {
  const { code, rules, usage, drawing } = site;
  const tags = [...(drawing?.tags ?? []), ...rules.tagsOf(words)];
  return code.object(new AbilitySource(usage, harmKindOf(site), tags, responsesIn(site, kinds)));
}

function blowOf(site: Site, effect: ResolvedEffect, target: CreatureCode): Blow {
  return { by: site.holder, target, source: sourceOf(site, effect), usage: site.code.object(site.usage) };
}

function deal(emitter: Emitter, blow: Blow, amount: Int, kind: HarmKind): void {
  const { code, fight, host } = emitter;
  const { by, target, source, usage } = blow;
  code.send(host.fuel, "step", usage);
  const isDefended = kind !== HarmKind.Undefended && kind !== HarmKind.UndefendedHit;
  if (!isDefended) fight.tell(story.strikesBack, () => [target, source.field("name"), amount]);
  if (fight.runtime.trace !== null) {
    const mayDefend = code.send(host, "mayDefend", target.object, isDefended);
    code.if(any(amount.is(0), not(mayDefend)), () => tellHarm(fight, target, amount));
  }
  if (fight.hasUsualTurn) code.set(fight.cell(FightCell.Natural), 0);
  if (kind === HarmKind.Hit || kind === HarmKind.UndefendedHit) countHit(emitter);
  nameCause(emitter, blow);
  code.add(usage.field("damage"), harm(fight, { by, target, source, amount, part: 0, kind }));
  code.if(target.isIn(State.Dead), () => countKill(emitter, blow));
}

function countHit({ code, fight }: Emitter): void {
  code.add(code.object(fight.runtime.runTotals).field("hits"), 1);
}

/** A wrecked vehicle counts as it does in `kills`: only if it is a foe. */
function countKill({ code, fight }: Emitter, { target, usage }: Blow): void {
  const counts = target.side === "foe" || any(target.isFoe, not(fight.isMachine(target)));
  code.if(counts, () => code.add(usage.field("kills"), 1));
}

/** A death that a foe's ability brings about is put down to that kind of foe. */
function nameCause({ code }: Emitter, { by, target, source, usage }: Blow): void {
  code.if(all(by.side === "foe", target.side !== "foe"), () =>
    code.set(source.field("cause"), usage.field("foeCauses").at(by.cell(Offset.Kind))),
  );
}
