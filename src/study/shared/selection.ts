/** What `sensitivity` and `worth` look at: the design without its bookkeeping and its kits' workings, or what `only` names. */
import { paramAt, setPath } from "../../scenario/compose/overrides.js";
import { childPath, leadsThrough } from "../../scenario/compose/path.js";
import { hiddenTestOf, kitWorkingsTestOf } from "../../scenario/hidden.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { emptyMap, scalar } from "../../scenario/parse/tree.js";
import { refuseAll, type Scenario } from "../../scenario/scenario.js";
import { gather, hint, type Problem, quoted, refusal } from "../../schema/messages.js";

export interface SelectionOptions {
  /** Paths or params. Only what lies within one of them is studied. */
  only?: string | readonly string[];
}

export interface Selection<T> {
  chosen: T[];
  /** The paths of `only`, as the list of settings writes them. */
  only?: string[];
}

/**
 * Chooses among `all`. `pathsOf` gives each one's own path, and then any others that it stands for, as a param does.
 * `nothing` says what a path lacks if it holds none of them.
 */
export function selectionOf<T>(
  scenario: Scenario,
  options: SelectionOptions,
  all: readonly T[],
  pathsOf: (each: T) => readonly string[],
  nothing: string,
): Selection<T> {
  const isHidden = hiddenTestOf(scenario.draft);
  const shown = all.filter((each) => !isHidden(pathsOf(each)[0]));
  const asked = [options.only ?? []].flat();
  const isKitWorking = kitWorkingsTestOf(scenario.draft);
  if (asked.length === 0) return { chosen: shown.filter((each) => !isKitWorking(pathsOf(each)[0])) };

  const liesIn = (each: T, outer: string): boolean => pathsOf(each).some((path) => leadsThrough(path, outer));
  const checked = (written: string): string => {
    const path = spelledAsListed(scenario, written);
    if (shown.some((each) => liesIn(each, path))) return path;
    const others = shown.map((each) => pathsOf(each)[0]);
    const why = isHidden(path) ? "is hidden. To study it, take its hidden away." : `${nothing}. ${hint(path, others)}`;
    throw refusal(`${quoted(path)} ${why}`, optionPlace("only", written));
  };
  const problems: Problem[] = [];
  const only = [...new Set(asked.flatMap((written) => gather(problems, () => checked(written)) ?? []))];
  refuseAll(problems);
  return { chosen: shown.filter((each) => only.some((path) => liesIn(each, path))), only };
}

/** Refuses a path that names nothing. */
function spelledAsListed({ draft, system }: Scenario, written: string): string {
  const place = optionPlace("only", written);
  const override = { path: scalar(written, place).text, value: emptyMap(place), place };
  const param = paramAt(draft.tree, override);
  return param === undefined ? setPath(draft.tree, system, override).path : childPath("", param.key);
}
