/** What a study held fixed and what each variant changes, so that its page can be read without the scenario's file. */
import type { Override } from "../../scenario/compose/overrides.js";
import { variantsIn } from "../../scenario/compose/variants.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { printTree } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { changedInputs } from "../../study/guard/snapshot.js";
import { settingAt } from "../words/path-names.js";
import { Words } from "../words/words.js";
import { notes, type ReportTerm, type Section, type Table, table } from "./report.js";
import { tableOf } from "./tables.js";

const MOST_CHANGES = 20;

function isSet({ place }: Override): boolean {
  return place.file.startsWith(optionPlace("set").file);
}

/** A param is named with what it stands for, since a reader can learn that only from this table. */
function settingCell(words: Words, path: string): ReportTerm {
  const term = words.path(path);
  return term.standsFor === undefined ? term : { name: words.caption(path) };
}

/** The params that hold a single value, and all that the variant or `set` gives, but for the paths that were `varied`. */
export function heldFixed(words: Words, varied: readonly string[], title?: string): Table[] {
  const { scenario } = words;
  const { overrides, variant } = scenario.source;
  const params = scenario.settings.filter(({ isParam, path, value }) => {
    const { name, code, standsFor } = words.path(path);
    return isParam && !value?.startsWith("{") && (standsFor !== undefined || name !== code);
  });
  const held = new Map(params.map(({ path, value }) => [path, { value: String(value), by: "the scenario" }]));
  for (const override of overrides) {
    const setting = settingAt(scenario, override.path);
    const by = isSet(override) ? words.reword("`set`") : `the variant ${variant}`;
    if (setting !== undefined) held.set(setting.path, { value: writtenValue(scenario, override), by });
  }
  for (const path of varied) held.delete(settingAt(scenario, path)?.path ?? path);
  return tableOf(
    [...held],
    ([path, { value, by }]) => [
      ["setting", settingCell(words, path)],
      ["value", words.cell(path, value)],
      ["set by", by],
    ],
    { title, note: "All else is as the scenario's file has it." },
  );
}

/** An override's value: as it was read if it is a single value, and otherwise as it was written. */
function writtenValue(scenario: Scenario, { path, value }: Override): string {
  return (value.type === "scalar" && settingAt(scenario, path)?.value) || printTree(value);
}

export function heldFixedSection(words: Words, varied: readonly string[], title = "What was held fixed"): Section {
  const blocks = heldFixed(words, varied);
  const but = varied.length === 0 ? "" : " but what was varied";
  return { title, blocks: blocks.length > 0 ? blocks : notes([`Everything${but} is as the scenario's file has it.`]) };
}

/** How each of `others` differs from `base`: by what it sets if it is a variant of it, and otherwise input by input. */
export function changesTable(base: Scenario, others: readonly (readonly [name: string, Scenario])[]): Table {
  const before = new Words(base);
  const variants = variantsIn(base.source.tree);
  const areVariants = others.every(([, { source }]) => source.tree === base.source.tree);
  const rows = others.flatMap(([name, other]) => {
    const after = new Words(other);
    const overrides = areVariants && variants.find((each) => each.name === other.source.variant)?.overrides;
    const changes = overrides
      ? overrides
          .filter(({ path }) => settingAt(other, path) !== undefined)
          .map((each) => ({ path: each.path, old: settingAt(base, each.path)?.value, new: writtenValue(other, each) }))
      : changedInputs(Object.fromEntries(base.inputs()), Object.fromEntries(other.inputs()));
    const shown = changes
      .slice(0, MOST_CHANGES)
      .map(({ path, old, new: value }) => [
        name,
        settingCell(value === null || value === undefined ? before : after, path),
        before.cell(path, old ?? "–"),
        after.cell(path, value ?? "–"),
      ]);
    if (changes.length === 0) return [[name, "nothing that a run depends on"]];
    return changes.length > shown.length ? [...shown, [name, `${changes.length - shown.length} more`]] : shown;
  });
  return table(undefined, [areVariants ? "variant" : "scenario", "changes", "from", "to"], rows);
}
