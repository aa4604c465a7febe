/** `scripts/build-kits.js` writes this module from the folder `kits/`. */
declare module "#kits" {
  type PackedText = [line: number, column: number, text: string];
  /** A single value, a list, or with `keys` a map. */
  export type Packed = PackedText | [line: number, column: number, values: Packed[], keys?: PackedText[]];

  export const KITS: readonly {
    name: string;
    /** One line that says what it is. */
    about: string;
    system: string;
    /** Where its text is, from the package's folder. */
    file: string;
    /** Its tree as the JSON of a `Packed`, so that only a kit that is included is ever read. */
    packed: string;
  }[];
}
