/** From a file as people save it to text that a YAML parser reads as they meant. Lines keep their numbers. */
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
