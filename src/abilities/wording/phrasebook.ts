/** The scenario's own rules by whose they are, so that each can be printed where it is needed. */

import type { Belongings, OwnRules, Phrasebook } from "../../engine/compile/rule-compiler.js";
import type { Gear } from "../../engine/play/gear.js";
import {
  block,
  type Fact,
  type FactBlock,
  fact,
  inARow,
  present,
  type Saying,
  TACTICS,
  type Track,
} from "../../engine/script/facts.js";
import type { AbilitySpec, Holder } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { PartyEntry, ResolvedAbility, ResolvedDeck } from "../resolve/form.js";
import { inRunningOrder } from "../resolve/holdings.js";
import { BlockLines } from "./block-lines.js";
import { abilityName, howAbilitiesRun, orderFacts } from "./order.js";
import { sentenceOf } from "./outline.js";
import { cardsInWords, HANDED_TO, sayStep, tacticsInWords } from "./rules.js";
import { isWorthTicking, StatFigures } from "./stat-figures.js";
import { type Bearer, Bearing, innateFacts } from "./statuses.js";
import { sayCount, sayTerm } from "./terms.js";

const ALL_STATUSES = fact(
  "Any status",
  "A creature has it once: given again, it starts anew. A turn that is under way as it is given does not count. One that goes by rounds or turns also ends with the fight.",
);

export function phrasebookOf(brought: ScenarioRules): Phrasebook {
  const { runtime, rules, facts, reach } = brought;
  const { entries, sources, repertoires } = rules;
  const say = (expression: Expression): string => sayTerm(rules.termOf(expression));
  const gear = new Map(sources.map(({ spec, source }) => [spec, source]));
  const gearSpecs = new Map([...gear].map(([spec, source]) => [source, spec]));
  const figures = new StatFigures(brought);

  const lines = new BlockLines(brought);
  const inEveryScene = reach.printed(repertoires.ofScenario);
  const bearing = new Bearing(brought);
  const labelled = (label: string, { text, parts }: Saying): Fact => fact(label, text, parts);
  const ofAbility = (ability: ResolvedAbility): Fact => labelled(abilityName(ability), lines.withTactics(ability));
  const trackOf = (ability: ResolvedAbility): Track | false => {
    const { uses, per } = ability;
    return uses !== undefined && uses > 0 && isWorthTicking(per) && { label: abilityName(ability), boxes: uses };
  };
  const ofHanded = (ability: ResolvedAbility): Fact => {
    const { label, text, parts } = ofAbility(ability);
    const { for: whom = "scene" } = ability.written;
    return fact(label, whom === "scene" ? text : `For ${HANDED_TO[whom]}. ${text}`, parts);
  };
  const abilitiesOf = (specs: readonly AbilitySpec[] = []): ResolvedAbility[] =>
    reach.printed(specs.flatMap((spec) => rules.abilities.get(spec) ?? []));
  const ofCreature = (who: Bearer, holder: Holder, { carried, ofFights, chooses }: Belongings): OwnRules => {
    const { sheet, statuses } = who;
    const own = reach.printed(who.abilities);
    const isHeld = ({ holders }: ResolvedAbility): boolean => holders.includes(holder);
    const held = {
      statuses: reach.printed(statuses.flatMap((status) => repertoires.ofStatuses.get(status) ?? [])),
      own,
      carried: carried.flatMap((piece) => abilitiesOf(gearSpecs.get(piece)?.abilities)),
      fight: abilitiesOf(ofFights).filter(isHeld),
      scenario: inEveryScene.filter(isHeld),
    };
    const all = inRunningOrder(held);
    const sheets = sheet === undefined ? lines.sheetsOf([holder]) : [sheet];
    const tactics = own.flatMap((ability) => {
      const said = tacticsInWords(ability, brought);
      return said === undefined ? [] : { text: `${abilityName(ability)}: ${said}`, parts: [] };
    });
    return {
      stats: [...(sheet === undefined ? [] : figures.of(sheet)), ...innateFacts(who)],
      abilities: own.map((ability) => labelled(abilityName(ability), lines.of(ability, sheets))),
      order: present([
        ...orderFacts(held, brought, chooses),
        !chooses && tactics.length > 0 && fact(TACTICS, "The odds take it that it uses:", tactics),
      ]),
      tracks: present([
        ...inRunningOrder({ ...held, fight: [] }).map(trackOf),
        ...(sheet === undefined ? [] : figures.tracks(sheet, all)),
        ...bearing.of(who, holder, all).map((status) => ({ label: status.name, boxes: 1 })),
      ]),
    };
  };

  /** What a foe keeps of the one that has turned into it. */
  const inheritance = (isOnlyForm: boolean): Fact => {
    const stats = figures.shown.map((stat) => `its ${rules.stats.labelOf(stat)}`);
    const kept = inARow(["its place in the order", ...stats, "all the harm that it has taken"]);
    const text = `The foe that turns into this keeps ${kept}. The change cannot kill it. All else is as printed here.`;
    return fact(isOnlyForm ? "Only as another's new form" : "As another's new form", text);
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
    ofMember: (spec, belongings) => ofCreature(entries.get(spec) as PartyEntry, "side", belongings),
    kindsIn: (listed, specs) => reach.kindsIn(listed, abilitiesOf(specs)),
    ofFoe(index, belongings) {
      const kind = rules.kinds[index];
      const stepsOn = reach.foes.has(kind);
      const own = ofCreature(stepsOn ? kind : { ...kind, sheet: undefined }, "foe", belongings);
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
      return labelled(label, sayStep("as the scene begins", shown, runtime));
    },
    usualStats: () => figures.usual(),
    shared() {
      const drawn = new Set(reach.verbs.flatMap((verb) => (verb.type === "draw" ? verb.deck : [])));
      return [
        howAbilitiesRun(brought, bearing.inPlay.length > 0),
        block("Statuses", [
          ...bearing.inPlay.map((status) => labelled(status.name, lines.ofStatus(status))),
          bearing.inPlay.some(({ durations }) => durations.length > 0) && ALL_STATUSES,
        ]),
        block("Special rules in every scene", inEveryScene.map(ofHanded)),
        block("Rules that several share", lines.definitions()),
        figures.rules(),
        ...rules.decks.filter((deck) => drawn.has(deck)).map(deckOf),
      ].filter(({ facts }) => facts.length > 0);
    },
  };
}
