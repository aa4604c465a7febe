/** From the runs that were followed: what each of the side does with each weapon and spell. */

import type { Layout } from "../../engine/record/layout.js";
import { splitWeaponKey, WeaponTotal, WHOLE_RUN } from "../../engine/record/weapon-totals.js";
import type { Tallies } from "../../run/batch.js";
import type { StepResult } from "./explain.js";

export type WeaponUse = ReturnType<typeof useOf>;

export interface WeaponInStep extends WeaponUse {
  step: string;
  path: string;
  /** The fights that it was brought to with no use left. */
  empty: number;
}

export interface WeaponResult extends WeaponUse {
  member: string;
  weapon: string;
  /** Whether it is what its bearer attacks with for want of a weapon. */
  isBare: boolean;
  steps: WeaponInStep[];
}

/** Totals over the followed runs. An area attack may hit several. */
function useOf(totals: readonly number[]) {
  return {
    attacks: totals[WeaponTotal.Attacks],
    hits: totals[WeaponTotal.Hits],
    kills: totals[WeaponTotal.Kills],
    /** Castings of a spell that heals. */
    heals: totals[WeaponTotal.Heals],
    /** The runs in which it was brought to a fight; for a step, the fights. Bare hands never count as brought. */
    brought: totals[WeaponTotal.Brought],
    /** In how many of those it ran out of ammunition, or its bearer ran out of mana for it. */
    ranDry: totals[WeaponTotal.RanDry],
  };
}

/** In the order of the side. A member's most used weapon comes first, and its bare hands last. */
export function weaponsOf(layout: Layout, steps: readonly StepResult[], { arms }: Tallies): WeaponResult[] {
  const weapons = new Map<number, Map<number, WeaponResult>>();
  // The keys of the whole run come first.
  for (const [key, totals] of arms) {
    const { step, bearer, arm } = splitWeaponKey(layout, key);
    if (step === WHOLE_RUN) {
      const { name, isBare } = layout.arms[arm];
      const whose = { member: layout.bearers[bearer], weapon: name, isBare };
      weapons.set(bearer, (weapons.get(bearer) ?? new Map()).set(arm, { ...whose, ...useOf(totals), steps: [] }));
    } else {
      const { label, path } = steps[step];
      weapons
        .get(bearer)
        ?.get(arm)
        ?.steps.push({ step: label, path, ...useOf(totals), empty: totals[WeaponTotal.Empty] });
    }
  }
  const uses = ({ isBare, attacks, heals }: WeaponResult): number => (isBare ? -1 : attacks + heals);
  return [...weapons.values()].flatMap((own) => [...own.values()].sort((a, b) => uses(b) - uses(a)));
}
