import { State } from "../../engine/creature.js";
import type { Enemy } from "./foes.js";
import { heal } from "./hit-points.js";
import { moved } from "./ladder.js";
import type { Squad } from "./squad.js";
import * as story from "./story.js";
import type { Survivor } from "./survivor.js";

export function awardExperience(run: Squad, { breed }: Enemy, killer: Survivor): void {
  if (breed.living) return;
  const xp = breed.hp * run.rules.xpPerHp;
  if (run.rules.xpGoesTo === "killer") {
    if (killer.history.inParty) earn(run, killer, xp);
    return;
  }
  const { standing, partyStanding } = run.side;
  for (let i = 0; i < partyStanding; i++) earn(run, standing.at[i], xp);
}

function earn(run: Squad, member: Survivor, xp: number): void {
  member.xp += xp;
  run.xpEarned += xp;
  if (run.trace !== null) story.earned(run.trace, member, xp);
}

export function advanceAtRest(run: Squad): void {
  const { party } = run.side;
  for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) advance(run, party[i]);
}

function advance(run: Squad, member: Survivor): void {
  const { rules } = run;
  const plan = member.character.advance;
  for (; member.advances < plan.length; member.advances++) {
    const entry = plan[member.advances];
    let cost = entry === "hp" ? rules.hpCost : rules.mvCost;
    if (entry !== "hp" && entry !== "mv") cost = rules.abilityCost * moved(member[entry], 1);
    if (cost > member.xp) return;
    member.xp -= cost;
    if (run.trace !== null) story.advanced(run.trace, member, entry, cost);

    if (entry === "hp") gainHitPoints(run, member, 1);
    else if (entry === "mv") member.mv++;
    else member[entry] = moved(member[entry], 1);
    if (entry === "health") gainHitPoints(run, member, rules.hpPerHealthStep);
  }
}

function gainHitPoints(run: Squad, member: Survivor, amount: number): void {
  member.maxHp += amount;
  heal(run, member, amount);
}
