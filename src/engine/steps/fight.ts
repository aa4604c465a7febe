import { Period } from "../../schema/effects.js";
import { constantOf, type Expression, mayHold, printTerm, termsIn, truthOf } from "../../schema/expression.js";
import { truthGiven } from "../../schema/folding.js";
import { foldName, LIMITS } from "../../schema/messages.js";
import { type Fields, references, sparse, type Values } from "../../schema/shape.js";
import type { Compiler, StepKind } from "../compile/compiler.js";
import { compileDeployment, compileMap, zoneNamed } from "../compile/maps.js";
import { isStandoff, OUT_OF_RANGE, warnOfUnreachable } from "../compile/out-of-range.js";
import { RULE_COMPILER, type Setup, STEP } from "../compile/setup.js";
import type { Action } from "../play/chain.js";
import { State } from "../play/creature.js";
import { cells, FightCell } from "../play/fight-state.js";
import type { Game } from "../play/game.js";
import { crowdProblem } from "../play/queue.js";
import type { Runtime } from "../play/runtime.js";
import * as story from "../play/story.js";
import { type Fight, FightEnding, type Wave } from "../play/waves.js";
import { NO_MAP, type ZoneMap } from "../play/zone-map.js";
import { NO_DEPLOYMENT } from "../play/zones.js";
import { Cause, whenever } from "../record/causes.js";
import { StepFigure, waveSlot } from "../record/layout.js";
import { Outcome } from "../record/outcome.js";
import type { ProbeOwner } from "../record/probes.js";
import { partialTactics } from "../scenario-fields.js";
import { sketchOf } from "../script/map-sketch.js";
import type { OwnWords } from "../script/narrator.js";
import { allWavesOf, type FightValues, fightFields, wavesToExpect } from "./fight-keys.js";
import { fightWords } from "./fight-words.js";

const enum Result {
  Won,
  Fled,
  Avoided,
}

/**
 * Compiles a system's own keys of a fight, given the kinds of foe that it lists. The function that it returns sets
 * the scene for one visit, and returns false if the party talks its way out of the fight.
 */
type Opening<G, F extends Fields> = (values: Values<F>, game: G, setup: Setup, kinds: number[]) => () => boolean;

/** `tactics` are the keys of a member's. */
export function fightStep<G extends Game, F extends Fields>(
  tactics: Fields,
  fields?: F,
  opening: Opening<G, F> = () => () => true,
  ownWords: OwnWords<Values<F>, G> = () => [],
): StepKind<G> {
  return {
    meaning: "a fight against waves of foes",
    fields: {
      ...fightFields,
      tactics: sparse(
        references(partialTactics(tactics)),
        "tactics for this fight alone: of the party, the foes, or one by name",
      ),
      ...fields,
    },
    results: () => ["won", "fled", "avoided"],
    setbacks: ["fled"],
    waves: ({ waves }: FightValues & Values<F>) =>
      waves.map(({ round, when }) => ({ round, when: when && printTerm(when.term) })),
    words: (values: FightValues & Values<F>, narrator) => fightWords(values, ownWords(values, narrator), narrator),
    compile(values: FightValues & Values<F>, compiler): Action {
      const { runTotals, trace } = compiler.runtime;
      const map = compileMap(values, compiler.setup);
      const waves = compileWaves(values, map, compiler);
      const kinds = waves.flatMap(({ foes }) => foes.map(({ pack }) => pack.kind));
      const open = opening(values, compiler.game, compiler.setup, kinds);
      const fight = compileFight(values, map, waves, compiler);
      return (stream) => {
        if (open()) return fight(stream);
        runTotals.countResult(Result.Avoided);
        if (trace !== null) story.result(trace, "There is no fight.");
      };
    },
  };
}

function compileWaves(values: FightValues, map: ZoneMap, compiler: Compiler): Wave[] {
  const { checks, setup, cast } = compiler;
  const { spec, field } = compiler.runtime;
  const names = [...spec.foes.keys()];
  if (!checks.isGiven(values, "foes") && values.waves.length === 0) {
    checks.refuse(values, undefined, "a fight needs foes or waves, as in foes: { NAME: 3 }.");
  }
  for (const wave of values.waves.filter(({ round }) => round > spec.rules.maxRounds)) {
    checks.warn(
      wave,
      "round",
      "this wave is due after rules.maxRounds, so it never comes, and the fight waits for it.",
    );
  }
  let certain = 0;
  let weapons = 0;
  const compileFoes = (foes: ReadonlyMap<string, Expression>): Wave["foes"] =>
    [...foes].flatMap(([name, expression]) => {
      const kind = checks.resolve(foes, name, name, names, "foe", "foes");
      const amount = setup.amount(expression, true);
      if (kind < 0) return [];
      const pack = field.packs[kind];
      const count = constantOf(expression);
      cast.listed.add(pack);
      pack.mayAppear ||= count !== 0;
      certain += count ?? 0;
      weapons += (count ?? 0) * pack.weapons;
      const message = crowdProblem(certain, weapons);
      if (message !== undefined) {
        checks.problems.push({ place: expression.place, message });
        certain = Number.NEGATIVE_INFINITY;
        weapons = Number.NEGATIVE_INFINITY;
      }
      return [{ pack, amount, place: expression.place }];
    });
  return allWavesOf(values).map((wave, index) => ({
    index,
    round: wave.round,
    slot: index === 0 ? -1 : waveSlot(compiler.step, index - 1),
    when: compiler.optionalCondition(wave.when, true),
    zone: zoneNamed(map, wave, "at", wave.at, checks),
    foes: compileFoes(wave.foes),
  }));
}

function compileFight(values: FightValues, map: ZoneMap, waves: readonly Wave[], compiler: Compiler): Action {
  const { runtime, step } = compiler;
  const { spec, runTotals, system, game } = runtime;
  const inOrder = waves.toSorted((a, b) => a.round - b.round);
  const { frontage, clearWins, winWhen, fleeWhen } = values;
  const listed = inOrder.flatMap(({ foes }) => foes.map(({ pack }) => pack));
  const fight: Fight = {
    number: compiler.setup[RULE_COMPILER].addFight(values.abilities ?? [], step.name),
    waves: inOrder,
    packs: [],
    frontage: frontage === "unlimited" ? LIMITS.foesInFight : frontage,
    deployment: NO_DEPLOYMENT,
    adoptTactics: null,
    clearWins: compiler.optionalCondition(clearWins, true),
    winWhen: compiler.optionalCondition(winWhen, true),
    fleeWhen: compiler.optionalCondition(fleeWhen, true),
  };
  runtime.fights.push(fight);
  const { map: zones } = values;
  const say = (amount: Expression): string => compiler.setup[RULE_COMPILER].say(amount);
  if (zones !== undefined)
    runtime.layout.maps.set(step.path, () => sketchOf(zones, wavesToExpect(values), fight.deployment, runtime, say));
  compiler.cast.tactics.addFight(fight, values.tactics);
  const owner = compiler.setup[STEP];
  let countEnding: ((ending: FightEnding) => void) | null = null;
  compiler.setup.lastChecks.push(() => {
    fight.packs = [...new Set([...listed, ...runtime.field.summoned])];
    fight.deployment = compileDeployment(map, values, runtime, compiler.checks);
    warnOfUnreachable(fight, values, compiler);
    if (runtime.field.hasSpawning && clearWins === undefined && winWhen !== undefined && readsRound(winWhen))
      countEnding = earlyWinCounter(runtime, winWhen, owner);
  });
  if (clearWins !== undefined && truthOf(clearWins) === false && !mayHold(winWhen))
    compiler.checks.refuse(
      values,
      "clearWins",
      "an empty field does not win this fight, and nothing else does. Say what does, as in winWhen: round >= 6.",
    );
  if (fleeWhen === undefined && values.fled !== undefined)
    compiler.checks.warn(values, "fled", "without fleeWhen the party never flees, so fled changes nothing.");
  const flight = fleeWhen === undefined ? Cause.None : flightCause(fleeWhen, compiler.setup);
  const apart = () => `neither side is in range of the other, and ${runtime.layout.causes.inWords(Cause.OutOfRounds)}`;
  const standoff = map.size > 1 ? compiler.setup.cause(OUT_OF_RANGE, apart) : Cause.None;
  const mayFlee = mayHold(fleeWhen);
  compiler.mayEnd("wipe");
  if (!isSureIn(spec.rules.maxRounds, winWhen)) compiler.mayEnd("stalemate");
  if (mayFlee && values.fled === undefined) compiler.mayEnd("retreat");
  const won = compiler.branch(values.won);
  const fled =
    values.fled === undefined ? () => runTotals.end(Outcome.Retreat, flight) : compiler.branch(values.fled, mayFlee);

  return (stream) => {
    const { rounds, kills, record } = runTotals;
    runTotals.fights++;
    if (runtime.zones.isInPlay) runtime.zones.deploy(fight.deployment, fight.packs.length);
    fight.adoptTactics?.();
    system.hooks.beginFight(game);
    runtime.renew(Period.Fight);
    runTotals.observer?.beginFight();
    runtime.beginFight(fight);
    if (map !== NO_MAP) {
      runTotals.observer?.zones.beginFight(step.index);
      runtime.movement.tellStarts(runtime.side, fight.deployment);
    }
    const ending = runtime.rules.playRounds(fight);
    const stalledBy = ending === FightEnding.Stalemate && isStandoff(compiler) ? standoff : Cause.OutOfRounds;
    countEnding?.(ending);
    runTotals.observer?.endFight();
    cells[FightCell.Round] = 0;
    runtime.zones.isSpread = false;
    record[step.slot + StepFigure.Rounds] += runTotals.rounds - rounds;
    record[step.slot + StepFigure.Kills] += runTotals.kills - kills;
    let goesOn = false;
    if (ending === FightEnding.Wiped) runtime.casualties.testWipe();
    else if (ending === FightEnding.Stalemate) runTotals.end(Outcome.Stalemate, stalledBy);
    else goesOn = closeFight(runtime, ending);
    runTotals.observer?.zones.endFight();
    if (goesOn) (ending === FightEnding.Won ? won : fled)(stream);
  };
}

function flightCause(fleeWhen: Expression, setup: Setup): number {
  const words = () => `the party flees ${whenever(setup[RULE_COMPILER].say(fleeWhen))}`;
  return setup.cause(`fleeWhen ${printTerm(fleeWhen.term)}`, words);
}

/** Whether a `winWhen` such as `round >= 10` is sure to hold in a round. */
function isSureIn(round: number, winWhen: Expression | undefined): boolean {
  return winWhen !== undefined && truthGiven(winWhen, new Map([["round", round]])) === true;
}

function readsRound({ term }: Expression): boolean {
  return termsIn(term).some((part) => part.type === "reading" && foldName(part.name) === "round");
}

/** Counts the visits that an empty field wins before `winWhen` would. Such a fight may be meant as a hold-out. */
function earlyWinCounter(runtime: Runtime, winWhen: Expression, owner: ProbeOwner): (ending: FightEnding) => void {
  const answers = runtime.layout.probes.add("empty field", owner, winWhen);
  let named = 1;
  while (named <= runtime.spec.rules.maxRounds && !isSureIn(named, winWhen)) named++;
  return (ending) => {
    answers.count(ending === FightEnding.Won && runtime.isDecided() && runtime.round < named);
  };
}

/** Winds up a fight that was won or fled. Returns whether the run goes on. */
function closeFight(runtime: Runtime, ending: FightEnding): boolean {
  const { side, trace } = runtime;
  runtime.runTotals.countResult(ending === FightEnding.Won ? Result.Won : Result.Fled);
  if (trace !== null) story.result(trace, ending === FightEnding.Won ? "The fight is won." : "The party gets away.");
  runtime.endFight();
  for (let i = 0; ending === FightEnding.FledOnFoot && i < side.members.length; i++) {
    const member = side.members[i];
    if (member.state === State.Fallen && !side.isSheltered(member)) runtime.casualties.lose(member, Cause.LeftBehind);
  }
  const { members } = side;
  side.fightEnded();
  if (side.members !== members) runtime.rules.forgetAllies();
  return !runtime.casualties.testDefeat();
}
