/** Whether the evening builds to its finale. */

import { lostIn } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import type { TensionPoint } from "../../study/simulate/tension.js";
import { andList, level, twoDigits, wholePercent } from "../model/phrases.js";
import { type Csv, notes, type Section, type Table } from "../model/report.js";
import { csvOf, tableOf } from "../model/tables.js";
import { finaleOf, followedBasis, peakOf, type Scene, scenesOf } from "./scenes.js";
import { tensionChart } from "./tension-chart.js";

const STRENGTH = "the mean share of their health that members have left. One who does not stand has none";
const LOSING = {
  name: "chance of losing from here",
  meaning: "of the times that a party gets so far, those in which it does not go on to win",
};
const DAMAGE = { name: "damage taken", meaning: "what members take in one visit, with any scenes inside it" };
const FALLS = {
  name: "falls",
  meaning: "the times in one visit that a member stops standing, with any scenes inside it",
};
const LOSE_HERE = { name: "lose here", meaning: "of the visits to the scene, those in which the run is lost" };
const LOSE_LATER = {
  name: "lose here or later",
  meaning: "of the visits to the scene, those in runs that are not won",
};

export function tensionSection(result: Simulation): Section {
  const scenes = scenesOf(result);
  const blocks = [
    ...notes([...peakSentences(scenes, result), ...endingSentences(scenes)]),
    ...tensionChart(result, scenes, [{ name: "strength left", meaning: STRENGTH }, LOSING]),
    ...scenesTable(scenes, result),
  ];
  return { title: "Tension", blocks };
}

/** If the finale may be one of several fights, the sentences are about the hardest of those that are often reached. */
function peakSentences(scenes: readonly Scene[], result: Simulation): (string | false)[] {
  const fights = finaleOf(scenes, result);
  const finale = peakOf(fights.filter(({ isUsual }) => isUsual)) ?? peakOf(fights) ?? fights.at(0);
  const rival = peakOf(scenes.filter((scene) => scene.isUsual && !scene.isEnding && !fights.includes(scene)));
  if (finale === undefined || rival === undefined) return [];
  const names = andList(fights.map(({ step }) => step));
  const [peak, other] = finale.lostHere.mean > rival.lostHere.mean ? [finale, rival] : [rival, finale];
  return [
    fights.length > 1 && `The finale is one of ${names}. ${finale.step} stands for them here.`,
    comparison(finale, rival),
    peak.lostHere.low > other.lostHere.high &&
      other.lost > peak.lost &&
      `Still, more runs are lost at ${other.step} than at ${peak.step}, since it is played more often.`,
  ];
}

function comparison(finale: Scene, rival: Scene): string {
  const lost = (scene: Scene): string => (scene.lostHere.mean === 0 ? "none" : lostThere(scene));
  const [last, other] = [finale, rival].map(({ step, isRepeated }) => (isRepeated ? `${step} (each time)` : step));
  if (finale.lostHere.mean + rival.lostHere.mean === 0) {
    const damage = `${twoDigits(finale.damage)} damage in the finale, ${last}, and ${twoDigits(rival.damage)} at ${other}`;
    return `Nobody loses in the scenes that are usually played. The party takes ${damage}, the most of any other.`;
  }
  if (finale.lostHere.low > rival.lostHere.high)
    return `The finale, ${last}, is the peak: ${lost(finale)} of the parties that reach it lose there, against ${lost(rival)} at ${other}.`;
  if (finale.lostHere.high < rival.lostHere.low)
    return `The finale is not the peak: ${lost(rival)} of the parties that reach ${other} lose there, against ${lost(finale)} in the finale, ${last}.`;
  return `These runs cannot tell the finale from ${rival.step}: of the parties that reach each, ${lost(finale)} lose at ${last} and ${lost(rival)} at ${other}.`;
}

/** A step that only ends the game is never the peak, but it may lose more runs than any scene. */
function endingSentences(scenes: readonly Scene[]): string[] {
  return scenes
    .filter(({ isEnding, isUsual }) => isEnding && isUsual)
    .map(({ step, reach }) => `${wholePercent(reach)} of runs come to ${step}, which ends the game in defeat.`);
}

/** The share of visits that are lost, to the same digits in a sentence as in the table. */
function lostThere({ lostHere }: Scene): string {
  return lostHere.mean === 1 ? "100 %" : level(lostHere, "rate");
}

function scenesTable(scenes: readonly Scene[], result: Simulation): Table[] {
  const sampled =
    result.followed < result.runs ? `All but "in runs" and "lose here" are from ${followedBasis(result)}. ` : "";
  const aside = "ally_deaths" in result.metrics ? "Strength, damage and falls leave out allies. " : "";
  const note = `${aside}${sampled}A dash is something that never happened. tension.csv has every scene and round.`;
  return tableOf(
    scenes,
    (scene) => [
      ["scene", scene.step],
      [{ name: "in runs", meaning: "the share of all runs that reach the scene" }, wholePercent(scene.reach)],
      [{ name: "strength on arriving", meaning: STRENGTH }, wholePercent(scene.strength)],
      ["strength on leaving", wholePercent(scene.strengthAfter)],
      [DAMAGE, twoDigits(scene.damage)],
      [FALLS, twoDigits(scene.falls)],
      [LOSE_HERE, scene.lostHere.mean === 0 ? "–" : lostThere(scene)],
      // It is from fewer runs than the losses here, but can be no less than those.
      [LOSE_LATER, wholePercent(Math.max(scene.losing.mean, scene.lostHere.mean) || undefined)],
    ],
    { note, file: "tension.csv", keeps: ["the scenes that lose the most runs", ({ lost, reach }) => lost + reach / 2] },
  );
}

/** A row for each scene, and below it one for each of its rounds. */
export function tensionCsv({ tension, steps }: Simulation): Csv[] {
  const byPath = new Map(steps.map((step) => [step.path, step]));
  const records = tension.flatMap((scene) => {
    const { step, path } = scene;
    const whole = byPath.get(path);
    const at = ({ runs, visits, strength, losing: { mean, low, high } }: TensionPoint, round?: number) => {
      return {
        step,
        path,
        round,
        runs,
        visits,
        strength,
        losing_rate: mean,
        losing_rate_low: low,
        losing_rate_high: high,
      };
    };
    const toll = {
      strength_after: scene.strengthAfter,
      damage_per_visit: scene.damage,
      falls_per_visit: scene.falls,
      lost_here_rate: whole && lostIn(whole) / whole.visits,
    };
    return [{ ...at(scene), ...toll }, ...scene.rounds.map((point, i) => at(point, i + 1))];
  });
  return csvOf("tension", records);
}
