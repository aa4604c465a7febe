import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importMonsters, simulate } from "../../src/index.js";
import { deadreckon, filesIn, inProcess, sandbox } from "../support/cli.js";
import { CLUB, damageARound, foeOf, monster, POST, scenarioWith } from "./monsters.js";

const MUDLING = monster({ actions: [CLUB, { name: "Sulk", desc: "It sulks." }] });

test("import writes a file that a scenario includes, and its report repeats what is not modelled", async () => {
  const fight = {
    include: ["mud.yaml"],
    party: [{ name: "Ana", hp: 9 }],
    chain: [{ fight: "Bog", foes: { mudling: 1 } }],
  };
  const cwd = sandbox({ "mud.json": `\ufeff${JSON.stringify(MUDLING)}`, "bog.json": JSON.stringify(fight) });
  const imported = await deadreckon(cwd, "import", "mud.json");
  expect(imported.stdout).toBe(
    "mudling: not modelled: Sulk\n\nWrote 1 monster to mud.yaml, for a scenario to include.\n",
  );
  expect(readFileSync(join(cwd, "mud.yaml"), "utf8")).toBe(importMonsters([MUDLING]).yaml);
  expect(await inProcess(cwd, "run", "bog.json", "--runs", "20")).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining("Sulk"),
  });
});

test("it replaces a file only when told to, and never with bad input", async () => {
  const files = { "mud.json": JSON.stringify(MUDLING), "bad.json": "[{", "mud.yaml": "mine" };
  const cwd = sandbox(files);
  const refused = async (...line) => (await inProcess(cwd, "import", ...line)).stderr;
  expect(await refused("mud.json")).toContain("mud.yaml already exists");
  expect(await refused("bad.json", "--out", "mud.yaml", "--force")).toContain("bad.json: this is not JSON");
  expect(await refused("mud.json", "--out", "mud.json", "--force")).toContain("End it in .yaml");
  expect(filesIn(cwd)).toEqual(files);
  await inProcess(cwd, "import", "mud.json", "--force");
  expect(filesIn(cwd)["mud.yaml"]).toContain("mudling:");
});

test.each([
  [[], "the list has no monsters"],
  [[MUDLING, 7], "monster 2: expected object"],
  [{ hit_points: 3 }, "monster 1: name: expected string"],
  [{ name: "Wisp" }, 'monster 1, "Wisp": give it hit_points'],
  [monster({ armor_class: "thick" }), '"Mudling": armor_class.1.value: expected number'],
  [monster({ actions: [{ ...CLUB, attack_bonus: 1e9 }] }), "actions.1.attack_bonus: too big"],
  [{ count: 1, results: [{ name: "Mudling" }] }, "a page of search results"],
  [Array(1_001).fill(MUDLING), "more monsters than the limit of 1,000"],
  [{ name: "x".repeat(10_000_000) }, "larger than the limit of 10,000,000 bytes"],
])("bad input is refused with its cause: %#", (data, message) => {
  expect(() => importMonsters(data)).toThrow(message);
});

test("a page of whole monsters is read as their list", () => {
  expect(importMonsters({ count: 1, next: null, results: [MUDLING] })).toEqual(importMonsters([MUDLING]));
});

test("attacks under a key that the format lacks are named as not modelled", () => {
  const [mudling] = importMonsters(monster({ attacks: [CLUB] })).monsters;
  expect(mudling).toMatchObject({ unmodelled: [CLUB.name], isDamageModelled: false });
});

test.each(["latin1", "utf16le"])("a file in %s with no byte-order mark is refused for its encoding", (encoding) => {
  const cwd = sandbox({ "mud.json": Buffer.from(JSON.stringify({ ...MUDLING, name: "Mödling" }), encoding) });
  expect(() => importMonsters(join(cwd, "mud.json"))).toThrow("mud.json:1:1: this is not UTF-8 text");
});

test("older and looser forms give the same foe", () => {
  const present = {
    armor_class: [{ type: "natural", value: 15 }],
    hit_points: 22,
    speed: { walk: "20 ft.", fly: "50 ft.", hover: true },
    proficiencies: [{ value: 5, proficiency: { index: "saving-throw-wis" } }],
    damage_resistances: ["cold", "fire", "bludgeoning, piercing, and slashing from nonmagical weapons"],
    condition_immunities: [{ index: "prone" }],
    challenge_rating: 0.5,
  };
  const loose = {
    armor_class: "15 (hide)",
    hit_points: null,
    hit_dice: "4d8",
    speed: "20 ft., fly 50 ft.",
    wisdom_save: 5,
    damage_resistances: "Cold, fire; bludgeoning, piercing and slashing from nonmagical attacks",
    condition_immunities: ["Prone"],
    challenge_rating: "1/2",
    actions: null,
  };
  const foe = foeOf({ ...present, constitution: 13 });
  expect(foe).toEqual({
    hp: 22,
    stats: { ac: 15, speed: 50, con: 1, wisSave: 5 },
    resists: ["cold", "fire"],
    immune: ["prone"],
    statuses: ["resists nonmagical"],
  });
  expect(foeOf({ ...loose, constitution: 13 })).toEqual(foe);
});

test("a stat block that was pasted from a page gives the same foe as a clean one", () => {
  const bite = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage.";
  const blockOf = (stop, desc) => ({
    special_abilities: [{ name: `Pack Tactics${stop}`, desc: "It hunts in a pack." }],
    actions: [
      { name: `Multiattack${stop}`, desc: "The mudling makes two bite attacks." },
      { name: `Bite${stop}`, desc },
    ],
  });
  const weapons = "bludgeoning, piercing, and slashing from nonmagical attacks";
  const clean = { ...blockOf("", bite), challenge_rating: 5, damage_immunities: [`${weapons} that aren't silvered`] };
  const pasted = {
    ...blockOf(".", bite.replace(/(Melee Weapon Attack:|Hit:)/g, "<em>$1</em>")),
    challenge_rating: "5 (1,800 XP)",
    damage_immunities: `${weapons} not made with Silvered Weapons`,
    reactions: "",
    damage_resistances: "None",
    damage_vulnerabilities: "—",
  };
  expect(foeOf(clean)).toMatchObject({
    statuses: ["immune to unsilvered", "pack tactics"],
    abilities: [{ name: "Multiattack" }, { use: "opportunity attack" }],
  });
  expect(foeOf(pasted)).toEqual(foeOf(clean));
  expect(importMonsters(monster({ challenge_rating: "½ (100 XP)" })).monsters[0].challengeRating).toBe(0.5);
});

test("a list may stand under the key monsters", () => {
  expect(importMonsters({ title: "Bog", monsters: [MUDLING] })).toEqual(importMonsters([MUDLING]));
});

test("saves and defences under keys that the format does not have are named", () => {
  const keys = { saving_throws: "Dex +5", resistances: ["fire"], immunities: "cold" };
  expect(foeOf(keys).unmodelled).toEqual(Object.keys(keys));
});

const ODD_NAMES = [
  'Sir: "Mud" #1',
  "$level",
  "{hp}",
  "a\u001b[2Jb\nc",
  "<<",
  "__proto__",
  "true",
  "12",
  "enemy",
  "enemies",
  "self",
  "foes",
  "party",
  "friends",
  "attack",
  "then",
  "fire",
  "dead",
  "prone",
];

test.each(ODD_NAMES)("a monster and its actions may be called %j", async (name) => {
  const monsters = [1, 2].map(() =>
    monster({
      name,
      actions: [
        { ...CLUB, name },
        { ...CLUB, name },
      ],
      reactions: [{ name }],
    }),
  );
  const { yaml, monsters: imported } = importMonsters(monsters);
  expect(yaml).not.toContain("\u001b");
  const foes = Object.fromEntries(imported.map((each) => [each.name, 1]));
  expect(Object.keys(foes)).toHaveLength(2);
  const keys = {
    params: { level: 1 },
    party: [POST],
    chain: [{ fight: "Bog", foes, winWhen: "round >= 50 * $level" }],
  };
  const scenario = scenarioWith(monsters, keys);
  expect(scenario.warnings).toEqual([]);
  expect(await damageARound(scenario, 40)).toBeCloseTo(6.85, 0);
});

test("a monster with the name of one of the kit's takes nothing from it", async () => {
  const troll = monster({ name: "Adult Red Dragon", actions: [CLUB] });
  const blast = { use: "dex blast", tags: ["fire"], with: { dc: 12, dice: 8 } };
  const keys = { party: [{ ...POST, abilities: [blast] }], chain: [{ fight: "Bog", foes: { "adult red dragon": 1 } }] };
  const [alone, beside] = await Promise.all(
    [[], ["kit:srd-monsters"]].map((kits) =>
      simulate(scenarioWith(troll, { ...keys, include: [...kits, "monsters.yaml"] }), { runs: 50, threads: 1 }),
    ),
  );
  expect(alone.metrics.win_rate.mean).toBe(1);
  expect(beside.metrics).toEqual(alone.metrics);
  expect(JSON.stringify(beside)).not.toContain("Wing Attack");
});
