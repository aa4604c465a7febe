/** A browser may ask where to save before it reads the file. */
const FILE_LIFE_MS = 60_000;

export function saveFile(name: string, contents: Blob): undefined {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}
