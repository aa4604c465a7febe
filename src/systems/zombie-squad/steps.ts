import type { StepKind } from "../../engine/compiler.js";
import { quoted } from "../../engine/names.js";
import { choice, flag, key, optional, required, whole } from "../../engine/shape.js";
import { alliesStep } from "../../engine/steps/allies.js";
import { fightStep } from "../../engine/steps/fight.js";
import { lootStep } from "../../engine/steps/loot.js";
import { sharedSteps } from "../../engine/steps/shared.js";
import { taskStep } from "../../engine/steps/task.js";
import { parley } from "./encounter.js";
import { ABILITIES, item, member } from "./fields.js";
import { hurt } from "./hit-points.js";
import { moved } from "./ladder.js";
import { difficulty, numberOf } from "./rules.js";
import type { Squad } from "./squad.js";
import * as story from "./story.js";
import { type Item, itemOf } from "./stuff.js";
import { type Survivor, survivorsOf } from "./survivor.js";
import { infectionBonus, passes } from "./tasks.js";

const modifier = whole({ min: -100, max: 100 });

const fightFields = {
  modifier: key(modifier, 0, "steps along the ladder for the side's attacks and surprise rolls"),
  surprise: key(flag, false, "whether the foes may surprise the side"),
  parley: optional(difficulty, "the difficulty of talking living foes out of the fight"),
};

const fight = fightStep<Squad, typeof fightFields>(fightFields, (values, { run, checks }, kinds) => {
  const talk = values.parley === undefined ? null : numberOf(values.parley, run.rules);
  const zombie = kinds.map((kind) => run.breeds[kind]).find(({ living }) => !living);
  if (talk !== null && zombie !== undefined) {
    checks.refuse(
      values,
      "parley",
      `parley works on the living only, and ${quoted(zombie.name)} is a zombie. Remove it.`,
    );
  }
  return () => {
    run.modifier = values.modifier;
    run.ambush = values.surprise;
    return talk === null || !parley(run, talk);
  };
});

const taskFields = {
  ability: required(choice(ABILITIES), "the ability that is rolled"),
  difficulty: key(difficulty, "normal", "the roll that passes"),
  modifier: key(modifier, 0, "steps along the ladder"),
  sickness: key(flag, false, "whether the roller adds its infectionBonus"),
};

const task = taskStep<Survivor, Squad, typeof taskFields>(taskFields, (values, { run }) => {
  const { ability, sickness } = values;
  const needed = numberOf(values.difficulty, run.rules);
  return {
    talent: (roller) => roller[ability],
    passes: (roller) =>
      passes(
        run,
        roller,
        ability,
        moved(roller[ability], values.modifier),
        sickness ? infectionBonus(roller) : 0,
        needed,
      ),
    harm(roller, amount, cause) {
      if (run.trace !== null) story.harmed(run.trace, roller, amount);
      hurt(run, roller, amount, cause);
    },
  };
});

const searchFields = { difficulty: key(difficulty, "normal", "the Survival roll that finds something") };
const survival = (searcher: Survivor): number => searcher.survival;

const loot = lootStep<Squad, typeof searchFields, typeof item>(searchFields, item, (values, compiler) => {
  const { run, step } = compiler;
  const needed = numberOf(values.difficulty, run.rules);
  return {
    succeeds() {
      const searcher = run.side.best(survival);
      return passes(run, searcher, "Survival to search", searcher.survival, 0, needed);
    },
    find(spec) {
      const find = itemOf(spec, `found at ${step.name}`, run.rules, compiler);
      return () => handOut(run, find);
    },
  };
});

/** Ruling: a find goes to the standing member with room whose best die of that kind is smallest. */
function handOut(run: Squad, find: Item): void {
  const { standing, partyStanding } = run.side;
  let taker: Survivor | null = null;
  for (let i = 0; i < partyStanding; i++) {
    const { stuff } = standing.at[i];
    if (stuff.size >= run.rules.maxStuff) continue;
    if (taker === null || stuff.bestDie(find.kind) < taker.stuff.bestDie(find.kind)) taker = standing.at[i];
  }
  taker?.stuff.add(find);
  if (run.trace !== null) story.found(run.trace, find, taker);
}

const allies = alliesStep<Survivor, Squad, typeof member>(member, (specs, compiler) =>
  survivorsOf(specs, false, compiler.run.spec, compiler),
);

export const steps: Record<string, StepKind<Squad>> = { fight, task, loot, allies, ...sharedSteps };
