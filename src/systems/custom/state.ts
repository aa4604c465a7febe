import { type Breed, Creature, type CreatureFormula, Game, listed, quoted, type Setup } from "../../engine/index.js";
import { type FullHp, fullHpOf, vigourOf } from "../hit-points.js";
import type { Rules, Spec } from "./fields.js";

/** One of either side. They are one class since the same abilities run on both: that is a twelfth faster. */
export class Figure extends Creature {
  maxHp = 0;
  /** Of one of the side. A foe's hit points are its vigour, and what it starts with is its breed's. */
  ownHp = 0;
  readonly fullHp: FullHp;

  constructor(name?: string, inParty?: boolean, fullHp: FullHp = 1) {
    super(name, inParty);
    this.fullHp = fullHp;
  }

  get hp(): number {
    return this.isFoe ? this.vigour : this.ownHp;
  }
}

export interface FoeBreed extends Breed {
  hp: FullHp;
}

export class Table extends Game<Figure, Figure> {
  readonly rules: Rules;
  readonly memberInitiative: CreatureFormula;
  readonly foeInitiative: CreatureFormula;

  constructor({ rules }: Spec, setup: Setup) {
    super(setup);
    const use = { purpose: "initiative", gives: "number", onSystemDice: true } as const;
    this.rules = rules;
    this.memberInitiative = setup.formula(rules.initiative, use);
    this.foeInitiative = setup.formula(rules.initiative, { ...use, ofFoes: true });
  }
}

const maxHpOf = ({ maxHp }: Figure): number => maxHp;

export function breedOf(name: string, { foes }: Spec, setup: Setup): FoeBreed {
  const { checks } = setup;
  const names = [...foes.keys()];
  const baseOf = (foe: string): string | undefined => {
    const spec = foes.get(foe);
    return spec?.base === undefined ? undefined : names[checks.resolve(spec, "base", spec.base, names, "foe")];
  };
  const own = foes.get(name) ?? { hp: undefined };
  const line = new Set([name]);
  let base = baseOf(name);
  for (; base !== undefined && !line.has(base); base = baseOf(base)) line.add(base);
  if (base === name)
    checks.refuse(own, "base", `${quoted(name)} is based on itself: ${listed([...line, name], " → ")}. Remove a base.`);

  const inherited = [...line].map((foe) => foes.get(foe)?.hp).find((given) => given !== undefined);
  const hp = fullHpOf(checks.settle(own, { hp: inherited ?? 1 }).hp, setup);
  const vigour = vigourOf(hp);
  return { name, base: baseOf(name), hp, vigour, strength: vigour, strengthOf: vigour === 0 ? maxHpOf : undefined };
}
