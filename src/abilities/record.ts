import type { Layout } from "../engine/record/layout.js";
import { foldName } from "../schema/messages.js";
import { ABILITY_FIGURES } from "./play/usage.js";
import type { ResolvedAbility } from "./resolve/form.js";
import { isEverHeld } from "./resolve/holdings.js";

/** Names that tell abilities apart: each one's own, with its owner if others share it, and then with a number. */
function abilityLabels(abilities: readonly ResolvedAbility[]): string[] {
  const counts = new Map<string, number>();
  const count = (name: string): number =>
    counts.set(foldName(name), (counts.get(foldName(name)) ?? 0) + 1).get(foldName(name)) ?? 0;
  for (const { usage } of abilities) count(usage.name);
  const labels = abilities.map(({ usage: { name }, owner, effects: [effect] }) =>
    owner !== "" && (effect.name === undefined || counts.get(foldName(name)) !== 1) ? `${name} (${owner})` : name,
  );
  counts.clear();
  return labels.map((label) => {
    let unique = label;
    for (let nth = count(label); nth > 1; nth = count(unique)) unique = `${unique} ${nth}`;
    return unique;
  });
}

/** Gives the abilities that a run could meet their figures, at the end of the record. */
export function recordAbilities(abilities: readonly ResolvedAbility[], layout: Layout): void {
  const met = abilities.filter(isEverHeld);
  const usages = met.map(({ usage }) => usage);
  const labels = abilityLabels(met);
  const hostile = met.map(({ holders }) => holders.every((holder) => holder === "foe"));
  layout.addBreakdown("abilities", "ability", ABILITY_FIGURES, labels, usages, hostile);
  for (const [i, usage] of usages.entries()) {
    usage.label = labels[i];
    if (met[i].uses !== 0) layout.abilityPlaces.set(usage.label, usage.place);
  }
}
