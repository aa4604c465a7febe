/** The words for Zombie Squad's events. A game has a `Story` only during a replay. */
import { type Creature, describeRoll, hitPointsAfter, recoveryOf, rollOf, type Trace } from "../../engine/index.js";
import { Die } from "./keys/ladder.js";
import type { Enemy } from "./state/foes.js";
import type { Item } from "./state/stuff.js";
import type { Survivor } from "./state/survivor.js";

export class Story {
  constructor(private readonly trace: Trace) {}

  check({ name }: Creature, what: string, die: number, natural: number, bonus: number, needed: number): void {
    if (die === Die.None) {
      this.trace.addAbout("check", name, `cannot attempt ${what}: the die is below d4`, { actor: name });
      return;
    }
    const roll = rollOf(`d${die}`, natural, natural + bonus, { "infection bonus": bonus });
    const verdict = roll.total >= needed ? "passes" : "fails";
    const text = `${name} rolls ${what}: ${describeRoll(roll)} against ${needed}, and ${verdict}.`;
    const score = { total: roll.total, against: needed };
    this.trace.add(
      "check",
      text,
      { actor: name, roll },
      { type: "clause", who: name, words: `${verdict} ${what}`, score },
    );
  }

  cannotAttack(attacker: Creature): void {
    this.check(attacker, "an attack", Die.None, 0, 0, 0);
  }

  initiative(name: string, die: number, natural: number): void {
    const roll = rollOf(`d${die}`, natural, natural);
    this.trace.addDetail("initiative", `${name} rolls initiative: ${describeRoll(roll)}.`, { actor: name, roll });
  }

  /** An attack begins. It has one line, however many it strikes. */
  attacks({ name }: Creature, means: string | undefined): void {
    this.trace.lines.next({ actor: name, means, manner: "attack" });
  }

  private attack(actor: string, verb: string, target: string, die: number, natural: number, needed: number): void {
    const roll = rollOf(`d${die}`, natural, natural);
    const isHit = natural >= needed;
    const text = `${actor} ${verb}: ${describeRoll(roll)} against ${needed}, ${isHit ? "a hit" : "a miss"}.`;
    const score = { total: natural, against: needed };
    this.trace.add("attack", text, { actor, target, roll }, { type: "attack", who: target, isHit, score });
  }

  strike(member: Survivor, foe: Enemy, weapon: Item, die: number, natural: number): void {
    this.attack(member.name, `attacks ${foe.name} with ${weapon.name}`, foe.name, die, natural, foe.breed.difficulty);
  }

  headshot(member: Survivor, foe: Enemy, die: number, natural: number): void {
    this.attacks(member, "a headshot");
    this.attack(member.name, `aims for the head of ${foe.name}`, foe.name, die, natural, foe.breed.difficulty);
  }

  bite(foe: Enemy, target: Survivor, die: number, natural: number, needed: number): void {
    const { name, breed } = foe;
    this.attacks(foe, breed.living ? undefined : "a bite");
    const verb = `${breed.living ? "attacks" : "bites at"} ${target.name}`;
    this.attack(name, verb, target.name, die, natural, needed);
  }

  /** With `defended`, what comes of it is told once the target's abilities have had their say. */
  private damage(
    { name, hp }: Creature,
    die: string,
    natural: number,
    armour: number,
    dealt: number,
    defended: boolean,
  ): void {
    const roll = rollOf(die, natural, dealt, { [`d${armour} armour`]: dealt - natural });
    const effect = dealt > 0 ? ` ${name}'s hit points: ${hp} - ${dealt} = ${hp - dealt}.` : ` ${name} is unhurt.`;
    const text = `Damage: ${describeRoll(roll)}.${defended && dealt > 0 ? "" : effect}`;
    this.trace.addDetail("damage", text, { target: name, amount: defended ? undefined : Math.max(0, dealt), roll });
  }

  foeDamaged(foe: Enemy, weapon: Item, natural: number, dealt: number, defended: boolean): void {
    this.damage(foe, weapon.damage?.written ?? `d${weapon.die}`, natural, foe.breed.armour, dealt, defended);
  }

  memberDamaged(member: Survivor, { breed }: Enemy, natural: number, dealt: number, defended: boolean): void {
    this.damage(member, breed.damage?.written ?? `d${breed.bite}`, natural, member.stuff.armour.die, dealt, defended);
  }

  treated(healer: Survivor, patient: Survivor, medicine: Item, amount: number): void {
    const roll = rollOf(`d${medicine.die}`, amount, amount);
    const text = `${healer.name} treats ${patient.name} with ${medicine.name}: ${describeRoll(roll)}. Hit points: ${hitPointsAfter(patient, amount)}.`;
    this.trace.addDetail("heal", text, { actor: healer.name, target: patient.name, amount, roll });
    this.trace.lines.addDeed({ actor: healer.name, means: medicine.name, manner: "used" }, recoveryOf(patient, amount));
  }

  earned({ name }: Survivor, amount: number): void {
    this.trace.addDetail("experience", `${name} earns ${amount} experience.`, { actor: name, amount });
  }

  advanced({ name }: Survivor, entry: string, cost: number): void {
    this.trace.addAbout("advance", name, `spends ${cost} experience to raise ${entry}`, { actor: name, amount: cost });
  }

  found(item: Item, taker: Survivor | null): void {
    const text = taker === null ? `${item.name} is left: nobody has room.` : `${taker.name} takes ${item.name}.`;
    this.trace.add("find", text, { actor: taker?.name, target: item.name });
  }
}
