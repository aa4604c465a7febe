import type { Dice } from "../dice/dice.js";
import type { Tally } from "../stats/tally.js";
import { type Foe, type Member, State } from "./creature.js";
import type { Formula } from "./expression.js";
import { Field } from "./field.js";
import { Cause, type Layout, MEMBER_FIGURES, StepFigure, type StepLayout } from "./layout.js";
import { OUTCOMES, Outcome, type OutcomeName } from "./outcome.js";
import type { Pack } from "./pack.js";
import type { SharedRules } from "./scenario-fields.js";
import type { Setup } from "./setup.js";
import { Side } from "./side.js";
import * as story from "./story.js";
import type { Trace } from "./trace.js";
import { TurnOrder } from "./turn-order.js";

/** Until a run begins. A field that appeared only then would give V8 two shapes of `Run` to tell apart. */
const NO_STEP: StepLayout = {
  kind: "",
  name: "",
  path: "",
  parent: -1,
  results: [],
  waves: [],
  index: -1,
  last: -1,
  slot: 0,
  end: 0,
};

/** A table that `validate` shows. */
export interface Sheet {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

/**
 * The state of a run, built once and reset for each. A system extends it with its own state, and fills in the hooks
 * through which the chain and the round loop ask for its rules.
 */
export abstract class Run<M extends Member = Member, F extends Foe = Foe> {
  readonly dice: Dice;
  trace: Trace | null = null;
  readonly side: Side<M>;
  readonly field: Field<F>;
  readonly order: TurnOrder<M, F>;
  round = 0;
  /** Attacks that have hit in this round. */
  hits = 0;
  outcome: Outcome = Outcome.Open;
  /** What ended the run, or until then what last felled a party member. */
  cause: number = Cause.None;

  fights = 0;
  fled = 0;
  rounds = 0;
  kills = 0;
  deaths = 0;
  ammoUsed = 0;
  medicineUsed = 0;
  idleTurns = 0;
  dryRounds = 0;

  readonly layout: Layout;
  readonly firstMemberSlot: number;
  readonly sharedRules: SharedRules;
  readonly supplies: number[] = [];
  loseWhen: { holds: Formula; cause: number } | null = null;
  /** The step in hand: the innermost one. */
  step: StepLayout = NO_STEP;
  stepsPlayed = 0;
  /** The steps visited so far, each once. Only the first `visitedCount` count. */
  readonly visited: StepLayout[] = [];
  visitedCount = 0;
  /** The run's results, as the layout describes them. */
  record = new Float64Array(0);
  /** Where to tally the gauges on arriving at a step, if anywhere. */
  arrivals: Tally | null = null;

  constructor({ dice, layout }: Setup, rules: SharedRules, party: readonly M[], packs: readonly Pack<F>[]) {
    this.dice = dice;
    this.side = new Side(party, rules.foeTargets);
    this.field = new Field(packs);
    this.order = new TurnOrder(party[0], this.field.foes[0]);
    this.layout = layout;
    this.firstMemberSlot = layout.addBreakdown(
      "party",
      "member",
      MEMBER_FIGURES,
      party.map(({ name }) => name),
    );
    this.sharedRules = rules;
  }

  /** Resets the system's own state for a new run. */
  abstract begin(): void;
  /** Gives a member or an ally the system's stats as the scenario has them. */
  abstract refresh(member: M): void;
  /** Writes the system's metrics into the record from `slot` on, and the figures of any breakdown of its own. */
  abstract finish(slot: number): void;
  /** Adds the system's gauges to `tally`, from `column` on. */
  abstract gauge(tally: Tally, column: number): void;
  /** The party and foes as the system understands them. */
  abstract sheets(): Sheet[];

  abstract beginFight(): void;
  /** Readies a foe that has just stepped onto the field. */
  abstract arrive(foe: F): void;
  abstract surprise(): void;
  abstract memberInitiative(member: M): number;
  /** `firstNew` is the index of the first foe that entered in this round. */
  abstract foeInitiative(foe: F, firstNew: number): number;
  abstract memberTurn(member: M): void;
  abstract foeTurn(foe: F): void;
  /** Makes the parting attacks. Returns whether the fallen are left behind. */
  abstract flee(): boolean;
  abstract endFight(): void;

  /** A rest's treatment, after its cures. */
  abstract treat(): void;
  /** The start of a day of rest. */
  abstract recover(): void;
  /** The end of any day. */
  abstract endDay(): void;

  /** Whether the fight is clear or the party is down: nothing more happens in it. */
  isDecided(): boolean {
    return this.field.outstanding === 0 || this.side.partyStanding === 0;
  }

  /** Makes a member or an ally fresh. The side must be mustered afterwards. */
  enlist(member: M): void {
    member.state = State.Standing;
    member.history.reset();
    this.refresh(member);
  }

  fell(member: M, cause: number): void {
    if (member.state === State.Standing) this.lay(member, State.Fallen, cause);
  }

  kill(member: M, cause: number): void {
    this.lay(member, State.Dead, cause);
    if (member.history.inParty) this.countDeath(member);
  }

  raise(member: M): void {
    if (member.state !== State.Fallen) return;
    this.side.setState(member, State.Standing);
    if (this.trace !== null) story.stands(this.trace, member);
  }

  infect(member: M): void {
    const { history } = member;
    if (history.daysInfected >= 0) return;
    history.daysInfected = 0;
    history.everInfected = 1;
    if (this.trace !== null) story.infected(this.trace, member);
  }

  slay(foe: F, killer: M): void {
    this.field.remove(foe, State.Dead);
    this.order.remove(foe);
    this.kills++;
    killer.history.kills++;
    if (this.trace !== null) story.slain(this.trace, foe, killer);
  }

  /** A foe leaves the field alive. */
  dismiss(foe: F): void {
    this.field.remove(foe, State.Gone);
    this.order.remove(foe);
  }

  /** Counts how the visit to the step in hand turned out: an index into its kind's results. */
  countResult(result: number): void {
    this.record[this.step.slot + StepFigure.FirstResult + result]++;
  }

  /** Ends the run if no party member stands. Returns whether the run is over. */
  testWipe(): boolean {
    if (this.side.partyStanding > 0) return false;
    this.outcome = Outcome.Wipe;
    const { party } = this.side;
    for (let i = 0; i < party.length; i++) {
      if (party[i].state === State.Dead) continue;
      const { history } = party[i];
      if (history.fellIn !== this.step.index) history.cause = Cause.StillDown;
      if (this.trace !== null) story.lostInWipe(this.trace, party[i], this.layout.causes[history.cause]);
      party[i].state = State.Dead;
      this.countDeath(party[i]);
    }
    return true;
  }

  /** Ends the run in a wipe or a loss if either holds. Returns whether the run is over. */
  testDefeat(): boolean {
    if (this.testWipe()) return true;
    if (this.loseWhen === null || this.loseWhen.holds() === 0) return false;
    this.end(Outcome.Loss, this.loseWhen.cause);
    return true;
  }

  /** How a finished run ended. */
  outcomeName(): OutcomeName {
    return OUTCOMES[this.outcome as number];
  }

  end(outcome: Outcome, cause: number): void {
    this.outcome = outcome;
    this.cause = cause;
  }

  private lay(member: M, state: State, cause: number): void {
    const { history } = member;
    if (history.inParty && member.state === State.Standing) this.cause = cause;
    history.everFell = 1;
    history.cause = cause;
    history.fellIn = this.step.index;
    this.side.setState(member, state);
    if (this.trace !== null) story.laidLow(this.trace, member, this.layout.causes[cause]);
  }

  private countDeath(member: M): void {
    this.deaths++;
    member.history.diedIn = this.step.index;
    this.record[this.step.slot + StepFigure.Deaths]++;
  }
}
