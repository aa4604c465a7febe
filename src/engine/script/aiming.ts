/** Who attacks whom, in words: for a handout, and for `validate`. */

import { writtenTacticsOf } from "../compile/tactics.js";
import type { Pack } from "../play/pack.js";
import type { Runtime } from "../play/runtime.js";
import { USUAL_EXPOSURE } from "../play/targeting.js";
import { PLAYS } from "../policy/policy.js";
import type { ScenarioSpec } from "../scenario-fields.js";
import type { Sheet, System } from "../system.js";
import { type Fact, fact, figure, present, type Some } from "./facts.js";

type Tactics = Partial<Pick<ScenarioSpec["tactics"], "target" | "slips" | "play">> & { priority?: readonly string[] };

function attacks(priority: readonly string[], otherwise: string): string {
  return `attacks ${priority.length > 0 ? `${priority.join(", then ")} before others, and otherwise ` : ""}${otherwise}`;
}

function foesPicked({ words }: System) {
  const foes = { first: "the foe that came first", random: "a random foe" };
  const { weakest, strongest } = words.memberTargets;
  return { ...foes, weakest: `${weakest} (the first, on a tie)`, strongest: `${strongest} (the first, on a tie)` };
}

function targetsPicked({ words }: System) {
  return { first: "the first target", random: "a random target", ...words.foeTargets };
}

const WAYS_OF_PLAYING = {
  written: "keeps to its tactics",
  random: "chooses at random among all that it may do, but does not pass while it could attack",
  best: "makes each choice by the best play that was found",
};

/** Whether a creature with these tactics goes by them. */
export function playsAsWritten({ play = "written" }: Tactics): boolean {
  return play === "written";
}

export function wayOfPlaying({ play = "written" }: Tactics): string {
  return WAYS_OF_PLAYING[play];
}

/** A clause for each of these keys that a fight's own tactics give. */
export function changedAim(own: Tactics, ofFoes: boolean, system: System): Some<string> {
  const { target, priority, slips } = own;
  return [
    priority &&
      (priority.length > 0 ? `attacks ${priority.join(", then ")} before others` : "puts nobody before others"),
    target && `${priority?.length ? "otherwise " : ""}attacks ${(ofFoes ? targetsPicked : foesPicked)(system)[target]}`,
    slips !== undefined && `picks a random foe on ${slips} % of its turns`,
  ];
}

export function memberAim({ target, priority, slips }: ScenarioSpec["tactics"], system: System): string {
  const foe = foesPicked(system);
  const maySlip = slips > 0 && (target !== "random" || priority.length > 0);
  return `${attacks(priority, foe[target])}${maySlip ? `, but on ${slips} % of its turns a random foe` : ""}`;
}

/** Undefined for a foe that picks at random among all. */
export function foeAim(pack: Pack, system: System, runtime: Runtime): string | undefined {
  const written = writtenTacticsOf(pack, runtime);
  if (!playsAsWritten(written)) return wayOfPlaying(written);
  const { target, priority } = written;
  return target === "random" && priority.length === 0 ? undefined : attacks(priority, targetsPicked(system)[target]);
}

export function targetsInWords(foeTargets: ScenarioSpec["rules"]["foeTargets"]): string {
  return foeTargets === "living" ? "standing or fallen" : "standing";
}

export function exposureFigure(exposure: number | undefined): Fact | false {
  return exposure !== undefined && figure("Exposure", exposure);
}

/** How foes pick, where that is not evenly. */
export function aimRule({ aim, choices }: Runtime): Fact | false {
  const rules = present([
    aim.hasTactics || choices.plays.foe.size > 0
      ? "A foe picks at random, unless its block gives it tactics. A tie goes to the first."
      : "A foe picks at random.",
    aim.hasExposure &&
      "In a random pick each target has as many chances as its exposure, which is 1 unless its block gives another. One at 0 is picked only when nobody else can be, or by a foe whose tactics name it. An exposure that a rule changes goes back as the fight ends.",
  ]);
  return !aim.isEven && fact("Who gets attacked", rules.join(" "));
}

/** The table for `validate` of those whose exposure, targeting or way of playing is not the usual. */
export function targetingSheets(system: System, runtime: Runtime): Sheet[] {
  const side = [...runtime.side.directory.everyone()].flatMap((creature) => {
    const { exposure: ownExposure, targeting, player } = creature.enlistment;
    const own = { play: PLAYS[player.play] };
    if (ownExposure === USUAL_EXPOSURE && targeting.slips === 0 && playsAsWritten(own)) return [];
    const notes = present([
      ownExposure === 0 && "is picked only when nobody else can be, or by a foe's priority",
      ownExposure > USUAL_EXPOSURE && `has ${ownExposure} chances in a foe's random pick, where the usual is 1`,
      !playsAsWritten(own) && wayOfPlaying(own),
      playsAsWritten(own) && targeting.slips > 0 && `picks its target at random on ${targeting.slips} % of its turns`,
    ]);
    return [[creature.name, notes.join("; ")]];
  });
  const foes = runtime.field.packsMet.flatMap((pack) => {
    const aim = foeAim(pack, system, runtime);
    return aim === undefined ? [] : [[pack.breed.name, aim]];
  });
  const rows = [...side, ...foes];
  const { isInPlay } = runtime.choices;
  const title = isInPlay ? "Play, and who gets attacked" : "Who gets attacked";
  return rows.length === 0 ? [] : [{ title, columns: ["who", isInPlay ? "how" : "targeting"], rows }];
}
