/** Writes the counting of an ability's limited `uses`. */
import type { Int, Variable } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { ResolvedAbility } from "../resolve/form.js";
import type { Emitter } from "./site.js";

export function usesLeft(emitter: Emitter, ability: ResolvedAbility, holder: CreatureCode): Int {
  return emitter.code.number(ability.uses as number).minus(usesSpent(emitter, ability, holder));
}

export function spendUse(emitter: Emitter, ability: ResolvedAbility, holder: CreatureCode): void {
  const { code, stats } = emitter;
  code.set(useCell(emitter, ability, holder, 0), usesSpent(emitter, ability, holder).plus(1));
  code.set(useCell(emitter, ability, holder, 1), stats.epochOf(holder, ability.per));
}

/** How often this holder, or the scene, has used an ability since its uses last came back. */
function usesSpent(emitter: Emitter, ability: ResolvedAbility, holder: CreatureCode): Int {
  return useCell(emitter, ability, holder, 1)
    .is(emitter.stats.epochOf(holder, ability.per))
    .choose(useCell(emitter, ability, holder, 0), 0);
}

function useCell(
  { fight, cells }: Emitter,
  ability: ResolvedAbility,
  holder: CreatureCode,
  offset: number,
): Variable<number> {
  const at = (cells.uses.get(ability) as number) + offset;
  return holder.presence === "nobody" ? fight.cell(at) : holder.cell(at);
}
