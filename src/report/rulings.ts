import type { Scenario } from "../scenario/scenario.js";
import { type Section, table } from "./report.js";

/** The house rules that a scenario sets, and our rulings, so that a reader knows what the numbers rest on. */
export function rulingsSection({ settings }: Scenario): Section {
  const rules = settings.filter(
    ({ path, tag, given, isParam }) => !isParam && path.startsWith("rules.") && (given || tag === "ruling"),
  );
  const rows = rules
    .toSorted((a, b) => Number(b.given) - Number(a.given))
    .map(({ path, value, meaning, given }) => [path, value ?? "", given ? "house rule" : "our ruling", meaning]);
  const note =
    "Neither game's printed rules cover a whole fight. These fill the gaps, and deadreckon sensitivity shows which of them matter here.";
  return {
    title: "The rulings in force",
    folded: true,
    blocks: [table(undefined, ["key", "value", "set by", "meaning"], rows, note)],
  };
}
