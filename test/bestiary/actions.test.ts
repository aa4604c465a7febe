import { expect, test } from "vitest";
import { importMonsters } from "../../src/index.js";
import { attack, CLUB, damageOf, dice, foeOf, monster, POST } from "./monsters.js";

/** Half of its attacks hit, and one in twenty rolls its die twice. */
const CLUB_MEAN = 0.5 * 6.5 + 0.05 * 3.5;
const HALVING =
  "make a DC 13 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.";
/** The post fails half the time, and halving rounds down. */
const HALVING_MEAN = 0.5 * 14 + 0.5 * 6.75;
const BELCH = {
  name: "Belch",
  desc: `The mudling belches in a 30-foot cone. Each creature in that area must ${HALVING}`,
  dc: { dc_type: { index: "con" }, dc_value: 13, success_type: "none" },
  damage: [dice("4d6", "poison")],
};
const twice = (more) => ({ name: "Multiattack", ...more });
const near = (value, wanted) => expect(Math.abs(value / wanted - 1)).toBeLessThan(0.03);

test.each([
  ["an attack", { actions: [CLUB] }, CLUB_MEAN],
  ["an attack that is only fields", { actions: [{ ...CLUB, desc: undefined }] }, CLUB_MEAN],
  ["an attack that is only text", { actions: [{ name: "Club", desc: CLUB.desc }] }, CLUB_MEAN],
  ["the oldest form", { actions: [{ name: "Club", attack_bonus: 4, damage_dice: "1d6", damage_bonus: 3 }] }, CLUB_MEAN],
  ["the better of two", { actions: [attack("Slap", "1 bludgeoning damage."), CLUB] }, CLUB_MEAN],
  [
    "two kinds of damage",
    { actions: [attack("Brand", "6 (1d6 + 3) bludgeoning damage plus 7 (2d6) fire damage.")] },
    CLUB_MEAN + 0.55 * 7,
  ],
  [
    "two hands",
    { actions: [attack("Pole", "1 piercing damage, or 6 (1d6 + 3) piercing damage if used with two hands.")] },
    CLUB_MEAN,
  ],
  [
    "a save in the text",
    { actions: [attack("Sting", `2 piercing damage, and the target must ${HALVING}`)] },
    0.5 * (2 + HALVING_MEAN),
  ],
  ["a multiattack", { actions: [twice({ actions: [{ action_name: "Clubs", count: 2 }] }), CLUB] }, 2 * CLUB_MEAN],
  [
    "a multiattack that is only text",
    {
      actions: [
        twice({ desc: "It makes three attacks: two with its club and one with its slap." }),
        CLUB,
        attack("Slap", "2 fire damage."),
      ],
    },
    2 * CLUB_MEAN + 1,
  ],
  [
    "a multiattack that names no weapon",
    { actions: [twice({ desc: "The mudling makes two melee attacks." }), CLUB] },
    2 * CLUB_MEAN,
  ],
  ["half damage that only the text has", { actions: [BELCH] }, HALVING_MEAN],
  [
    "a recharge",
    { actions: [{ ...BELCH, name: "Belch (Recharge 4–6)" }, CLUB] },
    0.505 * HALVING_MEAN + 0.495 * CLUB_MEAN,
  ],
])("it deals what its figures say: %s", async (_, more, mean) => {
  expect(foeOf(more).unmodelled).toBeUndefined();
  near(await damageOf(more), mean);
});

test("an area catches one for each 10 feet of a cone, and on a map only those of one zone", async () => {
  const party = [{ ...POST, count: 5 }];
  near(await damageOf({ actions: [BELCH] }, { party }), 3 * HALVING_MEAN);
  const apart = [0, 1].map((i) => ({ ...POST, name: `Post ${i}`, tactics: { move: "hold" } }));
  const fight = { map: ["West", "Middle", "East"], start: { "Post 0": "West", "Post 1": "East", foes: "Middle" } };
  near(await damageOf({ actions: [BELCH] }, { party: apart, fight }), HALVING_MEAN);
});

test("a legendary action takes what its name says, of three a round", async () => {
  const swing = (name) => ({
    actions: [CLUB],
    legendary_actions: [{ name, desc: "The mudling makes one club attack." }],
  });
  const party = [{ ...POST, count: 4 }];
  near(await damageOf(swing("Swing"), { party }), 4 * CLUB_MEAN);
  near(await damageOf(swing("Swing (Costs 2 Actions)"), { party }), 2 * CLUB_MEAN);
});

test("one that is best in melee closes in, though it could throw", async () => {
  const pebble = {
    name: "Pebble",
    desc: "Ranged Weapon Attack: +4 to hit, range 60/120 ft., one target. Hit: 1 bludgeoning damage.",
  };
  const keys = { party: [{ ...POST, tactics: { move: "hold" } }], fight: { map: ["Near", "Far"] } };
  expect(foeOf({ actions: [pebble] }).abilities[0]).toMatchObject({ use: "ranged attack", range: 2 });
  near(await damageOf({ actions: [pebble, CLUB] }, keys), CLUB_MEAN);
});

test("a charge adds its damage in the first turn alone", async () => {
  const desc =
    "If the mudling moves at least 20 ft. straight toward a foe and then hits it with a club attack on the same turn, the target takes an extra 20 fire damage.";
  const more = { actions: [CLUB], special_abilities: [{ name: "Charge", desc }] };
  near(await damageOf(more, { rules: { maxRounds: 2 } }, 10_000), CLUB_MEAN + 10 / 2);
});

test("a condition lasts, and is saved against again, as the text says", () => {
  const hit =
    "1 cold damage. The target must succeed on a DC 11 Wisdom saving throw or be stunned for 1 minute. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.";
  const [rider] = foeOf({ actions: [attack("Chill", hit)] }).abilities[0].then;
  expect(rider).toMatchObject({ use: "wis save", with: { dc: 11 } });
  expect(rider.then).toEqual([{ give: { status: "stunned", lasts: 10, with: { saveEnds: "needed" } } }]);
});

test("damage that the fields list, but the text keeps for a disease, does not come with each hit", async () => {
  const hit =
    "6 (1d6 + 3) bludgeoning damage. The mud brings a disease, which deals 6 (1d12) acid damage at each dawn.";
  const more = { actions: [attack("Club", hit, { damage: [...CLUB.damage, dice("1d12", "acid")] })] };
  expect(foeOf(more).unmodelled).toEqual(["the disease of its Club"]);
  near(await damageOf(more), CLUB_MEAN);
});

const spells = (...names) => ({ name: "Spellcasting", spellcasting: { spells: names.map((name) => ({ name })) } });

test.each([
  [{ special_abilities: [{ name: "Keen Smell" }, { name: "Pack Tactics" }] }, [], true],
  [{ special_abilities: [{ name: "Slippery", desc: "It is hard to hold." }] }, ["Slippery"], true],
  [
    { special_abilities: [{ name: "Keen Smell", desc: "Its sneeze deals 2d6 thunder damage." }] },
    ["Keen Smell"],
    false,
  ],
  [{ special_abilities: [{ name: "Regeneration", desc: "It mends in moonlight." }] }, ["Regeneration"], true],
  [{ special_abilities: [spells("Light", "Fireball")] }, ["Spellcasting"], false],
  [{ special_abilities: [spells("Light")] }, ["Spellcasting"], true],
  [{ reactions: [{ name: "Splash", desc: "Whoever hits it takes 3 (1d6) acid damage." }] }, ["Splash"], false],
  [{ legendary_actions: [{ name: "Ooze", desc: "It slides away." }] }, ["Ooze"], true],
  [{ bonus_actions: [CLUB] }, ["Club"], false],
  [{ lair_actions: "The floor heaves." }, ["lair_actions"], true],
  [
    { actions: [attack("Club", "2 cold damage. If the target is wet, it takes 7 (2d6) cold damage too.")] },
    ["a further effect of its Club"],
    false,
  ],
  [{ actions: [{ ...CLUB, attack_bonus: 9 }] }, ["the text (unlike the fields) of its Club"], true],
  [{ actions: [{ ...CLUB, damage: [dice("3d6", "fire")] }] }, ["the text (unlike the fields) of its Club"], true],
  [{ actions: [twice({ actions: [{ action_name: "Kick", count: 2 }] }), CLUB] }, ["Multiattack"], false],
  [{ damage_resistances: ["fire", "anything on a Sunday"] }, ["resistance to anything on a sunday"], true],
])("nothing is dropped in silence: %j", (more, unmodelled, isDamageModelled) => {
  expect(importMonsters(monster(more)).monsters).toMatchObject([{ unmodelled, isDamageModelled }]);
  expect(foeOf(more).unmodelled ?? []).toEqual(unmodelled);
});
