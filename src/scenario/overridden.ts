/** What a scenario's variant and options have changed of its files. */
import type { ChangedInput } from "../engine/compile/rule-compiler.js";
import { paramsReadIn, settingsOf } from "./read/settings.js";
import { draftOf, type Scenario } from "./scenario.js";

export function overriddenIn({ source, settings }: Scenario): ChangedInput[] {
  const hasText = settings.some(({ shape }) => shape.type === "text" && shape.hasBlanks);
  // Only an author's text can be outdated, and reading the files again takes time.
  if (source.overrides.length === 0 || !hasText) return [];
  const asFiled = settingsOf(draftOf({ ...source, overrides: [], variant: undefined }));
  const before = new Map(asFiled.map((setting) => [setting.path, setting]));
  return settings.flatMap(({ path, value, written, param, isParam }) => {
    const old = before.get(path);
    if (isParam || old?.value === value) return [];
    if (param !== undefined) return { path, params: old?.param === param ? [param] : [] };
    return { path, params: old?.written === written ? paramsReadIn(written ?? "") : [] };
  });
}
