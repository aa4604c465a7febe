/** The one door through which a system sees the engine. What is not here is not a rule's to touch. */

export type { Checks } from "../schema/checks.js";
export { gearFields } from "../schema/effects.js";
export { constantOf, type Expression, type Formula, inRange, printTerm } from "../schema/expression.js";
export { grouped, LIMITS } from "../schema/limits.js";
export { findKeyword, foldName, listed, quoted, teachSpellings } from "../schema/names.js";
export * from "../schema/shape.js";
export { inherit } from "./compile/base-foe.js";
export type { StepKind } from "./compile/compiler.js";
export type { Reading } from "./compile/language.js";
export type { Setup } from "./compile/setup.js";
export { type Breed, Creature, State } from "./play/creature.js";
export { Game } from "./play/game.js";
export { Carried, type CreatureFormula, Gear, Source, Uses } from "./play/gear.js";
export type { Hooks } from "./play/hooks.js";
export { Blow } from "./play/house-rules.js";
export { type Gauge, type Measure, mean, rate } from "./record/metric.js";
export { describeRoll, rollOf, type Trace } from "./record/trace.js";
export { memberFields, scenarioFields, sharedRules, sharedTactics } from "./scenario-fields.js";
export * from "./script/facts.js";
export type { Narrator, StatBlock, StepWords, SystemWords } from "./script/narrator.js";
export { commonSteps, ownStep } from "./steps/common.js";
export { fightStep } from "./steps/fight.js";
export { lootStep } from "./steps/loot.js";
export type { OutcomeTable } from "./steps/roll.js";
export { taskStep } from "./steps/task.js";
export { type Build, defineSystem, type Sheet, type System } from "./system.js";
