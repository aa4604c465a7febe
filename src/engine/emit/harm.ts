/** Writes the path of a harm, and the falls and deaths that it can end in. `by` is whoever caused it, if anyone did. */

import { Code, type Int, type Operand } from "../../emit/code.js";
import { all, any, type Condition, equals, not } from "../../emit/conditions.js";
import { Event } from "../../schema/effects.js";
import { LIMITS } from "../../schema/limits.js";
import { State } from "../play/creature.js";
import { FightCell, Offset } from "../play/fight-state.js";
import { HarmKind, type HarmSource } from "../play/gear.js";
import { afterResponse, DamageResponse } from "../play/responses.js";
import * as story from "../play/story.js";
import { ZoneTotal } from "../record/zone-totals.js";
import type { CreatureCode } from "./creature-code.js";
import { DEPARTURE, queueEvent } from "./events.js";
import type { FightEmitter } from "./fight-emitter.js";

/** One creature does something to another. */
export type Act = { by: CreatureCode; target: CreatureCode; source: Code<HarmSource> };

/** `part` is the system's own word for where it lands. */
export type Harm = Act & { amount: Int; part: Operand<number>; kind: Operand<HarmKind> };

/** An attack by the system's rules is made, hit or miss. */
export function attack(fight: FightEmitter, { by, target, source }: Act, natural: Int): void {
  fight.code.set(fight.cell(FightCell.Natural), natural);
  queueEvent(fight, Event.Attack, { holder: by, target, source, natural });
}

/** Every harm passes through here, after any armour. Gives how much was taken. */
export function harm(fight: FightEmitter, blow: Harm): Int {
  const { code } = fight;
  return fight.call("harm", blow, ({ target, ...rest }) =>
    target.bySide((victim, side) => {
      const { by, source, part } = rest;
      code.if(mayDieMidBlow(fight) && victim.isAlive.not(), () => code.return(0));
      const taken = absorb(fight, { ...rest, target: victim });
      fight.tell(story.takes, () => [victim, taken, fight.runtime.system.hasHitPoints, lowestHpOf(fight, victim)]);
      code.if(taken.le(0), () => code.return(0));
      if (side === "side") code.add(victim.object.field("totals").field("harmTaken"), taken);
      else if (by.side !== "foe")
        code.if(by.exists, () => code.add(by.object.field("totals").field("harmDealt"), taken));
      const rule = side === "side" ? "hurtMember" : "hurtFoe";
      if (fight.hasHook(rule)) fight.hook(rule, victim, taken, by, source, part);
      else loseHitPoints(fight, { by, target: victim, source }, taken);
      code.return(taken);
    }),
  );
}

/** An ability on `dying` may take anyone off the field while a system's attack is still landing on them. */
function mayDieMidBlow({ abilities }: FightEmitter): boolean {
  return abilities.hears(Event.Dying, "side") || abilities.hears(Event.Dying, "foe");
}

/** Lets the target resist and defend, and queues what follows. Gives the harm that is left. */
function absorb(fight: FightEmitter, { by, target, source, amount, kind }: Harm): Int {
  const { code, abilities, runtime } = fight;
  const holder = target.side as "side" | "foe";
  const hearsHits = abilities.hears(Event.Hit, "side") || abilities.hears(Event.Hit, "foe");
  const response = abilities.responseOf(target, source);
  const mayResist = response instanceof Code;
  if (!mayResist && !hearsHits && !abilities.hears(Event.Defend, holder) && !abilities.hears(Event.Hurt, holder))
    return amount;

  const left = code.variable("left", amount.atLeast(0));
  code.if(mayResist && response.isNot(DamageResponse.None).and(left.gt(0)), () => {
    code.set(left, code.call(afterResponse, left, response));
    fight.tell(story.responds, () => [target, response, amount, left]);
  });
  code.if(not(fight.isMachine(target)), () => {
    const cause = by.unless(target);
    const isAttack = all(fight.hasUsualTurn, any(equals(kind, HarmKind.Hit), equals(kind, HarmKind.HitAgain)));
    const die = fight.cell(FightCell.Natural);
    const natural = isAttack instanceof Code ? code.value("natural", isAttack.choose(die, 0)) : isAttack ? die : 0;
    const hurt = { holder: target, target: cause, source, harm: left, natural };
    const isUndefended = any(equals(kind, HarmKind.Undefended), equals(kind, HarmKind.UndefendedHit));
    const mayDefend = all(abilities.hears(Event.Defend, holder), not(isUndefended));
    code.if(all(mayDefend, left.gt(0)), () => code.set(left, abilities.answer(Event.Defend, hurt)));
    code.if(all(any(mayResist, mayDefend), amount.gt(0)), () => tellHarm(fight, target, left));

    // Only a system's own rules can land one hit several times, which then makes one `hit` and one `hurt`.
    const mayRepeat = kind instanceof Code && !runtime.system.hasHitPoints;
    const [lastHit, lastHurt] = (["lastHit", "lastHurt"] as const).map((name) =>
      code.object(runtime.events).field(name),
    );
    const queueHurt = (): void =>
      code.if(left.gt(0), () => queueEvent(fight, Event.Hurt, hurt, (entry) => mayRepeat && code.set(lastHurt, entry)));
    const landsAgain = (): void => {
      code.if(lastHit.isNot(null), () => code.add(lastHit.present().field("harm"), left));
      code.if(lastHurt.isNot(null), () => code.add(lastHurt.present().field("harm"), left), queueHurt);
    };
    code.if(all(mayRepeat, equals(kind, HarmKind.HitAgain)), landsAgain, () => {
      for (const last of mayRepeat ? [lastHit, lastHurt] : []) code.set(last, null);
      const hit = { ...hurt, holder: by, target };
      code.if(any(equals(kind, HarmKind.Hit), equals(kind, HarmKind.UndefendedHit)), () =>
        queueEvent(fight, Event.Hit, hit, (entry) => mayRepeat && code.set(lastHit, entry)),
      );
      queueHurt();
    });
  });
  return left;
}

/** For a replay: what a harm is about to do. A system without hit points says that as it does it. */
export function tellHarm(fight: FightEmitter, target: CreatureCode, amount: Int): void {
  const { code, runtime } = fight;
  if (runtime.trace === null) return;
  code.if(
    amount.gt(0),
    () => runtime.system.hasHitPoints && fight.tell(story.harmed, () => [target, amount, runtime.hitPoints.lowest]),
    () => fight.tell(story.unhurt, () => [target]),
  );
}

function lowestHpOf({ runtime }: FightEmitter, { side }: CreatureCode): number {
  return side === "side" ? runtime.hitPoints.lowest : -LIMITS.amount;
}

/** Hit points that are lost to anything but damage cannot be `dying` of. */
export function loseHitPoints(fight: FightEmitter, act: Act, amount: Int, isDamage = true): void {
  const { code, runtime } = fight;
  const { target } = act;
  const hp = target.cell(Offset.Vigour);
  const setHp = (value: Operand<number>): void => {
    if (target.side === "foe") code.send(runtime.field, "setVigour", target.row, value);
    else code.set(hp, value);
  };
  const left = code.value("hp", hp.minus(amount).atLeast(lowestHpOf(fight, target)));
  /** Healing on `dying` counts from 0. */
  const survives = (): Condition => {
    if (!isDamage || !fight.abilities.hears(Event.Dying, target.side as "side" | "foe")) return false;
    setHp(0);
    return isSaved(fight, act, amount);
  };
  if (target.side === "foe") {
    const die = (): void => {
      slay(fight, act);
      code.set(hp, left);
    };
    code.if(
      left.gt(0),
      () => setHp(left),
      () => code.if(not(survives()), die),
    );
    return;
  }
  const isDown = hp.le(code.number(runtime.hitPoints.fallsAt));
  const die = (): void => {
    if (mayDieMidBlow(fight)) setHp(left);
    kill(fight, act);
  };
  setHp(left);
  code.if(isDown, () =>
    code.if(
      left.le(target.cell(Offset.DiesAt)),
      () => code.if(survives(), () => code.if(isDown, () => fell(fight, act)), die),
      () => fell(fight, act),
    ),
  );
}

/** Runs the abilities on `dying` of a creature whose side is known, and gives whether they have saved it. */
export function isSaved(fight: FightEmitter, { by, target, source }: Act, harm: Int): Condition {
  const { code, abilities } = fight;
  const saved = fight.cell(FightCell.Saved);
  if (!abilities.hears(Event.Dying, target.side as "side" | "foe")) return false;
  code.set(saved, 0);
  abilities.answer(Event.Dying, { holder: target, target: by.unless(target), source, harm, natural: 0 });
  return saved.isNot(0);
}

/** Gives how much of `amount` it had room for. */
export function heal(fight: FightEmitter, patient: CreatureCode, amount: Int): Int {
  const { code, runtime } = fight;
  if (!runtime.system.hasHitPoints) return fight.hook("heal", patient, amount);
  fight.tell(story.recovers, () => [patient, amount]);
  return code.send(runtime.hitPoints, "heal", patient.object, amount);
}

/** One of the side falls, if it stands. */
export function fell(fight: FightEmitter, act: Act): void {
  const { code, runtime } = fight;
  code.if(act.target.isIn(State.Standing), () =>
    fight.call("fell", act, ({ by, target, source }) => {
      code.send(runtime.casualties, "lay", target.object, State.Fallen, source.field("cause"));
      queueEvent(fight, Event.Fall, { holder: target, target: by.unless(target), source });
      fight.hook("laidLow", target);
    }),
  );
}

/** One of the side dies. */
export function kill(fight: FightEmitter, act: Act): void {
  const { code, runtime } = fight;
  fight.call("kill", act, ({ by, target, source }) => {
    code.if(mayDieMidBlow(fight) && target.isAlive.not(), () => code.return());
    code.send(runtime.casualties, "lay", target.object, State.Dead, source.field("cause"));
    queueDeath(fight, { by: by.unless(target), target, source });
    fight.hook("laidLow", target);
  });
}

/** A foe dies. */
export function slay(fight: FightEmitter, act: Act): void {
  const { code, runtime } = fight;
  fight.call("slay", act, ({ by, target, source }) => {
    code.if(mayDieMidBlow(fight) && target.isAlive.not(), () => code.return());
    const killer = by.unless(target);
    leaveField(fight, target, State.Dead);
    code.add(code.object(runtime.runTotals).field("kills"), 1);
    if (runtime.zones.isInPlay)
      fight.ifFollowed((observer) => code.send(observer.field("zones"), "count", target.row, ZoneTotal.Kills));
    if (by.side !== "foe") code.if(by.exists, () => code.add(by.object.field("totals").field("kills"), 1));
    if (fight.hasUsualTurn) code.set(source.field("kills"), source.field("kills").plus(1).whole());
    fight.tell(story.slain, () => [target, killer]);
    queueDeath(fight, { by: killer, target, source });
    fight.hook("departed", target);
    fight.hook("slain", target, by, source);
  });
}

/** A foe leaves the field alive. */
export function dismiss(fight: FightEmitter, foe: CreatureCode): void {
  leaveField(fight, foe, State.Gone);
  fight.tell(story.leaves, () => [foe]);
  queueDeparture(fight, foe);
  fight.hook("departed", foe);
}

function leaveField({ code, runtime }: FightEmitter, foe: CreatureCode, state: State.Dead | State.Gone): void {
  code.send(runtime.field, "remove", foe.row, state);
  code.send(runtime.order, "remove", foe.row);
}

function queueDeath(fight: FightEmitter, { by, target, source }: Act): void {
  queueEvent(fight, Event.Death, { holder: target, target: by, source });
  queueEvent(fight, Event.Kill, { holder: by, target, source });
  queueDeparture(fight, target);
}

function queueDeparture(fight: FightEmitter, holder: CreatureCode): void {
  fight.code.if(fight.abilities.hasStatusesToEnd(holder), () => queueEvent(fight, DEPARTURE, { holder }));
}
