import {
  Creature,
  called,
  commonSteps,
  creatureCondition,
  creatureNumber,
  defineSystem,
  fightStep,
  key,
  mean,
  NEVER_DIES,
  required,
  type Sheet,
  sharedTactics,
  taskStep,
} from "../../engine/index.js";
import { ENCOUNTER_TABLE } from "../encounter-table.js";
import { fullHpOf, hpGauge, hpLeft, hpReadings, rollHp } from "../hit-points.js";
import { fields, type MemberSpec, member, type Spec } from "./fields.js";
import { STARTER } from "./starter.js";
import { breedOf, type FoeBreed, Hero, Table } from "./state.js";
import { taskWords, words } from "./words.js";

const taskFields = {
  check: required(creatureCondition, "the condition that passes, over the roller's stats: d20 + dex >= 12"),
  by: called(
    "measure of the best roller",
    key(creatureNumber, 0, "the member for whom this is highest is the best at it"),
  ),
};

const task = taskStep<Hero, Table, typeof taskFields>(
  taskFields,
  (values, { trace }, setup) => {
    const talent = setup.formula(values.by, { purpose: "the task", gives: "number", onSystemDice: true });
    const check = setup.creatureCondition(values.check, { purpose: "the task", onSystemDice: true });
    return {
      talent: (hero) => talent.of(hero),
      passes(hero) {
        const passed = check.of(hero) !== 0;
        trace?.addAbout("check", hero.name, passed ? "passes" : "fails", { actor: hero.name });
        return passed;
      },
    };
  },
  taskWords,
);

function sheets({ side }: Table, breeds: readonly FoeBreed[]): Sheet[] {
  return [
    { title: "Party", columns: ["member", "hp"], rows: side.party.map(({ name, fullHp }) => [name, fullHp.written]) },
    { title: "Foes", columns: ["foe", "hp"], rows: breeds.map(({ name, hp }) => [name, hp.written]) },
  ];
}

/** A game with no rules but hit points: all else is the scenario's stats and abilities. */
export const custom = defineSystem<Spec, Table, Hero, Creature, FoeBreed>({
  id: "custom",
  title: "Custom",
  credit: "The rules are the scenario's own.",
  starter: STARTER,
  fields,
  steps: { fight: fightStep(sharedTactics), task, ...commonSteps(member, ENCOUNTER_TABLE) },
  metrics: [
    hpLeft,
    mean("damage_taken", "damage to members, overkill included", (game) => game.harmTaken, { isCost: true }),
  ],
  gauges: [hpGauge],
  readings: hpReadings,
  lacks: ["ammo_used", "medicine_used", "attack"],
  sheets,
  words,
  breed: breedOf,
  stopsAtZero: ({ rules }) => rules.stopsAtZero ?? false,
  member(spec: MemberSpec, inParty, _scenario, setup) {
    const hp = fullHpOf(spec.hp, setup);
    return (name) => new Hero(name, inParty, hp);
  },
  newFoe: () => new Creature(),
  newGame: (spec, setup) => new Table(spec, setup),
  hooks: {
    enlist(game, hero) {
      const hp = rollHp(hero.fullHp, hero);
      game.raiseHitPoints(hero, hp, hp, game.rules.atZero === "dead" ? 0 : NEVER_DIES);
    },
    strengthOf: ({ maxHp }) => maxHp,
  },
});
