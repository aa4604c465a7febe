import { Dice } from "../../src/dice/dice.js";
import { seedKey } from "../../src/dice/seed.js";
import { lineInWords } from "../../src/engine/record/line-words.js";
import { OUTCOMES } from "../../src/engine/record/outcome.js";
import { Trace } from "../../src/engine/record/trace.js";
import { loadScenario } from "../../src/index.js";
import { planOf } from "../../src/scenario/compile.js";
import { Tally } from "../../src/stats/tally.js";

/** Dice that follow a script, and throw on a roll of the wrong die or one too many. */
class ScriptedDice extends Dice {
  constructor(script) {
    super();
    this.rolls = [...script.replace(/#.*/g, "").matchAll(/\S+/g)].map(([word]) => {
      const [, sides, face] = /^d(\d+)=(\d+)$/.exec(word) ?? [];
      if (!(Number(face) >= 1 && Number(face) <= Number(sides)))
        throw new Error(`"${word}" is not a roll such as d6=4`);
      return { sides: Number(sides), face: Number(face) };
    });
    this.made = 0;
  }

  beginStream() {}

  /** Abilities roll from the same script. */
  fork() {
    return this;
  }

  choose(count) {
    return this.roll(count) - 1;
  }

  pickOf({ at, size }) {
    return at[this.pick(size)];
  }

  pickByWeight({ at, size }, weights) {
    const faces = at.slice(0, size).flatMap((each, i) => new Array(weights[i]).fill(each));
    return faces[new Set(faces).size === 1 ? 0 : this.roll(faces.length) - 1];
  }

  roll(sides) {
    const next = this.rolls[this.made++];
    if (next === undefined) throw new Error(`The script has run out, and the rules roll a d${sides}`);
    if (next.sides !== sides) throw new Error(`Roll ${this.made} is a d${next.sides}, but the rules roll a d${sides}`);
    return next.face;
  }
}

/** A system's own dice, which all show one face. Abilities roll from the script. */
class LoadedDice extends Dice {
  constructor(face, scripted) {
    super();
    this.roll = () => face;
    this.fork = () => scripted;
  }
}

function playOnce(scenario, script, trace, systemFace) {
  const dice = new ScriptedDice(script);
  const plan = planOf(scenario.wire, { dice: systemFace ? new LoadedDice(systemFace, dice) : dice, trace });
  const { steps, gauges } = plan.layout;
  plan.play(seedKey("unused"), 1, new Tally(steps.length * gauges.length));
  if (dice.made < dice.rolls.length)
    throw new Error(`${dice.rolls.length - dice.made} rolls of the script are left over`);
  return plan;
}

/**
 * Plays one run of a scenario (a plain object) on a script such as "d6=4 d10=7 # a comment". A random pick among n is
 * a dn, one by exposure is a die of the total, a pick among one rolls nothing, and a d14 to d18 is a d12. Fails on a
 * missing, wrong or leftover roll. With a `systemFace` the system's own dice all show that, and the script has only the
 * abilities' dice.
 *
 * Returns the metrics by name, with `outcome`, the trace's `events`, their texts as `story`, the short `lines` as a
 * terminal indents them, and the `record` with its `layout` and the `observer`.
 */
export function play(input, script = "", systemFace = 0) {
  const scenario = loadScenario(input);
  const trace = new Trace(10_000);
  const story = () => trace.events.map(({ text }) => text).join("\n");
  try {
    const { runTotals, layout, observer } = playOnce(scenario, script, trace, systemFace);
    if (playOnce(scenario, script, null, systemFace).runTotals.record.join() !== runTotals.record.join())
      throw new Error("Tracing changed the run");
    const metrics = Object.fromEntries(layout.metrics.map(({ name }, slot) => [name, runTotals.record[slot]]));
    return {
      ...metrics,
      outcome: OUTCOMES[runTotals.outcome],
      events: trace.events,
      story: story(),
      lines: trace.finish().map((line) => "  ".repeat(line.depth) + lineInWords(line)),
      layout,
      record: runTotals.record,
      observer,
    };
  } catch (error) {
    error.message += `. The run so far:\n${story()}`;
    throw error;
  }
}

/** The short lines of what is done in a run's rounds, indented only by the deeds that enclose them. */
export const deedsOf = ({ lines }) =>
  lines.filter((line) => /^ {4}(?!Initiative|.* onto the field)/.test(line)).map((line) => line.slice(4));
