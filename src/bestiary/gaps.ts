import type { Feature } from "./monster-record.js";
import { phrase, plainProse } from "./prose.js";

/** Signs that a text deals damage, or brings an attack or a spell. */
const HARMFUL = phrase(
  [
    String.raw`(?:\dd[\d+-]+ (?:KIND )?|\d KIND )damage(?! if it ends its turn inside)`,
    "damage dice|loses? DICE hit points|hit point maximum|drop to 0|target dies|or die$|automatically hit",
    String.raw`(?<!can't )(?:makes? (?:COUNT|another)|use its) (?:[\w-]+ ){0,3}(?:attack|strike)s?\b(?! roll)`,
    String.raw`\bcasts? a (?:cantrip|spell from)|spellcasting|multiattack`,
  ].join("|"),
);

export interface GapWords {
  /** A few words → the pattern of a text that they sum up. */
  topics: Record<string, string>;
  spellsWithoutDamage: string[];
}

/** The name of a legendary action, without its "(Costs 2 Actions)". */
export function withoutCost(name: string): string {
  return name.replace(/ ?\(costs .*/i, "");
}

/** What is not modelled of one monster. Each text can follow the words "is played without". */
export class Gaps {
  private readonly wholes = new Set<string>();
  /** Each text, with the name of the feature that it is a side of. */
  private readonly aspects = new Map<string, string>();
  /** Whether any of it may deal damage. */
  mayHarm = false;

  constructor(private readonly words: GapWords) {}

  /** Whole features come first, so that "the flight of its Wing and Web" cannot be misread. None is named twice. */
  get texts(): string[] {
    const wholes = new Set([...this.wholes].map(withoutCost));
    return [...wholes, ...[...this.aspects].flatMap(([text, name]) => (wholes.has(name) ? [] : text))];
  }

  add(text: string, mayHarm = false): void {
    this.wholes.add(text);
    this.mayHarm ||= mayHarm;
  }

  whole({ name, desc, damage, damage_dice, spellcasting }: Feature): void {
    const spells = spellcasting?.spells ?? [];
    const mayHarm =
      spells.length > 0
        ? spells.some((spell) => !this.words.spellsWithoutDamage.includes(spell.name))
        : damage.length > 0 || damage_dice !== undefined || HARMFUL.test(plainProse(`${name}. ${desc}`));
    this.add(name, mayHarm);
  }

  /** For one side of a feature that is otherwise played. */
  aspect(name: string, what: string, mayHarm = false): void {
    this.aspects.set(`${what} of its ${withoutCost(name)}`, withoutCost(name));
    this.mayHarm ||= mayHarm;
  }

  /** For the sentences of a feature that are left over. */
  part(name: string, sentences: readonly string[]): void {
    if (sentences.length === 0) return;
    const prose = sentences.join(". ");
    const [topic] = Object.entries(this.words.topics).find(([, pattern]) => phrase(pattern).test(prose)) ?? [];
    this.aspect(name, topic ?? "a further effect", HARMFUL.test(prose));
  }
}
