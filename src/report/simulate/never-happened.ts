/** What never happened in a scenario's runs, or happened though nobody may have meant it. Most slips show up so. */

import { sumSimple } from "simple-statistics";
import { OUT_OF_RANGE } from "../../engine/compile/out-of-range.js";
import { entriesIn, valueUnder } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { grouped, inOrder, isInKit, isOwnPlace, type Place, type Problem, quoted } from "../../schema/messages.js";
import type { PossibleSlip } from "../../study/simulate/possible-slips.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { replacesWinning } from "../model/headline.js";
import { andList, counted, cutShort, rough } from "../model/phrases.js";
import { type Label, type Notes, notes } from "../model/report.js";

const MOST_NAMES = 12;
const MOST_SLIPS = 12;
const PROBE_KINDS = {
  "never true": "condition",
  "never false": "condition",
  "below 0": "amount",
  "rounded down to 0": "share",
  "won first by an empty field": "empty field",
} as const;

/** Slips of one kind in one written expression, which several abilities may share by `use`. */
interface Finding {
  slips: PossibleSlip[];
  place: Place;
  /** Whether it is a condition of an included file, which is written for more scenarios than this one. */
  isBorrowed: boolean;
}

/** A `summary` cuts a long list short. A `page` puts each expression in plain words, with the written one beside them. */
export function neverHappenedNotes(
  result: Simulation,
  scenario: Scenario,
  place: "summary" | "validate" | "page" = "summary",
): Notes[] {
  const whole = place !== "summary";
  const { steps, outcomes, waves, equipment } = result.neverUsed;
  const abilities = unusedAbilities(result, scenario);
  const line = (what: string, names: string[]): string | false =>
    names.length > 0 && `${what}: ${andList(names, whole ? names.length : MOST_NAMES)}.`;
  const offered = handedOutByIncludes(scenario);
  const spare = abilities.filter((name) => offered.has(name));
  const own = abilities.filter((name) => !offered.has(name));
  const unused = [
    line("Scenes never reached", steps),
    line("Outcomes never rolled", outcomes),
    line("Waves that never came", waves),
    line("Weapons and items never used", equipment),
    line("Abilities never used", own),
  ];
  const findings = findingsOf(result, scenario);
  const labelOf = (finding: Finding): Label => {
    const [{ expression }] = finding.slips;
    if (place !== "page") return sentenceOf(finding);
    return { name: sentenceOf(finding, `"${scenario.inWords(expression)}"`), code: expression };
  };
  const sentences = (areBorrowed: boolean): Label[] => {
    const all = findings.filter(({ isBorrowed }) => isBorrowed === areBorrowed).map(labelOf);
    return whole ? all : cutShort(all, MOST_SLIPS, (more) => `There are ${grouped(more)} more, which validate lists.`);
  };
  return [
    ...notes(
      unused,
      result.play?.learned.length
        ? "Never used, whether best play passed it over or by a slip in the scenario:"
        : "Never used, which is often a slip in the scenario:",
    ),
    ...notes(standoffsIn(result), "Fights that stall for want of moving:"),
    ...notes(sentences(false), "Rules that may not do what was meant:"),
    ...notes(sentences(true), "Conditions of included files that always came out one way here:"),
    ...notes([line("Abilities that an included file hands out, never used here", spare)]),
  ];
}

function unusedAbilities({ neverUsed }: Simulation, { layout }: Scenario): string[] {
  return neverUsed.abilities.filter(
    (name) => layout.abilityPlaces.has(name) && !isInKit(layout.abilityPlaces.get(name)),
  );
}

function standoffsIn({ causes, runs }: Simulation): string[] {
  return causes.defeats
    .filter(({ cause }) => cause === OUT_OF_RANGE)
    .map(
      ({ step, count }) =>
        `At ${step}, ${rough(count / runs, "rate")} of runs reach rules.maxRounds with neither side in range of the other. Let one side close in with tactics.move, or look at its speed and at the zones' room.`,
    );
}

/** The unused abilities and the suspect expressions, each at its place in the text, for an editor to mark. */
export function neverHappenedMarks(result: Simulation, scenario: Scenario): Problem[] {
  const offered = handedOutByIncludes(scenario);
  const unused = unusedAbilities(result, scenario)
    .filter((name) => !offered.has(name))
    .map((name) => ({
      place: scenario.layout.abilityPlaces.get(name),
      message: `The ability ${name} was never used in ${counted(result.runs, "run")}.`,
    }));
  const findings = findingsOf(result, scenario).filter(({ isBorrowed }) => !isBorrowed);
  return inOrder([...unused, ...findings.map((finding) => ({ place: finding.place, message: sentenceOf(finding) }))]);
}

/** `winWhen: round >= 1` is how a volley is written, and no slip in a scenario that goes by its own metric. */
function endsVolley({ kind, expression }: PossibleSlip): boolean {
  return kind === "never false" && /^round (>= 1|== 1|> 0)$/.test(expression);
}

function findingsOf(result: Simulation, scenario: Scenario): Finding[] {
  const { neverUsed } = result;
  const possibleSlips = result.possibleSlips.filter(
    (slip) => !(endsVolley(slip) && replacesWinning(result.metric, scenario)),
  );
  const { layout, source } = scenario;
  const offered = handedOutByIncludes(scenario);
  const places = new Map(
    layout.probes.all.map(({ kind, owner, text, place }) => [`${kind} ${owner.label} ${text}`, place]),
  );
  const placeOf = ({ kind, owner, expression }: PossibleSlip): Place =>
    places.get(`${PROBE_KINDS[kind]} ${owner} ${expression}`) as Place;
  const wanted = possibleSlips.filter(
    (slip) => !isInKit(placeOf(slip)) && !(offered.has(slip.owner) && neverUsed.abilities.includes(slip.owner)),
  );
  return groupsOf(wanted, (slip) => JSON.stringify([slip.kind, slip.expression, placeOf(slip)])).map((slips) => {
    const place = placeOf(slips[0]);
    return {
      slips,
      place,
      isBorrowed: PROBE_KINDS[slips[0].kind] === "condition" && !isOwnPlace(place, source.tree.place),
    };
  });
}

function sentenceOf({ slips }: Finding, expression = quoted(slips[0].expression)): string {
  const [{ kind }] = slips;
  const [trials, times] = [slips.map((slip) => slip.trials), slips.map((slip) => slip.times)].map(sumSimple);
  const where = `In ${andList(slips.map(({ owner }) => owner))}`;
  const share = times === trials ? "every time" : `in ${rough(times / trials, "rate")} of cases`;
  if (kind === "below 0") return `${where}, ${expression} fell below 0 ${share}, and counted as 0.`;
  if (kind === "rounded down to 0")
    return `${where}, ${expression} was rounded down to 0 before it was multiplied, whenever it was no whole number. Multiply first and divide last.`;
  if (kind === "won first by an empty field")
    return `${where}, an empty field won the fight ${share}, before ${expression} held, though abilities can spawn more foes. To hold out, write clearWins: false.`;
  return `${where}, ${expression} was ${kind} in ${counted(trials, "test")}.`;
}

/** A file of house rules may hand out more than any one scenario sets off, and that is no slip. */
function handedOutByIncludes({ source: { tree } }: Scenario): Set<string> {
  return new Set(
    entriesIn(valueUnder(tree, "abilities")).flatMap(({ key, value }) => {
      const [whom, name] = ["for", "name"].map((each) => valueUnder(value, each));
      if (whom === undefined || whom.place.file === tree.place.file) return [];
      return name?.type === "scalar" ? name.text : key;
    }),
  );
}
