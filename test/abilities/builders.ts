/**
 * Small games of `system: custom`, for tests of abilities. It has no rules of its own, so a script holds only the
 * abilities' dice. Everyone has initiative 0: the side acts in listed order, and then the foes in order of entering.
 */
import { expect } from "vitest";
import { loadScenarioText } from "../../src/index.js";
import { each } from "../engine/builders.js";
import { play } from "../support/scripted.js";

export const hero =
  (name) =>
  (abilities = [], keys = {}) => ({ name, hp: 10, abilities: [abilities].flat(), ...keys });
export const ana = hero("Ana");
export const bo = hero("Bo");
export const cy = hero("Cy");
export const foe = (abilities = [], keys = {}) => ({ hp: 5, abilities: [abilities].flat(), ...keys });

export const on = (event, keys = {}) => ({ name: event, on: event, ...keys });
export const strike = (damage, keys = {}) => on("action", { name: "Strike", to: "enemy", ...keys, damage });

/** A fight that is won after so many rounds. */
export const bout = (foes = { rat: 1 }, rounds = 1, keys = {}) => ({
  fight: "Fight",
  foes,
  winWhen: `round >= ${rounds}`,
  ...keys,
});

/** Ana against a rat, for one round, unless the keys say otherwise. */
export function game({ field, rounds, scene, ...keys } = {}) {
  return { system: "custom", party: [ana()], foes: { rat: foe() }, chain: [bout(field, rounds, scene)], ...keys };
}

export const run = (keys, script) => play(game(keys), script);

/** Ana's one action. */
export const act = (effect, script = "", keys = {}) => run({ party: [ana(on("action", effect))], ...keys }, script);

/** An effect that puts the values of expressions in the replay, for `seen`. */
export const see = (...expressions) => ({
  do: expressions.map((expression) => ({ let: { seen: `0 + (${expression})` } })),
});
export const whether = (condition) => `1 if ${condition} else 0`;
export const seen = ({ events }) =>
  events.filter(({ type, target }) => type === "let" && target === "seen").map(({ amount }) => amount);

export const workOut = (expression, script, keys) => seen(act(see(expression), script, keys))[0];

/** Each use of an ability, as "Ana Strike", or as its bare name for the scene. */
export const usesOf = ({ events }) =>
  events.flatMap(({ type, text }) =>
    type === "ability" && / uses | takes effect/.test(text) ? text.replace(/ uses| takes effect|\.$/g, "") : [],
  );
export const aimedAt = (result) => each(result, "target", "target");
export const harmsOf = ({ events }) =>
  events.filter(({ type }) => type === "damage").map(({ target, amount }) => `${target} ${amount}`);

/** A whole game in four lines, so that whatever is added to it begins on line 5. */
export const GAME = `system: custom
party: [{ name: Ana }]
foes: { rat: { hp: 5 } }
chain: [{ fight: Yard, foes: { rat: 1 } }]
`;

const describe = ({ place, message }) => `${place.line}:${place.column} ${message}`;

/** Each problem of a file's text, after its line and column. */
export function refusalsOf(text) {
  try {
    loadScenarioText(text);
    return [];
  } catch (error) {
    if (error.problems === undefined) throw error;
    return error.problems.map(describe);
  }
}

export const warningsOf = (text) => loadScenarioText(text).warnings.map(describe);

/** Takes out a text's one `§`, and gives its line and column. */
export function marked(text) {
  const lines = text.slice(0, text.indexOf("§")).split("\n");
  return { text: text.replace("§", ""), at: `${lines.length}:${lines.at(-1).length + 1}` };
}

/** A test that a marked text has one problem, at its mark, with all of some phrases. */
export const reports =
  (problemsOf) =>
  (_slip, written, ...phrases) => {
    const { text, at } = marked(written);
    const problems = problemsOf(text);
    expect(problems).toEqual([expect.stringMatching(`^${at} `)]);
    for (const phrase of phrases) expect(problems[0]).toContain(phrase);
  };
