/** What a game master calls the values that go into a scenario. */
import { foesCalled } from "../../engine/record/causes.js";
import { childPath, splitPath } from "../../scenario/compose/path.js";
import { overrideOf } from "../../scenario/load.js";
import { readersOf, type Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { memoised } from "../../schema/collections.js";
import { findKeyword, gather } from "../../schema/messages.js";
import { andList, capitalised } from "../model/phrases.js";
import type { ReportTerm } from "../model/report.js";

export interface PathTerm extends ReportTerm {
  /** For a param that goes by its own name: what it sets. */
  standsFor?: string;
}

const MOST_USES = 2;
const MOST_OWNERS = 4;

/** A key of a fight's `start` or `tactics`. */
function groupCalled(name: string): string {
  return findKeyword(name, ["party", "foes"]) === undefined ? name : `the ${name.toLowerCase()}`;
}

/** How to name an entry of each of these maps or lists. */
const ENTRIES = new Map<string, (name: string) => string>([
  ["foes", foesCalled],
  ["spawn", (name) => `${foesCalled(name)} called in`],
  ["supplies", (name) => `${name} at the start`],
  ["gain", (name) => `${name} gained`],
  ["spend", (name) => `${name} spent`],
  ["takes", (name) => `${name} taken`],
  ["costs", (name) => `cost in ${name}`],
  ["adds", (name) => `addition to ${name}`],
  ["statuses", (name) => `the status ${name}`],
  ["events", (name) => `names that the event ${name} carries`],
  ["give", (key) => (key === "status" ? "status given" : `${SHARED_KEYS.get(key) ?? key} given`)],
  ["set", (name) => `new ${name}`],
  ["skills", (name) => capitalised(wordsOfKey(name))],
  ["measures", (name) => `the measure ${name}`],
  ["map", (name) => `the zone ${name}`],
  ["start", (name) => `starting zone of ${groupCalled(name)}`],
  ["outcomes", (name) => `the outcome ${name}`],
]);
/** The noun for an entry of each of these lists, if the entry has only a number. */
const NUMBERED = new Map([
  ["waves", "wave"],
  ["party", "member"],
  ["members", "ally"],
  ["abilities", "ability"],
  ["weapons", "weapon"],
  ["vehicles", "vehicle"],
  ["do", "effect"],
  ["effects", "effect"],
  ["else", "other effect"],
  ["then", "rider"],
  ["choose", "option"],
  ["decks", "card"],
]);
/** The keys that every step and effect has. */
const SHARED_KEYS = new Map([
  ["when", "condition"],
  ["if", "condition"],
  ["times", "number of times"],
  ["count", "number"],
  ["start", "starting value"],
  ["is", "formula"],
  ["better", "better end"],
  ["to", "target"],
  ["where", "condition on targets"],
  ["on", "trigger"],
  ["of", "creatures heard"],
  ["optional", "choice to decline"],
  ["compulsory", "duty to use"],
  ["give", "status given"],
  ["remove", "status removed"],
  ["signal", "event signalled"],
  ["then", "riders"],
  ["choose", "options"],
  ["lasts", "duration"],
  ["until", "ending"],
  ["while", "condition for lasting"],
  ["helpless", "helplessness"],
  ["statuses", "permanent statuses"],
  ["resists", "resistances"],
  ["vulnerable", "vulnerabilities"],
  ["immune", "immunities"],
]);
/** The keys of an ability's `tactics`. */
const ABILITY_TACTICS = new Map([
  ["when", "tactical condition"],
  ["where", "tactical condition on targets"],
  ...["lowest", "highest", "pick"].map((key) => [key, "tactical choice of target"] as const),
]);

/** A param's name of one or two letters tells a reader nothing. */
export function isCryptic(name: string): boolean {
  return [...name].length <= 2;
}

const lookupOf = memoised(({ settings }: Scenario) => ({
  settings,
  // Params come first, and a bare name means the param.
  byPath: new Map(settings.toReversed().map((setting) => [setting.path, setting])),
}));

/** The setting at a path, however that is spelt. */
export function settingAt(scenario: Scenario, path: string): Setting | undefined {
  return lookupOf(scenario).byPath.get(path) ?? gather([], () => scenario.settingAt(overrideOf(path, 0, "set")));
}

/** `party.Ana.survival` is "Ana's Survival", and `chain.Bridge.foes.average` is "average foes at Bridge". */
export function pathTerm(scenario: Scenario, path: string): PathTerm {
  const setting = settingAt(scenario, path);
  if (setting?.isParam) return paramTerm(scenario, setting, path);
  const name = nameOf(partsOf(scenario, setting ?? { path }));
  return { name, code: path, meaning: (setting?.meaning !== name && setting?.meaning) || undefined };
}

function paramTerm(scenario: Scenario, param: Setting, code: string): PathTerm {
  const [{ text: name }] = splitPath(param.path, { file: code });
  const { settings } = lookupOf(scenario);
  const whole = settings.filter((each) => each.param === name);
  const uses = whole.length > 0 ? whole : readersOf(name, settings);
  if (uses.length === 0) return { name, code, meaning: "a value that the scenario has given a name" };
  const parts = uses.map((use) => partsOf(scenario, use));
  const standsFor = `${whole.length > 0 ? "" : "part of "}${jointName(parts)}`;
  if (whole.length > 0 && isCryptic(name)) return { name: standsFor, code, meaning: uses[0].meaning };
  return { name, code, standsFor, meaning: `the scenario's name for ${standsFor}` };
}

interface Parts {
  thing: string;
  /** The outermost first. */
  owners: string[];
  /** Whether the first owner is somebody, who can have things. */
  isPerson?: boolean;
  scene?: string;
}

/** `abilityCost` as "ability cost". */
export function wordsOfKey(key: string): string {
  return key.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
}

/** A path's segments alternate between a key and the name of one of that key's entries. */
function partsOf({ layout }: Scenario, setting: Pick<Setting, "path"> & Partial<Setting>): Parts {
  const { path, label, meaning, shape } = setting;
  const segments = gather([], () => splitPath(path)) ?? [{ text: path }];
  if (segments[0].text === "rules" && meaning) return { thing: meaning, owners: [] };
  const parts: Parts = { thing: "", owners: [] };
  let walked = "";
  if (segments[0].text === "decks" && segments.length > 2)
    parts.owners.push(`the deck ${segments.splice(1, 1)[0].text}`);
  for (let i = 0; i < segments.length; i += 2) {
    // The values that a `give` sets are one key deeper than its others.
    if (segments[i].text === "give" && segments[i + 1]?.text === "with" && i + 3 === segments.length)
      return { ...parts, thing: `${segments[i + 2].text} given` };
    const [{ text: key }, entry] = segments.slice(i, i + 2);
    if (entry === undefined) {
      const words = label ?? SHARED_KEYS.get(key) ?? wordsOfKey(key);
      // A member's own dice are its abilities, which rulebooks print with a capital.
      const isAbility = shape?.type === "die" && label === undefined && parts.isPerson && parts.owners.length === 1;
      return { ...parts, thing: isAbility ? capitalised(words) : words };
    }
    const { text, position } = entry;
    walked = childPath(childPath(walked, key), position === undefined ? text : position - 1);
    const step = layout.steps.find((each) => each.path === walked);
    let name = ENTRIES.get(key)?.(text) ?? text;
    if (position !== undefined) name = `${NUMBERED.get(key) ?? "item"} ${position}`;
    if (key === "stats" && i === 0) name = `every creature's ${text}`;
    if (key === "tactics") name = label ?? ABILITY_TACTICS.get(text) ?? wordsOfKey(text);
    const isOfFight = key === "tactics" && parts.scene !== undefined && parts.owners.length === 0;
    if (isOfFight && i + 2 < segments.length)
      return { ...parts, thing: label ?? wordsOfKey(segments[i + 2].text), owners: [groupCalled(text)] };
    if (key === "tactics" && text === "move") return { ...parts, thing: label ?? "way of moving" };
    if (i + 2 === segments.length) return { ...parts, thing: step?.name ?? name };
    if (step !== undefined) Object.assign(parts, { scene: step.name, owners: [], isPerson: false });
    else if (parts.owners.push(name) === 1) parts.isPerson = key === "party" || key === "members";
  }
  return parts;
}

function nameOf({ thing, owners, isPerson, scene }: Parts): string {
  const words = [...owners, thing];
  if (isPerson && words[1] !== "number") words.splice(0, 2, `${words[0]}'s ${words[1]}`);
  return `${words.reverse().join(" of ")}${scene === undefined ? "" : ` at ${scene}`}`;
}

/** One name for all that a param sets: "Health of Ana and Bo". */
function jointName(uses: readonly Parts[]): string {
  const [{ thing }] = uses;
  const isShared = uses.every((use) => use.thing === thing && use.owners.length === 1 && use.scene === undefined);
  if (uses.length === 1 || !isShared) return andList([...new Set(uses.map(nameOf))], MOST_USES);
  return `${thing} of ${andList(
    uses.map(({ owners }) => owners[0]),
    MOST_OWNERS,
  )}`;
}
