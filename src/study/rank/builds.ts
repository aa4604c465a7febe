/** The rows of `builds`: every legal new character in one seat of the party. */

import type { MemberSpec } from "../../engine/scenario-fields.js";
import { childPath } from "../../scenario/compose/path.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import {
  entryOf,
  type List,
  type MapNode,
  printable,
  printTree,
  scalar,
  treeOf,
  valueUnder,
  withEntry,
  withoutKey,
} from "../../scenario/parse/tree.js";
import { refuseAll, type Scenario, type ScenarioDraft } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { gather, hint, isSameName, type Place, type Problem, quoted, refusal } from "../../schema/messages.js";
import { Candidate, type Combination, withValues } from "../shared/candidate.js";
import { type RankRow, rowOf } from "./rows.js";

export interface Seat {
  name: string;
  /** How many members take the build. */
  count: number;
}

export function buildRows(scenario: Scenario, member: string): { seat: Seat; rows: RankRow[] } {
  const place = optionPlace("builds", member);
  const { draft } = scenario;
  const { spec, seat, seating } = seatOf(draft, printable(member), place);
  const builds = scenario.system.builds(spec, draft.spec);
  if (builds.length === 0) {
    throw refusal(
      `the system ${scenario.system.id} has no rule for what a new character is. Make its numbers params, and rank a point-buy with \`vary\` and \`where\`, as in \`vary\` might=0..5 \`vary\` wits=0..5 \`where\` "might + wits == 5".`,
    );
  }
  const alike = groupsOf(builds, ({ likeness }) => likeness);
  const combinations = alike.map(([{ keys }]) => {
    const own = Object.entries(keys).map(([key, value]) => [
      childPath(childPath("party", seat.name), key),
      typeof value === "object" ? printTree(treeOf(value, () => place)) : value,
    ]);
    return { ...seating, ...Object.fromEntries(own) };
  });
  refuseUnplayable(
    scenario,
    seating,
    place,
    `a seat for ${seat.name} alone needs an entry for each of ${spec.name}. Write those out in the party, and mend what names them together`,
  );
  for (const values of combinations.slice(0, 1))
    refuseUnplayable(scenario, values, place, "a new character does not fit this scenario");
  const waysOf = (row: number): Combination[] => alike[row].map(({ choices }) => choices);
  return { seat, rows: combinations.map((values, i) => rowOf(new Candidate(scenario, { values }), waysOf(i))) };
}

/** These values are not the user's, so a fault in them is laid on the option. */
function refuseUnplayable(scenario: Scenario, values: Combination, option: Place, lead: string): void {
  const problems: Problem[] = [];
  gather(problems, () => withValues(scenario, values));
  refuseAll(
    problems.map(({ place, message }) => ({
      place: place?.line === undefined ? option : place,
      message: `${lead}: ${message}`,
    })),
  );
}

function namesOf({ name, count }: MemberSpec): string[] {
  return count > 1 ? Array.from({ length: count }, (_, i) => `${name} ${i + 1}`) : [];
}

/** `seating` has the values that give the seat a path of its own. */
function seatOf(
  draft: ScenarioDraft,
  member: string,
  place: Place,
): { spec: MemberSpec; seat: Seat; seating: Combination } {
  const { party } = draft.spec;
  const isMeant = (name: string): boolean => [name, `party.${name}`].some((each) => isSameName(each, member));
  for (const [index, spec] of party.entries()) {
    if (isMeant(spec.name)) {
      if (spec.count === 0) throw refusal(`${spec.name} has a count of 0, so no build of it would play.`, place);
      return { spec, seat: { name: spec.name, count: spec.count }, seating: {} };
    }
    const name = namesOf(spec).find(isMeant);
    if (name !== undefined) return { spec, seat: { name, count: 1 }, seating: { party: splitParty(draft, index) } };
  }
  const names = party.flatMap((spec) => [spec.name, ...namesOf(spec)]);
  throw refusal(`there is no party member ${quoted(member)}. ${hint(member, names)}`, place);
}

/** The party, with the entry at `index` split into one for each member that it counts. They keep their names, order and dice. */
function splitParty({ tree, spec }: ScenarioDraft, index: number): string {
  const party = valueUnder(tree, "party") as List;
  const one = withoutKey(party.items[index] as MapNode, "count");
  const each = namesOf(spec.party[index]).map((name) =>
    withEntry(one, entryOf(one, "name"), "name", scalar(name, one.place)),
  );
  return printTree({ ...party, items: party.items.toSpliced(index, 1, ...each) });
}
