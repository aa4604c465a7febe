/** A scenario's file and its includes as they were at one moment, so that the file can be rewritten if they still are. */
import { accessSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Files, textOf } from "../scenario/compose/files.js";
import { treeOfText } from "../scenario/edit/edit.js";
import { bytesWith, unreadIn } from "../scenario/edit/unread.js";
import type { Scenario } from "../scenario/scenario.js";
import { getOrMake } from "../schema/collections.js";
import { type InputError, refusal } from "../schema/messages.js";
import { DISK, readBytes, writing } from "./files.js";
import { writeFiles } from "./write-files.js";

export class ScenarioFile {
  readonly file: string;
  /** Gives each file as it was when it was first read. */
  readonly files: Files;
  private readonly bytes: Buffer;
  private readonly contents = new Map<string, Buffer>();

  /** Refuses a scenario that has no file, or whose file cannot be written or no longer says what it did. */
  constructor({ source: { file, isText, tree } }: Scenario) {
    if (file === undefined || isText) throw refusal("`write` changes a scenario's file, and this scenario has none.");
    this.file = file;
    this.bytes = writing(file, () => {
      if (!statSync(file).isFile()) throw refusal(`cannot write ${file}: it is not a plain file.`);
      // The new file is made beside the old one, and would replace even one that is read-only.
      for (const path of [file, dirname(realpathSync(file))]) accessSync(path, constants.W_OK);
      return readFileSync(file);
    });
    const text = textOf(this.bytes);
    if (!this.encoded(text).equals(this.bytes))
      throw refusal(`cannot write ${file}: it has bytes that are not text, which would be lost. Save it as UTF-8.`);
    this.contents.set(file, this.bytes);
    this.files = { ...DISK, read: (name, from) => getOrMake(this.contents, name, () => readBytes(name, from)) };
    if (JSON.stringify(treeOfText(text, this)) !== JSON.stringify(tree))
      throw refusal(`${file} or one of its includes has changed since the scenario was loaded. Load it again.`);
  }

  /** Replaces the file in one step, through any link and with its mode. Returns whether that changed anything. */
  write(text: string): boolean {
    const { file, bytes } = this;
    const changed = (name: string): InputError => refusal(`${name} has changed since the tuning began.`);
    for (const [name, known] of this.contents) if (!readBytes(name).equals(known)) throw changed(name);
    const fresh = this.encoded(text);
    return writing(file, () => {
      if (!readFileSync(file).equals(bytes)) throw changed(file);
      if (fresh.equals(bytes)) return false;
      writeFiles([[file, fresh]]);
      return true;
    });
  }

  /** In the file's own encoding. */
  private encoded(text: string): Buffer {
    const encoding = getBOMEncoding(this.bytes);
    if (encoding === "utf-16le") return Buffer.from(`\ufeff${text}`, "utf16le");
    if (encoding === "utf-16be") return Buffer.from(`\ufeff${text}`, "utf16le").swap16();
    return Buffer.from(bytesWith(encoding === null ? text : `\ufeff${text}`, unreadIn(this.bytes)));
  }
}
