import type { Dice } from "../../dice/dice.js";
import type { SeedKey } from "../../dice/seed.js";
import { type Creature, State } from "../../engine/play/creature.js";
import type { Game } from "../../engine/play/game.js";
import type { Source } from "../../engine/play/gear.js";
import { Blow, type HouseRules } from "../../engine/play/house-rules.js";
import type { Referee } from "../../engine/play/referee.js";
import type { Trace } from "../../engine/record/trace.js";
import { EVENTS, Event, PERIODS, Period } from "../../schema/effects.js";
import type { Place } from "../../schema/messages.js";
import type { Account, Deed } from "./account.js";
import { Chooser } from "./chooser.js";
import type { Deck } from "./deck.js";
import { DAMAGE, EventLine, type Waiting } from "./event-line.js";
import { Fuel } from "./fuel.js";
import { LivingMembers } from "./groups.js";
import { MODIFIER, Stats } from "./stats.js";
import * as story from "./story.js";

/** Runs a holder's abilities for one event. For `action` it gives whether one was used, and for `defend` the harm left. */
export type Listener = (
  holder: Creature | null,
  target: Creature | null,
  source: Source | null,
  harm: number,
  natural: number,
) => number;

const deaf: Listener = () => 0;

/** Decides when abilities run. The compiled ones keep their state here too. */
export class Umpire implements HouseRules {
  readonly dice: Dice;
  readonly fuel = new Fuel();
  readonly line = new EventLine(this.fuel);
  readonly chooser: Chooser;
  readonly stats: Stats;
  readonly decks: Deck[] = [];
  readonly bystanders: Creature[] = [];
  /** By `Period`: how many have begun. A count of uses holds only within the one in which it was made. */
  readonly epochs = PERIODS.map(() => 0);
  /** The scene's counts of uses. */
  readonly cells: number[] = [];
  /** The number of the fight in hand, or -1. */
  fight = -1;
  skipped = 0;
  /** A stack of the repertoires of what holders carry: `act` may use an item up while its carrier's are being tried. */
  readonly carried: number[] = [];
  carriedTop = 0;

  /** Set once all is compiled. Each `hear` has a bit for each event that any such holder has an ability for. */
  readonly listeners: Listener[] = EVENTS.map(() => deaf);
  sceneHears = 0;
  sideHears = 0;
  foesHear = 0;
  recordAccounts = (_record: Float64Array): void => {};

  private readonly referee: Referee;
  private readonly members: LivingMembers;
  /** Of the attack in hand. */
  private natural = 0;
  private lastHit: Waiting | null = null;
  private lastHurt: Waiting | null = null;

  constructor(referee: Referee, place: Place) {
    this.referee = referee;
    this.dice = referee.dice.fork();
    this.chooser = new Chooser(referee.field, this.dice, this.fuel);
    this.stats = new Stats(place);
    this.members = new LivingMembers(referee);
  }

  beginRun(seed: SeedKey, number: number): void {
    const { fuel, decks, cells, bystanders, epochs } = this;
    this.dice.beginRun(seed, number);
    // The party is made before any step, and may roll on the system's dice and on these.
    this.referee.beginStream(0);
    for (let i = 0; i < fuel.accounts.length; i++) fuel.accounts[i].reset();
    for (let i = 0; i < decks.length; i++) decks[i].shuffle();
    for (let i = 0; i < cells.length; i++) cells[i] = 0;
    for (let i = 0; i < epochs.length; i++) epochs[i] = 0;
    for (let i = 0; i < bystanders.length; i++) this.stats.fill(bystanders[i]);
    this.fight = -1;
    // The run before may have been refused half way.
    this.line.clear();
    this.chooser.top = 0;
    this.carriedTop = 0;
    fuel.depth = 0;
  }

  beginStream(stream: number): void {
    this.dice.beginStream(~stream);
    this.fuel.refill();
  }

  endRun(record: Float64Array): void {
    this.recordAccounts(record);
  }

  conceive(creature: Creature): void {
    this.fuel.refill();
    this.stats.conceive(creature);
  }

  complete(creature: Creature): void {
    this.stats.complete(creature);
  }

  modifierOf(creature: Creature): number {
    return this.stats.read(creature, MODIFIER);
  }

  beginFight(fight: number): void {
    this.fight = fight;
    this.renew(Period.Fight);
  }

  endFight(): void {
    const { members } = this.referee.side;
    this.fight = -1;
    for (let i = 0; i < members.length; i++) this.stats.endFight(members[i]);
  }

  renew(period: Period): void {
    this.epochs[period]++;
  }

  takeTurn(creature: Creature): void {
    if (this.hears(creature, Event.Turn) && !this.beginTurn(creature)) return;
    this.act(creature);
    this.resolve();
  }

  /** Returns whether it goes on to act. */
  private beginTurn(creature: Creature): boolean {
    this.skipped = 0;
    this.listeners[Event.Turn](creature, null, null, 0, 0);
    this.resolve();
    return this.skipped === 0 && this.mayAct(creature);
  }

  mayAct(creature: Creature): boolean {
    return creature.state === State.Standing && this.referee.round > 0 && !this.referee.isDecided();
  }

  act(creature: Creature): void {
    if (this.listeners[Event.Action](creature, null, null, 0, 0) === 0) this.takeUsualTurn(creature);
  }

  takeUsualTurn(creature: Creature): void {
    const { hooks, game } = this.referee;
    if (creature.isFoe) hooks.foeTurn(game, creature);
    else hooks.memberTurn(game, creature);
  }

  announce(event: Event): void {
    if (((this.sceneHears >> event) & 1) !== 0) this.line.add(event, null, null, null);
    const size = ((this.sideHears >> event) & 1) === 0 ? 0 : this.members.size();
    for (let i = 0; i < size; i++) this.line.add(event, this.members.at(i), null, null);
  }

  announceToFoes(event: Event, first: number): void {
    if (((this.foesHear >> event) & 1) === 0) return;
    const { field } = this.referee;
    for (let foe = field.from(first); foe !== null; foe = field.after(foe)) this.line.add(event, foe, null, null);
  }

  attacked(by: Creature, target: Creature, source: Source, natural: number): void {
    this.natural = natural;
    if (this.hears(by, Event.Attack)) this.line.add(Event.Attack, by, target, source, 0, natural);
  }

  mayDefend(creature: Creature): boolean {
    return this.hears(creature, Event.Defend) && !this.referee.hooks.isMachine(creature);
  }

  absorb(by: Creature | null, target: Creature, source: Source, amount: number, blow: Blow): number {
    if (this.referee.hooks.isMachine(target)) return amount;
    const cause = by === target ? null : by;
    let harm = Math.max(0, amount);
    if (this.hears(target, Event.Defend) && harm > 0 && blow !== Blow.Undefended)
      harm = this.defend(target, cause, source, harm);
    if (blow === Blow.HitAgain) return this.addToLastHit(target, cause, source, harm);
    const isHeard = blow === Blow.Hit && by !== null && this.hears(by, Event.Hit);
    this.lastHit = isHeard ? this.line.add(Event.Hit, by, target, source, harm, this.natural) : null;
    this.queueHurt(target, cause, source, harm);
    return harm;
  }

  private defend(target: Creature, cause: Creature | null, source: Source, amount: number): number {
    const harm = this.listeners[Event.Defend](target, cause, source, amount, 0);
    this.tellHarm(target, harm);
    return harm;
  }

  private addToLastHit(target: Creature, cause: Creature | null, source: Source, harm: number): number {
    if (this.lastHit !== null) this.lastHit.harm += harm;
    if (this.lastHurt !== null) this.lastHurt.harm += harm;
    else this.queueHurt(target, cause, source, harm);
    return harm;
  }

  private queueHurt(target: Creature, cause: Creature | null, source: Source, harm: number): void {
    const isHeard = this.hears(target, Event.Hurt) && harm > 0;
    this.lastHurt = isHeard ? this.line.add(Event.Hurt, target, cause, source, harm) : null;
  }

  felled(by: Creature | null, member: Creature, source: Source): void {
    if (this.hears(member, Event.Fall)) this.line.add(Event.Fall, member, by === member ? null : by, source);
  }

  killed(by: Creature | null, creature: Creature, source: Source): void {
    const killer = by === creature ? null : by;
    if (this.hears(creature, Event.Death)) this.line.add(Event.Death, creature, killer, source);
    if (killer !== null && this.hears(killer, Event.Kill)) this.line.add(Event.Kill, killer, creature, source);
  }

  resolve(): void {
    if (this.line.front !== null) this.workThroughLine();
    this.fuel.refill();
  }

  private workThroughLine(): void {
    const { line, listeners } = this;
    for (let front = line.front; front !== null; front = line.front) {
      const { event, holder, target, source, harm, natural } = front;
      line.drop(front);
      if (event === DAMAGE) this.deal(holder, target as Creature, source as Deed, harm, Blow.Undefended);
      else listeners[event](holder, target, source, harm, natural);
    }
  }

  /** An ability is used. */
  count(account: Account): void {
    account.uses++;
    this.fuel.spend(1, account);
  }

  /** An effect's `damage`. */
  deal(holder: Creature | null, target: Creature, deed: Deed, amount: number, blow: Blow): void {
    if (target.state >= State.Dead) return;
    const { account } = deed;
    const game = this.referee.game as Game;
    this.fuel.spend(1, account);
    if (game.trace !== null) this.tellDamage(game.trace, target, deed, amount, blow);
    this.natural = 0;
    if (blow === Blow.Hit) this.referee.ledger.hits++;
    const taken = game.harm(holder, target, deed.of(holder), amount, 0, blow);
    account.damage += taken;
    if (target.state === State.Dead) account.kills++;
  }

  /** Lists the repertoires of what a creature carries, from the `carriedTop` that it finds. */
  listCarried(carrier: Creature): void {
    const { hooks } = this.referee;
    for (let i = 0, gear = hooks.carried(carrier, 0); gear !== null; gear = hooks.carried(carrier, ++i))
      if (gear.repertoire !== 0) this.carried[this.carriedTop++] = gear.repertoire;
  }

  private hears(creature: Creature, event: Event): boolean {
    // Without a branch, which would be mispredicted as often as not: a kind is -1 for one of the side.
    const ofSide = creature.kind >> 31;
    return ((((this.sideHears & ofSide) | (this.foesHear & ~ofSide)) >> event) & 1) !== 0;
  }

  private tellDamage(trace: Trace, target: Creature, deed: Deed, amount: number, blow: Blow): void {
    if (blow === Blow.Undefended) story.strikesBack(trace, target, deed.name, amount);
    if (amount === 0 || blow === Blow.Undefended || !this.mayDefend(target)) this.tellHarm(target, amount);
  }

  private tellHarm(target: Creature, harm: number): void {
    const { trace, hooks } = this.referee;
    if (trace === null) return;
    if (harm > 0) hooks.tellHarm(trace, target, harm);
    else story.unhurt(trace, target);
  }
}
