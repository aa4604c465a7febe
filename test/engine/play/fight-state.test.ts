/**
 * A fight's state is a value: a copy that is taken as a turn begins can be put back, and plays on as the fight did.
 * Its cells are enough for any scenario, and no run reads what an earlier one has left in them.
 */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedKey } from "../../../src/dice/seed.js";
import { cells, FightCell, Offset, QUEUE_START } from "../../../src/engine/play/fight-state.js";
import { loadScenario } from "../../../src/index.js";
import { planOf } from "../../../src/scenario/compile.js";
import { LIMITS } from "../../../src/schema/limits.js";
import { Tally } from "../../../src/stats/tally.js";
import { SYSTEMS } from "../../../src/systems/registry.js";
import { abilityScenariosOf, scenariosOf, search } from "../../support/arbitraries.js";
import { WatchedDice } from "../../support/watched-dice.js";

const BRAWL = {
  system: "custom",
  supplies: { potions: 3 },
  stats: { rage: 0 },
  decks: {
    luck: [
      { name: "Good", copies: 2, to: "self", heal: 2 },
      { name: "Bad", spawn: { rat: 1 } },
    ],
  },
  abilities: {
    strike: { for: "everyone", on: "action", to: "enemy", if: "d20 >= 8", damage: "d6 + rage" },
    fury: { for: "members", on: "hurt", uses: 2, gain: { rage: 1 }, draw: "luck" },
    drink: {
      for: "members",
      on: "turn",
      when: "hp < 8 and potions > 0",
      to: "self",
      spend: { potions: 1 },
      heal: "d8",
    },
  },
  party: [{ name: "Ana", count: 3, hp: 16 }],
  foes: { orc: { hp: "2d6" }, rat: { hp: 2 } },
  chain: [{ fight: "Brawl", frontage: 3, foes: { orc: 4 }, waves: [{ round: 3, foes: { rat: "d4" } }] }],
};

const SQUAD = {
  system: "zombie-squad",
  party: [
    {
      name: "Ana",
      count: 3,
      tactics: { healBelow: 8 },
      stuff: [{ weapon: "d12", uses: 2 }, { weapon: "d6" }, { medicine: "d6", uses: 1 }],
    },
  ],
  chain: [{ fight: "Yard", foes: { average: 6 } }],
};

const ZSF = {
  system: "zsf",
  medkits: 2,
  party: [{ name: "Ana", count: 4, tactics: { healAt: 10 }, weapons: [{ kind: "gun", lethality: 50, ammo: 3 }] }],
  chain: [{ fight: "Mall", frontage: 4, foes: { normal: 7 } }],
};

const FARM = {
  ...ZSF,
  party: [...ZSF.party, { name: "Bo", tactics: { move: "away" }, weapons: [{ kind: "gun", lethality: 50, range: 1 }] }],
  rules: { across: 2 },
  chain: [{ fight: "Farm", map: ["Porch", { name: "Gate", room: 2 }, { name: "Road", room: 3 }], foes: { normal: 7 } }],
};

describe.each([
  ["a game of one's own", BRAWL],
  ["Zombie Squad, whose Stuff wears out", SQUAD],
  ["ZSF, with its wounds, holds and ammunition", ZSF],
  ["ZSF on a map, with foes who wait for room", FARM],
])("in %s", (_, scenario) => {
  test.each([1, 2, 3])("run %i ends as it did from the start of each of its turns", (run) => {
    const dice = new WatchedDice();
    const plan = planOf(loadScenario(scenario).wire, { dice });
    const { runtime } = plan;
    const { rules, fights, side } = runtime;
    const saved = [];
    const endings = [];
    expect(plan.program.text).toContain("takeTurns");
    const { playRounds } = rules;
    rules.playRounds = (fight) => {
      const ending = playRounds(fight);
      const { rows, queue } = runtime.save();
      const wounds = side.party.map(({ wounds }) => wounds?.list.slice(0, wounds.count).map(({ size }) => size));
      endings.push({ ending, rows, queue, wounds });
      return ending;
    };
    dice.onTurn = () => saved.push(runtime.save());
    plan.play(seedKey("saved"), run);
    dice.onTurn = () => {};

    for (const each of saved) {
      each.restore();
      rules.playRounds(fights[0]);
    }
    expect(saved.length).toBeGreaterThan(10);
    expect(endings.slice(1)).toEqual(saved.map(() => endings[0]));
  });
});

test.each(SYSTEMS.map(({ id }) => id))(
  "in %s, any fight ends as it did from the start of its turns",
  { tags: ["sampled"] },
  (id) => {
    const property = fc.property(abilityScenariosOf(id), (input) => {
      const dice = new WatchedDice();
      const plan = planOf(loadScenario(input).wire, { dice });
      expect(plan.program.text).toContain("playRounds");
      const { runtime } = plan;
      const { playRounds } = runtime.rules;
      const playOn = (fight) => ({ ending: playRounds(fight), rows: runtime.save().rows.join() });
      runtime.rules.playRounds = (fight) => {
        const saved = [];
        dice.onTurn = () => saved.length < 12 && saved.push(runtime.save());
        const first = playOn(fight);
        dice.onTurn = () => {};
        for (const each of saved) {
          each.restore();
          expect(playOn(fight)).toEqual(first);
        }
        return first.ending;
      };
      plan.play(seedKey("saved"), 1);
    });
    fc.assert(property, search(30));
  },
);

test("the cells have room for all that the limits allow", () => {
  const machines = LIMITS.entriesInList;
  const rows = (LIMITS.membersInFile + machines + LIMITS.foesInFight) * Offset.Count + LIMITS.statsTimesCreatures;
  // No value of a file reserves more than two cells, as a kind of foe and an ability of the scene's do.
  const shared = FightCell.Supplies + 2 * LIMITS.values;
  expect(shared + rows).toBeLessThan(QUEUE_START);
  expect(cells.length - QUEUE_START).toBeGreaterThanOrEqual(2 * LIMITS.foesInFight);
});

test("an initiative that wounds take below what a cell holds is still a low one", () => {
  const maim = { on: "enter", times: 3, to: "self", damage: 1_000_000_000 };
  const foes = { wreck: { base: "normal", abilities: [maim] } };
  const chain = [{ fight: "Yard", foes: { wreck: 1 }, winWhen: "round >= 1" }];
  const plan = planOf(loadScenario({ system: "zsf", party: [{ name: "Ana" }], foes, chain }).wire);
  plan.play(seedKey("test"), 1);
  expect(cells[plan.runtime.state.firstFoe + Offset.Initiative]).toBeLessThan(0);
});

/** Fills the cells that a small scenario uses, as another plan might have left them. */
function litter(value) {
  cells.fill(value, 0, 20_000);
  cells.fill(value, QUEUE_START, QUEUE_START + 1000);
}

/** All that is counted of one run for each of `leftovers`, with the cells full of that before it. */
function resultsAfter(wire, leftovers) {
  const plan = planOf(wire);
  const { layout, observer } = plan;
  const arrivals = new Tally(layout.steps.length * layout.gauges.length);
  const records = leftovers.map((value, i) => {
    litter(value);
    plan.play(seedKey("litter"), i + 1, arrivals);
    return [...plan.runTotals.record];
  });
  return [records, arrivals.histograms(), observer.tension.sums.list(), observer.arms.sums.list(), plan.sheets()];
}

test.each(SYSTEMS.map(({ id }) => id))(
  "in %s, what another plan has left in the cells changes nothing",
  { tags: ["sampled"] },
  (id) => {
    const leftovers = [1, 2, -1, -(2 ** 31), 2 ** 31 - 1, 12_345, 1, 2, -1, 3];
    const property = fc.property(scenariosOf(id), (input) => {
      const { wire } = loadScenario(input);
      const clean = resultsAfter(
        wire,
        leftovers.map(() => 0),
      );
      expect(resultsAfter(wire, leftovers)).toEqual(clean);
    });
    fc.assert(property, search(100));
  },
);
