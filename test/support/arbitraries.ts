/** Random valid scenarios. A new system adds its parts to `PARTS`, and the property tests then cover it. */
import fc from "fast-check";

export const int = (min, max) => fc.integer({ min, max });
/** Asserts a property on a hundred seeded cases. */
export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 100 });
const oneOf = (...values) => fc.constantFrom(...values);
/** Each key of `optional` may be left out. */
const keys = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const few = (item, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });

const amount = oneOf(0, 1, 2, 4, "1d3", "2d4 - 3", "standing", "fuel / 2");
const condition = oneOf("fuel == 0", "standing <= 1", "1d6 > 2", "dead(Member 1) >= 1 or fuel > 6");
const inFight = fc.oneof(condition, oneOf("round >= 3", "killed(odd) >= 1"));
const die = oneOf("d4", "d6", "d8", "d10", "d12", "d16");
const bonus = int(-10, 60);
const target = oneOf("first", "weakest", "strongest", "random");
const priority = fc.constant(["odd"]);

const item = fc.oneof(
  keys({ weapon: die }, { uses: int(0, 4), aoe: int(1, 3) }),
  keys({ armour: die }),
  keys({ medicine: die }, { infectionBonus: int(0, 2) }),
);
const weapon = fc.oneof(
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
);
const skills = keys(
  {},
  { attack: bonus, agility: bonus, strength: bonus, endurance: bonus, mana: bonus, firstAid: bonus },
);
const perks = fc.subarray(["leader", "zombossie", "large", "omnomnom", "dual-wield", "plague-spreader"]);

const PARTS = {
  "zombie-squad": {
    top: {},
    rules: { initiative: oneOf("each", "group", "all"), xpGoesTo: oneOf("killer", "everyone") },
    member: {
      survival: die,
      health: oneOf("d4", "d8"),
      xp: int(0, 600),
      advance: fc.subarray(["hp", "health", "mv"]),
      stuff: few(item, 4),
      tactics: keys({}, { target, priority, headshots: fc.boolean(), healBelow: int(0, 8) }),
    },
    builtIns: ["weak", "average", "strong"],
    foe: keys({}, { hp: int(1, 15), armour: die, living: fc.boolean(), bite: die }),
    fight: { modifier: int(-3, 3), surprise: fc.boolean() },
    task: keys({ ability: oneOf("health", "persona") }, { sickness: fc.boolean() }),
    item,
    steps: [],
  },
  zsf: {
    top: { medkits: int(0, 4), vehicles: fc.constant([{ name: "Van" }]) },
    rules: { vehicleEndurance: oneOf("pool", "threshold"), biteAt: oneOf("braced", "pinned") },
    member: {
      skills,
      role: oneOf("pc", "npc"),
      weapons: few(weapon),
      tactics: keys({}, { target, priority, aoeAt: int(1, 3), healAt: int(1, 20), escapeAt: oneOf("braced", "never") }),
    },
    builtIns: ["normal", "obese", "plague"],
    foe: fc.oneof(
      keys({ perks }, { level: int(0, 30), boss: fc.boolean(), weapons: few(weapon) }),
      keys({ kind: oneOf("human", "animal"), skills }, { weapons: few(weapon) }),
      keys({ kind: oneOf("vehicle"), skills }, { moving: fc.boolean(), weapons: few(weapon) }),
    ),
    fight: { modifier: int(-20, 20), vehicle: oneOf("Van") },
    task: keys({ skill: oneOf("strength", "looting") }),
    item: fc.oneof(keys({ medkits: amount }), keys({ ammo: amount }), keys({ repair: amount }), keys({ weapon })),
    steps: [
      keys({ event: oneOf("Event") }, { risk: int(0, 80), vehicle: oneOf("Van") }),
      keys({ reward: oneOf("Reward"), point: oneOf("minor", "epic") }),
    ],
  },
};

const named = (prefix) => (members) => members.map((member, i) => ({ ...member, name: `${prefix} ${i + 1}` }));

function stepsOf(parts, depth) {
  const inner = depth === 0 ? fc.constant([]) : stepsOf(parts, depth - 1);
  const foes = fc.dictionary(oneOf("odd", ...parts.builtIns), amount, { minKeys: 1, maxKeys: 3 });
  const waves = few(keys({ round: int(1, 4), foes }, { when: inFight }), 2);
  const fight = keys(
    { fight: oneOf("Fight"), foes },
    { waves, frontage: int(1, 3), winWhen: inFight, fleeWhen: inFight, won: inner, fled: inner, ...parts.fight },
  );
  const kinds = fc.oneof(
    { arbitrary: fight, weight: 5 },
    keys({ roll: oneOf("Roll"), outcomes: keys({ it: keys({ percent: int(0, 100), steps: inner }) }) }),
    fc
      .tuple(
        parts.task,
        keys({ task: oneOf("Task") }, { who: oneOf("best", "all"), harm: amount, pass: inner, fail: inner }),
      )
      .map(([a, b]) => ({ ...a, ...b })),
    keys({ rest: oneOf("Rest") }, { cures: int(0, 1) }),
    keys(
      { loot: oneOf("Loot"), items: few(fc.oneof(parts.item, keys({ gain: keys({ fuel: amount }) }))) },
      { automatic: fc.boolean() },
    ),
    keys(
      { allies: oneOf("Allies"), members: few(keys({}, parts.member), 2).map(named("Ally")) },
      { fights: int(0, 2) },
    ),
    keys({ group: oneOf("Group"), steps: inner }),
    keys({ end: oneOf("End"), when: condition }, { outcome: oneOf("win", "loss", "retreat") }),
    ...parts.steps,
  );
  const common = fc.oneof(
    fc.constant({}),
    keys({}, { when: condition, times: oneOf(2, "1d3 - 1"), spend: keys({ fuel: amount }), days: int(0, 3) }),
  );
  return few(
    fc.tuple(common, kinds).map(([a, b]) => ({ ...a, ...b })),
    4,
  );
}

export function scenariosOf(system) {
  const parts = PARTS[system];
  return keys(
    {
      system: oneOf(system),
      rules: keys({ maxRounds: int(3, 30) }, { foeTargets: oneOf("living", "standing"), ...parts.rules }),
      supplies: keys({ fuel: int(0, 8) }),
      party: few(keys({}, parts.member), 4).map(named("Member")),
      foes: keys({ odd: parts.foe }),
      chain: stepsOf(parts, 1),
      ...parts.top,
    },
    { loseWhen: oneOf("fuel == 0", "dead(Member 1) >= 1") },
  );
}
