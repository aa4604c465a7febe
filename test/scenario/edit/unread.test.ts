import { expect, test } from "vitest";
import { textOf } from "../../../src/scenario/compose/files.js";
import { bytesWith, unreadIn } from "../../../src/scenario/edit/unread.js";

const OLD = "# Müll, Möll, très\nhorde: 4 # café\n";

test.each([
  ["a value is changed", (text) => text.replace("4", "12")],
  ["a comment before them is deleted", (text) => text.replace(/^#.*\n/, "")],
])("words in an old code page keep their bytes when %s", (_, change) => {
  const bytes = Buffer.from(OLD, "latin1");
  const saved = bytesWith(change(textOf(bytes)), unreadIn(bytes));
  expect(Buffer.from(saved).toString("latin1")).toBe(change(OLD));
});

test("all else is UTF-8", () => {
  const text = "\ufeff# Zoë 🧟\n";
  expect(unreadIn(Buffer.from(text))).toEqual([]);
  expect(Buffer.from(bytesWith(text, []))).toEqual(Buffer.from(text));
});
