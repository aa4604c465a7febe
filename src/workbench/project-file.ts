import { toBase64 } from "@exodus/bytes/base64.js";
import { type Content, textOf } from "../scenario/compose/files.js";
import { isWorkbook } from "../scenario/tables/spreadsheet.js";
import type { ProjectFile } from "./project.js";

export function projectFile(name: string, content: Content): ProjectFile {
  return isWorkbook(name) && typeof content !== "string"
    ? { name, base64: toBase64(new Uint8Array(content)) }
    : { name, text: textOf(content) };
}
