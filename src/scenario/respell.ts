import type { Term } from "../engine/expression.js";
import { foldName } from "../engine/names.js";
import { READINGS } from "../engine/readings.js";
import type { ScenarioSpec } from "../engine/scenario-fields.js";

/** Spells each reading as its name was declared. Reports quote conditions, and must not vary with how they were typed. */
export function respellReadings(terms: readonly Term[], { supplies, party, foes }: ScenarioSpec): void {
  const words = spellerOf([...supplies.keys(), ...READINGS]);
  const members = spellerOf(party.map(({ name }) => name));
  const kinds = spellerOf([...foes.keys()]);
  const respell = (term: Term): void => {
    if (term.type === "not") {
      respell(term.operand);
    } else if (term.type === "operation") {
      respell(term.left);
      respell(term.right);
    } else if (term.type === "reading") {
      term.name = words(term.name);
      if (term.argument !== undefined) term.argument = (term.name === "dead" ? members : kinds)(term.argument);
    }
  };
  terms.forEach(respell);
}

function spellerOf(names: readonly string[]): (name: string) => string {
  const declared = new Map(names.map((name) => [foldName(name), name]));
  return (name) => declared.get(foldName(name)) ?? name;
}
