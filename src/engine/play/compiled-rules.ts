import type { Creature } from "./creature.js";
import type { Row } from "./fight-state.js";
import type { HarmKind, HarmSource } from "./gear.js";
import type { Fight, FightEnding } from "./waves.js";

type Harm = (
  by: Creature | null,
  target: Creature,
  source: HarmSource,
  amount: number,
  part: number,
  kind: HarmKind,
) => number;
type Act = (by: Creature | null, target: Creature, source: HarmSource) => void;

function unlinked(): never {
  throw new Error("A rule was played before its scenario was compiled");
}

/** The ways into a scenario's emitted code, which `engine/emit/entry-points.ts` fills in before the first run. */
export class CompiledRules {
  playRounds: (fight: Fight) => FightEnding = unlinked;
  attack: (by: Creature, target: Creature, source: HarmSource, natural: number) => void = unlinked;
  harmFoe: Harm = unlinked;
  harmMember: Harm = unlinked;
  fell: Act = unlinked;
  kill: Act = unlinked;
  slay: Act = unlinked;
  dismiss: (foe: Creature) => void = unlinked;
  modifierOf: (creature: Row) => number = unlinked;
  conceive: (member: Row) => void = unlinked;
  complete: (member: Row) => void = unlinked;
  isHelpless: (creature: Row) => boolean = unlinked;
  responseOf: (creature: Row, source: HarmSource) => number = unlinked;
  isSaved: (by: Creature | null, target: Creature, source: HarmSource, harm: number) => boolean = unlinked;
  depart: (member: Row) => void = unlinked;
  endFight: () => void = unlinked;
  rest: () => void = unlinked;
  endDay: () => void = unlinked;
  readGauges: (values: Float64Array) => void = unlinked;
  record: (record: Float64Array) => void = unlinked;
  resolve: () => void = unlinked;
}
