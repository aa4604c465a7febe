import { Creature, type Setup } from "../../../engine/index.js";
import { ABILITIES, type Ability, type MemberSpec, type Spec, type Tactics } from "../keys/fields.js";
import { moved } from "../keys/ladder.js";
import type { Rules } from "../keys/rules.js";
import { Item, itemOf, Stuff } from "./stuff.js";

/** A member as the scenario has it. */
export interface Character extends Record<Ability, number> {
  hp: number;
  mv: number;
  xp: number;
  advance: MemberSpec["advance"];
}

/** A member or an ally. */
export class Survivor extends Creature {
  survival = 0;
  health = 0;
  intellect = 0;
  persona = 0;
  mv = 0;
  xp = 0;
  /** How many entries of its advance list it has bought. */
  advances = 0;
  surprised = false;
  /** Its tactics in the fight in hand. */
  healBelow = 0;
  headshots = false;
  readonly character: Character;
  readonly stuff: Stuff;

  constructor(name: string, inParty: boolean, character: Character, stuff: Stuff) {
    super(name, inParty);
    this.character = character;
    this.stuff = stuff;
  }

  reset(): void {
    const { character } = this;
    this.survival = character.survival;
    this.health = character.health;
    this.intellect = character.intellect;
    this.persona = character.persona;
    this.mv = character.mv;
    this.xp = character.xp;
    this.advances = 0;
    this.stuff.reset();
  }
}

export function usualHp(health: number, { baseHp, healthDivisor }: Rules): number {
  return baseHp + Math.floor(health / healthDivisor);
}

export function adopt(member: Survivor, { healBelow, headshots }: Tactics): void {
  member.healBelow = healBelow;
  member.headshots = headshots;
}

export function survivorOf(
  spec: MemberSpec,
  inParty: boolean,
  { rules }: Spec,
  setup: Setup,
): (name: string) => Survivor {
  const { checks } = setup;
  if (spec.stuff.length > rules.maxStuff) {
    const message = `a member carries at most ${rules.maxStuff} items of Stuff, and this one has ${spec.stuff.length}. Drop some.`;
    checks.refuse(spec.stuff, rules.maxStuff, message);
  }
  for (const unused of inParty ? [] : ["xp", "advance"]) {
    if (checks.isGiven(spec, unused)) checks.warn(spec, unused, `allies never advance, so ${unused} changes nothing.`);
  }
  const items = spec.stuff.map((item) => itemOf(item, spec.name, rules, setup));
  const ordinary = setup.bareHands(new Item("an ordinary weapon", rules.ordinaryWeapon));
  const usual = rules.defaultAbility;
  const { survival, health, intellect, persona, hp, mv, xp, advance } = checks.settle(spec, {
    survival: usual,
    health: usual,
    intellect: usual,
    persona: usual,
    hp: usualHp(spec.health ?? usual, rules),
    mv: rules.defaultMv,
  });
  // Not spread together: V8 would give the result a different shape from one plan to the next.
  const character = { survival, health, intellect, persona, hp, mv, xp, advance };
  refuseOverreach(character, rules, setup);
  return (name) => new Survivor(name, inParty, character, new Stuff(items, ordinary, setup.work));
}

function refuseOverreach(character: Character, { maxAdvance }: Rules, { checks }: Setup): void {
  for (const ability of ABILITIES) {
    let die = character[ability];
    const tooFar = character.advance.findIndex((entry) => {
      if (entry !== ability) return false;
      const atTop = die >= maxAdvance;
      die = moved(die, 1);
      return atTop;
    });
    if (tooFar >= 0)
      checks.refuse(character.advance, tooFar, `this would raise ${ability} past d${maxAdvance}. Remove it.`);
  }
}
