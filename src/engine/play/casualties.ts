/** What befalls the side: falls, deaths and infection, and the defeat that they may come to. */

import type { Formula } from "../../schema/expression.js";
import { Cause } from "../record/causes.js";
import { Outcome } from "../record/outcome.js";
import { ZoneTotal } from "../record/zone-totals.js";
import { type Creature, State } from "./creature.js";
import { cells, Offset } from "./fight-state.js";
import type { RuntimeParts } from "./runtime-parts.js";
import * as story from "./story.js";

export class Casualties {
  /** Set as the scenario is compiled. */
  loseWhen: { holds: Formula; cause: number } | null = null;

  constructor(private readonly parts: RuntimeParts) {}

  /** Every fall and death on the side passes through here. */
  lay(member: Creature, state: State.Fallen | State.Dead, cause: number, tell = story.laidLow): void {
    const { runTotals, side, layout, trace } = this.parts;
    const { totals, row } = member;
    const zones = runTotals.observer?.zones;
    if (member.inParty) {
      if (member.state === State.Standing) {
        runTotals.cause = cause;
        runTotals.falls++;
        zones?.count(row, ZoneTotal.Falls);
      }
      if (state === State.Dead) runTotals.countDeath(cause);
      runTotals.fallen += 1 - totals.everFell;
    } else if (state === State.Dead) {
      runTotals.countAllyDeath(cause);
    }
    if (state === State.Dead) {
      totals.deaths++;
      zones?.count(row, member.inParty ? ZoneTotal.Deaths : ZoneTotal.AllyDeaths);
    }
    totals.everFell = 1;
    totals.cause = cause;
    totals.fellIn = runTotals.step.index;
    side.setState(member, state);
    if (trace !== null) tell(trace, member, layout.causes.inWords(cause));
  }

  /** A death that sets off no ability: in a wipe, by turning, or by being left behind. */
  lose(member: Creature, cause: number, tell = story.laidLow): void {
    this.lay(member, State.Dead, cause, tell);
    this.parts.rules.depart(member.row);
  }

  raise(member: Creature): void {
    const { side, trace } = this.parts;
    if (member.state !== State.Fallen) return;
    side.setState(member, State.Standing);
    if (trace !== null) story.stands(trace, member);
  }

  infect(member: Creature): void {
    const { runTotals, trace } = this.parts;
    if (member.isInfected) return;
    if (member.inParty) runTotals.infected += 1 - member.totals.everInfected;
    cells[member.row + Offset.DaysInfected] = 0;
    member.totals.everInfected = 1;
    if (trace !== null) story.infected(trace, member);
  }

  cure(member: Creature): void {
    const { trace } = this.parts;
    if (!member.isInfected) return;
    cells[member.row + Offset.DaysInfected] = -1;
    if (trace !== null) story.cured(trace, member);
  }

  /** A day ends, and a living member who has now been infected for `turnDays` turns. */
  worsen(member: Creature, turnDays: number): void {
    if (member.state === State.Dead || !member.isInfected) return;
    if (++cells[member.row + Offset.DaysInfected] >= turnDays) this.lose(member, Cause.Turned);
  }

  /** Ends the run if no party member stands. Returns whether the run is over. */
  testWipe(): boolean {
    const { side, runTotals } = this.parts;
    if (side.partyStanding > 0) return false;
    runTotals.outcome = Outcome.Wipe;
    const { party } = side;
    for (let i = 0; i < party.length; i++) {
      if (party[i].state === State.Dead) continue;
      const { cause, fellIn } = party[i].totals;
      this.lose(party[i], fellIn === runTotals.step.index ? cause : Cause.StillDown, story.lostInWipe);
    }
    return true;
  }

  /** Ends the run in a wipe or a loss if either holds. Returns whether the run is over. */
  testDefeat(): boolean {
    if (this.testWipe()) return true;
    if (this.loseWhen === null || this.loseWhen.holds() === 0) return false;
    this.parts.runTotals.end(Outcome.Loss, this.loseWhen.cause);
    return true;
  }
}
