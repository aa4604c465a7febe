/** Typed expressions of an emitted program. `Builder` makes the first of them, and turns them into statements. */

/** A plain value stands in the program's text, so it must never be one of a scenario's: see `Builder.number`. */
export type Operand<T> = Code<T> | (T & (number | boolean | null));

export type Int = Code<number>;
export type Bool = Code<boolean>;

type KeysOf<T, Value> = { [K in keyof T & string]: T[K] extends Value ? K : never }[keyof T & string];
export type MethodOf<T> = KeysOf<T, (...values: never[]) => unknown>;

function textOf<T>(operand: Operand<T>): string {
  if (operand instanceof Code) return operand.text;
  return typeof operand === "number" && operand < 0 ? `(${operand})` : String(operand);
}

/** The same where it stands alone, and needs no brackets. */
export function bare<T>(operand: Operand<T>): string {
  return operand instanceof Code ? operand.bare : String(operand);
}

/** An expression whose value is a `T`. It has no effects, and is worked out anew wherever it is used. */
export class Code<T> {
  /** Only for the compiler, which needs a member to tell one `T` from another. */
  declare readonly type: T;

  readonly text: string;

  constructor(
    readonly bare: string,
    needsBrackets = false,
  ) {
    this.text = needsBrackets ? `(${bare})` : bare;
  }

  plus(this: Int, other: Operand<number>): Int {
    return other === 0 ? this : binary(this, "+", other);
  }

  minus(this: Int, other: Operand<number>): Int {
    return binary(this, "-", other);
  }

  times(this: Int, other: Operand<number>): Int {
    return binary(this, "*", other);
  }

  /** The same number, which must fit in 32 bits, as V8's quickest kind. It also makes 0 of −0. */
  whole(this: Int): Int {
    return binary(this, "|", 0);
  }

  /** For numbers that are sets of bits. */
  withBits(this: Int, other: Operand<number>): Int {
    return binary(this, "|", other);
  }

  abs(this: Int): Int {
    return new Code(`Math.abs(${this.bare})`);
  }

  atLeast(this: Int, least: Operand<number>): Int {
    return new Code(`Math.max(${this.bare}, ${bare(least)})`);
  }

  atMost(this: Int, most: Operand<number>): Int {
    return new Code(`Math.min(${this.bare}, ${bare(most)})`);
  }

  is(other: Operand<T>): Bool {
    return binary(this, "===", other);
  }

  isNot(other: Operand<T>): Bool {
    return binary(this, "!==", other);
  }

  lt(this: Int, other: Operand<number>): Bool {
    return binary(this, "<", other);
  }

  le(this: Int, other: Operand<number>): Bool {
    return binary(this, "<=", other);
  }

  gt(this: Int, other: Operand<number>): Bool {
    return binary(this, ">", other);
  }

  ge(this: Int, other: Operand<number>): Bool {
    return binary(this, ">=", other);
  }

  and(this: Bool, other: Operand<boolean>): Bool {
    return other === true ? this : binary(this, "&&", other);
  }

  or(this: Bool, other: Operand<boolean>): Bool {
    return other === false ? this : binary(this, "||", other);
  }

  not(this: Bool): Bool {
    return new Code(`!${this.text}`);
  }

  choose<R>(this: Bool, ifTrue: Operand<R>, ifFalse: Operand<R>): Code<R> {
    return new Code(`${this.text} ? ${textOf(ifTrue)} : ${textOf(ifFalse)}`, true);
  }

  /** 1 or 0, without a branch that the processor could mispredict. */
  asNumber(this: Bool): Int {
    return new Code(`+${this.text}`, true);
  }

  field<K extends keyof T & string>(name: K): Variable<T[K]> {
    return new Variable(`${this.text}.${name}`);
  }

  at<List extends ArrayLike<unknown>>(this: Code<List>, index: Operand<number>): Variable<List[number]> {
    return new Variable(`${this.text}[${bare(index)}]`);
  }

  /** For a value that has been tested, or is known, not to be null. */
  present(): Code<NonNullable<T>> {
    return new Code(this.text);
  }
}

/** An expression that can be assigned to: a local, a field or an element. */
export class Variable<T> extends Code<T> {
  declare readonly isAssignable: true;
}

/** A routine's parameter, as something that it may assign to. */
export function parameter<T>({ text }: Code<T>): Variable<T> {
  return new Variable(text);
}

export function literal<T extends number | boolean | null>(value: T): Code<T extends number ? number : T> {
  return new Code(textOf<T>(value));
}

function binary<T, R>(left: Code<T>, operator: string, right: Operand<T>): Code<R> {
  return new Code(`${left.text} ${operator} ${textOf(right)}`, true);
}
