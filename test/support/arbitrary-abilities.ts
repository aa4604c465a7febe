/** Random valid stats, abilities, decks and statuses, for scenarios with the supply `fuel`, the foe `odd` and a `Member 1`. */
import fc from "fast-check";
import { EVENTS, PERIODS, UNTILS } from "../../src/schema/effects.js";
import { range, ZONES } from "./arbitrary-maps.js";
import { few, int, joined, keys, NOTHING, onceIn, oneOf } from "./arbitrary-parts.js";

const DICE = ["1d3", "d4!", "2d3!!", "3d4kh2", "3d4dl", "2d6ro<=2", "d4rr1", "4d6cs>=4", "4dF + 1", "d{0,1,1,5}"];
const OF_RUN = ["d% / 30", "(standing)d2", "min(fuel, 3)", "2 if d2 == 1 else 0", "count(foes)", "max(members.luck)"];
const SCENE_EVENTS = ["enter", "round", "rest", "day"];
const WITH_TARGET = ["attack", "hit", "defend", "hurt", "fall", "dying", "death", "kill", "omen", "echo"];
const STATUSES = ["dazed", "hexed", "warded"];
const PICKS = ["where", "lowest", "highest", "pick"];

/** How much of docs/turns.md a scenario draws on: none, all but the turn's budget, all, or all and docs/maps.md too. */
export const REACHES = ["abilities", "statuses", "budget", "map"];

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

/** A status may be borne on either side, and then it is not known which side its friends are on. */
function foundBy(to, { holder, event }) {
  if (to === "subject") return event === "death" ? "dead" : "unknown";
  if (to === "giver") return "unknown";
  const [ofSide, ofFoe] = FINDS[to];
  if (holder === "bearer") return ofSide === ofFoe ? ofSide : "unknown";
  return holder === "foe" ? ofFoe : ofSide;
}

/** The same ability, with whom it picks as a habit and not a rule. */
function withTactics(ability) {
  const entries = Object.entries(ability);
  const tactics = { ...ability.tactics, ...Object.fromEntries(entries.filter(([key]) => PICKS.includes(key))) };
  return { ...Object.fromEntries(entries.filter(([key]) => !PICKS.includes(key))), tactics };
}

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
 * An effect is made for a site, which says what may be written there: its `holder` (side, foe, bearer or scene), its
 * `event`, whether it `hearsOthers`, what its `target` is (side, foe, either, unknown, dead, self, or none), the `names`
 * that let and with have given, and its `depth`.
 */
export function abilitiesFor({ reading, lacks = [], otherFoe }, mayFail, reach) {
  const hasStatuses = reach !== "abilities";
  const hasMap = reach === "map";
  const hasBudget = reach === "budget" || hasMap;
  const ifMap = (...items) => (hasMap ? items : []);
  const ifStatuses = (...items) => (hasStatuses ? items : []);
  const sometimes = (isPossible, n, map) => (isPossible ? onceIn(n, map) : NOTHING);

  /** The creatures other than the holder that a site can read. */
  const othersAt = ({ holder, target, hearsOthers }) => [
    ...(target === undefined || target === "self" ? [] : ["target"]),
    ...(hearsOthers ? ["subject"] : []),
    ...(holder === "bearer" ? ["giver"] : []),
  ];

  const number = remembered(({ holder, event, target, hearsOthers, names = [] }) =>
    fc.oneof(
      int(0, 4),
      oneOf(...DICE, ...OF_RUN, ...(mayFail ? ["6 / (d12 - 1)"] : [])),
      oneOf(
        "killed(odd)",
        `sum(foes.${reading}) / 9`,
        "count(members where target.fallen)",
        ...(holder === "scene" ? [] : ["luck", "d(guard + 2)", "aura", `${reading} / 4`, "count(enemies)"]),
        ...(holder === "scene" ? [] : ifStatuses("ward", ...(hasBudget ? ["reaction"] : []))),
        ...othersAt({ holder, target, hearsOthers }).flatMap((who) => [
          `${who}.luck`,
          `${who}.${reading} / 4`,
          ...ifStatuses(`${who}.ward`),
        ]),
        ...(holder === "bearer" ? ["might"] : []),
        ...(holder === "scene"
          ? []
          : ifMap("speed", ...(target === undefined || target === "self" ? [] : ["distance"]))),
        ...(event === "omen" || event === "echo" ? ["total"] : []),
        ...(["hit", "defend", "hurt", "dying"].includes(event) ? ["harm / 2"] : []),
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
        ...ifMap("count(foes where target.at(Road)) < 2", ...(site.holder === "scene" ? [] : ["not at(Yard)"])),
        ...ifStatuses(
          "count(members where target.hexed) < 2",
          ...(site.holder === "scene" ? [] : ["not warded"]),
          ...othersAt(site).flatMap((who) => [
            `not ${who}.dazed`,
            `${who}.is(odd) or ${who}.is(Member 1)`,
            ...(site.holder === "scene" ? [] : [`${who}.friend`, `not ${who}.self`]),
          ]),
        ),
      ),
    ),
  );

  const timing = fc.oneof(
    keys({}, { until: oneOf(...UNTILS) }),
    keys({ until: oneOf(...UNTILS.filter((until) => until !== "never")), lasts: oneOf(1, 2, 3, "d3 - 1") }),
  );
  const lasting = joined(
    timing,
    onceIn(
      3,
      keys({
        while: oneOf(
          "not dazed",
          "giver.alive",
          "giver.warded or hexed",
          "guard > 0",
          "giver.luck < 3",
          "fuel > 1",
          "d6 > 1",
          ...ifMap("not at(Yard)"),
        ),
      }),
    ),
  );

  /** A status that is given anew has its uses back, so its own abilities could go on giving it for ever. */
  const giving = (site) => {
    const status = oneOf(...STATUSES.filter((name) => name !== "hexed" || site.holder !== "bearer" || mayFail));
    const stronger = keys({ status: oneOf("warded"), with: keys({ might: oneOf(2, "d3", "count(foes)") }) });
    return fc.oneof(status, status, joined(keys({ status }), lasting), stronger);
  };

  /** An omen may be answered with an echo, and no further. */
  const signalling = (site) => {
    const signal = site.event === "omen" && !mayFail ? oneOf("echo") : oneOf("omen", "echo");
    const afterwards = fc.constant({ if: "total >= 3", gain: { fuel: 1 } });
    return fc.tuple(keys({ let: keys({ total: number(site) }), signal }), afterwards);
  };

  const option = (site) =>
    joined(
      keys({ name: oneOf("This", "That") }, { costs: keys({ fuel: oneOf(1, "d3") }) }),
      onceIn(3, keys({ tactics: keys({ when: condition(site) }) })),
      effect(site),
    );

  const verb = remembered((site) => {
    const { holder, event, target, depth, inDeck, hearsOthers } = site;
    // Capped, so that nothing that feeds on itself passes the limit on a value.
    const amount = number(site).map((value) => (typeof value === "number" ? value : `min(${value}, 9)`));
    const spendable = [
      "fuel",
      ...(holder === "scene" ? [] : ["luck", "guard", hasBudget ? "reaction" : "luck"]),
      ...(holder === "side" ? ["exposure"] : []),
      ...(target === "side" ? ["target.exposure"] : []),
      ...othersAt(site).flatMap((who) => [`${who}.luck`, `${who}.guard`]),
      ...(reading === "hp" && othersAt(site).includes("target") ? ifStatuses("target.maxHp") : []),
      ...(event === "omen" || event === "echo" ? ["total"] : []),
    ];
    // What a status adds to cannot be spent.
    const addedTo = holder === "scene" ? [] : ["modifier", ...ifStatuses("ward")];
    const changes = (names) =>
      fc.dictionary(oneOf(...names), amount, { minKeys: 1, maxKeys: 2, noNullPrototype: true });
    const cells = changes([...spendable, ...addedTo]);
    const kind = target === "self" ? holder : target;
    const [mayBeMember, mayBeFoe] = ["side", "foe"].map((side) => kind === side || kind === "either");
    const states = ["dead", ...(mayBeMember ? ["infected", "cured"] : [])];
    const anywhere = [{ spend: hasStatuses ? changes(spendable) : cells }, { gain: cells }, { set: cells }];
    const isDead = target === "dead" || (event === "death" && target === "self");
    const mayLive = target !== undefined && !isDead;
    if (mayLive) anywhere.push({ damage: amount }, { damage: oneOf(1, "1d6") });
    if (depth > 0) anywhere.push({ do: effects({ ...site, depth: depth - 1 }) });
    if (hasStatuses) {
      if (mayLive) anywhere.push(...new Array(4).fill({ give: giving(site) }));
      if (target !== undefined) anywhere.push({ remove: oneOf("dazed", "magic", ["warded", "dazed"]) });
      if (depth > 0) anywhere.push({ choose: few(option({ ...site, depth: depth - 1 }), 2) });
    }
    const others = [
      { spawn: keys({ odd: oneOf("1 if count(foes) < 3 else 0", "d3 - 1 if round == 1 else 0") }) },
      { shuffle: oneOf("pack") },
    ];
    if (hasMap) others.push({ spawn: keys({ odd: oneOf("1 if round == 1 else 0") }), at: oneOf(...ZONES) });
    if (hasMap && mayLive && !inDeck && event !== "dying")
      others.push(
        ...new Array(3).fill({
          move: oneOf(...ZONES, ...(holder === "scene" || target === "self" ? [] : ["toward", "away"])),
        }),
      );
    if (!inDeck || mayFail) others.push({ draw: oneOf("pack") });
    if (mayLive && !(event === "dying" && target === "either"))
      others.push({ heal: amount }, { becomes: oneOf(...states, ...(mayBeFoe ? ["gone", "odd", otherFoe] : [])) });
    if (hasStatuses && !inDeck && event !== "dying" && (event !== "echo" || mayFail))
      others.push({ do: signalling(site) }, { signal: oneOf("hush") });
    if (holder !== "scene" && !["death", "dying", "arrive", "omen", "echo"].includes(event))
      others.push({ act: oneOf(1, "d3 - 1") });
    if (event === "turn" && !hearsOthers) others.push(...new Array(4).fill({ skip: oneOf(true) }));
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
    const names = [...new Set([...(site.names ?? []), "x", "count(r >= 4)", "highest(r, 2)"])];
    const lets = keys({ let: keys({ r: oneOf("3d6", "4d6kh2", "2d6!"), x: number(site) }) });
    return fc.oneof({ arbitrary: tested(site), weight: 3 }, joined(lets, tested({ ...site, names })));
  });

  const governed = remembered((site) => {
    const words = WORDS_OF_TO.filter((to) => site.holder !== "scene" || !NEED_HOLDER.includes(to));
    const ones = othersAt(site).filter((who) => who !== "target");
    const aimed = oneOf(...ones, ...ones, ...words).chain((to) =>
      joined(
        fc.constant({ to }),
        to === "self" || ones.includes(to) ? NOTHING : narrowing(to),
        forTarget({ ...site, target: foundBy(to, site) }),
      ),
    );
    const areas = ["everyone", "members", "foes", ...(site.holder === "scene" ? [] : ["friends", "enemies"])];
    const blast = oneOf(...areas).chain((area) =>
      joined(
        keys({ to: oneOf(...ones, ...words), area: fc.constant(area) }, { count: oneOf(2, "d3 - 1") }),
        forTarget({ ...site, target: area === "everyone" ? "unknown" : foundBy(area, site) }),
      ),
    );
    return joined(
      sometimes(hasMap && site.holder !== "scene", 2, keys({ range })),
      onceIn(6, keys({ tags: oneOf(["fire"], ["cold", "fire"], ["cold"]) })),
      onceIn(4, keys({ when: condition(site) })),
      onceIn(5, keys({ times: oneOf(2, "d3 - 1") })),
      fc.oneof({ arbitrary: aimed, weight: 2 }, forTarget(site), ...ifMap(blast)),
    );
  });

  const effect = remembered((site) => {
    const names = [...new Set([...(site.names ?? []), "w + w"])];
    const struck = { ...site, target: foundBy("enemy", { holder: site.holder }), depth: site.depth - 1 };
    const reuse = joined(
      keys({ use: oneOf("jab") }, { with: keys({ power: oneOf(...DICE) }) }),
      // biome-ignore lint/suspicious/noThenProperty: it is the key for riders.
      hasStatuses && site.depth > 0 && site.holder !== "scene" ? keys({ then: effects(struck) }) : NOTHING,
    );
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
    const mayLoop =
      [...WITH_TARGET, "leave", "arrive"].includes(ability.on) &&
      /"(damage|act|draw|use|give|signal|move)"/.test(JSON.stringify(ability));
    return mayLoop && !mayFail ? { uses: 2, ...ability } : ability;
  };

  /** What an ability takes and costs. No price is a plain number that nobody might be able to pay. */
  const prices = ({ holder, event, hearsOthers }) => {
    const mayTake = hasBudget && holder !== "scene" && (hearsOthers || (event !== "fall" && event !== "fallen turn"));
    const ofAction = fc.oneof(
      keys({ takes: oneOf("bonus", { action: 1, bonus: 1 }, { action: "d2" }) }),
      keys({ takes: oneOf("nothing"), uses: int(1, 2) }),
    );
    const costs = oneOf({ fuel: "d2" }, ...(holder === "scene" ? [] : [{ luck: "d2 - 1", guard: "min(guard, 1)" }]));
    return joined(
      sometimes(mayTake, 2, event === "action" ? ofAction : keys({ takes: oneOf("reaction") })),
      sometimes(hasStatuses, 5, keys({ costs })),
    );
  };

  const onEvent = remembered((holder, event, of) => {
    const hearsOthers = of !== undefined;
    let target = WITH_TARGET.includes(event) ? "either" : undefined;
    if (event === "attack") target = hearsOthers ? "unknown" : foundBy("enemy", { holder });
    if (event === "kill") target = "dead";
    const site = { holder, event, target, hearsOthers, depth: 1 };
    const rules = joined(
      fc.constant({ on: event, ...(hearsOthers && { of }) }),
      prices(site),
      sometimes(hasStatuses && event !== "action", 8, keys({ optional: oneOf(true) })),
      sometimes(hasStatuses, 6, keys({ tactics: keys({ when: condition(site) }) })),
      effect(site),
    );
    return hasStatuses ? fc.oneof({ arbitrary: rules, weight: 3 }, rules.map(withTactics)) : rules;
  });

  const ability = remembered((holder) => {
    const ofCreatures = [...EVENTS.filter((event) => !lacks.includes(event)), ...ifStatuses("omen", "echo")];
    const own = oneOf(...(holder === "scene" ? SCENE_EVENTS : [...ofCreatures, ...ifStatuses("action", "action")]));
    const whose = oneOf("anyone", "members", "foes", ...(holder === "scene" ? [] : ["friends", "enemies"]));
    const heard = fc.tuple(oneOf(...ofCreatures.filter((event) => event !== "action")), whose);
    const single = fc
      .noBias(fc.oneof({ arbitrary: fc.tuple(own), weight: 2 }, ...ifStatuses(heard)))
      .chain(([event, of]) => onEvent(holder, event, of));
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
  const library = hasStatuses
    ? {
        jab: joined(sometimes(hasMap, 2, keys({ range })), fc.constant({ ...jab, do: ["then"] })),
        curse: keys({
          for: oneOf("members", "foes", "everyone"),
          on: oneOf("enter", "turn end"),
          uses: int(1, 2),
          to: oneOf("enemy", "friend"),
          do: fc.constant(STATUSES.map((give) => ({ if: "d2 == 1", give }))),
        }),
      }
    : { jab: fc.constant(jab) };

  const kinds = oneOf(["fire"], ["cold", "fire"]);
  const defences = keys({}, { resists: kinds, vulnerable: kinds, immune: oneOf(["cold"], ["dazed", "fire"]) });
  const status = (...parts) => joined(lasting, ...parts);
  const statuses = () => {
    const magic = keys({ tags: oneOf(["magic"]), with: keys({ might: oneOf(1, "d4", "giver.luck", "ward") }) });
    const added = oneOf(1, -1, "d4", "might", "giver.luck");
    const adds = keys(
      { ward: added },
      { modifier: added, aura: added, ...(hasBudget && { action: oneOf(1, -1) }), ...(hasMap && { speed: added }) },
    );
    return keys({
      dazed: status(fc.constant({ helpless: true })),
      hexed: status(magic, keys({ abilities: few(ability("bearer"), 2) })),
      warded: status(magic, keys({ adds }, { sets: keys({ guard: oneOf(2, "might") }) }), defences),
    });
  };

  return {
    hasMap,
    zoneStatuses: STATUSES,
    rules: hasBudget
      ? {
          turn: keys(
            { action: oneOf(1, 2, "d2"), bonus: oneOf(1), reaction: int(1, 2) },
            hasMap ? { move: int(1, 3) } : {},
          ),
        }
      : {},
    top: {
      ...(hasStatuses && { statuses: statuses(), events: fc.constant({ omen: ["total"], echo: ["total"], hush: [] }) }),
      stats: keys({
        luck: start,
        guard: keys({ start, per: oneOf("fight", ...ifStatuses(...PERIODS)) }),
        ...(hasStatuses && { ward: start }),
        aura: keys({ is: oneOf("luck + 1", "count(friends)") }),
      }),
      abilities: keys({ ...library, first: handedOut }, { second: handedOut, third: handedOut }),
      decks: keys({ pack: few(card) }),
    },
    creature: (holder) =>
      joined(
        keys(
          {},
          {
            stats: keys(
              {},
              { luck: start, guard: start, modifier: int(-1, 2), ...(hasBudget && { action: int(1, 3) }) },
            ),
            abilities: few(ability(holder), 2),
          },
        ),
        sometimes(hasStatuses, 4, keys({ statuses: oneOf(["hexed"], ["warded"]) })),
        sometimes(hasStatuses, 3, defences),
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
export const NO_ABILITIES = {
  hasMap: false,
  zoneStatuses: [],
  rules: {},
  top: {},
  creature: () => NOTHING,
  weapon: () => NOTHING,
  fight: NOTHING,
  step: NOTHING,
};
