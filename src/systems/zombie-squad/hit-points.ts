import { State } from "../../engine/creature.js";
import type { Squad } from "./squad.js";
import * as story from "./story.js";
import type { Survivor } from "./survivor.js";

export function hurt(run: Squad, member: Survivor, damage: number, cause: number): void {
  member.hp -= damage;
  if (member.history.inParty) run.damageTaken += damage;
  if (member.hp <= run.rules.fallAt) collapse(run, member, cause);
}

function collapse(run: Squad, member: Survivor, cause: number): void {
  const { fallAt, deathAtHealths } = run.rules;
  if (member.hp <= fallAt - deathAtHealths * member.health) run.kill(member, cause);
  else run.fell(member, cause);
}

export function heal(run: Squad, member: Survivor, amount: number): void {
  member.hp = Math.min(member.maxHp, member.hp + amount);
  if (member.hp > run.rules.fallAt) run.raise(member);
}

/** Spends one use of the healer's best medicine on the patient. */
export function treat(run: Squad, healer: Survivor, patient: Survivor): void {
  const { medicine } = healer.stuff;
  const amount = run.roll(medicine.die);
  if (run.trace !== null) story.treated(run.trace, healer, patient, medicine, amount);
  medicine.used = 1;
  healer.stuff.spend(medicine);
  if (healer.history.inParty) run.medicineUsed++;
  heal(run, patient, amount);
}

const medicineDie = (member: Survivor): number => member.stuff.medicine.die;

export function treatAtRest(run: Squad): void {
  for (;;) {
    const healer = run.side.best(medicineDie);
    const patient = worstHurt(run);
    if (patient === null || healer.stuff.medicine.kind === null) return;
    treat(run, healer, patient);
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

export function recover(run: Squad): void {
  const { party } = run.side;
  for (let i = 0; i < party.length; i++) {
    const member = party[i];
    if (member.state === State.Dead || member.hp === member.maxHp) continue;
    if (run.trace !== null) story.recovered(run.trace, member, run.rules.hpPerDay);
    heal(run, member, run.rules.hpPerDay);
  }
}
