/** Zombie Squad's share of each step, for a handout. */
import { counted, type Fact, fact, type Narrator, numeral, type Some, sentence } from "../../../engine/index.js";
import type { ItemSpec } from "../keys/fields.js";
import { type Difficulty, numberOf } from "../keys/rules.js";
import type { Squad } from "../state/squad.js";
import type { Item } from "../state/stuff.js";
import { itemInWords } from "./items.js";

function needing(difficulty: Difficulty, { rules }: Squad): string {
  const name = typeof difficulty === "number" ? "" : ` (${difficulty.replace("-", " ")})`;
  return `${numeral(numberOf(difficulty, rules))} or more${name}`;
}

function stepsOf(modifier: number): string {
  return `${counted(Math.abs(modifier), "step")} ${modifier < 0 ? "lower" : "higher"}`;
}

export function fightWords(
  { modifier, surprise, parley }: { modifier: number; surprise: boolean; parley: Difficulty | undefined },
  { game }: Narrator<Squad>,
): Some<Fact> {
  return [
    parley !== undefined &&
      fact("Parley", `First the best Persona among the standing rolls. On ${needing(parley, game)} there is no fight.`),
    surprise &&
      fact(
        "Surprise",
        "In round 1 everyone standing rolls Survival against the highest difficulty on the field. Each who fails is attacked at once by one foe, while there are foes to go round.",
      ),
    modifier !== 0 && fact("Conditions", `Survival is rolled ${stepsOf(modifier)} for attacks and surprise.`),
  ];
}

export function taskWords(
  values: { ability: string; difficulty: Difficulty; modifier: number; sickness: boolean },
  { game }: Narrator<Squad>,
): Some<Fact> {
  const { ability, difficulty, modifier, sickness } = values;
  const clauses = [
    ability,
    modifier !== 0 && stepsOf(modifier),
    sickness && "with any bonus against sickness",
    `needing ${needing(difficulty, game)}`,
  ];
  return [fact("Roll", sentence(clauses))];
}

export const lootWords = {
  search: ({ difficulty }: { difficulty: Difficulty }, { game }: Narrator<Squad>): string =>
    `The best Survival among the standing rolls, needing ${needing(difficulty, game)}.`,
  item(spec: ItemSpec, narrator: Narrator<Squad>) {
    const item = narrator.gearOf(spec) as Item;
    const { text, parts } = itemInWords(item, narrator);
    return { text: spec.name === undefined ? text : `${item.name}. ${text}`, parts };
  },
  taker: "The standing member with room whose best item of that kind is the worst.",
};
