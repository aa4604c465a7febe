/** The page's state, while answers come late and out of order. */
import { describe, expect, test } from "vitest";
import { FakeBrowser, pass, textOf, type, workOf } from "./fakes.js";

const YARD = "horde: 6\nhp: 10\n";
const OTHER = "horde: 1\nhp: 1\n";

const opened = (more = {}) => new FakeBrowser().tab(workOf({ "yard.yaml": YARD, ...more }));
const setHp = (value) => [{ path: "hp", value }];
const noticed = (bench) => bench.notice.value?.problems.map(({ message }) => message);
const isCurrent = (bench) => bench.isCurrent(bench.answers.figures.value);

describe("a stale answer", () => {
  test("is not taken for current, and does not replace a newer one", async () => {
    const { bench, engine } = opened();
    const old = bench.version.value;
    engine.tellFigures(old, "first");
    expect(isCurrent(bench)).toBe(true);
    type(bench, "#");
    engine.tellFigures(old, "sharper");
    expect([bench.answers.figures.value.level, isCurrent(bench)]).toEqual(["first", false]);

    await pass(250);
    engine.tellFigures(bench.version.value, "new");
    engine.tellFigures(old, "late");
    expect([bench.answers.figures.value.level, isCurrent(bench)]).toEqual(["new", true]);
  });

  test("does not show the errors of an earlier text", async () => {
    const { bench, engine } = opened();
    type(bench, "#");
    await pass(250);
    const [old, latest] = engine.waiting("follow");
    await engine.answer(latest, { problems: [{ message: "new" }] });
    await engine.answer(old, { problems: [{ message: "old" }] });
    expect(bench.problems.value).toEqual([{ message: "new" }]);
    type(bench, "#");
    expect(bench.problems.value).toEqual([]);
  });

  test("does not mix one version's warnings with what never happened in another", () => {
    const { bench, engine } = opened();
    const tellOutline = () =>
      engine.tell({ type: "outline", version: bench.version.value, outline: { warnings: ["slip"] } });
    tellOutline();
    engine.tell({ type: "report", version: bench.version.value, neverHappened: ["never"] });
    expect(bench.answers.warnings).toEqual(["slip", "never"]);
    type(bench, "#");
    tellOutline();
    expect(bench.answers.warnings).toEqual(["slip"]);
  });

  test("does not hide that the backend has since got stuck", async () => {
    const { bench, engine } = opened();
    const old = bench.version.value;
    bench.revise({ metric: "deaths" });
    engine.tellFigures(old);
    await pass(4_000);
    bench.revise({ metric: "rounds" });
    expect(engine.stops).toBe(1);

    // The refusal of the calls that were cut off is no answer from the new backend either.
    await pass(4_000);
    bench.revise({ metric: "deaths" });
    expect(engine.stops).toBe(2);

    engine.tellFigures(bench.version.value);
    await pass(4_000);
    bench.revise({ metric: "rounds" });
    expect([engine.stops, bench.problems.value]).toEqual([2, []]);
  });
});

describe("typing", () => {
  test("is sent once it pauses", async () => {
    const { bench, engine } = opened();
    for (const key of "# a") {
      type(bench, key);
      await pass(200);
    }
    await pass(50);
    const sent = engine.waiting("follow").map(({ args }) => args[0].project.files[0].text);
    expect(sent).toEqual([YARD, `${YARD}# a`]);
  });

  test.each(["yard.yaml", "party.yaml"])("in %s is kept when a change was under way", async (name) => {
    const { bench, engine } = opened({ "party.yaml": "" });
    const made = bench.change(setHp("20"));
    await pass();
    type(bench, "# typed", name);
    await engine.makeAllChanges();
    expect(textOf(bench, name)).toContain("# typed");
    expect(textOf(bench)).toContain("hp: 20");
    expect(await made).toBe(true);
  });

  test("outdates a slider's curve, which the slider's own move does not", async () => {
    const { bench, engine } = opened();
    const isCurveCurrent = () => bench.answers.curves.value.get("horde").version === bench.version.value;
    engine.tell({ type: "curve", version: bench.version.value, path: "horde", curve: {} });
    bench.set("horde", "7");
    await engine.makeAllChanges();
    expect(isCurveCurrent()).toBe(true);

    // This move changes nothing, so the one new version is the typed one.
    bench.set("horde", "7");
    await pass();
    type(bench, "#");
    await engine.makeAllChanges();
    expect(isCurveCurrent()).toBe(false);
  });
});

describe("of two changes in flight", () => {
  test("the second is made to the text that the first has left, and no figure is current until then", async () => {
    const { bench, engine } = opened();
    void bench.change(setHp("20"));
    bench.set("horde", "7");
    const settled = bench.settled();
    await engine.makeChange();
    engine.tellFigures(bench.version.value);
    expect(isCurrent(bench)).toBe(false);

    await engine.makeChange();
    engine.tellFigures(bench.version.value);
    expect((await settled).project.files[0].text).toBe("horde: 7\nhp: 20\n");
    expect(isCurrent(bench)).toBe(true);
  });

  test("the second does not wipe out why the first was refused", async () => {
    const { bench, engine } = opened();
    bench.set("horde", "-1");
    void bench.change(setHp("20"));
    await engine.refuseChange("too few");
    await engine.makeAllChanges();
    expect([textOf(bench), noticed(bench), bench.wanted.value.size]).toEqual(["horde: 6\nhp: 20\n", ["too few"], 0]);
    bench.set("horde", "7");
    expect(noticed(bench)).toBeUndefined();
  });

  test("each is made in the variant that was chosen when it was asked for", async () => {
    const { bench, engine } = opened();
    bench.revise({ variant: "careful" });
    void bench.change(setHp("20"));
    void bench.change(setHp("30"));
    bench.revise({ variant: "rash" });
    await engine.makeChange();
    expect(engine.waiting("change")[0].args[0].variant).toBe("careful");
  });

  test("a dragged slider skips to its last value, and a refusal on the way is not shown", async () => {
    const { bench, engine } = opened();
    bench.set("horde", "0");
    await pass();
    for (const value of ["1", "2", "3"]) bench.set("horde", value);
    await engine.refuseChange("too few");
    expect(bench.wanted.value.get("horde").value).toBe("3");
    await engine.makeChange();
    await pass(250);
    engine.tell({ type: "outline", version: bench.version.value, outline: {} });
    expect([textOf(bench), noticed(bench)]).toEqual(["horde: 3\nhp: 10\n", undefined]);
    expect([engine.waiting("change"), bench.wanted.value.size]).toEqual([[], 0]);
  });

  test("a slider's next value waits for the figures of its last", async () => {
    const { bench, engine } = opened();
    bench.set("horde", "7");
    await engine.makeChange();
    bench.set("horde", "8");
    await pass(100);
    expect(engine.waiting("change")).toHaveLength(0);
    engine.tellFigures(bench.version.value);
    await pass();
    expect(engine.waiting("change")).toHaveLength(1);
  });
});

describe("Stop", () => {
  test("is no error of the scenario's, and keeps a typed text from being played until Play", async () => {
    const { bench, engine } = opened();
    bench.stop();
    await pass();
    expect(bench.problems.value).toEqual([]);
    type(bench, "#");
    bench.stop();
    await pass(1_000);
    expect(engine.calls).toEqual([]);
    bench.follow();
    expect([bench.isStopped.value, engine.waiting("follow").length]).toEqual([false, 1]);
  });

  test("and Play at once shows no error either", async () => {
    const { bench } = opened();
    bench.stop();
    bench.follow();
    await pass();
    expect(bench.problems.value).toEqual([]);
  });

  test("keeps the changes that are waiting, shows their values, and stays stopped", async () => {
    const { bench, engine } = opened();
    const made = bench.change(setHp("20"));
    bench.set("horde", "7");
    await pass();
    bench.stop();
    await engine.makeAllChanges();
    expect([await made, textOf(bench), noticed(bench)]).toEqual([true, "horde: 7\nhp: 20\n", undefined]);
    expect([bench.isStopped.value, engine.calls, bench.wanted.value.get("horde").value]).toEqual([true, [], "7"]);

    bench.set("horde", "8");
    await engine.makeAllChanges();
    expect([textOf(bench), bench.isStopped.value]).toEqual(["horde: 8\nhp: 20\n", false]);
  });
});

describe("a scenario that is opened meanwhile", () => {
  test.each([
    ["a change in flight", () => {}],
    ["a change that waits behind it", (bench) => bench.change(setHp("20"))],
    ["a slider's next value", (bench) => bench.set("horde", "8")],
  ])("does not get %s", async (_, askMore) => {
    const { bench, engine } = opened();
    bench.set("horde", "7");
    await pass();
    askMore(bench);
    bench.open(workOf({ "yard.yaml": OTHER }));
    const shown = bench.wanted.value.size;
    await engine.makeAllChanges();
    expect([textOf(bench), noticed(bench), shown]).toEqual([OTHER, undefined, 0]);
  });

  test("gets a change of its own, even the one that the last scenario was waiting for", async () => {
    const { bench, engine } = opened();
    bench.set("horde", "7");
    await pass();
    bench.open(workOf({ "yard.yaml": OTHER }));
    bench.set("horde", "7");
    await engine.makeAllChanges();
    expect(textOf(bench)).toBe("horde: 7\nhp: 1\n");
  });

  test("gets neither the figures, the pin nor the undo steps of the last", async () => {
    const { bench, engine } = opened();
    const pin = async () => {
      void bench.pin();
      await pass();
      return () => engine.answer(engine.waiting("paths")[0], { value: [] });
    };
    type(bench, "#");
    const old = bench.version.value;
    engine.tellFigures(old);
    const answerOldPin = await pin();
    bench.open(workOf({ "other.yaml": OTHER }));
    engine.tellFigures(old);
    await answerOldPin();
    expect([bench.answers.figures.value, bench.work.value.pinned]).toEqual([undefined, undefined]);
    expect(bench.can("undo")).toBe(false);

    const answerNewPin = await pin();
    await answerNewPin();
    expect(bench.work.value.pinned.project.main).toBe("other.yaml");
  });
});

describe("Undo", () => {
  /** The texts after each step, until there is none left to take. */
  function stepsOf(bench, step) {
    const seen = [];
    while (bench.can(step)) {
      bench.step(step);
      seen.push(bench.work.value.project.files.map(({ text }) => text).join("|"));
    }
    return seen;
  }

  test("goes back through typing and controls in their order, whichever file they changed", async () => {
    const { bench, engine } = opened({ "party.yaml": "speed: 1\r\n" });
    bench.set("speed", "2");
    await engine.makeAllChanges();
    type(bench, "#");
    await pass(1_000);
    type(bench, "!", "party.yaml");
    const texts = [`${YARD}|speed: 1\r\n`, `${YARD}|speed: 2\r\n`, `${YARD}#|speed: 2\r\n`, `${YARD}#|speed: 2\r\n!`];
    expect(stepsOf(bench, "undo")).toEqual(texts.slice(0, -1).reverse());
    expect(bench.isEdited).toBe(false);
    expect(stepsOf(bench, "redo")).toEqual(texts.slice(1));
  });

  test("leaves nothing to redo once any file is changed", () => {
    const { bench } = opened({ "party.yaml": "" });
    type(bench, "#");
    bench.step("undo");
    type(bench, "!", "party.yaml");
    expect(bench.can("redo")).toBe(false);
  });

  test("takes back a whole drag of a slider at once, and no more", async () => {
    const { bench, engine } = opened();
    for (const [value, rest] of [
      ["7", 1_000],
      ["8", 300],
      ["9", 300],
      ["10", 300],
    ]) {
      bench.set("horde", value);
      await engine.makeChange();
      await pass(rest);
    }
    expect(stepsOf(bench, "undo")).toEqual(["horde: 7\nhp: 10\n", YARD]);
  });

  test("takes back at once a change that wrote into two files", async () => {
    const { bench, engine } = opened({ "party.yaml": "speed: 1\n" });
    type(bench, "#", "party.yaml");
    void bench.change([...setHp("20"), { path: "speed", value: "2" }]);
    await engine.makeChange();
    expect(stepsOf(bench, "undo")).toEqual([`${YARD}|speed: 1\n#`, `${YARD}|speed: 1\n`]);
    expect(stepsOf(bench, "redo")).toEqual([`${YARD}|speed: 1\n#`, "horde: 6\nhp: 20\n|speed: 2\n#"]);
  });

  test("takes back a change that is still under way, and not the one before it", async () => {
    const { bench, engine } = opened();
    type(bench, "#");
    bench.set("hp", "20");
    await pass();
    bench.step("undo");
    await engine.makeAllChanges();
    expect([textOf(bench), bench.wanted.value.size]).toEqual([`${YARD}#`, 0]);
  });

  test("has no step for a change that changes nothing, nor for a drag that ends where it began", async () => {
    const { bench, engine } = opened();
    void bench.change(setHp("10"));
    await engine.makeChange();
    for (const value of ["7", "6"]) {
      bench.set("horde", value);
      await engine.makeChange();
      await pass(300);
    }
    expect(bench.can("undo")).toBe(false);
  });

  test("covers files that come and go", () => {
    const { bench } = opened({ "party.yaml": "old" });
    const [before, edition] = [bench.work.value, bench.edition.value];
    const files = [before.project.files[0], { name: "foes.xlsx", base64: "UEsDBA==" }];
    bench.edit({ ...before.project, files });
    expect([bench.work.value.project.files, bench.edition.value === edition]).toEqual([files, false]);
    bench.step("undo");
    expect([bench.work.value, bench.edition.value]).toEqual([before, edition]);
    expect(textOf(bench, "party.yaml")).toBe("old");
  });

  test("shows the file that it changed, and the place in it", () => {
    const { bench } = opened({ "party.yaml": "speed: 1" });
    type(bench, "0", "party.yaml");
    bench.step("undo");
    expect([bench.editor.file.value, bench.notice.value.lead]).toEqual(["party.yaml", "Undid a change to party.yaml"]);
    expect(bench.editor.cursors.get("party.yaml")).toBe(8);
  });
});
