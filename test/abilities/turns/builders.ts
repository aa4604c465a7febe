/**
 * One small game, played alike in each system. The systems' own dice all tie, so the side acts in listed order and then
 * the foes, and a script holds only the abilities' dice. Whoever has no other action waits, in place of a usual turn.
 * With hit points, a member has 13 and falls at 0, and a foe has 20.
 */
import { describe } from "vitest";
import { play } from "../../support/scripted.js";
import { usesOf as allUsesOf, bout, on, see, seen, whether } from "../builders.js";

const SYSTEMS = {
  custom: { member: { hp: 13 }, foe: { hp: 20 }, rules: { atZero: "fallen" } },
  "zombie-squad": { member: { survival: "d8", health: "d6" }, foe: { hp: 20 } },
  zsf: { foe: { skills: { agility: 0 } } },
};

const member =
  (name) =>
  (abilities = [], keys = {}) => ({ name, abilities: [abilities].flat(), ...keys });
export const [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(member);
export const foe = (abilities = [], keys = {}) => ({ abilities: [abilities].flat(), ...keys });

export const BUDGET = { turn: { action: 1, bonus: 1, reaction: 1 } };
export const action = (name, keys = {}) => ({ name, on: "action", ...keys });
export const named = (name, event, keys = {}) => ({ name, on: event, ...keys });
/** An action in one round only. */
export const inRound = (round, keys) => action("Deed", { when: `round == ${round}`, ...keys });
// biome-ignore lint/suspicious/noThenProperty: it is the key for riders.
export const riding = (use, ...riders) => ({ use, then: riders });
/** An effect that puts conditions in the replay as 1 or 0, for `seen`. */
export const ask = (...conditions) => see(...conditions.map(whether));
/** A step outside any fight, with effects for Ana. */
export const scene = (...effects) => ({ group: "Scene", do: [{ to: "Ana", do: effects }] });

/** `scene` has abilities for the scene to hold. The rest are keys of the scenario. */
function playerOf(system) {
  const parts = SYSTEMS[system];
  const dressed = (members) => members.map((each) => ({ ...parts.member, ...each }));
  return ({ party = [ana()], foes = { rat: foe() }, field, rounds, scene = [], chain, ...keys }, script) => {
    const listed = field ?? Object.fromEntries(Object.keys(foes).map((name) => [name, 1]));
    const ofScene = Object.fromEntries(scene.map((ability, i) => [`scene ${i}`, { for: "scene", ...ability }]));
    const scenario = {
      ...keys,
      system,
      rules: { ...parts.rules, ...keys.rules },
      abilities: { ...ofScene, ...keys.abilities, Wait: { for: "everyone", on: "action" } },
      party: dressed(party),
      foes: Object.fromEntries(Object.entries(foes).map(([name, own]) => [name, { ...parts.foe, ...own }])),
      chain: (chain ?? [bout(listed, rounds)]).map((step) =>
        step.members ? { ...step, members: dressed(step.members) } : step,
      ),
    };
    return play(scenario, script, 2);
  };
}

/** The systems share this code, so `npm test` plays one and leaves the others to `npm run test:long`. */
const inSystems = (systems) => (write) => {
  for (const system of systems)
    describe(`in ${system}`, { tags: system === "custom" ? [] : ["long"] }, () => write(playerOf(system), system));
};
export const inEachSystem = inSystems(Object.keys(SYSTEMS));
export const withHitPoints = inSystems(["custom", "zombie-squad"]);

/** Each use of an ability, as "Ana Stab", but for the waiting and watching of these tests. */
export const usesOf = (result) =>
  allUsesOf(result)
    .filter((use) => !/(Wait|Watch)$/.test(use))
    .map((use) => use.replace(/ 1 /, " "));

/** For the scene: puts each harm that is taken in the replay, for `seen`. */
export const HARMS = on("hurt", { name: "Watch", of: "anyone", ...see("harm") });

const WHO = ["Ana", "Bo", "rat"];
const WHOSE = WHO.map((name, i) => `(${i + 1} if subject.is(${name}) else 0)`).join(" + ");

/** For the scene of a game of Ana, Bo and a rat: notes the moments at which anyone is `marked`, for `momentsOf`. */
export const MARKS = [
  { on: "turn", of: "anyone", ...see(`100 * round + ${WHOSE}`) },
  { on: "turn end", of: "anyone", ...see(`100 * round + 10 + ${WHOSE}`) },
  { on: "round", ...see("100 * round") },
].map((keys) => ({
  name: "Watch",
  when: "count(members where target.marked) + count(foes where target.marked) > 0",
  ...keys,
}));

/** As "2 Bo" for the `turn` abilities of Bo in round 2, "2 Bo end" for those of `turn end`, and "2 end" for the round's. */
export const momentsOf = (result) =>
  seen(result).map((code) => {
    const [round, isTurnEnd, who] = String(code).split("").map(Number);
    return [round, WHO[who - 1], (isTurnEnd || who === 0) && "end"].filter(Boolean).join(" ");
  });
