import { describe, expect, test } from "vitest";
import { metricsOf } from "../support/here.js";
import { play } from "../support/scripted.js";
import { act, ana, bo, foe, game, on, run, see, strike } from "./builders.js";

/** The replay of one round, from after initiative to before its result. */
const linesOf = ({ events }) =>
  events.slice(events.findLastIndex(({ type }) => type === "initiative") + 1, -2).map(({ text }) => text);

describe("a replay", () => {
  test("names an ability, and shows its target, its dice, its test and what it did", () => {
    const party = [ana(strike("2d4 + 1", { name: "Axe", if: "d20 + 2 >= 12" }))];
    expect(linesOf(run({ party, foes: { rat: { hp: 9 } } }, "d20=10 d4=1 d4=3"))).toEqual([
      "Ana uses Axe.",
      "The target is rat 1.",
      "Ana rolls 1d20 for Axe: 10.",
      "If 1d20 + 2 >= 12: 12 against 12, yes.",
      "Ana rolls 2d4 for Axe: 1 + 3 = 4.",
      "2d4 + 1 comes to 5.",
      "rat 1 is harmed. Hit points: 9 - 5 = 4.",
    ]);
  });

  test("says why an ability whose when was rolled is not used", () => {
    expect(linesOf(act({ name: "Retch", when: "d6 >= 5" }, "d6=2"))).toEqual([
      "Ana rolls 1d6 for Retch: 2.",
      "When 1d6 >= 5: 2 against 5, no.",
    ]);
  });

  test("is silent about a false when that rolls nothing", () => {
    expect(linesOf(act({ when: "hp < 0" }))).toEqual([]);
  });

  test("gives the value of each name from let", () => {
    expect(linesOf(act({ let: { half: "hp / 2", weak: "hp < 3" } })).slice(1)).toEqual([
      "half is 5.",
      "weak is false.",
    ]);
  });

  test("calls an ability without a name by its event", () => {
    expect(linesOf(run({ party: [ana({ on: ["turn", "hurt"], set: { modifier: "d4" } })] }, "d4=2"))).toEqual([
      "Ana uses its ability on turn.",
      "Ana rolls 1d4 for its ability on turn: 2.",
      "Ana's modifier goes from 0 to 2.",
    ]);
  });

  test("says why a verb does nothing", () => {
    const twice = { times: 2, to: "self", becomes: "infected" };
    const { story } = act({ do: [twice, { to: "enemy", becomes: "gone", damage: 1 }] });
    expect(story).toContain("Ana is infected.\nAna is already infected.");
    expect(story).toContain("rat 1 is already gone, so damage does nothing.");
  });

  test("calls the scene's ability without a name by its event", () => {
    expect(linesOf(run({ scene: { abilities: [{ on: "round" }] } }))).toEqual(["The scene uses its ability on round."]);
  });

  test("shows the dice that were rerolled and dropped", () => {
    const { story } = act(see("3d6ro1kh2"), "d6=1 d6=4 d6=2 d6=6");
    expect(story).toContain("Ana rolls 3d6ro1kh2 for action: 6 + 4 = 10 (rerolled 1; dropped 2).");
  });

  test("shows what rolled hit points and stats come to", () => {
    const { story } = run(
      { party: [ana([], { hp: "d8 + 9", stats: { luck: "d3 - 1" } })], stats: { luck: 0 } },
      "d3=3 d8=2",
    );
    expect(story).toContain("Ana rolls 1d3 for luck: 3.\n1d3 - 1 comes to 2.");
    expect(story).toContain("Ana rolls 1d8 for hit points: 2.\n1d8 + 9 comes to 11.");
  });

  test("shows both sides of a task's check", () => {
    const { story } = run({ chain: [{ task: "Climb", check: "d20 + 3 >= 12" }] }, "d20=8");
    expect(story).toContain("Check 1d20 + 3 >= 12: 11 against 12, no.\nAna fails.");
  });

  test("tells of the scene's ability, its card and what that spawns", () => {
    const decks = { horde: [{ name: "Pair", spawn: { rat: 2 } }] };
    expect(linesOf(run({ decks, scene: { abilities: [on("round", { name: "Noise", draw: "horde" })] } }))).toEqual([
      "Noise takes effect.",
      "Pair is drawn from the horde deck.",
      "2 × rat will join the fight.",
    ]);
  });

  test("tells what an ability does one level further in", () => {
    const { events } = run({ party: [ana(strike(1))], foes: { rat: foe(on("hurt")) } });
    const depths = events.filter(({ type }) => ["ability", "damage"].includes(type)).map(({ depth }) => depth);
    expect(depths.map((depth) => depth - depths[0])).toEqual([0, 1, 0]);
  });
});

describe("an ability is a cause of death", () => {
  const kill = { name: "Burst", to: "Bo", damage: 10 };

  test.each([
    ["a foe's", { foes: { rat: foe(on("action", kill)) } }, "rat (Burst)"],
    ["the scene's", { scene: { abilities: [on("round", kill)] } }, "Burst (ability)"],
    ["by becomes", { foes: { rat: foe(on("action", { name: "Gaze", to: "Bo", becomes: "dead" })) } }, "rat (Gaze)"],
    ["for what is inside its do", { foes: { rat: foe(on("action", { name: "Combo", do: [kill] })) } }, "rat (Combo)"],
  ])("%s", (_whose, keys, cause) => {
    const { story, layout } = run({ party: [ana(), bo()], ...keys });
    expect(story).toContain(`Bo dies: ${layout.causes.inWords(layout.causes.find(cause, ""))}.`);
  });
});

describe("an ability's figures", () => {
  const figuresOf = ({ layout, record }) => {
    const { figures, subjects } = layout.breakdowns.find(({ key }) => key === "abilities");
    const row = (slot) => Object.fromEntries(figures.map(({ name }, i) => [name, record[slot + i]]));
    return Object.fromEntries(subjects.map(({ name, slot }) => [name, row(slot)]));
  };

  test("are its uses, the damage taken, what was recovered, and its kills, over all holders", () => {
    const abilities = {
      Strike: { for: "members", ...strike(4) },
      Knit: { for: "foes", on: "turn", to: "self", heal: 9 },
      Shell: { for: "foes", on: "defend", set: { harm: "harm - 1" } },
      Never: { for: "foes", on: "kill" },
    };
    expect(figuresOf(run({ abilities, party: [ana([], { count: 3 })], field: { rat: 2 } }))).toEqual({
      Strike: { uses: 3, damage: 9, healing: 0, kills: 1 },
      Knit: { uses: 1, damage: 0, healing: 3, kills: 0 },
      Shell: { uses: 3, damage: 0, healing: 0, kills: 0 },
      Never: { uses: 0, damage: 0, healing: 0, kills: 0 },
    });
  });

  test("tell abilities of one name apart by their owners", () => {
    const result = run({ party: [ana(strike(1))], foes: { rat: foe(strike(2)) } });
    expect(figuresOf(result)).toMatchObject({ "Strike (Ana)": { damage: 1 }, "Strike (rat)": { damage: 2 } });
  });
});

test("a new run has whole decks, fresh stats and all its uses", () => {
  const decks = { fate: [{ gain: { luck: 1 } }, { gain: { luck: 2 } }, { gain: { luck: 4 } }] };
  const omen = on("turn", { uses: 2, draw: "fate" });
  const toll = on("round", { when: "round == 3", draw: "fate", do: [{ to: "self", damage: "luck" }] });
  const scenario = game({
    stats: { luck: 0 },
    decks,
    party: [ana([omen, toll, on("day", { draw: "fate" })])],
    rounds: 3,
  });
  scenario.chain.push({ group: "One card more", days: 1 });
  expect(metricsOf(scenario, 50).damage_taken).toMatchObject({ mean: 7, sd: 0 });
});

test("a round in which an action kills outright is not a dry one", () => {
  expect(act({ to: "enemy", becomes: "dead" })).toMatchObject({ kills: 1, dry_rounds: 0 });
});

test.each([{ damage: 500 }, { becomes: "dead" }])("wrecking the party's vehicle by %o is no kill", (verb) => {
  const { layout, record, vehicles_wrecked } = play(
    {
      system: "zsf",
      vehicles: [{ name: "Van" }],
      party: [{ name: "Ana", abilities: [{ on: "action" }] }],
      foes: { normal: { abilities: [{ name: "Ram", on: "action", to: "enemy", ...verb }] } },
      chain: [{ fight: "Road", vehicle: "Van", foes: { normal: 1 }, winWhen: "round >= 1" }],
    },
    "d100=50 d100=40",
  );
  const { subjects, figures } = layout.breakdowns.find(({ key }) => key === "abilities");
  const { slot } = subjects.find(({ name }) => name === "Ram");
  expect([vehicles_wrecked, record[slot + figures.findIndex(({ name }) => name === "kills")]]).toEqual([1, 0]);
});
