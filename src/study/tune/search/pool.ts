/** Every combination that a search has played, and the race among them. */
import { product, sumSimple } from "simple-statistics";
import { totalOf } from "../../../schema/collections.js";
import type { Problem } from "../../../schema/messages.js";
import { atLooks } from "../../shared/evaluator.js";
import { contendersAmong, looksUpTo } from "../../shared/race.js";
import type { TuningCase } from "../objective.js";
import type { TunedGoal } from "../targets.js";
import { GoalCandidate } from "./goal-candidate.js";
import { chanceOf, type GoalReading, marginToBand, roomFor } from "./readings.js";
import { type Position, ROUNDING, type Space } from "./space.js";

const FIRST_LOOK = 100;
/** Fewer runs than this may have missed a rare event altogether. */
const LEAST_TO_MEET = 400;
/** A candidate leaves the race when it lacks the room that it needs by this many standard errors. */
const OUT = 2.5;
/** The runs of one round: enough to keep threads busy, and few enough that the next round can choose again. */
const ROUND_RUNS = 3_200;
/** A favourite that will more likely than not prove itself may overrun the budget this many times. */
const OVERRUN = 10;
const NEAREST = { candidates: 12, runs: 6_400, z: 2 };
const LEAST_UNIT = 0.05;

/** The room that a candidate needs, in spreads of one run: for a rate, about a point. See `roomFor`. */
export const USUAL_FINENESS = 0.02;

/** What is sought: the least change, among the positions allowed, that meets these goals by `z` standard errors. */
export interface Criteria {
  goals: readonly number[];
  allows(position: Position): boolean;
  z: number;
}

export class CandidatePool {
  readonly candidates: GoalCandidate[] = [];
  /** For each combination that makes the scenario invalid, why. */
  readonly faults: (readonly Problem[])[] = [];
  private readonly seen = new Map<string, GoalCandidate>();
  private readonly cap: number;
  private readonly looks: number[];

  constructor(
    readonly space: Space,
    readonly goals: readonly TunedGoal[],
    readonly tuningCase: TuningCase,
  ) {
    this.cap = tuningCase.setup.cap;
    this.looks = looksUpTo(this.cap, FIRST_LOOK, 2);
  }

  get played(): number {
    return totalOf(this.candidates, "runs");
  }

  allGoals(z: number, allows: Criteria["allows"] = () => true): Criteria {
    return { goals: [...this.goals.keys()], allows, z };
  }

  has(position: Position): boolean {
    return this.seen.has(position.join());
  }

  /** Gives the new positions their first runs. Returns the valid candidates at all of them, new or not. */
  async enter(positions: readonly Position[]): Promise<GoalCandidate[]> {
    const { space, goals, tuningCase, candidates, seen } = this;
    const known = candidates.length;
    for (const position of positions) {
      if (this.has(position) || !space.passes(position)) continue;
      const candidate = new GoalCandidate(
        tuningCase,
        goals,
        space.valuesAt(position),
        position,
        space.changeOf(position),
      );
      seen.set(position.join(), candidate);
      if (await tuningCase.canPlay(candidate)) candidates.push(candidate);
      else this.faults.push(candidate.refusal?.problems ?? []);
    }
    await this.playUpTo(candidates.slice(known), FIRST_LOOK);
    return positions.flatMap((position) => seen.get(position.join()) ?? []).filter(({ isValid }) => isValid);
  }

  best(criteria: Criteria): GoalCandidate | undefined {
    const meeting = this.candidates.filter((each) => this.meets(each, criteria) && criteria.allows(each.position));
    return meeting.sort((a, b) => a.change - b.change)[0];
  }

  /** Only a lesser change than this can better the best. */
  changeToBeat(criteria: Criteria): number {
    return (this.best(criteria)?.change ?? Number.POSITIVE_INFINITY) - ROUNDING;
  }

  /** Gives more runs to the candidates that could yet better the best, the most promising first, for about `budget` runs. */
  async race(criteria: Criteria, budget: number, fineness = USUAL_FINENESS): Promise<void> {
    const start = this.played;
    const mayMeet = ({ readings }: GoalCandidate): boolean =>
      criteria.goals.every(
        (g) => marginToBand(readings[g]) + OUT * readings[g].error >= roomFor(readings[g], fineness),
      );
    let changeToBeat = this.changeToBeat(criteria);
    let open = this.candidates.filter(
      (each) => !each.isRejected && each.change < changeToBeat && criteria.allows(each.position),
    );
    const judge = (played: readonly GoalCandidate[]): GoalCandidate[] => {
      for (const each of played)
        if (this.meets(each, criteria)) changeToBeat = Math.min(changeToBeat, each.change - ROUNDING);
      open = open.filter((each) => each.change < changeToBeat && each.runs < this.cap && mayMeet(each));
      const ranked = open
        .map((candidate) => {
          const { readings, change, runs } = candidate;
          const chance = product(criteria.goals.map((g) => chanceOf(readings[g], fineness)));
          const gain = Number.isFinite(changeToBeat) ? changeToBeat - change : 1 / (1 + change);
          return { candidate, chance, promise: (chance * gain) / Math.sqrt(runs + ROUND_RUNS) };
        })
        .sort((a, b) => b.promise - a.promise);
      const spent = this.played - start;
      const going = ranked.filter(({ chance }) => spent < (chance > 0.5 ? OVERRUN * budget : budget));
      let runs = 0;
      const last = going.findIndex(({ candidate }) => {
        runs += candidate.runs;
        return runs >= ROUND_RUNS;
      });
      return going.slice(0, last < 0 ? undefined : last + 1).map(({ candidate }) => candidate);
    };
    await this.tuningCase.evaluator.play(judge([]), atLooks(this.looks), judge);
  }

  playUpTo(candidates: readonly GoalCandidate[], runs: number): Promise<void> {
    return this.tuningCase.evaluator.play(candidates, () => Math.min(runs, this.cap));
  }

  /** Races for the candidate that falls least short of all the goals. */
  async nearest(): Promise<GoalCandidate> {
    const units = this.units();
    const nearer = (a: GoalCandidate, b: GoalCandidate): number =>
      shortfallOf(a, units) - shortfallOf(b, units) || a.change - b.change;
    let contenders = this.candidates.toSorted(nearer).slice(0, NEAREST.candidates);
    await this.tuningCase.evaluator.play(contenders, atLooks(this.looks.filter((runs) => runs <= NEAREST.runs)), () => {
      contenders = contendersAmong(contenders, (each) => ({
        low: -shortfallOf(each, units, NEAREST.z),
        high: -shortfallOf(each, units, -NEAREST.z),
      }));
      return contenders;
    });
    return contenders.sort(nearer)[0];
  }

  /** By goal, how far the knobs move its level, so that one goal's shortfall can be weighed against another's. */
  units(): number[] {
    return this.goals.map((_, goal) => {
      const levels = this.candidates.map(({ readings }) => readings[goal].level);
      return Math.max(LEAST_UNIT, (Math.max(...levels) - Math.min(...levels)) / 4);
    });
  }

  private meets({ readings, runs, isRejected }: GoalCandidate, { goals, z }: Criteria): boolean {
    if (isRejected || runs < Math.min(LEAST_TO_MEET, this.cap)) return false;
    return goals.every((goal) => marginToBand(readings[goal]) >= z * readings[goal].error);
  }
}

/** How far a candidate is from having room in the bands of `goals`, if each level is `z` standard errors worse. */
export function shortfallOf(
  { readings }: { readings: readonly GoalReading[] },
  units: readonly number[],
  z = 0,
  goals: readonly number[] = [...units.keys()],
): number {
  return sumSimple(
    goals.map((goal) => {
      const reading = readings[goal];
      return Math.max(0, roomFor(reading, USUAL_FINENESS) - marginToBand(reading) + z * reading.error) / units[goal];
    }),
  );
}
