import { type Formula, plainDice, type Reading, type Roll, type Scope } from "../../schema/expression.js";
import { foldName, hint, indexOfName, type Place, quoted, refusal } from "../../schema/messages.js";
import { State } from "../play/creature.js";
import type { Referee } from "../play/referee.js";
import * as story from "../play/story.js";

export const READINGS = ["standing", "round", "dead", "killed"];

/** What a scenario's expressions may read of a run, and the dice they roll. */
export class RunScope implements Scope {
  private readonly referee: Referee;
  private readonly inFight: boolean;
  /** Each reading is resolved once, however many expressions hold it. */
  private readonly resolved = new Map<string, Formula>();

  constructor(referee: Referee, inFight: boolean) {
    this.referee = referee;
    this.inFight = inFight;
  }

  reading(reading: Reading, place: Place): Formula {
    if (reading.ofTarget) throw refusal("there is no target here.", place);
    const key = JSON.stringify([reading.name, reading.argument]);
    const formula = this.resolved.get(key) ?? this.resolve(reading, place);
    this.resolved.set(key, formula);
    return formula;
  }

  private resolve({ name, argument }: Reading, place: Place): Formula {
    const { referee } = this;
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
    if (word === "standing") return () => referee.side.partyStanding;
    if (word === "round") return () => referee.round;
    const supplies = [...this.referee.spec.supplies.keys()];
    const supply = indexOfName(name, supplies);
    if (supply >= 0) return () => referee.supplies[supply];
    const known = [...supplies, "standing", ...(this.inFight ? ["round"] : [])];
    if (/^\d/.test(name)) throw refusal(`${quoted(name)} is neither a number nor a die.`, place);
    throw refusal(`unknown name ${quoted(name)}. ${hint(name, known)} (A param is written $${name}.)`, place);
  }

  census(_: unknown, place: Place): Formula {
    throw refusal("a run cannot count creatures yet.", place);
  }

  dice(roll: Roll, place: Place): Formula {
    const plain = plainDice(roll);
    if (plain === undefined) throw refusal("a run rolls only plain dice yet.", place);
    const { count, sides } = plain;
    const { referee } = this;
    return () => {
      const faces: number[] | null = referee.trace === null ? null : [];
      let total = 0;
      for (let i = 0; i < count; i++) {
        const face = referee.dice.pick(sides) + 1;
        total += face;
        faces?.push(face);
      }
      if (referee.trace !== null && faces !== null) story.dice(referee.trace, sides, faces, total);
      return total;
    };
  }

  private dead(name: string, place: Place): Formula {
    const { party } = this.referee.spec;
    const entry = find(
      name,
      party.map((member) => member.name),
      "party member",
      place,
    );
    const first = party.slice(0, entry).reduce((sum, { count }) => sum + count, 0);
    const end = first + party[entry].count;
    const members = this.referee.side.party;
    return () => {
      let dead = 0;
      for (let i = first; i < end; i++) if (members[i].state === State.Dead) dead++;
      return dead;
    };
  }

  private killed(name: string, place: Place): Formula {
    const { field, spec } = this.referee;
    const kind = find(name, [...spec.foes.keys()], "foe", place);
    return () => field.packs[kind].killed;
  }
}

function find(name: string, names: readonly string[], noun: string, place: Place): number {
  const index = indexOfName(name, names);
  if (index < 0) throw refusal(`unknown ${noun} ${quoted(name)}. ${hint(name, names)}`, place);
  return index;
}
