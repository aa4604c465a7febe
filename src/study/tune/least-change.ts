/** The objective of goals: the least change that meets them all, and other ways to; or the nearest miss, and why. */
import { optionPlace } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather, grouped, InputError, type Problem, refusal } from "../../schema/messages.js";
import { percentileOf } from "../../stats/histogram.js";
import type { Axis, Value } from "../shared/axes.js";
import { describeValues, withValues } from "../shared/candidate.js";
import { sizeOf, valuesAt } from "../shared/grid.js";
import { IdleAxes } from "../shared/idle-axes.js";
import { conflictsIn } from "./conflicts.js";
import { turnsAlong } from "./monotonic.js";
import type { Objective, TuningCase, TuningSetup } from "./objective.js";
import { isSame, ownValue, valuesToSet } from "./own-values.js";
import { GoalCandidate } from "./search/goal-candidate.js";
import type { CandidatePool, Criteria } from "./search/pool.js";
import { BRIEF, FINAL_RACE, Search } from "./search/search.js";
import { type Position, searchKnobOf } from "./search/space.js";
import type { GoalAnswer, Proposal, TuneOptions, Widening } from "./tuning.js";
import { FIRST_VERDICT, type GoalVerdict, isAbsolute, isMet, isMissed, isPrecise, verdictOn } from "./verdicts.js";
import { wideningsFor } from "./widening.js";

const MOST_COMBINATIONS = 1_000_000_000_000;
const MOST_KNOBS = 20;
const MOST_CASES = 100;
/** Where along its values an axis is looked at, to see whether it changes anything. */
const SHARES = [0, 1, 0.5, 0.25, 0.75];

/** The standard errors by which a candidate must meet every goal in the search, before fresh dice are spent on it. */
const PROOF = 3;
const TRIES = { answer: 5, alternative: 2 };
/** A confirmation gets this many times the runs that the search needed, since the search's luck has chosen it. */
const CONFIRMATION_ROOM = 8;
const MOST_ALTERNATIVES = 3;
/** An alternative leaves out one of the main moves of those before it; or, where none can, makes only this share of one. */
const SHARES_KEPT = [0, 0.5, 0.8];
const FOR_A_FIRST_ALTERNATIVE = { ...BRIEF, patience: 5, runs: 120_000 };
/** The standard errors by which a figure must rise and fall before it is said to do both. */
const TURNING = 4;

export function leastChange({ scenario, cases, axes, precision }: TuningSetup, options: TuneOptions): Objective {
  refuseOver(MOST_KNOBS, axes.length, "paths to vary");
  refuseOver(MOST_COMBINATIONS, sizeOf(axes), "combinations");
  refuseOver(MOST_CASES, sizeOf(cases), "values of `for`");
  refuseIdle(scenario, [...cases, ...axes]);
  const asked = options.precision === undefined ? undefined : precision;
  return {
    answer: (tuningCase) => new LeastChange(tuningCase, options.where).answer(asked),
    isPrecise: ({ reachable, goals = [], metrics }) => !asked || !reachable || isPrecise({ goals, metrics }, asked),
    isSettled: ({ reachable }) => reachable,
  };
}

function refuseOver(most: number, count: number, things: string): void {
  if (count > most)
    throw refusal(`that is ${grouped(count)} ${things}, past the limit of ${grouped(most)}. Use fewer.`);
}

/**
 * Refuses an axis that changes nothing, as a sweep does, from a few lines along it. One line that changes is enough, since
 * an axis may be idle just while another is at one end.
 */
function refuseIdle(scenario: Scenario, axes: readonly Axis[]): void {
  const at = (share: number): number[] => axes.map(({ values }) => Math.round(share * (values.length - 1)));
  for (const [i, axis] of axes.entries()) {
    const problems: Problem[] = [];
    const isLive = SHARES.some((others) => {
      const idle = new IdleAxes(scenario, [axis]);
      let valid = 0;
      for (const index of new Set(SHARES.map((share) => at(share)[i]))) {
        const played = gather([], () => withValues(scenario, valuesAt(axes, at(others).with(i, index))));
        if (played === undefined) continue;
        idle.see([index], played);
        valid++;
      }
      const known = problems.length;
      gather(problems, () => idle.refuse());
      return problems.length === known && (valid > 1 || axis.values.length === 1);
    });
    if (!isLive && problems.length > 0) throw new InputError(problems.slice(0, 1));
  }
}

interface Choice {
  candidate: GoalCandidate;
  verdict: GoalVerdict;
}

class LeastChange {
  private readonly search: Search;
  private readonly pool: CandidatePool;
  private readonly scenario: Scenario;
  /** By path, what the scenario has before it is tuned. */
  private readonly own: Record<string, Value | undefined>;
  private rejected = 0;

  /** `where` is the condition as written, for messages. */
  constructor(
    private readonly tuningCase: TuningCase,
    private readonly where: string | undefined,
  ) {
    const { scenario, axes, goals } = tuningCase.setup;
    // A value may follow from those of `for`, and those may be valid only once it is tuned.
    this.scenario = gather([], () => withValues(scenario, tuningCase.fixed)) ?? scenario;
    this.own = Object.fromEntries(axes.map(({ path }) => [path, ownValue(this.scenario, path)]));
    const knobs = axes.map((axis) => searchKnobOf(axis, this.own[axis.path]));
    this.search = new Search(knobs, goals, tuningCase);
    this.pool = this.search.pool;
  }

  /** With a `precision`, an answer is played on until its figures are that precise. */
  async answer(precision: number | undefined): Promise<GoalAnswer> {
    const { search, pool, tuningCase } = this;
    await search.begin();
    if (pool.candidates.length === 0) throw this.nothingToPlay();
    const criteria = pool.allGoals(PROOF);
    await search.pursue(criteria);
    const first = (await this.confirmed(criteria, TRIES.answer)) ?? (await this.nearest());
    const reachable = isMet(first.verdict.goals);
    const [chosen, ...alternatives] = reachable ? await this.withAlternatives(first) : [first];
    const { candidate } = chosen;
    const verdict =
      reachable && precision ? await verdictOn(candidate, tuningCase, tuningCase.setup.cap, precision) : chosen.verdict;

    // Where the nearest may yet meet every goal, there is nothing to explain.
    const missed = verdict.goals.find(isMissed);
    const conflicts = missed === undefined ? [] : await conflictsIn(search, verdict.goals);
    const proposal = this.proposalOf({ candidate, verdict });
    return {
      ...proposal,
      for: tuningCase.fixed,
      reachable: isMet(verdict.goals),
      miss: missed?.status as GoalAnswer["miss"],
      before: proposal.changes.length === 0 ? proposal.goals : await this.before(),
      alternatives: alternatives.map((each) => this.proposalOf(each)),
      conflicts,
      widen: missed === undefined ? [] : await this.widenings({ candidate, verdict }),
      rejected: this.rejected,
      passedOver: {
        where: search.proposer.failedWhere,
        invalid: pool.faults.length,
        reason: pool.faults[0]?.[0].message,
      },
      monotonic: !this.turns(),
      ties: [],
      neighbours: [],
      runnersUp: [],
      screened: pool.candidates.map((each) => this.screened(each)),
    };
  }

  /** The best candidate by these criteria; or, while fresh dice do not bear that out, the next best. */
  private async confirmed(criteria: Criteria, tries: number): Promise<Choice | undefined> {
    for (let tried = 0, { z } = criteria; tried < tries; tried++) {
      const candidate = this.pool.best({ ...criteria, z });
      if (candidate === undefined) break;
      const most = CONFIRMATION_ROOM * Math.max(FIRST_VERDICT, candidate.runs);
      const verdict = await verdictOn(candidate, this.tuningCase, most);
      if (isMet(verdict.goals)) return { candidate, verdict };
      candidate.isRejected = true;
      this.rejected++;
      // All candidates share the search's dice, so the luck that flattered this one has flattered its rivals too.
      z += 0.5;
      await this.pool.race({ ...criteria, z }, FINAL_RACE);
    }
    return undefined;
  }

  private async nearest(): Promise<Choice> {
    const candidate = await this.pool.nearest();
    return { candidate, verdict: await verdictOn(candidate, this.tuningCase, this.tuningCase.setup.cap) };
  }

  /** A search can take what is rare for what never happens. For such a goal, wider values must pass fresh dice too. */
  private async widenings({ candidate: { readings }, verdict: { values } }: Choice): Promise<Widening[]> {
    const ways = await wideningsFor({ values, goals: this.pool.goals, readings }, this.tuningCase);
    const named = ways.flatMap(({ path, to }) => (to === undefined ? [] : [[path, to] as const]));
    if (named.length === 0 || !this.pool.goals.some(isAbsolute)) return ways;
    const wider = new GoalCandidate(this.tuningCase, this.pool.goals, { ...values, ...Object.fromEntries(named) });
    const { goals } = await verdictOn(wider, this.tuningCase, FIRST_VERDICT);
    return goals.some(isMissed) ? ways.map(({ path, direction }) => ({ path, direction })) : ways;
  }

  /** First the least change, which the search for an alternative may have bettered; then the others, most different first. */
  private async withAlternatives(first: Choice): Promise<Choice[]> {
    const { space } = this.pool;
    const differs = (position: Position, others: readonly Choice[], share: number): boolean =>
      others.every(({ candidate }) => space.doesWithout(position, candidate.position, share));
    const choices = [first];
    for (const share of SHARES_KEPT) {
      while (choices.length <= MOST_ALTERNATIVES && differs(space.home, choices, share)) {
        const criteria = this.pool.allGoals(PROOF, (position) => differs(position, choices, share));
        await this.search.descend(criteria, choices.length === 1 ? FOR_A_FIRST_ALTERNATIVE : BRIEF);
        const next = await this.confirmed(criteria, TRIES.alternative);
        if (next === undefined) break;
        choices.push(next);
      }
    }
    const [least] = choices.toSorted((a, b) => a.candidate.change - b.candidate.change);
    const kept = [least];
    for (const choice of choices.filter((each) => each !== least))
      if (differs(choice.candidate.position, kept, Math.max(...SHARES_KEPT))) kept.push(choice);
    return kept;
  }

  private async before(): Promise<GoalAnswer["before"]> {
    const untuned = new GoalCandidate(this.tuningCase, this.pool.goals, {});
    if (!(await this.tuningCase.canPlay(untuned))) return undefined;
    return (await verdictOn(untuned, this.tuningCase, FIRST_VERDICT)).goals;
  }

  private proposalOf({ candidate, verdict }: Choice): Proposal {
    const changes = Object.entries(valuesToSet(this.scenario, verdict.values)).map(([path, to]) => ({
      path,
      from: isSame(to, this.own[path]) ? undefined : this.own[path],
      to,
    }));
    return { ...verdict, changes, change: changeOf(candidate) };
  }

  private screened(candidate: GoalCandidate): GoalAnswer["screened"][number] {
    const figures = candidate.goals.map(({ figure, percentile }, goal) => [
      figure,
      percentile === undefined ? candidate.meanOf(goal).mean : percentileOf(candidate.figures[goal], percentile),
    ]);
    const values = this.tuningCase.variedIn(candidate);
    return { values, ...candidate.meanOf(0), change: changeOf(candidate), figures: Object.fromEntries(figures) };
  }

  /** Whether some goal's figure was shown both to rise and to fall along one knob. */
  private turns(): boolean {
    const { space, candidates, goals } = this.pool;
    const rangeOf = (goal: number) => (candidate: GoalCandidate) => {
      const { level, error } = candidate.readings[goal];
      return { low: level - TURNING * error, high: level + TURNING * error };
    };
    return space.knobs.some(
      ({ sizes }, knob) => sizes && goals.some((_, goal) => turnsAlong(knob, candidates, rangeOf(goal))),
    );
  }

  private nothingToPlay(): InputError {
    const { faults } = this.pool;
    const fixed = describeValues(this.tuningCase.fixed);
    const when = fixed && ` for ${fixed}`;
    if (faults.length === 0) {
      const message = `none of ${grouped(this.search.proposer.drawn)} combinations of the values meets this${when}. Loosen it, or widen a range.`;
      return refusal(message, optionPlace("where", this.where));
    }
    const message = `each of the ${grouped(faults.length)} combinations tried${when} makes the scenario invalid.`;
    return new InputError([{ message }, ...faults[0]]);
  }
}

function changeOf({ change }: GoalCandidate): number {
  return Math.round(change * 1_000) / 1_000;
}
