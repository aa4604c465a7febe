/** The scenario and its changed versions, each at the knob's notches that have been asked for. */

import type { Override } from "../../scenario/compose/overrides.js";
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { getOrMake } from "../../schema/collections.js";
import { type InputError, refusal } from "../../schema/messages.js";
import { Candidate } from "../shared/candidate.js";
import type { Knob } from "./knob.js";
import { type Change, changesOf, type Thing } from "./things.js";

/** Plays points look by look, as `Evaluator.play` does. */
export type PlayPoints = (
  points: readonly CurvePoint[],
  judge: (played: readonly CurvePoint[]) => readonly CurvePoint[],
) => Promise<void>;

/** A point that proves invalid ends its curve's range. Only the scenario as it stands has to be valid. */
export class CurvePoint extends Candidate {
  constructor(
    readonly curve: Curve,
    readonly notch: number,
  ) {
    const { versions, thing } = curve;
    const skippable = thing !== undefined || notch !== 0;
    const without = thing?.kind === "ability" ? thing.path : "";
    const overrides = () => versions.overridesAt(notch, without === "" ? thing?.path : undefined);
    super(versions.scenario, { overrides, without, skippable, teacher: curve.teacher });
  }

  override get isValid(): boolean {
    const { curve, notch } = this;
    return curve.at(0).refusal === undefined && notch >= curve.least && notch <= curve.most;
  }

  override refuse(error: InputError): void {
    super.refuse(error);
    const { curve, notch } = this;
    if (notch < 0) curve.least = Math.max(curve.least, notch + 1);
    if (notch > 0) curve.most = Math.min(curve.most, notch - 1);
  }
}

/** One version of the scenario along the knob, from the notch `least` to the notch `most`. */
export class Curve {
  readonly points = new Map<number, CurvePoint>();
  least: number;
  most: number;

  /** `thing` is what is changed, if anything is. For `teacher`, see `CandidateOptions`. */
  constructor(
    readonly versions: Versions,
    readonly thing?: Thing,
    readonly teacher?: Scenario,
  ) {
    this.least = versions.knob.least;
    this.most = versions.knob.most;
  }

  at(notch: number): CurvePoint {
    return getOrMake(this.points, notch, () => new CurvePoint(this, notch));
  }
}

/** Says which overrides give each version of the scenario at each notch. */
export class Versions {
  private readonly changes = new Map<number, Map<string, Change>>();

  constructor(
    readonly scenario: Scenario,
    readonly knob: Knob,
  ) {}

  /** Throws an `InputError` if there is no such version. */
  overridesAt(notch: number, thing?: string): Override[] {
    const turned = notch === 0 ? [] : [overrideOf(this.knob.path, this.knob.valueAt(notch), "in")];
    const change = thing === undefined ? undefined : this.changesAt(notch).get(thing);
    // The knob may have taken away the thing's owner, and left nothing to change.
    if (change === undefined) return turned;
    if (change.override === undefined) throw refusal("it is at the top of its ladder.");
    return [...turned, change.override];
  }

  changesAt(notch: number): Map<string, Change> {
    return getOrMake(this.changes, notch, () => changesOf(this.scenario.with(this.overridesAt(notch)).draft));
  }
}
