/** The chance of each number of successes, from 0 to `runs`. */
export function binomial(runs, rate) {
  let log = runs * Math.log1p(-rate);
  return Array.from({ length: runs + 1 }, (_, count) => {
    if (count > 0) log += Math.log(((runs - count + 1) / count) * (rate / (1 - rate)));
    return Math.exp(log);
  });
}

/** The exact chance that `holds(count)`, leaving out counts too unlikely to matter. */
export function chanceThat(runs, rate, holds) {
  return binomial(runs, rate).reduce((sum, chance, count) => (chance > 1e-18 && holds(count) ? sum + chance : sum), 0);
}

export const misses = ({ low, high }, truth) => truth < low || truth > high;
