/** Writes what an expression reads of creatures: of one, or of a group. */

import { type Int, literal } from "../../emit/code.js";
import { any, asNumber, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { type Creature, State } from "../../engine/play/creature.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import { RESPONSES } from "../damage-kinds.js";
import type { TermOf, Trait } from "../resolve/form.js";
import type { Site } from "./site.js";
import { bears, responseOf, responsesIn } from "./statuses.js";

/** Of a creature that exists. */
export function readTrait(site: Site, creature: CreatureCode, trait: Trait): Int {
  const { code, stats } = site;
  const { zones } = site.fight.runtime;
  if (trait.type === "status") return asNumber(bears(site, creature, trait));
  if (trait.type === "relation") return asNumber(isRelated(site.holder, trait.relation, creature));
  if (trait.type === "identity") {
    const { kind, members } = trait;
    const isKind = kind !== undefined && creature.cell(Offset.Kind).is(code.number(kind.index));
    return asNumber(any(isKind, members.length > 0 && code.send(members, "includes", creature.object)));
  }
  if (trait.type === "defence") return hasDefence(site, creature, trait);
  if (trait.type === "zone") return code.send(zones, "isAt", creature.row, code.number(trait.id)).asNumber();
  if (trait.type === "distance") return code.send(zones, "distance", site.holder.row, creature.row);
  if (trait.type === "maxHp") return creature.cell(Offset.MaxHp);
  if (trait.type === "stat") return stats.read(creature, trait.index);
  if (trait.type === "exposure") return creature.cell(Offset.Exposure);
  if (trait.type === "state") {
    const states = { alive: creature.isAlive, fallen: creature.isIn(State.Fallen), infected: creature.isInfected };
    return states[trait.state].asNumber();
  }
  const { hitPoints, member, foe } = trait.reading;
  if (hitPoints !== undefined) return creature.cell(hitPoints === "left" ? Offset.Vigour : Offset.MaxHp);
  const by = (reader: typeof foe) => (): Int => (reader ? code.call(reader, creature.object) : literal(0));
  return code.either(creature.isFoe, by(foe), by(member));
}

function hasDefence(site: Site, creature: CreatureCode, { key, kinds }: Extract<Trait, { type: "defence" }>): Int {
  const { code } = site;
  const responses = responsesIn(site, kinds);
  if (responses === null) return literal(0);
  const response = code.variable<number>("response", 0);
  creature.bySide((each) => code.set(response, responseOf(site, each, code.object({ responses }))));
  return response.withBits(RESPONSES[key]).is(response).asNumber();
}

function isRelated(holder: CreatureCode, relation: "self" | "friend", other: CreatureCode): Condition {
  if (relation === "self") return other.row.is(holder.row);
  return holder.side === "foe" ? other.isFoe : not(other.isFoe);
}

export function readKilled({ fight }: Site, { kind, inWholeRun }: TermOf<"killed">): Int {
  const { killedAt, killedEarlierAt } = fight.runtime.field.packs[kind.index];
  if (inWholeRun) return fight.cell(killedAt).plus(fight.cell(killedEarlierAt));
  return fight.cell(FightCell.Round).is(0).choose(0, fight.cell(killedAt));
}

export function readDead({ code }: Site, { members, areAllies }: TermOf<"dead">): Int {
  return code.call(areAllies ? countDeaths : countDead, members);
}

/** Allies are made fresh each time that they join, so it is their deaths that are counted. */
function countDeaths(allies: readonly Creature[]): number {
  let deaths = 0;
  for (let i = 0; i < allies.length; i++) deaths += allies[i].totals.deaths;
  return deaths;
}

function countDead(members: readonly Creature[]): number {
  let dead = 0;
  for (let i = 0; i < members.length; i++) if (members[i].state === State.Dead) dead++;
  return dead;
}
