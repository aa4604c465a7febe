import { closeSync, existsSync, lstatSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, parse, relative } from "node:path";
import { type Files, textOf, tooLarge } from "../scenario/compose/files.js";
import { InputError, LIMITS, type Place, refusal } from "../schema/messages.js";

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
  EBUSY: "it is in use, or is mounted on its own",
  EEXIST: "a file of that name is in the way",
};

/** Why the system refused to read or write a file, in plain words. */
export function fileTrouble(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_TROUBLES[code] ?? message;
}

/** `from` is where the file was asked for, if that was in another file. */
export function readBytes(file: string, from?: Place, mostBytes: number = LIMITS.fileBytes): Buffer {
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
  if (size > mostBytes) throw tooLarge(file, mostBytes, from);
  return bytes.subarray(0, size);
}

export function readText(file: string, from?: Place, mostBytes?: number): string {
  return textOf(readBytes(file, from, mostBytes));
}

/** A file of the installed package, such as a kit. The path holds from `dist/node/` and from `dist/chunks/`. */
export function shippedText(file: string): string {
  return readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
}

/** Does `work`, and turns a refusal by the file system into a message about `path`. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error : refusal(`cannot write ${path}: ${fileTrouble(error)}.`);
  }
}

/** Unlike `existsSync`, it counts a broken link, which is to be reported and not taken for no file. */
export function isThere(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

/** A file that is not there keeps its name: reading it will say what is wrong. */
function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync(file) : file;
}

/** If `holder` is in a linked folder, `..` means the real folder's parent, unless the file is only beside the link. */
function resolveInclude(name: string, holder = "."): string {
  if (isAbsolute(name)) return name;
  const [written, real] = [dirname(holder), realPathOf(dirname(holder))].map((folder) => join(folder, name));
  if (realPathOf(written) === realPathOf(real) || !existsSync(real)) return written;
  return isAbsolute(holder) ? real : relative(".", real);
}

export const DISK: Files = {
  read: readBytes,
  has: existsSync,
  resolve: resolveInclude,
  identify: realPathOf,
  stemOf: (file) => parse(file).name,
};
