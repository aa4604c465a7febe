/** Writes what the scenario's own rules do as a fight begins, and as turns begin and end. */
import { not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { eachMember } from "../../engine/emit/events.js";
import { FightCell } from "../../engine/play/fight-state.js";
import { Period } from "../../schema/effects.js";
import * as story from "../play/status-story.js";
import { countTurn } from "./expiry.js";
import { enterZone } from "./moving.js";
import type { Emitter } from "./site.js";
import { keepTime } from "./status-time.js";
import { bears, statusesOf } from "./statuses.js";

export function marksTurns(emitter: Emitter): boolean {
  const { facts, cells } = emitter;
  return facts.hasBudget || cells.turns !== undefined || renewsOnAnyTurn(emitter) || cells.statuses.size > 0;
}

function renewsOnAnyTurn({ rules, cells }: Emitter): boolean {
  const periods = [
    ...[...cells.uses.keys()].map(({ per }) => per),
    ...[...cells.starts.keys()].map((stat) => rules.stats.periodOf(stat)),
  ];
  return periods.includes("any turn");
}

/** Ruling: a new fight also brings back what a turn does, just as it fills the budget. */
export function beginFight(emitter: Emitter): void {
  emitter.stats.noteChange("round");
  if (!marksTurns(emitter)) return;
  eachMember(emitter.fight, (member) => {
    emitter.code.if(member.isAlive, () => enterZone(emitter, member));
    renewTurns(emitter, member);
    emitter.stats.fillBudget(member);
  });
}

/** A status that ends as a turn begins adds nothing to that turn's budget. */
export function beginTurn(emitter: Emitter, creature: CreatureCode): void {
  renewTurns(emitter, creature);
  countTurn(emitter, creature, "turn");
  keepTime(emitter, (time) => emitter.code.send(time, "beginTurn", creature.row));
  emitter.stats.fillBudget(creature);
}

export function endTurn(emitter: Emitter, creature: CreatureCode): void {
  keepTime(emitter, (time) => emitter.code.send(time, "endTurn"));
  emitter.code.if(not(emitter.fight.isDecided), () => countTurn(emitter, creature, "turn end"));
}

function renewTurns(emitter: Emitter, creature: CreatureCode): void {
  const { code, fight, cells } = emitter;
  if (cells.turns !== undefined) code.add(creature.cell(cells.turns), 1);
  if (renewsOnAnyTurn(emitter)) code.add(fight.cell(FightCell.Epochs + Period.AnyTurn), 1);
}

/** For a replay: the first status that keeps a creature from acting, if any does. */
export function tellHelpless(emitter: Emitter, creature: CreatureCode): void {
  const { code, fight } = emitter;
  if (fight.runtime.trace === null) return;
  code.escapable((leave) => {
    for (const status of statusesOf(emitter, creature).filter(({ spec }) => spec.helpless))
      code.if(bears(emitter, creature, status), () => {
        fight.tell(story.helpless, () => [creature, status.name]);
        leave();
      });
  });
}
