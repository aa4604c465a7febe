/** What a sweep costs beyond its runs, how many runs tuning saves, and what pairing gains. */
import { compare, loadScenario, simulate, sweep, tune } from "../dist/index.js";
import { bestOf, caseFile, costOf, DAY_OF_FLAGS, inProject, table, times, verdict } from "./tools.js";

const SKIRMISH = caseFile("squad-skirmish");
const HORDE = "chain.Forecourt.foes.average";

async function sweepRow() {
  const runs = 20_000;
  // Experience to spend changes no fight, so every point is the same work as a plain run.
  const vary = { "party.Ana.xp": "1..200" };
  const [swept, plain] = await bestOf(
    2,
    () => sweep(SKIRMISH, { vary, runs }),
    () => simulate(SKIRMISH, { runs: 200 * runs }),
  );
  return [
    `a sweep of 200 points of 20,000 runs, against as many plain runs`,
    `${swept.toFixed(1)} s`,
    `${plain.toFixed(1)} s`,
    times(swept / plain),
    `at most 1.2×: ${verdict(swept / plain <= 1.2)}`,
  ];
}

/** A command's CPU time, against that of `run` on the same file with as many runs. */
function commandRow(work, [command, file, ...flags], runsOf, most) {
  const studied = costOf(command, file, ...flags);
  const plain = costOf("run", file, "--runs", String(runsOf(studied.result)));
  const ratio = studied.seconds / plain.seconds;
  const seconds = [studied, plain].map((each) => `${each.seconds.toFixed(1)} s`);
  return [`CPU of ${work}, against run`, ...seconds, times(ratio), `at most ${most}×: ${verdict(ratio <= most)}`];
}

function commandRows() {
  const sweepOfDay = ["sweep", DAY_OF_FLAGS, "--vary", "ogreHp=41..80", "--runs", "20000"];
  const worthOfCrypt = ["worth", inProject("scenarios/custom/crypt.yaml"), "--in", "corpses"];
  return [
    commandRow("a sweep of 40 points of the day", sweepOfDay, () => 40 * 20_000, 1.25),
    commandRow("worth on the crypt", worthOfCrypt, ({ totalRuns }) => totalRuns, 1.5),
  ];
}

async function tuneRow() {
  const options = { vary: { [HORDE]: "1..60" }, precision: "0.5%" };
  const { totalRuns } = await tune(SKIRMISH, { ...options, target: "win_rate=70%" });
  const swept = (await sweep(SKIRMISH, options)).points.reduce((sum, { runs }) => sum + runs, 0);
  return [
    "runs of tune over 1..60 zombies, against sweep --precision 0.5%",
    totalRuns,
    swept,
    times(totalRuns / swept),
    `at most 0.2×: ${verdict(totalRuns <= swept / 5)}`,
  ];
}

/** How many times the runs it would take to measure the difference as precisely on separate dice. */
async function gainOf([name, common], path, value) {
  const scenarios = [common, { ...common, [path]: value }].map((set) => loadScenario(caseFile(name), { set }));
  const { base, comparisons, differences } = await compare(scenarios, { runs: 1_000_000 });
  const apart = base.metrics.win_rate.sd ** 2 + comparisons[0].metrics.win_rate.sd ** 2;
  // At best, the two differ only in as many runs as their win rates do.
  const shift = Math.abs(differences.win_rate.mean);
  return {
    name,
    change: `${path}=${value}`,
    gain: apart / differences.win_rate.sd ** 2,
    most: apart / (shift * (1 - shift)),
  };
}

async function pairingRows() {
  const squad = ["squad-skirmish", { [HORDE]: 12 }];
  const zsf = ["zsf-skirmish", {}];
  const oneMore = [await gainOf(squad, HORDE, 13), await gainOf(zsf, "chain.Mall.foes.normal", 11)];
  const all = [
    ...oneMore,
    await gainOf(squad, "party.Cy.stuff.Machete.weapon", "d8"),
    await gainOf(squad, "party.Ana.stuff.Jacket.armour", "d8"),
    await gainOf(squad, "party.Bo.hp", 16),
    await gainOf(zsf, "party.Mara.skills.attack", 35),
    await gainOf(zsf, "party.Pax.weapons.Bat.lethality", 65),
  ];
  const [gain, most] = ["gain", "most"].map(
    (key) => all.reduce((product, each) => product * each[key], 1) ** (1 / all.length),
  );
  return [
    ...all.map((each) => [
      each.name,
      each.change,
      times(each.gain),
      times(each.most),
      oneMore.includes(each) ? `at least 2.5×: ${verdict(each.gain >= 2.5)}` : "",
    ]),
    ["geometric mean", "", times(gain), times(most), `at least 8×: ${verdict(gain >= 8)}`],
  ];
}

export async function measure() {
  return [
    table(
      "Studies",
      ["work", "it", "against", "ratio", "target"],
      [await sweepRow(), await tuneRow(), ...commandRows()],
    ),
    table(
      "Pairing: the runs that separate dice would need, for win_rate",
      ["workload", "change", "gain", "most possible", "target"],
      await pairingRows(),
    ),
  ];
}
