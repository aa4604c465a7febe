/** The most that the scenario's own rules could ever let a creature reach, and whether they keep it from moving. */

import { longestRangeOf } from "../../engine/compile/out-of-range.js";
import type { Mobilities, Mobility } from "../../engine/compile/rule-compiler.js";
import type { Creature } from "../../engine/play/creature.js";
import { ANY_RANGE } from "../../engine/play/zone-map.js";
import { memoised } from "../../schema/collections.js";
import { constantOf } from "../../schema/expression.js";
import type { FoeKind, ResolvedAbility, ResolvedEffect } from "../resolve/form.js";
import { behindAliases, statIn, withInner } from "../resolve/queries.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { aimsOf } from "./aims.js";
import type { ScenarioRules } from "./reach.js";

function rangeOf({ range }: ResolvedEffect): number {
  if (range === undefined) return 0;
  const meant = range === "any" ? undefined : behindAliases(range);
  return meant?.type === "constant" ? meant.value : ANY_RANGE;
}

export function mobilitiesIn({ rules, facts, reach, system, runtime }: ScenarioRules): Mobilities {
  const { stats, statuses, repertoires } = rules;
  const { ofMembers, ofStatuses, ofGear, ofFights, ofScenario } = repertoires;
  const mayRise = new Set([
    ...reach.raises().map(({ store }) => statIn(store)),
    ...statuses.flatMap(({ adds, sets }) => [...adds, ...sets].map(({ stat }) => stat)),
  ]);

  const ofAbilities = (abilities: readonly ResolvedAbility[], side: "side" | "foe") => {
    const effects = abilities.filter(({ holders }) => holders.includes(side)).flatMap((each) => each.effects);
    return {
      range: withInner(effects).reduce((most, effect) => Math.max(most, rangeOf(effect)), 0),
      attacks: effects.some((effect) => aimsOf(effect, side).length > 0),
    };
  };
  const common = [...ofStatuses.values(), ...ofGear, ...ofFights, ofScenario].flat();
  const anyones = { side: ofAbilities(common, "side"), foe: ofAbilities(common, "foe") };

  /** `isRooted` is what the system says of the reading that stands for speed. */
  const mobilityOf = (own: readonly ResolvedAbility[], side: "side" | "foe", sheet: SheetSpec, isRooted: boolean) => {
    const staysZero = (stat: number): boolean => {
      const { start, is } = sheet.stats[stat] ?? {};
      const isSystems = stat >= stats.declared && is !== undefined && sheet.stats[stat] === stats.atTop[stat];
      const value = is ?? start;
      return !mayRise.has(stat) && (isSystems ? isRooted : value === undefined || constantOf(value) === 0);
    };
    const { range, attacks } = ofAbilities(own, side);
    return {
      range: Math.max(range, anyones[side].range),
      attacks: !system.lacks.includes("attack") || attacks || anyones[side].attacks,
      stuckBy: staysZero(stats.speed) ? "its speed is 0" : staysZero(stats.move) ? "it has no moves" : undefined,
    };
  };

  const ofMember = memoised((member: Creature): Mobility => {
    const { repertoire, sheet } = member.enlistment;
    return mobilityOf(ofMembers[repertoire], "side", stats.sheets[sheet], system.neverMoves(member));
  });
  const ofFoe = memoised(({ index, abilities, sheet }: FoeKind): Mobility => {
    const own = mobilityOf(abilities, "foe", sheet, system.neverMoves(runtime.field.packs[index].breed));
    const weapons = rules.sources.filter(({ kind }) => kind === index).map(({ source }) => source);
    return { ...own, range: Math.max(own.range, longestRangeOf(weapons)) };
  });
  const isUnsettled = facts.becomable.size > 0 || reach.verbs.some(({ type }) => type === "move");
  return { isUnsettled, ofMember, ofFoe: (index) => ofFoe(rules.kinds[index]) };
}
