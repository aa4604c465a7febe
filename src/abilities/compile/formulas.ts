/** Writes the expressions that stand alone: a run's, a creature's, and those of stats. */
import type { FormulaUse } from "../../engine/compile/language.js";
import type { CreatureFormula } from "../../engine/play/gear.js";
import type { Expression } from "../../schema/expression.js";
import { gather } from "../../schema/messages.js";
import { Account } from "../play/account.js";
import { Notes, type Site, type Workshop } from "./site.js";
import { writeExpression, writeTest, writeTotal } from "./terms.js";

function unlinked(): number {
  throw new Error("A formula was worked out before the scenario was linked");
}

export function newFormula(): CreatureFormula {
  return { of: unlinked };
}

type Setting = Pick<Site, "scope" | "holder" | "roller" | "purpose">;

function write(
  shop: Workshop,
  formula: CreatureFormula,
  expression: Expression,
  setting: Setting,
  writeValue: (site: Site) => string,
  costsFuel = false,
): Notes {
  const { program, checks, umpire } = shop;
  const notes = new Notes();
  const account = new Account(setting.purpose || "this expression", expression.place);
  const name = program.define(program.fresh("formula"), "h", (body) => {
    const site = {
      ...setting,
      shop,
      body,
      target: null,
      mayHaveTarget: false,
      occasion: null,
      withs: null,
      account,
      notes,
    };
    if (costsFuel) body.add(`${program.constant(umpire.fuel)}.spend(1, ${program.constant(account)});`);
    body.add(`return ${gather(checks.problems, () => writeValue(site))};`);
  });
  program.export(name, (compiled: CreatureFormula["of"]) => {
    formula.of = compiled;
  });
  return notes;
}

export function writeRunFormula(
  shop: Workshop,
  formula: CreatureFormula,
  expression: Expression,
  inFight: boolean,
): void {
  const setting = { scope: inFight ? "fight" : "run", holder: null, roller: shop.rollers.system, purpose: "" } as const;
  write(shop, formula, expression, setting, (site) => writeExpression(site, expression, "either"));
}

/** `isDerived` is for a stat's `is`: those may read one another many times over. */
export function writeCreatureFormula(
  shop: Workshop,
  formula: CreatureFormula,
  expression: Expression,
  use: FormulaUse,
  isDerived = false,
): Notes {
  const holder = { code: "h", is: use.ofFoes ? "foe" : "side" } as const;
  const roller = use.onSystemDice ? shop.rollers.system : shop.rollers.own;
  const writeValue = (site: Site): string => {
    if (use.gives === "condition") return writeTest(site, expression, "Check");
    // A system tells what its initiative and damage come to itself.
    return (use.onSystemDice && !use.atBirth ? writeExpression : writeTotal)(site, expression, use.gives);
  };
  return write(
    shop,
    formula,
    expression,
    { scope: "creature", holder, roller, purpose: use.purpose },
    writeValue,
    isDerived,
  );
}
