import { describe, expect, test } from "vitest";
import { arrivalsOf, each } from "../engine/builders.js";
import { act, ana, bo, bout, foe, on, run, see, seen, strike, usesOf } from "./builders.js";

const FALLEN = { atZero: "fallen" };
const listening = (...events) => events.map((event) => on(event));
const trap = (to, damage) => ({ group: "Trap", do: [{ to, damage }] });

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
