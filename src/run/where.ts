import type { Plan } from "../engine/compile/plan.js";
import { OUTCOMES } from "../engine/record/outcome.js";
import { optionPlace } from "../scenario/option-mentions.js";
import { NO_PARAMS, parseExpression } from "../scenario/parse/expression-parser.js";
import { printable } from "../scenario/parse/tree.js";
import { compileExpression, type Formula, printTerm } from "../schema/expression.js";
import { findKeyword, hint, quoted, refusal } from "../schema/messages.js";

const OUTCOME = `(?:${OUTCOMES.join("|")})`;

/** Compiles a condition over a finished run's metrics and outcome: `deaths >= 2 and outcome == win`. */
export function compileWhere(written: string, { runTotals, layout }: Plan): Formula {
  const text = printable(written);
  const place = optionPlace("where", text);
  const metrics = layout.metrics.map(({ name }) => name);
  const names = [...metrics, "outcome", ...OUTCOMES];
  // An outcome that stands alone, as in "wipe and rounds < 3", is short for "outcome == wipe".
  const alone = new RegExp(
    String.raw`(?<=(?:^|\(|\b(?:and|or|not|if|else) ) *)(${OUTCOME})(?= *(?:$|\)| (?:and|or|if|else)\b))`,
    "gi",
  );
  const declares = (word: string): boolean => findKeyword(word, names) !== undefined;
  const condition = parseExpression(text.replace(alone, "outcome == $1"), "condition", place, NO_PARAMS, { declares });
  return compileExpression(condition, (term) => {
    if (term.type === "dice") throw refusal("a condition on a finished run cannot roll dice.", place);
    if (term.type !== "reading") {
      const message = `a condition on a finished run cannot work out ${quoted(printTerm(term))}. It reads the run's metrics.`;
      throw refusal(message, place);
    }

    const { name, argument, of } = term;
    if (of) throw refusal(`a condition on a finished run has no ${of}. It reads the run's metrics.`, place);
    const known = argument === undefined ? findKeyword(name, names) : undefined;
    if (known === undefined) throw refusal(`unknown metric or outcome ${quoted(name)}. ${hint(name, names)}`, place);
    const slot = metrics.indexOf(known);
    if (slot >= 0) return () => runTotals.record[slot];
    // Outcomes are numbered below 0, where no count can equal one.
    const outcome = (OUTCOMES as readonly string[]).indexOf(known);
    return outcome >= 0 ? () => ~outcome : () => ~runTotals.outcome;
  });
}
