/** What follows a hit or a failed save. A sentence is modelled only if all of it is understood. */
import { type DamagePart, damageIn, diceText, meanDamage, phrase, zonesIn } from "./prose.js";

/** An effect of the rules language, as it will be written. Keys without a value are left out. */
export type Rule = Record<string, unknown>;

export interface SavingThrow {
  /** `dex`, `con` and so on. */
  score: string;
  dc: number;
  damage: DamagePart[];
  isHalved: boolean;
  isMagic: boolean;
  conditions: Rule[];
  moves: Rule[];
}

export interface Outcomes {
  saves: SavingThrow[];
  grapple: Rule[];
  /** While it grapples one, this attack can go for no other. */
  holdsOne: boolean;
  /** A creature that has been through it is immune. */
  isOnce: boolean;
  unread: string[];
}

/** Everyone whom a monster attacks counts as a Medium humanoid that is no elf. */
const ALWAYS = phrase(
  "^if the target is (?:an? )?(?:(?:medium|large|huge) or smaller ?)?(?:creature|humanoid)?" +
    "(?: other than an? (?:elf or )?undead(?: or a construct)?)?, ",
);
const SAVE = phrase(
  String.raw`^TARGET must (?:succeed on|make(?: on)?) an? dc ([1-9]\d?) (SCORE) saving throw( against this magic)?` +
    "(?:, taking (DAMAGE) on a failed save, or half as much(?: damage)? on a successful one| or (.+))$",
);
const TAKE = phrase("^takes? (DAMAGE)$");
const SUFFER = phrase(
  "^(?:(?:be|become|is|fall) )?(?:knocked )?(CONDITION)" +
    String.raw`(?: for (\d{1,3}) (round|minute|hour)s?| until the (start|end) of (its|the [\w -]+'s) next turn)?$`,
);
const SHOVE = /^(?:be|is) (pushed|pulled) (?:up to )?(\d+) feet (?:away|toward)(?: from)?(?: the [\w -]+)?$/;
const GRAPPLE = phrase(String.raw`^TARGET is grappled \(escape dc (\d\d?)\)( and restrained until the grapple ends)?$`);
const WHILE_GRAPPLED = phrase(
  String.raw`^until th(?:is|e) grapple ends, (?:(TARGET is restrained)(?:, and |$))?(the [\w -]+ can't [\w ]+ another target)?$`,
);
const REPEAT = phrase(
  "^TARGET can repeat the saving throw (?:at the end of|on) each of its turns, ending the effect on itself on a success$",
);
const IMMUNE = /^if a \w+'s saving throw is successful or the effect ends for it, the \w+ is immune to .* 24 hours$/;
const ABOUT_OBJECTS = /^if the target is a flammable object|^flammable objects /;

/** `saving throw. on a failed save, the creature is …` becomes `saving throw or is …`, to be one sentence. */
export function withFailuresJoined(prose: string): string {
  return prose.replace(phrase(String.raw`(?<=saving throw)\. on a fail(?:ed save|ure), TARGET`, "g"), " or");
}

function durationOf([, , count, unit, edge, whose]: RegExpExecArray): Rule {
  if (unit === "hour") return { until: "rest" };
  if (unit !== undefined) return { lasts: Number(count) * (unit === "minute" ? 10 : 1) };
  if (edge === undefined) return {};
  const isBearers = /^its|creature|target/.test(whose);
  return { until: `${isBearers ? "" : "giver "}turn${edge === "end" ? " end" : ""}` };
}

function saveIn(sentence: string): SavingThrow | undefined {
  const [, dc, score, magic, halved, failure] = SAVE.exec(sentence) ?? [];
  if (dc === undefined) return undefined;
  const save: SavingThrow = {
    score: score.slice(0, 3),
    dc: Number(dc),
    damage: damageIn(halved ?? ""),
    isHalved: halved !== undefined,
    isMagic: magic !== undefined,
    conditions: [],
    moves: [],
  };
  for (const clause of failure?.split(" and ") ?? []) {
    const [taken, suffered, shoved] = [TAKE, SUFFER, SHOVE].map((pattern) => pattern.exec(clause));
    if (taken) save.damage.push(...damageIn(taken[1]));
    else if (suffered) save.conditions.push({ status: suffered[1], ...durationOf(suffered) });
    else if (!shoved) return undefined;
    else if (zonesIn(shoved[2]) > 0) save.moves.push({ move: shoved[1] === "pushed" ? "away" : "toward" });
  }
  return save;
}

export function outcomesIn(sentences: readonly string[]): Outcomes {
  const found: Outcomes = { saves: [], grapple: [], holdsOne: false, isOnce: false, unread: [] };
  const restrain = () => found.grapple.push({ give: { status: "restrained", while: "grappled" } });
  for (const written of sentences) {
    const sentence = written.replace(ALWAYS, "");
    // What comes after a sentence that was not understood may depend on it, so nothing new begins there.
    const save = found.unread.length === 0 ? saveIn(sentence) : undefined;
    const grapple = found.unread.length === 0 && GRAPPLE.exec(sentence);
    const held = found.grapple.length > 0 && WHILE_GRAPPLED.exec(sentence);
    const conditions = found.saves.at(-1)?.conditions ?? [];
    if (save) found.saves.push(save);
    else if (grapple) {
      found.grapple.push({ give: { status: "grappled", with: { escapeDc: Number(grapple[1]) } } });
      if (grapple[2]) restrain();
    } else if (held) {
      if (held[1]) restrain();
      found.holdsOne = held[2] !== undefined;
    } else if (conditions.length > 0 && REPEAT.test(sentence)) {
      for (const each of conditions) if (each.status !== "prone") each.with = { saveEnds: "needed" };
    } else if (conditions.length > 0 && IMMUNE.test(sentence)) found.isOnce = true;
    else if (!ABOUT_OBJECTS.test(sentence)) found.unread.push(sentence);
  }
  return found;
}

/** `form` is `save` for one that its target makes, and `blast` for one that picks its victims. */
export function ruleOfSave(save: SavingThrow, form: "save" | "blast", more: Rule = {}): Rule {
  const { score, dc, damage, isHalved, isMagic, conditions, moves } = save;
  const given = conditions.map((each) => ({ give: Object.keys(each).length > 1 ? each : each.status }));
  return {
    use: `${score} ${form}`,
    tags: damage[0]?.kind && [damage[0].kind],
    with: {
      dc,
      dice: damage.map(diceText).join(" + ") || undefined,
      half: damage.length > 0 && !isHalved ? false : undefined,
      magic: isMagic || undefined,
      ...more,
    },
    ...withRiders([...given, ...moves]),
  };
}

export function withRiders(riders: readonly unknown[]): Rule {
  // biome-ignore lint/suspicious/noThenProperty: it is the rules language's key for riders.
  return riders.length > 0 ? { then: riders } : {};
}

/** Actions are ranked by their mean damage to one with this armour class, and this bonus to saves. */
export const USUAL_TARGET = { ac: 15, save: 2 };

export function meanOfSave({ dc, damage, isHalved }: SavingThrow): number {
  const fails = Math.min(1, Math.max(0, (dc - USUAL_TARGET.save - 1) / 20));
  return damage.reduce((sum, part) => sum + meanDamage(part), 0) * (isHalved ? (1 + fails) / 2 : fails);
}
