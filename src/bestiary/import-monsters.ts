/** From monsters in the format of 5e-database to a file of foes for `kit:d20`. This folder alone knows that game. */
import { Document, isScalar, parse, visit } from "yaml";
import { kitNamed, kitTree } from "../scenario/compose/kits.js";
import { keysUnder } from "../scenario/parse/tree.js";
import { parseYaml } from "../scenario/parse/yaml-to-tree.js";
import { foldName, gather, InputError, LIMITS, type Problem, quoted, refusal } from "../schema/messages.js";
import { FoeMaker } from "./foe.js";
import { monsterRecordsIn } from "./monster-record.js";
import type { Rule } from "./outcomes.js";
import type { TraitTable } from "./traits.js";

export interface ImportedMonster {
  /** Its name as a foe. */
  name: string;
  challengeRating?: number;
  /** What it has that is not played. */
  unmodelled: string[];
  /** Whether none of that deals damage. */
  isDamageModelled: boolean;
}

export interface MonsterImport {
  /** A file for a scenario to include. */
  yaml: string;
  monsters: ImportedMonster[];
}

const HEADING =
  " Monsters for kit:d20, made by deadreckon import. Under `unmodelled` is what each has that is not played.";

/** Gives each name back, with a number if it has come before. A `$` in front would be a param, and `<<` a merge. */
function distinctNames(): (name: string) => string {
  const taken = new Set<string>();
  return (given) => {
    const name = given.replace(/^\$/, "＄").replace(/^<<$/, "＜＜");
    let unique = name;
    for (let copy = 2; taken.has(foldName(unique)); copy++) unique = `${name} ${copy}`;
    taken.add(foldName(unique));
    return unique;
  };
}

/** Includes merge key by key, so a monster that has the name of one of the kit's must blank what it lacks. */
function standingAlone(foe: Rule): Rule {
  const stats = foe.stats as Rule;
  const blank = (key: string) => (key.endsWith("Save") ? (stats[key.slice(0, 3)] ?? 0) : key === "recharge" ? 5 : 0);
  const filled = Object.entries(stats).map(([key, value]) => [key, value ?? blank(key)]);
  return { ...foe, stats: Object.fromEntries(filled), tactics: foe.tactics ?? { move: "close" } };
}

function withoutEmptyLists(rule: Rule): Rule {
  return JSON.parse(JSON.stringify(rule), (_, value) =>
    Array.isArray(value) && value.length === 0 ? undefined : value,
  );
}

/** Each ability has a line, and so has each attack of a multiattack. */
function yamlOf(foes: ReadonlyMap<string, Rule>): string {
  const contents = { system: "custom", include: ["kit:d20-traits"], onDemand: true, foes };
  const yaml = new Document(contents, { aliasDuplicateObjects: false });
  yaml.commentBefore = HEADING;
  visit(yaml, {
    Seq(_, list, path) {
      const owner = path.at(-1) as { key?: unknown };
      list.flow = !(isScalar(owner.key) && ["abilities", "do"].includes(String(owner.key.value)));
    },
    Map(_, map, path) {
      map.flow = path.length > 5 && !map.has("do");
    },
  });
  return yaml.toString({ lineWidth: 0, flowCollectionPadding: true });
}

function shippedNames(): Set<string> {
  return new Set(keysUnder(kitTree(kitNamed("srd-monsters")), "foes").map(foldName));
}

/** `traits` is the text of `kits/import/traits.yaml`. `shipped` are the foes that the file may be included beside. */
export function importMonsters(json: string, file: string, traits: string, shipped = shippedNames()): MonsterImport {
  const table: TraitTable = parse(traits);
  const foes = new Map<string, Rule>();
  const problems: Problem[] = [];
  const foeName = distinctNames();
  const monsters = monsterRecordsIn(json, file).map((block, i): ImportedMonster => {
    const maker = new FoeMaker(block, table);
    const foe = maker.make();
    if (foe.hp === undefined)
      problems.push({
        place: { file },
        message: `monster ${i + 1}, ${quoted(block.name)}: give it hit_points, or hit_dice such as 2d8.`,
      });
    const name = foeName(block.name.toLowerCase());
    const unmodelled = maker.gaps.texts.map(distinctNames());
    const abilityName = distinctNames();
    const abilities = (foe.abilities as Rule[]).map((each) =>
      withoutEmptyLists({ ...each, name: each.name && abilityName(String(each.name)) }),
    );
    const whole = { ...foe, abilities, unmodelled };
    foes.set(name, shipped.has(foldName(name)) ? standingAlone(whole) : withoutEmptyLists(whole));
    return { name, challengeRating: block.challenge_rating, unmodelled, isDamageModelled: !maker.gaps.mayHarm };
  });
  if (problems.length > 0) throw new InputError(problems);

  const yaml = yamlOf(foes);
  if (new TextEncoder().encode(yaml).length > LIMITS.fileBytes || !gather([], () => parseYaml(yaml, file)))
    throw refusal("these monsters come to more than one file of a scenario may hold. Split the list.", { file });
  return { yaml, monsters };
}
