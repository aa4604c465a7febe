/** Writes what the scenario's own rules do as a creature joins a fight, and as its turns begin and end. */
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { FightCell } from "../../engine/play/fight-state.js";
import { Period } from "../../schema/effects.js";
import * as story from "../play/status-story.js";
import { countTurn } from "./expiry.js";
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
export function joinFight(emitter: Emitter, creature: CreatureCode): void {
  renewTurns(emitter, creature);
  emitter.stats.fillBudget(creature);
}

/** A status that ends as a turn begins adds nothing to that turn's budget. */
export function beginTurn(emitter: Emitter, creature: CreatureCode): void {
  renewTurns(emitter, creature);
  countTurn(emitter, creature, "turn");
  keepTime(emitter, (time) => emitter.code.send(time, "beginTurn", creature.row));
  emitter.stats.fillBudget(creature);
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
        fight.tell(story.helpless, () => [creature, code.object(status.name)]);
        leave();
      });
  });
}
