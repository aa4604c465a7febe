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

/** The ways into a scenario's emitted code, which `engine/emit/entry-points.ts` fills in before the first run. */
export interface CompiledRules {
  playRounds: (fight: Fight) => FightEnding;
  chooseFoe: (member: Creature) => Row;
  attack: (by: Creature, target: Creature, source: HarmSource, natural: number) => void;
  harmFoe: Harm;
  harmMember: Harm;
  fell: Act;
  kill: Act;
  slay: Act;
  dismiss: (foe: Creature) => void;
  modifierOf: (creature: Row) => number;
  conceive: (member: Row) => void;
  complete: (member: Row) => void;
  isHelpless: (creature: Row) => boolean;
  responseOf: (creature: Row, source: HarmSource) => number;
  isSaved: (by: Creature | null, target: Creature, source: HarmSource, harm: number) => boolean;
  depart: (member: Row) => void;
  endFight: () => void;
  forgetAllies: () => void;
  rest: () => void;
  endDay: () => void;
  readGauges: (values: Float64Array) => void;
  record: (record: Float64Array) => void;
  resolve: () => void;
  /** These write down what a policy sees. They are there only if someone does not play as written. */
  observeChooser: (chooser: Row) => void;
  observeTarget: (chooser: Row, target: Row) => void;
  observeMembers: () => void;
}
