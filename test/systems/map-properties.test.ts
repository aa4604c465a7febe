/** What holds of any map, in every system, on scenarios made at random. */
// @module-tag sampled
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedKey } from "../../src/dice/seed.js";
import { State } from "../../src/engine/play/creature.js";
import { cells, FightCell, NOBODY, Offset } from "../../src/engine/play/fight-state.js";
import { TARGETS, Targeting } from "../../src/engine/play/targeting.js";
import { NO_ZONE } from "../../src/engine/play/zone-map.js";
import { loadScenario } from "../../src/index.js";
import { planOf } from "../../src/scenario/compile.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { abilityScenariosOf, mapScenariosOf, plainScenariosOf, search } from "../support/arbitraries.js";
import { WatchedDice } from "../support/watched-dice.js";

const SEED = seedKey("maps");

function metricsOf(input) {
  const plan = planOf(loadScenario(input).wire);
  return [1, 2, 3, 4, 5, 6].map((number) => {
    plan.play(SEED, number);
    return plan.layout.metrics.map(({ name }, slot) => [name, plan.runTotals.record[slot]]);
  });
}

const zoneOf = (row) => cells[row + Offset.Zone];
const kindOf = (row) => cells[row + Offset.Kind];
/** The first of those for whom a key is lowest. */
const lowest = (all, keyOf) => all.toSorted((a, b) => keyOf(a) - keyOf(b))[0];

/** By going over the links again and again, until no way gets shorter. */
function distancesOf({ zones }) {
  const apart = zones.map((_, from) => zones.map((_, to) => (from === to ? 0 : zones.length)));
  for (const row of apart)
    for (const _ of zones)
      for (const [zone, { neighbours }] of zones.entries())
        for (const next of neighbours) row[next] = Math.min(row[next], row[zone] + 1);
  return apart;
}

/** Each thing that the zones know, with what a scan of the field says of it. */
function answersOf({ zones, field, side, state }) {
  const foes = [];
  for (let row = state.firstFoe; row < cells[FightCell.FoesEnd]; row += state.stride)
    if (cells[row + Offset.State] === State.Standing) foes.push(row);
  const targets = side.targets.at.slice(0, side.targets.size).map(({ row }) => row);
  const keys = {
    first: () => 0,
    weakest: (row) => cells[row + Offset.Vigour],
    strongest: (row) => -field.strengthOf(row),
  };
  const answers = [];
  for (const [from, apart] of distancesOf(zones.map).entries()) {
    const nearest = (rows) => lowest(rows.map(zoneOf).sort(), (zone) => apart[zone]) ?? NO_ZONE;
    const here = foes.filter((row) => zoneOf(row) === from).length;
    answers.push(
      ["count", zones.foes.counts[from], here],
      ["room", here <= zones.map.zones[from].room, true],
      ["nearest foes", zones.nearestEnemies(side.party[0].row, from), nearest(foes)],
    );
    for (const foe of foes.slice(0, 2)) {
      const alike = foes.filter((row) => row !== foe && kindOf(row) === kindOf(foe));
      answers.push(
        ["nearest targets", zones.nearestEnemies(foe, from), nearest(targets)],
        ["nearest of its kind", zones.foes.nearest(from, field.packOf(foe), foe), nearest(alike)],
      );
    }
    for (const range of [0, 1, 2]) {
      const within = foes.filter((row) => apart[zoneOf(row)] <= range);
      const inOrder = [];
      const size = zones.foes.gather(from, range, null);
      const inSlots = Array.from({ length: size }, (_, slot) => zones.foes.at(slot)).sort((a, b) => a - b);
      for (let row = zones.foes.first(); row !== NOBODY; row = zones.foes.next()) inOrder.push(row);
      answers.push(["in order", inOrder.join(), within.join()], ["in slots", inSlots.join(), within.join()]);
      for (const priority of [[], foes.slice(-1).map(kindOf)]) {
        const wanted = within.filter((row) => priority.includes(kindOf(row)));
        for (const target of TARGETS.filter((each) => each in keys)) {
          const chosen = zones.foes.choose(from, range, new Targeting(target, priority), null);
          answers.push([target, chosen, lowest(wanted.length > 0 ? wanted : within, keys[target]) ?? NOBODY]);
        }
      }
    }
  }
  return answers;
}

describe.each(SYSTEMS.map(({ id }) => id))("%s", (id) => {
  test("a map of one zone gives the very runs of no map", () => {
    const withoutMap = fc.oneof(
      plainScenariosOf(id),
      abilityScenariosOf(id, { reaches: ["abilities", "statuses", "budget"] }),
    );
    const property = fc.property(withoutMap, (input) => {
      const mapped = JSON.parse(JSON.stringify(input), (_, value) =>
        value.fight === "Fight" ? { ...value, map: ["Here"] } : value,
      );
      expect(metricsOf(mapped)).toEqual(metricsOf(input));
    });
    fc.assert(property, search(60));
  });

  test("as each turn begins, the foes by zone agree with a scan of the field, and asking changes no run", () => {
    let turns = 0;
    const property = fc.property(mapScenariosOf(id), (input) => {
      const dice = new WatchedDice();
      const { wire } = loadScenario(input);
      const [plan, unwatched] = [planOf(wire, { dice }), planOf(wire)];
      // The heaps are built at the first question, so the second run is asked nothing until it is under way.
      let unasked = 0;
      const last = turns + 150;
      dice.onTurn = () => {
        if (unasked-- > 0 || turns === last || !plan.runtime.zones.isSpread) return;
        turns++;
        expect(answersOf(plan.runtime).filter(([, known, scanned]) => known !== scanned)).toEqual([]);
      };
      for (const number of [1, 2]) {
        unasked = number === 1 ? 0 : 8;
        plan.play(SEED, number);
        unwatched.play(SEED, number);
        expect(plan.runTotals.record).toEqual(unwatched.runTotals.record);
      }
    });
    fc.assert(property, search(60));
    expect(turns).toBeGreaterThan(50);
  });
});
