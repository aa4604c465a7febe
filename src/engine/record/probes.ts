/** Probes count how a scenario's conditions and amounts come out, so that a report can say what never happened. */
import { getOrMake } from "../../schema/collections.js";
import { type Expression, plainDice, printSigned, truthOf } from "../../schema/expression.js";
import { folded } from "../../schema/folding.js";
import type { Place } from "../../schema/messages.js";
import type { Sums } from "../../stats/sums.js";

/**
 * What a probe asks: whether a `condition` held; whether an `amount` was below 0; whether a `share`, which is a quotient
 * that is then multiplied, was rounded down to 0 when it had a remainder; or, of a fight's `winWhen`, whether an
 * `empty field` won first.
 */
export type ProbeKind = "condition" | "amount" | "share" | "empty field";

/** The ability, step or weapon in which an expression is written. An ability's label is known only once all are. */
export interface ProbeOwner {
  readonly label: string;
}

/** How often the answer was no, and how often yes. */
export class Answers {
  no = 0;
  yes = 0;

  count(isYes: boolean): void {
    if (isYes) this.yes++;
    else this.no++;
  }
}

export interface Probe {
  readonly kind: ProbeKind;
  readonly owner: ProbeOwner;
  readonly text: string;
  readonly place: Place;
  readonly answers: Answers;
}

export class Probes {
  readonly all: Probe[] = [];
  private readonly known = new Map<ProbeOwner, Map<string, Answers>>();

  /** Undefined for a condition that reads and rolls nothing, such as a param that switches a rule off. */
  ofCondition(owner: ProbeOwner, condition: Expression): Answers | undefined {
    return truthOf(condition) === undefined ? this.add("condition", owner, condition) : undefined;
  }

  /** Undefined for a plain number or roll that cannot be below 0. */
  ofAmount(owner: ProbeOwner, amount: Expression): Answers | undefined {
    const { term } = amount;
    const isSafe = term.type === "number" ? term.value >= 0 : term.type === "dice" && plainDice(term) !== undefined;
    return isSafe ? undefined : this.add("amount", owner, amount);
  }

  /** Expressions of one owner that read alike share a probe, since a report could not tell them apart. */
  add(kind: ProbeKind, owner: ProbeOwner, { term, place }: Expression): Answers {
    const text = printSigned(folded(term));
    const own = getOrMake(this.known, owner, () => new Map());
    return getOrMake(own, `${kind} ${text}`, () => {
      const answers = new Answers();
      this.all.push({ kind, owner, text, place, answers });
      return answers;
    });
  }

  clear(): void {
    for (const { answers } of this.all) Object.assign(answers, { no: 0, yes: 0 });
  }

  /** Keyed by index into `all`. */
  list(): Sums {
    return this.all.flatMap(({ answers: { no, yes } }, index) => (no + yes > 0 ? [[index, [no, yes]] as const] : []));
  }
}

/** A condition that also counts its answers. */
export function counting<Subject = void>(holds: (subject: Subject) => number, answers: Answers | undefined) {
  if (answers === undefined) return holds;
  return (subject: Subject): number => {
    const answer = holds(subject);
    answers.count(answer !== 0);
    return answer;
  };
}

/** An amount: below 0 it counts as 0, and `answers` notes that it was. */
export function fromZero<Subject = void>(amountOf: (subject: Subject) => number, answers: Answers | undefined) {
  return (subject: Subject): number => {
    const amount = amountOf(subject);
    answers?.count(amount < 0);
    return Math.max(0, amount);
  };
}
