/** Puts a compiled scenario into words. No run depends on any of this. */

import { sumSimple } from "simple-statistics";
import type { AbilitySpec, Trigger } from "../../schema/effects.js";
import { constantOf, type Expression, mayHold, plainDice, type Term, truthOf } from "../../schema/expression.js";
import { indexOfName } from "../../schema/names.js";
import type { StepSpec, Values } from "../../schema/shape.js";
import type { Compiler } from "../compile/compiler.js";
import type { ChangedInput, OwnRules } from "../compile/rule-compiler.js";
import { RULE_COMPILER } from "../compile/setup.js";
import { laidOver, writtenTacticsOf } from "../compile/tactics.js";
import { type Unmodelled, unmodelledOfFoe, unmodelledOfMember } from "../compile/unmodelled.js";
import type { stepFields } from "../play/chain.js";
import type { Game } from "../play/game.js";
import type { MemberSpec, ScenarioSpec } from "../scenario-fields.js";
import { allWavesOf, type FightValues } from "../steps/fight-keys.js";
import type { System } from "../system.js";
import { aimRule, exposureFigure, foeAim, memberAim, playsAsWritten, wayOfPlaying } from "./aiming.js";
import {
  block,
  counted,
  type Fact,
  type FactBlock,
  fact,
  figure,
  inARow,
  paragraph,
  present,
  type Script,
  type ScriptScene,
  type Some,
  sentence,
  TACTICS,
} from "./facts.js";
import { MapWords } from "./maps.js";
import { type Narrator, type StatBlock, supplyWords } from "./narrator.js";
import { inPlayOf } from "./survey.js";

/** How many of a foe to expect at once, where its number cannot be told beforehand. */
const A_FEW = 4;

const AMOUNTS = fact(
  "Amounts",
  "Dice are rolled anew each time. Foes, damage or supplies that come to less than 0 count as 0.",
);

export class ScriptWriter {
  private readonly narrator: Narrator<Game>;
  private readonly maps = new MapWords(this.system, this.compiler);
  /** The most of each foe that one fight lists. */
  private readonly crowds = new Map<string, number>();
  /** The fights that have abilities, with the kinds of foe that may be in each. */
  private readonly fights: { abilities: readonly AbilitySpec[]; kinds: ReadonlySet<number> }[];

  constructor(
    private readonly system: System,
    private readonly compiler: Compiler,
    changes: readonly ChangedInput[],
  ) {
    const { game, checks, runtime, setup } = compiler;
    const inPlay = inPlayOf(system, compiler);
    const absent = present<Trigger>([!inPlay.hasStep("rest") && "rest", !inPlay.hasDays && "day"]);
    this.narrator = {
      ...setup[RULE_COMPILER].phrasebook(changes, absent),
      ...inPlay,
      game,
      checks,
      foesPickEvenly: runtime.aim.isEven,
      rangeOf: this.maps.rangeOf,
      fieldOf: (fight) => this.maps.ofFight(fight),
      blocksOf: (members) => members.filter(({ count }) => count > 0).map((member) => this.member(member)),
    };
    this.fights = this.narrator.stepsOf<FightValues>("fight").flatMap((fight) => {
      const { abilities } = fight;
      if (abilities === undefined) return [];
      const names = allWavesOf(fight).flatMap(({ foes }) => [...foes.keys()]);
      const listed = names.map((name) => indexOfName(name, [...runtime.spec.foes.keys()]));
      return { abilities, kinds: this.narrator.kindsIn(listed, abilities) };
    });
  }

  script(): Script {
    const { narrator, system } = this;
    const { scenario } = narrator;
    const scenes = scenario.chain.map((step) => this.scene(step));
    const supplies = block(
      "Supplies",
      [
        ...[...scenario.supplies].map(([name, start]) => figure(name, start)),
        fact("Spending", "A supply never goes below 0."),
      ],
      [...scenario.supplies.keys()].map((label) => ({ label, boxes: 0 })),
    );
    const usual = this.tactics(scenario.tactics);
    const tactics = usual !== "" && fact(TACTICS, `The odds take it that a member ${usual}.`);
    return {
      ends: this.ends(),
      party: narrator.blocksOf(scenario.party),
      stores: present([scenario.supplies.size > 0 && supplies, ...system.words.stores(scenario, narrator)]),
      foes: this.foes(),
      scenes,
      usualStats: narrator.usualStats(),
      houseRules: narrator.shared(),
      primer: [
        block("The rules in brief", [
          this.rounds(),
          ...system.words.primer(scenario, narrator),
          aimRule(this.compiler.runtime),
          AMOUNTS,
          tactics,
        ]),
        ...this.maps.rules(),
      ],
    };
  }

  private rounds(): Fact | false {
    const { narrator, compiler } = this;
    const limit = counted(narrator.scenario.rules.maxRounds, "round");
    return (
      narrator.hasStep("fight") &&
      paragraph("A fight", [
        "Foes that are due step on as a round begins. Then each creature that stands takes one turn.",
        "Unless its scene says otherwise, the party wins once no foe is left or still to come.",
        compiler.runtime.layout.possible.has("stalemate") && `Undecided after ${limit}, it is a defeat.`,
      ])
    );
  }

  private ends(): Fact[] {
    const { loseWhen } = this.narrator.scenario;
    const hasEnding = this.narrator.hasStep("end");
    return [
      fact("Victory", `The party comes through the last scene${hasEnding ? ", or a scene says so" : ""}.`),
      fact(
        "Defeat",
        sentence(
          [
            `no member is left standing${this.narrator.hasStep("allies") ? ", even if an ally is" : ""}`,
            loseWhen && mayHold(loseWhen) && `after any scene or fight ${this.narrator.say(loseWhen)}`,
            this.compiler.runtime.layout.possible.has("retreat") &&
              "the party retreats, where a scene says that this ends the game",
            hasEnding && "a scene says so",
          ],
          "; or ",
        ),
      ),
    ];
  }

  private tactics(tactics: ScenarioSpec["tactics"]): string {
    const { system, narrator } = this;
    if (!playsAsWritten(tactics)) return wayOfPlaying(tactics);
    const picks = narrator.hasStep("fight") && (!system.lacks.includes("attack") || narrator.powers.picks);
    const clauses = [picks && memberAim(tactics, system), ...system.words.tactics(tactics, narrator)];
    return present([...clauses, this.maps.wayOf(tactics.move)]).join("; ");
  }

  private member(spec: MemberSpec): FactBlock {
    const { narrator } = this;
    const base = this.system.words.member(narrator.madeOf(spec)[0], narrator);
    const ofFights = this.fights.flatMap(({ abilities }) => abilities);
    const usual = narrator.scenario.tactics;
    const played = laidOver(usual, spec.tactics);
    const tactics = this.tactics(played);
    const own = narrator.ofMember(spec, { carried: base.carried ?? [], ofFights, chooses: !playsAsWritten(played) });
    const all = [
      ...factsOf(base, own, tactics === this.tactics(usual) ? [] : [tactics]),
      lackOf(unmodelledOfMember(spec)),
      exposureFigure(spec.exposure),
    ];
    return { ...block(spec.name, all, [...base.tracks, ...own.tracks], spec.count), count: spec.count };
  }

  private foes(): FactBlock[] {
    const { narrator } = this;
    const { runtime } = this.compiler;
    // Unless foes are spawned, one that no fight lists comes only of another's turning into it.
    const unlisted = runtime.field.hasSpawning ? A_FEW : Math.min(A_FEW, sumSimple([...this.crowds.values()]) || A_FEW);
    return runtime.field.packsMet.map((pack) => {
      const { breed, kind } = pack;
      const base = this.system.words.foe(breed, narrator);
      const ofFights = this.fights.filter(({ kinds }) => kinds.has(kind)).flatMap(({ abilities }) => abilities);
      const written = writtenTacticsOf(pack, runtime);
      const chooses = !playsAsWritten(written);
      const own = narrator.ofFoe(kind, { carried: base.carried ?? [], ofFights, chooses });
      const aim = foeAim(pack, this.system, runtime);
      const tactics = present([aim, !chooses && written.move && this.maps.wayOf(written.move)]);
      const all = [...factsOf(base, own, tactics), lackOf(unmodelledOfFoe(breed.name, runtime))];
      return block(breed.name, all, [...base.tracks, ...own.tracks], this.crowds.get(breed.name) || unlisted);
    });
  }

  private scene({ kind, name, values }: StepSpec): ScriptScene {
    const { narrator, crowds } = this;
    const stepKind = this.system.steps[kind];
    const {
      facts = [],
      waves = [],
      branches = [],
      blocks = [],
      results = {},
      ...words
    } = stepKind.words(values, narrator);
    const common = values as Values<typeof stepFields>;
    const { days } = common;

    const names = [...narrator.scenario.foes.keys()];
    const here = new Map<string, number>();
    const arrivals = waves.flatMap(({ wave, foes }) =>
      [...foes].map(([written, amount]) => {
        const foe = names[indexOfName(written, names)];
        here.set(foe, (here.get(foe) ?? 0) + Math.max(0, mostOf(amount.term) ?? A_FEW));
        return { wave, foe, count: narrator.say(amount) };
      }),
    );
    for (const [foe, count] of here) crowds.set(foe, Math.max(count, crowds.get(foe) ?? 0));

    const passing = `${counted(days, "day")}${stepKind.restful ? " of rest" : ""} ${days === 1 ? "passes" : "pass"}.`;
    const path = narrator.checks.pathOf(values);
    return {
      path,
      name,
      kind: words.kind,
      before: this.before(common),
      arrivals,
      map: this.compiler.runtime.layout.maps.get(path)?.(),
      facts: present(facts),
      branches: present(branches)
        .filter(({ steps, otherwise }) => steps.length > 0 || otherwise !== undefined)
        .map(({ lead, steps, otherwise = "" }) => ({ lead, otherwise, scenes: steps.map((step) => this.scene(step)) })),
      after: days === 0 ? [] : [fact("Then", passing)],
      blocks,
      results,
    };
  }

  private before({ times, when, spend, gain, do: effects }: Values<typeof stepFields>): Fact[] {
    const { narrator } = this;
    const holds = when === undefined || truthOf(when);
    const fixed = constantOf(times);
    if (fixed === 0 || holds === false) return [fact("Skipped", "This scene is not played.")];
    const each = fixed === 1 ? "" : ", each time";
    const repeats = `Play it ${narrator.count(times)} times${fixed === undefined ? "; work the number out once" : ""}.`;
    return present([
      fixed !== 1 && fact("Repeat", repeats),
      holds === undefined && fact(`Only if${each}`, `${narrator.say(when as Expression)}.`),
      spend.size > 0 && fact(`Spend${each}`, `${supplyWords(spend, narrator)}.`),
      gain.size > 0 && fact(`Gain${each}`, `${supplyWords(gain, narrator)}.`),
      effects !== undefined && narrator.ofEffects(`First${each}`, effects),
    ]);
  }
}

/** Gear has its abilities under it, so the creature's own come before the system's lines: that is how they run. */
function factsOf(base: StatBlock, { stats, abilities, order }: OwnRules, tactics: string[]): Some<Fact> {
  const facts = present(base.facts);
  // The creature's tactics and those of its abilities share one line.
  const ofAbilities = order.find(({ label }) => label === TACTICS);
  const allTactics = present([tactics.length > 0 && sentence(tactics, "; "), ofAbilities?.text]);
  return [
    ...facts.filter(({ brief }) => brief),
    ...stats,
    ...abilities,
    ...facts.filter(({ brief }) => !brief),
    ...order.filter((each) => each !== ofAbilities),
    allTactics.length > 0 && fact(TACTICS, allTactics.join(" "), ofAbilities?.parts),
  ];
}

function lackOf({ lacks }: Unmodelled): Fact | false {
  return lacks.length > 0 && fact("Not modelled", `The odds leave out ${inARow(lacks).replace(/\.$/, "")}.`);
}

/** The most that numbers and plain dice can add up to. */
function mostOf(term: Term): number | undefined {
  if (term.type === "number") return term.value;
  if (term.type === "dice") {
    const dice = plainDice(term);
    return dice && dice.count * dice.sides;
  }
  if (term.type !== "operation") return undefined;
  const [left, right] = [mostOf(term.left), mostOf(term.right)];
  if (left === undefined || right === undefined) return undefined;
  if (term.operator === "-") return term.right.type === "number" ? left - right : left;
  return term.operator === "+" ? left + right : undefined;
}
