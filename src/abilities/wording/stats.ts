/** What each stat starts at, and for whom. */

import type { RuleInWords } from "../../engine/compile/rule-compiler.js";
import { inARow, present } from "../../engine/script/facts.js";
import { groupBy } from "../../schema/collections.js";
import type { PeriodName, StatSpec } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { cutShort } from "../../schema/wording.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { ResolvedRules } from "../resolve/form.js";
import { MODIFIER, type SheetSpec } from "../resolve/stat-table.js";
import { sentenceOf } from "./outline.js";
import { nounOfLabel, sayCount, sayTerm } from "./terms.js";
import { TextFiller } from "./text.js";

const MOST_VALUES = 20;

/** When a stat of each period goes back to its start. */
export const RESETS: Readonly<Record<PeriodName, string | undefined>> = {
  run: undefined,
  fight: "as each fight ends",
  rest: "at each rest",
  day: "as each day ends",
  round: "as each round begins",
  turn: "as its own turn begins",
  "any turn": "as anyone's turn begins",
};

export function sayStart({ start }: Partial<StatSpec>, rules: ResolvedRules): string {
  return start === undefined ? "0" : sayTerm(rules.termOf(start));
}

export function statsInWords(brought: ScenarioRules): RuleInWords[] {
  const { rules, facts, reach, runtime } = brought;
  const { atTop, speed, declared } = rules.stats;
  const owners = [...rules.side, ...reach.foes];
  const filler = new TextFiller(brought, [rules.stats.usual[0]]);
  const say = ({ start, is }: Partial<StatSpec>): string =>
    is === undefined ? `starts at ${sayStart({ start }, rules)}` : `always equals ${sayTerm(rules.termOf(is))}`;
  const undeclared = present([
    facts.hasMap && speed >= declared && rules.stats.indexOf("speed") === speed && "speed",
    atTop[MODIFIER] === undefined && owners.some(({ sheet }) => sheet.stats[MODIFIER]) && "modifier",
  ]);
  return [...(runtime.spec.stats?.keys() ?? []), ...undeclared].map((name) => {
    const stat = rules.stats.indexOf(name);
    const spec: Partial<StatSpec> = atTop[stat] ?? {};
    const differing = owners.filter(({ sheet }) => sheet.stats[stat] !== atTop[stat]);
    const byValue = groupBy(differing, ({ sheet }) => say(sheet.stats[stat] as StatSpec));
    const others = [...byValue].filter(([value]) => value !== say(spec));
    const reset = spec.is === undefined ? RESETS[rules.stats.periodOf(stat)] : undefined;
    const usual = `${say(spec)}${reset === undefined ? "" : `, and goes back to its start ${reset}`}`;
    const theirs = others.map(([value, alike]) => `for ${inARow(alike.map(({ name }) => name))} it ${value}`);
    const under = cutShort(theirs, MOST_VALUES, () => "… and more, too many to list");
    const said = sentenceOf(under.length < 2 ? [usual, ...under].join(", but ") : { lead: `${usual}, but`, under });
    const [text, label] = [rules.statTexts[stat], rules.stats.labels[stat]];
    return {
      kind: "stat",
      name,
      of: "every creature",
      ...said,
      ...(text && { authored: { text: filler.say(text, stat), parts: [] } }),
      ...(label && { noun: nounOfLabel(label) }),
      ...(spec.hidden && { isHidden: true }),
    };
  });
}

/** What a creature has to spend in each turn: "1 action and 1 bonus". */
export function sayBudget({ stats }: SheetSpec, { rules, facts }: ScenarioRules): string {
  const amountOf = (start?: Expression): string => (start === undefined ? "0" : sayCount(rules.termOf(start)));
  const some = facts.allowances.filter((stat) => amountOf(stats[stat]?.start) !== "0");
  return inARow(some.map((stat) => `${amountOf(stats[stat]?.start)} ${rules.stats.names[stat]}`)) || "nothing";
}

export function budgetInWords(brought: ScenarioRules): RuleInWords[] {
  const { rules, facts, reach } = brought;
  if (!facts.hasBudget) return [];
  const usual = sayBudget(rules.stats.usual[0], brought);
  const others = [...rules.side, ...reach.foes].filter(({ sheet }) => sayBudget(sheet, brought) !== usual);
  const under = others.slice(0, MOST_VALUES).map(({ name, sheet }) => `${name} has ${sayBudget(sheet, brought)}`);
  const lead = `a creature has ${usual} to spend`;
  const said = sentenceOf(under.length === 0 ? lead : { lead: `${lead}, but`, under });
  return [{ kind: "turn", name: "In each turn", of: "every creature", ...said }];
}
