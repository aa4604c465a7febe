/** Random valid scenarios. A new system adds its parts to `PARTS`, and the property tests then cover it. */
import fc from "fast-check";
import { abilitiesFor, NO_ABILITIES, REACHES } from "./arbitrary-abilities.js";
import { mapKeys, mapRules, range, wayOfMoving, ZONES } from "./arbitrary-maps.js";
import { few, int, joined, keys, NOTHING, onceIn, oneOf } from "./arbitrary-parts.js";
import { casesOf } from "./sizes.js";

export { int };
/** Seeded options for `numRuns` cases. For a longer search set FUZZ_RUNS, and FUZZ_SEED for a different one. */
export const search = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? casesOf(numRuns)),
});
/** Asserts a property on a hundred seeded cases. */
export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 100 });

const amount = oneOf(0, 1, 2, 4, "1d3", "2d4 - 3", "standing", "fuel / 2");
const condition = oneOf("fuel == 0", "standing <= 1", "1d6 > 2", "dead(Member 1) >= 1 or fuel > 6");
const inFight = fc.oneof(condition, oneOf("round >= 3", "killed(odd) >= 1"));
const die = oneOf("d4", "d6", "d8", "d10", "d12", "d16");
const rolled = oneOf("d6!", "2d4 + 1", "3d4kh");
const bonus = int(-10, 60);
const target = oneOf("first", "weakest", "strongest", "random");
const priority = fc.constant(["odd"]);
const slips = oneOf(0, 30, 100);
const exposure = int(0, 3);
const convoy = oneOf("Van", ["Van", "Bus"], ["Bus"]);
const vehicles = fc.tuple(
  keys({ name: oneOf("Van") }, { seats: int(1, 3), exposure }),
  keys({ name: oneOf("Bus") }, { seats: int(1, 3), riders: oneOf([], ["Member 1"]) }),
);

const ranged = (own) => (own.hasMap ? onceIn(2, keys({ range })) : NOTHING);
/** The same creature, which on a map may have a way of moving among its tactics. */
const moving = (own, creature) =>
  own.hasMap
    ? fc.tuple(creature, wayOfMoving).map(([each, way]) => ({ ...each, tactics: { ...each.tactics, ...way } }))
    : creature;

const item = (own) =>
  fc.oneof(
    joined(
      keys({ weapon: die }, { uses: int(0, 4), aoe: int(1, 3) }),
      onceIn(4, keys({ damage: rolled })),
      own.weapon("side"),
      ranged(own),
    ),
    keys({ armour: die }),
    joined(keys({ medicine: die }, { infectionBonus: int(0, 2) }), ranged(own)),
  );
const weapon = (own, holder) =>
  joined(
    fc.oneof(
      keys(
        { kind: oneOf("blunt", "blade", "gun", "relic", "spell"), lethality: int(0, 90) },
        {
          speed: int(1, 3),
          ammo: int(0, 4),
          aoe: int(1, 4),
          aim: oneOf("arms", "legs", "engine"),
          element: oneOf("fire"),
          traits: few(oneOf("explosive", "anti-armor"), 2),
        },
      ),
      fc.constant({ kind: "spell", heals: true, element: "life" }),
    ),
    own.weapon(holder),
    ranged(own),
  );
const skills = keys(
  {},
  { attack: bonus, agility: bonus, strength: bonus, endurance: bonus, mana: bonus, firstAid: bonus },
);
const perks = fc.subarray(["leader", "zombossie", "large", "omnomnom", "dual-wield", "plague-spreader"]);

const loot = (...items) =>
  keys(
    { loot: oneOf("Loot"), items: few(fc.oneof(fc.oneof(...items), keys({ gain: keys({ fuel: amount }) }))) },
    { automatic: fc.boolean() },
  );
/** A custom game has no usual turn, so without this little would happen in it. */
const STRIKE = { strike: { for: "everyone", on: "action", use: "jab", with: { power: "1d6" } } };

/** What the abilities of each system may name. */
const VOCABULARY = {
  "zombie-squad": { reading: "hp", otherFoe: "weak" },
  zsf: { reading: "wounds", otherFoe: "normal" },
  custom: { reading: "hp", otherFoe: "rat", lacks: ["attack"] },
};

/** `own` has the parts by which a scenario brings its own rules. */
const PARTS = {
  "zombie-squad": (own) => ({
    top: {},
    rules: { initiative: oneOf("each", "group", "all"), xpGoesTo: oneOf("killer", "everyone") },
    member: {
      survival: die,
      health: oneOf("d4", "d8"),
      xp: int(0, 600),
      advance: fc.subarray(["hp", "health", "mv"]),
      stuff: few(item(own), 4),
      tactics: keys({}, { target, priority, slips, headshots: fc.boolean(), healBelow: int(0, 8) }),
    },
    builtIns: ["weak", "average", "strong"],
    foe: joined(
      keys({}, { hp: fc.oneof(int(1, 15), rolled), armour: die, living: fc.boolean(), bite: die, damage: rolled }),
      ranged(own),
    ),
    fight: { modifier: int(-3, 3), surprise: fc.boolean() },
    task: keys({ ability: oneOf("health", "persona") }, { sickness: fc.boolean() }),
    steps: [loot(item(own))],
  }),
  zsf: (own) => ({
    top: { medkits: int(0, 4), vehicles },
    rules: { vehicleEndurance: oneOf("pool", "threshold"), biteAt: oneOf("braced", "pinned") },
    member: {
      skills,
      role: oneOf("pc", "npc"),
      weapons: few(weapon(own, "side")),
      tactics: keys(
        {},
        { target, priority, slips, aoeAt: int(1, 3), healAt: int(1, 20), escapeAt: oneOf("braced", "never") },
      ),
    },
    builtIns: ["normal", "obese", "plague"],
    foe: fc.oneof(
      joined(keys({ perks }, { level: int(0, 30), boss: fc.boolean(), weapons: few(weapon(own, "foe")) }), ranged(own)),
      keys({ kind: oneOf("human", "animal"), skills }, { weapons: few(weapon(own, "foe")) }),
      keys({ kind: oneOf("vehicle"), skills }, { moving: fc.boolean(), weapons: few(weapon(own, "foe")) }),
    ),
    fight: { modifier: int(-20, 20), vehicle: convoy },
    task: keys({ skill: oneOf("strength", "looting") }),
    steps: [
      loot(
        keys({ medkits: amount }),
        keys({ ammo: amount }),
        keys({ repair: amount }),
        keys({ weapon: weapon(own, "side") }),
      ),
      keys({ event: oneOf("Event") }, { risk: int(0, 80), vehicle: convoy }),
      keys({ reward: oneOf("Reward"), point: oneOf("minor", "epic") }),
    ],
  }),
  custom: (own) => ({
    top: own.top.abilities === undefined ? {} : { abilities: joined(own.top.abilities, fc.constant(STRIKE)) },
    rules: { initiative: oneOf(0, "d20", "d6 + modifier"), atZero: oneOf("dead", "fallen") },
    member: { hp: fc.oneof(int(1, 15), rolled), tactics: keys({}, { target, priority, slips }) },
    builtIns: ["rat"],
    foes: { rat: keys({ hp: int(1, 4) }) },
    foe: keys({}, { base: oneOf("rat"), hp: fc.oneof(int(1, 15), rolled) }),
    fight: {},
    task: keys({ check: oneOf("d20 >= 10", "d6 + hp > 8") }, { by: oneOf("hp", "d6") }),
    steps: [],
  }),
};

const named = (prefix) => (members) => members.map((member, i) => ({ ...member, name: `${prefix} ${i + 1}` }));

const memberOf = (parts, own) =>
  moving(own, joined(keys({}, parts.member), onceIn(3, keys({ exposure })), own.creature("side")));
const cunning = onceIn(2, keys({ tactics: keys({}, { target, priority: oneOf(["Member 1"]) }) }));

/** With `zones`, it is on a map of at least so many. */
function fightOf(parts, own, inner, zones) {
  const foes = fc.dictionary(oneOf("odd", ...parts.builtIns), amount, { minKeys: 1, maxKeys: 3 });
  const wave = keys({ round: int(1, 4), foes }, { when: inFight });
  const endings = { winWhen: inFight, fleeWhen: inFight, won: inner, fled: inner };
  const fight = joined(
    keys({ fight: oneOf("Fight"), foes }, { waves: few(wave, 2), frontage: int(1, 3), ...endings, ...parts.fight }),
    own.fight,
  );
  if (zones === undefined) return fight;
  // Only a driver takes a vehicle anywhere.
  const driven = (each) => (each.vehicle !== undefined && each.start !== undefined ? { ...each, moving: true } : each);
  return joined(fight, mapKeys(zones, own.zoneStatuses, wave)).map(driven);
}

function chainOf(parts, own) {
  const steps = stepsOf(parts, own, 1);
  if (!own.hasMap) return steps;
  return fc.tuple(fightOf(parts, own, fc.constant([]), ZONES.length), steps).map((all) => all.flat());
}

function stepsOf(parts, own, depth) {
  const inner = depth === 0 ? fc.constant([]) : stepsOf(parts, own, depth - 1);
  const kinds = fc.oneof(
    { arbitrary: fightOf(parts, own, inner), weight: own.hasMap ? 1 : 5 },
    ...(own.hasMap ? [{ arbitrary: fightOf(parts, own, inner, 1), weight: 4 }] : []),
    keys({ roll: oneOf("Roll"), outcomes: keys({ it: keys({ percent: int(0, 100), steps: inner }) }) }),
    joined(
      parts.task,
      keys({ task: oneOf("Task") }, { who: oneOf("best", "all"), harm: amount, pass: inner, fail: inner }),
    ),
    keys({ rest: oneOf("Rest") }, { cures: int(0, 1) }),
    keys({ allies: oneOf("Allies"), members: few(memberOf(parts, own), 2).map(named("Ally")) }, { fights: int(0, 2) }),
    keys({ group: oneOf("Group"), steps: inner }),
    keys({ end: oneOf("End"), when: condition }, { outcome: oneOf("win", "loss", "retreat") }),
    ...parts.steps,
  );
  const common = fc.oneof(
    NOTHING,
    keys({}, { when: condition, times: oneOf(2, "1d3 - 1"), spend: keys({ fuel: amount }), days: int(0, 3) }),
  );
  return few(joined(common, kinds, own.step), 4);
}

/** Numbers and conditions, of the party and of foes, which may roll dice and be below 0. */
export function measuresOf(system, own = NO_ABILITIES) {
  const { reading } = VOCABULARY[system];
  const number = oneOf(
    "fuel - 4",
    "d6 * standing",
    "killed(odd) - count(foes)",
    `sum(foes.${reading})`,
    `min(members.${reading})`,
    ...(own.top.stats === undefined ? [] : ["sum(members.luck)", "max(odd.aura)"]),
  );
  const rate = oneOf("killed(odd) >= 1", "count(members where target.fallen) > 0", "d6 > fuel");
  return keys({ "own score": number }, { close: rate, judged: keys({ is: number, better: oneOf("higher", "lower") }) });
}

function scenariosWith(system, own) {
  const parts = PARTS[system](own);
  return keys(
    {
      system: oneOf(system),
      rules: keys(
        { maxRounds: int(3, 30), ...own.rules },
        {
          foeTargets: oneOf("living", "standing"),
          initiativePer: oneOf("fight", "round"),
          ...parts.rules,
          ...(own.hasMap && mapRules),
        },
      ),
      supplies: keys({ fuel: int(0, 8) }),
      party: few(memberOf(parts, own), 4).map(named("Member")),
      foes: keys({ odd: moving(own, joined(parts.foe, cunning, own.creature("foe"))), ...parts.foes }),
      chain: chainOf(parts, own),
      ...own.top,
      ...parts.top,
    },
    { loseWhen: oneOf("fuel == 0", "dead(Member 1) >= 1"), measures: measuresOf(system, own) },
  );
}

/** Scenarios that bring no rules of their own. */
export const plainScenariosOf = (system) => scenariosWith(system, NO_ABILITIES);

/** Scenarios with stats, abilities and decks, most of them with statuses and reactions too. If `mayFail`, some of their runs are refused half way. */
export const abilityScenariosOf = (system, { mayFail = false, reaches = REACHES } = {}) =>
  fc.oneof(...reaches.map((reach) => scenariosWith(system, abilitiesFor(VOCABULARY[system], mayFail, reach))));

const plainMapScenariosOf = (system) => scenariosWith(system, { ...NO_ABILITIES, hasMap: true });

/** Scenarios whose first fight is on a map, with or without rules of their own. */
export const mapScenariosOf = (system) =>
  fc.oneof(plainMapScenariosOf(system), abilityScenariosOf(system, { reaches: ["map"] }));

export const scenariosOf = (system) =>
  fc.oneof({ arbitrary: plainScenariosOf(system), weight: 2 }, plainMapScenariosOf(system), {
    arbitrary: abilityScenariosOf(system),
    weight: 3,
  });
