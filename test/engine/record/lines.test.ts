/** The short lines of a replay: of the systems' own rules, and what holds of them in any scenario. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedKey } from "../../../src/dice/seed.js";
import { lineInWords } from "../../../src/engine/record/line-words.js";
import { Trace } from "../../../src/engine/record/trace.js";
import { loadScenario, replay } from "../../../src/index.js";
import { replayRun } from "../../../src/run/replay.js";
import { planOf } from "../../../src/scenario/compile.js";
import { SYSTEMS } from "../../../src/systems/registry.js";
import { abilityScenariosOf, search } from "../../support/arbitraries.js";
import { deedsOf, play } from "../../support/scripted.js";
import * as zsf from "../../systems/zsf/builders.js";
import { ANA, bout, carrying, oneWeak, SOLO_INFECTED, solo, squad } from "../builders.js";

describe("Zombie Squad", () => {
  test("a fight has a line for its arrivals, its initiative and each attack", () => {
    expect(play(solo([oneWeak]), SOLO_INFECTED).lines).toEqual([
      "Fight: Fight",
      "  Round 1",
      "    weak 1 steps onto the field.",
      "    Initiative: weak 1 (4), Ana (1).",
      "    weak 1 hits Ana with a bite (4 against 4) for 2: 11 left; Ana fails Health against infection (1 against 2) and is infected.",
      "    Ana hits weak 1 with an ordinary weapon (8 against 2) for 4: weak 1 dies.",
      "  The fight is won.",
      "The run ends in a win.",
    ]);
  });

  test("an area attack is one line", () => {
    const party = [carrying(ANA, { name: "Bomb", weapon: "d6", aoe: 2 })];
    const scenario = squad(party, [bout({ weak: 2 })], { foes: { weak: { hp: 4 } } });
    expect(deedsOf(play(scenario, "d8=8 d4=1 d4=1  d8=5 d6=6 d6=1  d4=1"))).toEqual([
      "Ana hits weak 1 with Bomb (5 against 2) for 6: weak 1 dies. It also hits weak 2 (5 against 2) for 1: 3 left.",
      "weak 2 misses Ana with a bite (1 against 4).",
    ]);
  });

  test("a hit is no further one if only misses came before it", () => {
    const party = [carrying(ANA, { name: "Bomb", weapon: "d6", aoe: 2 })];
    const scenario = squad(party, [bout({ strong: 1, weak: 1 })], { foes: { strong: { hp: 3 }, weak: { hp: 4 } } });
    expect(deedsOf(play(scenario, "d8=8 d8=1 d4=1  d8=3 d6=6  d8=1"))[0]).toBe(
      "Ana misses strong 1 with Bomb (3 against 6). It hits weak 1 (3 against 2) for 6: weak 1 dies.",
    );
  });
});

describe("ZSF", () => {
  const rifle = zsf.gun({ name: "Rifle", wound: 10 });

  test.each([
    ["40 40", "Ana misses dummy 1 with Rifle (40 against 40)."],
    ["41 40", "Ana hits dummy 1 with Rifle (41 against 40) for a wound of 10."],
    [
      "95 40",
      "Ana hits dummy 1 with Rifle (95 against 40) for a wound of 10 and a mortal wound (1 of 1): dummy 1 dies.",
    ],
  ])("an attack of %s is one line", (script, line) => {
    expect(deedsOf(zsf.strike(rifle, script))).toEqual([line]);
  });

  test("a spell that is never cast neither hits nor misses", () => {
    const result = zsf.strike(zsf.spell({ name: "Bolt" }), "1 d6=1", { member: { manaPool: 50 } });
    expect(deedsOf(result)).toEqual([expect.stringMatching(/^Ana attacks dummy 1 with Bolt: Ana is in mana lock/)]);
  });
});

describe.each(SYSTEMS.map(({ id }) => id))("in any scenario of %s", { tags: "sampled" }, (id) => {
  test("each event is in one line, and no harm or kill is lost, whatever is hidden", () => {
    const property = fc.property(abilityScenariosOf(id), fc.boolean(), (input, hidden) => {
      const hide = (_, value) => (value?.on === undefined ? value : { ...value, hidden });
      const trace = new Trace(100_000);
      const plan = planOf(loadScenario(JSON.parse(JSON.stringify(input, hide))).wire, { trace });
      plan.play(seedKey("lines"), 1);
      const lines = trace.finish();
      const told = (type) => lines.flatMap(({ beats }) => beats).filter((beat) => beat.type === type);
      const harmIn = (all) => all.reduce((sum, { amount = 0 }) => sum + amount, 0);
      const harms = trace.events.filter(({ type }) => type === (id === "zsf" ? "wound" : "damage"));

      expect(lines.flatMap(({ events }) => events).sort((a, b) => a - b)).toEqual([...trace.events.keys()]);
      expect(harmIn(told("harm"))).toBe(harmIn(harms));
      expect(told("kill")).toHaveLength(plan.runTotals.kills);
      expect(lines.map(lineInWords).filter((text) => /^$|NaN|undefined|null|\[object| {2}|: \./.test(text))).toEqual(
        [],
      );
    });
    fc.assert(property, search(40));
  });
});

describe("the full account", () => {
  const scenario = loadScenario(solo([oneWeak]));

  test("has a line for each event, and the same events", async () => {
    const [short, full] = [await replay(scenario), await replay(scenario, { full: true })];
    expect(full.lines.map(({ text }) => text)).toEqual(short.events.map(({ text }) => text));
    expect(full.events).toEqual(short.events);
    expect(short.lines.length).toBeLessThan(full.lines.length);
  });

  test("wherever it is cut short, leaves no line half told", () => {
    const whole = replayRun(scenario, "cut", 1, 1_000);
    const attacks = ({ lines }) => lines.map(({ text }) => text).filter((text) => / (hits|misses) /.test(text));
    expect(attacks(whole)).not.toEqual([]);
    for (let most = 1; most < whole.events.length; most++) {
      const cut = attacks(replayRun(scenario, "cut", 1, most));
      expect(cut).toEqual(attacks(whole).slice(0, cut.length));
    }
  });
});
