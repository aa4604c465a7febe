import type { Foe } from "./creature.js";
import type { Formula } from "./expression.js";
import { grouped, LIMITS } from "./limits.js";
import type { Pack } from "./pack.js";
import { type Place, refusal } from "./problems.js";
import type { Run } from "./run.js";
import * as story from "./story.js";

export interface Wave {
  round: number;
  /** Where the record counts that it came; -1 for the fight's own `foes`. */
  slot: number;
  when: Formula | null;
  foes: readonly { pack: Pack<Foe>; amount: Formula; place: Place }[];
}

/** What is wrong with a fight of so many foes, who carry so many weapons. */
export function excessOf(foes: number, weapons: number): string | undefined {
  if (foes > LIMITS.foesInFight) return TOO_MANY_FOES;
  return weapons > LIMITS.weaponsCarried ? TOO_MANY_WEAPONS : undefined;
}

const TOO_MANY_FOES = `this fight has more than the limit of ${grouped(LIMITS.foesInFight)} foes.`;
const TOO_MANY_WEAPONS = `the foes of this fight carry more than the limit of ${grouped(LIMITS.weaponsCarried)} weapons.`;

/** A fight's waves, and the queue in which their foes wait for room on the field. */
export class Waves {
  private readonly run: Run;
  /** In order of round. */
  private readonly waves: readonly Wave[];
  private readonly frontage: number;
  private readonly packs: readonly Pack<Foe>[];
  private nextWave = 0;
  private arrived = 0;
  private weapons = 0;
  /** The queue, as stretches of foes of one name, from `front` up to `back`. */
  private readonly queuedPacks: Pack<Foe>[];
  private readonly queuedCounts: number[] = [];
  private front = 0;
  private back = 0;

  constructor(run: Run, waves: readonly Wave[], frontage: number) {
    this.run = run;
    this.waves = waves.toSorted((a, b) => a.round - b.round);
    this.frontage = frontage;
    this.queuedPacks = waves.flatMap(({ foes }) => foes.map(({ pack }) => pack));
    this.packs = [...new Set(this.queuedPacks)];
    for (const pack of this.packs) pack.inPlay = true;
  }

  reset(): void {
    this.run.field.reset(this.packs, this.waves.length);
    this.nextWave = 0;
    this.arrived = 0;
    this.weapons = 0;
    this.front = 0;
    this.back = 0;
  }

  /** Whether any foe is in the queue or any wave is to come. */
  hasMore(): boolean {
    const { field } = this.run;
    return field.outstanding > field.size;
  }

  /** The waves due in this round join the back of the queue. */
  queueDue(): void {
    const { run, waves } = this;
    while (this.nextWave < waves.length && waves[this.nextWave].round === run.round) {
      const { when, foes, slot } = waves[this.nextWave++];
      run.field.outstanding--;
      if (when !== null && when() === 0) continue;
      const before = this.arrived;
      for (let i = 0; i < foes.length; i++) {
        const count = foes[i].amount();
        if (count === 0) continue;
        this.arrived += count;
        this.weapons += count * foes[i].pack.weapons;
        const excess = excessOf(this.arrived, this.weapons);
        if (excess !== undefined) throw refusal(excess, foes[i].place);
        run.field.outstanding += count;
        this.queuedPacks[this.back] = foes[i].pack;
        this.queuedCounts[this.back++] = count;
      }
      if (slot >= 0 && this.arrived > before) run.record[slot]++;
    }
  }

  /** Foes step from the front of the queue onto the field while there is room. */
  fillField(): void {
    const { run } = this;
    const { field } = run;
    while (this.front < this.back && field.size < this.frontage) {
      const pack = this.queuedPacks[this.front];
      const count = Math.min(this.queuedCounts[this.front], this.frontage - field.size);
      for (let i = 0; i < count; i++) {
        const foe = field.enter(pack);
        if (run.trace !== null) story.enters(run.trace, foe);
        run.arrive(foe);
      }
      this.queuedCounts[this.front] -= count;
      if (this.queuedCounts[this.front] === 0) this.front++;
    }
  }
}
