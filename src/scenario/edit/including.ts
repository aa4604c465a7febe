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

/** A scenario's text without the entries of its `include` that `isGone` picks. */
export function withoutInclude(text: string, file: string, isGone: (included: string) => boolean): string {
  const source = new SourceText(text, file);
  const pair = isMap(source.root) ? pairOf(source.root, "include") : undefined;
  if (!pair?.value) return text;
  const items = isSeq(pair.value) ? pair.value.items : [pair.value];
  const at = items.findIndex((item) => isScalar(item) && isGone(String(item.value)));
  if (at < 0) return text;
  if (isSeq(pair.value) && items.length > 1) return withoutInclude(source.without(pair.value, at), file, isGone);
  return source.replaced(pair.value, { type: "list", items: [], place: { file } }, pair);
}
