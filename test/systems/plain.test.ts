/** The least that a rule system must say: a d20 against armour, with no built-in foes and no state of its own. */
import { beforeAll, expect, test } from "vitest";
import {
  Creature,
  commonSteps,
  defineSystem,
  fightStep,
  Game,
  HarmSource,
  key,
  memberFields,
  positive,
  scenarioFields,
  sharedRules,
  sharedTactics,
} from "../../src/engine/index.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { play } from "../support/scripted.js";

const member = memberFields(sharedTactics);
const attack = (game, by, target, source) =>
  game.dice.roll(20) >= 11 && game.hit(by, target, source, game.dice.roll(6));

const plain = defineSystem({
  id: "plain",
  fields: scenarioFields({ rules: sharedRules, tactics: sharedTactics, member, foe: { hp: key(positive, 4, "hp") } }),
  steps: { fight: fightStep(sharedTactics), ...commonSteps(member) },
  breed: (name, { foes }, setup) => ({
    name,
    strength: 0,
    vigour: foes.get(name).hp,
    claws: new HarmSource("claws", setup.cause(name)),
  }),
  member: (_spec, inParty) => (name) => new Creature(name, inParty),
  newFoe: () => new Creature(),
  newGame: (_scenario, setup, breeds) => Object.assign(new Game(setup), { breeds }),
  hooks: {
    memberTurn: (game, self) =>
      game.field.size > 0 && attack(game, self, game.chooseFoe(self), new HarmSource("sword")),
    foeTurn: (game, self) =>
      attack(game, self, game.chooseTarget(self, game.side.targets), game.breeds[self.kind].claws),
  },
});
// Not as the file loads: if all its tests are filtered out, no hook runs, and the next file would find the system there.
beforeAll(() => {
  SYSTEMS.push(plain);
  return () => SYSTEMS.pop();
});

const scenario = (keys) => ({ system: "plain", party: [{ name: "Ana" }], ...keys });
const rats = scenario({ foes: { rat: {} }, chain: [{ fight: "Cellar", foes: { rat: 1 } }] });

test("by default the side goes first, and a foe dies when its vigour is gone", () => {
  expect(play(rats, "d20=11 d6=3  d20=10  d20=20 d6=1")).toMatchObject({ outcome: "win", rounds: 2, kills: 1 });
});

test("by default any harm kills a member, and its source is the cause", () => {
  expect(play(rats, "d20=1  d20=11 d6=1").story).toContain("The run ends in a wipe: rat.");
});

test("a scenario with no foes at all plays", () => {
  expect(play(scenario({ chain: [{ rest: "Camp" }] })).outcome).toBe("win");
});
