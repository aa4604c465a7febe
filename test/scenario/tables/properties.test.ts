// @module-tag sampled
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvText } from "../../../src/report/formats/csv.js";
import { tablesOf } from "../../../src/scenario/tables/from-tree.js";
import { casesOf } from "../../support/sizes.js";
import { errorsOf, including, valuesOf, workbookOf, workbookParts, zipOf } from "./builders.js";

const holds = (arbitraries, check, numRuns = 120) =>
  fc.assert(fc.property(...arbitraries, check), { seed: 17, numRuns: casesOf(numRuns) });
const textOf = (letters, constraints) => fc.string({ unit: fc.constantFrom(...letters), ...constraints });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const ARMS = "params: { pistol: { kind: gun, lethality: 50 }, fire axe: { kind: blade, lethality: 60 } }";
const members = fc
  .array(
    fc.record({
      name: textOf([..."aë龍🧟,;|\"'&<.-"], { maxLength: 6 }),
      lr: maybe(fc.nat(60)),
      attack: maybe(fc.integer({ min: -40, max: 60 })),
      weapons: maybe(fc.subarray(["pistol", "fire axe"], { minLength: 1 })),
    }),
    { minLength: 1, maxLength: 4 },
  )
  .map((all) => all.map((member, i) => ({ ...member, name: `M${i}${member.name}` })));

const forms = fc.record({
  file: fc.constantFrom(",", ";", "\t", "|", "xlsx"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  encode: fc.constantFrom(
    String,
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  ),
  titles: fc.subarray([["Members"], [], ["Chapter 2, draft; do not share"], ["Members", "v2"]]),
  order: fc.shuffledSubarray(["member", "lr", "attack", "weapons", "notes", ""], { minLength: 6 }),
  margin: fc.nat(2),
  gaps: fc.boolean(),
  spell: fc.constantFrom(String, (text) => text.toUpperCase()),
  pad: fc.constantFrom("", " ", "\u00a0"),
  decimals: fc.constantFrom("", ".0", ",0", ",00"),
  joint: fc.constantFrom(", ", ";", "\n"),
  quotesAll: fc.boolean(),
});

/** The file, and the row and column of the last member's `lr`. */
function saved(party, form) {
  const { file, order, spell, pad } = form;
  const cellOf = (value) => {
    if (Array.isArray(value)) return spell(value.join(form.joint));
    return typeof value === "number" && file !== "xlsx" ? value + form.decimals : (value ?? "");
  };
  const body = party.map((member) =>
    order.map((key) => cellOf({ ...member, member: member.name, notes: 'a, "b"; 2-Jan' }[key])),
  );
  const rows = [...form.titles, order.map(spell), ...body.flatMap((row) => (form.gaps ? [[], row] : [row]))].map(
    (row) => [
      ...Array(form.margin).fill(""),
      ...row.map((cell) => (typeof cell === "string" ? pad + cell + pad : cell)),
    ],
  );
  const at = `row ${rows.length}, column ${"ABCDEFGH"[form.margin + order.indexOf("lr")]}`;
  if (file === "xlsx") return [{ "t.xlsx": workbookOf({ Party: rows }) }, `t.xlsx, sheet "Party", ${at}`];
  const quote = (cell) =>
    form.quotesAll || /["\n]/.test(cell) || cell.includes(file) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return [{ "t.csv": form.encode(rows.map((row) => row.map(quote).join(file)).join(form.lineEnd)) }, `t.csv, ${at}`];
}

test("however a table is saved, it is the same as its YAML", () => {
  holds([members, forms], (party, form) => {
    const written = party.map(({ name, lr, attack, weapons }) => ({
      name,
      lr,
      skills: { attack },
      weapons: weapons?.map((each) => `$${each}`),
    }));
    expect(valuesOf(saved(party, form)[0], { own: ARMS })).toEqual(
      valuesOf({}, { own: `${ARMS}\nparty: ${JSON.stringify(written)}` }),
    );
  });
});

test("however it is saved, a bad cell is named as the spreadsheet shows it", () => {
  holds([members, forms, fc.constantFrom("lots", "2-Jan", "8,5", "[")], (party, form, lr) => {
    const [files, place] = saved(party.with(-1, { ...party.at(-1), lr }), form);
    expect(errorsOf(files, { own: ARMS }).map((error) => error.split(": ")[0])).toEqual([place]);
  });
});

test("any name that is written to a table is read back whole", () => {
  const name = textOf([..."aë1,;\"'#=+-@[{: ", "Total", "foe", "```", "#N/A", "2-Jan"], {
    minLength: 1,
    maxLength: 4,
  }).filter((each) => each.trim());
  holds(
    [name],
    (each) => {
      const own = `party: ${JSON.stringify([{ name: each, weapons: [{ name: each, kind: "gun", lethality: 5 }] }, { name: "Bo" }])}`;
      const [party] = tablesOf(including({}, { own }));
      expect(valuesOf({ "t.csv": csvText(party) })).toEqual(valuesOf({}, { own }));
    },
    300,
  );
});

test("any text, and any damage to a workbook, is read or refused with a file's name", () => {
  const pieces = [...",,,;\n\n\t\"[]{}$#'.1\0", "foe", "member", "weapon", "lr", "weapons", "stats.", "__proto__"];
  const parts = workbookParts({ Foes: [["foe", "lr"], ["normal", 7], '<mergeCell ref="B2:B3"/>'] });
  const whole = zipOf(parts);
  const files = fc.oneof(
    fc
      .tuple(fc.constantFrom("", "foe,lr,weapons\n"), textOf(pieces, { maxLength: 30 }))
      .map((text) => ({ "t.csv": text.join("") })),
    fc.tuple(fc.nat(whole.length - 1), fc.nat(255)).map(([at, byte]) => ({ "t.xlsx": whole.with(at, byte) })),
    fc.tuple(fc.constantFrom(...Object.keys(parts)), fc.nat(300), fc.nat(9)).map(([name, at, length]) => ({
      "t.xlsx": zipOf({ ...parts, [name]: parts[name].slice(0, at) + parts[name].slice(at + length) }),
    })),
  );
  holds(
    [files],
    (each) => {
      for (const error of errorsOf(each)) expect(error).toMatch(/^t\.(csv|xlsx)[,:]/);
    },
    600,
  );
});
