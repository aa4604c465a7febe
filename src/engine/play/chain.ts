import { branch } from "../../dice/hash.js";
import { Period, stepEffects } from "../../schema/effects.js";
import type { Formula } from "../../schema/expression.js";
import { grouped, LIMITS, type Place, refusal } from "../../schema/messages.js";
import { amount, condition, key, optional, references, whole } from "../../schema/shape.js";
import { StepFigure, type StepLayout } from "../record/layout.js";
import { Outcome } from "../record/outcome.js";
import { State } from "./creature.js";
import type { Runtime } from "./runtime.js";
import * as story from "./story.js";
import { Cost } from "./work.js";

export const days = whole({ max: LIMITS.days });

/** The keys that a step of any kind takes. */
export const stepFields = {
  when: optional(condition, "a condition: the step is skipped each time it is false"),
  times: key(amount, 1, "how many times the step is played, worked out once"),
  spend: key(references(amount), {}, "supplies spent before the step"),
  gain: key(references(amount), {}, "supplies gained before the step, after spending"),
  do: stepEffects,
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
  effects: Formula | null;
  action: Action;
  days: number;
  /** Whether its days are days of rest. */
  restful: boolean;
}

export const TOO_MANY_STEPS = `a run would play more than the limit of ${grouped(LIMITS.stepsInRun)} steps. Nested times multiply: lower one.`;

export function playSteps(runtime: Runtime, steps: readonly Step[], stream: number): void {
  for (let i = 0; i < steps.length && runtime.runTotals.outcome === Outcome.Open; i++)
    playStep(runtime, steps[i], stream);
}

function playStep(runtime: Runtime, step: Step, parentStream: number): void {
  const { runTotals, trace } = runtime;
  const stream = branch(parentStream, step.salt);
  let times = 1;
  if (step.times !== null) {
    runtime.beginStream(stream);
    times = step.times();
  }
  runTotals.stepsPlayed += Math.max(1, times);
  if (runTotals.stepsPlayed > LIMITS.stepsInRun) throw refusal(TOO_MANY_STEPS, step.place);

  for (let time = 1; time <= times && runTotals.outcome === Outcome.Open; time++) {
    const visit = branch(stream, time);
    runtime.beginStream(visit);
    if (step.when !== null && step.when() === 0) {
      if (trace !== null) story.skipped(trace, step.layout);
    } else if (trace === null) {
      playVisit(runtime, step, visit);
    } else {
      story.step(trace, step.layout, time, times);
      trace.depth++;
      playVisit(runtime, step, visit);
      trace.depth--;
    }
  }
}

function playVisit(runtime: Runtime, step: Step, stream: number): void {
  const { runTotals } = runtime;
  const { deaths, allyDeaths, rounds, kills, record, gauges, arrivals } = runTotals;
  const { slot, index } = step.layout;
  runTotals.arriveAt(step.layout);
  runtime.work.spend(costOfVisit(runtime));
  if (arrivals !== null) {
    const columns = runtime.layout.gauges.length;
    runtime.rules.readGauges(gauges);
    arrivals.addAll(gauges, 0, gauges.length, index * columns);
    runtime.measures?.arrive(arrivals, (index + 1) * columns, stream);
  }
  runTotals.observer?.tension.arrive(index);
  if (step.trade !== null) step.trade();
  if (step.effects === null || survives(runtime, step.effects)) step.action(stream);
  if (runTotals.outcome === Outcome.Open) {
    runTotals.step = step.layout;
    runtime.rules.resolve();
    for (let day = 0; day < step.days; day++) passDay(runtime, step.restful);
    runtime.casualties.testDefeat();
  }
  runTotals.observer?.tension.leave(index);
  record[slot + StepFigure.AllDeaths] += runTotals.deaths - deaths;
  record[slot + StepFigure.AllRounds] += runTotals.rounds - rounds;
  record[slot + StepFigure.AllKills] += runTotals.kills - kills;
  record[slot + StepFigure.AllAllyDeaths] += runTotals.allyDeaths - allyDeaths;
}

/** The side, its weapons and the supplies are looked over at each. */
function costOfVisit({ side, layout, spec }: Runtime): number {
  return Cost.Visit + side.members.length * Cost.Turn + layout.armsCarried * Cost.Entry + spec.supplies.size;
}

function survives(runtime: Runtime, effects: Formula): boolean {
  effects();
  runtime.rules.resolve();
  return !runtime.casualties.testWipe();
}

function passDay(runtime: Runtime, restful: boolean): void {
  const { system, game, trace, rules, casualties, spec } = runtime;
  const { hooks } = system;
  const { party } = runtime.side;
  runtime.work.spend(party.length * Cost.Turn);
  for (let i = 0; restful && i < party.length; i++) if (party[i].state !== State.Dead) hooks.recover(game, party[i]);
  if (trace !== null) story.day(trace);
  runtime.renew(Period.Day);
  for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) hooks.endDay(game, party[i]);
  rules.endDay();
  for (let i = 0; i < party.length; i++) casualties.worsen(party[i], spec.rules.turnDays);
}
