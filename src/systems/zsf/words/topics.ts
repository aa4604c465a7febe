/** Which parts of the rulebook a scenario calls for. */
import type { InPlay, RulesInPlay } from "../../../engine/index.js";
import { memoised } from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import { Nature, Part, Perk, perkBits, Skill } from "../keys/terms.js";
import type { EnemyBreed } from "../state/profile.js";
import type { Weapon } from "../state/weapons.js";

export type Topics = ReturnType<typeof findTopics>;

/** Every stat block asks, and there may be thousands. */
export const topicsOf = memoised(findTopics);

function findTopics({ scenario, breeds, equipment, members, stepsOf, hasStep, powers }: InPlay<Spec>) {
  const foes = breeds as EnemyBreed[];
  const weapons = equipment as Weapon[];
  const zombies = foes.filter(({ nature }) => nature === Nature.Zombie);
  const pool = perkBits(scenario.rules.perkPool);
  const perks = zombies.reduce((all, { perks, extraPerks }) => all | perks | (extraPerks > 0 ? pool : 0), 0);
  const finds = stepsOf<{ items: readonly { medkits?: unknown }[] }>("loot").flatMap(({ items }) => items);
  const medkits = scenario.medkits > 0 || finds.some((find) => find.medkits !== undefined);
  const healingSpells = weapons.some(({ heals }) => heals);
  const treatsInFights = members.some(({ tactics }) => (tactics.healAt ?? scenario.tactics.healAt) !== "never");
  return {
    zombies: zombies.length > 0,
    armedZombies: zombies.some(({ profile }) => profile.weapons.length > 0),
    /** Whether any zombie may have this perk. */
    hasPerk: (perk: Perk): boolean => (perks & perk) !== 0,
    infection: zombies.length > 0 || powers.infects,
    morale: foes.some(({ nature, fearless }) => nature === Nature.Human && !fearless),
    vehicles: scenario.vehicles.length > 0 || foes.some(({ nature }) => nature === Nature.Vehicle),
    areas: weapons.some(({ aoe }) => aoe > 1),
    foeAreas: foes.some(({ profile }) => profile.weapons.some(({ aoe }) => aoe > 1)),
    aimsAtLimbs: weapons.some(({ aim }) => aim === Part.Arms || aim === Part.Legs),
    aimsAtEngines: weapons.some(({ aim }) => aim === Part.Engine),
    spells: weapons.some(({ skill }) => skill === Skill.Mana),
    events: hasStep("event"),
    medkits,
    healingSpells,
    treatsInFights,
    treatment: (medkits || healingSpells) && (treatsInFights || hasStep("rest")),
  };
}

export function rulesInPlay(inPlay: InPlay<Spec>): RulesInPlay {
  const { hasStep, hasDays, hasRestDays } = inPlay;
  const { zombies, hasPerk, infection, morale, vehicles, foeAreas, spells, treatment } = topicsOf(inPlay);
  return {
    turnDays: infection && hasDays,
    "wound.spell": spells,
    "wound.bite": zombies,
    foeAoeAt: foeAreas,
    levelsPerPerk: zombies,
    perkPool: (inPlay.breeds as EnemyBreed[]).some(({ extraPerks }) => extraPerks > 0),
    guardPercent: hasPerk(Perk.Zombossie),
    virusDc: hasPerk(Perk.PlagueSpreader),
    biteAt: zombies,
    moralePercent: morale,
    shakenAt: morale,
    moraleDc: morale,
    dizzyPenalty: spells,
    vehicleEndurance: vehicles,
    vehicleBonus: vehicles,
    allowedBonus: vehicles,
    eventWound: vehicles && hasStep("event"),
    mendPoints: hasRestDays,
    mendSteps: hasRestDays,
    sterileMendSteps: hasRestDays && treatment,
    mortalWoundsPerDay: hasRestDays,
    lootAt: hasStep("loot"),
  };
}
