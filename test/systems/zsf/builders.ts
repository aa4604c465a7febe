/** Small ZSF scenarios, and readings of what happened in them. Expected values come from the rules in docs/zsf.md. */
import { play } from "../../support/scripted.js";

/**
 * Every ZSF roll is a d100, so a bare number in a script is one. `miss` is an attack and the dodge that beats it.
 * `|` is for the reader: it follows initiative, and parts rounds and steps.
 */
export function playZsf(scenario, script = "") {
  const rolls = script
    .replaceAll("|", " ")
    .replaceAll("miss", "2 99")
    .replace(/(?<!\S)\d+(?!\S)/g, "d100=$&");
  return play({ system: "zsf", party: [ana()], ...scenario }, rolls);
}

/** One fight of so many rounds. `foes` holds each foe's keys and its `count`, and `scene` the fight's own keys. */
export function fightOf({ foes, rounds = 1, scene = {}, before = [], after = [], ...rest }) {
  const entries = Object.entries(foes);
  const counts = Object.fromEntries(entries.map(([name, { count = 1 }]) => [name, count]));
  return {
    system: "zsf",
    party: [ana()],
    foes: Object.fromEntries(entries.map(([name, { count: _, ...keys }]) => [name, keys])),
    chain: [...before, { fight: "Fight", foes: counts, winWhen: `round >= ${rounds}`, ...scene }, ...after],
    ...rest,
  };
}

export const fight = (setup, script) => playZsf(fightOf(setup), script);

/** Ana, who wins the initiative, uses a weapon on one dummy. */
export function strike(weapon, script, { member = {}, foe = {}, ...setup } = {}) {
  const party = [ana({ weapons: [weapon], ...member })];
  return fight({ party, foes: { dummy: dummy(foe) }, ...setup }, `90 10 | ${script}`);
}

export const ana = (keys = {}) => ({ name: "Ana", ...keys });
export const bo = (keys = {}) => ({ name: "Bo", ...keys });
export const cy = (keys = {}) => ({ name: "Cy", ...keys });

export const gun = (keys = {}) => ({ kind: "gun", lethality: 50, ...keys });
export const spell = (keys = {}) => ({ kind: "spell", lethality: 50, ...keys });
export const mend = (keys = {}) => ({ kind: "spell", heals: true, ...keys });

/** A target with no skill and no resistance. It is a zombossie because those never attack, which keeps scripts short. */
export const dummy = ({ perks = [], skills = {}, ...keys } = {}) => ({
  lr: 0,
  perks: ["zombossie", ...perks],
  skills: { agility: 0, ...skills },
  ...keys,
});

/** A zombie with swarm, no skill and no resistance. */
export const walker = ({ skills = {}, ...keys } = {}) => ({ lr: 0, skills: { agility: 0, ...skills }, ...keys });

/** A human with a gun, who never checks morale. */
export const thug = (keys = {}) => ({ kind: "human", steadfast: true, weapons: [gun()], ...keys });
/** One whose gun has a speed of 3. */
export const quickThug = () => thug({ weapons: [gun({ speed: 3 })] });

/** Rules by which a minor point is worth nothing, so a natural 100 leaves the skills as they are. */
export const NO_MINOR_POINTS = { point: { minor: 0 } };

/** One d100, and the first member has a body wound of that size. */
export const hurt = (harm, keys = {}) => ({ task: "Fall", skill: "infection", dc: 1000, harm, ...keys });

/** A d100 for the threat and one for each living member, who then has a poison wound of that size. */
export const poison = (wound, keys = {}) => ({ event: "Gas", at: 1, dc: 1000, wound, ...keys });

/** One d100 by the first standing member, whose total shows its penalties: see `lastTotal`. */
export const probe = { task: "Probe", skill: "infection" };

export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);
export const amounts = (result, type) => eventsOf(result, type).map(({ amount }) => amount);
export const targets = (result, type) => eventsOf(result, type).map(({ target }) => target);
export const actors = (result, type) => eventsOf(result, type).map(({ actor }) => actor);

const by = (result, type, name) => eventsOf(result, type).filter(({ actor }) => actor === name);
export const totals = (result, name) => by(result, "roll", name).map(({ roll }) => roll.total);
export const lastTotal = (result) => eventsOf(result, "roll").at(-1).roll.total;
/** Of the opposed rolls in which `name` was the attacker. */
export const margins = (result, name) => by(result, "margin", name).map(({ amount }) => amount);
export const opponents = (result, name) => by(result, "margin", name).map(({ target }) => target);

/** Each change of hold, in order. */
export const holds = (result) =>
  amounts(result, "hold").map((stage) => ["free", "braced", "grappled", "pinned", "lockdown"][stage]);
