/** A baseline knows nothing of the keys that later versions add. At its default, such a key is no change. */
import { childPath, splitPath } from "../../scenario/compose/path.js";
import { fieldsOfStep } from "../../scenario/compose/system-keys.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Field, record, type Shape } from "../../schema/shape.js";
import type { InputChange } from "./snapshot.js";

export function withoutNewDefaults(changes: readonly InputChange[], scenario: Scenario): InputChange[] {
  const settings = new Map(scenario.settings.flatMap((each) => (each.isParam ? [] : [[each.path, each]])));
  const isDefault = ({ path, new: value }: InputChange): boolean => {
    const setting = settings.get(path);
    if (setting === undefined || !setting.given) return setting !== undefined;
    const fallback = fieldAt(path, scenario, (other) => settings.has(other))?.fallback;
    return fallback !== undefined && value === (Array.isArray(fallback) ? `[${fallback.join(", ")}]` : `${fallback}`);
  };
  return changes.filter((change) => change.old !== null || !isDefault(change));
}

/** The declaration of a path's last key. A step's kind is the one that `isSetting` knows among its keys. */
function fieldAt(path: string, { system }: Scenario, isSetting: (path: string) => boolean): Field | undefined {
  const inside = (shape: Shape | undefined, key: string, walked: string): Field | undefined => {
    if (shape?.type === "record") return shape.fields[key];
    if (shape?.type === "list" || shape?.type === "map") return { shape: shape.of, meaning: "" };
    const kind = Object.keys(system.steps).find((each) => isSetting(childPath(walked, each)));
    return kind === undefined ? undefined : { shape: record(fieldsOfStep(system, kind)), meaning: "" };
  };
  let field: Field | undefined = { shape: record(system.fields), meaning: "" };
  let walked = "";
  for (const { text, position } of splitPath(path, { file: path })) {
    walked = childPath(walked, position === undefined ? text : position - 1);
    field = inside(field?.shape, text, walked);
  }
  return field;
}
