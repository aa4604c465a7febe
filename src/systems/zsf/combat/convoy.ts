/** Who rides in which vehicle: as a fight or an event begins, after a wreck, and in a flight. */
import { type SideView, State } from "../../../engine/index.js";
import { Nature, Skill } from "../keys/terms.js";
import type { Enemy, Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";

type Test = (vehicle: Vehicle, game: Zsf) => boolean;

const isWhole: Test = ({ state }) => state === State.Standing;
const takesAnyone = ({ riders }: Vehicle): boolean => riders === null;
const isManned = ({ aboard }: Vehicle): boolean => aboard > 0;
const isOpen: Test = (vehicle, game) => takesAnyone(vehicle) && isWhole(vehicle, game);
const runs: Test = (vehicle, game) => isWhole(vehicle, game) && !vehicle.hull.stalled;
const drivesOff: Test = (vehicle, game) => runs(vehicle, game) && driverOf(game, vehicle) !== null;

/** Its standing rider who is best at driving. Ruling: an ally drives only if no party member can. */
export function driverOf({ side: { standing, partyStanding }, work }: Zsf, vehicle: Vehicle): Member | null {
  work.spend(standing.size);
  let driver: Member | null = null;
  for (let i = 0; i < standing.size && (i !== partyStanding || driver === null); i++) {
    const rider = standing.at[i];
    if (rider.ride === vehicle && (driver === null || rider.skills[Skill.Driving] > driver.skills[Skill.Driving]))
      driver = rider;
  }
  return driver;
}

/** The highest Attack among its standing riders. */
export function firepowerOf(vehicle: Vehicle, { standing }: SideView<Member>): number {
  let most = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < standing.size; i++)
    if (standing.at[i].ride === vehicle) most = Math.max(most, standing.at[i].skills[Skill.Attack]);
  return most;
}

/** Of those in a member's zone that pass the test and have a seat left, the one with the fewest aboard. */
function emptiest(game: Zsf, member: Member, convoy: readonly Vehicle[], test: Test): Vehicle | null {
  game.work.spend(convoy.length);
  let best: Vehicle | null = null;
  for (let i = 0; i < convoy.length; i++) {
    const vehicle = convoy[i];
    const hasSeat = vehicle.aboard < Math.min(vehicle.seats, best?.aboard ?? vehicle.seats);
    if (hasSeat && game.ranges.between(member, vehicle) === 0 && test(vehicle, game)) best = vehicle;
  }
  return best;
}

function board(member: Member, vehicle: Vehicle | null): void {
  if (member.ride !== null) member.ride.aboard--;
  member.ride = vehicle;
  if (vehicle !== null) vehicle.aboard++;
}

/** Nobody is still in the vehicle of an earlier fight or event. */
export function alight({ side: { members } }: Zsf): void {
  for (let i = 0; i < members.length; i++) members[i].ride = null;
}

/** Seats the living of `travellers`, from nothing. */
export function seat(game: Zsf, convoy: readonly Vehicle[], travellers: readonly Member[]): void {
  alight(game);
  for (let v = 0; v < convoy.length; v++) convoy[v].aboard = 0;
  fillSeats(game, convoy, travellers);
  game.story?.seated(convoy, travellers);
}

/**
 * Seats those of the living who are on foot and not held: each in the vehicle that names it, and then the rest, the
 * standing first. On a map they get only into a vehicle in their own zone.
 */
function fillSeats(game: Zsf, convoy: readonly Vehicle[], travellers: readonly Member[], mover?: Member | Vehicle) {
  const isTold = mover !== undefined;
  game.work.spend(convoy.length * travellers.length);
  for (let v = 0; v < convoy.length; v++) {
    const vehicle = convoy[v];
    if (vehicle.riders === null || !isWhole(vehicle, game)) continue;
    for (let i = 0; i < travellers.length && vehicle.aboard < vehicle.seats; i++) {
      const member = travellers[i];
      if (mayBoard(game, member, mover) && vehicle.riders.has(member) && game.ranges.between(member, vehicle) === 0)
        getIn(game, member, vehicle, isTold);
    }
  }
  const doAllRide = convoy.some(takesAnyone);
  for (let state = State.Standing; state <= State.Fallen; state++) {
    for (let i = 0; i < travellers.length; i++) {
      const member = travellers[i];
      if (member.state === state && mayBoard(game, member, mover) && (doAllRide || member.isNamedRider))
        getIn(game, member, emptiest(game, member, convoy, isOpen) ?? emptiest(game, member, convoy, isWhole), isTold);
    }
  }
}

/** After a move, only the `mover` may, or those in its zone if it is a vehicle. */
function mayBoard({ ranges }: Zsf, member: Member, mover?: Member | Vehicle): boolean {
  if (member.state === State.Dead || member.ride !== null || member.holder !== null) return false;
  if (mover === undefined || mover === member) return true;
  return mover.nature === Nature.Vehicle && ranges.between(member, mover) === 0;
}

function getIn({ story }: Zsf, member: Member, vehicle: Vehicle | null, isTold: boolean): void {
  board(member, vehicle);
  if (isTold && vehicle !== null) story?.boards(member, vehicle);
}

/** As a fight begins. */
export function embark(game: Zsf): void {
  const { convoy } = game;
  seat(game, convoy, game.side.members);
  for (let i = 0; i < convoy.length; i++) convoy[i].hunters = 0;
  man(game);
}

/** Ruling: on a map, whoever comes into the zone of one of the fight's vehicles gets in, as do those whom it comes to. */
export function pickUp(game: Zsf, mover: Member | Vehicle): void {
  fillSeats(game, game.convoy, game.side.members, mover);
  man(game);
}

/** Foes leave an empty vehicle alone. */
function man(game: Zsf): void {
  const { convoy, manned } = game;
  manned.size = 0;
  for (let i = 0; i < convoy.length; i++) if (isManned(convoy[i])) manned.at[manned.size++] = convoy[i];
  game.regroup(manned);
}

/** Ruling: riders do not move by themselves, but in a fight that is `moving` a driver's moves are its vehicle's. */
export function isPassenger(game: Zsf, member: Member): boolean {
  const { ride } = member;
  return ride !== null && !(game.moving && runs(ride, game) && driverOf(game, ride) === member);
}

/** Of one of the party's vehicles. Its riders are now on foot. */
export function wreck(game: Zsf, vehicle: Vehicle): void {
  const { members, hasShelter } = game.side;
  game.wreck(vehicle);
  game.story?.note("wreck", vehicle, "is wrecked");
  if (!hasShelter) return;
  if (game.convoy.length > 1) game.story?.onFoot(members, vehicle);
  for (let i = 0; i < members.length; i++) if (members[i].ride === vehicle) board(members[i], null);
  game.regroup(game.manned);
}

/** In a flight, all who find a seat in a vehicle that runs get away. Returns whether that is everyone. */
export function driveOff(game: Zsf): boolean {
  const { convoy, manned, story } = game;
  const { members } = game.side;
  for (let i = 0; i < members.length; i++) {
    const { state, ride } = members[i];
    if (ride !== null && (state === State.Dead || !drivesOff(ride, game))) board(members[i], null);
  }
  let left = 0;
  for (let state = State.Standing; state <= State.Fallen; state++) {
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (member.state !== state || member.ride !== null) continue;
      getIn(game, member, emptiest(game, member, convoy, state === State.Standing ? runs : drivesOff), true);
      if (member.ride === null) left++;
    }
  }
  if (left > 0 && convoy.some(isManned)) story?.carrying(convoy, members, "drives off with");
  manned.size = 0;
  game.regroup(manned);
  return left === 0;
}

/** The living of the side who are in a foe's zone, and in no vehicle. */
export function afoot({ side, afoot, ranges, work }: Zsf, beside: Enemy): { at: readonly Member[]; size: number } {
  const living = ranges.among(beside, 0, side.living);
  if (!side.hasShelter) return living;
  work.spend(living.size);
  afoot.size = 0;
  for (let i = 0; i < living.size; i++) if (living.at[i].ride === null) afoot.at[afoot.size++] = living.at[i];
  return afoot;
}
