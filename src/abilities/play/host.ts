import type { SeedKey } from "../../dice/seed.js";
import type { Creature } from "../../engine/play/creature.js";
import type { AbilityRuntime, Runtime } from "../../engine/play/runtime.js";
import type { Holder } from "../../schema/effects.js";
import { grouped, LIMITS, quoted, refusal } from "../../schema/messages.js";
import { Chooser } from "./chooser.js";
import { Fuel } from "./fuel.js";
import { Roller } from "./roller.js";
import { TargetChoice } from "./target-choice.js";
import type { AbilityUsage } from "./usage.js";

/** What the emitted abilities call on, and what they keep that is no part of a fight's state. */
export class AbilityHost implements AbilityRuntime {
  readonly dice = this.runtime.dice.fork();
  readonly fuel = new Fuel(this.runtime.work);
  readonly chooser = new Chooser(this.runtime, this.dice, this.fuel);
  readonly targetChoice = new TargetChoice(this.chooser, this.runtime.choices);
  /** On the system's dice, and on the abilities' own. */
  readonly rollers: { system: Roller; own: Roller };
  /** A stack of the repertoires of what holders carry: `act` may use an item up while its carrier's are being tried. */
  readonly carried: number[] = [];
  carriedTop = 0;
  /** How many signals are being heard, one inside another. */
  private signals = 0;

  /** `defenders` are those whose `defend` some ability hears, and `resisters` those who may resist a kind of damage. */
  constructor(
    private readonly runtime: Runtime,
    private readonly defenders: readonly Holder[],
    private readonly resisters: readonly Holder[],
  ) {
    const { dice, trace } = runtime;
    this.rollers = { system: new Roller(dice, this.fuel, trace), own: new Roller(this.dice, this.fuel, trace) };
  }

  beginRun(seed: SeedKey, number: number): void {
    const { fuel } = this;
    this.dice.beginRun(seed, number);
    for (let i = 0; i < fuel.usages.length; i++) fuel.usages[i].reset();
    // The run before may have been refused half way.
    this.chooser.top = 0;
    this.carriedTop = 0;
    this.signals = 0;
    fuel.depth = 0;
    fuel.piecesWaiting = 0;
  }

  beginStream(stream: number): void {
    this.dice.beginStream(~stream);
    this.fuel.refill();
  }

  switchOff(ability: string): void {
    for (const usage of this.fuel.usages) usage.isOn = usage.path !== ability;
  }

  overflow(): Error {
    return this.fuel.exhausted(`more than the limit of ${grouped(LIMITS.eventsWaiting)} events wait at once`);
  }

  mayDefend(creature: Creature, isDefended = true): boolean {
    const side = creature.isFoe ? "foe" : "side";
    const mayChange = (isDefended && this.defenders.includes(side)) || this.resisters.includes(side);
    return mayChange && !this.runtime.system.hooks.isMachine(creature);
  }

  beginSignal(event: string, usage: AbilityUsage): void {
    this.fuel.spend(1, usage);
    this.fuel.depth++;
    if (++this.signals <= LIMITS.signalsWithinSignals) return;
    throw refusal(
      `in ${quoted(usage.name)}, signals such as ${quoted(event)} set one another off more than the limit of ${LIMITS.signalsWithinSignals} deep. Stop it with takes, a when, or uses and per.`,
      usage.place,
    );
  }

  /** Once the move has been heard, the fuel's `depth` must be lowered again. */
  beginMove(usage: AbilityUsage): void {
    this.fuel.spend(1, usage);
    if (++this.fuel.depth <= LIMITS.drawsWithinDraws) return;
    throw refusal(
      `in ${quoted(usage.name)}, one move sets off another without end: more than the limit of ${LIMITS.drawsWithinDraws} are under way at once. Stop it with a when, or with uses and per.`,
      usage.place,
    );
  }

  endSignal(): void {
    this.fuel.depth--;
    this.signals--;
  }

  /** The action that has been used most in this run is the one that goes on and on. */
  refuseEndlessTurn(actions: readonly AbilityUsage[]): never {
    const [busiest] = actions.toSorted((a, b) => b.uses - a.uses);
    const excess = `a turn has more than the limit of ${grouped(LIMITS.actionsInTurn)} actions`;
    if (busiest === undefined || busiest.uses === 0) throw refusal(`${excess}. Lower the allowance of action.`);
    throw refusal(
      `${quoted(busiest.name)} is used again and again: ${excess}. Have it take or cost something that runs out, or give it uses and per.`,
      busiest.place,
    );
  }

  /** Lists the repertoires of what a creature carries, from the `carriedTop` that it finds. */
  listCarried(carrier: Creature): void {
    const { hooks } = this.runtime.system;
    let count = 0;
    for (let gear = hooks.carried(carrier, 0); gear !== null; gear = hooks.carried(carrier, ++count))
      if (gear.repertoire !== 0) this.carried[this.carriedTop++] = gear.repertoire;
    this.fuel.work.spend(count);
  }
}
