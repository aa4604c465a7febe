import { keysOfPath } from "../../scenario/compose/path.js";
import { variantsOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped, refusal } from "../../schema/messages.js";
import { type Axis, axesOf, type Value, type Vary } from "../shared/axes.js";
import { withValues } from "../shared/candidate.js";
import { gridOf, sizeOf } from "../shared/grid.js";
import type { ExecutionOptions, Hosted } from "../shared/session.js";

/** Past these, nobody could run a game from the paper. */
const MOST_COLUMNS = 12;
const MOST_SCENES = 500;

const STANDARD = "Standard";

export async function columnsOf(base: Scenario, options: Hosted<ExecutionOptions & { for?: Vary }>) {
  const [axes] = axesOf(base, { for: options.for });
  let columns: { name: string; scenario: Scenario }[];
  if (axes.length > 0) {
    refuseWidth(sizeOf(axes), "Give `for` fewer values.");
    columns = (await gridOf(base, axes, options)).map(({ values }) => ({
      name: axes.map((axis) => nameOf(axis, values[axis.path])).join(", "),
      scenario: withValues(base, values),
    }));
  } else {
    const variants = base.source.variant === undefined ? [...variantsOf(base)] : [];
    refuseWidth(1 + variants.length, "Choose one of the variants with `variant`.");
    const isTaken = variants.some(([name]) => name.toLowerCase() === STANDARD.toLowerCase());
    columns = [
      { name: base.source.variant ?? (isTaken ? "No variant" : STANDARD), scenario: base },
      ...variants.map(([name, scenario]) => ({ name, scenario })),
    ];
  }
  const scenes = Math.max(...columns.map(({ scenario }) => scenario.layout.steps.length));
  if (scenes > MOST_SCENES)
    throw refusal(
      `that is ${grouped(scenes)} steps, past the limit of ${MOST_SCENES} for a handout. Make a scenario of each chapter.`,
    );
  return columns;
}

function refuseWidth(count: number, advice: string): void {
  if (count > MOST_COLUMNS)
    throw refusal(`that is ${grouped(count)} columns, past the limit of ${MOST_COLUMNS} for a handout. ${advice}`);
}

/** "Scout survival" for `party.Scout.survival`, and "hit on" for `rules.hitOn`. */
export function pathInWords(path: string): string {
  const keys = keysOfPath(path);
  const named = keys.length === 1 ? keys : keys.slice(1).filter((key) => key !== "foes");
  return named.map((key) => (/^\p{Ll}/u.test(key) ? key.replace(/\p{Lu}/gu, " $&").toLowerCase() : key)).join(" ");
}

/** "3 players" where the name is a plural that fits all the values, and otherwise "horde 8". */
function nameOf({ path, values }: Axis, value: Value): string {
  const isCounted = /^\p{L}*[^sui]s$/u.test(path) && values.every((each) => typeof each === "number" && each > 1);
  if (isCounted) return `${value} ${pathInWords(path)}`;
  return `${pathInWords(path)} ${typeof value === "boolean" ? (value ? "yes" : "no") : value}`;
}
