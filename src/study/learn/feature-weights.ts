/**
 * The weights of one feature. Each bin has a step, which applies from that bin up and so learns trends from few runs; and
 * a bump, which applies to it alone and so makes edges sharp. Both are learned by regularised dual averaging (Xiao, 2010):
 * each is as high as the evidence for it is strong, and stays 0 on weak evidence.
 */
import { sumSimple } from "simple-statistics";
import { BIN_FLOORS } from "../../engine/policy/policy.js";

const BINS = BIN_FLOORS.length;
const NONE = new Float64Array(0);

/** The height of a step for each standard error of evidence, and the standard errors that count for nothing. */
export interface Pace {
  rate: number;
  threshold: number;
}

export class FeatureWeights {
  /** By bin. There may be many thousands of these objects, so each list ends at the last bin that has been seen. */
  weights = NONE;
  /** By bin: the gradient of the lesson in hand, and the information of all lessons. */
  private gradient = NONE;
  private information = NONE;
  /** For the step and then the bump of each bin: the sum of its gradients over the lessons, and of their squares. */
  private sums = NONE;
  private squares = NONE;
  private first = BINS;
  private last = -1;
  private hasNews = false;

  /** With `hasBias`, there is also a step that applies to every bin. */
  constructor(private readonly hasBias: boolean) {}

  /** `sums` has a gradient and an information for each bin, from `at` on. */
  add(first: number, last: number, sums: readonly number[], at: number): void {
    this.first = Math.min(this.first, first);
    this.last = Math.max(this.last, last);
    this.hasNews = true;
    if (last >= this.weights.length) this.makeRoom(last + 1);
    for (let bin = first, i = at; bin <= last; bin++) {
      this.gradient[bin] += sums[i++];
      this.information[bin] += sums[i++];
    }
  }

  /** Each step and bump is centred on the bins that occur, so that none takes over the work of the bias. */
  learn(pace: Pace): void {
    if (!this.hasNews) return;
    const { first, last, gradient, information, weights } = this;
    let [gradientAbove, informationAbove] = [0, 0];
    for (let bin = first; bin <= last; bin++) {
      gradientAbove += gradient[bin];
      informationAbove += information[bin];
    }
    if (informationAbove === 0) return;
    const [wholeGradient, wholeInformation] = [gradientAbove, informationAbove];
    let height = this.hasBias ? this.heightOf(0, wholeGradient, pace) : 0;
    let centre = 0;
    weights[first] = height;
    for (let bin = first + 1; bin <= last; bin++) {
      gradientAbove -= gradient[bin - 1];
      informationAbove -= information[bin - 1];
      const share = informationAbove / wholeInformation;
      if (information[bin] > 0 && share < 1) {
        const step = this.heightOf(2 * bin, gradientAbove - share * wholeGradient, pace) / Math.sqrt(last - first);
        height += step;
        centre += step * share;
      }
      weights[bin] = height;
    }
    for (let bin = first; last - first > 1 && bin <= last; bin++) {
      const share = information[bin] / wholeInformation;
      const bump = this.heightOf(2 * bin + 1, gradient[bin] - share * wholeGradient, pace);
      weights[bin] += bump;
      centre += bump * share;
    }
    weights.fill(weights[first], 0, first);
    for (let bin = 0; bin <= last; bin++) weights[bin] -= centre;
    gradient.fill(0);
    this.hasNews = false;
  }

  /** It is equal for two features that have had equal values all along. */
  get fingerprint(): number {
    let sum = 0;
    for (let bin = this.first; bin <= this.last; bin++) sum += this.information[bin] * (1 + bin * bin);
    return sum;
  }

  /** The first bin that has at least half of the information below it. */
  get median(): number {
    const half = sumSimple([...this.information]) / 2;
    let bin = 0;
    for (let below = 0; below < half; bin++) below += this.information[bin];
    return bin;
  }

  /** How far the sum of some weights strays over the bins that occur here: from its mean if `isCentred`, and else from 0. */
  spreadOf(parts: readonly FeatureWeights[], isCentred: boolean): number {
    let [whole, sum, squares] = [0, 0, 0];
    for (let bin = this.first; bin <= this.last; bin++) {
      const weight = weightAt(parts, bin);
      whole += this.information[bin];
      sum += this.information[bin] * weight;
      squares += this.information[bin] * weight * weight;
    }
    return whole === 0 ? 0 : Math.sqrt(Math.max(0, squares - (isCentred ? (sum * sum) / whole : 0)) / whole);
  }

  private makeRoom(bins: number): void {
    this.weights = lengthened(this.weights, bins).fill(this.weights.at(-1) ?? 0, this.weights.length);
    this.gradient = lengthened(this.gradient, bins);
    this.information = lengthened(this.information, bins);
    this.sums = lengthened(this.sums, 2 * bins);
    this.squares = lengthened(this.squares, 2 * bins);
  }

  private heightOf(part: number, evidence: number, { rate, threshold }: Pace): number {
    this.sums[part] += evidence;
    this.squares[part] += evidence * evidence;
    const strength = this.sums[part] / Math.sqrt(this.squares[part] + 1);
    return rate * Math.sign(strength) * Math.max(0, Math.abs(strength) - threshold);
  }
}

export function weightAt(parts: readonly FeatureWeights[], bin: number): number {
  let weight = 0;
  for (const { weights } of parts) weight += weights[Math.min(bin, weights.length - 1)] ?? 0;
  return weight;
}

function lengthened(list: Float64Array, length: number) {
  const longer = new Float64Array(length);
  longer.set(list);
  return longer;
}
