/**
 * A message or a place mentions an option by its name in the library, in backticks. It stays plain text, so it can
 * come from a worker or be quoted in another message. A host with names of its own rewords it just before showing it.
 */
import type { Place } from "../schema/messages.js";
import { printable } from "./parse/tree.js";

/** Puts a host's own names in place of the options that a sentence mentions. */
export type Reword = (sentence: string) => string;

/** `nameOf` gives a host's name for an option, if it has one. What stands in quotes is the user's own text. */
export function rewordOptions(sentence: string, nameOf: (option: string) => string | undefined): string {
  return sentence.replace(/"[^"]*"|`(\w+)`/g, (whole, option) => (option && nameOf(option)) ?? whole);
}

/** Points to an option, or to what was `written` in it. */
export function optionPlace(option: string, written = ""): Place {
  return { file: printable(`\`${option}\` ${written}`) };
}
