import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProcess, sandbox } from "../support/cli.js";

const FILES = {
  "fights/yard.yaml":
    "system: zombie-squad\ninclude: [../shared/party.yaml]\nchain: [{ fight: Yard, foes: { weak: 2 } }]\n",
  "shared/party.yaml": "include: [foes.csv]\nparty: [{ name: Ana }] # </script>\n",
  "shared/foes.csv": "foe,hp\nweak,3\n",
};

const projectIn = (page) => JSON.parse(/id="work">(.*?)<\/script>/.exec(page)[1])?.project ?? null;

test("the page holds the scenario and its includes, by names that say nothing of this machine", async () => {
  const cwd = sandbox(FILES);
  const { code, stdout } = await inProcess(cwd, "workbench", join(cwd, "fights/yard.yaml"), "--no-open", "--json");
  expect([code, JSON.parse(stdout)]).toEqual([0, { page: "reports/yard-workbench.html" }]);
  const page = readFileSync(join(cwd, "reports/yard-workbench.html"), "utf8");
  const names = ["yard.yaml", "../shared/party.yaml", "../shared/foes.csv"];
  expect(projectIn(page)).toEqual({
    main: "yard.yaml",
    files: Object.values(FILES).map((text, i) => ({ name: names[i], text })),
  });
  expect([page.includes(cwd), page.includes(process.cwd())]).toEqual([false, false]);
  expect(Buffer.byteLength(page)).toBeLessThan(3_000_000);
});

test("it writes over its own page, and over nothing else", async () => {
  const cwd = sandbox({ ...FILES, "notes.html": "mine" });
  const write = (out) => inProcess(cwd, "workbench", "--no-open", "--out", out);
  expect([(await write("page.html")).code, (await write("page.html")).code]).toEqual([0, 0]);
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  expect(projectIn(page)).toBe(null);
  writeFileSync(join(cwd, "copy.html"), page.replace(/<!--[^>]*-->\n$/, ""));
  const edited = page.replace("<title>deadreckon", "<title>Our club's");
  writeFileSync(join(cwd, "edited.html"), edited);
  writeFileSync(join(cwd, "checked-out.html"), page.replaceAll("\n", "\r\n"));
  expect((await write("checked-out.html")).code).toBe(0);
  for (const [out, reason] of [
    ["edited.html", "changed since"],
    ["notes.html", "is in the way"],
    ["copy.html", "is in the way"],
    ["fights/yard.yaml", "ends in .html"],
  ])
    expect(await write(out)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  expect(readFileSync(join(cwd, "edited.html"), "utf8") === edited).toBe(true);
  expect(readFileSync(join(cwd, "notes.html"), "utf8")).toBe("mine");
});

test("a scenario with an error gets that error, and no page", async () => {
  const cwd = sandbox({ "a.yaml": "system: zombie-squad\nprty: []\n" });
  expect(await inProcess(cwd, "workbench", "a.yaml", "--no-open")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("a.yaml:2:1"),
  });
});
