import { type Member, State } from "./creature.js";
import type { Formula, Reading, Scope } from "./expression.js";
import { foldName, hint, indexOfName, quoted } from "./names.js";
import { type Place, refusal } from "./problems.js";
import type { Run } from "./run.js";
import type { ScenarioSpec } from "./scenario-fields.js";
import * as story from "./story.js";

export const READINGS = ["standing", "round", "dead", "killed"];

/** Each reading is resolved once, however many expressions hold it. */
const resolved = new WeakMap<Run, Map<string, Formula>>();

/** What a scenario's expressions may read of a run, and the dice they roll. */
export class RunScope implements Scope {
  private readonly run: Run;
  private readonly spec: ScenarioSpec;
  private readonly inFight: boolean;

  constructor(run: Run, spec: ScenarioSpec, inFight: boolean) {
    this.run = run;
    this.spec = spec;
    this.inFight = inFight;
  }

  reading(reading: Reading, place: Place): Formula {
    const known = resolved.get(this.run) ?? new Map<string, Formula>();
    const key = JSON.stringify([this.inFight, reading.name, reading.argument]);
    const formula = known.get(key) ?? this.resolve(reading, place);
    resolved.set(this.run, known.set(key, formula));
    return formula;
  }

  private resolve({ name, argument }: Reading, place: Place): Formula {
    const { run } = this;
    const word = foldName(name);
    if (!this.inFight && (word === "round" || word === "killed")) {
      throw refusal(`${word} is known only inside a fight: in its foes, waves, winWhen and fleeWhen.`, place);
    }
    if (word === "dead" || word === "killed") {
      if (argument === undefined) throw refusal(`${word} needs a name in brackets, as in ${word}(NAME).`, place);
      return word === "dead" ? this.dead(argument, place) : this.killed(argument, place);
    }
    if (argument !== undefined)
      throw refusal(`unknown function ${quoted(name)}. ${hint(name, ["dead", "killed"])}`, place);
    if (word === "standing") return () => run.side.partyStanding;
    if (word === "round") return () => run.round;
    const supplies = [...this.spec.supplies.keys()];
    const supply = indexOfName(name, supplies);
    if (supply >= 0) return () => run.supplies[supply];
    const known = [...supplies, "standing", ...(this.inFight ? ["round"] : [])];
    if (/^\d/.test(name)) throw refusal(`${quoted(name)} is neither a number nor a die.`, place);
    throw refusal(`unknown name ${quoted(name)}. ${hint(name, known)} (A param is written $${name}.)`, place);
  }

  dice(count: number, sides: number): Formula {
    const { run } = this;
    return () => {
      const faces: number[] | null = run.trace === null ? null : [];
      let total = 0;
      for (let i = 0; i < count; i++) {
        const face = run.dice.pick(sides) + 1;
        total += face;
        faces?.push(face);
      }
      if (run.trace !== null && faces !== null) story.dice(run.trace, sides, faces, total);
      return total;
    };
  }

  private dead(name: string, place: Place): Formula {
    const { party } = this.spec;
    const entry = find(
      name,
      party.map((member) => member.name),
      "party member",
      place,
    );
    const first = party.slice(0, entry).reduce((sum, { count }) => sum + count, 0);
    const members: Member[] = this.run.side.party.slice(first, first + party[entry].count);
    return () => {
      let dead = 0;
      for (let i = 0; i < members.length; i++) if (members[i].state === State.Dead) dead++;
      return dead;
    };
  }

  private killed(name: string, place: Place): Formula {
    const pack = this.run.field.packs[find(name, [...this.spec.foes.keys()], "foe", place)];
    return () => pack.killed;
  }
}

function find(name: string, names: readonly string[], noun: string, place: Place): number {
  const index = indexOfName(name, names);
  if (index < 0) throw refusal(`unknown ${noun} ${quoted(name)}. ${hint(name, names)}`, place);
  return index;
}
