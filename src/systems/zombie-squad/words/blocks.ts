/** Stat blocks and the rules in brief, for a handout. */
import {
  capitalised,
  counted,
  fact,
  figure,
  numeral,
  type SystemWords,
  sentence,
  Uses,
} from "../../../engine/index.js";
import { hpInWords } from "../../hit-points.js";
import { ABILITIES, type Spec } from "../keys/fields.js";
import { Die } from "../keys/ladder.js";
import type { EnemyBreed } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Survivor } from "../state/survivor.js";
import { itemInWords } from "./items.js";
import { onMaps, primer, rulesInPlay, topicsOf } from "./primer.js";

const BOUGHT: Readonly<Record<string, string>> = { hp: "a hit point", mv: "a point of movement" };

export const words: Partial<SystemWords<Spec, Squad, Survivor, EnemyBreed>> = {
  member({ character, stuff: { starting } }, narrator) {
    const { fallAt, deathAtHealths, ordinaryWeapon } = narrator.game.rules;
    const { health, mv, xp, advance } = character;
    const hp = hpInWords(character.hp, narrator);
    const items = starting.filter(({ uses }) => uses !== 0);
    const isAlwaysArmed = items.some(
      ({ kind, uses, when }) => kind === "weapon" && uses === Uses.Unlimited && when === null,
    );
    const purchases = advance.map((each) => BOUGHT[each] ?? `a step of ${capitalised(each)}`);
    return {
      facts: [
        ...ABILITIES.map((ability) => figure(capitalised(ability), `d${character[ability]}`)),
        hp.fact,
        figure("Dead at", fallAt - deathAtHealths * health),
        figure("Movement", mv),
        xp > 0 && figure("Experience", xp),
        ...items.map((item) => {
          const { text, parts } = itemInWords(item, narrator);
          return fact(item.name, text, parts);
        }),
        !isAlwaysArmed && fact("Without a weapon", `d${ordinaryWeapon} damage${narrator.hasMap ? ", range 0" : ""}.`),
        advance.length > 0 && narrator.hasStep("rest") && fact("Buys at rests", sentence(purchases, ", then ")),
      ],
      tracks: [hp.track, ...items.map(({ name, uses }) => uses !== Uses.Unlimited && { label: name, boxes: uses })],
      carried: items,
    };
  },
  foe(breed, narrator) {
    const { difficulty, bite, damage, mv, armour, living, soft } = breed;
    const hp = hpInWords(breed.hp.given, narrator);
    const harm = damage === null ? `d${bite}` : narrator.count(damage.expression);
    const range = narrator.rangeOf(breed.attack);
    const attack = `Hits on ${numeral(narrator.game.rules.hitOn)} or more on a d${bite}, for ${harm} damage${range ? `, at ${range}` : ""}`;
    return {
      facts: [
        figure("Kind", living ? "living" : "zombie"),
        figure("Difficulty", difficulty),
        hp.fact,
        figure("Movement", mv),
        armour !== Die.None && figure("Armour", `d${armour}`),
        living ? fact("Attack", `${attack}. It does not infect.`) : fact("Bite", `${attack}.`),
        !living && !soft && topicsOf(narrator).headshots && fact("Head shots", "They cannot kill it."),
      ],
      tracks: [hp.track],
    };
  },
  tactics({ healBelow, headshots }, inPlay) {
    const { medicine, headshots: anyAims } = topicsOf(inPlay);
    return [
      medicine && `uses its medicine instead when someone is below ${counted(healBelow, "hit point")}`,
      headshots
        ? "aims for the head whenever that can hit, unless its weapon has an area"
        : anyAims && "never aims for the head",
    ];
  },
  memberTargets: { weakest: "the foe with the fewest hit points", strongest: "the foe with the highest difficulty" },
  foeTargets: {
    weakest: "the target with the fewest hit points",
    strongest: "the target with the largest Survival die",
  },
  primer,
  onMaps,
  rulesInPlay,
};
