import type { Foe, Member } from "./creature.js";
import { InitiativeSort } from "./initiative-sort.js";

/** With more newcomers than this, sorting them first beats walking the ring for each. */
const FEW = 24;

export const enum Role {
  Foe,
  Party,
  Ally,
}

/** A place in the turn order. Of `member` and `foe`, only the one that its role names means anything. */
class Seat<M, F> {
  next: Seat<M, F> = this;
  previous: Seat<M, F> = this;
  initiative = 0;
  role = Role.Foe;
  member: M;
  foe: F;

  constructor(member: M, foe: F) {
    this.member = member;
    this.foe = foe;
  }
}

/** Who acts when, as a ring of seats: highest initiative first, and on a tie whoever was added first. */
export class TurnOrder<M extends Member, F extends Foe> {
  /** Belongs to nobody. The ring begins after it and ends at it. */
  readonly head: Seat<M, F>;
  /** Reused from fight to fight: the side's, then the foes' in order of entering. */
  private readonly seats: Seat<M, F>[];
  private taken = 0;
  private seated = 0;
  private sideSize = 0;
  private readonly sorter = new InitiativeSort();

  /** Any member and any foe will do. With both in every seat, V8 knows their classes without checking. */
  constructor(member: M, foe: F) {
    this.head = new Seat(member, foe);
    this.seats = [new Seat(member, foe)];
  }

  reset(sideSize: number): void {
    this.head.next = this.head;
    this.head.previous = this.head;
    this.taken = 0;
    this.seated = 0;
    this.sideSize = sideSize;
  }

  addMember(member: M, initiative: number): void {
    this.take(member.history.inParty ? Role.Party : Role.Ally, initiative).member = member;
  }

  addFoe(foe: F, initiative: number): void {
    this.take(Role.Foe, initiative).foe = foe;
  }

  /** Puts those who have been added in their places. */
  seatNewcomers(): void {
    const { head, seats, taken, seated } = this;
    this.seated = taken;
    if (taken - seated <= FEW) {
      for (let i = seated; i < taken; i++) this.insert(seats[i], head);
      return;
    }
    const { sorter } = this;
    sorter.size = 0;
    for (let i = seated; i < taken; i++) sorter.add(seats[i].initiative);
    sorter.sort();
    for (let i = 0, last = head; i < sorter.size; i++) last = this.insert(seats[seated + sorter.ids[i]], last);
  }

  /** The foe must have a seat. The seat keeps its `next`, so a foe may leave during its own turn. */
  remove(foe: F): void {
    const { previous, next } = this.seats[this.sideSize + foe.index];
    previous.next = next;
    next.previous = previous;
  }

  /** Links a seat in behind all whose initiative is at least its own, looking from `from` on. */
  private insert(seat: Seat<M, F>, from: Seat<M, F>): Seat<M, F> {
    const { head } = this;
    const { initiative } = seat;
    let after = from.next;
    while (after !== head && after.initiative >= initiative) after = after.next;
    const before = after.previous;
    seat.previous = before;
    seat.next = after;
    before.next = seat;
    after.previous = seat;
    return seat;
  }

  private take(role: Role, initiative: number): Seat<M, F> {
    if (this.taken === this.seats.length) this.seats.push(new Seat(this.head.member, this.head.foe));
    const seat = this.seats[this.taken++];
    seat.role = role;
    seat.initiative = initiative;

    return seat;
  }
}
