/**
 * A message or a place mentions an option by its name in the library, in backticks. It stays plain text, so it can
 * come from a worker or be quoted in another message. A host with names of its own rewords it just before showing it.
 */
import type { Place } from "../schema/messages.js";
import { printable } from "./parse/tree.js";

/** Puts a host's own names in place of the options that a sentence mentions. */
export type Reword = (sentence: string) => string;

/** Points to an option, or to what was `written` in it. */
export function optionPlace(option: string, written = ""): Place {
  return { file: printable(`\`${option}\` ${written}`) };
}
