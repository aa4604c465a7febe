/** The zip of XML files that a workbook is. */
// The build for Node loads its threads, which are not needed.
import { Unzip, UnzipInflate } from "fflate/browser";
import { decode, Parser } from "saxen";
import { grouped, InputError, LIMITS, refusal } from "../../schema/messages.js";
import { textOf } from "../compose/files.js";

/** Deflate packs at most about 1,000 to 1, so one bite cannot go far past the limit. */
const BITE = 2_048;

/** Elements are named without their prefix, which differs between the programs that write workbooks. */
export interface Visitor {
  open?(element: string, attribute: (name: string) => string | undefined): void;
  text?(text: string): void;
  close?(element: string): void;
}

export class Archive {
  private readonly parts = new Map<string, Uint8Array[]>();
  private unpacked = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: string,
  ) {}

  /** Unpacks these parts and no others. It counts what comes out, since a zip can claim any size. */
  unpack(names: readonly string[]): void {
    const wanted = new Set(names.map((name) => name.toLowerCase()));
    const unzip = new Unzip((part) => {
      const name = part.name.toLowerCase().replaceAll("\\", "/");
      if (!wanted.delete(name)) return;
      const chunks: Uint8Array[] = [];
      part.ondata = (error, chunk, isLast) => {
        if (error) throw error;
        this.count(chunk.length);
        chunks.push(chunk);
        if (isLast) this.parts.set(name, chunks);
      };
      part.start();
    });
    unzip.register(UnzipInflate);
    try {
      for (let at = 0; at < this.bytes.length; at += BITE)
        unzip.push(this.bytes.subarray(at, at + BITE), at + BITE >= this.bytes.length);
    } catch (error) {
      throw error instanceof InputError ? error : this.damaged();
    }
  }

  /** Goes through a part that has been unpacked. Each is walked once, so that no part can be made to cost twice. */
  walk(name: string, { open, text, close }: Visitor): void {
    const chunks = this.parts.get(name.toLowerCase());
    if (chunks === undefined) throw this.damaged();
    this.parts.delete(name.toLowerCase());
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
    parser.parse(textOf(joined(chunks)));
  }

  damaged(): InputError {
    const message =
      "this cannot be read as an .xlsx workbook: it is damaged, has a password, or is another kind of file. Save it again as .xlsx, with no password.";
    return refusal(message, { file: this.file });
  }

  private count(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked <= LIMITS.unpackedBytes) return;
    const message = `unpacked, the workbook is larger than the limit of ${grouped(LIMITS.unpackedBytes)} bytes. Copy its tables to a new one.`;
    throw refusal(message, { file: this.file });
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

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
