/** The passages of an author's `text` that stand in double square brackets, and are printed only where they apply. */
import type { ResolvedText } from "../resolve/form.js";

/** Every second one stands in double square brackets. */
export function passagesOf(text: ResolvedText): ResolvedText[] {
  const passages: ResolvedText[number][][] = [[]];
  for (const part of text) {
    const [first, ...rest] = typeof part === "string" ? part.split(/\[\[|\]\]/) : [part];
    passages[passages.length - 1].push(first);
    passages.push(...rest.map((words) => [words]));
  }
  return passages;
}

/** The index of the name from a status's `with` that is the passage's only blank. */
export function valueToldIn(passage: ResolvedText): number | undefined {
  const [blank, ...others] = passage.filter((part) => typeof part !== "string");
  return blank?.type === "status value" && others.length === 0 ? blank.index : undefined;
}

/** The passage of a status's text that tells what one of its values does, with that filled in. */
export function passageOnValue(text: ResolvedText, index: number, value: string): string | undefined {
  const passage = passagesOf(text).find((each, i) => i % 2 === 1 && valueToldIn(each) === index);
  return passage?.map((part) => (typeof part === "string" ? part : value)).join("");
}
