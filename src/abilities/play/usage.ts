import { type HarmKind, HarmSource } from "../../engine/play/gear.js";
import { mean, type ReadableMetric } from "../../engine/record/metric.js";
import type { Place } from "../../schema/messages.js";

/** What one ability has done in this run, whoever held it. */
export class AbilityUsage {
  /** Its name, with whatever tells it from others of that name. */
  label: string;
  /** See `Plan.switchOff`. */
  isOn = true;
  uses = 0;
  damage = 0;
  healing = 0;
  kills = 0;
  /** Its `uses` when the fuel began to be watched. */
  usesBefore = 0;
  /** Its index among the causes of death; and by kind, that for a foe that holds it. */
  cause = 0;
  readonly foeCauses: number[] = [];

  constructor(
    readonly name: string,
    readonly place: Place,
    readonly path?: string,
  ) {
    this.label = name;
  }

  reset(): void {
    this.uses = 0;
    this.damage = 0;
    this.healing = 0;
    this.kills = 0;
  }
}

export const ABILITY_FIGURES: readonly ReadableMetric<AbilityUsage>[] = [
  mean("uses", "times that it was used", ({ uses }) => uses),
  mean("damage", "damage that it dealt, overkill included", ({ damage }) => damage),
  mean("healing", "what its targets recovered", ({ healing }) => healing),
  mean("kills", "creatures that it killed, on either side", ({ kills }) => kills),
];

/** An ability as what a harm comes of. */
export class AbilitySource extends HarmSource {
  readonly usage: AbilityUsage;
  readonly kind: HarmKind;

  constructor(usage: AbilityUsage, kind: HarmKind, words: readonly number[], responses: Uint8Array | null) {
    super(usage.name, usage.cause);
    this.usage = usage;
    this.kind = kind;
    this.words = words;
    this.responses = responses;
  }
}
