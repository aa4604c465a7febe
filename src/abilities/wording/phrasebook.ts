/** The scenario's own rules by whose they are, so that each can be printed where it is needed. */
import type { OwnRules, Phrasebook, RuleInWords } from "../../engine/compile/language.js";
import type { Creature } from "../../engine/play/creature.js";
import type { Gear } from "../../engine/play/gear.js";
import type { CreatureSpec } from "../../engine/scenario-fields.js";
import { type Block, block, type Fact, fact, figure, inARow, present, type Track } from "../../engine/script/facts.js";
import type { AbilitySpec, StatSpec } from "../../schema/effects.js";
import { foldName } from "../../schema/messages.js";
import type { Holder, Holding } from "../holdings.js";
import { sayEffects } from "./effects.js";
import { sentenceOf } from "./outline.js";
import { abilitiesInWords, type Brought, cardsInWords, HANDED_TO, tellingOf } from "./rules.js";
import { foeLines, sayStart } from "./stats.js";
import { sayCount, sayTerm } from "./terms.js";

export function phrasebookOf(brought: Brought, decksDrawn: ReadonlySet<string>): Phrasebook {
  const { system, referee, library, holdings, made, gear } = brought;
  const telling = tellingOf(system, referee);
  const abilities = abilitiesInWords(brought, telling);
  const lines = new Map(foeLines(referee));
  const gearSpecs = new Map([...gear].map(([spec, source]) => [source, spec]));
  const declared = [...(referee.spec.stats ?? [])];

  const nameOf = ({ effect }: Holding): string => effect.name ?? "Ability";
  const ofHolding = (holding: Holding): Fact => {
    const { text, parts } = abilities.get(holding) as RuleInWords;
    return fact(nameOf(holding), text, parts);
  };
  /** Uses that come back each round are not worth ticking off. */
  const trackOf = (holding: Holding): Track | false => {
    const { uses, per } = holding.effect;
    return typeof uses === "number" && uses > 0 && per !== "round" && { label: nameOf(holding), boxes: uses };
  };
  const ofCreature = (stats: Fact[], own: readonly Holding[], holder: Holder): OwnRules => {
    const handed = holdings.ofScenario.filter(({ holders }) => holders.includes(holder));
    const also = handed.length > 0 && fact("Also has", `${inARow(handed.map(nameOf))}: see Rules.`);
    return {
      facts: present([...stats, ...own.map(ofHolding), also]),
      tracks: present([...own, ...handed].map(trackOf)),
    };
  };
  const holdingsOf = (specs: readonly AbilitySpec[] = []): Holding[] =>
    specs.flatMap((spec) => holdings.all.get(spec) ?? []);

  /** Those that are written on the creature or its bases, and any other that does not start at 0. */
  const statsOf = (line: readonly CreatureSpec[]): Fact[] => {
    const usual = declared.filter(([, stat]) => stat.is === undefined && sayStart(stat, telling()) !== "0");
    const written: [string, StatSpec][] = [...usual, ...line.flatMap(({ stats }) => [...(stats ?? [])])];
    return [...new Map(written.map((entry) => [foldName(entry[0]), entry])).values()].map(([name, stat]) =>
      stat.is === undefined
        ? figure(name, `${sayStart(stat, telling())}${stat.per === "fight" ? " in each fight" : ""}`)
        : fact(name, `Always equals ${sayTerm(stat.is, telling())}.`),
    );
  };

  const numbers = (): Block => {
    const named = (per: boolean): string[] =>
      declared.filter(([, stat]) => stat.is === undefined && (stat.per === "fight") === per).map(([name]) => name);
    const [lasting, passing] = [named(false), named(true)];
    return block("Numbers that every creature has", [
      lasting.length > 0 && fact("Kept all game", `${inARow(lasting)}: 0 at first, unless its block gives a value.`),
      passing.length > 0 &&
        fact("Reset after each fight", `${inARow(passing)}: 0 at first, unless its block gives a value.`),
      ...declared.map(([name, { is }]) => is && fact(name, `Always equals ${sayTerm(is, telling())}.`)),
    ]);
  };

  const deckOf = (name: string, cards: readonly RuleInWords[]): Block =>
    block(`The deck ${name}`, [
      fact("Drawing", "A drawn card stays out. When the deck is empty, all its cards go back in."),
      ...cards.filter(({ of }) => of === name).map(({ name, text, parts }) => fact(name, text, parts)),
    ]);

  return {
    say: (expression) => sayTerm(expression, telling()),
    count: (expression) => sayCount(expression, telling()),
    madeOf: (spec) => made.get(spec) as readonly Creature[],
    gearOf: (spec) => gear.get(spec) as Gear,
    ofMember: (spec) => ofCreature(statsOf([spec]), holdingsOf(spec.abilities), "side"),
    ofFoe: (kind) =>
      ofCreature(statsOf(lines.get(referee.field.packs[kind].breed.name) ?? []), holdings.ofKinds[kind], "foe"),
    ofGear(piece) {
      const { when, tags = [], abilities: specs } = gearSpecs.get(piece) ?? {};
      return present([
        tags.length > 0 && sentenceOf(`counts as ${inARow(tags)}`),
        when && sentenceOf(`used only while ${sayTerm(when, telling())}`),
        ...holdingsOf(specs).map((each) => {
          const { label, text, parts } = ofHolding(each);
          return { text: `${label}: ${text}`, parts };
        }),
      ]);
    },
    ofFight: (specs) =>
      holdingsOf(specs).map((each) => {
        const { label, text, parts } = ofHolding(each);
        const { for: whom = "scene" } = each.effect;
        return fact(label, whom === "scene" ? text : `For ${HANDED_TO[whom]}. ${text}`, parts);
      }),
    ofEffects(label, specs) {
      const effects = specs.map((spec) => library.effectOf(spec));
      const { text, parts } = sentenceOf({ lead: "as the scene begins", under: sayEffects(effects, telling("scene")) });
      return fact(label, text, parts);
    },
    shared() {
      const cards = cardsInWords(brought, telling);
      return [
        ...Object.entries(HANDED_TO).map(([whom, words]) =>
          block(
            `Rules for ${whom === "scene" ? "every scene" : words}`,
            holdings.ofScenario.filter(({ effect }) => effect.for === whom).map(ofHolding),
          ),
        ),
        numbers(),
        ...[...decksDrawn].map((name) => deckOf(name, cards)),
      ].filter(({ facts }) => facts.length > 0);
    },
  };
}
