import { describe, expect, test } from "vitest";
import { arrivalsOf, each } from "../engine/builders.js";
import { act, ana, bo, bout, foe, harmsOf, on, run, see, seen, strike, usesOf } from "./builders.js";

const FALLEN = { atZero: "fallen" };
const listening = (...events) => events.map((event) => on(event));
const trap = (to, damage) => ({ group: "Trap", do: [{ to, damage }] });

describe("being used", () => {
  const instead = (first, script) =>
    usesOf(
      run({ party: [ana([on("action", { name: "First", ...first }), on("action", { name: "Second" })])] }, script),
    );

  test("the first action ability that is used is the only one", () => {
    expect(instead({})).toEqual(["Ana First"]);
  });

  test.each([
    ["it has no use left", { uses: 0, when: "d6 > 0" }],
    ["its when is false", { when: "hp < 0" }],
    ["its times is 0", { times: 0 }],
    ["its to finds nobody", { to: "enemy", where: "target.hp > 9" }],
    ["its to finds nobody the first time", { times: 2, to: "enemy", where: "d6 > 3" }, "d6=1"],
  ])("an ability is not used if %s", (_why, keys, script = "") => {
    expect(instead(keys, script)).toEqual(["Ana Second"]);
  });

  test("a false if is a miss: the ability is still used", () => {
    expect(instead({ if: "hp < 0" })).toEqual(["Ana First"]);
  });

  test("an ability that is not used spends no use", () => {
    expect(seen(act({ uses: 1, when: "round > 1", ...see("round") }, "", { rounds: 3 }))).toEqual([2]);
  });

  test("a miss spends a use", () => {
    expect(seen(act({ uses: 1, if: "round > 1", ...see("round") }, "", { rounds: 3 }))).toEqual([]);
  });

  test("many times and targets spend one use", () => {
    expect(seen(act({ uses: 2, times: 2, to: "foes", ...see(1) }, "", { rounds: 3, field: { rat: 2 } }))).toHaveLength(
      8,
    );
  });

  test("once begun it runs to its end, whatever befalls the holder or the fight", () => {
    expect(seen(act({ do: [{ to: "foes", damage: 9 }, { to: "self", becomes: "dead" }, see(1)] }))).toEqual([1]);
  });
});

describe("uses", () => {
  const usesPer = (per) => {
    const party = [ana(on(["turn", "action"], { name: "Once", uses: 1, per }))];
    return usesOf(run({ party, chain: [bout({ rat: 1 }, 2), bout(), { rest: "Camp" }, bout()] })).length;
  };

  test.each([
    ["round", 4],
    ["fight", 3],
    ["rest", 2],
    ["run", 1],
    [undefined, 1],
  ])("per %s, one use serves %i times in four rounds of three fights with one rest", (per, times) => {
    expect(usesPer(per)).toBe(times);
  });

  test("each holder has its own uses", () => {
    const abilities = { once: { for: "everyone", on: "turn", uses: 1 } };
    const result = run({ abilities, party: [ana([], { count: 2 })], field: { rat: 2 }, rounds: 2 });
    expect(usesOf(result)).toEqual(["Ana 1 once", "Ana 2 once", "rat 1 once", "rat 2 once"]);
  });

  test("a new foe has all its uses", () => {
    expect(usesOf(run({ foes: { rat: foe(on("turn", { uses: 1 })) }, chain: [bout(), bout()] }))).toHaveLength(2);
  });

  test("the scene's uses last the run", () => {
    const abilities = { once: { for: "scene", on: "round", uses: 1 } };
    expect(usesOf(run({ abilities, chain: [bout({ rat: 1 }, 2), bout()] }))).toEqual(["once"]);
  });

  test("uses per rest are back in time for that rest's own abilities", () => {
    const party = [ana(on("rest", { uses: 1, per: "rest" }))];
    expect(usesOf(run({ party, chain: [{ rest: "Camp", times: 2 }] }))).toHaveLength(2);
  });
});

describe("holders", () => {
  const holders = (whom) => {
    const chain = [{ allies: "Help", members: [{ name: "Rex" }] }, bout()];
    return each(run({ abilities: { x: { for: whom, on: "round" } }, chain }), "ability", "actor");
  };

  test.each([
    ["members", ["Ana", "Rex"]],
    ["foes", ["rat 1"]],
    ["everyone", ["Ana", "Rex", "rat 1"]],
    ["scene", [undefined]],
    [undefined, []],
  ])("at the top, for %s hands an ability to %j", (whom, names) => {
    expect(holders(whom)).toEqual(names);
  });

  test("a fight's ability is the scene's by default, and holds in that fight alone", () => {
    const chain = [bout({ rat: 1 }, 1, { abilities: [on("round"), on("turn", { for: "foes" })] }), bout()];
    expect(usesOf(run({ chain }))).toEqual(["rat 1 turn", "round"]);
  });

  test("a fight's ability does not hold in the steps after it is won", () => {
    const scene = { abilities: [on("hurt", { for: "members" })], won: [trap("Ana", 1)] };
    expect(usesOf(run({ scene }))).toEqual([]);
  });

  test("a foe tries its base's abilities, its own, the fight's and the scenario's, in that order", () => {
    const named = (name, keys) => on("turn", { name, ...keys });
    const result = run({
      abilities: { x: named("D", { for: "foes" }) },
      foes: { king: { base: "rat", abilities: [named("B")] }, rat: foe(named("A")) },
      field: { king: 1 },
      scene: { abilities: [named("C", { for: "everyone", when: "maxHp == 5" })] },
    });
    expect(usesOf(result)).toEqual(["king 1 A", "king 1 B", "king 1 C", "king 1 D"]);
  });
});

describe("events", () => {
  const about = (event) =>
    on(event, see("target.maxHp", ...(["hit", "defend", "hurt"].includes(event) ? ["harm"] : [])));

  test("enter comes once for the scene, the side and each foe as it steps on", () => {
    const abilities = { a: on("enter", { for: "everyone" }), b: on("enter", { for: "scene" }) };
    const scene = { waves: [{ round: 2, foes: { rat: 1 } }] };
    expect(usesOf(run({ abilities, scene, rounds: 3 }))).toEqual(["enter", "Ana enter", "rat 1 enter", "rat 2 enter"]);
  });

  test("the fallen have enter and round, but no turn or action", () => {
    const party = [ana(), bo(listening("enter", "turn", "action", "round"))];
    expect(usesOf(run({ party, rules: FALLEN, chain: [trap("Bo", 10), bout()] }))).toEqual(["Bo enter", "Bo round"]);
  });

  test("hit follows an action's damage, with that creature and the harm that it took", () => {
    const foes = { rat: foe(on("defend", { set: { harm: "harm - 1" } })) };
    expect(seen(run({ party: [ana([strike(3), about("hit")])], foes }))).toEqual([5, 2]);
  });

  test("an action's damage of 0 is a hit, but sets off no defend or hurt", () => {
    const result = run({ party: [ana([strike(0), on("hit")])], foes: { rat: foe(listening("defend", "hurt")) } });
    expect(usesOf(result)).toEqual(["Ana Strike", "Ana hit"]);
  });

  test("damage that no action dealt is no hit", () => {
    expect(usesOf(run({ party: [ana([on("turn", { to: "enemy", damage: 1 }), on("hit")])] }))).toEqual(["Ana turn"]);
  });

  test.each([
    ["defend", 3, [10, 3]],
    ["hurt", 3, [10, 3]],
    ["death", 5, [10]],
  ])("the target of %s is its cause", (event, damage, values) => {
    expect(seen(run({ party: [ana(strike(damage))], foes: { rat: foe(about(event)) } }))).toEqual(values);
  });

  test("one that hurts itself is not its own target, nor its own kill", () => {
    const foes = {
      rat: foe([on("action", { times: 1, to: "self", damage: 3 }), about("hurt"), about("death"), on("kill")]),
    };
    const result = run({ foes, rounds: 2 });
    expect(seen(result)).toEqual([0, 3, 0]);
    expect(usesOf(result)).not.toContain("rat 1 kill");
  });

  test("fall comes once, with its cause, as one that stood falls", () => {
    const foes = { rat: foe(on("action", { times: 2, to: "Bo", damage: 10 })) };
    expect(seen(run({ party: [ana(), bo(about("fall"))], foes, rules: FALLEN }))).toEqual([5]);
  });

  test("the target of kill is the one killed, on either side", () => {
    const foes = { rat: foe([on("action", { to: "Bo", becomes: "dead" }), about("kill")]) };
    expect(seen(run({ party: [ana([strike(5), about("kill")]), bo()], foes, field: { rat: 2 } }))).toEqual([5, 10]);
  });

  test("a wipe sets off no death", () => {
    const result = run({ party: [ana(on("death"))], rules: FALLEN, chain: [trap("Ana", 10)] });
    expect([result.deaths, usesOf(result)]).toEqual([1, []]);
  });

  test("turning sets off no death", () => {
    const chain = [{ group: "Bite", do: [{ to: "Bo", becomes: "infected" }], days: 3 }];
    const result = run({ party: [ana(), bo(on("death"))], chain });
    expect([result.deaths, usesOf(result)]).toEqual([1, []]);
  });

  test("being left behind sets off no death", () => {
    const chain = [trap("Bo", 10), bout({ rat: 1 }, 1, { fleeWhen: "round >= 1" })];
    const result = run({ party: [ana(), bo(on("death"))], rules: FALLEN, chain });
    expect([result.deaths, usesOf(result)]).toEqual([1, []]);
  });

  test("rest comes once and day for each day, for the scene and the party but no ally", () => {
    const both = (whom) => ({ [`${whom}Rest`]: on("rest", { for: whom }), [`${whom}Day`]: on("day", { for: whom }) });
    const chain = [
      { allies: "Help", members: [{ name: "Rex" }] },
      { rest: "Camp", days: 2 },
    ];
    const result = run({ abilities: { ...both("members"), ...both("scene") }, chain });
    expect(usesOf(result)).toEqual(["rest", "Ana rest", "day", "Ana day", "day", "Ana day"]);
  });

  test("day comes before anyone turns", () => {
    const party = [ana(on("day", { to: "self", becomes: "cured" }))];
    const chain = [{ group: "Bite", do: [{ to: "Ana", becomes: "infected" }], days: 1 }];
    expect(run({ party, chain, rules: { turnDays: 1 } })).toMatchObject({ infected: 1, deaths: 0 });
  });
});

describe("defend", () => {
  const defended = (abilities, keys) => run({ party: [ana(abilities)], foes: { rat: foe(strike(4)) }, ...keys });

  test("each defend works on the harm that the one before it left", () => {
    const abilities = [on("defend", { set: { harm: "harm / 2" } }), on("defend", { set: { harm: "harm + 1" } })];
    expect(defended(abilities)).toMatchObject({ damage_taken: 3, hp_left: 7 });
  });

  test("harm set below 0 becomes 0, and then nobody is hurt", () => {
    const result = defended([on("defend", { set: { harm: "harm - 9" }, ...see("harm") }), on("hurt")]);
    expect([seen(result), result.hp_left, usesOf(result)]).toEqual([[0], 10, ["rat 1 Strike", "Ana defend"]]);
  });

  test("it runs before the damage is taken", () => {
    expect(seen(defended([on("defend", see("hp")), on("hurt", see("hp"))]))).toEqual([10, 6]);
  });

  test("its damage is worked out at once, and dealt after the ability in hand", () => {
    const foes = { rat: foe(on("action", { to: "enemy", damage: 4, ...see("hp") }), { hp: 20 }) };
    const result = defended(on("defend", { damage: "hp" }), { foes });
    expect([seen(result), harmsOf(result)]).toEqual([[20], ["Ana 4", "rat 1 10"]]);
  });

  test("its damage is not defended, but hurts", () => {
    const foes = { rat: foe([strike(4), ...listening("defend", "hurt")]) };
    expect(usesOf(defended(on("defend", { damage: 1 }), { foes }))).toEqual([
      "rat 1 Strike",
      "Ana defend",
      "rat 1 hurt",
    ]);
  });

  test("its damage is dealt even if the blow kills the holder", () => {
    const party = [ana(), bo(on("defend", { damage: 5 }))];
    const result = run({ party, foes: { rat: foe(on("action", { to: "Bo", damage: 10 })) } });
    expect(result).toMatchObject({ deaths: 1, kills: 1 });
  });

  test("it answers a task's harm", () => {
    const chain = [{ task: "Climb", check: "hp < 0", harm: 5 }];
    expect(defended(on("defend", { set: { harm: 1 } }), { chain }).damage_taken).toBe(1);
  });
});

describe("timing", () => {
  test("damage queues hit, hurt and fall", () => {
    const foes = { rat: foe([on("action", { to: "Bo", damage: 10 }), on("hit")]) };
    const result = run({ party: [ana(), bo(listening("fall", "hurt", "defend"))], foes, rules: FALLEN });
    expect(usesOf(result)).toEqual(["rat 1 action", "Bo defend", "rat 1 hit", "Bo hurt", "Bo fall"]);
  });

  test("one that is not alive by then runs only death", () => {
    const result = run({
      party: [ana([strike(5), ...listening("kill", "hit")])],
      foes: { rat: foe(listening("hurt", "death")) },
    });
    expect(usesOf(result)).toEqual(["Ana Strike", "Ana hit", "rat 1 death", "Ana kill"]);
  });

  test("no event interrupts an ability", () => {
    const party = [ana(on("action", { times: 2, to: "enemy", damage: 1 }))];
    expect(seen(run({ party, foes: { rat: foe(on("hurt", see("hp"))) } }))).toEqual([3, 3]);
  });

  test("what an event sets off waits behind the events already in line", () => {
    const party = [ana([on("action", { to: "enemies", damage: 1 }), on("hurt")])];
    const result = run({ party, foes: { rat: foe(on("hurt", { damage: 1 })) }, field: { rat: 2 } });
    expect(usesOf(result)).toEqual(["Ana action", "rat 1 hurt", "rat 2 hurt", "Ana hurt", "Ana hurt"]);
  });

  test("a boss that spawns its second form as it dies keeps the fight going", () => {
    const foes = { rat: foe(on("death", { spawn: { ghost: 1 } })), ghost: foe() };
    const result = run({ party: [ana(strike(5))], foes, rounds: 9 });
    expect([arrivalsOf(result), result.kills]).toEqual([[["rat 1"], ["ghost 1"]], 2]);
  });

  test("the last member that gets up as it falls is no wipe", () => {
    const party = [ana(on("fall", { to: "self", heal: 1 }))];
    expect(run({ party, foes: { rat: foe(strike(10)) }, rules: FALLEN }).outcome).toBe("win");
  });

  test("the last foe's dying blow can still wipe the party", () => {
    const result = run({ party: [ana(strike(5))], foes: { rat: foe(on("death", { damage: 10 })) } });
    expect(result).toMatchObject({ outcome: "wipe", kills: 1 });
  });

  test("a round is enter, then each one's turn and action, then round", () => {
    const all = listening("round", "action", "turn", "enter");
    const result = run({
      party: [ana(all)],
      foes: { rat: foe(all) },
      scene: { abilities: listening("round", "enter") },
    });
    expect(usesOf(result).join(", ")).toBe(
      "enter, Ana enter, rat 1 enter, Ana turn, Ana action, rat 1 turn, rat 1 action, round, Ana round, rat 1 round",
    );
  });

  test("a fight that enter clears is won before initiative", () => {
    const party = [ana(on("enter", { to: "foes", damage: 5 }))];
    expect(run({ party, rules: { initiative: "d6" } })).toMatchObject({ outcome: "win", kills: 1, rounds: 1 });
  });

  test("only those still alive after enter roll initiative", () => {
    const party = [
      ana(
        on("enter", {
          do: [
            { to: "foe", damage: 5 },
            { to: "Bo", damage: 10 },
          ],
        }),
      ),
      bo(),
    ];
    const result = run({ party, field: { rat: 2 }, rules: { initiative: "d6" } }, "d6=1 d6=2");
    expect(each(result, "initiative", "actor")).toEqual(["Ana", "rat 2"]);
  });

  test("flight comes after enter, and before any turn", () => {
    const party = [ana(listening("enter", "turn", "round"))];
    expect(usesOf(run({ party, scene: { fleeWhen: "round >= 1" } }))).toEqual(["Ana enter"]);
  });

  test("what turn sets off is resolved before the action", () => {
    const party = [ana([on("turn", { to: "self", damage: 1 }), ...listening("action", "hurt")])];
    expect(usesOf(run({ party }))).toEqual(["Ana turn", "Ana hurt", "Ana action"]);
  });

  test("one that dies of its turn takes no action, and the next still has its own", () => {
    const foes = { rat: foe([on("turn", { to: "self", damage: 5 }), on("action")]), cat: foe(on("action")) };
    expect(usesOf(run({ foes, field: { rat: 1, cat: 1 } }))).toEqual(["rat 1 turn", "cat 1 action"]);
  });

  test("a fight that turn clears has no action and no round", () => {
    const party = [ana([on("turn", { to: "foes", damage: 5 }), ...listening("action", "round")])];
    expect(usesOf(run({ party }))).toEqual(["Ana turn"]);
  });

  test("one that gets up before its turn comes takes it", () => {
    const party = [ana(on("action", { to: "Bo", heal: 1 })), bo(on("action"))];
    expect(usesOf(run({ party, rules: FALLEN, chain: [trap("Bo", 10), bout()] }))).toEqual(["Ana action", "Bo action"]);
  });

  test("winWhen is tested after round", () => {
    const scene = { winWhen: "ritual >= 2", abilities: [on("round", { gain: { ritual: 1 } })] };
    expect(run({ supplies: { ritual: 0 }, scene }).rounds).toBe(2);
  });

  test("a wipe at the end of a round comes before winWhen", () => {
    expect(run({ scene: { abilities: [on("round", { to: "members", damage: 10 })] } }).outcome).toBe("wipe");
  });

  test("an action's damage makes a round not dry", () => {
    expect(run({ party: [ana(strike(1, { uses: 1 }))], rounds: 3 }).dry_rounds).toBe(2);
  });
});

describe("initiative", () => {
  const order = (initiativePer, script) =>
    each(
      run(
        { abilities: { x: { for: "everyone", on: "turn" } }, rules: { initiative: "d6", initiativePer }, rounds: 2 },
        script,
      ),
      "ability",
      "actor",
    );

  test("it is rolled once for a fight", () => {
    expect(order(undefined, "d6=1 d6=2")).toEqual(["rat 1", "Ana", "rat 1", "Ana"]);
  });

  test("with initiativePer round, all roll anew in every round", () => {
    expect(order("round", "d6=1 d6=2  d6=4 d6=3")).toEqual(["rat 1", "Ana", "Ana", "rat 1"]);
  });
});

describe("a step's do", () => {
  test("it comes after the step's gain, and before a fight", () => {
    const scene = { gain: { fuel: 2 }, do: [see("fuel", "count(foes)")] };
    expect(seen(act(see(9), "", { supplies: { fuel: 0 }, scene }))).toEqual([2, 0, 9]);
  });

  test("it is done each time that the step is played, and not when that is skipped", () => {
    const chain = [{ group: "Drive", times: 3, when: "fuel > 0", spend: { fuel: 1 }, do: [see("fuel")] }];
    expect(seen(run({ supplies: { fuel: 2 }, chain }))).toEqual([1, 0]);
  });

  test("its events are resolved after all of it, and before the step", () => {
    const scene = { do: [{ times: 2, to: "Ana", damage: 1 }, see(1)] };
    expect(seen(run({ party: [ana([on("hurt", see("hp")), on("enter", see(2))])], scene }))).toEqual([1, 8, 8, 2]);
  });

  test("a wipe is tested after it", () => {
    expect(run({ scene: { do: [{ to: "members", damage: 10 }] } })).toMatchObject({ outcome: "wipe", fights: 0 });
  });

  test("the events of a task's harm are resolved before the wipe is tested and its steps run", () => {
    const party = [ana(on("fall", { to: "self", heal: 3 }))];
    const chain = [
      { task: "Climb", check: "hp < 0", harm: 10, fail: [{ group: "After", do: [see("sum(members.hp)")] }] },
    ];
    expect(seen(run({ party, rules: FALLEN, chain }))).toEqual([3]);
  });
});
