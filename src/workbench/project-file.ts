import { toBase64 } from "@exodus/bytes/base64.js";
import { type Content, textOf } from "../scenario/compose/files.js";
import { unreadIn } from "../scenario/edit/unread.js";
import { isWorkbook } from "../scenario/tables/spreadsheet.js";
import type { ProjectFile } from "./project.js";

export function projectFile(name: string, content: Content): ProjectFile {
  if (typeof content === "string") return { name, text: content };
  if (isWorkbook(name)) return { name, base64: toBase64(new Uint8Array(content)) };
  const text = textOf(content);
  return text.includes("\ufffd") ? { name, text, unread: unreadIn(content) } : { name, text };
}
