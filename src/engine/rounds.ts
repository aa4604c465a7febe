/** The round loop: who enters, who acts, and when a fight is over. */

import { State } from "./creature.js";
import type { Formula } from "./expression.js";
import type { Run } from "./run.js";
import * as story from "./story.js";
import { Role } from "./turn-order.js";
import type { Waves } from "./waves.js";

export const enum Ending {
  Won,
  Fled,
  /** Fled, and the fallen could not be carried. */
  FledOnFoot,
  Wiped,
  Stalemate,
  Undecided,
}

export interface Fight {
  waves: Waves;
  winWhen: Formula | null;
  fleeWhen: Formula | null;
}

/** The dead roll no initiative. They keep a place at the end of the order, where their turns count as sat out. */
const LAST = -(1 << 30);

export function playRounds(run: Run, fight: Fight): Ending {
  const { field, trace } = run;
  const { waves } = fight;
  waves.reset();
  run.order.reset(run.side.members.length);
  for (let round = 1; round <= run.sharedRules.maxRounds; round++) {
    run.round = round;
    if (waves.hasMore()) waves.queueDue();
    if (field.outstanding === 0) return Ending.Won;
    run.rounds++;
    run.hits = 0;
    if (trace !== null) {
      story.round(trace, round);
      trace.depth++;
    }
    const firstNew = field.entered;
    if (waves.hasMore()) waves.fillField();
    const contested = field.size > 0;
    const ending = playRound(run, fight, firstNew);
    if (trace !== null) trace.depth--;
    run.dryRounds += Number(contested) & Number(run.hits === 0);
    if (ending !== Ending.Undecided) return ending;
  }
  return Ending.Stalemate;
}

function playRound(run: Run, { winWhen, fleeWhen }: Fight, firstNew: number): Ending {
  const { field } = run;
  if (run.round === 1) {
    if (field.size > 0) run.surprise();
    if (run.isDecided()) return decision(run);
    rollInitiative(run, firstNew);
  } else if (field.entered > firstNew) {
    rollInitiative(run, firstNew);
  }
  if (fleeWhen !== null && field.size > 0 && fleeWhen() !== 0) return flee(run);
  takeTurns(run);
  if (run.isDecided()) return decision(run);
  return winWhen !== null && winWhen() !== 0 ? Ending.Won : Ending.Undecided;
}

/** A clear fight is won before a wipe is tested: its end may put a member back on its feet. */
function decision(run: Run): Ending {
  return run.field.outstanding === 0 ? Ending.Won : Ending.Wiped;
}

function rollInitiative(run: Run, firstNew: number): void {
  const { field, order } = run;
  if (run.round === 1) {
    const { members } = run.side;
    for (let i = 0; i < members.length; i++) {
      order.addMember(members[i], members[i].state === State.Dead ? LAST : run.memberInitiative(members[i]));
    }
  }
  for (let i = firstNew; i < field.entered; i++)
    order.addFoe(field.foes[i], run.foeInitiative(field.foes[i], firstNew));
  order.seatNewcomers();
}

function flee(run: Run): Ending {
  run.fled++;
  if (run.trace !== null) story.flees(run.trace);
  const onFoot = run.flee();
  if (run.isDecided()) return decision(run);
  return onFoot ? Ending.FledOnFoot : Ending.Fled;
}

function takeTurns(run: Run): void {
  const { head } = run.order;
  for (let seat = head.next; seat !== head && !run.isDecided(); seat = seat.next) {
    if (seat.role === Role.Foe) run.foeTurn(seat.foe);
    else if (seat.member.state === State.Standing) run.memberTurn(seat.member);
    else if (seat.role === Role.Party) run.idleTurns++;
  }
}
