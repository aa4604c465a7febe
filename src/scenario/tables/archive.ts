/** The zip of XML files that a workbook is. */
// fflate's build for Node would load worker threads, which are not needed.

import { type UnzipFileInfo, unzipSync, ZipPassThrough } from "fflate/browser";
import { decode, Parser } from "saxen";
import { InputError, LIMITS, quota, refusal } from "../../schema/messages.js";
import { textOf } from "../compose/files.js";

/** A record of the zip's directory begins with these four bytes, and has its part's CRC-32 this far in. */
const DIRECTORY_RECORD = { signature: 0x02014b50, checksumAt: 16 };

/** Elements are named without their prefix, which differs between the programs that write workbooks. */
export interface Visitor {
  open?(element: string, attribute: (name: string) => string | undefined): void;
  text?(text: string): void;
  close?(element: string): void;
}

export class Archive {
  private readonly parts = new Map<string, Uint8Array>();
  private readonly checksums: ReadonlySet<number>;
  private readonly count = quota(
    LIMITS.unpackedBytes,
    (most) => `unpacked, the workbook is larger than ${most} bytes. Copy its tables to a new one.`,
  );

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: string,
  ) {
    this.checksums = checksumsIn(bytes);
  }

  /** Unpacks these parts and no others. A part is cut off at the size that it claims, and then fails its checksum. */
  unpack(names: readonly string[]): void {
    const wanted = new Set(names.map(foldPart));
    const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
      if (!wanted.delete(foldPart(name))) return false;
      this.count(Math.max(size, originalSize), { file: this.file });
      return true;
    };
    try {
      for (const [name, part] of Object.entries(unzipSync(this.bytes, { filter }))) {
        if (!this.checksums.has(checksumOf(part))) throw this.damaged();
        this.parts.set(foldPart(name), part);
      }
    } catch (error) {
      throw error instanceof InputError ? error : this.damaged();
    }
  }

  /** Whether a part has been unpacked, and is still to be walked. */
  has(name: string): boolean {
    return this.parts.has(foldPart(name));
  }

  /** Goes through a part that has been unpacked. Each is walked once, so that no part can be made to cost twice. */
  walk(name: string, { open, text, close }: Visitor): void {
    const part = this.parts.get(foldPart(name));
    if (part === undefined) throw this.damaged();
    this.parts.delete(foldPart(name));
    const parser = new Parser();
    parser.on("openTag", (element, attributes) =>
      open?.(withoutPrefix(element), (wanted) => {
        const all = attributes();
        const value = all[wanted] ?? Object.entries(all).find(([key]) => withoutPrefix(key) === wanted)?.[1];
        return value && unescaped(value);
      }),
    );
    parser.on("text", (escaped) => text?.(unescaped(escaped)));
    parser.on("cdata", (plain) => text?.(plain));
    parser.on("closeTag", (element) => close?.(withoutPrefix(element)));
    parser.on("error", () => {
      throw this.damaged();
    });
    parser.parse(textOf(part));
  }

  damaged(): InputError {
    const message =
      "this cannot be read as an .xlsx workbook: it is damaged, has a password, or is another kind of file. Save it again as .xlsx, with no password.";
    return refusal(message, { file: this.file });
  }
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The library cuts a character's number to 16 bits, which would garble an emoji. */
function unescaped(text: string): string {
  return decode(
    text.replace(/&#(x[\da-f]{5}|\d{5,6});/gi, (reference, digits) => {
      const code = Number(`0${digits}`);
      return code > 0xffff ? String.fromCodePoint(code) : reference;
    }),
  );
}

/** Letter case does not count in a part's name, and a link to it may have `%20` for a space. */
function foldPart(name: string): string {
  return name.toLowerCase().replaceAll("\\", "/").replaceAll("%20", " ");
}

/** Every checksum that the zip's directory holds. The library reads the directory, but does not tell these. */
function checksumsIn(zip: Uint8Array): Set<number> {
  const { signature, checksumAt } = DIRECTORY_RECORD;
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Set<number>();
  for (let at = 0; at + checksumAt + 4 <= zip.length; at++)
    if (view.getInt32(at, true) === signature) checksums.add(view.getInt32(at + checksumAt, true));
  return checksums;
}

/** The library works out a CRC-32 only for a part that it is given to pack. */
function checksumOf(part: Uint8Array): number {
  const packer = new ZipPassThrough("");
  packer.ondata = () => {};
  packer.push(part, true);
  return packer.crc | 0;
}
