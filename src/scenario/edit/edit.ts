/** Setting values in a scenario's text, and leaving every other character as it is. It touches no file. */
import { gather, InputError, isSameName, quoted, refusal } from "../../schema/messages.js";
import { type Files, filesFrom } from "../compose/files.js";
import { Layers } from "../compose/includes.js";
import { type Override, paramAt, setParam, setPath } from "../compose/overrides.js";
import { type Variant, variantsIn } from "../compose/variants.js";
import { type MapNode, printTree, valueUnder, withValueAt } from "../parse/tree.js";
import { playedBy, settingsOf } from "../read/settings.js";
import { draftOf, type ScenarioDraft } from "../scenario.js";
import { Rewrites } from "./rewrites.js";
import { SourceText } from "./source-text.js";
import { standardText } from "./spelling.js";

export interface EditOptions {
  /** The name of the text. Its includes are named from here. */
  file: string;
  /** The scenario's own file, if the text is one that it includes. */
  main?: string;
  /** Where its includes come from. They are never changed: a value of theirs is overridden in the text. */
  files?: Files;
  /** Sets the values in this variant, which is made if there is none of that name. */
  variant?: string;
  /** Whether the variant is also to state the values that it would have anyway. */
  statesAll?: boolean;
}

/** `files`, with `text` in place of what `file` holds. */
export function withText(files: Files, file: string, text: string): Files {
  return { ...files, read: (name, from) => (name === file ? text : files.read(name, from)) };
}

/**
 * The text with `overrides` in it. Each change is read back, and must give the scenario that setting the value would.
 * Throws an `InputError` that says why, if no change does. Whether the values make a valid scenario shows on loading it.
 */
export function editScenario(text: string, overrides: readonly Override[], options: EditOptions): string {
  return overrides.reduce((sofar, override) => textWith(sofar, override, options), text);
}

/** Keys that change no run, and so are not among the settings. A param may still stand in them. */
const UNPLAYED = ["name", "seed", "runs", "expect", "tolerance"];

function textWith(text: string, override: Override, options: EditOptions): string {
  const { file, variant, statesAll } = options;
  const draft = (tree: MapNode, overrides: readonly Override[]) => draftOf({ file, stem: "", tree, overrides });
  const overridesIn = (tree: MapNode): Override[] => variantCalled(variant, tree)?.overrides ?? [];
  const tree = treeOfText(text, options);
  const base = draft(tree, []);
  const inForce = overridesIn(tree);
  const wanted = draft(tree, [...inForce, override]);
  if (!wanted.keyPaths.has(override)) throw new InputError(wanted.problems);
  const isParam = paramAt(base.tree, override) !== undefined;
  const meaningOf = (each: ScenarioDraft): string => {
    const params = isParam && each.params.entries.map(({ key, value }) => [key, standardText(printTree(value))]);
    return JSON.stringify([playedBy(settingsOf(each)), params, UNPLAYED.map((key) => printedAt(each.tree, key))]);
  };
  const keyPathOf = (each: Override): string => JSON.stringify(wanted.keyPaths.get(each));
  // The variant's own path to the value, however that is spelt.
  const stated = inForce.findLast((each) => keyPathOf(each) === keyPathOf(override));
  const [baseMeaning, wantedMeaning] = [base, wanted].map(meaningOf);
  const isAlreadySo = (variant === undefined ? baseMeaning : meaningOf(draft(tree, inForce))) === wantedMeaning;
  if (isAlreadySo && (stated !== undefined || !statesAll)) return text;

  const source = new SourceText(text, file);
  const after =
    variant === undefined
      ? withValue(base, override)
      : withValueAt(base.tree, ["variants", variant, stated?.path ?? override.path], override.value);
  const rewrites = new Rewrites(source, file, override.value, variant === undefined && !isParam);
  const otherVariants = (edited: MapNode): string =>
    variantsIn(edited)
      .filter(({ name }) => name !== variantCalled(variant, edited)?.name)
      .flatMap(({ name, overrides }) => [name, ...overrides.map(({ value }) => printTree(value))])
      .join("\n");
  // If the value went into a param, each variant must play as it did, or as it would with only this value changed.
  const sparesVariants = (edited: MapNode): boolean =>
    isParam ||
    printedAt(edited, "params") === printedAt(tree, "params") ||
    variantsIn(tree).every(({ overrides }) => {
      const now = meaningOf(draft(edited, overrides));
      return [overrides, [override, ...overrides]].some((each) => meaningOf(draft(tree, each)) === now);
    });
  for (const edited of source.root === null ? [] : rewrites.at(source.root, base.tree, after)) {
    const read = gather([], () => treeOfText(edited, options));
    if (read === undefined || otherVariants(read) !== otherVariants(tree) || !sparesVariants(read)) continue;
    const isBaseKept = variant === undefined || meaningOf(draft(read, [])) === baseMeaning;
    if (isBaseKept && meaningOf(draft(read, overridesIn(read))) === wantedMeaning) return edited;
  }
  const { place, message } = rewrites.obstacle ?? { place: { file }, message: NO_SAFE_PLACE };
  throw refusal(`${quoted(override.path)} cannot be written: ${message}`, place);
}

const NO_SAFE_PLACE = "the way that this file is written leaves no safe place for it. Set it by hand.";

/** The tree of a scenario's text, with its includes laid under it. */
export function treeOfText(
  text: string,
  { file, main = file, files = filesFrom(() => undefined) }: EditOptions,
): MapNode {
  return Layers.ofFile(withText(files, file, text), main).merged();
}

export function variantCalled(name: string | undefined, tree: MapNode): Variant | undefined {
  return variantsIn(tree).find((variant) => name !== undefined && isSameName(variant.name, name));
}

function withValue({ tree, system }: ScenarioDraft, override: Override): MapNode {
  const param = paramAt(tree, override);
  return param === undefined ? setPath(tree, system, override).root : setParam(tree, param, override.value);
}

function printedAt(tree: MapNode, key: string): string {
  const node = valueUnder(tree, key);
  return node === undefined ? "" : printTree(node);
}
