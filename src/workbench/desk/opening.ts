/** Files that the reader has chosen or dropped. */
import { tooLarge } from "../../scenario/compose/files.js";
import { isSpreadsheet, type SheetText, sheetsAsText } from "../../scenario/tables/spreadsheet.js";
import { LIMITS, quoted, refusal } from "../../schema/messages.js";
import { mentions, type ProjectFile } from "../project.js";
import { projectFile } from "../project-file.js";
import { contentOf } from "./loading.js";

export interface Given {
  name: string;
  bytes: Uint8Array;
}

/** `main` is the one that has a chain or an include, and that no other includes. Parts alone have none. */
export function givenFiles(given: readonly Given[]): { files: ProjectFile[]; main: string | undefined } {
  const files = given.map(({ name, bytes }) => {
    if (bytes.length > LIMITS.fileBytes) throw tooLarge(name, LIMITS.fileBytes);
    // The reader of tables says what is wrong with one, such as its kind or its encoding.
    if (isSpreadsheet(name)) sheetsAsText(name, bytes);
    else if (!/\.(ya?ml|json|txt)$/i.test(name))
      throw refusal(`${quoted(name)} is neither a scenario (.yaml or .json) nor a spreadsheet (.csv, .tsv or .xlsx).`);
    return projectFile(name, bytes);
  });
  const wholes = files.filter(
    (file) =>
      "text" in file &&
      !isSpreadsheet(file.name) &&
      /(^|[{,]) *["']?(chain|include)["']? *:/im.test(file.text) &&
      !files.some((other) => other !== file && mentions(other, file.name)),
  );
  if (wholes.length > 1)
    throw refusal(
      `${wholes[0].name} and ${wholes[1].name} are both scenarios. Open one at a time, with the files that it includes.`,
    );
  return { files, main: wholes[0]?.name };
}

export function tablesIn(file: ProjectFile): SheetText[] {
  return sheetsAsText(file.name, contentOf(file));
}
