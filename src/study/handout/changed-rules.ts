import { capitalised, type Fact, fact } from "../../engine/script/facts.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Field, RecordShape } from "../../schema/shape.js";
import { pathInWords } from "./columns.js";

/** The system's rules that the scenario gives another value than the usual. */
export function changedRules(scenario: Scenario): Fact[] {
  // A game of one's own has no usual rules to differ from.
  if (isOwnGame(scenario.system)) return [];
  return scenario.settings.flatMap(({ path, value, given, isParam, meaning, shape }) => {
    if (isParam || !given || value === null || !path.startsWith("rules.")) return [];
    // The budget of a turn is told with the scenario's own rules.
    if (path.startsWith("rules.turn.")) return [];
    const { fallback } = path
      .split(".")
      .slice(1)
      .reduce<Field>((field, key) => (field.shape as RecordShape).fields[key], scenario.system.fields.rules);
    const say = (text: string): string => {
      if (shape.type === "amount") return scenario.inWords(text);
      if (shape.type === "list") return text.replace(/^\[|\]$/g, "") || "none";
      return shape.type === "whole" && shape.percent ? `${Number.parseInt(text, 10)} %` : text;
    };
    const [now, usual] = [value, [fallback].flat().join(", ")].map(say);
    return now === usual
      ? []
      : fact(capitalised(pathInWords(path)), `${capitalised(meaning)}: ${now}, in place of ${usual}.`);
  });
}
