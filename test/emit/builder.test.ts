import { describe, expect, test } from "vitest";
import { Builder } from "../../src/emit/builder.js";
import { literal } from "../../src/emit/code.js";

/** A program of one function of `x`. */
function built(write) {
  const code = new Builder();
  const exports = [];
  const main = code.routine("main", ["x"], (x) => write(code, x));
  code.export(main, (compiled) => exports.push(compiled));
  const program = code.link();
  program.load();
  return { program, run: exports[0] };
}

describe("the builder", () => {
  test("writes loops, branches and variables", () => {
    const { run } = built((code, x) => {
      const sum = code.variable("sum", 0);
      code.count(0, x, (i) => code.if(i.isNot(2), () => code.add(sum, i.times(-3))));
      code.return(sum);
    });
    expect(run(5)).toBe(-3 * (1 + 3 + 4));
  });

  test("runs only the branch whose value is taken", () => {
    const calls = [];
    const note = (name) => calls.push(name);
    const { run } = built((code, x) => {
      const branch = (name) => () => code.call(note, code.object(name));
      code.return(code.either(x.gt(0), branch("above"), branch("below")));
    });
    expect([run(1), run(-1), calls]).toEqual([1, 2, ["above", "below"]]);
  });

  test("makes a call whose result nothing reads", () => {
    const list = [];
    const { run, program } = built((code, x) => code.send(code.object(list), "push", x));
    run(7);
    expect(list).toEqual([7]);
    expect(program.text).not.toContain("const v");
  });

  test("leaves out a routine that nothing calls, and a branch that is never taken", () => {
    const { program } = built((code) => {
      const idle = code.routine("idle", [], () => code.return(1));
      code.if(false, () => code.call(idle));
      code.return(literal(2));
    });
    expect(program.text).not.toContain("idle");
  });

  test("keeps a scenario's text out of the program", () => {
    const { run, program } = built((code) => code.return(code.object('"; throw 1; "')));
    expect(run()).toBe('"; throw 1; "');
    expect(program.text).not.toContain("throw");
  });

  test("does so too for a text that a call is given as it is", () => {
    const list = [];
    const { run, program } = built((code) => code.send(list, "push", '"; throw 1; "', "", 7, null));
    run();
    expect(list).toEqual(['"; throw 1; "', "", 7, null]);
    expect(program.text).not.toContain("throw");
  });

  test("programs that differ in their numbers and texts share one function, and each has its own once loaded", () => {
    const [first, second] = [
      [1, 1, "a", "a"],
      [2, 5, "bb", "c"],
    ].map(([m, n, ...texts]) =>
      built((code) => {
        const [s, t] = texts.map((text) => code.object(text).field("length"));
        code.return(code.number(m).plus(code.number(n)).plus(s).plus(t));
      }),
    );
    expect(second.run).toBe(first.run);
    expect(second.run()).toBe(10);
    first.program.load();
    expect(first.run()).toBe(4);
  });
});
