/**
 * Builds a JavaScript program for one scenario. Nothing of a user's gets into its text: numbers, names and objects are
 * handed in beside it. So no text can become code, and scenarios that differ only in their numbers share one program.
 */
import { type Bool, bare, Code, type Int, type MethodOf, type Operand, Variable } from "./code.js";
import { objectPath, Program } from "./program.js";

/** What a call is given. Any value but a number, a boolean or null is handed in beside the text, as by `Builder.object`. */
export type Arguments<Values> = { [K in keyof Values]: Code<Values[K]> | Values[K] };
type ValueOf<T> = T extends Code<infer Value> ? Value : T;
export type Codes<Values> = { [K in keyof Values]: Code<Values[K]> };
type AnyFunction = (...values: never[]) => unknown;

/** A function of the program. Its body is written only if something calls or exports it. */
export interface Routine<F extends AnyFunction> {
  readonly name: string;
  readonly parameters: readonly string[];
  write(...parameters: Codes<Parameters<F>>): void;
}

export class Builder {
  private readonly numbers: number[] = [];
  /** By the names that the text knows them by. */
  private readonly objects = new Map<string, unknown>();
  private readonly objectPaths = new Map<unknown, string>();
  private readonly shared = new Map<unknown, string>();
  private readonly wanted = new Set<Routine<AnyFunction>>();
  private readonly exported: { name: string; receive(compiled: never): void }[] = [];
  /** The statements of the routine in hand, and how deep in its blocks the next one lies. */
  private lines: string[] = [];
  private depth = 0;
  private readonly nameCounts = new Map<string, number>();

  /** One of the scenario's numbers, which fits in 32 bits. Equal ones are kept apart, or the text would depend on them. */
  number(value: number): Int {
    return new Code(`numbers[${this.numbers.push(value) - 1}]`);
  }

  /** A list of such numbers, and the way to read one. */
  table(values: readonly number[]): (index: Int) => Int {
    const first = this.numbers.length;
    for (const value of values) this.numbers.push(value);
    return (index) => new Code(`numbers[${index.plus(first).bare}]`);
  }

  /** Any other value of this plan's, such as a name, a function or one of the engine's lists. Equal texts are kept apart. */
  object<T>(value: T): Code<T> {
    const known = this.objectPaths.get(value);
    if (known !== undefined) return new Code(known);
    const name = this.fresh(hintFor(value));
    const path = objectPath(this.objects.size, name);
    this.objects.set(name, value);
    if (typeof value !== "string") this.objectPaths.set(value, path);
    return new Code(path);
  }

  /** A value that is the same for every plan on this thread. V8 can treat it as a constant. No other value may ever have its name. */
  constant<T>(name: string, value: T): Code<T> {
    if (!this.shared.has(value)) this.shared.set(value, name);
    return new Code(this.shared.get(value) as string);
  }

  /** `name` and `parameters` are for whoever reads the program. */
  routine<F extends AnyFunction>(name: string, parameters: readonly string[], write: Routine<F>["write"]): Routine<F> {
    return { name: this.fresh(name), parameters, write };
  }

  /** `receive` is given the function as the program is linked. */
  export<F extends AnyFunction>(routine: Routine<F>, receive: (compiled: F) => void): void {
    this.exported.push({ name: this.want(routine), receive });
  }

  /** Works an expression out here, once. */
  value<T>(name: string, value: Operand<T>): Code<T> {
    return new Code(this.declare("const", name, bare(value)));
  }

  variable<T>(name: string, initial: Operand<T>): Variable<T> {
    return new Variable(this.declare("let", name, bare(initial)));
  }

  set<T>(variable: Variable<T>, value: Operand<NoInfer<T>>): void {
    this.line(`${variable.text} = ${bare(value)};`);
  }

  add(variable: Variable<number>, amount: Operand<number>): void {
    this.line(`${variable.text} += ${bare(amount)};`);
  }

  /** Calls a routine, or a function of the host's, here and now. */
  call<F extends AnyFunction>(callee: Routine<F> | F, ...values: Arguments<Parameters<F>>): Code<ReturnType<F>> {
    return this.invoke(typeof callee === "function" ? this.object(callee).text : this.want(callee), values);
  }

  /** Calls a method, here and now. */
  send<T extends object, K extends MethodOf<ValueOf<T>>>(
    receiver: T,
    method: K,
    ...values: Arguments<Parameters<Extract<ValueOf<T>[K], AnyFunction>>>
  ): Code<ReturnType<Extract<ValueOf<T>[K], AnyFunction>>> {
    return this.invoke(`${(receiver instanceof Code ? receiver : this.object(receiver)).text}.${method}`, values);
  }

  /** A condition that is known already leaves only the branch that it takes. */
  if(condition: Operand<boolean>, then: () => void, otherwise?: () => void): void {
    if (typeof condition === "boolean") {
      (condition ? then : otherwise)?.();
      return;
    }
    const start = this.lines.length;
    this.block(`if (${condition.bare})`, then);
    const middle = this.lines.length;
    this.block("else", () => otherwise?.());
    // A block of two lines is empty, and a condition has no effects.
    if (this.lines.length === middle + 2) this.lines.length = middle === start + 2 ? start : middle;
  }

  /** The value of one of two branches. Only that one's statements run. */
  either<T>(condition: Operand<boolean>, then: () => Code<T>, otherwise: () => Code<T>): Code<T> {
    if (typeof condition === "boolean") return condition ? then() : otherwise();
    const result = new Variable<T>(this.fresh("either"));
    this.line(`let ${result.text};`);
    this.if(
      condition,
      () => this.set(result, then()),
      () => this.set(result, otherwise()),
    );
    return result;
  }

  /** Runs the case for a number, if there is one. */
  switch(on: Int, cases: readonly (readonly [number, () => void])[]): void {
    if (cases.length === 0) return;
    this.block(`switch (${on.bare})`, () => {
      for (const [number, write] of cases)
        this.block(`case ${number}:`, () => {
          write();
          this.line("break;");
        });
    });
  }

  /** Counts up from `from` to below `to`, which is worked out anew before each pass. */
  count(from: Operand<number>, to: Operand<number>, write: (counter: Int) => void): void {
    const counter = this.fresh("i");
    this.block(`for (let ${counter} = ${bare(from)}; ${new Code<number>(counter).lt(to).bare}; ${counter}++)`, () =>
      write(new Code(counter)),
    );
  }

  while(condition: Bool | true, write: () => void): void {
    this.block(`while (${bare<boolean>(condition)})`, write);
  }

  /** If what `write` writes should throw, what `recover` writes is run. */
  try(write: () => void, recover: (error: Code<unknown>) => void): void {
    const error = this.fresh("error");
    this.block("try", write);
    this.block(`catch (${error})`, () => recover(new Code(error)));
  }

  /** A block that `write` may leave early, by the function that it is given. */
  escapable(write: (leave: () => void) => void): void {
    const label = this.fresh("block");
    this.block(`${label}:`, () => write(() => this.line(`break ${label};`)));
  }

  return<T>(value?: Operand<T>): void {
    this.line(value === undefined ? "return;" : `return ${bare(value)};`);
  }

  /** Writes every routine that is wanted, and hands out the exports. */
  link(): Program {
    const functions: string[] = [];
    // The loop also comes to the routines that these call.
    for (const { name, parameters, write } of this.wanted) {
      this.lines = [];
      this.block(`const ${name} = (${parameters.join(", ")}) =>`, () =>
        (write as (...values: unknown[]) => void)(...parameters.map((parameter) => new Code(parameter))),
      );
      functions.push(withoutUnreadResults(`${this.lines.join("\n")};`));
    }
    const text = `${functions.join("\n")}\nreturn [${this.exported.map(({ name }) => name).join(", ")}];`;
    const program = new Program(text, this.shared, this.numbers, this.objects);
    for (const [i, { receive }] of this.exported.entries()) receive(program.exports[i] as never);
    return program;
  }

  private want<F extends AnyFunction>(routine: Routine<F>): string {
    this.wanted.add(routine as never);
    return routine.name;
  }

  private invoke<R>(callee: string, values: readonly unknown[]): Code<R> {
    const operands = values.map((value) => bare(isOperand(value) ? value : this.object(value)));
    return new Code(this.declare("const", "v", `${callee}(${operands.join(", ")})`));
  }

  private declare(keyword: string, hint: string, initial: string): string {
    const name = this.fresh(hint);
    this.line(`${keyword} ${name} = ${initial};`);
    return name;
  }

  /** The number keeps it apart from parameters, from JavaScript's own words, and from others of its hint. */
  private fresh(hint: string): string {
    const count = (this.nameCounts.get(hint) ?? 0) + 1;
    this.nameCounts.set(hint, count);
    return `${hint}${count}`;
  }

  private block(head: string, write: () => void): void {
    this.line(`${head} {`);
    this.depth++;
    write();
    this.depth--;
    this.line("}");
  }

  private line(text: string): void {
    this.lines.push("  ".repeat(this.depth) + text);
  }
}

function isOperand(value: unknown): value is Operand<unknown> {
  return value instanceof Code || value === null || typeof value === "number" || typeof value === "boolean";
}

/** A call whose result nothing reads is left as a plain statement. */
function withoutUnreadResults(text: string): string {
  const read = new Set(text.match(/(?<!const )\bv\d+\b/g));
  return text.replace(/const (v\d+) = /g, (declaration, name) => (read.has(name) ? declaration : ""));
}

/** The letters of its class's or function's name, which is never a user's. A minifier may have left it none. */
function hintFor(value: unknown): string {
  const { name } = typeof value === "function" ? value : (value as object).constructor;
  return name.replace(/[^a-z]/gi, "").replace(/^./, (first) => first.toLowerCase()) || "rule";
}
