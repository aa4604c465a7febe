import { type Carried, State, tellRecovery } from "../../../engine/index.js";
import type { Squad } from "../state/squad.js";
import type { Item } from "../state/stuff.js";
import type { Survivor } from "../state/survivor.js";

/** Gives a member new full hit points, of which it recovers `gain`. How far below 0 it lives goes by its Health. */
export function raiseHitPoints(game: Squad, member: Survivor, gain: number, maxHp: number): void {
  const { fallAt, deathAtHealths } = game.rules;
  game.raiseHitPoints(member, gain, maxHp, fallAt - deathAtHealths * member.health);
}

export function treat(game: Squad, healer: Survivor, medicine: Carried<Item>, patient: Survivor): void {
  const amount = game.roll(medicine.gear.die);
  game.story?.treated(healer, patient, medicine.gear, amount);
  if (game.expend(healer, medicine)) healer.stuff.wear(medicine);
  game.heal(patient, amount);
}

const medicineDie = (member: Survivor): number => member.stuff.bestDie("medicine");

export function treatAtRest(game: Squad): void {
  for (;;) {
    game.work.spend(game.side.party.length);
    const healer = game.side.best(medicineDie);
    const patient = worstHurt(game);
    if (patient === null || healer.stuff.medicine === null) return;
    treat(game, healer, healer.stuff.medicine, patient);
  }
}

function worstHurt({ side: { party }, rules }: Squad): Survivor | null {
  let worst: Survivor | null = null;
  for (let i = 0; i < party.length; i++) {
    const member = party[i];
    if (member.state === State.Dead || member.hp * 100 >= member.maxHp * rules.restHealPercent) continue;
    if (worst === null || member.hp < worst.hp) worst = member;
  }
  return worst;
}

export function recover(game: Squad, member: Survivor): void {
  if (member.hp === member.maxHp) return;
  if (game.trace !== null) tellRecovery(game.trace, member, game.rules.hpPerDay);
  game.heal(member, game.rules.hpPerDay);
}
