import { baseOf } from "../../engine/base-foe.js";
import { type Foe, State } from "../../engine/creature.js";
import { Pack } from "../../engine/pack.js";
import type { Setup } from "../../engine/setup.js";
import { BUILT_IN_FOES } from "./built-in-foes.js";
import type { FoeSpec, Spec } from "./fields.js";
import { Die } from "./ladder.js";
import { numberOf } from "./rules.js";

/** What all foes of one name share. */
export interface Breed {
  name: string;
  difficulty: number;
  hp: number;
  bite: number;
  mv: number;
  armour: number;
  living: boolean;
  /** Whether a head shot kills it. */
  soft: boolean;
  /** Its attack, as a cause of death. */
  cause: number;
}

/** One foe on the field, be it a zombie or living. Its `vigour` is its hit points. */
export class Enemy implements Foe {
  state = State.Gone;
  vigour = 0;
  index = 0;
  slot = 0;
  heapSlot = -1;
  readonly name: string;
  readonly kind: number;
  readonly breed: Breed;
  /** Its breed's, kept here too because every turn waits on it. */
  readonly bite: number;

  constructor(breed: Breed, kind: number, number: number) {
    this.name = `${breed.name} ${number}`;
    this.kind = kind;
    this.breed = breed;
    this.bite = breed.bite;
  }
}

export function breedsOf({ foes, rules }: Spec, { checks, layout }: Setup): Breed[] {
  return [...foes].map(([name, spec]) => {
    const base = foes.get(baseOf(name, spec, BUILT_IN_FOES, "average", checks));
    for (const stat of [
      "difficulty",
      "hp",
      "bite",
      "mv",
      "armour",
      "headshotProof",
      "living",
    ] satisfies (keyof FoeSpec)[]) {
      Object.assign(spec, { [stat]: spec[stat] ?? base?.[stat] });
    }
    // A stat is missing here only if it was refused, and then nothing is played.
    const { difficulty = 0, hp = 1, bite = 4, mv = 0, armour = Die.None, living = false, headshotProof = false } = spec;
    const cause = layout.cause(`${name} (${living ? "attack" : "bite"})`);
    return {
      name,
      difficulty: numberOf(difficulty, rules),
      hp,
      bite,
      mv,
      armour,
      living,
      soft: !living && !headshotProof,
      cause,
    };
  });
}

export function packOf(breed: Breed, kind: number): Pack<Enemy> {
  return new Pack(breed.name, breed.difficulty, (number) => new Enemy(breed, kind, number));
}
