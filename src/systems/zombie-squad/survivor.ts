import { History, type Member, State } from "../../engine/creature.js";
import { muster, tacticsOf } from "../../engine/members.js";
import type { Setup } from "../../engine/setup.js";
import type { Targeting } from "../../engine/targeting.js";
import { ABILITIES, type Ability, type MemberSpec, type Spec } from "./fields.js";
import { Die, moved } from "./ladder.js";
import type { Rules } from "./rules.js";
import { itemOf, Stuff, standIn } from "./stuff.js";

/** A member as the scenario has it. */
export interface Character extends Record<Ability, number> {
  hp: number;
  mv: number;
  xp: number;
  advance: MemberSpec["advance"];
  healBelow: number;
  headshots: boolean;
  targeting: Targeting;
}

/** A member or an ally. */
export class Survivor implements Member {
  state = State.Standing;
  hp = 0;
  maxHp = 0;
  survival = 0;
  health = 0;
  intellect = 0;
  persona = 0;
  mv = 0;
  xp = 0;
  /** How many entries of its advance list it has bought. */
  advances = 0;
  surprised = false;
  readonly name: string;
  readonly history: History;
  readonly character: Character;
  readonly stuff: Stuff;

  constructor(name: string, inParty: boolean, character: Character, stuff: Stuff) {
    this.name = name;
    this.history = new History(inParty);
    this.character = character;
    this.stuff = stuff;
  }

  reset(): void {
    const { character } = this;
    this.hp = character.hp;
    this.maxHp = character.hp;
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

export function survivorsOf(
  specs: readonly MemberSpec[],
  inParty: boolean,
  scenario: Spec,
  setup: Omit<Setup, "dice">,
): Survivor[] {
  const { rules } = scenario;
  const { checks } = setup;
  const ordinary = standIn("an ordinary weapon", rules.ordinaryWeapon);
  const nothing = standIn("nothing", Die.None);
  return muster(specs, setup, (spec) => {
    if (spec.stuff.length > rules.maxStuff) {
      const message = `a member carries at most ${rules.maxStuff} items of Stuff, and this one has ${spec.stuff.length}. Drop some.`;
      checks.refuse(spec.stuff, rules.maxStuff, message);
    }
    for (const unused of inParty ? [] : ["xp", "advance"]) {
      if (checks.isGiven(spec, unused))
        checks.warn(spec, unused, `allies never advance, so ${unused} changes nothing.`);
    }
    const items = spec.stuff.map((item) => itemOf(item, spec.name, rules, setup));
    const { healBelow, headshots, targeting } = tacticsOf(spec.tactics, scenario, checks);
    const { survival, health, intellect, persona, hp, mv } = statsOf(spec, rules);
    const { xp, advance } = spec;
    // Not spread together: V8 would give the result a different shape from one plan to the next.
    const character = { survival, health, intellect, persona, hp, mv, xp, advance, healBelow, headshots, targeting };
    refuseOverreach(character, rules, setup);
    return (name) => new Survivor(name, inParty, character, new Stuff(items, ordinary, nothing));
  });
}

function statsOf(spec: MemberSpec, rules: Rules): Record<Ability | "hp" | "mv", number> {
  const { survival = rules.defaultAbility, health = rules.defaultAbility } = spec;
  const { intellect = rules.defaultAbility, persona = rules.defaultAbility } = spec;
  const { hp = rules.baseHp + Math.floor(health / rules.healthDivisor), mv = rules.defaultMv } = spec;
  const stats = { survival, health, intellect, persona, hp, mv };
  Object.assign(spec, stats);
  return stats;
}

function refuseOverreach(character: Character, { maxAdvance }: Rules, { checks }: Pick<Setup, "checks">): void {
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
