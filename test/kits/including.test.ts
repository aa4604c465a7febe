import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { loadScenario, loadScenarioText, simulate } from "../../src/index.js";
import { projectOf } from "../../src/node/projects.js";
import { SHIPPED_KITS } from "../../src/scenario/compose/kits.js";
import { withChanges } from "../../src/workbench/backend/changes.js";
import { scenarioOf } from "../../src/workbench/backend/loading.js";
import { suggestionsAt } from "../../src/workbench/backend/suggestions.js";
import { inProcess, sandbox } from "../support/cli.js";
import { here } from "../support/here.js";

const HORDE = resolve("scenarios/custom/horde.yaml");
const FIGHT = `party: [{ name: Ana, hp: 3, abilities: [weapon] }]
chain: [{ fight: Yard, foes: { walker: 6 } }]
`;
const including = (include, rest = FIGHT) => `include: ${include}\n${rest}`;
const hpOfWalker = (scenario) => scenario.inputs().get("foes.walker.hp");

describe("a kit's name", () => {
  const usual = loadScenarioText(including("[kit:horde]")).inputs();

  test.each(["kit:horde", "[kit: horde]", "{ kit: horde }", "[KIT:Horde]", '["kit: horde"]', "[kit:horde.yaml]"])(
    "may be written %s",
    (include) => expect(loadScenarioText(including(include)).inputs()).toEqual(usual),
  );

  test("is found from an object, and where read throws for a file that is not there", () => {
    const party = [{ name: "Ana", hp: 3, abilities: ["weapon"] }];
    const chain = [{ fight: "Yard", foes: { walker: 6 } }];
    expect(loadScenario({ include: ["kit:horde"], party, chain }).inputs()).toEqual(usual);
    expect(loadScenarioText(including("[kit:horde]"), { read: readFileSync }).inputs()).toEqual(usual);
  });

  test.each([
    [including("[kit:hord]"), 'scenario:1:11: there is no kit "hord". Did you mean "horde"?'],
    [including("[kit:house-rules]"), /zombie-squad-house-rules, zsf-house-rules|"zsf-house-rules"/],
    [including("[horde]"), /^scenario:1:11: cannot read horde: .* For the kit, write kit:horde\.$/],
    [`kit: horde\n${FIGHT}`, "scenario:1:1: a kit is included. Write include: [kit:horde]."],
    [
      including("[kit:horde]", `system: zsf\n${FIGHT}`),
      /^scenario:1:11: kit:horde is for custom, and this is a zsf scenario. Write system: custom, .*kit:zsf-armoury/,
    ],
  ])("gets the fix in %j", (text, message) => expect(() => loadScenarioText(text)).toThrow(message));

  test("yields to a file that is really called so", () => {
    const own =
      "system: custom\nabilities: { weapon: { on: action, to: enemy, damage: 1 } }\nfoes: { walker: { hp: 77 } }";
    const folder = sandbox({ "a.yaml": including("[kit:horde]"), "kit:horde": own });
    expect(hpOfWalker(loadScenario(join(folder, "a.yaml")))).toBe("77");
  });
});

test.each([
  ["kit:horde", "kit:horde"],
  ["kit:horde", HORDE],
  [HORDE, "kit:horde"],
])("%s and then %s count once, so what lies between them holds", (first, second) => {
  const text = including(JSON.stringify([first, "tough.yaml", second]));
  const tough = "foes: { brute: { stats: { toughness: 9 } } }";
  const scenario = loadScenario(join(sandbox({ "a.yaml": text, "tough.yaml": tough }), "a.yaml"));
  expect(scenario.inputs().get("foes.brute.stats.toughness")).toBe("9");
});

test.each([
  ["custom/crossroads", "horde.yaml", "horde"],
  ["custom/last-bus", "streets.yaml", "streets"],
  ["zombie-squad/mall", "house-rules.yaml", "zombie-squad-house-rules"],
  ["zsf/hospital", "house-rules.yaml", "zsf-house-rules"],
  ["zsf/boss", "armoury.yaml", "zsf-armoury"],
])("%s plays the same runs with its rules as a kit", async (example, path, kit) => {
  const file = `scenarios/${example}.yaml`;
  const text = readFileSync(file, "utf8").replace(`[${path}]`, `[kit:${kit}]`);
  const options = { runs: 100, executor: here };
  const [byPath, asKit] = [await simulate(file, options), await simulate(loadScenarioText(text), options)];
  expect(asKit.metrics).toEqual(byPath.metrics);
});

test("an error in what a kit says names the kit and its line", () => {
  const line =
    readFileSync(HORDE, "utf8")
      .split("\n")
      .findIndex((text) => /^ {2}walker:/.test(text)) + 1;
  const { place } = loadScenarioText(including("[kit:horde]")).writtenAt({ path: "foes.walker", place: {} });
  expect(place).toMatchObject({ file: "kit:horde", line });
  expect(() => loadScenarioText(including("[kit:horde]"), { set: { stats: "{}" } })).toThrow(/^kit:horde:\d+:\d+: /m);
});

test("a spreadsheet changes a kit's foe, and adds one that is based on another", () => {
  const read = (file) => ({ "foes.csv": "foe,base,hp\nwalker,,5\nogre,brute,7\n" })[file];
  const inputs = loadScenarioText(including("[kit:horde, foes.csv]"), { read }).inputs();
  expect([inputs.get("foes.walker.hp"), inputs.get("foes.brute.stats.toughness")]).toEqual(["5", "2"]);
});

describe("the commands", () => {
  test.each(SHIPPED_KITS.map(({ name }) => name))(
    "init --kit %s writes a fight that can go either way",
    async (name) => {
      const folder = sandbox();
      expect((await inProcess(folder, "init", "--kit", name)).code).toBe(0);
      const scenario = loadScenario(join(folder, "scenario.yaml"));
      expect(readFileSync(join(folder, "scenario.yaml"), "utf8")).toContain(`kit:${name}`);
      expect(scenario.warnings).toEqual([]);
      const { mean } = (await simulate(scenario, { runs: 100, executor: here })).metrics.win_rate;
      expect(mean).toBeGreaterThan(0.2);
      expect(mean).toBeLessThan(0.97);
    },
  );

  test("rules lists the kits, and shows what one holds", async () => {
    const { stdout } = await inProcess(sandbox(), "rules");
    for (const { name, about } of SHIPPED_KITS) expect(stdout.replace(/\s+/g, " ")).toContain(about, name);
    for (const args of [["--kit", "horde"], ["kit:horde"]])
      expect(JSON.parse((await inProcess(sandbox(), "rules", ...args, "--json")).stdout).holds.foes).toContain("brute");
  });

  test("tune --write puts a kit's value into the user's own file", async () => {
    const folder = sandbox({ "a.yaml": including("[kit:horde]") });
    const goal = ["--vary", "foes.walker.stats.toughness=1..2", "--target", "win_rate=..1%", "--runs", "2000"];
    expect((await inProcess(folder, "tune", "a.yaml", ...goal, "--threads", "1", "--write")).code).toBe(0);
    expect(readFileSync(join(folder, "a.yaml"), "utf8")).toMatch(/walker:.*toughness: 2/s);
  });

  test("tune --write refuses a value in a kit's list, with a fix that leaves the kit alone", async () => {
    const text = "include: [kit:srd-monsters]\nparty: [{ name: Ana }]\nchain: [{ fight: Den, foes: { ogre: 1 } }]";
    const goal = ["--vary", "foes.ogre.abilities.Greatclub.with.plus=1..2", "--target", "win_rate=50%", "--write"];
    const { stderr } = await inProcess(sandbox({ "a.yaml": text }), "tune", "a.yaml", ...goal);
    expect(stderr).toContain("Copy the list into your file");
  });

  test("check finds a scenario that includes a kit, and its baseline names no path", async () => {
    const folder = sandbox({ "a.yaml": including("[kit:horde]") });
    expect((await inProcess(folder, "baseline", ".", "--threads", "1", "--runs", "20k")).code).toBe(0);
    const baseline = readFileSync(join(folder, "a.baseline.json"), "utf8");
    expect(baseline).toContain("foes.walker");
    expect(baseline).not.toMatch(new RegExp(`${basename(HORDE)}|foes\\.brute`));
  });
});

describe("the workbench", () => {
  const text = including("[kit:horde]");
  const project = { main: "a.yaml", files: [{ name: "a.yaml", text }] };
  const load = (each) => scenarioOf({ project: each });

  test("keeps a kit's name, and no copy", () => {
    expect(projectOf(join(sandbox({ "a.yaml": text }), "a.yaml")).project).toEqual(project);
  });

  test("brings in a kit's foe and changes it, both in the user's own file", () => {
    const changes = [
      { path: "chain.Yard.foes.brute", value: "1" },
      { path: "foes.brute.stats.toughness", value: "3" },
    ];
    const { files } = withChanges(project, changes, load);
    expect(files).toHaveLength(1);
    expect(files[0].text).toMatch(/brute: 1.*brute:.*toughness: 3/s);
  });

  test("completes kits, and foes that nothing names yet", () => {
    const labelsAt = (word) =>
      suggestionsAt(text, text.indexOf(word), text.indexOf(word) + word.length, load(project)).map(
        ({ label }) => label,
      );
    expect(labelsAt("kit:horde")).toContain("kit:streets");
    expect(labelsAt("walker")).toContain("brute");
  });

  test("keeps a kit that is written as a map when it includes a file", () => {
    const text = "include: { kit: horde }\nparty: [{ name: Ana }]\nchain: [{ fight: Road, foes: { walker: 1 } }]\n";
    const files = [
      { name: "a.yaml", text },
      { name: "b.yaml", text: "name: Both\n" },
    ];
    const project = withChanges({ main: "a.yaml", files }, [{ include: "b.yaml" }]);
    expect(project.files[0].text).toContain("include: [{ kit: horde }, b.yaml]");
    expect(scenarioOf({ project }).name).toBe("Both");
  });
});
