import { readdirSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { baseline, check } from "../../src/index.js";
import { duel, on, refusalOf } from "../study/builders.js";
import { folderOf } from "../study/guard/builders.js";
import { inProcess } from "../support/cli.js";

const FEW = on({ runs: 2_000 });
const BANDS = { expect: { deaths: "..1" } };
const HELD = duel(BANDS);

async function found(folder, ...names) {
  const { scenarios, skipped } = await check(
    names.length === 0 ? folder : names.map((name) => join(folder, name)),
    FEW,
  );
  return {
    checked: scenarios.map(({ file }) => relative(folder, file)),
    skipped: Object.fromEntries(skipped.map(({ file, reason }) => [relative(folder, file), reason])),
  };
}

test("a folder is searched at any depth, in order, but not in hidden folders or node_modules", async () => {
  const names = ["b.yml", "a.yaml", "deep/er/c.json", "D.YAML", ".old/e.yaml", "node_modules/f.yaml", "notes.txt"];
  expect(await found(folderOf(Object.fromEntries(names.map((name) => [name, HELD]))))).toEqual({
    checked: ["D.YAML", "a.yaml", "b.yml", "deep/er/c.json"],
    skipped: {},
  });
});

test("a file that is reached twice is checked once", async () => {
  expect((await found(folderOf({ "a.yaml": HELD }), ".", "a.yaml", "a.yaml")).checked).toEqual(["a.yaml"]);
});

test("a file that is only included is skipped, also when a shell's * names its folder", async () => {
  const folder = folderOf({ "a.yaml": { include: ["parts/duel.yaml"], ...BANDS }, "parts/duel.yaml": duel() });
  for (const names of [[], ["a.yaml", "parts"]])
    expect(await found(folder, ...names)).toEqual({
      checked: ["a.yaml"],
      skipped: { "parts/duel.yaml": "only included by others" },
    });
  await baseline(folder, FEW);
  expect(readdirSync(join(folder, "parts"))).toEqual(["duel.yaml"]);
});

test("a named scenario is never skipped, although another includes it", async () => {
  const folder = folderOf({ "a.yaml": { include: ["b.yaml"], ...BANDS }, "b.yaml": duel() });
  const both = ["a.yaml", "b.yaml"].map((name) => join(folder, name));
  for (const targets of [both, [both[1], folder]])
    expect(await refusalOf(check, targets)).toMatch(/b\.yaml.*nothing to check/);
  await baseline(both, FEW);
  expect(readdirSync(folder)).toContain("b.baseline.json");
});

test("a part, even with an expect or named, is checked through the scenario that includes it", async () => {
  const folder = folderOf({ "a.yaml": duel({ include: ["bands.yaml"] }), "bands.yaml": BANDS });
  for (const names of [[], ["a.yaml", "bands.yaml"]])
    expect(await found(folder, ...names)).toEqual({
      checked: ["a.yaml"],
      skipped: { "bands.yaml": "only included by others" },
    });
});

test.each([
  ["expect", { expect: { win_rate: "60%.." } }],
  ["a variant's expect", { variants: { same: { "expect.win_rate": "60%.." } } }],
])("a scenario that inherits %s stays in the gate when another includes it", async (_, bands) => {
  const folder = folderOf({
    "common.yaml": duel(bands),
    "easy.yaml": { include: ["hard.yaml"], params: { horde: 1 } },
    "hard.yaml": { include: ["common.yaml"], params: { horde: 9 } },
  });
  const { scenarios } = await check(folder, FEW);
  expect(scenarios.map(({ file, passed }) => [relative(folder, file), passed])).toEqual([
    ["common.yaml", true],
    ["easy.yaml", true],
    ["hard.yaml", false],
  ]);
});

test("linked folders are followed, each once, and a broken link is reported", async () => {
  const folder = folderOf({ "z/a.yaml": HELD });
  const elsewhere = folderOf({ "b.yaml": HELD });
  symlinkSync(elsewhere, join(folder, "shared"));
  symlinkSync(folder, join(elsewhere, "back"));
  for (const [target, name] of [
    ["z", "alias"],
    ["..", "z/up"],
    ["gone", "lost"],
    ["self", "self"],
  ])
    symlinkSync(target, join(folder, name));
  expect(await found(folder)).toEqual({
    checked: ["z/a.yaml", "shared/b.yaml"],
    skipped: { lost: "a broken link", self: "a broken link" },
  });
});

test("a link to a scenario does not part it from its baseline", async () => {
  const folder = folderOf({ "b.yaml": HELD });
  await baseline(folder, FEW);
  symlinkSync("b.yaml", join(folder, "a.yaml"));
  expect((await found(folder)).checked).toEqual(["b.yaml"]);
});

test("an included file with its own expect or baseline is checked", async () => {
  const folder = folderOf({ "a.yaml": { include: ["b.yaml", "c.yaml"] }, "b.yaml": HELD, "c.yaml": duel() });
  await baseline(join(folder, "c.yaml"), FEW);
  expect((await found(folder)).checked).toEqual(["a.yaml", "b.yaml", "c.yaml"]);
});

test("what deadreckon generated is skipped", async () => {
  const folder = folderOf({ "a.yaml": HELD });
  expect((await inProcess(folder, "run", "a.yaml", "--runs", "50", "--threads", "1")).code).toBe(0);
  await baseline(folder, FEW);
  expect((await found(folder)).checked).toEqual(["a.yaml"]);
});

test("unrelated JSON and YAML are skipped", async () => {
  const unrelated = {
    "package.json": { name: "game", scripts: {} },
    "tsconfig.json": '{ /* comment */ "include": ["src/**/*.json"] }',
    "list.json": "[1, 2]",
    "compose.yaml": "services:\n  db: { image: redis }\n",
    "playbook.yml": "- hosts: all\n  tasks: []\n",
    "cluster.yaml": "kind: Pod\n---\nkind: Service\n",
    "template.yaml": "name: {{ .Values.name }}\n  broken: [\n",
    "empty.yaml": "",
  };
  expect(await found(folderOf({ "a.yaml": HELD, ...unrelated }))).toEqual({
    checked: ["a.yaml"],
    skipped: Object.fromEntries(Object.keys(unrelated).map((name) => [name, "not a scenario"])),
  });
});

test.each([
  ["broken YAML", { "b.yaml": "system: zsf\nparty: [\n" }, /b\.yaml/],
  ["broken YAML that is indented", { "b.yaml": "  system: zsf\n party: [\n" }, /b\.yaml/],
  ["broken JSON", { "b.json": '{ "system": "zsf", "chain": [' }, /b\.json/],
  ["a scenario without a system", { "b.yaml": { ...HELD, system: undefined } }, /b\.yaml.*needs a system/],
  ["a ring of includes", { "b.yaml": { include: ["c.yaml"] }, "c.yaml": { include: ["b.yaml"] } }, /circular/],
  ["a scenario with neither expect nor a baseline", { "b.yaml": duel() }, /b\.yaml.*nothing to check/],
  ["a baseline without its scenario", { "b.baseline.json": "{}" }, /b\.baseline\.json.*no scenario beside it/],
  ["two scenarios with one stem", { "a.json": HELD }, /a\.json and a\.yaml would share/],
])("%s beside a good scenario is refused, not passed over", async (_, files, message) => {
  expect(await refusalOf(check, folderOf({ "a.yaml": HELD, ...files }))).toMatch(message);
});

test.each([
  ["check", check],
  ["baseline", baseline],
])("%s refuses a folder with no scenario, also beside one that has some", async (_, study) => {
  const good = folderOf({ "a.yaml": HELD });
  for (const empty of [folderOf({}), folderOf({ "package.json": {} })])
    for (const targets of [empty, [good, empty]])
      expect(await refusalOf(study, targets)).toBe(`there is no scenario in ${empty}.`);
  expect(await refusalOf(study, [good, join(good, "b.yaml")])).toMatch(/b\.yaml: there is no such file/);
  expect(await refusalOf(study, [])).toMatch(/no scenario/);
});
