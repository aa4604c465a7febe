/** Maps in plain words, and what `validate` says of those who cannot reach. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario } from "../../../src/index.js";
import { neverHappenedNotes } from "../../../src/report/simulate/never-happened.js";
import { playTrial } from "../../../src/study/simulate/trial.js";
import { cardsOf, lineOf, textOf } from "./builders.js";

const HOUSE = parse(readFileSync("test/scenario/house.yaml", "utf8"));
const ROW = ["Porch", "Yard", "Road"];

describe("a handout", () => {
  test("has all that is needed to play on the map", async () => {
    const cards = await cardsOf(HOUSE);
    expect(lineOf(cards.Ana, "Bow")).toContain("one enemy within 2 zones");
    expect(lineOf(cards.Ana, "Bow")).toContain("its distance to that enemy");
    expect(lineOf(cards.Ana, "Grenade")).toContain("up to 3 enemies in that enemy's zone, starting with that enemy");
    expect(lineOf(cards.Ana, "Tactics")).toContain("heads for Attic");
    expect(lineOf(cards.Bo, "Parting blow")).toContain("an enemy in its zone is about to leave");
    expect(lineOf(cards.Bo, "Shove")).toContain("moved one zone away from it");
    expect(lineOf(cards.Bo, "Spikes")).toContain("only if it is in Hall");
    expect(lineOf(cards.ghoul, "Howl")).toContain("in Street");
    expect(lineOf(cards.ghoul, "Tactics")).toBe("Heads for the enemy for whom their noise is highest.");
    expect(lineOf(cards.Statuses, "covered")).toBe("Adds 2 to its ac.");
    const scene = cards["1 House (fight)"];
    expect(scene).toContain("The party in Hall and the foes in Street, but Bo in Doorway.");
    expect(scene).toContain("rat: keeps its distance");
    expect(lineOf(cards["Zones, range and moving"], "Moving")).toContain("Crossing a link takes 1 step.");
  });

  test("does not put those who start on foot into the vehicles", async () => {
    const text = Object.values(await cardsOf("scenarios/zsf/motor-pool.yaml")).join("\n");
    expect(text).toMatch(/in a vehicle's zone board it/);
    expect(text).not.toMatch(/The side rides in/);
  });

  const kit = {
    system: "custom",
    abilities: {
      attack: {
        to: "enemy",
        let: { roll: "d20" },
        if: "roll - distance > 5",
        damage: "d6",
        else: [{ to: "self", damage: 1 }],
      },
      push: { for: "members", on: "hit", move: "away" },
      parting: { for: "members", on: "leave", of: "enemies", to: "subject", damage: 1 },
    },
    party: [
      { name: "Ana", hp: 9, stats: { speed: 2 }, abilities: [{ name: "Bow", on: "action", use: "attack", range: 2 }] },
      { name: "Bo", hp: 9, abilities: [{ name: "Axe", on: "action", use: "attack" }] },
      { name: "Cy", hp: 9, abilities: [{ name: "Dart", on: "action", use: "attack", range: 1, text: "A dart." }] },
    ],
    foes: { orc: { hp: 5 } },
  };
  const fight = { fight: "Gate", foes: { orc: 1 } };

  test("gives the range beside a shared rule or an author's text, and a speed that is not declared", async () => {
    const cards = await cardsOf({ ...kit, chain: [{ ...fight, map: ROW }] });
    expect(lineOf(cards.Ana, "Bow")).toContain("range 2");
    expect(lineOf(cards.Bo, "Axe")).toContain("range 0");
    expect(lineOf(cards.Cy, "Dart")).toBe("Range 1. A dart.");
    expect(lineOf(cards["Rules that several share"], "attack")).toContain("one enemy in range");
    expect(cards.Ana).toContain("speed 2");
  });

  test("calls the lowest distance the nearest, which without a map is the first", async () => {
    const jab = { name: "Jab", on: "action", to: "enemy", range: 1, lowest: "distance", damage: 1 };
    const jabOn = async (map) => {
      const party = [{ name: "Ana", hp: 9, abilities: [jab] }];
      return lineOf((await cardsOf({ ...kit, party, chain: [{ ...fight, ...map }] })).Ana, "Jab");
    };
    expect(await jabOn({ map: ROW })).toContain("the enemy within 1 zone nearest to it");
    expect(await jabOn({})).toContain("the first enemy");
  });

  test("says nothing of maps without one", async () => {
    const { markdown } = await textOf({ ...kit, chain: [fight] });
    const rules = markdown.slice(0, markdown.indexOf("Reading the odds"));
    expect(rules).toContain("Dart");
    expect(rules).not.toMatch(/zone|range|distance|speed|\bmov|closes in|push|parting/i);
  });

  test.each([
    ["zombie-squad", { stuff: [{ name: "Gun", weapon: "d8", range: "d4" }] }, "weak", "range (1d4)", "takes 4 steps"],
    ["zsf", { weapons: [{ name: "Gun", kind: "gun", lethality: 40 }] }, "normal", "range 3", "nor its holder moves"],
  ])("in %s has each weapon's range, and the system's rulings", async (system, gear, foe, range, ruling) => {
    const waves = [{ round: 2, at: "yard", foes: { [foe]: 1 } }];
    const scenario = { system, party: [{ name: "Ana", ...gear }], chain: [{ fight: "Farm", map: ROW, waves }] };
    const cards = await cardsOf(scenario);
    expect(lineOf(cards.Ana, "Gun")).toContain(range);
    expect(cards[foe]).toContain("range 0");
    expect(cards["Zones, range and moving"]).toContain(ruling);
    expect(JSON.stringify(loadScenario(scenario).plan.sheets()[0])).toContain(range);
  });
});

describe("one that can never reach an enemy", () => {
  const hold = { tactics: { move: "hold" } };
  const farm = ({ ana = hold, orc = hold, fight = {}, ...rest }) => ({
    system: "custom",
    rules: { maxRounds: 5 },
    party: [
      {
        name: "Ana",
        hp: 50,
        abilities: [{ on: "action", to: "enemy", damage: 1, range: ana.range ?? 0 }],
        ...ana.keys,
        tactics: ana.tactics ?? {},
      },
    ],
    foes: { orc: { hp: 50, abilities: [{ on: "action", to: "enemy", damage: 1 }], ...orc } },
    chain: [{ fight: "Farm", map: ROW, foes: { orc: 1 }, ...fight }],
    ...rest,
  });
  const warned = (scenario) =>
    loadScenario(scenario).warnings.map(({ message }) => message.replace(/ can never.*: |, and none.*/g, " ").trim());
  const SHUT = ["Porch", { name: "Yard", room: 0 }, "Road"];
  const [ANA, ORC] = ['"Ana" it holds its ground', '"orc" it holds its ground'];

  test.each([
    ["both hold", {}, [ANA, ORC]],
    ["one outranges the other", { ana: { ...hold, range: 2 } }, [ORC]],
    ["a foe has no speed", { orc: { stats: { speed: 0 } } }, [ANA, '"orc" its speed is 0']],
    ["a foe has no moves", { orc: { stats: { move: 0 } } }, [ANA, '"orc" it has no moves']],
    ["the way is shut", { orc: {}, fight: { map: SHUT } }, [ANA, '"orc" Yard has room for no foe']],
    ["one stops short", { ana: { tactics: { move: "Yard" } } }, ['"Ana" it goes only to Yard', ORC]],
    ["one plays at random", { ana: { tactics: { move: "hold", play: "random" } } }, []],
    ["one closes in", { ana: {} }, []],
    ["the side comes through the shut zone", { ana: {}, orc: {}, fight: { map: SHUT } }, []],
    ["the fight has other tactics", { fight: { tactics: { foes: { move: "close" } } } }, []],
    ["a wave comes near", { fight: { waves: [{ round: 2, at: "Porch", foes: { orc: 1 } }] } }, []],
    ["a range is rolled", { ana: { ...hold, range: "d2" } }, [ORC]],
    ["a rule moves people", { abilities: { gust: { on: "round", to: "foes", move: "Porch", for: "scene" } } }, []],
    [
      "speed may rise",
      { orc: { stats: { speed: 0 } }, abilities: { wake: { for: "foes", on: "turn", gain: { speed: 1 } } } },
      [],
    ],
  ])("is warned of just where it is so: %s", (_, changes, warnings) => {
    expect(warned(farm(changes))).toEqual(warnings);
  });

  test("in Zombie Squad, mv is its speed, and a find may reach", () => {
    const fight = { fight: "Farm", map: ROW, foes: { weak: 1 } };
    const scenario = { system: "zombie-squad", party: [{ name: "Ana", mv: 0 }], foes: { weak: { mv: 0 } } };
    expect(warned({ ...scenario, chain: [fight] })).toEqual(['"Ana" its speed is 0', '"weak" its speed is 0']);
    const loot = { loot: "Shed", items: [{ name: "Rifle", weapon: "d8", range: 2 }] };
    expect(warned({ ...scenario, chain: [loot, fight] })).toEqual(['"weak" its speed is 0']);
  });

  test("is the cause of a stalemate, unless someone is in range", () => {
    const notesOf = (changes) => {
      const scenario = loadScenario(farm(changes));
      return JSON.stringify(neverHappenedNotes(playTrial(scenario), scenario));
    };
    expect(notesOf({})).toContain("neither side in range of the other");
    expect(notesOf({ ana: { ...hold, range: 2 } })).not.toContain("neither side");
  });
});
