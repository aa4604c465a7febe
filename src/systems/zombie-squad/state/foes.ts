import { type Breed, Creature, HarmSource, inherit, type Setup } from "../../../engine/index.js";
import { type FullHp, fullHpOf } from "../../hit-points.js";
import type { Spec } from "../keys/fields.js";
import { Die } from "../keys/ladder.js";
import { numberOf } from "../keys/rules.js";
import { type Damage, damageOf } from "./damage.js";

export const BUILT_IN_FOES = {
  weak: { difficulty: 2, hp: 4, bite: "d4", mv: 2 },
  average: { difficulty: 4, hp: 8, bite: "d6", mv: 4 },
  strong: { difficulty: 6, hp: 12, bite: "d8", mv: 6 },
  unique: { difficulty: 8, hp: 20, bite: "d10", mv: 8 },
};

const LINEAGE = {
  builtIns: BUILT_IN_FOES,
  usual: "average",
  inherited: ["difficulty", "hp", "bite", "damage", "mv", "range", "armour", "headshotProof", "living"],
} as const;

export interface EnemyBreed extends Breed {
  difficulty: number;
  hp: FullHp;
  bite: number;
  damage: Damage | null;
  mv: number;
  armour: number;
  living: boolean;
  /** Whether a head shot kills it. */
  soft: boolean;
  attack: HarmSource;
}

/** One foe on the field, be it a zombie or living. */
export class Enemy extends Creature {
  constructor(public breed: EnemyBreed) {
    super();
  }
}

export function breedOf(name: string, { foes, rules }: Spec, setup: Setup): EnemyBreed {
  const { spec, baseName: base } = inherit(name, foes, LINEAGE, setup.checks);
  // A stat is missing here only if it was refused, and then nothing is played.
  const hp = fullHpOf(spec.hp ?? 1, setup);
  const { bite = 4, mv = 0, armour = Die.None, living = false, headshotProof = false } = spec;
  const difficulty = numberOf(spec.difficulty ?? 0, rules);
  const verb = living ? "attack" : "bite";
  const attack = setup.source(new HarmSource(verb, setup.causeOfAttack(name, verb)));
  setup.range(attack, spec.range);
  const damage = damageOf(spec.damage, setup);
  const soft = !living && !headshotProof;
  return {
    name,
    strength: difficulty,
    vigour: hp.vigour,
    rolledHp: hp.rolledHp,
    base,
    difficulty,
    hp,
    bite,
    damage,
    mv,
    armour,
    living,
    soft,
    attack,
  };
}
