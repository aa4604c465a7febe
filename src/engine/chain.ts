import { branch } from "../dice/hash.js";
import { State } from "./creature.js";
import type { Formula } from "./expression.js";
import { Cause, StepFigure, type StepLayout } from "./layout.js";
import { grouped, LIMITS } from "./limits.js";
import { Outcome } from "./outcome.js";
import { type Place, refusal } from "./problems.js";
import type { Run } from "./run.js";
import { amount, condition, key, optional, references, whole } from "./shape.js";
import * as story from "./story.js";

export const days = whole({ max: LIMITS.days });

/** The keys that a step of any kind takes. */
export const stepFields = {
  when: optional(condition, "a condition: the step is skipped each time it is false"),
  times: key(amount, 1, "how many times the step is played, worked out once"),
  spend: key(references(amount), {}, "supplies spent before the step"),
  gain: key(references(amount), {}, "supplies gained before the step, after spending"),
  days: key(days, 0, "days that pass after the step"),
};

/** Plays one visit to a step. `stream` names the visit's dice; nested steps branch from it. */
export type Action = (stream: number) => void;

export interface Step {
  layout: StepLayout;
  place: Place;
  /** Tells its dice from those of its siblings. */
  salt: number;
  /** Null for once. */
  times: Formula | null;
  when: Formula | null;
  trade: (() => void) | null;
  action: Action;
  days: number;
  beginDay: (() => void) | null;
}

export const TOO_MANY_STEPS = `a run would play more than the limit of ${grouped(LIMITS.stepsInRun)} steps. Nested times multiply: lower one.`;

export function playSteps(run: Run, steps: readonly Step[], stream: number): void {
  for (let i = 0; i < steps.length && run.outcome === Outcome.Open; i++) playStep(run, steps[i], stream);
}

function playStep(run: Run, step: Step, parentStream: number): void {
  const stream = branch(parentStream, step.salt);
  let times = 1;
  if (step.times !== null) {
    run.dice.beginStream(stream);
    times = step.times();
  }
  run.stepsPlayed += Math.max(1, times);
  if (run.stepsPlayed > LIMITS.stepsInRun) throw refusal(TOO_MANY_STEPS, step.place);

  for (let time = 1; time <= times && run.outcome === Outcome.Open; time++) {
    const visit = branch(stream, time);
    run.dice.beginStream(visit);
    const { trace } = run;
    if (step.when !== null && step.when() === 0) {
      if (trace !== null) story.skipped(trace, step.layout);
    } else if (trace === null) {
      playVisit(run, step, visit);
    } else {
      story.step(trace, step.layout, time, times);
      trace.depth++;
      playVisit(run, step, visit);
      trace.depth--;
    }
  }
}

function playVisit(run: Run, step: Step, stream: number): void {
  const { deaths, rounds, kills, record } = run;
  const { slot } = step.layout;
  arriveAt(run, step.layout);
  if (step.trade !== null) step.trade();
  step.action(stream);
  if (run.outcome === Outcome.Open) leave(run, step);
  record[slot + StepFigure.AllDeaths] += run.deaths - deaths;
  record[slot + StepFigure.AllRounds] += run.rounds - rounds;
  record[slot + StepFigure.AllKills] += run.kills - kills;
}

function leave(run: Run, step: Step): void {
  run.step = step.layout;
  for (let day = 0; day < step.days; day++) {
    if (step.beginDay !== null) step.beginDay();
    endDay(run);
  }
  run.testDefeat();
}

function arriveAt(run: Run, step: StepLayout): void {
  run.step = step;
  if (run.record[step.slot + StepFigure.Visits]++ === 0) run.visited[run.visitedCount++] = step;
  const { arrivals, supplies } = run;
  if (arrivals === null) return;
  const gauges = run.layout.gauges.length;
  const column = step.index * gauges;
  arrivals.add(column, run.side.partyStanding);
  run.gauge(arrivals, column + 1);
  for (let i = 0; i < supplies.length; i++) arrivals.add(column + gauges - supplies.length + i, supplies[i]);
}

function endDay(run: Run): void {
  if (run.trace !== null) story.day(run.trace);
  run.endDay();
  const { party } = run.side;
  for (let i = 0; i < party.length; i++) {
    const { state, history } = party[i];
    if (state === State.Dead || history.daysInfected < 0) continue;
    if (++history.daysInfected >= run.sharedRules.turnDays) run.kill(party[i], Cause.Turned);
  }
}
