import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario } from "../../../src/index.js";
import { inProcess, sandbox } from "../../support/cli.js";
import { BARE, CHAIN, errorsOf, inputsOf, load, PARTY, SYSTEM } from "../builders.js";

const SQUAD = `system: zombie-squad
tactics: { headshots: true, target: first }
party:
  - name: Zoë 🧟
    survival: d6
    persona: d8
    stuff: [{ name: Vest, armour: d4 }]
chain:
  - task: Climb
    ability: persona
    difficulty: very-hard
  - roll: Road
    outcomes: { zombies: { percent: 60 } }
  - fight: Yard
    surprise: false
    foes: { weak: 2d6+1 }
    fleeWhen: dead(Zoë 🧟) > 0 or killed(weak) > 3
`;

const ZSF = `system: zsf
vehicles: [{ name: Van, class: armored }]
foes: { sick: { base: plague } }
party:
  - name: Mara
    skills: { attack: 10, firstAid: -20 }
    weapons: [{ kind: gun, lethality: 40, traits: [anti-armor] }]
chain: [{ fight: Gate, vehicle: Van, foes: { plague: 1 } }]
`;

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["a byte-order mark", `\ufeff${SQUAD}`],
  ["UTF-16", utf16(SQUAD.replaceAll("\n", "\r\n"))],
  ["big-endian UTF-16", utf16(SQUAD).swap16()],
  ["Windows line ends", SQUAD.replaceAll("\n", "\r\n")],
  ["doubled Windows line ends", SQUAD.replaceAll("\n", "\r\r\n")],
  ["old Mac line ends", SQUAD.replaceAll("\n", "\r")],
  ["a code fence", `\n\`\`\`yaml\n${SQUAD}\`\`\`\n\n`],
  ["no-break spaces", SQUAD.replaceAll(" ", "\u00a0")],
  ["trailing tabs", SQUAD.replaceAll("\n", " \t\n")],
  ["document markers", `%YAML 1.1\n---\n${SQUAD}...\n`],
  ["capital keys", SQUAD.replace(/\w+:/g, (key) => key.toUpperCase())],
  ["JSON with tabs and a $schema", JSON.stringify({ $schema: "s.json", ...parse(SQUAD) }, null, "\t")],
])("a file with %s reads as the clean one", (_, contents) => {
  const folded = (inputs) => Object.entries(inputs).map(([path, value]) => [path.toLowerCase(), value]);
  expect(folded(inputsOf(contents))).toEqual(folded(inputsOf(SQUAD)));
});

test.each([
  ["zombie-squad", "Zombie Squad"],
  ["zombie-squad", "ｚｏｍｂｉｅ-ｓｑｕａｄ"],
  ["first", "FIRST"],
  ["very-hard", "very hard"],
  ["very-hard", "Very-Hard"],
  ["armour", "armor"],
  ["persona:", "Personality:"],
  ["ability: persona", "ability: Personality"],
  ["fleeWhen", "flee_when"],
  ["d6\n", "D6\n"],
  ["d6\n", "1d6\n"],
  ["d6\n", "ｄ６\n"],
  ["2d6+1", "2D6 + 1"],
  ["60", "60%"],
  ["60", "60 %"],
  ["60", '"60"'],
  ["true", "Yes"],
  ["false", "no"],
  ["armored", "Armoured"],
  ["anti-armor", "Anti Armour"],
  ["attack: 10", "attack: +10"],
  ["-20", "−20"],
  ["-20", "'-20'"],
  ["firstAid", "First Aid"],
])("%j may be written %j", (clean, typed) => {
  const text = SQUAD.includes(clean) ? SQUAD : ZSF;
  expect(text).toContain(clean);
  expect(inputsOf(text.replace(clean, typed))).toEqual(inputsOf(text));
});

test.each([
  [
    "references in any case or composition",
    SQUAD,
    SQUAD.replace("dead(Zoë", "DEAD(zoe\u0308").replace("{ weak", "{ Weak"),
  ],
  ["the game's own Plauge", ZSF, ZSF.replaceAll("plague", "Plauge").replace("vehicle: Van", "vehicle: VAN")],
])("%s play the same", async (_, clean, typed) => {
  const folder = sandbox({ "clean.yaml": clean, "típed 🧟.YAML": typed });
  const played = async (file) => JSON.parse((await inProcess(folder, "replay", file, "--run", "3", "--json")).stdout);
  const expected = await played("clean.yaml");
  const actual = await played("típed 🧟.YAML");
  expect(expected.events.length).toBeGreaterThan(0);
  expect(actual.events).toEqual(expected.events);
});

test.each(["a.YAML", "a.yml", "a"])("%s is named after its stem", (name) => {
  expect(loadScenario(join(sandbox({ [name]: BARE }), name)).name).toBe("a");
});

test.each(["1,000,000", "1_000_000", "1 000 000", "1\u202f000\u202f000", "1e6", "1000k", "1M", '"1000000"'])(
  "%s runs is a million, in a file and in a flag",
  (text) => {
    expect(load(`${BARE}runs: ${text}`).runs).toBe(1_000_000);
    expect(load(`${BARE}runs: 5`, { set: { runs: text } }).runs).toBe(1_000_000);
  },
);

test("a seed or a name that looks like something else stays as typed", () => {
  expect(load(`${BARE}seed: 007\nname: No`)).toMatchObject({ seed: "007", name: "No" });
});

const member = (keys) => `${SYSTEM}${CHAIN}party:\n  - { name: Ana, ${keys} }`;

test.each([
  ["a tab indent", `${BARE}rules:\n\thitOn: 3`, /:5:1: this line is indented with a tab/],
  ["an empty file", "", /:1:1: the file is empty/],
  ["an empty fence", "```\n```\n", /:1:1: the file is empty/],
  ["an empty value", `${BARE}runs:`, /:4:1: runs has an empty value/],
  ["a null", `${BARE}runs: null`, /:4:1: runs has an empty value/],
  ["a duplicate key", `${BARE}runs: 1\nruns: 2`, /:5:1: "runs" is a duplicate of the one on line 4/],
  ["a key in two spellings", member("persona: d4, Personality: d6"), /:4:31: .*duplicate of "persona"/],
  ["two foes that differ in case", `${BARE}foes:\n  Brute: {}\n  brute: {}`, /:6:3: .*differ only in case/],
  ["two members that differ in case", `${member("hp: 3")}\n  - { name: ANA }`, /:5:13: two members are called "ANA"/],
  ["{hp:10}", `${BARE}foes: { weak: {hp:10} }`, /:4:16: "hp:10" needs a space after its colon: hp: 10/],
  ["hitOn:3 alone", `${BARE}rules:\n  hitOn:3`, /:5:3: "hitOn:3" needs a space after its colon/],
  ["runs:5 among other lines", `${SYSTEM}runs:5\n${PARTY}${CHAIN}`, /:2:1: "runs:5" needs a space after its colon/],
  ["rest:Camp", `${SYSTEM}${PARTY}chain:\n  - rest:Camp`, /:4:5: "rest:Camp" needs a space after its colon/],
  ["a fraction", member("hp: 2.5"), /:4:22: "2.5" is a fraction/],
  ["a dot for thousands", `${BARE}runs: 10.000`, /:4:7: .*a fraction or thousands/],
  ["a decimal comma", `${BARE}runs: 1,5`, /:4:7: .*Numbers here are whole/],
  ["a comma inside braces", member("xp: 1,000"), /:4:24: inside \{ \}, a comma ends the value/],
  ["two dice for one", member("survival: 2d6"), /:4:28: survival is one die of the ladder/],
  ["a bare die size", member("survival: 8"), /:4:28: .*Did you mean "d8"/],
  ["dice for a plain number", member("count: 1d4"), /:4:25: .*no dice/],
  ["a colon in a name", `${BARE}name: Act 1: Dawn`, /:4:7: .*quote text that holds a colon/],
  ["a quoted name first", `${BARE}loseWhen: "fuel cans" == 0`, /:4:23: .*Put the whole value in quotes/],
  ["! for not", `${BARE}loseWhen: !standing`, /:4:\d+: .*Write not/],
  ["an unclosed bracket", `${BARE}rules: { hitOn: 3`, /:4:\d+: this is not valid YAML/],
  ["a stray bracket", `${BARE}]`, /:4:1: this is not valid YAML/],
  ["two documents", `${BARE}---\n${BARE}`, /:4:1: a second document/],
  ["an unknown alias", `${BARE}name: &title a\nseed: *titel`, /:5:7: .*Did you mean "title"/],
  ["Latin-1", Buffer.from(`${BARE}name: Zoë`, "latin1"), /:4:7: .*Save the file as UTF-8/],
  ["UTF-16 without a mark", Buffer.from(BARE, "utf16le"), /:1:2: .*Save the file as UTF-8/],
])("%s gets its cause and line", (_, contents, message) => {
  expect(errorsOf(contents)).toEqual([expect.stringMatching(message)]);
});
