/** The keys of a scenario's own metrics. `docs/results.md` says what they mean. */
import { choice, creatureValue, declarations, required, type Shape, sparse, type Values } from "./shape.js";

const measureFields = {
  is: required(creatureValue, "an expression over supplies, the party, the foes left and killed(…)"),
  better: sparse(choice(["higher", "lower"]), "the end that is better for the party"),
};
export type MeasureSpec = Values<typeof measureFields>;

const measure: Shape<MeasureSpec> = { type: "record", fields: measureFields, shorthand: "is", qualifiers: ["better"] };

export const measures = sparse(
  declarations(measure),
  "metrics of your own, each worked out as a run ends; a condition gives a rate",
);
