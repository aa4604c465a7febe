import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { grouped, type InputError, LIMITS, type Place, refusal } from "../../schema/messages.js";

/** What a file holds. A workbook can only be bytes. */
export type Content = string | Uint8Array;

/** Bytes are UTF-8, unless a byte-order mark says otherwise. Any that are not become U+FFFD, for the parser to refuse. */
export function textOf(content: Content): string {
  return typeof content === "string" ? content : legacyHookDecode(content, "utf-8");
}

/** Where scenarios and their includes come from. */
export interface Files {
  /** Refuses a file that it cannot give. `from` is where it was asked for, if that was in another file. */
  read(file: string, from?: Place): Content;
  has(file: string): boolean;
  /** The file that `name` means as an include of `holder`, or of a scenario that has no file. */
  resolve(name: string, holder?: string): string;
  /** A key that is the same for all the names of one file. */
  identify(file: string): string;
  /** A file's name without its folder and its ending. */
  stemOf(file: string): string;
}

export function tooLarge(file: string, mostBytes: number, from?: Place): InputError {
  return refusal(`${file} is larger than the limit of ${grouped(mostBytes)} bytes.`, from);
}

/** Files that are known only by their names, with `/` between folders. */
export function filesFrom(contentOf: (file: string) => Content | undefined): Files {
  return {
    read(file, from) {
      const content = contentOf(file);
      if (!isContent(content)) throw refusal(`cannot read ${file}: no text was given for it.`, from);
      if (content.length > LIMITS.fileBytes) throw tooLarge(file, LIMITS.fileBytes, from);
      return content;
    },
    has(file) {
      // A caller's function may well throw for a file that is not there, as one that reads the disk does.
      try {
        return isContent(contentOf(file));
      } catch {
        return false;
      }
    },
    resolve: pathFrom,
    identify: withoutDots,
    stemOf: (file) => file.replace(/^.*\/|(?<=[^/])\.[^./]*$/g, ""),
  };
}

function isContent(given: unknown): given is Content {
  return typeof given === "string" || ArrayBuffer.isView(given);
}

/** The path that `name` stands for when it is written in the file `holder`. */
export function pathFrom(name: string, holder = ""): string {
  return withoutDots(name.startsWith("/") ? name : holder.replace(/[^/]*$/, "") + name);
}

function withoutDots(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && (parts.at(-1) ?? "..") !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}
