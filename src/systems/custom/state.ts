import { type Breed, Creature, Game, listed, quoted, type Setup } from "../../engine/index.js";
import { type FullHp, fullHpOf } from "../hit-points.js";
import type { Rules, Spec } from "./fields.js";

export class Hero extends Creature {
  constructor(
    name: string,
    inParty: boolean,
    readonly fullHp: FullHp,
  ) {
    super(name, inParty);
  }
}

export interface FoeBreed extends Breed {
  hp: FullHp;
}

export class Table extends Game<Hero> {
  readonly rules: Rules;

  constructor({ rules }: Spec, setup: Setup) {
    super(setup);
    this.rules = rules;
    setup.rollInitiativeBy(rules.initiative);
  }
}

const maxHpOf = ({ maxHp }: Creature): number => maxHp;

export function breedOf(name: string, { foes }: Spec, setup: Setup): FoeBreed {
  const { checks } = setup;
  const names = [...foes.keys()];
  const baseOf = (foe: string): string | undefined => {
    const spec = foes.get(foe);
    return spec?.base === undefined ? undefined : names[checks.resolve(spec, "base", spec.base, names, "foe", "foes")];
  };
  const own = foes.get(name) ?? { hp: undefined };
  const line = new Set([name]);
  let base = baseOf(name);
  for (; base !== undefined && !line.has(base); base = baseOf(base)) line.add(base);
  if (base === name)
    checks.refuse(own, "base", `${quoted(name)} is based on itself: ${listed([...line, name], " → ")}. Remove a base.`);

  const inherited = [...line].map((foe) => foes.get(foe)?.hp).find((given) => given !== undefined);
  const hp = fullHpOf(checks.settle(own, { hp: inherited ?? 1 }).hp, setup);
  const { vigour, rolledHp } = hp;
  const strengthOf = vigour === 0 ? maxHpOf : undefined;
  return { name, base: baseOf(name), hp, vigour, rolledHp, strength: vigour, strengthOf };
}
