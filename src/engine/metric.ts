/** A whole number that each run yields. A `rate` is 0 or 1. */
export interface Metric {
  name: string;
  kind: "rate" | "mean";
  meaning: string;
  /** Set where the scenario leaves it no other value. */
  certain?: number;
}

export function rate(name: string, meaning: string): Metric {
  return { name, kind: "rate", meaning };
}

export function mean(name: string, meaning: string): Metric {
  return { name, kind: "mean", meaning };
}
