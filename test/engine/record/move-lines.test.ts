/** Who moves where, in a replay's lines and in its events. */
import { expect, test } from "vitest";
import { replay } from "../../../src/index.js";

const BITE = { name: "Bite", on: "action", to: "enemy", damage: 1 };
const ANA = { name: "Ana", hp: 50, tactics: { move: "hold" } };

function game(fight, { party = [ANA], wolf = {}, ...rest } = {}) {
  return {
    system: "custom",
    stats: { speed: 1 },
    party,
    foes: { wolf: { hp: 9, abilities: [BITE], ...wolf } },
    chain: [
      { fight: "Wood", map: ["Brook", "Glade", "Ridge", "Den"], foes: { wolf: 1 }, winWhen: "round >= 1", ...fight },
    ],
    ...rest,
  };
}

async function told(scenario) {
  const { lines, events } = await replay(scenario, { run: 1 });
  expect(lines.flatMap((line) => line.events).sort((a, b) => a - b)).toEqual([...events.keys()]);
  const texts = lines.filter(({ type }) => ["start", "enter", "move", "heading", "wait"].includes(type));
  return { events, texts: texts.map(({ text }) => text) };
}

test("a member and a foe that go the same way have a line each, and so have two members", async () => {
  const party = ["Ana", "Bo"].map((name) => ({ name, hp: 50, tactics: { move: "Glade" } }));
  expect((await told(game({ start: { foes: "Brook" }, foes: { wolf: 2 } }, { party }))).texts).toEqual([
    "Ana and Bo start at Brook.",
    "wolf 1 and wolf 2 step on at Brook.",
    "Ana moves from Brook to Glade.",
    "Bo moves from Brook to Glade.",
    "wolf 1 moves from Brook to Glade.",
    "wolf 2 moves from Brook to Glade.",
  ]);
});

test("a way over several links is one line, which foes share only if all of it is the same", async () => {
  const fight = { foes: { wolf: 2 }, waves: [{ round: 1, at: "Ridge", foes: { wolf: 1 } }] };
  const { texts, events } = await told(game(fight, { wolf: { stats: { speed: 2 } } }));
  expect(texts.slice(1)).toEqual([
    "wolf 1 and wolf 2 step on at Den.",
    "wolf 3 steps on at Ridge.",
    "wolf 1 and wolf 2 move from Den through Ridge to Glade.",
    "wolf 3 moves from Ridge through Glade to Brook.",
  ]);
  expect(events.filter(({ actor, to }) => actor === "wolf 1" && to)).toMatchObject([
    { type: "enter", to: "Den" },
    { type: "move", from: "Den", to: "Ridge" },
    { type: "move", from: "Ridge", to: "Glade" },
  ]);
});

test("steps short of a link are told only where no link is crossed", async () => {
  const scenario = game({ winWhen: "round >= 2" }, { wolf: { stats: { speed: 3 } }, rules: { across: 4 } });
  const { texts, events } = await told(scenario);
  expect(texts.slice(2)).toEqual(["wolf 1 heads for Ridge.", "wolf 1 moves from Den to Ridge."]);
  expect(events.findLast(({ type }) => type === "heading")).toMatchObject({ from: "Ridge", to: "Glade", amount: 2 });
});

test("a foe is said to wait once, however long it does", async () => {
  const fight = { map: [{ name: "Door", room: 1 }, "Yard"], foes: { wolf: 3 }, winWhen: "round >= 3" };
  expect((await told(game(fight))).texts.slice(2)).toEqual([
    "wolf 1 moves from Yard to Door.",
    "wolf 2 and wolf 3 wait for room at Door.",
  ]);
});

test("a fight without a map speaks of no zone, though another has one", async () => {
  const scenario = game({});
  scenario.chain.push({ fight: "Plain", foes: { wolf: 1 }, winWhen: "round >= 1" });
  expect((await told(scenario)).texts.slice(3)).toEqual(["wolf 1 steps onto the field."]);
});

test.each(["zombie-squad/farmhouse", "zsf/motor-pool", "custom/last-bus"])(
  "the events of %s keep track of everyone, riders too",
  async (name) => {
    const { events } = await told(`scenarios/${name}.yaml`);
    const zones = new Map();
    for (const { type, actor, from, to } of events) {
      if (from !== undefined) expect(zones.get(actor), actor).toBe(from);
      if (["start", "enter", "move"].includes(type)) zones.set(actor, to);
    }
    expect(events.some(({ type }) => type === "move")).toBe(true);
    expect(events.some(({ text }) => / rides from Garage to Gate/.test(text))).toBe(name.startsWith("zsf"));
  },
);

test("foes that step on or move alike share a line, with the status that the zone gives or takes", async () => {
  const fight = { map: ["Brook", "Ridge", { name: "Den", status: "cover" }], foes: { wolf: 3 } };
  expect((await told(game(fight, { statuses: { cover: {} } }))).texts.slice(1)).toEqual([
    "wolf 1, wolf 2 and wolf 3 step on at Den and now have cover.",
    "wolf 1, wolf 2 and wolf 3 move from Den to Ridge and no longer have cover.",
  ]);
});
