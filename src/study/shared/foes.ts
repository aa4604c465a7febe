import { keysOfPath } from "../../scenario/compose/path.js";
import type { ScenarioDraft } from "../../scenario/scenario.js";
import { isSameName } from "../../schema/messages.js";

/** The foe whose number a path gives, as `chain.Yard.foes.weak` does, in a fight, a wave or a `spawn`. */
export function foeCountedAt(path: string, { spec }: ScenarioDraft): string | undefined {
  const keys = keysOfPath(path);
  const [list, name] = keys.slice(-2);
  if (keys.length < 3 || (list !== "foes" && list !== "spawn")) return undefined;
  return [...spec.foes.keys()].find((foe) => isSameName(foe, name));
}

/** The foes that are brought on by name, and that a run could meet. */
export function foesListed(draft: ScenarioDraft): string[] {
  const met = draft.plan?.foesMet();
  const named = draft.slots.flatMap(({ path, shape }) => (shape.type === "amount" && foeCountedAt(path, draft)) || []);
  return [...new Set(named)].filter((name) => met?.has(name));
}
