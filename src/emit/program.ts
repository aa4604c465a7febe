/** An emitted program, with one plan's numbers and objects. Plans whose programs read alike share the machine code. */

const MOST_KEPT = 64;
/** V8 reaches into a typed array more slowly if it has 64 bytes or fewer. */
const LEAST_NUMBERS = 17;
/** V8 keeps an object with many more fields than this as a hash table. */
const OBJECTS_IN_GROUP = 100;

/** A program's functions, which read the numbers and objects of the plan that was loaded last. */
interface Compiled {
  exports: readonly unknown[];
  numbers: Int32Array;
  setObjects(objects: readonly unknown[]): void;
  loaded: Program;
}

/**
 * By text, the most recently used last. V8 optimises each for as long as it is kept, so a study warms up once. Each holds
 * on to the plan that was loaded last, and so is kept only while one of its plans is in use.
 */
const kept = new Map<string, WeakRef<Compiled>>();

/**
 * How a program's text reaches a plan's object. It is a field, since V8 takes a field for a constant until it is first
 * changed: a plan that is played alone loses nothing by the sharing.
 */
export function objectPath(index: number, name: string): string {
  return `${groupOf(index)}.${name}`;
}

function groupOf(index: number): string {
  return `plan${Math.floor(index / OBJECTS_IN_GROUP) || ""}`;
}

export class Program {
  private readonly compiled: Compiled;
  private readonly numbers: Int32Array;
  private readonly objects: readonly unknown[];

  /** `constants` and `objects` come with the names by which the text knows them. */
  constructor(
    readonly text: string,
    constants: ReadonlyMap<unknown, string>,
    numbers: readonly number[],
    objects: ReadonlyMap<string, unknown>,
  ) {
    const source = sourceOf(text, [...constants.values()], [...objects.keys()]);
    const key = `${numbers.length}\n${source}`;
    this.numbers = Int32Array.from(numbers);
    this.objects = [...objects.values()];
    this.compiled = kept.get(key)?.deref() ?? this.compile(source, [...constants.keys()]);
    kept.delete(key);
    kept.set(key, new WeakRef(this.compiled));
    for (const old of kept.keys()) if (kept.size > MOST_KEPT) kept.delete(old);
  }

  get exports(): readonly unknown[] {
    return this.compiled.exports;
  }

  /** Must be called before any of the exports, and again once another plan has been played. */
  load(): void {
    const { compiled } = this;
    if (compiled.loaded === this) return;
    compiled.loaded = this;
    compiled.numbers.set(this.numbers);
    compiled.setObjects(this.objects);
  }

  private compile(source: string, constants: readonly unknown[]): Compiled {
    const numbers = new Int32Array(Math.max(this.numbers.length, LEAST_NUMBERS));
    numbers.set(this.numbers);
    const compiled: Compiled = { exports: [], numbers, setObjects() {}, loaded: this };
    compiled.exports = new Function("host", "given", "objects", source)(
      compiled,
      [numbers, ...constants],
      this.objects,
    );
    return compiled;
  }
}

function sourceOf(text: string, constants: readonly string[], objects: readonly string[]): string {
  const lines = [`"use strict";`, `const [numbers, ${constants.join(", ")}] = given;`];
  for (let first = 0; first < objects.length; first += OBJECTS_IN_GROUP) {
    const fields = objects.slice(first, first + OBJECTS_IN_GROUP).map((name, i) => `${name}: objects[${first + i}]`);
    lines.push(`const ${groupOf(first)} = { ${fields.join(", ")} };`);
  }
  const assignments = objects.map((name, i) => `${objectPath(i, name)} = objects[${i}];`);
  return [...lines, `host.setObjects = (objects) => { ${assignments.join(" ")} };`, text].join("\n");
}
