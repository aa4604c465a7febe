import { isMap, isScalar, isSeq } from "yaml";
import { refusal } from "../../schema/messages.js";
import { type Node, scalar } from "../parse/tree.js";
import { pairOf, SourceText } from "./source-text.js";

/** A scenario's text with one more file at the end of its `include`. */
export function withInclude(text: string, file: string, included: string): string {
  const source = new SourceText(text, file);
  const { root } = source;
  const place = { file };
  if (!isMap(root)) throw refusal("only a map of keys can include a file.", place);
  const pair = pairOf(root, "include");
  const name = scalar(included, place);
  if (isSeq(pair?.value)) return source.appended(pair.value, name);
  const only = isMap(pair?.value) ? `kit:${pair.value.get("kit")}` : isScalar(pair?.value) && pair.value.value;
  const sofar = only ? [scalar(String(only), place)] : [];
  const value: Node = { type: "list", items: [...sofar, name], place };
  return pair?.value
    ? source.replaced(pair.value, value, pair)
    : source.inserted(root, { key: "include", place, value }, root.items[1]);
}
