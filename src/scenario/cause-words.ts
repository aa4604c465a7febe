import type { Scenario } from "./scenario.js";

/** A cause as a result labels it, in plain words. `path` is that of the step in which it happened. */
export function causeInWords({ layout: { causes } }: Scenario, label: string, path: string): string {
  const cause = causes.find(label, path);
  return cause === undefined ? label : causes.inWords(cause);
}
