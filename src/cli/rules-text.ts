/** A scenario's own rules, as `validate` prints them. */
import { RUNNING_ORDER } from "../abilities/wording/order.js";
import type { RuleInWords, Saying } from "../engine/compile/rule-compiler.js";
import { wrap } from "../report/formats/terminal.js";
import { groupsOf } from "../study/shared/groups.js";

const STEP = "  ";
/** Deeper parts are set in no further, so that a line keeps room for words. */
const MOST_INDENT = 40;

function titleOf({ kind, of }: RuleInWords): string {
  if (kind === "card") return `Deck ${of}`;
  return { stat: "Stats", ability: "Abilities", weapon: "Weapons", step: "Steps", measure: "Measures" }[kind];
}

function linesOf({ text, parts }: Saying, indent: string, bullet = "", hang = bullet.length): string[] {
  const inner = `${indent}${STEP}`.slice(0, MOST_INDENT);
  const hanging = `${indent}${" ".repeat(hang)}`;
  return [`${indent}${bullet}${wrap(text, hanging)}`, ...parts.flatMap((part) => linesOf(part, inner, "- "))];
}

function ruleLines({ kind, name, of, text, parts, authored, isHidden }: RuleInWords): string[] {
  const inner = STEP + STEP;
  const own =
    authored === undefined ? [] : linesOf({ ...authored, text: `Text: ${authored.text}` }, inner, "", STEP.length);
  if (kind === "stat" || kind === "measure") {
    const title = isHidden ? `${name} (hidden)` : name;
    return [...linesOf({ text: `${title}: ${text}`, parts }, STEP, "", STEP.length), ...own];
  }
  const heading = kind === "card" || kind === "step" ? name : `${name} (${of}${isHidden ? "; hidden" : ""})`;
  return [...linesOf({ text: heading, parts: [] }, STEP), ...own, ...linesOf({ text, parts }, inner)];
}

/** A paragraph for each kind of rule. */
export function rulesParagraphs(rules: readonly RuleInWords[]): string[] {
  return groupsOf(rules, titleOf).map((group) => {
    const hasOrder = group[0].kind === "ability" && group.length > 1;
    const title = hasOrder ? wrap(`Abilities, as a creature runs them: ${RUNNING_ORDER}`, STEP) : titleOf(group[0]);
    return [title, ...group.flatMap(ruleLines)].join("\n");
  });
}
