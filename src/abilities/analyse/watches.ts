/** Finds what each `while` waits on, so that most need testing only when that has changed. */
import type { ResolvedRules, ResolvedTerm } from "../resolve/form.js";
import type { RuleFacts, Watched } from "./facts.js";

export function findWatches(rules: ResolvedRules, facts: RuleFacts): void {
  for (const duration of rules.statuses.flatMap(({ durations }) => durations)) {
    const readings = duration.while && watchedBy(duration.while, rules);
    if (readings === undefined || readings.includes(null)) continue;
    facts.watchedWhiles.add(duration);
    for (const reading of readings) facts.watched.add(reading as Watched);
  }
}

/** Null stands for anything that may change unnoticed, such as hit points, the round or a roll. */
function watchedBy(term: ResolvedTerm, rules: ResolvedRules): (Watched | null)[] {
  const within = (...parts: readonly ResolvedTerm[]) => parts.flatMap((part) => watchedBy(part, rules));
  switch (term.type) {
    case "constant":
    case "status value":
      return [];
    case "not":
      return within(term.operand);
    case "operation":
      return within(term.left, term.right);
    case "trait":
      if (term.trait.type === "status") return [term.trait];
      return [term.trait.type === "stat" && isPlain(term.trait.index, rules) ? term.trait.index : null];
    default:
      return [null];
  }
}

/** Whether a stat changes only by being written, or as a fight ends. */
function isPlain(stat: number, { stats, statuses }: ResolvedRules): boolean {
  const period = stats.periodOf(stat);
  const isAddedTo = statuses.some(({ adds }) => adds.some((each) => each.stat === stat));
  const isRenewed = stats.budget.includes(stat) || (period !== "run" && period !== "fight");
  return !isAddedTo && !isRenewed && !stats.isEverDerived(stat);
}
