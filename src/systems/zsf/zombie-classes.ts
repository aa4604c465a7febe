/** The five zombie classes, as printed. */
import type { PerkName, SkillName } from "./terms.js";

/** What a scenario's `foes` can change. */
export const BUILT_IN_FOES = {
  normal: { lr: 25, skills: { agility: -20 } },
  obese: { lr: 25, mortality: 2, skills: { agility: -40, attack: 5, strength: 10, endurance: 20 } },
  strong: { lr: 25, skills: { agility: -30, attack: 5, strength: 20 } },
  lithe: { lr: 25, skills: { agility: 5, athletics: 10, strength: -10 } },
  plague: { lr: 0, skills: { agility: -20, attack: 10, strength: 10, infection: 30 } },
};

interface ZombieClass {
  perks: readonly PerkName[];
  /** The skills that each level raises, going round. */
  growth: readonly (readonly SkillName[])[];
}

const [att, agi, str, end, ath, inf] = [
  "attack",
  "agility",
  "strength",
  "endurance",
  "athletics",
  "infection",
] as const;

export const CLASSES: Readonly<Record<keyof typeof BUILT_IN_FOES, ZombieClass>> = {
  normal: { perks: ["swarm"], growth: [[att], [str], [agi], [str], [agi]] },
  obese: {
    perks: ["swarm", "large"],
    growth: [
      [end, str],
      [end, att],
      [end, str],
      [str, att],
      [end, agi],
    ],
  },
  strong: {
    perks: ["swarm", "dual-wield"],
    growth: [
      [str, att],
      [end, agi],
      [str, att],
      [att, agi],
      [str, end],
    ],
  },
  lithe: {
    perks: ["swarm"],
    growth: [
      [agi, ath],
      [agi, att],
      [ath, str],
      [ath, att],
      [agi, str],
    ],
  },
  plague: {
    perks: ["plague-spreader"],
    growth: [
      [inf, att],
      [inf, str],
      [agi, att],
      [agi, str],
      [inf, agi],
    ],
  },
};
