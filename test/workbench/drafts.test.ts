/** What the browser keeps, with two tabs and with storage that fails. */
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FakeBrowser, pass, textOf, type, workOf } from "./fakes.js";

const YARD = workOf({ "yard.yaml": "yard" });
const OTHER = workOf({ "other.yaml": "other" });

const kept = ({ drafts }) =>
  drafts
    .edited()
    .map(({ work }) => work.project.files[0].text)
    .sort();

describe("two tabs on one draft", () => {
  function twoTabs() {
    const browser = new FakeBrowser();
    const first = browser.tab(YARD);
    type(first.bench, "!");
    browser.deliverEvents();
    return { browser, first, second: browser.tab(YARD) };
  }

  test.each([true, false])("each keep their own edits (one hears of the other's in time: %s)", (isHeard) => {
    const { browser, first, second } = twoTabs();
    type(first.bench, "1");
    if (isHeard) browser.deliverEvents();
    type(second.bench, "2");
    browser.deliverEvents();
    expect(kept(first.bench)).toEqual(["yard!1", "yard!2"]);
    expect([first, second].map((tab) => textOf(tab.reload().bench))).toEqual(["yard!1", "yard!2"]);
  });

  test("make no copy while they only look at it", () => {
    const { browser, first } = twoTabs();
    browser.deliverEvents();
    expect(kept(first.bench)).toEqual(["yard!"]);
  });

  test("keep the text of the one that did nothing, and a third opens on the last change", () => {
    const { browser, first, second } = twoTabs();
    type(second.bench, "2");
    browser.deliverEvents();
    expect(textOf(browser.tab(YARD).bench)).toBe("yard!2");
    expect(textOf(first.reload().bench)).toBe("yard!");
  });

  test("list the idle one's text under the time when it was written, below the newer", async () => {
    const { browser, first, second } = twoTabs();
    const [{ writtenAt }] = first.bench.drafts.edited();
    await pass(60_000);
    type(second.bench, "2");
    await pass(10);
    browser.deliverEvents();
    const listed = first.bench.drafts.edited().map((each) => [each.work.project.files[0].text, each.writtenAt]);
    expect(listed).toEqual([
      ["yard!2", Date.now() - 10],
      ["yard!", writtenAt],
    ]);
  });

  test("keep it when one deletes it while the other has it open", () => {
    const { browser, first, second } = twoTabs();
    second.bench.open(OTHER);
    second.bench.drafts.remove(second.bench.drafts.edited()[0].id);
    expect(kept(second.bench)).toEqual([]);
    browser.deliverEvents();
    expect(textOf(first.reload().bench)).toBe("yard!");
  });
});

describe("opening something else", () => {
  test("keeps an edit that only the pin still holds, but not a pin of the original", () => {
    const { bench } = new FakeBrowser().tab(YARD);
    bench.revise({ pinned: { project: YARD.project } });
    expect(kept(bench)).toEqual([]);
    type(bench, "!");
    bench.revise({ pinned: { project: bench.work.value.project } });
    bench.step("undo");
    bench.open(OTHER);
    expect(bench.drafts.edited().map(({ work }) => work.pinned.project.files[0].text)).toEqual(["yard!"]);
  });

  test("lasts through a reload, but a new tab opens on the page's own scenario", () => {
    const browser = new FakeBrowser();
    const { bench, reload } = browser.tab(YARD);
    bench.open(OTHER);
    type(bench, "!");
    expect([textOf(reload().bench), textOf(browser.tab(YARD).bench), kept(bench)]).toEqual([
      "other!",
      "yard",
      ["other!"],
    ]);
  });

  test("keeps work of which there may be no other copy, though it is unedited", () => {
    const { bench } = new FakeBrowser().tab(OTHER);
    bench.open(YARD, undefined, true);
    bench.open(OTHER);
    expect(kept(bench)).toEqual(["yard"]);
  });
});

describe("storage that fails", () => {
  function confirming(...answers) {
    const confirm = vi.fn(() => answers.shift());
    vi.stubGlobal("confirm", confirm);
    onTestFinished(() => vi.unstubAllGlobals());
    return confirm;
  }

  test.each([{ room: 0 }, { isForbidden: true }])("is told, and an edit is given up only on request: %j", (fault) => {
    const confirm = confirming(false, true);
    const { bench } = Object.assign(new FakeBrowser(), fault).tab(OTHER);
    expect([bench.drafts.isFailing.value, bench.open(YARD), confirm.mock.calls]).toEqual([true, true, []]);
    type(bench, "!");
    expect([bench.open(OTHER), textOf(bench)]).toEqual([false, "yard!"]);
    expect([bench.open(OTHER), textOf(bench)]).toEqual([true, "other"]);
  });

  test("keeps all that was typed once it works again", () => {
    const browser = new FakeBrowser();
    const { bench, reload } = browser.tab(YARD);
    browser.room = 0;
    type(bench, "1");
    expect(bench.drafts.isFailing.value).toBe(true);
    browser.room = 1;
    type(bench, "2");
    expect([bench.drafts.isFailing.value, textOf(reload().bench)]).toEqual([false, "yard12"]);
  });

  test("gets room from drafts that were only looked at, and never from edited ones", () => {
    const browser = new FakeBrowser();
    browser.room = 2;
    const [{ bench }, onlooker] = [browser.tab(YARD), browser.tab(YARD)];
    onlooker.bench.open(OTHER);
    type(bench, "1");
    bench.open(YARD);
    type(bench, "2");
    expect(bench.drafts.isFailing.value).toBe(false);
    bench.open(OTHER);
    expect([bench.drafts.isFailing.value, kept(bench)]).toEqual([true, ["yard1", "yard2"]]);
  });
});
