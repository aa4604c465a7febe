import { days } from "../chain.js";
import { stepKind } from "../compiler.js";
import { State } from "../creature.js";
import { OUTCOMES } from "../outcome.js";
import { choice, count, key, steps } from "../shape.js";
import * as story from "../story.js";
import { rollStep } from "./roll.js";

const restStep = stepKind({
  meaning: "cures, treatment, and days of recovery",
  fields: {
    cures: key(count, 0, "how many living infected members are cured"),
    days: key(days, 1, "days of recovery; 0 is a halt to patch up"),
  },
  compile({ cures }, { run }) {
    return () => {
      const { party } = run.side;
      for (let i = 0, left = cures; i < party.length && left > 0; i++) {
        if (party[i].state === State.Dead || party[i].history.daysInfected < 0) continue;
        party[i].history.daysInfected = -1;
        left--;
        if (run.trace !== null) story.cured(run.trace, party[i]);
      }
      run.treat();
    };
  },
  beginDay: (run) => run.recover(),
});

const groupStep = stepKind({
  meaning: "steps that belong together: a day on the road, a chapter, or just a spend",
  fields: { steps: key(steps, [], "the steps in the group") },
  compile: (values, compiler) => compiler.steps(values.steps),
});

const endStep = stepKind({
  meaning: "the run ends",
  fields: { outcome: key(choice(["loss", "win", "retreat"]), "loss", "how it ends") },
  compile(values, compiler) {
    const { run, layout, checks } = compiler;
    compiler.mayEnd(values.outcome, true);
    if (checks.isGiven(values, "days"))
      checks.warn(values, "days", "no days pass once the run has ended, so days changes nothing.");
    const outcome = OUTCOMES.indexOf(values.outcome);
    const cause = layout.cause("an end step");
    return () => {
      if (!run.testDefeat()) run.end(outcome, cause);
    };
  },
});

/** The kinds of step that need no keys of a system's own. */
export const sharedSteps = { roll: rollStep, rest: restStep, group: groupStep, end: endStep };
