/**
 * The small game of `../turns/builders.ts` on a map, a row of A to E unless given. In each system a move crosses one link.
 * Foes hold, and go for the first of the side, unless they have tactics of their own.
 */
import { expect, test } from "vitest";
import { bout, seen as seenIn } from "../builders.js";
import { action, ana, foe } from "../turns/builders.js";

export const ROW = ["A", "B", "C", "D", "E"];
export const moving = (move, keys = {}) => ({ tactics: { move }, ...keys });
export const HOLD = moving("hold");
export const CLOSE = moving("close");
export const fast = (speed, keys = {}) => ({ stats: { speed }, ...keys });

/** An effect that does no harm, so that no system's wounds come into it. */
export const TOUCH = { gain: { "target.touched": 1 } };
export const attack = (name, range, keys = {}) => action(name, { to: "enemy", range, ...TOUCH, ...keys });
export const AXE = attack("Axe", 0);
export const BITE = attack("Bite", 0);
export const bow = (range, keys) => attack("Bow", range, keys);

/** Each use of an ability after its round and before its targets, as "2 Ana Bow: rat 1, rat 2". */
function deedsOf({ events }) {
  const deeds = [];
  let round = 0;
  for (const { type, text, target } of events) {
    if (type === "round") round++;
    if (type === "ability" && / uses | takes effect/.test(text))
      deeds.push({ use: `${round} ${text.replace(/ uses| takes effect|\.$/g, "")}`, targets: [] });
    if (type === "target") deeds.at(-1)?.targets.push(target);
  }
  return deeds
    .filter(({ use }) => !/(Wait|Watch|Where)$/.test(use))
    .map(({ use, targets }) => (targets.length === 0 ? use : `${use}: ${targets.join(", ")}`));
}

/** For each of `names`, where it is as each round ends: "A B" for two rounds, "AAB" for three of it, and "-" for none. */
function trailsOf({ events }, names, zones) {
  const counts = events.filter(({ type, target }) => type === "let" && target === "here").map(({ amount }) => amount);
  const trails = names.map(() => []);
  while (counts.length > 0)
    for (const trail of trails) trail.push(zones.map((zone) => zone.repeat(counts.shift())).join("") || "-");
  return Object.fromEntries(names.map((name, i) => [name, trails[i].join(" ")]));
}

function watcherOf(names, zones) {
  const counts = names.flatMap((name) => zones.map((zone) => `count(${name} where target.at(${zone}))`));
  return { name: "Where", on: "round", do: counts.map((here) => ({ let: { here } })) };
}

export const fightOn = (map, foes = { rat: 1 }, rounds = 1, keys = {}) => bout(foes, rounds, { map, ...keys });

/**
 * A test for each row of a table: its title; the game, where `fight` has the fight's own keys; and what is expected: the
 * `deeds`, what is `seen`, and the trail of anyone by name.
 */
export function eachOf(play, rows) {
  test.each(rows)("%s", (_, game, { deeds, seen, ...trails }) => {
    const { map = ROW, party = [ana()], foes = { rat: foe() }, rounds, fight, script, field, ...keys } = game;
    const zones = Array.isArray(map) ? map.map((zone) => zone.name ?? zone) : Object.keys(map);
    const names = Object.keys(trails);
    const listed = field ?? Object.fromEntries(Object.keys(foes).map((name) => [name, 1]));
    const settled = (own) => ({ ...own, tactics: { move: "hold", target: "first", ...own.tactics } });
    const result = play(
      {
        chain: [fightOn(map, listed, rounds, fight)],
        ...keys,
        party,
        foes: Object.fromEntries(Object.entries(foes).map(([name, own]) => [name, settled(own)])),
        rules: { across: 1, ...keys.rules },
        stats: { speed: 1, touched: 0, ...keys.stats },
        scene: [...(keys.scene ?? []), ...(names.length > 0 ? [watcherOf(names, zones)] : [])],
      },
      script,
    );
    expect({
      ...(deeds && { deeds: deedsOf(result) }),
      ...(seen && { seen: seenIn(result) }),
      ...trailsOf(result, names, zones),
    }).toEqual({ deeds, seen, ...trails });
  });
}
