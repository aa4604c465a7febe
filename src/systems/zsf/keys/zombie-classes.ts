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
  growth: readonly (SkillName | `${SkillName} ${SkillName}`)[];
}

export const CLASSES: Readonly<Record<keyof typeof BUILT_IN_FOES, ZombieClass>> = {
  normal: { perks: ["swarm"], growth: ["attack", "strength", "agility", "strength", "agility"] },
  obese: {
    perks: ["swarm", "large"],
    growth: ["endurance strength", "endurance attack", "endurance strength", "strength attack", "endurance agility"],
  },
  strong: {
    perks: ["swarm", "dual-wield"],
    growth: ["strength attack", "endurance agility", "strength attack", "attack agility", "strength endurance"],
  },
  lithe: {
    perks: ["swarm"],
    growth: ["agility athletics", "agility attack", "athletics strength", "athletics attack", "agility strength"],
  },
  plague: {
    perks: ["plague-spreader"],
    growth: ["infection attack", "infection strength", "agility attack", "agility strength", "infection agility"],
  },
};
