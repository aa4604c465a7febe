/** The house rules that a scenario sets, and our rulings, so that a reader knows what the numbers rest on. */

import { ruleTestOf } from "../../engine/script/survey.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import { overrideOf } from "../../scenario/load.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { type Combination, withValues } from "../../study/shared/candidate.js";
import { tagTerm } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { andList } from "./phrases.js";
import { type CommandOffer, type Section, table } from "./report.js";

const MOST_VALUES = 12;
const MOST_NAMES = 3;

/** A rule as one of a study's scenarios plays it. */
interface Rule extends Setting {
  scenario: string;
  ofOwnGame: boolean;
  mayApply: boolean;
}

type Cells = [value: string, setBy: string];

function rulesOf(played: Scenario, scenario = ""): Rule[] {
  const { settings, system } = played;
  const mayApply = ruleTestOf(played.system, played.plan.inPlay());
  return settings
    .filter(({ path, isParam }) => !isParam && path.startsWith("rules."))
    .map((setting) => ({ ...setting, scenario, ofOwnGame: isOwnGame(system), mayApply: mayApply(setting.path) }));
}

function cellsOf({ value, given, tag, ofOwnGame }: Rule): Cells {
  if (ofOwnGame) return [value ?? "", given ? "the scenario" : "default"];
  const unset = tag === "ruling" ? "our ruling" : "printed rule";
  return [value ?? "", given ? "house rule" : unset];
}

/** `describe` gets one rule's uses, one for each scenario that has the rule, and gives its row's cells. */
function sectionOf(played: readonly Rule[], offer: CommandOffer, describe: (uses: Rule[]) => Cells): Section {
  const isGiven = (uses: Rule[]): boolean => uses.some(({ given }) => given);
  // Two systems may mean different things by one key.
  const rows = groupsOf(played, ({ path, meaning }) => `${path} ${meaning}`)
    .filter((uses) => isGiven(uses) || (uses[0].tag === "ruling" && uses.some(({ mayApply }) => mayApply)))
    .sort((a, b) => Number(isGiven(b)) - Number(isGiven(a)))
    .map((uses) => {
      const [value, setBy] = describe(uses);
      return [{ name: uses[0].meaning, code: uses[0].path }, value, tagTerm(setBy)];
    });
  const areOwn = played.every(({ ofOwnGame }) => ofOwnGame);
  const note = areOwn
    ? "All other rules are the scenario's abilities."
    : "Neither game's printed rules cover a whole fight. These fill the gaps. One that cannot come into play here is left out.";
  return {
    title: areOwn ? "The rules in force" : "The rulings in force",
    folded: true,
    blocks: [
      table(undefined, ["rule", "value", "set by"], rows, note),
      ...(areOwn
        ? offer("To read the abilities in plain words", "validate", { asFiled: true })
        : offer("To see which of them matter here", "sensitivity")),
    ],
  };
}

export function rulingsSection({ scenario, offer }: Words): Section {
  return comparedRulingsSection([[scenario.name, scenario]], offer);
}

/** For a sweep or a tuning: a rule has the values that it took at the points, whether by its path or through a param. */
export function variedRulingsSection({ scenario, offer }: Words, points: readonly { values: Combination }[]): Section {
  // A grid may have thousands of points, so only those whose rules can differ are built again.
  const setsRules = rulesOf(scenario).some(({ given }) => given);
  const paths = Object.keys(points[0].values).filter((path) => {
    const setting = scenario.settingAt(overrideOf(path, 0, "vary"));
    return setting?.isParam ? setsRules : setting?.path.startsWith("rules");
  });
  const distinct = new Map(points.map(({ values }) => [JSON.stringify(paths.map((path) => values[path])), values]));
  // Any varied value may bring a rule into play, as when a count of foes rises from 0, so both ends of the grid are built.
  const ends = [points[0], points[points.length - 1]].map(({ values }) => values);
  const played = [...new Set([...distinct.values(), ...ends])].flatMap((values) =>
    rulesOf(withValues(scenario, values)),
  );
  return sectionOf(played, offer, (uses) => {
    const values = [...new Set(uses.map(({ value }) => value ?? "nothing"))];
    return values.length === 1 ? cellsOf(uses[0]) : [andList(values, MOST_VALUES), "varied"];
  });
}

/** For a comparison: where the scenarios differ in a rule, it says which has what. */
export function comparedRulingsSection(
  scenarios: readonly (readonly [name: string, Scenario])[],
  offer: CommandOffer,
): Section {
  const played = scenarios.flatMap(([name, scenario]) => rulesOf(scenario, name));
  return sectionOf(played, offer, (uses) => {
    const groups = groupsOf(uses, (rule) => cellsOf(rule).join());
    if (groups[0].length === scenarios.length) return cellsOf(uses[0]);
    const values = groups.map((group) => {
      const names = group.map(({ scenario }) => scenario);
      return `${group[0].value ?? "nothing"} (${andList(names, MOST_NAMES)})`;
    });
    return [values.join("; "), groups.map(([rule]) => cellsOf(rule)[1]).join("; ")];
  });
}
