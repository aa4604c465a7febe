import { commonSteps, fightStep, foldName, ownStep, quoted, type StepKind, taskStep } from "../../../engine/index.js";
import { ENCOUNTER_TABLE } from "../../encounter-table.js";
import { check, TALENTS } from "../combat/rolls.js";
import { fightFields, member, rewardFields, tactics, taskFields } from "../keys/fields.js";
import { SKILLS } from "../keys/terms.js";
import { convoyOf } from "../setup/hulls.js";
import type { Member } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { Weapon } from "../state/weapons.js";
import { fightWords, rewardWords, taskWords } from "../words/scenes.js";
import { eventStep } from "./events.js";
import { loot } from "./looting.js";
import { reward } from "./rewards.js";

const fight = fightStep(
  tactics,
  fightFields,
  (values, game: Zsf, setup) => {
    const { checks } = setup;
    const { modifier, moving } = values;
    const convoy = convoyOf(values.vehicle, game.vehicles, setup);
    const favours = values.favours.map(foldName);
    setup.lastChecks.push(() => {
      for (const [index, element] of favours.entries()) {
        if (!setup.equipment.some((gear) => gear instanceof Weapon && gear.element === element))
          checks.warn(values.favours, index, `no spell has the element ${quoted(values.favours[index])}.`);
      }
    });
    if (moving && values.vehicle === undefined)
      checks.refuse(values, "moving", "only a fight in a vehicle is moving. Name the vehicle.");
    return () => {
      game.modifier = modifier;
      game.favours = favours;
      game.convoy = convoy;
      game.moving = moving;
      return true;
    };
  },
  fightWords,
);

const task = taskStep<Member, Zsf, typeof taskFields>(
  taskFields,
  (values, game) => {
    const skill = SKILLS.indexOf(values.skill);
    return { talent: TALENTS[skill], passes: (roller) => check(game, roller, skill, "tries", values.dc) };
  },
  taskWords,
);

const rewardStep = ownStep({
  meaning: "a reward point raises each living member's train skill",
  fields: rewardFields,
  words: rewardWords,
  compile:
    ({ point }, game: Zsf) =>
    () =>
      reward(game, game.rules.point[point]),
});

export const steps: Record<string, StepKind<Zsf>> = {
  fight,
  task,
  loot,
  ...commonSteps(member, ENCOUNTER_TABLE),
  event: eventStep,
  reward: rewardStep,
};
