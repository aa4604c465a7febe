/** What fells a member or ends a run, in plain words. Results keep the layout's own labels, which programs read. */
import { Cause } from "../engine/record/layout.js";
import { grouped } from "../schema/messages.js";
import { childPath } from "./compose/path.js";
import type { Scenario } from "./scenario.js";

/** Whatever fells a member is a thing, so that it can follow "the cause is". */
const NOUNS = new Map([
  ["turned after infection", "turning after infection"],
  ["left behind", "being left behind"],
  ["still fallen from an earlier step", "a fall in an earlier scene"],
]);

/** A name with a capital is somebody's. Any other is that of a kind, and may be a mere adjective: `average foes`. */
export function foesCalled(name: string): string {
  return /^\p{Ll}/u.test(name) ? `${name} foes` : name;
}

/** `path` is that of the step in which it happened. */
export function causeInWords(scenario: Scenario, cause: string, path: string): string {
  const valueAt = (wanted: string) => scenario.settings.find((each) => each.path === wanted)?.value ?? undefined;
  if (cause === scenario.layout.causes[Cause.OutOfRounds]) {
    const rounds = Number(valueAt("rules.maxRounds"));
    return `the fight is still undecided after ${rounds === 1 ? "one round" : `${grouped(rounds)} rounds`}`;
  }
  const noun = NOUNS.get(cause);
  if (noun !== undefined) return noun;
  if (cause === "an end step") {
    const when = valueAt(childPath(path, "when"));
    return when === undefined ? "reaching this scene ends the game" : `the game ends here ${whenIt(scenario, when)}`;
  }
  const [, key, condition] = /^(flee|lose)When (.*)$/s.exec(cause) ?? [];
  if (key !== undefined)
    return `${key === "flee" ? "the party flees" : "the game is lost"} ${whenIt(scenario, condition)}`;
  const [, who, what] = /^(.+) \(((?:[^()]|\([^()]*\))+)\)$/s.exec(cause) ?? [];
  if (who === undefined) return cause.replace(/^(?=\w+ed )/, "being ");
  if (what === "ability") return `the ability ${who}`;
  return foesCalled(who) === who ? `${who}'s ${what}` : `the ${what} of ${foesCalled(who)}`;
}

function whenIt(scenario: Scenario, condition: string): string {
  const words = scenario.inWords(condition);
  return words === "always" ? "in any case" : `when ${words}`;
}
