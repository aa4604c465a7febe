/** Puts a compiled scenario into words. No run depends on any of this. */
import { constantOf, type Expression, plainDice, type Term, truthOf } from "../../schema/expression.js";
import { indexOfName } from "../../schema/names.js";
import type { StepSpec, Values } from "../../schema/shape.js";
import type { Compiler } from "../compile/compiler.js";
import { LANGUAGE } from "../compile/setup.js";
import type { stepFields } from "../play/chain.js";
import type { Game } from "../play/game.js";
import type { MemberSpec, ScenarioSpec } from "../scenario-fields.js";
import type { System } from "../system.js";
import { aimRule, exposureFigure, foeAim, memberAim } from "./aiming.js";
import {
  type Block,
  block,
  type Fact,
  fact,
  figure,
  howMany,
  present,
  type Scene,
  type Script,
  sentence,
  TACTICS,
} from "./facts.js";
import { type Narrator, supplyWords } from "./narrator.js";

/** How many of a foe to expect at once, where its number cannot be told beforehand. */
const A_FEW = 4;

const AMOUNTS = fact(
  "Amounts",
  "Dice are rolled anew each time. Foes, damage or supplies that come to less than 0 count as 0.",
);

export function scriptOf(system: System, compiler: Compiler): Script {
  return new Writer(system, compiler).script();
}

class Writer {
  private readonly narrator: Narrator<Game>;
  /** The most of each foe that one fight lists. */
  private readonly crowds = new Map<string, number>();

  constructor(
    private readonly system: System,
    private readonly compiler: Compiler,
  ) {
    const { game, checks, referee, setup } = compiler;
    const { spec, field, layout } = referee;
    this.narrator = {
      ...setup[LANGUAGE].phrasebook(),
      game,
      checks,
      scenario: spec,
      breeds: field.packs.filter(({ mayAppear }) => mayAppear).map(({ breed }) => breed),
      equipment: [...layout.equipment.keys()],
      foesPickEvenly: referee.aim.isEven,
      hasStep: (kind) => layout.steps.some((step) => step.kind === kind),
      blocksOf: (members) => members.filter(({ count }) => count > 0).map((member) => this.member(member)),
    };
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
    const tactics = fact(TACTICS, `The odds take it that a member ${this.tactics(scenario.tactics)}.`);
    return {
      ends: this.ends(),
      party: narrator.blocksOf(scenario.party),
      stores: present([scenario.supplies.size > 0 && supplies, ...system.words.stores(scenario, narrator)]),
      foes: this.foes(),
      scenes,
      houseRules: narrator.shared(),
      primer: [
        block("The rules in brief", [
          ...system.words.primer(scenario, narrator),
          aimRule(this.compiler.referee),
          AMOUNTS,
          tactics,
        ]),
      ],
    };
  }

  private ends(): Fact[] {
    const { loseWhen } = this.narrator.scenario;
    const mayHold = loseWhen !== undefined && truthOf(loseWhen) !== false;
    const hasEnding = this.narrator.hasStep("end");
    return [
      fact("Victory", `The party comes through the last scene${hasEnding ? ", or a scene says so" : ""}.`),
      fact(
        "Defeat",
        sentence(
          [
            "no member is left standing",
            mayHold && `after any scene or fight ${this.narrator.say(loseWhen)}`,
            this.compiler.referee.layout.possible.has("retreat") &&
              "the party retreats, where a scene says that this ends the game",
            hasEnding && "a scene says so",
          ],
          "; or ",
        ),
      ),
    ];
  }

  private tactics(tactics: ScenarioSpec["tactics"]): string {
    return present([memberAim(tactics), ...this.system.words.tactics(tactics)]).join("; ");
  }

  private member(spec: MemberSpec): Block {
    const { narrator } = this;
    const { facts, tracks } = this.system.words.member(narrator.madeOf(spec)[0], narrator);
    const own = narrator.ofMember(spec);
    const given = Object.entries(spec.tactics).filter(([, value]) => value !== undefined);
    const usual = narrator.scenario.tactics;
    const tactics = this.tactics({ ...usual, ...Object.fromEntries(given) });
    const all = [
      ...facts,
      exposureFigure(spec.exposure),
      ...own.facts,
      tactics !== this.tactics(usual) && fact(TACTICS, sentence([tactics])),
    ];
    return { ...block(spec.name, all, [...tracks, ...own.tracks], spec.count), count: spec.count };
  }

  private foes(): Block[] {
    const { narrator } = this;
    const { referee } = this.compiler;
    return referee.field.packs
      .filter(({ mayAppear }) => mayAppear)
      .map((pack) => {
        const { breed, kind } = pack;
        const { facts, tracks } = this.system.words.foe(breed, narrator);
        const own = narrator.ofFoe(kind);
        const aim = foeAim(pack, this.system, referee);
        const all = [...facts, ...own.facts, aim !== undefined && fact(TACTICS, sentence([aim]))];
        return block(breed.name, all, [...tracks, ...own.tracks], this.crowds.get(breed.name) || A_FEW);
      });
  }

  private scene({ kind, name, values }: StepSpec): Scene {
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

    const passing = `${howMany(days, "day")}${stepKind.restful ? " of rest" : ""} ${days === 1 ? "passes" : "pass"}.`;
    return {
      path: narrator.checks.pathOf(values),
      name,
      kind: words.kind,
      before: this.before(common),
      arrivals,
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
