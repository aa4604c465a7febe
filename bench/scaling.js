/** Cost per attack as a fight grows, and per step as a chain does. */
import { seedKey } from "../dist/dice/seed.js";
import { loadScenario } from "../dist/index.js";
import { planOf } from "../dist/scenario/compile.js";
import { onOneThread, table, times, verdict } from "./tools.js";

/** Members who cannot lose, so that every fight and every chain is played to its end. */
const SYSTEMS = {
  "zombie-squad": {
    member: { survival: "d10", hp: 1_000_000, stuff: [{ name: "Axe", weapon: "d10" }] },
    foe: "average",
    attackEvent: "attack",
  },
  zsf: {
    member: { skills: { attack: 40, agility: 10_000 }, weapons: [{ name: "Rifle", kind: "gun", lethality: 40 }] },
    foe: "normal",
    attackEvent: "margin",
  },
};

function scenarioOf(system, chain) {
  const party = [{ name: "Hero", count: 8, ...SYSTEMS[system].member }];
  return { system, rules: { maxRounds: 10_000, turnDays: 10_000 }, party, chain };
}

/** Counted on a few traced runs. */
function attacksPerRun(scenario) {
  const runs = 5;
  let attacks = 0;
  const trace = { depth: 0, add: (type) => (attacks += Number(type === SYSTEMS[scenario.system].attackEvent)) };
  const plan = planOf(loadScenario(scenario).wire, { trace });
  for (let run = 1; run <= runs; run++) plan.play(seedKey("bench"), run);
  return attacks / runs;
}

function row(work, sizes, nanosecondsOf, most) {
  const [small, large] = sizes.map(nanosecondsOf);
  return [
    work,
    small.toFixed(1),
    large.toFixed(1),
    times(large / small),
    `at most ${most}×: ${verdict(large / small <= most)}`,
  ];
}

export function measure() {
  const rows = Object.entries(SYSTEMS).flatMap(([system, { foe }]) => {
    const perAttack = (frontage) => (foes) => {
      const scenario = scenarioOf(system, [{ fight: "Horde", frontage, foes: { [foe]: foes } }]);
      return (onOneThread(scenario).microseconds * 1000) / attacksPerRun(scenario);
    };
    const perStep = (steps) => {
      const chain = Array.from({ length: steps }, (_, i) =>
        i % 2 === 0 ? { fight: `Fight ${i}`, foes: { [foe]: 3 } } : { rest: `Rest ${i}` },
      );
      return (onOneThread(scenarioOf(system, chain)).microseconds * 1000) / steps;
    };
    return [
      row(`${system}: an attack, 100 and 1,000 foes in the open`, [100, 1_000], perAttack(undefined), 1.5),
      row(`${system}: an attack, 100 and 1,000 foes, frontage 10`, [100, 1_000], perAttack(10), 1.5),
      row(`${system}: a step, chains of 20 and 200`, [20, 200], perStep, 1.2),
    ];
  });
  return [table("Scaling", ["work", "small, ns", "large, ns", "ratio", "target"], rows)];
}
