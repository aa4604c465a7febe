import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SYSTEMS } from "../../src/systems/registry.js";
import { filesIn, inProcess, sandbox } from "../support/cli.js";
import { testMany } from "../support/sizes.js";
import { QUICK, yard } from "./fixture.js";

describe("init", () => {
  testMany(
    1,
    SYSTEMS.map(({ id }) => id),
  )("writes a %s scenario that runs and passes its own check", async (system) => {
    const cwd = sandbox();
    expect((await inProcess(cwd, "init", "--system", system)).stdout).toContain("deadreckon run scenario.yaml");
    const files = filesIn(cwd);
    const [, schema] = files["scenario.yaml"].match(/^# yaml-language-server: \$schema=\.\/(.*)/);
    expect(JSON.parse(files[schema])).toHaveProperty("$schema");
    const run = await inProcess(cwd, "run", "scenario.yaml", ...QUICK, "--json");
    expect(run).toMatchObject({ code: 0, stderr: "" });
    expect(JSON.parse(run.stdout).system).toBe(system);
    expect((await inProcess(cwd, "check", ".")).stdout).toMatch(/scenario.yaml +pass +1 of 1/);
  });

  test("never overwrites a scenario or a schema", async () => {
    const mine = { "scenario.yaml": "mine", "deadreckon.schema.json": "mine" };
    const cwd = sandbox(mine);
    expect((await inProcess(cwd, "init")).code).toBe(2);
    expect((await inProcess(cwd, "init", "second.yml")).code).toBe(0);
    expect(filesIn(cwd)).toEqual({ ...mine, "second.yml": expect.stringContaining("chain:") });
  });

  test.each([
    ["act/v1.2", "v1.2.yaml"],
    ["act/", "scenario.yaml"],
  ])("given %s, writes %s, which a search of its folder finds", async (named, file) => {
    const cwd = sandbox();
    await inProcess(cwd, "init", named);
    expect(Object.keys(filesIn(join(cwd, "act")))).toContain(file);
  });
});

describe("validate", () => {
  test("shows a level 12 zombie's real skills", async () => {
    const cwd = sandbox({
      "z.yaml": `system: zsf
party: [{ name: Mara }]
foes: { elder: { base: normal, level: 12 } }
chain: [{ fight: Crypt, foes: { elder: 1, normal: 1 } }]`,
    });
    const { stdout } = await inProcess(cwd, "validate", "z.yaml");
    // The skills are those of the rulebook's worked example.
    expect(stdout).toMatch(/elder +level 12 zombie.* attack 15, agility 0, strength 25 /);
    expect(stdout).not.toContain("obese");
  });

  test("says which members are not legal new characters, and why", async () => {
    const abilities = "survival: d10, health: d8, intellect: d6, persona: d4";
    const stuff = "stuff: [{ name: Axe, weapon: d10 }, { name: Coat, armour: d6 }]";
    const cwd = sandbox({
      "s.yaml": `system: zombie-squad
party:
  - { name: Fresh, ${abilities}, ${stuff} }
  - { name: Gifted, ${abilities.replace("d4", "d12")}, ${stuff} }
  - { name: Bare, ${abilities} }
  - { name: Tough, ${abilities}, ${stuff}, hp: 30 }
chain: [{ rest: Camp }]`,
    });
    const { code, stdout } = await inProcess(cwd, "validate", ".");
    expect(code).toBe(0);
    for (const row of [/Fresh.* yes /, /Gifted.* no: abilities/, /Bare.* no: Stuff/, /Tough.* no: hp/])
      expect(stdout).toMatch(row);
  });

  test("reports the errors of every file in a folder", async () => {
    const broken = (key) => `system: zsf\nparty: [{ name: A }]\nchain: [{ rest: B }]\n${key}: 1`;
    const { code, stderr } = await inProcess(
      yard({ "a.yaml": broken("rusn"), "b.yaml": broken("sede") }),
      "validate",
      ".",
    );
    expect(code).toBe(2);
    expect(stderr).toMatch(/^a.yaml:4:1: .*"runs".*\nb.yaml:4:1: .*"seed".*\n$/);
  });
});

describe("rules", () => {
  test("lists a scenario's paths with value, mark and meaning", async () => {
    const { stdout } = await inProcess(yard(), "rules", "yard.yaml", "--set", "rules.hitOn=5");
    for (const row of [
      /horde +4 +scenario +a param/,
      /rules.hitOn +5 +ruling +\w/,
      /rules.baseHp +10 +printed rule +\w/,
    ])
      expect(stdout).toMatch(row);
  });

  test.each(SYSTEMS.map(({ id }) => id))("lists those of %s without a party or a chain", async (system) => {
    const { rules } = JSON.parse((await inProcess(sandbox(), "rules", "--system", system, "--json")).stdout);
    expect(rules).toContainEqual(expect.objectContaining({ path: "rules.maxRounds", value: "100", mark: "ruling" }));
    expect(rules.filter(({ path, meaning }) => /^(party|chain)/.test(path) || !meaning)).toEqual([]);
  });
});

describe("odds", () => {
  test("reads an amount typed with spaces", async () => {
    expect((await inProcess(sandbox(), "odds", "2d6", "+", "1")).stdout).toMatch(/ 8 +16.67 % +58.33 %/);
  });

  test("gives a ladder die's gaps and pass chances", async () => {
    const { stdout } = await inProcess(sandbox(), "odds", "d14", "--system", "zombie-squad");
    expect(stdout).not.toMatch(/^ +(2|13) /m);
    expect(stdout).toMatch(/very-hard +8 +50.00 %/);
  });

  test("never calls a possible value 0 %", async () => {
    const { stdout } = await inProcess(sandbox(), "odds", "500d6");
    expect(stdout).toMatch(/ 500 +under 0.01 %/);
    expect(stdout).not.toContain(" 0.00 %");
  });
});

describe("replay", () => {
  test("--where tells the same story as --run of the number that it finds", async () => {
    const cwd = yard();
    const found = await inProcess(cwd, "replay", "yard.yaml", "--where", "deaths == 1");
    expect(found.stdout).toMatch(/Fight: Gate[\s\S]* dies: [\s\S]*The run ends in a win[\s\S]*deaths=1,/);
    const [, run] = found.stdout.match(/^Yard: run (\d+)/);
    expect((await inProcess(cwd, "replay", "yard.yaml", "--run", run)).stdout).toBe(found.stdout);
  });

  test("--where says how many runs it tried", async () => {
    const { code, stdout } = await inProcess(yard(), "replay", "yard.yaml", "--where", "deaths > 2", "--runs", "1");
    expect(code).toBe(1);
    expect(stdout).toContain("in 1 run.");
  });
});
