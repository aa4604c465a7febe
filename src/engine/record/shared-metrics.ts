import { type Creature, State } from "../play/creature.js";
import type { Runtime } from "../play/runtime.js";
import { type Metric, type MetricTraits, mean, type ReadableMetric, rate } from "./metric.js";
import { Outcome } from "./outcome.js";
import { harmTakenBy } from "./tension.js";

const GOOD: MetricTraits = { better: "higher" };
export const BAD: MetricTraits = { better: "lower" };
const COST: MetricTraits = { isCost: true };

const isUninfected = (member: Creature): number => Number(!member.isInfected);
const idleTurnsOf = (member: Creature): number => member.totals.idleTurns;

function ends(outcome: Outcome): (runtime: Runtime) => number {
  return ({ runTotals }) => Number(runTotals.outcome === outcome);
}

const won = ends(Outcome.Win);

export const SHARED_METRICS: readonly ReadableMetric<Runtime>[] = [
  rate(["win_rate", "chance of winning"], "the party gets through to the end", won, GOOD),
  rate(["retreat_rate", "chance of a retreat"], "the party flees and the run ends", ends(Outcome.Retreat), COST),
  rate(
    ["stalemate_rate", "chance of a stalemate"],
    "a fight is still undecided when its rounds run out",
    ends(Outcome.Stalemate),
    COST,
  ),
  rate(
    ["loss_rate", "chance of a loss"],
    "the scenario's condition for losing holds, or a scene ends the game in defeat",
    ends(Outcome.Loss),
    BAD,
  ),
  rate(["wipe_rate", "chance of a wipe"], "no party member stands", ends(Outcome.Wipe), BAD),
  rate(
    ["flawless_rate", "chance of a flawless win"],
    "a win with no member fallen or infected, and no flight",
    (runtime) => {
      const { fallen, infected, fled } = runtime.runTotals;
      return won(runtime) & Number(fallen + infected + fled === 0);
    },
    GOOD,
  ),
  mean("deaths", "members dead at the end; a wipe counts everyone", ({ runTotals }) => runTotals.deaths, BAD),
  mean("survivors", "members living and free of infection at the end", ({ side }) => side.total(isUninfected), GOOD),
  mean(
    ["fallen", "members fallen"],
    "members who at some time stopped standing",
    ({ runTotals }) => runTotals.fallen,
    BAD,
  ),
  mean(["infected", "members infected"], "members who were ever infected", ({ runTotals }) => runTotals.infected, BAD),
  mean("fights", "fights begun", ({ runTotals }) => runTotals.fights),
  mean(["fled", "flights"], "flights begun", ({ runTotals }) => runTotals.fled, COST),
  mean("rounds", "rounds begun, over all fights", ({ runTotals }) => runTotals.rounds, COST),
  mean("kills", "foes killed or wrecked", ({ runTotals }) => runTotals.kills),
  mean(
    ["ammo_used", "ammunition used"],
    "uses that members spent of limited weapons",
    ({ runTotals }) => runTotals.ammoUsed,
    COST,
  ),
  mean(
    "medicine_used",
    "uses that members spent of medicine or medkits",
    ({ runTotals }) => runTotals.medicineUsed,
    COST,
  ),
  rate(
    ["any_death_rate", "chance of any death"],
    "at least one member is dead at the end",
    ({ runTotals }) => Number(runTotals.deaths > 0),
    BAD,
  ),
  rate(
    ["close_call_rate", "chance of a close call"],
    "a win with one member standing",
    (runtime) => won(runtime) & Number(runtime.side.partyStanding === 1),
    COST,
  ),
  mean(
    ["idle_turns", "turns sat out"],
    "turns that members sat out, fallen or dead",
    ({ side }) => side.totalWithDead(idleTurnsOf),
    COST,
  ),
  mean(
    ["dry_rounds", "rounds without a hit"],
    "rounds with a foe on the field in which no attack hit",
    ({ runTotals }) => runTotals.dryRounds,
    COST,
  ),
];

const HEADCOUNTS = ["deaths", "survivors", "fallen", "infected"];

/** Marks the metrics that count members, once it is known how many there are. */
export function limitHeadcounts(metrics: readonly Metric[], members: number): void {
  for (const metric of metrics) if (HEADCOUNTS.includes(metric.name)) metric.most = members;
}

/** The plain names that would seem to take in allies. */
const PARTY_LABELS = new Map([
  ["flawless_rate", "chance of a flawless win for the party"],
  ["deaths", "party deaths"],
  ["survivors", "party survivors"],
  ["ammo_used", "ammunition used by the party"],
  ["medicine_used", "medicine used by the party"],
  ["any_death_rate", "chance of a death in the party"],
  ["idle_turns", "turns sat out by the party"],
]);

/** A metric as it is called in a scenario with allies, whom it leaves out. */
export function namedForParty<M extends Metric>(metric: M): M {
  return { ...metric, label: PARTY_LABELS.get(metric.name) ?? metric.label };
}

/** Those that allies have too. */
export const FIGHTING_FIGURES: readonly ReadableMetric<Creature>[] = [
  rate(["fall_rate", "chance of falling"], "stopped standing at some time", (member) => member.totals.everFell, BAD),
  rate(["infection_rate", "chance of infection"], "was ever infected", (member) => member.totals.everInfected, BAD),
  mean("kills", "foes that it killed", (member) => member.totals.kills),
  mean("damage_dealt", "damage that it did to foes, overkill included", (member) => member.totals.harmDealt),
  mean("damage_taken", "damage that it took, overkill included", harmTakenBy, COST),
];

export const MEMBER_FIGURES: readonly ReadableMetric<Creature>[] = [
  rate(["death_rate", "chance of dying"], "dead at the end", ({ state }) => Number(state === State.Dead), BAD),
  ...FIGHTING_FIGURES,
  mean(["idle_turns", "turns sat out"], "turns that it sat out, fallen or dead", idleTurnsOf, COST),
  mean(
    ["longest_idle", "longest wait"],
    "the most turns that it sat out in a row",
    (member) => member.totals.longestIdle,
    COST,
  ),
];
