import { State } from "./creature.js";
import { type Metric, mean, rate } from "./metric.js";
import { Outcome } from "./outcome.js";
import type { Run } from "./run.js";

/** In the order in which `writeMetrics` writes them, the outcomes first. */
export const SHARED_METRICS: readonly Metric[] = [
  rate("win_rate", "the party reaches the end of the chain"),
  rate("retreat_rate", "the party flees and the run ends"),
  rate("stalemate_rate", "a fight is undecided after rules.maxRounds"),
  rate("loss_rate", "loseWhen holds, or an end step says so"),
  rate("wipe_rate", "no party member stands"),
  rate("flawless_rate", "a win with nobody fallen or infected, and no flight"),
  mean("deaths", "members dead at the end; a wipe counts everyone"),
  mean("survivors", "members living and free of infection at the end"),
  mean("fallen", "members who at some time stopped standing"),
  mean("infected", "members who were ever infected"),
  mean("fights", "fights begun"),
  mean("fled", "flights begun"),
  mean("rounds", "rounds begun, over all fights"),
  mean("kills", "foes killed or wrecked"),
  mean("ammo_used", "uses that members spent of limited weapons"),
  mean("medicine_used", "uses that members spent of medicine or medkits"),
  rate("any_death_rate", "at least one member is dead at the end"),
  rate("close_call_rate", "a win with one member standing"),
  mean("idle_turns", "turns that members sat out, fallen or dead"),
  mean("dry_rounds", "rounds with a foe on the field in which no attack hit"),
];

/** Fills the shared metrics of a finished run's record, and each member's figures. */
export function writeMetrics(run: Run): void {
  const { record, outcome, side } = run;
  let deaths = 0;
  let survivors = 0;
  let fallen = 0;
  let infected = 0;
  let slot = run.firstMemberSlot;
  for (let i = 0; i < side.party.length; i++) {
    const { state, history } = side.party[i];
    const dead = Number(state === State.Dead);
    deaths += dead;
    survivors += Number(history.daysInfected < 0) & (1 - dead);
    fallen += history.everFell;
    infected += history.everInfected;
    record[slot++] = dead;
    record[slot++] = history.everFell;
    record[slot++] = history.everInfected;
    record[slot++] = history.kills;
  }
  for (slot = 0; slot < Outcome.Open; slot++) record[slot] = 0;
  record[outcome] = 1;
  const won = Number(outcome === Outcome.Win);
  record[slot++] = won & Number(fallen + infected + run.fled === 0);
  record[slot++] = deaths;
  record[slot++] = survivors;
  record[slot++] = fallen;
  record[slot++] = infected;
  record[slot++] = run.fights;
  record[slot++] = run.fled;
  record[slot++] = run.rounds;
  record[slot++] = run.kills;
  record[slot++] = run.ammoUsed;
  record[slot++] = run.medicineUsed;
  record[slot++] = Number(deaths > 0);
  record[slot++] = won & Number(side.partyStanding === 1);
  record[slot++] = run.idleTurns;
  record[slot] = run.dryRounds;
}
