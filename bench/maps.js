/** What a map costs for each turn, and how that grows with the foes. */
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { Dice } from "../dist/dice/dice.js";
import { seedKey } from "../dist/dice/seed.js";
import { State } from "../dist/engine/play/creature.js";
import { cells, FightCell, NOBODY, Offset } from "../dist/engine/play/fight-state.js";
import { Moment } from "../dist/engine/play/moments.js";
import { loadScenario } from "../dist/index.js";
import { planOf } from "../dist/scenario/compile.js";
import { caseFile, leastOf, onOneThread, ratioRow, table } from "./tools.js";

const ROW = ["Porch", "Yard", "Field", "Road"];
const withRoom = (zone, room) => ROW.map((name) => (name === zone ? { name, room } : name));

export const SKIRMISHES = ["squad-skirmish", "zsf-skirmish", "custom-skirmish"].map((name) => {
  const plain = parse(readFileSync(caseFile(name), "utf8"));
  return { name, plain, mapped: { ...plain, chain: plain.chain.map((fight) => ({ ...fight, map: ROW })) } };
});

/** Those of creatures who stand. Each turn goes to its own dice once: the abilities', in a game without a usual turn. */
export function turnsPerRun(scenario) {
  const runs = 5_000;
  const sought = scenario.system === "custom" ? Moment.Turn + Moment.OfAbilities : Moment.Turn;
  let turns = 0;
  class CountingDice extends Dice {
    fork() {
      return new CountingDice();
    }

    seek(laneKey, laneCounter, moment) {
      const row = cells[FightCell.Turn];
      if (moment % Moment.InRound === sought && row !== NOBODY && cells[row + Offset.State] === State.Standing) turns++;
      super.seek(laneKey, laneCounter, moment);
    }
  }
  const plan = planOf(loadScenario(scenario).wire, { dice: new CountingDice() });
  for (let run = 1; run <= runs; run++) plan.play(seedKey("bench"), run);
  return turns / runs;
}

/** Ten rounds against members who cannot lose. */
function siege(fight, foe = {}) {
  const hero = { name: "Hero", count: 4, hp: 1_000_000, tactics: { move: "hold" } };
  return {
    system: "zombie-squad",
    rules: { turnDays: 10_000 },
    stats: { rage: 0 },
    party: [{ ...hero, survival: "d10", stuff: [{ name: "Shotgun", weapon: "d10", aoe: 3, range: 1 }] }],
    foes: { ghoul: { base: "average", ...foe } },
    chain: [{ fight: "Siege", map: ROW, winWhen: "round >= 10", ...fight }],
  };
}

const HERDING = {
  tactics: { move: { toward: "friends" } },
  abilities: [
    { name: "Lurch", on: "turn", to: "friend", range: 1, pick: "first", gain: { "target.rage": 1 } },
    { name: "Moan", on: "turn end", to: "self", area: "friends", count: 3, gain: { "target.rage": 1 } },
  ],
};
const BREEDING = { abilities: [{ name: "Call", on: "turn", spawn: { weak: 1 }, at: "Road" }] };

export const HORDES = {
  "in the open": (ghoul) => siege({ foes: { ghoul } }),
  "before a zone with room for 2": (ghoul) => siege({ foes: { ghoul }, map: withRoom("Porch", 2) }),
  "that pick among their own": (ghoul) => siege({ foes: { ghoul } }, HERDING),
  "that each call one more to a full zone": (ghoul) =>
    siege({ foes: { ghoul }, map: withRoom("Road", 2), start: { ghoul: "Field" } }, BREEDING),
};

export function measure() {
  const perTurn = SKIRMISHES.map(({ name, plain, mapped }) => {
    const nanoseconds = leastOf([plain], [mapped]).map((time, i) => (1000 * time) / turnsPerRun([plain, mapped][i]));
    return ratioRow(`${name} on a row of four zones, ns a turn`, nanoseconds, 1.6);
  });
  const perHorde = Object.entries(HORDES).map(([name, horde]) =>
    ratioRow(`2,000 foes against 200 ${name}, µs a run`, leastOf([horde(200)], [horde(2_000)]), 12),
  );
  const allocated = SKIRMISHES.map(({ name, mapped }) => {
    const { bytesPerRun, collections } = onOneThread(mapped);
    return [name, bytesPerRun.toFixed(2), collections];
  });
  return [
    table("Maps", ["work", "time", "against", "ratio", "target"], [...perTurn, ...perHorde]),
    table("On a map, on one thread", ["workload", "bytes/run", "GCs"], allocated),
  ];
}
