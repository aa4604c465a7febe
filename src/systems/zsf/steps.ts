import { type Compiler, type StepKind, stepKind } from "../../engine/compiler.js";
import { State } from "../../engine/creature.js";
import { foldName } from "../../engine/names.js";
import { choice, flag, key, list, optional, required, text } from "../../engine/shape.js";
import { alliesStep } from "../../engine/steps/allies.js";
import { fightStep } from "../../engine/steps/fight.js";
import { sharedSteps } from "../../engine/steps/shared.js";
import { taskStep } from "../../engine/steps/task.js";
import type { Creature } from "./creature.js";
import { eventStep, vehicleIn } from "./events.js";
import { member } from "./fields.js";
import type { Game } from "./game.js";
import { woundMember } from "./injury.js";
import { loot } from "./looting.js";
import { membersOf } from "./members.js";
import { reward } from "./rewards.js";
import { check, TALENTS } from "./rolls.js";
import { points } from "./rules.js";
import { Part, POINTS, SKILLS } from "./terms.js";

const fightFields = {
  modifier: key(points, 0, "added to the side's attack rolls"),
  favours: key(list(text), [], "elements whose spells nature favours here"),
  vehicle: optional(text, "the vehicle from which the side fights"),
  moving: key(flag, false, "whether that vehicle's driver may avoid attacks"),
};

const fight = fightStep<Game, typeof fightFields>(fightFields, (values, compiler) => {
  const { run, checks } = compiler;
  const { modifier, moving } = values;
  const vehicle = vehicleIn(values, compiler);
  const favours = values.favours.map(foldName);
  run.favoured.push(values.favours);
  if (moving && values.vehicle === undefined)
    checks.refuse(values, "moving", "only a fight in a vehicle is moving. Name the vehicle.");
  return () => {
    run.modifier = modifier;
    run.favours = favours;
    run.vehicle = vehicle?.state === State.Standing ? vehicle : null;
    run.moving = moving;

    return true;
  };
});

const taskFields = {
  skill: required(choice(SKILLS), "the skill that is rolled"),
  dc: key(points, 50, "the total that passes"),
};

const task = taskStep<Creature, Game, typeof taskFields>(taskFields, (values, { run }) => {
  const skill = SKILLS.indexOf(values.skill);
  return {
    talent: TALENTS[skill],
    passes: (roller) => check(run, roller, skill, "tries", values.dc),
    harm: (roller, amount) => void woundMember(run, roller, amount, Part.Body),
  };
});

const rewardStep = stepKind({
  meaning: "a reward point raises each living member's train skill",
  fields: { point: required(choice(POINTS), "minor, moderate, major, super or epic") },
  compile:
    ({ point }, { run }: Compiler<Game>) =>
    () =>
      reward(run, run.rules.point[point]),
});

const allies = alliesStep<Creature, Game, typeof member>(member, (specs, compiler) => {
  const members = membersOf(specs, false, compiler.run.spec, compiler);
  for (const { profile } of members) compiler.run.noteElements(profile.weapons);
  return members;
});

export const steps: Record<string, StepKind<Game>> = {
  fight,
  task,
  loot,
  allies,
  ...sharedSteps,
  event: eventStep,
  reward: rewardStep,
};
