/** What each stat starts at, and for whom. */

import type { RuleInWords } from "../../engine/compile/rule-compiler.js";
import { inARow } from "../../engine/script/facts.js";
import type { StatSpec } from "../../schema/effects.js";
import type { FoeKind, PartyEntry, ResolvedRules } from "../resolve/form.js";
import { MODIFIER } from "../resolve/stat-table.js";
import { sentenceOf } from "./outline.js";
import type { ScenarioRules } from "./rules.js";
import { sayTerm } from "./terms.js";
import { TextFiller } from "./text.js";

type Owner = PartyEntry | FoeKind;

const MOST_VALUES = 20;

export function sayStart({ start }: Partial<StatSpec>, rules: ResolvedRules): string {
  return start === undefined ? "0" : sayTerm(rules.termOf(start));
}

export function statsInWords(declared: string[], owners: Owner[], brought: ScenarioRules): RuleInWords[] {
  const { rules } = brought;
  const filler = new TextFiller(brought, [rules.stats.usual[0]]);
  const say = ({ start, is }: Partial<StatSpec>): string =>
    is === undefined ? `starts at ${sayStart({ start }, rules)}` : `always equals ${sayTerm(rules.termOf(is))}`;
  const atTop = rules.stats.usual[0].stats;
  const addsModifier = atTop[MODIFIER] === undefined && owners.some(({ sheet }) => sheet.stats[MODIFIER]);
  return [...declared, ...(addsModifier ? ["modifier"] : [])].map((name) => {
    const stat = rules.stats.indexOf(name);
    const spec: Partial<StatSpec> = atTop[stat] ?? {};
    const byValue = new Map<string, string[]>();
    for (const owner of owners.filter(({ sheet }) => sheet.stats[stat] !== atTop[stat])) {
      const value = say(owner.sheet.stats[stat] as StatSpec);
      byValue.set(value, [...(byValue.get(value) ?? []), owner.name]);
    }
    const others = [...byValue].filter(([value]) => value !== say(spec));
    const isReset = spec.is === undefined && (spec.per === "fight" || stat === MODIFIER);
    const usual = `${say(spec)}${isReset ? ", and goes back to its start as each fight ends" : ""}`;
    const shown = others.slice(0, MOST_VALUES).map(([value, names]) => `for ${inARow(names)} it ${value}`);
    const under = others.length > MOST_VALUES ? [...shown, "… and more, too many to list"] : shown;
    const said = sentenceOf(under.length < 2 ? [usual, ...under].join(", but ") : { lead: `${usual}, but`, under });
    const text = rules.statTexts[stat];
    return {
      kind: "stat",
      name,
      of: "every creature",
      ...said,
      ...(text && { authored: { text: filler.say(text, stat), parts: [] } }),
      ...(spec.hidden && { isHidden: true }),
    };
  });
}
