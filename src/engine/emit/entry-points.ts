/** Writes the routines by which the chain and a system's rules enter the emitted code. */

import type { Codes } from "../../emit/builder.js";
import type { Code, Int } from "../../emit/code.js";
import { Event } from "../../schema/effects.js";
import type { CompiledRules } from "../play/compiled-rules.js";
import type { Creature } from "../play/creature.js";
import type { HarmSource } from "../play/gear.js";
import type { FigureRows } from "../record/metric.js";
import { CreatureCode, type SideOf } from "./creature-code.js";
import { announce, DEPARTURE, resolve } from "./events.js";
import type { FightEmitter } from "./fight-emitter.js";
import { type Act, attack, dismiss, fell, harm, isSaved, kill, slay } from "./harm.js";
import { Observations } from "./observations.js";
import { writeRecorder } from "./recorder.js";
import { playRounds } from "./rounds.js";
import { chooseFoe } from "./turns.js";

export function writeEntryPoints(fight: FightEmitter, gauges: readonly FigureRows[]): void {
  const { code, runtime, abilities } = fight;
  const define = <Name extends keyof CompiledRules>(
    name: Name,
    parameters: string,
    write: (...values: Codes<Parameters<CompiledRules[Name]>>) => void,
  ): void =>
    code.export(code.routine(name, parameters.split(" ").filter(Boolean), write as () => void), (value) =>
      // V8 then takes it for a constant. Had they been assigned by name, it would keep them all in a hash table.
      Object.defineProperty(runtime.rules, name, { value, writable: true }),
    );
  const actOf = (by: Code<Creature | null>, target: Code<Creature>, side: SideOf, source: Code<HarmSource>): Act => ({
    by: CreatureCode.of(fight, by, "either", "maybe"),
    target: CreatureCode.of(fight, target, side),
    source,
  });
  const member = (row: Int) => fight.creature(row, "side");
  const anyone = (row: Int) => fight.creature(row, "either");

  define("playRounds", "inHand", (inHand) => playRounds(fight, inHand));
  define("chooseFoe", "member", (member) =>
    code.return(chooseFoe(fight, CreatureCode.of(fight, member, "side"), runtime.dice)),
  );
  define("attack", "by target source natural", (by, target, source, natural) =>
    code.if(runtime.abilities !== null, () => attack(fight, actOf(by, target, "either", source), natural)),
  );
  for (const [name, side] of [
    ["harmFoe", "foe"],
    ["harmMember", "side"],
  ] as const)
    define(name, "by target source amount part kind", (by, target, source, amount, part, kind) =>
      code.return(harm(fight, { ...actOf(by, target, side, source), amount, part, kind })),
    );
  define("fell", "by target source", (by, target, source) => fell(fight, actOf(by, target, "side", source)));
  define("kill", "by target source", (by, target, source) => kill(fight, actOf(by, target, "side", source)));
  define("slay", "by target source", (by, target, source) => slay(fight, actOf(by, target, "foe", source)));
  define("dismiss", "foe", (foe) => dismiss(fight, CreatureCode.of(fight, foe, "foe")));
  define("modifierOf", "creature", (row) => code.return(abilities.modifierOf(anyone(row))));
  define("conceive", "member", (row) => abilities.conceive(member(row)));
  define("complete", "member", (row) => abilities.complete(member(row)));
  define("isHelpless", "creature", (row) => code.return(abilities.isHelpless(anyone(row))));
  define("responseOf", "creature source", (row, source) =>
    anyone(row).bySide((creature) => code.return(abilities.responseOf(creature, source))),
  );
  define("isSaved", "by target source harm", (by, target, source, amount) => {
    const act = actOf(by, target, "either", source);
    act.target.bySide((victim) => code.return(isSaved(fight, { ...act, target: victim }, amount)));
  });
  define("depart", "member", (row) => abilities.answer(DEPARTURE, { holder: member(row) }));
  define("endFight", "", () => abilities.endFight());
  define("forgetAllies", "", () => abilities.forgetAllies());
  for (const [name, moment, event] of [
    ["rest", "rest", Event.Rest],
    ["endDay", "day", Event.Day],
  ] as const)
    define(name, "", () =>
      abilities.countAfter(moment, () => {
        announce(fight, event);
        resolve(fight);
      }),
    );
  define("readGauges", "values", (values) => writeRecorder(code, gauges, values));
  define("record", "values", (values) => writeRecorder(code, runtime.layout.readings, values));
  define("resolve", "", () => resolve(fight));
  if (!runtime.choices.isInPlay) return;
  const observations = new Observations(fight);
  define("observeChooser", "chooser", (chooser) => observations.chooser(anyone(chooser)));
  define("observeTarget", "chooser target", (chooser, target) => observations.target(anyone(chooser), anyone(target)));
  define("observeMembers", "", () => observations.members());
}
