/** Scenarios that strain a report. Each is a plain object, which is also a scenario file once it is JSON. */

/** By what each is aimed at. Any that got loose in a page would set `window.pwned`. */
export const HOSTILE = {
  script: "</script><script>window.pwned=1</script>",
  comment: "<!-- <img src=x onerror=window.pwned=1> ]]> &amp;",
  vega: "'+datum.x+\"\\ {signal} a.b[0]\\",
  formula: "=cmd|' /C calc'!A0",
  terminal: "\u001b[31mred\u001b]0;title\u0007",
  markdown: "[x](http://a.invalid) **b** | `c` @all",
  proto: "__proto__",
  method: "constructor",
  value: "toString",
};

const NAMES = Object.values(HOSTILE);

function byName(make) {
  return Object.fromEntries(NAMES.map((name, index) => [name, make(index)]));
}

/** Every hostile name as a member, weapon, foe, step, supply, param and variant. */
export function hostile(name = `${HOSTILE.formula} ${NAMES.join(" ")}`) {
  return {
    system: "zombie-squad",
    name,
    params: byName(() => 2),
    supplies: byName(() => 5),
    party: NAMES.map((each) => ({ name: each, hp: 4, stuff: [{ name: each, weapon: "d6" }] })),
    foes: byName(() => ({ base: "average" })),
    chain: NAMES.map((each) => ({ fight: each, foes: { [each]: "1d4" }, spend: byName(() => "1d2-1") })),
    variants: byName((index) => ({ "rules.hitOn": 2 + (index % 5) })),
    expect: { win_rate: "0%..100%" },
  };
}

export const SKIRMISH = {
  system: "zombie-squad",
  name: "Skirmish",
  params: { players: 2, horde: 4 },
  party: [{ name: "Scout", count: "$players", survival: "d8", stuff: [{ name: "Axe", weapon: "d10" }] }],
  chain: [{ fight: "Yard", foes: { average: "$horde" } }],
  variants: { "big table": { players: 3 } },
  expect: { win_rate: "20%..90%" },
};

export const ALL_WIN = { system: "zombie-squad", party: [{ name: "Ana" }], chain: [{ rest: "Nap" }] };

export const ALL_WIPE = {
  system: "zombie-squad",
  party: [{ name: "Ana", hp: 1 }],
  chain: [{ task: "Cliff", ability: "survival", difficulty: "nigh-impossible", harm: 50 }, { rest: "Never" }],
};

const LONG = "The very long and winding name of something that a designer could not bear to shorten at all, ever";

export const WORDY = {
  system: "zombie-squad",
  name: `${LONG} 僵尸小队的最后一战 🧟`,
  params: { [LONG]: 3 },
  supplies: { [LONG]: 3, 燃料: 4, fire_rate: 2 },
  party: [LONG, "W".repeat(120), "僵尸猎人李小龙", "🧟‍♀️ Zoë 🔥"].map((name) => ({ name })),
  foes: { [LONG]: { base: "average" } },
  chain: [LONG, "加油站的战斗".repeat(12), "🔥🔥🔥"].map((fight) => ({ fight, foes: { [LONG]: 2 } })),
  variants: { [LONG]: { "rules.hitOn": 5 }, 简单: { "rules.hitOn": 6 } },
};

export const CROWDED = {
  system: "zombie-squad",
  name: "Crowded",
  party: [{ name: "Guard", count: 60 }],
  chain: Array.from({ length: 200 }, (_, index) => ({ fight: `Street ${index + 1}`, foes: { average: "2d4" } })),
};

/** A game of its own, in which Ana's three swings of 2 kill the ogre, which clubs her twice and then bursts. */
export const OWN_GAME = {
  system: "custom",
  name: "Den",
  stats: { reach: -1 },
  rules: { initiative: "reach" },
  party: [
    {
      name: "Ana",
      hp: 8,
      stats: { reach: 1 },
      abilities: [
        { name: "Swing", on: "action", to: "enemy", damage: 2 },
        { name: "Breathe", on: "round", uses: 1, to: "self", heal: 5 },
        { name: "Last stand", on: "turn", when: "round > 50", act: 1 },
      ],
    },
  ],
  foes: {
    ogre: {
      hp: 5,
      abilities: [
        { name: "Club", on: "action", to: "enemy", damage: 3 },
        { name: "Burst", on: "death", to: "enemies", damage: "1d10" },
      ],
    },
  },
  chain: [{ fight: "Den", foes: { ogre: 1 } }],
};

/** Every hostile name as a stat, an ability, a deck and a card. */
export const HOSTILE_GAME = {
  system: "custom",
  stats: byName(() => 1),
  decks: byName((index) => [{ name: NAMES[index], to: "member", damage: 1 }]),
  party: [{ name: "Ana", hp: 9, abilities: NAMES.map((name) => ({ name, on: "turn", draw: name })) }],
  foes: { ogre: {} },
  chain: [{ fight: "Den", foes: { ogre: 1 } }],
};
