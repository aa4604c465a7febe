/** From a file as people save it to text that a YAML parser reads as they meant. Lines keep their numbers. */
import { closeSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { grouped, LIMITS } from "../engine/limits.js";
import { type Place, refusal } from "../engine/problems.js";

const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "part of the path is a file, not a folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "a file would be larger than the system allows",
  EEXIST: "a file of that name is in the way",
};

/** Why the system refused to read or write a file, in plain words. */
export function fileTrouble(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_TROUBLES[code] ?? message;
}

/** `from` is where the file was asked for, if that was in another file. */
export function readText(file: string, from?: Place, mostBytes: number = LIMITS.fileBytes): string {
  const bytes = Buffer.allocUnsafe(mostBytes + 1);
  let size = 0;
  try {
    const handle = openSync(file, "r");
    try {
      for (let read = -1; read !== 0 && size < bytes.length; size += read)
        read = readSync(handle, bytes, size, bytes.length - size, null);
    } finally {
      closeSync(handle);
    }
  } catch (error) {
    throw refusal(`cannot read ${file}: ${fileTrouble(error)}.`, from);
  }
  if (size > mostBytes) throw refusal(`${file} is larger than the limit of ${grouped(mostBytes)} bytes.`, from);
  return legacyHookDecode(bytes.subarray(0, size), "utf-8");
}

export function tidy(text: string): string {
  const lines = text
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .split(/\r{0,2}\n|\r/);
  const isContent = (line: string): boolean => !/^\s*(#|$)/.test(line);
  const first = lines.findIndex(isContent);
  const last = lines.findLastIndex(isContent);
  if (/^\s*(```|~~~)[`~\s\w]*$/.test(lines[first] ?? "")) lines[first] = "";
  if (/^\s*(`{3,}|~{3,})\s*$/.test(lines[last] ?? "")) lines[last] = "";
  return lines.join("\n");
}
