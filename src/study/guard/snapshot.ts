import { OWN_FIGURES, StepFigure } from "../../engine/record/layout.js";
import type { Tallies } from "../../run/batch.js";
import { type GuardedFigure, guardedMembers } from "../../scenario/expect/guarded.js";
import type { Scenario } from "../../scenario/scenario.js";
import { isSameName } from "../../schema/messages.js";
import { type Histogram, type Moments, momentsOf, padded } from "../../stats/histogram.js";
import { byMetric, runsEnding } from "../shared/summary.js";
import type { Baseline, BaselineSnapshot } from "./baseline-file.js";

function rounded(histogram: Histogram): [mean: number, sd: number] {
  const { mean, sd } = momentsOf(histogram);
  // Seven digits of a large mean could be coarser than its noise.
  return [Number(Math.abs(mean) < 1 ? mean.toPrecision(7) : mean.toFixed(6)), Number(sd.toPrecision(5))];
}

/** The foes of a wave enter in the order of their keys, so that order is an input, though no path sets it. */
function waveOrders({ settings }: Scenario): [path: string, order: string][] {
  const waves = new Map<string, string[]>();
  for (const { path, shape } of settings) {
    const [, wave, foe] = /^(chain\..+\.foes)\.("(?:[^"]|"")*"|[^."]+)$/.exec(path) ?? [];
    if (wave !== undefined && shape.type === "amount") waves.set(wave, [...(waves.get(wave) ?? []), foe]);
  }
  return [...waves].filter(([, foes]) => foes.length > 1).map(([wave, foes]) => [wave, `[${foes.join(", ")}]`]);
}

export function snapshotOf(scenario: Scenario, tallies: Tallies): BaselineSnapshot {
  const { layout } = scenario;
  const { runs, slots } = tallies;
  const steps = layout.steps.map((step) => {
    const defeats = runsEnding({ first: step.index, last: step.index, outcome: "defeat" }, layout, tallies);
    const figures: [string, Histogram][] = [
      ...Object.entries(OWN_FIGURES).map(([name, i]): [string, Histogram] => [name, slots[step.slot + i]]),
      ["ally_deaths", slots[step.slot + StepFigure.AllyDeaths]],
      ["defeats", [[1, defeats]]],
    ];
    const moments = figures.map(([name, histogram]) => [name, rounded(padded(histogram, runs))] as const);
    return [step.path, Object.fromEntries(moments.filter(([, [mean]]) => mean > 0))];
  });
  const members = guardedMembers(layout).map(({ part, figures, slot }) => [
    part.path,
    Object.fromEntries(figures.map(({ name }, i) => [name, rounded(padded(slots[slot + i], runs))])),
  ]);
  return {
    runs,
    metrics: byMetric(layout.metrics, slots, (histogram) => {
      const [mean, sd] = rounded(histogram);
      return { mean, sd };
    }),
    members: Object.fromEntries(members),
    steps: Object.fromEntries(steps),
    inputs: Object.fromEntries([...scenario.inputs(), ...waveOrders(scenario)]),
  };
}

/** Whether a step's figure was measured, and so is 0 if it is left out. Format 1 measured nothing of allies. */
export function measuresAtSteps({ members }: BaselineSnapshot, figure: string): boolean {
  return members !== undefined || figure !== "ally_deaths";
}

/** Undefined if the snapshot does not hold the figure. */
export function momentsIn(snapshot: BaselineSnapshot, { part, stored }: GuardedFigure): Moments | undefined {
  const { runs, metrics, members, steps } = snapshot;
  if (part === undefined) return Object.hasOwn(metrics, stored) ? { ...metrics[stored], runs } : undefined;
  const step = steps[part.path];
  if (step !== undefined && !measuresAtSteps(snapshot, stored)) return undefined;
  const held = step === undefined ? members?.[part.path]?.[stored] : (step[stored] ?? [0, 0]);
  return held && { mean: held[0], sd: held[1], runs };
}

export type InputChange = ReturnType<typeof changedInputs>[number];

/** A value is null where there is no such input. */
export function changedInputs(before: BaselineSnapshot["inputs"], after: BaselineSnapshot["inputs"]) {
  const [old, current] = [before, after].map((inputs) => new Map(Object.entries(inputs)));
  return [...new Set([...current.keys(), ...old.keys()])]
    .map((path) => ({ path, old: old.get(path) ?? null, new: current.get(path) ?? null }))
    .filter((change) => change.old !== change.new);
}

/** A baseline knows nothing of the keys that later versions add. At its default, such a key is no change. */
export function withoutNewDefaults(changes: InputChange[], scenario: Scenario): InputChange[] {
  if (changes.every(({ old }) => old !== null)) return changes;
  const slots = new Map(scenario.draft.slots.map((slot) => [slot.path, slot]));
  const isDefault = ({ path, new: value }: InputChange): boolean => {
    const slot = slots.get(path);
    if (slot?.node === undefined) return slot !== undefined;
    const { fallback } = slot.field;
    return fallback !== undefined && value === (Array.isArray(fallback) ? `[${fallback.join(", ")}]` : `${fallback}`);
  };
  return changes.filter((change) => change.old !== null || !isDefault(change));
}

/** The base's snapshot, or a variant's with its inputs whole. */
export function snapshotIn(baseline: Baseline, variant: string | undefined): BaselineSnapshot | undefined {
  if (variant === undefined) return baseline;
  const own = baseline.variants.find(({ name }) => isSameName(name, variant));
  return own && { ...own, inputs: { ...baseline.inputs, ...own.inputs } };
}
