import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { csvText, tableCsv } from "../../../src/report/formats/csv.js";
import { inlineSvg } from "../../../src/report/formats/inline-svg.js";
import { blockMarkdown, escapeMarkdown } from "../../../src/report/formats/markdown.js";
import { blocksText } from "../../../src/report/formats/terminal.js";
import { command, rowNameCount, table } from "../../../src/report/model/report.js";

const WINS = { name: "Wins", code: "win_rate", meaning: "The share of runs that are won." };
const ODDS = table(undefined, [{ name: "horde", code: "horde" }, WINS], [[WINS, "61.8 %"]]);

test("a terminal shows a term by its code word, and Markdown has its name too, and its meaning once", () => {
  expect(blocksText([ODDS]).split("\n")).toEqual(["  horde     win_rate", "  win_rate    61.8 %"]);
  expect(blockMarkdown(ODDS, true)).toEqual([
    "| horde | Wins (win_rate) |\n| --- | --: |\n| Wins (win_rate) | 61.8 % |",
    "What these mean:",
    "* Wins (win_rate): The share of runs that are won.",
  ]);
});

test.each([
  [["den.yaml"], "that holds den.yaml"],
  [["./-den.yaml"], "that holds -den.yaml"],
  [["games/acts/den.yaml"], "that holds the folder games"],
  [["."], "where this report was made"],
  [[], "where this report was made"],
])("a command that names %j is to be run in the folder %s", (files, folder) => {
  expect(command("To run it", "deadreckon run", files).where).toBe(`Run it in a terminal, in the folder ${folder}.`);
});

test.each([
  ["at https://a.invalid/by/4.0/legal_code#1?a=1&b=2. So", "at `https://a.invalid/by/4.0/legal_code#1?a=1&b=2`. So"],
  ["(www.a.invalid/), by ana@a.invalid", "(`www.a.invalid/`), by `ana@a.invalid`"],
  ["[x](http://a.invalid)", "\\[x\\](`http://a.invalid`)"],
  ["http://a.invalid`@all|b", "`http://a.invalid`\\`@&#8203;all\\|b"],
  ["\\http://a.invalid\\", "\\\\`http://a.invalid`\\\\"],
  ["@ana :tada:", "@&#8203;ana :&#8203;tada:"],
  ["www.*", "www&#8203;.\\*"],
])("in Markdown, an address can be copied whole and nothing becomes a link or a mention: %s", (text, markdown) => {
  expect(escapeMarkdown(text)).toBe(markdown);
});

test("a terminal never breaks a command", () => {
  const line = `deadreckon run ${"long ".repeat(30)}den.yaml`;
  expect(blocksText([command("To run it", line)], 40)).toBe(`To run it:\n  ${line}`);
});

test("a row is named by the fewest columns that tell it from the others", () => {
  const count = (...rows) =>
    rowNameCount(
      table(
        undefined,
        ["a", "b", "c"],
        rows.map((row) => [...row]),
      ),
    );
  expect([count("1xp", "2xp"), count("1xp", "1yp"), count("1xp", "1xq")]).toEqual([1, 2, 1]);
});

test("a table's figures are saved as numbers, and its text as text", () => {
  const shown = table(
    undefined,
    ["name", WINS, "interval", "change", "its interval", "ammo"],
    [
      ["=Ana", "61.8 %", "0.7 to 64.0 %", "-6.1 points", "-7.0 to +0.5", "1\u00a0/\u00a02\u00a0/\u00a01,200"],
      ["5 %", "under 0.1 %", "", "+1,234.5", "+1,200 to +1,300", undefined],
      ["007", "–", "3 to 4", "1,2", "", undefined],
    ],
  );
  const csv = tableCsv(shown, "Every point");
  expect(csv.name).toBe("every-point-table");
  expect(parse(csvText(csv), { bom: true }).map((row) => row.join("|"))).toEqual([
    "name|Wins (win_rate)|interval, low|interval, high|change|its interval, low|its interval, high|ammo, low|ammo, middle|ammo, high",
    "'=Ana|0.618|0.007|0.64|-0.061|-0.07|0.005|1|2|1200",
    "5 %|under 0.1 %|||1234.5|1200|1300|||",
    "007||3|4|1,2|||||",
  ]);
});

test("a still picture's ids are its own, and text that looks like one is left alone", () => {
  const text = '<text> id="a" fill="url(#a)"</text>';
  const svg = `<svg width="9"><linearGradient id="a"/><path fill="url(#a)" stroke="url(#a)"/>${text}</svg>`;
  expect(inlineSvg({ svg, body: { top: 2, width: 8, height: 5 } }, "p")).toContain(
    `<linearGradient id="p-a"/><path fill="url(#p-a)" stroke="url(#p-a)"/>${text}`,
  );
});
