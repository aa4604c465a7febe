/**
 * Small Zombie Squad scenarios for rule tests. Each creature has its own die, so a script shows who is rolling:
 * Ana a d8, Bo a d6, and a weak zombie a d4. An ordinary weapon's damage is a d4 too.
 */

/** 13 hit points, and dead at -6. */
export const ANA = { name: "Ana", survival: "d8", health: "d6", intellect: "d10", persona: "d4" };
/** 14 hit points, and dead at -8. */
export const BO = { name: "Bo", survival: "d6", health: "d8", intellect: "d4", persona: "d10" };
/** An ally, with 13 hit points and dead at -6. */
export const REX = { name: "Rex", survival: "d12", health: "d6" };
export const KIT = { medicine: "d12" };

export const squad = (party, chain, rest = {}) => ({ system: "zombie-squad", party, chain, ...rest });
export const solo = (chain, rest = {}) => squad([ANA], chain, rest);
export const duo = (chain, rest = {}) => squad([ANA, BO], chain, rest);
export const carrying = (member, ...stuff) => ({ ...member, stuff });

export const fight = (foes, keys = {}) => ({ fight: "Fight", foes, ...keys });
export const oneWeak = fight({ weak: 1 });
/** A fight that is won after so many rounds, so that its script can stop there. */
export const bout = (foes, keys = {}, rounds = 1) => fight(foes, { winWhen: `round >= ${rounds}`, ...keys });
/** A fight that the party runs from as soon as it can. */
export const flight = (foes, keys = {}) => fight(foes, { fleeWhen: "round >= 1", ...keys });
export const allies = (members, keys = {}) => ({ allies: "Allies", members, ...keys });
export const task = (keys) => ({ task: "Task", ability: "survival", ...keys });
export const rest = (keys = {}) => ({ rest: "Rest", ...keys });
/** A rest without recovery. */
export const halt = (keys = {}) => rest({ days: 0, ...keys });
/** A step that does nothing but show in `stepsOf`. */
export const mark = (name, keys = {}) => ({ group: name, ...keys });

/** Damage without dice, by a task that cannot be attempted and at which that member is best. */
const harmBy = (ability) => (harm) => ({ task: "Harm", ability, modifier: -9, harm });
export const harmAna = harmBy("intellect");
export const harmBo = harmBy("persona");

/** Scripts for a fight of Ana, or of Ana and Bo, against one weak zombie. */
export const ANA_KILLS = "d8=8 d4=4";
export const SOLO_WIN = `d8=8 d4=1 ${ANA_KILLS}`;
export const DUO_WIN = `d8=8 d6=6 d4=1 ${ANA_KILLS}`;
/** The zombie goes first and infects with a bite of 2, then Ana kills it. */
export const SOLO_INFECTED = `d8=1 d4=4  d4=4 d4=2 d6=1  ${ANA_KILLS}`;
export const ANA_INFECTED = `d8=2 d6=1 d4=4  d2=1 d4=4 d4=2 d6=1  ${ANA_KILLS}`;
export const BO_INFECTED = `d8=2 d6=1 d4=4  d2=2 d4=4 d4=2 d8=1  ${ANA_KILLS}`;

/** One fact of each event of a type, in order. */
export const each = ({ events }, type, fact) =>
  events.filter((event) => event.type === type).map((event) => event[fact]);
export const stepsOf = (result) => each(result, "step", "target");
export const attackersOf = (result) => each(result, "attack", "actor");
export const patientsOf = (result) => each(result, "heal", "target");
export const targetsOf = ({ events }, actor) =>
  events.filter((event) => event.type === "attack" && event.actor === actor).map(({ target }) => target);

/** The foes that step onto the field, as a list for each round. */
export function arrivalsOf({ events }) {
  const rounds = [];
  for (const { type, actor } of events) {
    if (type === "round") rounds.push([]);
    if (type === "enter") rounds.at(-1).push(actor);
  }
  return rounds;
}
