import { type Creature, State } from "../../../engine/index.js";
import { moved } from "../keys/ladder.js";
import type { Enemy } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import { Survivor } from "../state/survivor.js";
import { raiseHitPoints } from "./hit-points.js";

export function awardExperience(game: Squad, { breed, maxHp }: Enemy, killer: Creature | null): void {
  if (breed.living || !(killer instanceof Survivor)) return;
  const xp = maxHp * game.rules.xpPerHp;
  if (game.rules.xpGoesTo === "killer") {
    if (killer.inParty) earn(game, killer, xp);
    return;
  }
  const { standing, partyStanding } = game.side;
  for (let i = 0; i < partyStanding; i++) earn(game, standing.at[i], xp);
}

function earn(game: Squad, member: Survivor, xp: number): void {
  member.xp += xp;
  game.xpEarned += xp;
  game.story?.earned(member, xp);
}

export function advanceAtRest(game: Squad): void {
  const { party } = game.side;
  for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) advance(game, party[i]);
}

function advance(game: Squad, member: Survivor): void {
  const { rules } = game;
  const plan = member.character.advance;
  for (; member.advances < plan.length; member.advances++) {
    const entry = plan[member.advances];
    let cost = entry === "hp" ? rules.hpCost : rules.mvCost;
    if (entry !== "hp" && entry !== "mv") cost = rules.abilityCost * moved(member[entry], 1);
    if (cost > member.xp) return;
    member.xp -= cost;
    game.story?.advanced(member, entry, cost);

    if (entry === "hp") gainHitPoints(game, member, 1);
    else if (entry === "mv") member.mv++;
    else member[entry] = moved(member[entry], 1);
    if (entry === "health") gainHitPoints(game, member, rules.hpPerHealthStep);
  }
}

function gainHitPoints(game: Squad, member: Survivor, amount: number): void {
  raiseHitPoints(game, member, amount, member.maxHp + amount);
}
