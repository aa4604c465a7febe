import {
  choice,
  commonSteps,
  fightStep,
  flag,
  key,
  lootStep,
  optional,
  quoted,
  required,
  type StepKind,
  taskStep,
  whole,
} from "../../../engine/index.js";
import { ENCOUNTER_TABLE } from "../../encounter-table.js";
import { ABILITIES, item, member, tactics } from "../keys/fields.js";
import { moved } from "../keys/ladder.js";
import { difficulty, numberOf } from "../keys/rules.js";
import type { Squad } from "../state/squad.js";
import { type Item, itemOf } from "../state/stuff.js";
import type { Survivor } from "../state/survivor.js";
import { fightWords, lootWords, taskWords } from "../words/scenes.js";
import { parley } from "./encounter.js";
import { infectionBonus, passes } from "./tasks.js";

const modifier = whole({ min: -100, max: 100 });

const fightFields = {
  modifier: key(modifier, 0, "steps along the ladder for the side's attacks and surprise rolls"),
  surprise: key(flag, false, "whether the foes may surprise the side"),
  parley: optional(difficulty, "the difficulty of talking living foes out of the fight"),
};

const fight = fightStep(
  tactics,
  fightFields,
  (values, game: Squad, { checks }, kinds) => {
    const talk = values.parley === undefined ? null : numberOf(values.parley, game.rules);
    const zombie = kinds.map((kind) => game.breeds[kind]).find(({ living }) => !living);
    if (talk !== null && zombie !== undefined) {
      checks.refuse(
        values,
        "parley",
        `parley works on the living only, and ${quoted(zombie.name)} is a zombie. Remove it.`,
      );
    }
    return () => {
      game.modifier = values.modifier;
      game.ambush = values.surprise;
      return talk === null || !parley(game, talk);
    };
  },
  fightWords,
);

const taskFields = {
  ability: required(choice(ABILITIES), "the ability that is rolled"),
  difficulty: key(difficulty, "normal", "the roll that passes"),
  modifier: key(modifier, 0, "steps along the ladder"),
  sickness: key(flag, false, "whether the roller adds its infectionBonus"),
};

const task = taskStep<Survivor, Squad, typeof taskFields>(
  taskFields,
  (values, game) => {
    const { ability, sickness } = values;
    const needed = numberOf(values.difficulty, game.rules);
    return {
      talent: (roller) => roller[ability],
      passes: (roller) =>
        passes(
          game,
          roller,
          ability,
          moved(roller[ability], values.modifier),
          sickness ? infectionBonus(roller) : 0,
          needed,
        ),
    };
  },
  taskWords,
);

const searchFields = { difficulty: key(difficulty, "normal", "the Survival roll that finds something") };
const survival = (searcher: Survivor): number => searcher.survival;

const loot = lootStep<Squad, typeof searchFields, typeof item>(
  searchFields,
  item,
  (values, game, setup) => {
    const needed = numberOf(values.difficulty, game.rules);
    return {
      succeeds() {
        const searcher = game.side.best(survival);
        return passes(game, searcher, "Survival to search", searcher.survival, 0, needed);
      },
      find(spec, where) {
        const find = itemOf(spec, where, game.rules, setup);
        return () => handOut(game, find);
      },
    };
  },
  lootWords,
);

/** Ruling: a find goes to the standing member with room whose best die of that kind is smallest. */
function handOut(game: Squad, find: Item): void {
  const { standing, partyStanding } = game.side;
  let taker: Survivor | null = null;
  for (let i = 0; i < partyStanding; i++) {
    const { stuff } = standing.at[i];
    if (stuff.size >= game.rules.maxStuff) continue;
    if (taker === null || stuff.bestDie(find.kind) < taker.stuff.bestDie(find.kind)) taker = standing.at[i];
  }
  taker?.stuff.add(find);
  game.story?.found(find, taker);
}

export const steps: Record<string, StepKind<Squad>> = { fight, task, loot, ...commonSteps(member, ENCOUNTER_TABLE) };
