import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { planOf } from "../../src/scenario/compile.js";
import { metricsOf } from "../support/here.js";
import { ana, bout, foe, game, on, see, strike } from "./builders.js";

const playing = (keys) => () => metricsOf(game(keys), 1);
const loading = (keys) => () => loadScenario(game(keys));
const acting = (effect, keys = {}) => ({ party: [ana(on("action", { name: "Big", ...effect }))], ...keys });
const table = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));

describe("abilities without end are an error that names them", () => {
  const answer = (name) => on("hurt", { name, do: [{ damage: 1 }, { to: "self", heal: 1 }] });

  test("two that set one another off", () => {
    const keys = { party: [ana([strike(1), answer("Riposte")])], foes: { rat: foe(answer("Thorns")) } };
    expect(playing(keys)).toThrow(/"Riposte" and "Thorns" set one another off without end.*5,000,000.*uses and per/);
  });

  test("one that sets itself off", () => {
    const foes = { rat: foe(on("hurt", { name: "Itch", to: "self", heal: 1, damage: 1 })) };
    expect(playing({ party: [ana(strike(1))], foes })).toThrow(/"Itch" sets itself off without end/);
  });

  test("one that acts again at each hit", () => {
    const party = [ana([strike(0), on("hit", { name: "Frenzy", act: 1 })])];
    expect(playing({ party })).toThrow(/"Strike" and "Frenzy" set one another off/);
  });

  test("one whose events multiply", () => {
    const foes = { rat: foe(on("hurt", { name: "Swarm", times: 9, to: "self", heal: 1, damage: 1 })) };
    expect(playing({ party: [ana(strike(1))], foes })).toThrow(/"Swarm" sets itself off.*1,000,000 events wait/);
  });

  test("cards that draw one another", () => {
    const keys = acting({ draw: "fate" }, { decks: { fate: [{ draw: "fate" }] } });
    expect(playing(keys)).toThrow(/"Big", the cards of "fate" draw one another without end.*200/);
  });

  test.each([100, 300])("a card of %i dice that draws itself, which the stack could not hold 200 times", (dice) => {
    const card = { to: "self", heal: Array(dice).fill("d6").join("+"), draw: "fate" };
    const keys = acting({ draw: "fate" }, { decks: { fate: [card] } });
    expect(playing(keys)).toThrow(/"fate" draw one another without end: .* \d+ draws of such large cards/);
  });

  test("a long chain that ends is played", () => {
    const foes = { rat: foe(on("hurt", { to: "self", damage: 1 }), { hp: 200_000 }) };
    expect(playing({ party: [ana(strike(1))], foes })().kills.mean).toBe(1);
  });
});

describe("a run is refused once its dice pass a limit", () => {
  const stats = { big: 1_000_000 };

  test.each([
    ["the steps of one ability", { times: "big * 1000" }, /"Big" does too much.*5,000,000/],
    ["dice in a roll", see("(big)d6"), /1,000,000 dice.*limit of 1,000/],
    ["sides of a die", see("d(big + 1)"), /1,000,001 sides.*limit of 1,000,000/],
    ["a step of arithmetic", see("big * big"), /1,000,000,000/],
    ["a stat that grows", { times: 40, gain: { big: "big" } }, /1,000,000,000/],
    ["foes in a fight", { spawn: { rat: "big" } }, /100,000/],
    ["an rr that no face ends", see("d6rr<(big)"), /rerolled without end/],
    ["a division by 0", see("1 / (big - big)"), /divi/],
  ])("%s", (_limit, effect, message) => {
    expect(playing(acting(effect, { stats }))).toThrow(message);
  });

  test("the stats of a crowd", () => {
    const keys = { stats: table(1000, (i) => [`s${i}`, 0]), field: { rat: 10_000 } };
    expect(playing(keys)).toThrow(/stats and counts of uses is past the limit of 10,000,000/);
  });

  test.each(["rage", "tally"])("%s, when it is set to a wound total", (name) => {
    const maim = on("turn", { do: [{ times: 3, to: "self", damage: "big * 1000" }, { set: { [name]: "wounds" } }] });
    const party = [{ name: "Ana", abilities: [maim] }];
    const keys = { system: "zsf", stats: { ...stats, rage: 0 }, supplies: { tally: 0 }, party, foes: {} };
    expect(playing({ ...keys, field: { normal: 1 } })).toThrow(/comes to 3,000,000,000, past the limit/);
  });
});

test("the stats of the side and of the foes count together, since their cells lie in one array", () => {
  const stats = table(999, (i) => [`stat${i}`, 0]);
  const keys = { stats, party: [{ ...ana(strike(1)), count: 1000 }], field: { rat: 9500 } };
  expect(playing(keys)).toThrow(/9,991 creatures times 1,001 stats/);
});

describe("a scenario is refused as it is read", () => {
  test("the counts of uses of its vehicles, which have rows as members do", { tags: "long" }, () => {
    const abilities = Array.from({ length: 1000 }, () => ({ on: "turn", uses: 1 }));
    const party = Array.from({ length: 6 }, (_, i) => ({ name: `Driver ${i}`, abilities }));
    const vehicles = Array.from({ length: 1000 }, (_, i) => ({ name: `Car ${i}` }));
    const keys = { system: "zsf", party, vehicles, foes: {}, field: { normal: 1 } };
    expect(loading(keys)).toThrow(/1,006 creatures times 12,002 stats and counts of uses/);
  });

  const doubling = (levels) =>
    table(levels, (i) => [`a${i}`, i === 0 ? { gain: { modifier: 1 } } : { do: [`a${i - 1}`, `a${i - 1}`] }]);

  test("where use makes one ability too large", () => {
    expect(loading(acting({ do: ["a39"] }, { abilities: doubling(40) }))).toThrow(
      /this ability has more than the limit of 5,000/,
    );
  });

  test("where with makes one ability too large", () => {
    let effect = { gain: { modifier: "n" } };
    for (let i = 0; i < 30; i++) effect = { with: { n: "n + n" }, do: [effect] };
    expect(loading(acting({ with: { n: "d6" }, do: [effect] }))).toThrow(
      /this ability has more than the limit of 5,000/,
    );
  });

  test("where all the abilities together are too large", { tags: "long" }, () => {
    const party = [ana(Array.from({ length: 70 }, () => on("turn", { do: ["a10"] })))];
    expect(loading({ party, abilities: doubling(11) })).toThrow(/the abilities have more than the limit of 200,000/);
  });

  test("where an ability is nested too deep", () => {
    let effect = { gain: { modifier: "n" } };
    for (let i = 0; i < 20; i++) effect = { with: { n: `n${" + hp".repeat(40)}` }, do: [effect] };
    expect(loading(acting({ with: { n: 1 }, do: [effect] }))).toThrow(/nested more than the limit of 500 deep/);
  });

  test("where abilities use one another too deep", () => {
    const abilities = table(200, (i) => [`a${i}`, i === 199 ? {} : { use: `a${i + 1}` }]);
    expect(loading(acting({ use: "a0" }, { abilities }))).toThrow(/limit of 100 deep/);
  });

  test("where stats read one another too deep", () => {
    expect(loading({ stats: table(200, (i) => [`s${i}`, i === 0 ? 1 : `s${i - 1}`]) })).toThrow(/limit of 100 deep/);
  });

  test("where many foes each have their own of many stats", () => {
    const foes = table(200, (i) => [`f${i}`, { stats: { s0: 1 } }]);
    const keys = { stats: table(1000, (i) => [`s${i}`, 0]), foes, chain: [bout({ f0: 1 })] };
    expect(loading(keys)).toThrow(/past the limit of 100,000/);
  });

  test("where many foes inherit many abilities", () => {
    const rat = foe(Array.from({ length: 500 }, () => on("turn")));
    expect(loading({ foes: { rat, ...table(250, (i) => [`f${i}`, { base: "rat" }]) } })).toThrow(
      /limit of 100,000 abilities/,
    );
  });

  test("where many foes hold many abilities that can kill", () => {
    const abilities = table(400, (i) => [`a${i}`, { for: "foes", on: "hurt", damage: 1 }]);
    const keys = { abilities, foes: table(300, (i) => [`f${i}`, {}]), field: table(300, (i) => [`f${i}`, 1]) };
    expect(loading(keys)).toThrow(/harmful abilities are past the limit of 100,000/);
  });
});

test("a program grows with its abilities, and not with its actions times the abilities that act again", () => {
  const lengthWith = (count) => {
    const many = (event, keys) => Array.from({ length: count }, () => on(event, keys));
    const party = [ana([...many("action", { to: "enemy", damage: 1 }), ...many("turn", { act: 1 })])];
    return planOf(loadScenario(game({ party })).wire).program.text.length;
  };
  expect(lengthWith(100) / lengthWith(50)).toBeLessThan(2.1);
});
