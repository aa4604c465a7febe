/** The scenario's own rules by whose they are, so that each can be printed where it is needed. */

import type { Belongings, ChangedInput, OwnRules, Phrasebook } from "../../engine/compile/rule-compiler.js";
import type { Gear } from "../../engine/play/gear.js";
import { block, type Fact, type FactBlock, fact, inARow, present, type Track } from "../../engine/script/facts.js";
import type { AbilitySpec, Holder } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import type { PartyEntry, ResolvedAbility, ResolvedDeck } from "../resolve/form.js";
import { inRunningOrder } from "../resolve/holdings.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { BlockLines } from "./block-lines.js";
import { abilityName, howAbilitiesRun, orderFacts } from "./order.js";
import { sentenceOf } from "./outline.js";
import { cardsInWords, HANDED_TO, type ScenarioRules, sayStep } from "./rules.js";
import { StatFigures } from "./stat-figures.js";
import { sayCount, sayTerm } from "./terms.js";

export function phrasebookOf(brought: ScenarioRules, changes: readonly ChangedInput[]): Phrasebook {
  const { system, runtime, rules, facts, reach, entries, sources } = brought;
  const { ofKinds, ofScenario } = rules.repertoires;
  const say = (expression: Expression): string => sayTerm(rules.termOf(expression));
  const hasTurn = !system.lacks.includes("attack");
  const gear = new Map(sources.map(({ spec, source }) => [spec, source]));
  const gearSpecs = new Map([...gear].map(([spec, source]) => [source, spec]));
  const figures = new StatFigures(brought);

  const inPlay = (list: readonly ResolvedAbility[]): ResolvedAbility[] =>
    list.filter((each) => reach.abilities.has(each) && !each.isHidden);
  const lines = new BlockLines(brought, changes);
  const ofAbility = (ability: ResolvedAbility, sheets?: readonly SheetSpec[]): Fact => {
    const { text, parts } = lines.of(ability, sheets);
    return fact(abilityName(ability), text, parts);
  };
  /** Uses that come back each round are not worth ticking off. */
  const trackOf = (ability: ResolvedAbility): Track | false => {
    const { uses, per } = ability;
    return uses !== undefined && uses > 0 && per !== "round" && { label: abilityName(ability), boxes: uses };
  };
  const ofHanded = (ability: ResolvedAbility): Fact => {
    const { label, text, parts } = ofAbility(ability);
    const { for: whom = "scene" } = ability;
    return fact(label, whom === "scene" ? text : `For ${HANDED_TO[whom]}. ${text}`, parts);
  };
  const abilitiesOf = (specs: readonly AbilitySpec[] = []): ResolvedAbility[] =>
    inPlay(specs.flatMap((spec) => rules.abilities.get(spec) ?? []));
  /** `sheet` is missing for a foe that has the stats of whichever has turned into it. */
  const ofCreature = (
    sheet: SheetSpec | undefined,
    own: ResolvedAbility[],
    holder: Holder,
    { carried, ofFights }: Belongings,
  ): OwnRules => {
    const isHeld = ({ holders }: ResolvedAbility): boolean => holders.includes(holder);
    const held = {
      statuses: [],
      own,
      carried: carried.flatMap((piece) => abilitiesOf(gearSpecs.get(piece)?.abilities)),
      fight: abilitiesOf(ofFights).filter(isHeld),
      scenario: inPlay(ofScenario).filter(isHeld),
    };
    const all = inRunningOrder(held);
    return {
      stats: sheet === undefined ? [] : figures.of(sheet),
      abilities: own.map((ability) => ofAbility(ability, sheet === undefined ? lines.sheetsOf([holder]) : [sheet])),
      order: present(orderFacts(held, hasTurn)),
      tracks: present([
        ...inRunningOrder({ ...held, fight: [] }).map(trackOf),
        ...(sheet === undefined ? [] : figures.tracks(sheet, all)),
      ]),
    };
  };

  /** What a foe keeps of the one that has turned into it. */
  const inheritance = (isOnlyForm: boolean): Fact => {
    const names = figures.shown.map((stat) => rules.stats.names[stat]);
    const kept = inARow([
      "its place in the order",
      ...names.map((name) => `its ${name}`),
      "all the harm that it has taken",
    ]);
    const label = isOnlyForm ? "Only as another's new form" : "As another's new form";
    return fact(
      label,
      `The foe that turns into this keeps ${kept}. The change cannot kill it. All else is as printed here.`,
    );
  };

  const deckOf = (deck: ResolvedDeck): FactBlock =>
    block(`The deck ${deck.name}`, [
      fact("Drawing", "A drawn card stays out. When the deck is empty, all its cards go back in."),
      ...cardsInWords(deck, runtime).map(({ name, text, parts }) => fact(name, text, parts)),
    ]);

  return {
    say,
    count: (expression) => sayCount(rules.termOf(expression)),
    madeOf: (spec) => (entries.get(spec) as PartyEntry).members,
    gearOf: (spec) => gear.get(spec) as Gear,
    ofMember: (spec, belongings) =>
      ofCreature(entries.get(spec)?.sheet, abilitiesOf(spec.abilities), "side", belongings),
    kindsIn: (listed, specs) => reach.kindsIn(listed, abilitiesOf(specs)),
    ofFoe(index, belongings) {
      const kind = rules.kinds[index];
      const stepsOn = reach.foes.has(kind);
      const own = ofCreature(stepsOn ? kind.sheet : undefined, inPlay(ofKinds[index]), "foe", belongings);
      return facts.becomable.has(kind) ? { ...own, stats: [...own.stats, inheritance(!stepsOn)] } : own;
    },
    ofGear(piece) {
      const { when, tags = [], abilities: specs } = gearSpecs.get(piece) ?? {};
      return present([
        tags.length > 0 && sentenceOf(`counts as ${inARow(tags)}`),
        when && sentenceOf(`used only while ${say(when)}`),
        ...abilitiesOf(specs).map((each) => {
          const { label, text, parts } = ofAbility(each);
          return { text: `${label}: ${text}`, parts };
        }),
      ]);
    },
    ofFight: (specs) => abilitiesOf(specs).map(ofHanded),
    ofEffects(label, specs) {
      const step = rules.standalone.filter((rule) => rule.type === "step").find(({ written }) => written === specs);
      const shown = (step?.effects ?? []).map((effect) => lines.bookkeeping.takenFrom(effect));
      const { text, parts } = sayStep("as the scene begins", shown, runtime);
      return fact(label, text, parts);
    },
    usualStats: () => figures.usual(),
    shared() {
      const drawn = new Set(reach.verbs.flatMap((verb) => (verb.type === "draw" ? verb.deck : [])));
      return [
        howAbilitiesRun(reach, hasTurn),
        block("Special rules in every scene", inPlay(ofScenario).map(ofHanded)),
        block("Rules that several share", lines.definitions()),
        figures.rules(),
        ...rules.decks.filter((deck) => drawn.has(deck)).map(deckOf),
      ].filter(({ facts }) => facts.length > 0);
    },
  };
}
