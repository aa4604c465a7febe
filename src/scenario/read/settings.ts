import { studyFields } from "../../engine/scenario-fields.js";
import { foldName } from "../../schema/messages.js";
import { type Shape, text } from "../../schema/shape.js";
import type { Template } from "../../schema/template.js";
import type { Params } from "../compose/params.js";
import { childPath } from "../compose/path.js";
import { printTree } from "../parse/tree.js";
import type { Slot } from "./reader.js";
import { printValue } from "./scalars.js";

export type Tag = "scenario" | "tactic" | "printed rule" | "ruling";

/** A path that can be set, and what it is now. */
export interface Setting {
  path: string;
  /** In the standard way of writing it; null where nothing is set. */
  value: string | null;
  meaning: string;
  /** What people call its key, where that is not the key's own words. */
  label?: string;
  /** Whose value it is: the scenario's own, a tactic, a rule that the game's authors printed, or our ruling. */
  tag: Tag;
  /** Whether the scenario sets it, rather than leaving it to a default. */
  given: boolean;
  /** The param that it takes its whole value from, if any. */
  param?: string;
  /** The text that the scenario has for it, with any `$name` in an expression still there. */
  written?: string;
  isParam: boolean;
  /** Whether it needs a map, and the scenario has none. */
  isIdle?: boolean;
  shape: Shape;
}

/** The path of a stat's value, at the top or on a creature. */
const STAT_VALUE = /(?:^|\.)stats\.([^.]+)(?:\.start|\.is)?$/;

/** The path of a tactic: one of a creature, or one that a fight gives to someone. */
const TACTIC = /(^|\.)tactics\.(\w+|move\.\w+)$|^chain\..+\.tactics\.[^.]+\.(\w+|move\.\w+)$/;

/** Every input that can change a run, params first. */
export function settingsOf({ slots, params }: { slots: readonly Slot[]; params: Params }): Setting[] {
  const ofStats = statMeanings(slots);
  const own = slots
    .filter(({ path }) => path !== "system" && !Object.hasOwn(studyFields, path.split(".")[0]))
    .map((slot): Setting => {
      const { path, shape, field, node, value } = slot;
      const param = node?.type === "scalar" ? node.param : undefined;
      return {
        path,
        value: value === undefined ? null : printValue(value, shape),
        meaning: ownMeaningOf(path, ofStats) ?? field.meaning,
        label: field.label,
        tag: tagOf(slot),
        given: node !== undefined,
        isParam: false,
        isIdle: slot.isIdle || undefined,
        param,
        written: node?.type === "scalar" ? node.text : undefined,
        shape,
      };
    });
  const declared = params.entries.map(({ key, value }): Setting => {
    const use = own.find(({ param }) => param === key);
    const meaning = use === undefined ? "a param" : `a param, for ${use.path}`;
    return {
      path: childPath("", key),
      value: printTree(value),
      meaning,
      tag: "scenario",
      given: true,
      isParam: true,
      shape: use?.shape ?? text,
    };
  });
  return [...declared, ...own];
}

/** What a value means, where its name says more than its key does. */
function ownMeaningOf(path: string, ofStats: ReadonlyMap<string, string>): string | undefined {
  const allowance = /^rules\.turn\.(.+)/.exec(path)?.[1];
  if (allowance !== undefined) return `${allowance} that a creature has in each turn`;
  const stat = STAT_VALUE.exec(path)?.[1];
  return stat && ofStats.get(foldName(stat));
}

/** By folded name, each stat's `text` that has no blanks, and so says what the stat means. */
function statMeanings(slots: readonly Slot[]): Map<string, string> {
  return new Map(
    slots.flatMap(({ path, value }) => {
      const name = /^stats\.(.+)\.text$/.exec(path)?.[1];
      const parts = name === undefined ? [] : (value as Template).parts;
      return name !== undefined && parts.every((part) => typeof part === "string")
        ? [[foldName(name), parts.join("")]]
        : [];
    }),
  );
}

/** A text of all the values that are played with. It is equal for scenarios that differ only in how they are written. */
export function playedBy(settings: readonly Setting[]): string {
  return JSON.stringify(settings.flatMap(({ isParam, path, value }) => (isParam ? [] : [path, value])));
}

/** The name of each `$param` in an expression. */
export function paramsReadIn(text: string): string[] {
  return text.match(/(?<=\$)[\p{L}\p{M}\p{N}_]+/gu) ?? [];
}

/** The settings whose expressions read a param, themselves or through other params. */
export function readersOf(param: string, settings: readonly Setting[]): Setting[] {
  const names = new Set([foldName(param)]);
  const reads = (text: string | null = null): boolean =>
    paramsReadIn(text ?? "").some((name) => names.has(foldName(name)));
  for (let before = 0; before < names.size; ) {
    before = names.size;
    for (const { isParam, path, value } of settings) if (isParam && reads(value)) names.add(foldName(path));
  }
  return settings.filter(({ written }) => reads(written));
}

function tagOf({ path, field, node }: Slot): Tag {
  if (TACTIC.test(path)) return "tactic";
  // A house rule is still that rule; a foe's stat is the game's only while the scenario leaves it alone.
  if (field.mark === undefined || (node !== undefined && !path.startsWith("rules."))) return "scenario";
  return field.mark === "printed" ? "printed rule" : "ruling";
}
