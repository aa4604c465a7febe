/** Each rule does what its comment says. A script fails on a roll too many or too few, so it shows who acts. */
import { expect, test } from "vitest";
import { fightsWith } from "./builders.js";

const fight = fightsWith("zsf/house-rules.yaml");
/** Like Ana it has no skills, and fists that wound for 5. */
const dog = (...abilities) => ({ dog: { kind: "animal", abilities } });
const rolls = (...faces) => faces.map((face) => `d100=${face}`).join(" ");
const ANA_FIRST = rolls(90, 10);
const IN_ORDER = rolls(90, 80, 10);
const MISS = rolls(2, 99);
const misses = (count) => `${MISS} `.repeat(count);
const HIT = rolls(60, 40);
const KILL = rolls(99, 2);
const gun = (more = {}) => [{ kind: "gun", lethality: 50, ...more }];

test("sweep takes the place of a turn on a 5, and wounds whoever falls short of 60", () => {
  const party = [{ name: "Ana", skills: { agility: 10 } }, { name: "Bo" }];
  const before = `${IN_ORDER} ${misses(2)}`;
  expect(fight({ party, foes: dog("sweep") }, `${before} d6=5 ${rolls(50, 59)}`).wounds_taken).toBe(10);
  expect(fight({ party, foes: dog("sweep") }, `${before} d6=4 d2=1 ${MISS}`).wounds_taken).toBe(0);
});

test("a second form steps on in the round after the boss dies", () => {
  const party = [{ name: "Ana", weapons: gun() }];
  const script = `${ANA_FIRST} ${KILL} ${rolls(10)} ${misses(2)}`;
  const { story, kills } = fight({ party, foes: dog("second form"), rounds: 2 }, script);
  expect(kills).toBe(1);
  expect(story).toContain("abomination");
});

test("burst wounds two enemies", () => {
  const party = [{ name: "Ana", weapons: gun() }, { name: "Bo" }];
  expect(fight({ party, foes: dog("burst") }, `${IN_ORDER} ${KILL} d6=1 d6=2 d6=3 d6=4`).wounds_taken).toBe(10);
});

test.each([
  [0, 2],
  [10, 1],
])("approach costs a foe with Athletics %i, %i turns", (athletics, lost) => {
  const foes = { dog: { kind: "animal", skills: { athletics } } };
  const scenario = { foes, abilities: { approach: { for: "foes" } }, rounds: lost + 1 };
  expect(fight(scenario, `${ANA_FIRST} ${misses(lost + 1)} ${HIT}`).wounds_taken).toBe(5);
});

test("a grab takes each turn until Strength less wounds reaches the grip", () => {
  const party = [{ name: "Ana", weapons: gun() }];
  const script = `${ANA_FIRST} ${MISS} ${HIT} ${rolls(54)} ${MISS} ${rolls(55)} ${MISS} ${KILL}`;
  expect(fight({ party, foes: dog("grab"), rounds: 9 }, script)).toMatchObject({ kills: 1, rounds: 4 });
});

/** The foe's roll beats Ana's by 10, so it hits only if its wound of 10 has mended. */
test.each([
  ["mends what a bullet did", [], 10],
  ["is stopped by fire, for one turn", ["fire"], 5],
])("regeneration %s", (_, tags, wounds) => {
  const party = [{ name: "Ana", weapons: gun({ tags }) }];
  const script = `${ANA_FIRST} ${HIT} ${rolls(60, 50)} ${MISS} ${rolls(60, 55)}`;
  expect(fight({ party, foes: dog("regenerate", "flammable"), rounds: 2 }, script).wounds_taken).toBe(wounds);
});

test.each([
  [91, 15],
  [90, 5],
])("a critical hit needs a 91: a natural %i wounds for %i", (natural, wounds) => {
  expect(fight({ foes: dog("critical") }, `${ANA_FIRST} ${MISS} ${rolls(natural, 50)}`).wounds_taken).toBe(wounds);
});

test("venom wounds for 2 in each of three rounds", () => {
  expect(fight({ foes: dog("venom"), rounds: 5 }, `${ANA_FIRST} ${MISS} ${HIT} ${misses(8)}`).wounds_taken).toBe(5 + 6);
});

test.each([
  [70, 2],
  [69, 3],
])("stun costs one turn from a natural 70: after a %i there are %i more attacks", (natural, attacks) => {
  const party = [{ name: "Ana", weapons: gun({ abilities: ["stun"] }) }];
  expect(fight({ party, foes: dog(), rounds: 2 }, `${ANA_FIRST} ${rolls(natural, 50)} ${misses(attacks)}`).rounds).toBe(
    2,
  );
});

test("a bodyguard takes the first wound of a round", () => {
  const party = [
    { name: "Ana", abilities: ["guarded"] },
    { name: "Bo", stats: { bodyguard: 1 } },
  ];
  const scenario = { party, foes: dog(), fight: { foes: { dog: 2 } }, loseWhen: "min(members.wounds) == 5" };
  const script = `${IN_ORDER} ${rolls(5)} ${misses(2)} d2=1 ${HIT} d2=1 ${HIT}`;
  expect(fight(scenario, script)).toMatchObject({ wounds_taken: 10, outcome: "loss" });
});

test.each([
  ["while the leader stands", MISS, 1],
  ["but not once she has fallen", KILL, 0],
])("an aura adds 10 %s", (_, foeAttack, kills) => {
  const party = [
    { name: "Ana", stats: { leader: 1 } },
    { name: "Bo", weapons: gun() },
  ];
  const foes = { dog: { kind: "animal", weapons: gun() } };
  const script = `${rolls(90, 10, 50)} ${MISS} d2=1 ${foeAttack} ${rolls(61, 20)}`;
  expect(fight({ party, foes, stats: { modifier: { is: "aura" } } }, script).kills).toBe(kills);
});

test.each([
  [3, 1],
  [4, 0],
])("a blessing takes a turn, and adds 15 for three rounds: in round %i", (rounds, kills) => {
  const party = [{ name: "Ana", weapons: gun(), abilities: ["bless"] }];
  const scenario = { party, foes: dog(), stats: { modifier: { is: "blessing" } }, rounds };
  const script = `${rolls(10, 90)} ${misses(2 * rounds - 2)} ${rolls(56, 20)}`;
  expect(fight(scenario, script).kills).toBe(kills);
});

test("every seventh turn goes on reloading", () => {
  const party = [{ name: "Ana", weapons: gun({ ammo: 20, abilities: ["shot", "reload"] }) }];
  expect(fight({ party, foes: dog(), rounds: 8 }, `${ANA_FIRST} ${misses(7 + 8)}`).ammo_used).toBe(7);
});

test.each([
  ["the infected rise", [{ becomes: "infected" }, { becomes: "dead" }], true],
  ["others stay dead", [{ becomes: "dead" }], false],
])("%s", (_, fate, rises) => {
  const party = [{ name: "Ana", abilities: [{ on: "turn", to: "self", do: fate }] }, { name: "Bo" }];
  const scenario = { party, foes: dog(), abilities: { rise: { for: "members" } }, rounds: 2 };
  const script = `${IN_ORDER} ${misses(2)} ${rises ? `${rolls(5)} ${misses(3)}` : misses(2)}`;
  expect(fight(scenario, script).story.includes("normal")).toBe(rises);
});

test("the fifth noise draws 1d2 zombies, and is spent", () => {
  const party = [{ name: "Ana", weapons: gun({ abilities: ["loud"] }) }];
  const scenario = { party, foes: dog(), supplies: { noise: 3 }, fight: { abilities: ["racket"] }, rounds: 3 };
  expect(fight(scenario, `${ANA_FIRST} ${misses(4)} d2=1 ${rolls(5)} ${misses(3)}`).noise_left).toBe(1);
});

test("a barricade takes the foes' turns until it is down", () => {
  const foes = { dog: { kind: "animal", skills: { strength: 10 } } };
  const scenario = {
    foes,
    supplies: { barricade: 12 },
    fight: { abilities: [{ use: "batter", for: "foes" }] },
    rounds: 3,
  };
  const script = `${ANA_FIRST} ${MISS} d10=7 ${MISS} d10=1 ${MISS} ${HIT}`;
  expect(fight(scenario, script)).toMatchObject({ barricade_left: 0, wounds_taken: 5 });
});

test("the spawn deck is drawn from in five rounds, and Brute shuffles it", () => {
  const still = { for: "everyone", on: "turn", skip: true };
  const scenario = { foes: dog(), abilities: { still }, fight: { abilities: ["spawn deck"] }, rounds: 7 };
  const script = `${ANA_FIRST} d6=6 ${rolls(5)} d6=3 d2=1 ${rolls(5)} d5=1 d4=1 d3=1 d2=1 ${rolls(5)}`;
  const cards = fight(scenario, script).story.match(/Brute|Stragglers|Quiet/g);
  expect(cards).toEqual(["Brute", "Stragglers", "Quiet", "Quiet", "Stragglers"]);
});
