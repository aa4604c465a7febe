/** What the side fights with, and where that is not what its sheets suggest. */

import { sumSimple } from "simple-statistics";
import type { Simulation } from "../../study/simulate/simulate.js";
import type { WeaponInStep, WeaponResult, WeaponUse } from "../../study/simulate/weapons.js";
import { andList, twoDigits, wholePercent } from "../model/phrases.js";
import { type Csv, type Notes, notes, type Section, type Table } from "../model/report.js";
import { csvOf, ratio, tableOf } from "../model/tables.js";
import { finaleOf, followedBasis, type Scene, scenesOf } from "./scenes.js";

const MOST_WARNINGS = 4;
/** A member that has a weapon and makes this share of a fight's attacks without one is pointed out. */
const OFTEN_BARE = 1 / 3;
/** So is a weapon that is brought to the finale empty as often as this. */
const OFTEN_EMPTY = 1 / 4;

const RUNS_DRY = {
  name: "runs dry",
  meaning:
    "of the runs in which it is brought to a fight, those in which it ends up out of ammunition, or with too little mana left to cast it",
};
const EMPTY = {
  name: "arrives empty",
  meaning: "of the times that it is brought to the fight, those with no use left in it",
};
const DRY_THERE = {
  name: "runs dry there",
  meaning: "of the same times, those in which its last use is spent in the fight",
};

interface WeaponWarning {
  weapon: WeaponResult;
  there: WeaponInStep;
  share: number;
  sentence: string;
}

function inStep({ steps }: WeaponResult, { path }: Scene): WeaponInStep | undefined {
  return steps.find((step) => step.path === path);
}

/** For each armed member, the usual fight in which it makes the most bare-handed attacks: the boss, not a straggler. */
function bareHanded({ weapons }: Simulation, scenes: readonly Scene[]): WeaponWarning[] {
  const fights = scenes.filter(({ isFight, isUsual }) => isFight && isUsual);
  return weapons
    .filter(({ isBare }) => isBare)
    .flatMap((weapon) => {
      const own = weapons.filter(
        ({ member, isBare, attacks, heals }) => member === weapon.member && !isBare && (attacks > 0 || heals === 0),
      );
      const warnings = fights.flatMap((scene): WeaponWarning[] => {
        const there = inStep(weapon, scene);
        const others = own.flatMap((each) => inStep(each, scene) ?? []);
        // One who seldom has a weapon by then is bare-handed by design.
        if (there === undefined || others.every(({ brought }) => brought < scene.fought / 2)) return [];
        const all = sumSimple([there, ...others].map(({ attacks }) => attacks));
        const share = there.attacks / all;
        const counts = `${twoDigits(there.attacks / scene.fought)} of ${twoDigits(all / scene.fought)} a fight`;
        const sentence = `At ${scene.step}, ${weapon.member} makes ${wholePercent(share)} of their attacks with ${weapon.weapon} (${counts}).`;
        return share >= OFTEN_BARE ? [{ weapon, there, share, sentence }] : [];
      });
      return warnings.sort((a, b) => b.there.attacks - a.there.attacks).slice(0, 1);
    });
}

/** The weapons that often arrive empty at the finale. If that is one of several fights, each weapon's worst counts. */
function emptyAtFinale(result: Simulation, scenes: readonly Scene[]): WeaponWarning[] {
  const finale = finaleOf(scenes, result);
  return result.weapons.flatMap((weapon) => {
    const warnings = finale.flatMap((scene): WeaponWarning | [] => {
      const there = inStep(weapon, scene);
      if (there === undefined || there.empty === 0 || there.brought < scene.fought / 4) return [];
      const share = there.empty / there.brought;
      const sentence = `${weapon.member}'s ${weapon.weapon} has no use left on reaching the finale, ${there.step}, ${wholePercent(share)} of the time.`;
      return share >= OFTEN_EMPTY ? { weapon, there, share, sentence } : [];
    });
    return warnings.sort((a, b) => b.share - a.share).slice(0, 1);
  });
}

function warningsOf(result: Simulation): WeaponWarning[] {
  const scenes = scenesOf(result);
  return [bareHanded, emptyAtFinale].flatMap((find) => find(result, scenes).sort((a, b) => b.share - a.share));
}

export function weaponWarnings(result: Simulation): Notes[] {
  const warnings = warningsOf(result);
  const rest = warnings.slice(MOST_WARNINGS).map(({ weapon }) => `${weapon.member}'s ${weapon.weapon}`);
  const more = rest.length > 0 && `weapon-steps.csv shows the like for ${andList(rest, 4)}.`;
  return notes([...warnings.slice(0, MOST_WARNINGS).map(({ sentence }) => sentence), more]);
}

const share = (part: number, whole: number): string => wholePercent(ratio(part, whole) || undefined);

export function weaponsSection(result: Simulation): Section {
  const { weapons, followed } = result;
  const anyHeals = weapons.some(({ heals }) => heals > 0);
  const note = `Per run, from ${followedBasis(result)}. An area attack may hit several, and a member's weapons of one name count as one.`;
  const whole = tableOf(
    weapons,
    ({ member, weapon, attacks, hits, kills, heals, ranDry, brought }) => [
      ["member", member],
      ["weapon", weapon],
      ["attacks", twoDigits(attacks / followed)],
      ["hits", twoDigits(hits / followed)],
      ["kills", twoDigits(kills / followed)],
      anyHeals && ["heals", twoDigits(heals / followed)],
      [RUNS_DRY, share(ranDry, brought)],
    ],
    { note, file: "weapons.csv", keeps: ["the most used", ({ attacks, heals }) => attacks + heals] },
  );
  return { title: "Weapons", blocks: [...weaponWarnings(result), ...whole, ...warningsTable(result)] };
}

/** All the weapons of each member that is pointed out, in the fight in question. */
function warningsTable(result: Simulation): Table[] {
  const fights = new Map(scenesOf(result).map(({ path, fought }) => [path, fought]));
  const told = warningsOf(result).slice(0, MOST_WARNINGS);
  return tableOf(
    usesByStep(result).filter((use) =>
      told.some(({ weapon, there }) => there.path === use.path && weapon.member === use.member),
    ),
    ({ member, weapon, step, path, attacks, empty, ranDry, brought }) => [
      ["member", member],
      ["weapon", weapon],
      ["fight", step],
      ["attacks a fight", twoDigits(attacks / (fights.get(path) ?? 1))],
      [EMPTY, share(empty, brought)],
      [DRY_THERE, share(ranDry, brought)],
    ],
    { title: "In the fights named above", file: "weapon-steps.csv" },
  );
}

function usesByStep({ weapons }: Simulation) {
  return weapons.flatMap(({ member, weapon, steps }) => steps.map((there) => ({ member, weapon, ...there })));
}

export function weaponCsvs(result: Simulation): Csv[] {
  const { weapons, followed, tension } = result;
  const visitsOf = new Map(tension.map(({ path, visits }) => [path, visits]));
  const counts = ["attacks", "hits", "kills", "heals"] as const;
  const per = (unit: string, toll: WeaponUse, whole: number) =>
    Object.fromEntries(counts.map((count) => [`${count}_per_${unit}`, toll[count] / whole]));
  const inRuns = weapons.map(({ member, weapon, isBare, ...toll }) => ({
    member,
    weapon,
    bare: isBare,
    ...per("run", toll, followed),
    ran_dry_rate: ratio(toll.ranDry, toll.brought),
    runs_brought: toll.brought,
    runs: followed,
  }));
  const inSteps = usesByStep(result).map(({ member, weapon, step, path, ...toll }) => ({
    member,
    weapon,
    step,
    path,
    ...per("visit", toll, visitsOf.get(path) ?? 1),
    arrived_empty_rate: ratio(toll.empty, toll.brought),
    ran_dry_rate: ratio(toll.ranDry, toll.brought),
    visits_brought: toll.brought,
    visits: visitsOf.get(path),
  }));
  return [...csvOf("weapons", inRuns), ...csvOf("weapon-steps", inSteps)];
}
