/** From a column's heading to the key that it stands for. */
import { DEFENCES } from "../../schema/effects.js";
import { findKeyword, hint, isSameName, listed, nearest, type Place, quoted, refusal } from "../../schema/messages.js";
import type { RecordShape, Shape } from "../../schema/shape.js";
import { childPath, keysOfPath } from "../compose/path.js";
import { foreignKey } from "../compose/system-keys.js";
import type { DeclaredNames } from "./declared.js";

export interface SheetColumn {
  /** The keys that lead from a row to the column's value: `skills` and `attack`. */
  keys: readonly string[];
  shape: Shape;
}

/** Under one of these headings, a stat of that name comes before the row's own key, as a scenario's own names do elsewhere. */
export function yieldingKeysOf(row: RecordShape): string[] {
  const ofTemplates = "level" in row.fields ? ["base", "level"] : [];
  return ["statuses", "range", "move", "without", "unmodelled", ...ofTemplates, ...DEFENCES];
}

export function pathOf({ keys }: Pick<SheetColumn, "keys">): string {
  return keys.reduce<string>(childPath, "");
}

/** `others` are the headings of the table. Where the stat has a dotted column among them, the bare heading is the key. */
export function columnOf(
  heading: string,
  place: Place,
  row: RecordShape,
  declared: DeclaredNames,
  others: readonly string[] = [],
): SheetColumn {
  const inner = innerColumns(row, declared);
  const [first, ...rest] = keysOfPath(heading, place);
  const unknown = () => {
    const bare = [...bareHeadings(row, declared), "notes"];
    const guess = nearest(heading, [...bare, ...inner.map(pathOf)]);
    const asStat = "stats" in row.fields ? "If it is a stat, declare it under stats at the top of the scenario. " : "";
    const advice = guess
      ? `Did you mean ${quoted(guess)}?`
      : `${asStat}To have it passed over, begin its heading with #. ${hint(heading, [...new Set(bare)])}`;
    return refusal(foreignKey(declared.system, first) ?? `unknown column ${quoted(heading)}. ${advice}`, place);
  };

  const isOwnStat = rest.length === 0 && "stats" in row.fields && declared.has("stats", first);
  const hasOwnColumn = others.some((other) => isSameName(other, `stats.${first}`));
  if (isOwnStat && !hasOwnColumn && findKeyword(first, yieldingKeysOf(row)) !== undefined)
    return columnOf(`stats.${first}`, place, row, declared);

  if (findKeyword(first, row.fields) === undefined) {
    const matches = inner.filter(({ keys }) => findKeyword(heading, [keys[1]]) !== undefined);
    // A skill's name alone means its number, and not its rank.
    const numbers = matches.filter(({ shape }) => shape.type !== "choice");
    if (matches.length === 1 || numbers.length === 1) return numbers[0] ?? matches[0];
    // Every creature has this stat, declared or not.
    if (matches.length === 0 && isSameName(heading, "speed") && "stats" in row.fields)
      return columnOf("stats.speed", place, row, declared);
    if (matches.length === 0) throw unknown();
    throw refusal(`${quoted(heading)} could be ${listed(matches.map(pathOf), " or ")}. Write the one you mean.`, place);
  }

  return [first, ...rest].reduce<SheetColumn>(
    ({ keys, shape }, text) => {
      if (shape.type === "map") return { keys: [...keys, text], shape: shape.of };
      if (shape.type === "list")
        throw refusal(`${pathOf({ keys })} is a list, which goes whole into one cell. Head it so.`, place);
      const key = shape.type === "record" ? findKeyword(text, shape.fields) : undefined;
      if (key === undefined || shape.type !== "record") throw unknown();
      return { keys: [...keys, key], shape: shape.fields[key].shape };
    },
    { keys: [], shape: row },
  );
}

/** Every heading without a dot that such a row has a key for. */
export function bareHeadings(row: RecordShape, declared: DeclaredNames): string[] {
  return [...Object.keys(row.fields), ...innerColumns(row, declared).map(({ keys }) => keys[1])];
}

/** Whether two columns give the same value, or one gives a part of the other's. */
export function overlap(a: SheetColumn, b: SheetColumn): boolean {
  return a.keys.slice(0, b.keys.length).every((key, i) => isSameName(key, b.keys[i]));
}

/** The keys one level down, which a heading may name bare: a section's, and the stats that the scenario declares. */
function innerColumns(row: RecordShape, declared: DeclaredNames): SheetColumn[] {
  return Object.entries(row.fields).flatMap(([key, { shape }]): SheetColumn[] => {
    if (shape.type === "map") return declared.entriesOf(key).map((name) => ({ keys: [key, name], shape: shape.of }));
    if (shape.type !== "record") return [];
    return Object.entries(shape.fields).map(([name, field]) => ({ keys: [key, name], shape: field.shape }));
  });
}
