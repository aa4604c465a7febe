import { refusal } from "../../schema/messages.js";
import type { Handout } from "../../study/handout/handout.js";
import { bookletOf } from "./contents.js";
import { bookletHtml } from "./html.js";
import { bookletMarkdown } from "./markdown.js";

/** One page that prints on any paper and works offline, and the same as Markdown. `command` is what made it. */
export function handoutText(handout: Handout, command?: string): { html: string; markdown: string } {
  if (!Array.isArray(handout?.columns))
    throw refusal("handoutText takes the result of handout, once it has been awaited.");
  const booklet = bookletOf(handout);
  return { html: bookletHtml(booklet, command), markdown: bookletMarkdown(booklet, command) };
}
