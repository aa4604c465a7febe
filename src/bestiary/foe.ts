/** A whole stat block as a foe of `kit:d20`. */
import {
  alternativesOf,
  isAtWill,
  limitOf,
  type Manoeuvre,
  manoeuvresOf,
  rechargeOf,
  type Wielder,
} from "./actions.js";
import { defencesOf, hitPointsOf, statsOf } from "./figures.js";
import { Gaps } from "./gaps.js";
import { type Feature, type MonsterRecord, otherFeaturesOf } from "./monster-record.js";
import { legendaryActionOf, multiattacksOf, referencesIn } from "./multiattack.js";
import type { Rule } from "./outcomes.js";
import { sentencesOf, stemOf } from "./prose.js";
import { clausesOf, isHarmless, type TraitClause, type TraitTable } from "./traits.js";

const isMultiattack = ({ name }: Feature): boolean => stemOf(name) === "multiattack";
const byDamage = (all: readonly Manoeuvre[]): Manoeuvre[] => all.toSorted((a, b) => b.mean - a.mean);

function abilityOf({ name, rule: { use, on, ...rest }, limit }: Manoeuvre): Rule {
  return { name, use, on, ...limit, ...rest };
}

function wielderOf(block: MonsterRecord, clauses: readonly TraitClause[]): Wielder {
  const worn = block.armor_class.flatMap(({ armor, desc }) => [...armor, desc]).join();
  const attacks = clauses.flatMap((clause) => clause.attacks ?? []);
  return {
    hasFreeHand: !/shield/i.test(worn) && !block.actions.some(({ desc }) => / drawn\b/.test(desc)),
    tags: [...new Set(attacks.flatMap(({ tags = [] }) => tags))],
    with: Object.assign({}, ...attacks.map((each) => each.with)),
    riders: attacks.flatMap(({ riders = [] }) => riders),
  };
}

/** Leaves out a multiattack that a better one can always replace, and an action that such a multiattack has in it. */
function worthListing(singles: readonly Manoeuvre[], multiattacks: readonly Manoeuvre[]): Manoeuvre[] {
  const kept: Manoeuvre[] = [];
  const covers = (better: Manoeuvre, other: Manoeuvre): boolean =>
    better.range >= other.range && (isAtWill(better) || JSON.stringify(better.limit) === JSON.stringify(other.limit));
  for (const each of byDamage(multiattacks)) if (!kept.some((better) => covers(better, each))) kept.push(each);
  const isInside = (single: Manoeuvre): boolean =>
    kept.some((each) => each.parts?.includes(single) && (single.mean === 0 || covers(each, single)));
  return byDamage([...kept, ...singles.filter((single) => !isInside(single))]);
}

export class FoeMaker {
  readonly gaps: Gaps;
  private readonly traits: [Feature, TraitClause][];
  private readonly wielder: Wielder;
  private readonly singles: Manoeuvre[];

  constructor(
    private readonly block: MonsterRecord,
    private readonly table: TraitTable,
  ) {
    this.gaps = new Gaps(table);
    this.traits = [...block.special_abilities, ...block.reactions].flatMap((trait) =>
      this.orGap(trait, clausesOf(trait, table, this.gaps)).map((clause): [Feature, TraitClause] => [trait, clause]),
    );
    this.wielder = wielderOf(
      block,
      this.traits.map(([, clause]) => clause),
    );
    this.singles = block.actions
      .filter((action) => !isMultiattack(action))
      .flatMap(alternativesOf)
      .flatMap((action) => this.orGap(action, this.read(action)));
    for (const feature of otherFeaturesOf(block)) this.gaps.whole(feature);
  }

  /** Every feature passes through here, so none is dropped in silence. */
  private orGap<T>(feature: Feature, modelled: T[]): T[] {
    if (modelled.length === 0 && !isHarmless(feature, this.table)) this.gaps.whole(feature);
    return modelled;
  }

  private read(feature: Feature, added?: string[]): Manoeuvre[] {
    return manoeuvresOf(feature, this.wielder, this.gaps, added);
  }

  private multiattacks(parts: Manoeuvre[]): Manoeuvre[] {
    return this.block.actions
      .filter(isMultiattack)
      .flatMap((action) => this.orGap(action, multiattacksOf(action, parts, this.block, this.gaps)));
  }

  /** The attack as it is made after a run-up, alone and in multiattacks, and the bonus attack that may follow. */
  private charge(trait: Feature, { attack, damage, save, followUp }: NonNullable<TraitClause["charge"]>) {
    const action = this.block.actions.find(({ name }) => stemOf(name) === stemOf(attack));
    const [charged] = action ? this.read(action, [damage, ...sentencesOf(save)]) : [];
    const next = this.singles.find(({ name }) => stemOf(name) === stemOf(followUp));
    if (!charged || (followUp && !next)) return this.orGap(trait, []);
    const name = trait.name.replace(/ \(.*/, "");
    const limit = { ...charged.limit, when: "charging" };
    const routines = this.multiattacks([charged, ...this.singles]).filter(({ parts }) => parts?.includes(charged));
    const [best] = byDamage([charged, ...routines]);
    const bonus = next && {
      ...next,
      rule: { ...next.rule, where: "target.prone" },
      limit: { takes: "bonus", when: "charging" },
    };
    return [
      // The bonus attack comes about half the time.
      { ...best, name, limit: { ...best.limit, ...limit }, mean: best.mean + (next ? next.mean / 2 : 0) },
      ...(bonus ? [{ ...bonus, name: `${bonus.name} (after ${name})`, mean: -1 }] : []),
    ];
  }

  private legendaryActions(): Manoeuvre[] {
    const all = this.block.legendary_actions.flatMap((feature) => {
      const referred = referencesIn(feature, this.singles, this.gaps);
      const [best] = byDamage(this.orGap(feature, referred.length > 0 ? referred : this.read(feature)));
      if (best && Object.keys(limitOf(feature)).length > 0) this.gaps.aspect(feature.name, "the limit of uses");
      return best ? legendaryActionOf(feature, best) : [];
    });
    return byDamage(all);
  }

  private traitAbilities(): Rule[] {
    return this.traits.flatMap(([trait, { abilities = [], action }]) => [
      ...abilities.map((ability) => ({ name: trait.name.replace(/ \(.*/, ""), ...ability })),
      ...(action ? this.orGap(trait, this.read(trait)).map((each) => ({ ...abilityOf(each), ...action })) : []),
    ]);
  }

  make(): Rule {
    const { block, gaps, singles } = this;
    const charges = this.traits.flatMap(([trait, { charge }]) => (charge ? this.charge(trait, charge) : []));
    const actions = worthListing([...singles, ...charges], this.multiattacks(singles));
    const legendary = this.legendaryActions();
    const [parting] = byDamage(singles.filter((each) => each.kind === "melee" && isAtWill(each)));
    const abilities = [
      ...[...actions, ...legendary].map(abilityOf),
      ...(parting ? [{ ...parting.rule, use: "opportunity attack", where: undefined }] : []),
      ...this.traitAbilities(),
    ];

    const recharging = block.actions.filter(
      (action) =>
        rechargeOf(action) && alternativesOf(action).some(({ name }) => singles.some((each) => each.name === name)),
    );
    for (const { name } of recharging.slice(1)) gaps.aspect(name, "a separate recharge");
    // Left to itself, a creature stops as soon as its weakest attack is in range.
    const usual = actions.find(isAtWill);
    const closesIn = usual?.range === 0 && actions.some((each) => each.range > 0 && each.mean !== usual.mean);
    const { statuses, ...kinds } = defencesOf(block, gaps);
    return {
      hp: hitPointsOf(block),
      stats: {
        ...statsOf(block, gaps),
        legendary: legendary.length > 0 ? 3 : undefined,
        recharge: recharging[0] && rechargeOf(recharging[0]),
      },
      ...kinds,
      statuses: [...new Set([...statuses, ...this.traits.flatMap(([, clause]) => clause.statuses ?? [])])],
      tactics: closesIn ? { move: { toward: "enemies", lowest: "distance" } } : undefined,
      abilities,
    };
  }
}
