import type { Compiler } from "../../engine/compiler.js";
import { foldName, quoted } from "../../engine/names.js";
import type { System } from "../../engine/system.js";
import { fields, type Spec } from "./fields.js";
import type { Game } from "./game.js";
import { GAUGES, METRICS, Referee } from "./referee.js";
import { STARTER } from "./starter.js";
import { steps } from "./steps.js";
import { BUILT_IN_FOES } from "./zombie-classes.js";

export const zsf: System<Spec, Game> = {
  id: "zsf",
  title: "ZSF",
  credit: "ZSF (Zombie Survival Fight) is by its community of game masters, among them TrueWolves.",
  fields,
  builtInFoes: BUILT_IN_FOES,
  steps,
  metrics: METRICS,
  gauges: GAUGES,
  odds: { faces: () => undefined, difficulties: {} },
  starter: STARTER,
  setUp: (spec, setup) => new Referee(spec, setup),
  finishSetUp(compiler: Compiler<Game>) {
    const { run, checks } = compiler;
    run.manaLockRounds = compiler.amount(run.rules.manaLockRounds, true);

    for (const { mayCome, sample } of run.field.packs) {
      if (!mayCome) for (const weapon of sample.profile.weapons) weapon.label = "";
    }
    for (const favours of run.favoured) {
      favours.forEach((element, index) => {
        if (!run.elements.has(foldName(element)))
          checks.warn(favours, index, `no spell has the element ${quoted(element)}.`);
      });
    }
  },
};
