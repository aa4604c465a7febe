import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, loadScenario, tune } from "../../src/index.js";
import { on, refusalOf } from "../study/builders.js";
import { inProcess, sandbox } from "../support/cli.js";
import { testMany } from "../support/sizes.js";

const RULES = `system: custom
supplies: { luck: 0 }
party: [{ name: Ana, hp: 1 }]
chain:
  - { group: Draw, gain: { luck: 1d100 } }
  - { end: Bust, when: luck > 10 * $x - 10 * $y + $z }
`;
const TEXT = `# Café
include: [rules.yaml]
params:
  x: 1 # too hard
  y: 0
  z: 0
variants:
  kind: { z: 20 }
expect: { win_rate: 45%..55% }
`;
const TUNED = TEXT.replace("x: 1", "x: 5");
const ASKED = { vary: { x: "0..9" }, write: true };

function saved(contents = TEXT, others = {}) {
  const folder = sandbox({ "a.yaml": contents, "rules.yaml": RULES, ...others });
  const file = join(folder, "a.yaml");
  return { folder, file, now: () => readFileSync(file, "utf8") };
}

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark and Windows' line ends", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["an old code page", (text) => Buffer.from(text.replace("too hard", "très dur"), "latin1")],
])("in %s only the value changes, and the file then passes its check", async (_, encode) => {
  const { file } = saved(encode(TEXT));
  expect((await tune(file, on(ASKED))).written).toEqual({ changed: true, variants: [], hasBaseline: false });
  expect(readFileSync(file)).toEqual(encode(TUNED));
  expect((await check(file, on())).passed).toBe(true);
});

test("a key that the file leaves out is not written if the answer has its usual value", async () => {
  const text = `${TEXT}party: [{ name: Ana, hp: 1 }]\n`;
  const { file, now } = saved(text);
  await tune(file, on({ ...ASKED, vary: { x: "4..5", "party.Ana.exposure": "0..2" } }));
  expect(now()).toBe(text.replace("x: 1", "x: 5"));
});

test("a link stays a link, the mode is kept, and nothing is left behind", async () => {
  const { folder, file, now } = saved();
  const link = join(folder, "link.yaml");
  symlinkSync(file, link);
  chmodSync(file, 0o640);
  await tune(link, on(ASKED));
  expect([now(), lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([TUNED, true, 0o640]);
  expect(readdirSync(folder).sort()).toEqual(["a.yaml", "link.yaml", "rules.yaml"]);
});

testMany(2, [
  ["the file's own values", { target: "win_rate=5%..15%" }],
  ["a miss", { target: "win_rate=95%.." }],
  ["a plain target out of reach", { target: "win_rate=99%", precision: "2%" }],
  ["a plain target in a gap", { vary: { x: "2,8" }, target: "win_rate=55%", precision: "2%" }],
])("nothing is written for %s", async (_, options) => {
  const { file } = saved();
  const { ino } = statSync(file);
  expect((await tune(file, on({ ...ASKED, ...options }))).written.changed).toBe(false);
  expect([readFileSync(file, "utf8"), statSync(file).ino]).toEqual([TEXT, ino]);
});

test.each(["a.yaml", "rules.yaml"])(
  "if %s is saved meanwhile, that stays, and the error has the answer",
  async (name) => {
    const { folder, file, now } = saved();
    const texts = { "a.yaml": TEXT, "rules.yaml": RULES };
    texts[name] += "# mine\n";
    const onProgress = () => writeFileSync(join(folder, name), texts[name]);
    await expect(tune(file, on({ ...ASKED, onProgress }))).rejects.toThrow(
      new RegExp(`${name} has changed[\\s\\S]*found x=5`),
    );
    expect(now()).toBe(texts["a.yaml"]);
  },
);

test("a scenario that was loaded before its file changed is refused", async () => {
  const { file } = saved();
  const scenario = loadScenario(file);
  writeFileSync(file, TEXT.replace("y: 0", "y: 1"));
  expect(await refusalOf(tune, scenario, ASKED)).toMatch(/has changed since the scenario was loaded/);
});

test("with a variant, the answer goes into that variant", async () => {
  const { file, now } = saved();
  await tune(file, on({ ...ASKED, variant: "kind", vary: { x: "0..9", y: "0" } }));
  expect(now()).toBe(TEXT.replace("z: 20", "z: 20, x: 3"));
});

test("with for, each hit is a variant, which a later tuning updates", { tags: "long" }, async () => {
  const { file, now } = saved();
  const withVariants = (lines) => TEXT.replace("expect:", `${lines}expect:`);
  const { written } = await tune(file, on({ ...ASKED, for: { y: "0,2,8" } }));
  expect(written.variants).toEqual(["y=0", "y=2"]);
  expect(now()).toBe(withVariants("  y=0: { y: 0, x: 5 }\n  y=2: { y: 2, x: 7 }\n"));
  await tune(file, on({ ...ASKED, for: { y: "2" }, target: "win_rate=30%", precision: "2%" }));
  expect(now()).toBe(withVariants("  y=0: { y: 0, x: 5 }\n  y=2: { y: 2, x: 5 }\n"));
});

test("a case's variant holds the variant and the values that were in force", async () => {
  const { file, now } = saved();
  await tune(file, on({ ...ASKED, for: { y: "2" }, variant: "kind", set: { "party.Ana.hp": 3, seed: "other" } }));
  expect(now()).toContain(`"kind, y=2": { z: 20, party.Ana.hp: 3, y: 2, x: 5 }`);
});

test.each([
  ["set", TEXT, { set: { y: 2 } }, /would not hold without `set`/],
  ["a variant with more in it", TEXT.replace("kind:", "y=2:"), { for: { y: "1..2" } }, /variant "y=2" sets more/],
  ["a list in an include", TEXT, { vary: { "party.Ana.hp": "1..3" } }, /rules.yaml:3.*included file.*from a param/],
  ["half a character", Buffer.from(`\ufeff${TEXT}# \ud800`, "utf16le"), {}, /bytes that are not text/],
])("%s is refused before anything is played", async (_, text, options, message) => {
  const { file } = saved(text);
  expect(await refusalOf(tune, file, { ...ASKED, ...options })).toMatch(message);
  expect(readFileSync(file)).toEqual(Buffer.from(text));
});

test("an answer that would break another variant is not written", async () => {
  const text = TEXT.replace("z: 20", "party.Ana.hp: 4 - $x");
  const { file, now } = saved(text);
  await expect(tune(file, on(ASKED))).rejects.toThrow(/hp must be at least 1[\s\S]*Nothing was written/);
  expect(now()).toBe(text);
});

const HORDE = `system: custom
params: { players: 4, per: 3 }
party: [{ name: Ana, count: $players, hp: 6 }]
foes: { z: { hp: $per } }
chain: [{ fight: Yard, foes: { z: AMOUNT } }]
variants: { six: { players: 6 } }
`;
const FOES = { vary: { "chain.Yard.foes.z": "4..12" }, target: "win_rate=60%..99%", write: true };

test.each([
  ["3 * $players", /a.yaml:5.*chain.Yard.foes.z is the formula "3 \* \$players"/],
  ["2 * standing", /is the formula "2 \* standing"/],
  ["$players", /the variant "six" sets chain.Yard.foes.z through a param/],
])("an answer may not replace %s, which gives a variant its own value", async (amount, message) => {
  const text = HORDE.replace("AMOUNT", () => amount);
  const { file, now } = saved(text);
  expect(await refusalOf(tune, file, FOES)).toMatch(message);
  expect(now()).toBe(text);
});

test("a param's formula is kept too, but a variant may lay an answer over it", async () => {
  const text = TEXT.replace("x: 1", "x: 1 + $y");
  const { file, now } = saved(text);
  expect(await refusalOf(tune, file, ASKED)).toMatch(/the param x is the formula "1 \+ \$y"/);
  await tune(file, on({ ...ASKED, variant: "kind" }));
  expect(now()).toBe(text.replace("z: 20", "z: 20, x: 3"));
});

test("a variant's own formula is kept, and one formula may take another's place", async () => {
  const text = TEXT.replace("z: 20", "z: 20, x: 1 + $y");
  const { file, now } = saved(text);
  expect(await refusalOf(tune, file, { ...ASKED, variant: "kind" })).toMatch(/is the formula/);
  await tune(file, on({ ...ASKED, variant: "kind", vary: { x: ["2 + $y", "3 + $y"] } }));
  expect(now()).toBe(text.replace("1 + $y", "3 + $y"));
});

const BRIDGE = `system: custom
params: { odds: 100 }
party: [{ name: Ana }]
chain: [{ task: Bridge, check: d($odds) > 1, harm: 5 }]
expect: { wipe_rate: ..0% }
`;

test.each([
  ["is too rare for fresh dice to meet", undefined, { status: "too high", checkRuns: expect.any(Number) }],
  ["few runs cannot rule out", 10_000, { status: "undecided", value: 0 }],
])("a band of never is not met by what %s", async (_, runs, goal) => {
  const { file, now } = saved(BRIDGE);
  const result = await tune(file, on({ vary: { odds: "100,1000,50000" }, runs, write: true }));
  expect(result).toMatchObject({ values: { odds: 50_000 }, reachable: false, goals: [goal] });
  expect(result.widen.filter(({ to }) => to !== undefined)).toEqual([]);
  expect(now()).toBe(BRIDGE);
});

test("the command writes, says what is left to do, and exits 1 on a miss", async () => {
  const { folder, now } = saved(TEXT, { "a.baseline.json": "{}" });
  const args = ["tune", "a.yaml", "--vary", "x=0..9", "--write", "--threads", "1"];
  const miss = await inProcess(folder, ...args, "--target", "win_rate=95%..", "--target", "rounds=..3", "--json");
  expect([miss.code, JSON.parse(miss.stdout).values, now()]).toEqual([1, { x: 9 }, TEXT]);
  const { code, stdout } = await inProcess(folder, ...args);
  expect([code, now()]).toEqual([0, TUNED]);
  expect(stdout).toMatch(/set x to 5 \(from 1\)[\s\S]*It now holds the answer[\s\S]*baseline is out of date/);
});

const ROLLING = `system: custom
params: { n: 20 }
party: [{ name: Ana, hp: $n }]
chain: [{ task: One, check: d100 <= hp, fail: [{ end: Lost }] }]
`;
const HIT_POINTS = { vary: { "party.Ana.hp": "15..95:20" }, write: true };

test("a param that a variant reads is left as it is, so the variant keeps its goal", async () => {
  const text = `${ROLLING}variants: { cursed: { chain.One.check: d100 <= hp - $n } }
expect: { win_rate: 50%..60%, variants: { cursed: { win_rate: 25%..45% } } }`;
  const { file, now } = saved(text);
  await tune(file, on(HIT_POINTS));
  expect(now()).toBe(text.replace("hp: $n", "hp: 55"));
});

test("a path is refused if a variant with a goal sets its param, and written into the param if it has none", async () => {
  const text = `${ROLLING}variants: { hard: { n: 5 } }\nexpect: { win_rate: 50%..60%`;
  const guarded = saved(`${text}, variants: { hard: { win_rate: 40%.. } } }`);
  await expect(tune(guarded.file, on(HIT_POINTS))).rejects.toThrow(
    /the variant "hard" sets a param .* Vary that param/,
  );
  const { file, now } = saved(`${text} }`);
  await tune(file, on(HIT_POINTS));
  expect(now()).toBe(`${text.replace("n: 20", "n: 55")} }`);
});
