import { describe, expect, test } from "vitest";
import { ana, bo, bout, foe, harmsOf, on, run, see, seen, strike, usesOf } from "./builders.js";

const FALLEN = { atZero: "fallen" };
const listening = (...events) => events.map((event) => on(event));
const trap = (to, damage) => ({ group: "Trap", do: [{ to, damage }] });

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
