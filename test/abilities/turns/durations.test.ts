/** Ana, Bo and a rat take their turns in that order. `momentsOf` says how the moments are written. */
import { expect, test } from "vitest";
import { bout, on, see, seen } from "../builders.js";
import {
  ana,
  ask,
  bo,
  cy,
  foe,
  inEachSystem,
  inRound,
  MARKS,
  momentsOf,
  named,
  scene,
  withHitPoints,
} from "./builders.js";

/** The last moment of four rounds at which anyone bears the status. */
function lastMoment(run, status, { ofAna = [], ofBo = [], ofRat = [], ofScene = [] }, script = "") {
  const [party, foes] = [[ana(ofAna), bo(ofBo)], { rat: foe(ofRat) }];
  return momentsOf(
    run({ statuses: { marked: status }, party, foes, scene: [...ofScene, ...MARKS], rounds: 4 }, script),
  ).at(-1);
}

const marking = (to, give = "marked") => inRound(1, { to, give });
const once = (event, keys) => named("Once", event, { uses: 1, ...keys });

inEachSystem((run) => {
  test.each([
    [{}, "4 end"],
    [{ until: "round" }, "1 end"],
    [{ lasts: 1 }, "1 end"],
    [{ lasts: 2 }, "2 end"],
    [{ until: "turn" }, "1 Bo end"],
    [{ until: "turn", lasts: 2 }, "2 Bo end"],
    [{ until: "turn end" }, "1 rat end"],
    [{ until: "turn end", lasts: 2 }, "2 rat end"],
    [{ until: "giver turn" }, "2 Ana end"],
    [{ until: "giver turn", lasts: 2 }, "3 Ana end"],
    [{ until: "giver turn end" }, "2 Bo end"],
    [{ until: "giver turn end", lasts: 2 }, "3 Bo end"],
    [{ lasts: "round - 1" }, undefined],
  ])("given by Bo to the rat in round 1, %j is last borne at %s", (status, last) => {
    expect(lastMoment(run, status, { ofBo: marking("rat") })).toBe(last);
  });

  test.each([
    ["turn", "2 Ana end"],
    ["turn end", "2 Bo end"],
    ["giver turn", "2 Ana end"],
    ["giver turn end", "2 Bo end"],
  ])(
    "given by Bo to himself at any point of his turn, which does not count, until: %s is last borne at %s",
    (until, last) => {
      for (const event of ["turn", "action", "turn end"])
        expect(lastMoment(run, { until }, { ofBo: once(event, { to: "self", give: "marked" }) }), event).toBe(last);
    },
  );

  test.each([
    ["turn end", "1 Bo end"],
    ["giver turn end", "1 Bo end"],
  ])("given by Bo to himself in Ana's turn, until: %s is last borne at %s", (until, last) => {
    expect(lastMoment(run, { until }, { ofBo: once("turn", { of: "friends", to: "self", give: "marked" }) })).toBe(
      last,
    );
  });

  test("a foe's turns count as a giver's", () => {
    expect(lastMoment(run, { until: "giver turn" }, { ofRat: marking("Ana") })).toBe("2 Bo end");
  });

  test("the end of a round that is under way does not count", () => {
    expect(lastMoment(run, { until: "round" }, { ofBo: once("round", { to: "self", give: "marked" }) })).toBe("2 end");
  });

  test("lasts is rolled once, as the status is given", () => {
    expect(lastMoment(run, { lasts: "d4" }, { ofBo: marking("rat") }, "d4=3")).toBe("3 end");
  });

  test.each([
    [{}, { lasts: 2 }, "2 end"],
    [{ until: "turn end" }, { lasts: 2 }, "2 rat end"],
    [{ lasts: 2 }, { until: "turn end" }, "2 rat end"],
    [{ lasts: 3, until: "turn" }, { lasts: 1, until: "round" }, "1 end"],
  ])("on %j, a give with %j is last borne at %s", (status, keys, last) => {
    expect(lastMoment(run, status, { ofBo: marking("rat", { status: "marked", ...keys }) })).toBe(last);
  });

  test("giving it again times it anew, by its new giver", () => {
    const holders = { ofAna: marking("rat", { status: "marked", lasts: 3 }), ofBo: marking("rat") };
    expect(lastMoment(run, { until: "giver turn" }, holders)).toBe("2 Ana end");
  });

  test("one giver's statuses are timed each by its own until", () => {
    const ofBo = inRound(1, {
      do: [
        { to: "Ana", give: { status: "marked", until: "giver turn" } },
        { to: "rat", give: "marked" },
      ],
    });
    expect(lastMoment(run, { until: "giver turn end", lasts: 2 }, { ofBo })).toBe("3 Bo end");
  });

  test.each(["giver turn", "giver turn end"])("once the giver is dead, until: %s is counted as rounds end", (until) => {
    const holders = { ofAna: inRound(2, { to: "Bo", becomes: "dead" }), ofBo: marking("rat") };
    expect(lastMoment(run, { until, lasts: 2 }, holders)).toBe("3 end");
  });

  test.each(["giver turn", "giver turn end"])("from the scene, until: %s is counted as rounds end", (until) => {
    const give = { to: "rat", give: "marked" };
    expect(lastMoment(run, { until }, { ofScene: [once("enter", give)] })).toBe("1 end");
    expect(lastMoment(run, { until }, { ofScene: [once("round", give)] })).toBe("2 end");
  });

  /** Whether Ana bears it after a fight, a day, a rest, a second fight, and a second day and rest. */
  test.each([
    ...["round", "turn", "turn end", "giver turn", "giver turn end"].map((until) => [{ until, lasts: 9 }, "00000"]),
    [{}, "00000"],
    [{ until: "fight", lasts: 2 }, "11100"],
    [{ until: "day" }, "10000"],
    [{ until: "day", lasts: 2 }, "11110"],
    [{ until: "rest" }, "11000"],
    [{ until: "rest", lasts: 2 }, "11110"],
    [{ until: "never" }, "11111"],
  ])("along a chain, %j is borne %s", (status, expected) => {
    const steps = [bout(), { group: "Road", days: 1 }, { rest: "Halt", days: 0 }, bout(), { rest: "Camp", days: 1 }];
    const chain = steps.flatMap((step) => [step, scene(ask("target.marked"))]);
    const party = [ana(once("enter", { to: "self", give: "marked" }))];
    expect(seen(run({ statuses: { marked: status }, party, chain })).join("")).toBe(expected);
  });

  test.each(["rest", "day"])("a status ends after the abilities of a %s, and one under way does not count", (until) => {
    const party = [ana([once(until, { to: "self", give: "marked" }), on(until, ask("marked"))])];
    const chain = [{ rest: "Camp", days: 1, times: 3 }];
    expect(seen(run({ statuses: { marked: { until } }, party, chain }))).toEqual([1, 1, 0]);
  });

  test("one that is given before a fight is timed by that fight", () => {
    const chain = [scene({ give: "marked" }), bout({ rat: 1 }, 3)];
    expect(seen(run({ statuses: { marked: { lasts: 2 } }, party: [ana(on("turn", ask("marked")))], chain }))).toEqual([
      1, 1, 0,
    ]);
  });

  test("one that outlasts the fight forgets a foe that gave it, and remembers a member", () => {
    const statuses = { marked: { until: "never", abilities: [on("turn", see("giver.n"))] } };
    const party = [ana(), bo(once("enter", { to: "self", give: "marked" }), { stats: { n: 2 } })];
    const foes = { rat: foe(on("enter", { to: "Ana", give: "marked" })), bat: foe() };
    expect(seen(run({ stats: { n: 7 }, statuses, party, foes, chain: [bout(), bout({ bat: 1 })] }))).toEqual([
      7, 2, 0, 2,
    ]);
  });

  test.each([
    ["fight", [1, 0]],
    ["never", [1, 1]],
  ])("an ally bears one until: %s into its next fight as %j", (until, expected) => {
    const members = [cy([once("enter", { to: "self", give: "marked" }), on("turn", ask("marked"))])];
    const chain = [{ allies: "Help", members, fights: 2 }, bout(), bout()];
    expect(seen(run({ statuses: { marked: { until } }, chain }))).toEqual(expected);
  });

  test("a fight that is fled ends its statuses too", () => {
    const chain = [bout({ rat: 1 }, 9, { fleeWhen: "round >= 1", fled: [scene(ask("target.marked"))] })];
    const party = [
      ana(
        on("enter", {
          do: [
            { to: "self", give: "marked" },
            { to: "foes", give: "marked" },
          ],
        }),
      ),
    ];
    expect(seen(run({ statuses: { marked: { helpless: true } }, party, chain }))).toEqual([0]);
  });
});

withHitPoints((run) => {
  const felling = (to) => once("turn end", { to, damage: 13 });

  test.each([
    ["turn", "3 Ana end"],
    ["turn end", "3 Ana end"],
    ["giver turn", "3 Ana end"],
    ["giver turn end", "3 Ana end"],
  ])("a fallen creature's turns count, so two of until: %s are last borne at %s", (until, last) => {
    expect(lastMoment(run, { until, lasts: 2 }, { ofBo: [marking("self"), felling("self")] })).toBe(last);
  });
});
