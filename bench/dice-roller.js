/** The squad-skirmish fight written the obvious way, on a general dice library. */
import { DiceRoll } from "@dice-roller/rpg-dice-roller";

const roll = (sides) => new DiceRoll(`1d${sides}`).total;

const PARTY = [
  { survival: 10, health: 8, weapon: 10, armour: 6 },
  { survival: 8, health: 10, weapon: 10 },
  { survival: 6, health: 8, weapon: 6, armour: 10 },
  { survival: 8, health: 6, weapon: 10 },
];

export function skirmish() {
  const party = PARTY.map((member) => ({ ...member, hp: 10 + member.health / 2, initiative: roll(member.survival) }));
  const zombies = Array.from({ length: 8 }, () => ({ hp: 8, initiative: roll(6) }));
  const order = [...party, ...zombies].sort((a, b) => b.initiative - a.initiative);
  const standing = (creatures) => creatures.filter(({ hp }) => hp > 0);

  for (let rounds = 1; ; rounds++) {
    for (const actor of order) {
      if (actor.hp <= 0) continue;
      if (party.includes(actor)) {
        const [weakest] = standing(zombies).sort((a, b) => a.hp - b.hp);
        if (roll(actor.survival) >= 4) weakest.hp -= roll(actor.weapon);
      } else {
        const living = party.filter(({ hp, health }) => hp > -health);
        bite(living[roll(living.length) - 1]);
      }
      if (standing(zombies).length === 0) return { won: true, rounds };
      if (standing(party).length === 0) return { won: false, rounds };
    }
  }
}

function bite(target) {
  if (roll(6) < 4) return;
  const damage = Math.max(0, roll(6) - (target.armour ? roll(target.armour) : 0));
  target.hp -= damage;
  if (damage > 0 && target.hp > -target.health && roll(target.health) < damage) target.infected = true;
}
