/** Checks statuses and the effects that give them, and finds who can bear each. */
import { gather, listed, quoted, refusal } from "../../schema/messages.js";
import type { Giving, ResolvedFormula, ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import type { Who } from "./situation.js";
import { checkTerm } from "./terms.js";
import { bareVisit, type Dependencies, type EffectVisit, type RuleAnalysis } from "./visit.js";

export function checkGiving(visit: EffectVisit, { status, lasts, values }: Giving, bearer: Who): void {
  for (const term of [lasts, ...values]) if (term !== undefined) checkTerm(visit, term);
  visit.analysis.noteBearer(status, bearer);
}

/** All of a status but its abilities, as one side bears it. */
export function checkStatus(analysis: RuleAnalysis, status: ResolvedStatus, side: "side" | "foe"): void {
  const { facts, checks } = analysis;
  const check = (term: ResolvedTerm): Dependencies => {
    const visit = { ...bareVisit(analysis), holder: { side } };
    gather(checks.problems, () => checkTerm(visit, term));
    return visit.notes;
  };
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
  for (const { stat, value, notes } of additions)
    gather(checks.problems, () => {
      const name = names[stat];
      if (facts.spentStats.has(stat))
        throw refusal(
          `something spends ${quoted(name)}, and what adds gives could be spent again and again. For points that go with the status, write it under sets. Or gain it where the status is given, as in gain: { target.${name}: 1 }.`,
          value.place,
        );
      const trails = new Map(statsIn(notes).map((read) => [read, [stat, read]]));
      // The loop also comes to the stats that it adds.
      for (const [reached, trail] of trails)
        for (const read of readBy(reached)) if (!trails.has(read)) trails.set(read, [...trail, read]);
      const circle = trails.get(stat)?.map((each) => names[each]);
      if (circle !== undefined)
        throw refusal(
          `what is added to ${quoted(name)} reads it, in a circle: ${listed(circle, " → ")}. Work it out once, under the status's with, and add that name.`,
          value.place,
        );
    });
}
