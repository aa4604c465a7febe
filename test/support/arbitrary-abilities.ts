/** Random valid stats, abilities and decks, for scenarios with the supply `fuel`, the foe `odd` and a `Member 1`. */
import fc from "fast-check";
import { EVENTS, PERIODS } from "../../src/schema/effects.js";
import { few, int, joined, keys, NOTHING, onceIn, oneOf } from "./arbitrary-parts.js";

const DICE = ["1d3", "d4!", "2d3!!", "3d4kh2", "3d4dl", "2d6ro<=2", "d4rr1", "4d6cs>=4", "4dF + 1", "d{0,1,1,5}"];
const OF_RUN = ["d% / 30", "(standing)d2", "min(fuel, 3)", "2 if d2 == 1 else 0", "count(foes)", "max(members.luck)"];
const SCENE_EVENTS = ["enter", "round", "rest", "day"];
const WITH_TARGET = ["attack", "hit", "defend", "hurt", "fall", "dying", "death", "kill"];

/** Whom each word of `to` finds, for a holder on the side and for a foe. */
const FINDS = {
  self: ["self", "self"],
  enemy: ["foe", "side"],
  enemies: ["foe", "side"],
  friend: ["side", "foe"],
  friends: ["side", "foe"],
  member: ["side", "side"],
  members: ["side", "side"],
  "Member 1": ["side", "side"],
  foe: ["foe", "foe"],
  foes: ["foe", "foe"],
  odd: ["foe", "foe"],
};
export const WORDS_OF_TO = Object.keys(FINDS);
const SINGULAR = ["enemy", "friend", "member", "foe"];
const NEED_HOLDER = ["self", "enemy", "enemies", "friend", "friends"];

function remembered(make) {
  const made = new Map();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!made.has(key)) made.set(key, make(...given));
    return made.get(key);
  };
}

/**
 * `reading` is one of the system's readings, and `lacks` the events that it has not. If `mayFail`, some runs are refused
 * half way: they divide by zero, or their abilities set one another off without end.
 *
 * An effect is made for a site, which says what may be written there: its `holder` (side, foe or scene), its `event`,
 * what its `target` is (side, foe, either, self, or none), the `names` that let and with have given, and its `depth`.
 */
export function abilitiesFor({ reading, lacks = [], otherFoe }, mayFail) {
  const number = remembered(({ holder, event, target, names = [] }) =>
    fc.oneof(
      int(0, 4),
      oneOf(...DICE, ...OF_RUN, ...(mayFail ? ["6 / (d12 - 1)"] : [])),
      oneOf(
        "killed(odd)",
        `sum(foes.${reading}) / 9`,
        "count(members where target.fallen)",
        ...(holder === "scene" ? [] : ["luck", "d(guard + 2)", "aura", `${reading} / 4`, "count(enemies)"]),
        ...(target === undefined || target === "self" ? [] : ["target.luck", `target.${reading} / 4`]),
        ...(["hit", "defend", "hurt"].includes(event) ? ["harm / 2"] : []),
        ...(["attack", "hit", "defend", "hurt"].includes(event) && !lacks.includes("attack") ? ["natural / 3"] : []),
      ),
      ...(names.length > 0 ? [oneOf(...names)] : []),
    ),
  );

  const condition = remembered((site) =>
    fc.oneof(
      fc.tuple(number(site), oneOf(">=", "<", "!="), int(1, 3)).map(([a, test, b]) => `(${a}) ${test} ${b}`),
      oneOf(
        "d6 > 1",
        "round <= 2 or fuel > 3",
        ...(site.holder === "scene"
          ? []
          : [site.event === "death" ? "not infected" : "alive and not infected", "not fallen"]),
        ...(WITH_TARGET.includes(site.event) ? ["not by(fire)"] : []),
      ),
    ),
  );

  const verb = remembered((site) => {
    const { holder, event, target, depth, inDeck } = site;
    // Capped, so that nothing that feeds on itself passes the limit on a value.
    const amount = number(site).map((value) => (typeof value === "number" ? value : `min(${value}, 9)`));
    const cell = oneOf(
      "fuel",
      ...(holder === "scene" ? [] : ["luck", "guard", "modifier"]),
      ...(holder === "side" ? ["exposure"] : []),
      ...(target === "side" ? ["target.exposure"] : []),
      ...(target === undefined || target === "self" ? [] : ["target.luck", "target.guard"]),
    );
    const cells = fc.dictionary(cell, amount, { minKeys: 1, maxKeys: 2, noNullPrototype: true });
    const kind = target === "self" ? holder : target;
    const states = ["dead", ...(kind === "foe" ? [] : ["infected", "cured"])];
    const anywhere = [{ spend: cells }, { gain: cells }, { set: cells }];
    const isDead = (event === "death" && target === "self") || (event === "kill" && target === "either");
    const mayLive = target !== undefined && !isDead;
    if (mayLive) anywhere.push({ damage: amount }, { damage: oneOf(1, "1d6") });
    if (depth > 0) anywhere.push({ do: effects({ ...site, depth: depth - 1 }) });
    const others = [
      { spawn: keys({ odd: oneOf("1 if count(foes) < 3 else 0", "d3 - 1 if round == 1 else 0") }) },
      { shuffle: oneOf("pack") },
    ];
    if (!inDeck || mayFail) others.push({ draw: oneOf("pack") });
    if (mayLive)
      others.push(
        { heal: amount },
        { becomes: oneOf(...states, ...(kind === "side" ? [] : ["gone", "odd", otherFoe])) },
      );
    if (holder !== "scene" && event !== "death" && event !== "dying") others.push({ act: oneOf(1, "d3 - 1") });
    if (event === "turn") others.push(...new Array(4).fill({ skip: oneOf(true) }));
    const own = event === "defend" ? [{ set: keys({ harm: oneOf(0, "harm - 1", "harm + 2") }) }] : others;
    return fc.oneof(...[...anywhere, ...own].map((each) => keys(each)));
  });

  const narrowing = (to) => {
    const key = oneOf("target.luck", `target.${reading}`, "d6");
    const way = fc.oneof(
      NOTHING,
      keys({ lowest: key }),
      keys({ highest: key }),
      keys({ pick: oneOf("first", "random") }),
    );
    return joined(
      onceIn(3, keys({ where: oneOf("not target.fallen", "target.luck <= 2", "d3 > 1") })),
      SINGULAR.includes(to) ? way : onceIn(2, joined(keys({ count: oneOf(1, 2, "d3 - 1") }), way)),
    );
  };

  const tested = remembered((site) => {
    const otherwise = site.depth > 0 ? { else: effects({ ...site, depth: site.depth - 1 }) } : {};
    return joined(onceIn(3, keys({ if: condition(site) }, otherwise)), verb(site), onceIn(2, verb(site)));
  });

  const forTarget = remembered((site) => {
    const names = [...new Set([...(site.names ?? []), "x", "count(r >= 4)"])];
    const lets = keys({ let: keys({ r: oneOf("3d6", "4d6kh2", "2d6!"), x: number(site) }) });
    return fc.oneof({ arbitrary: tested(site), weight: 3 }, joined(lets, tested({ ...site, names })));
  });

  const governed = remembered((site) => {
    const words = WORDS_OF_TO.filter((to) => site.holder !== "scene" || !NEED_HOLDER.includes(to));
    const aimed = oneOf(...words).chain((to) =>
      joined(
        fc.constant({ to }),
        to === "self" ? NOTHING : narrowing(to),
        forTarget({ ...site, target: FINDS[to][Number(site.holder === "foe")] }),
      ),
    );
    return joined(
      onceIn(6, keys({ tags: oneOf(["fire"]) })),
      onceIn(4, keys({ when: condition(site) })),
      onceIn(5, keys({ times: oneOf(2, "d3 - 1") })),
      fc.oneof({ arbitrary: aimed, weight: 2 }, forTarget(site)),
    );
  });

  const effect = remembered((site) => {
    const names = [...new Set([...(site.names ?? []), "w + w"])];
    const reuse = keys({ use: oneOf("jab") }, { with: keys({ power: oneOf(...DICE) }) });
    return fc.oneof(
      { arbitrary: governed(site), weight: 6 },
      joined(keys({ with: keys({ w: oneOf(...DICE) }) }), governed({ ...site, names })),
      ...(site.holder === "scene"
        ? []
        : [
            fc.oneof(
              reuse,
              oneOf("jab").map((use) => ({ use })),
            ),
          ]),
    );
  });

  function effects(site) {
    return few(effect(site), 2);
  }

  /** What could set itself off again is given a number of uses. */
  const bounded = (ability) => {
    const mayLoop = WITH_TARGET.includes(ability.on) && /"(damage|act|draw|use)"/.test(JSON.stringify(ability));
    return mayLoop && !mayFail ? { uses: 2, ...ability } : ability;
  };

  const ability = remembered((holder) => {
    const events = holder === "scene" ? SCENE_EVENTS : EVENTS.filter((event) => !lacks.includes(event));
    const single = fc.noBias(oneOf(...events)).chain((event) => {
      const enemy = FINDS.enemy[Number(holder === "foe")];
      const target = WITH_TARGET.includes(event) ? (event === "attack" ? enemy : "either") : undefined;
      return joined(fc.constant({ on: event }), effect({ holder, event, target, depth: 1 }));
    });
    const several = joined(keys({ on: oneOf(["enter", "round"], ["rest", "day"]) }), effect({ holder, depth: 1 }));
    return joined(
      keys({}, { name: oneOf("Trick", "Knack", "Wile"), tags: oneOf(["fire"]) }),
      onceIn(
        3,
        keys({ uses: int(0, 3) }, { per: oneOf(...PERIODS.filter((per) => holder !== "scene" || per !== "turn")) }),
      ),
      fc.oneof({ arbitrary: single, weight: 9 }, several),
    ).map(bounded);
  });

  const handedOut = fc.oneof(
    ...Object.entries({ scene: "scene", members: "side", foes: "foe", everyone: "side" }).map(([whom, holder]) =>
      joined(fc.constant({ for: whom }), ability(holder)),
    ),
  );
  const start = oneOf(0, 1, -2, "1d4", "d3 - 2");
  const card = joined(
    keys({ name: oneOf("Card", "Joker") }, { copies: int(1, 3) }),
    effect({ holder: "scene", depth: 0, inDeck: true }),
  );
  const jab = { with: { power: 1 }, to: "enemy", if: "d6 + modifier >= 3", damage: "power", tags: ["fire"] };

  return {
    top: {
      stats: keys({
        luck: start,
        guard: keys({ start, per: oneOf("fight") }),
        aura: keys({ is: oneOf("luck + 1", "count(friends)") }),
      }),
      abilities: keys({ jab: fc.constant(jab), first: handedOut }, { second: handedOut, third: handedOut }),
      decks: keys({ pack: few(card) }),
    },
    creature: (holder) =>
      keys(
        {},
        { stats: keys({}, { luck: start, guard: start, modifier: int(-1, 2) }), abilities: few(ability(holder), 2) },
      ),
    weapon: (holder) =>
      joined(
        onceIn(3, keys({ when: oneOf("count(enemies) > 1", "luck > 0", "fuel > 2") })),
        onceIn(3, keys({ tags: oneOf(["fire"]) })),
        onceIn(2, keys({ abilities: few(ability(holder), 1) })),
      ),
    fight: onceIn(2, keys({ abilities: few(handedOut, 2) })),
    step: onceIn(4, keys({ do: effects({ holder: "scene", depth: 1 }) })),
  };
}

/** The same parts for a scenario that brings no rules. */
export const NO_ABILITIES = { top: {}, creature: () => NOTHING, weapon: () => NOTHING, fight: NOTHING, step: NOTHING };
