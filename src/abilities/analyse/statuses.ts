/** Checks statuses, and finds what each `while` waits on. */

import { gather, isFlooded, listed, quoted } from "../../schema/messages.js";
import type { ResolvedFormula, ResolvedRules, ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import { isAddedTo, statIn } from "../resolve/queries.js";
import type { Watched } from "./facts.js";
import { checkAlone } from "./terms.js";
import type { Dependencies, RuleAnalysis } from "./visit.js";

/** All of a status but its abilities, as one side bears it. */
export function checkStatus(analysis: RuleAnalysis, status: ResolvedStatus, side: "side" | "foe"): void {
  const { facts, checks } = analysis;
  const check = (term: ResolvedTerm): Dependencies => checkAlone(analysis, term, side);
  for (const term of [status.lasts, ...status.usualValues, ...status.durations.map((each) => each.while)])
    if (term !== undefined) check(term);
  for (const { stat, value } of status.adds) {
    analysis.additions.push({ stat, value, notes: check(value) });
    facts.raisedStats.add(stat);
  }
  for (const { stat, value } of status.sets) {
    check(value);
    facts.raisedStats.add(stat);
    facts.writtenStats.add(stat);
    gather(checks.problems, () => analysis.refuseDerived({ side }, stat, value.place));
  }
}

/** `derived` has what each `is` reads. It follows the checks of all abilities, which find what is spent. */
export function checkAdditions(analysis: RuleAnalysis, derived: ReadonlyMap<ResolvedFormula, Dependencies>): void {
  const { rules, facts, checks } = analysis;
  const { names, budget } = rules.stats;
  const additions = analysis.additions.filter(({ stat }) => !budget.includes(stat));
  const statsIn = ({ stats, others }: Dependencies): number[] => [...stats, ...others.map(({ stat }) => stat)];
  const readBy = (stat: number): number[] => [
    ...additions.filter((each) => each.stat === stat).flatMap(({ notes }) => statsIn(notes)),
    ...[...new Set(rules.statFormulas.map((row) => row[stat]))].flatMap((formula) =>
      formula?.isDerived ? statsIn(derived.get(formula) as Dependencies) : [],
    ),
  ];
  const faultOf = ({ stat, notes }: (typeof additions)[number]): string | undefined => {
    const name = names[stat];
    if (facts.spentStats.has(stat))
      return `something spends ${quoted(name)}, and what adds gives could be spent again and again. For points that go with the status, write it under sets. Or gain it where the status is given, as in gain: { target.${name}: 1 }.`;
    const trails = new Map(statsIn(notes).map((read) => [read, [stat, read]]));
    // The loop also comes to the stats that it adds.
    for (const [reached, trail] of trails)
      for (const read of readBy(reached)) if (!trails.has(read)) trails.set(read, [...trail, read]);
    const circle = trails.get(stat)?.map((each) => names[each]);
    if (circle === undefined) return undefined;
    return `what is added to ${quoted(name)} reads it, in a circle: ${listed(circle, " → ")}. Work it out once, under the status's with, and add that name.`;
  };
  for (const addition of additions) {
    const message = isFlooded(checks.problems) ? undefined : faultOf(addition);
    if (message !== undefined) checks.problems.push({ place: addition.value.place, message });
  }
}

/** Most need testing only when what they read has changed. Not so one that reads what changes unnoticed, as hit points do. */
export function findWatches({ rules, facts }: RuleAnalysis): void {
  for (const duration of rules.statuses.flatMap(({ durations }) => durations)) {
    const readings = duration.while && readingsIn(duration.while);
    if (readings === undefined || readings.some((term) => watchedIn(term, rules) === undefined)) continue;
    facts.watchedWhiles.add(duration);
    for (const term of readings) {
      const what = watchedIn(term, rules) as Watched;
      const isOwn = term.type === "trait" && term.of === "holder" && facts.watched.get(what) !== "by anyone";
      facts.watched.set(what, isOwn ? "by its owner" : "by anyone");
    }
  }
}

function readingsIn(term: ResolvedTerm): ResolvedTerm[] {
  if (term.type === "not" || term.type === "operation") return term.operands.flatMap(readingsIn);
  return term.type === "constant" || term.type === "status value" ? [] : [term];
}

/** A stat can be watched if it changes only by being written, or as a fight ends. */
function watchedIn(term: ResolvedTerm, rules: ResolvedRules): Watched | undefined {
  if (term.type === "run" && term.reading === "round") return "round";
  if (term.type === "trait" && term.trait.type === "status") return term.trait;
  const [stat, { stats }] = [statIn(term), rules];
  if (stat === undefined || isAddedTo(stat, rules) || stats.isEverDerived(stat)) return undefined;
  return !stats.budget.includes(stat) && ["run", "fight"].includes(stats.periodOf(stat)) ? stat : undefined;
}
