/** A scenario's own rules, as `validate` prints them. */
import { runningOrder } from "../abilities/wording/order.js";
import type { RuleInWords, Saying } from "../engine/compile/rule-compiler.js";
import { wrap } from "../report/formats/terminal.js";
import { groupsOf } from "../schema/collections.js";

const STEP = "  ";
/** Deeper parts are set in no further, so that a line keeps room for words. */
const MOST_INDENT = 40;

const TITLES = {
  stat: "Stats",
  turn: "The turn",
  status: "Statuses",
  nature: "By nature",
  event: "Events of its own",
  ability: "Abilities",
  weapon: "Weapons",
  step: "Steps",
  measure: "Measures",
};
/** Each of these has a heading, and its words below that. */
const HEADED = ["ability", "weapon", "card", "step"];

function titleOf({ kind, of }: RuleInWords): string {
  return kind === "card" ? `Deck ${of}` : TITLES[kind];
}

function linesOf({ text, parts }: Saying, indent: string, bullet = "", hang = bullet.length): string[] {
  const inner = `${indent}${STEP}`.slice(0, MOST_INDENT);
  const hanging = `${indent}${" ".repeat(hang)}`;
  return [`${indent}${bullet}${wrap(text, hanging)}`, ...parts.flatMap((part) => linesOf(part, inner, "- "))];
}

function ruleLines({ kind, name, of, text, parts, authored, isHidden }: RuleInWords): string[] {
  const inner = STEP + STEP;
  const own =
    authored === undefined || text.startsWith(authored.text)
      ? []
      : linesOf({ ...authored, text: `Text: ${authored.text}` }, inner, "", STEP.length);
  if (!HEADED.includes(kind)) {
    const title = isHidden ? `${name} (hidden)` : name;
    return [...linesOf({ text: `${title}: ${text}`, parts }, STEP, "", STEP.length), ...own];
  }
  const heading = kind === "card" || kind === "step" ? name : `${name} (${of}${isHidden ? "; hidden" : ""})`;
  return [...linesOf({ text: heading, parts: [] }, STEP), ...own, ...linesOf({ text, parts }, inner)];
}

/** A paragraph for each kind of rule. */
export function rulesParagraphs(rules: readonly RuleInWords[]): string[] {
  const order = runningOrder(rules.some(({ kind }) => kind === "status"));
  return groupsOf(rules, titleOf).map((group) => {
    const hasOrder = group[0].kind === "ability" && group.length > 1;
    const title = hasOrder ? wrap(`Abilities, as a creature runs them: ${order}`, STEP) : titleOf(group[0]);
    return [title, ...group.flatMap(ruleLines)].join("\n");
  });
}
