/** Finds what each `while` waits on, so that most need testing only when that has changed. */
import type { ResolvedRules, ResolvedTerm } from "../resolve/form.js";
import type { RuleFacts, Watched } from "./facts.js";

interface Watch {
  what: Watched;
  /** Whether it is the bearer's own, so that a change to one creature's matters only to that creature. */
  isOwn: boolean;
}

export function findWatches(rules: ResolvedRules, facts: RuleFacts): void {
  for (const duration of rules.statuses.flatMap(({ durations }) => durations)) {
    const watches = duration.while && watchesOf(duration.while, rules);
    if (watches === undefined || !watches.every((watch) => watch !== null)) continue;
    facts.watchedWhiles.add(duration);
    for (const { what, isOwn } of watches)
      facts.watched.set(what, isOwn && facts.watched.get(what) !== "by anyone" ? "by its owner" : "by anyone");
  }
}

/** Null stands for anything that may change unnoticed, such as hit points or a roll. */
function watchesOf(term: ResolvedTerm, rules: ResolvedRules): (Watch | null)[] {
  switch (term.type) {
    case "constant":
    case "status value":
      return [];
    case "run":
      return [term.reading === "round" ? { what: "round", isOwn: false } : null];
    case "not":
      return watchesOf(term.operand, rules);
    case "operation":
      return [...watchesOf(term.left, rules), ...watchesOf(term.right, rules)];
    case "trait": {
      const { trait } = term;
      const isOwn = term.of === "holder";
      if (trait.type === "status") return [{ what: trait, isOwn }];
      return [trait.type === "stat" && isPlain(trait.index, rules) ? { what: trait.index, isOwn } : null];
    }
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
