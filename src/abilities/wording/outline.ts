/** Sets clauses out as one sentence where that is short, and as an indented list where it is not. */
import type { Saying } from "../../engine/compile/rule-compiler.js";
import { capitalised, clipped } from "../../schema/wording.js";

/** Something that is done, or words such as "if …" that govern all the clauses under them. */
export type Clause = string | { lead: string; under: Clause[] };

/** What fits a terminal's line, once it is set in. */
const LINE = 88;
const MOST_CHARACTERS = 600;

export function governed(lead: string | undefined, under: Clause[]): Clause[] {
  return lead === undefined ? under : [{ lead, under }];
}

/** On the same line, however long that gets, unless there are several clauses. */
export function headed(heading: string | undefined, clauses: Clause[]): Clause[] {
  const [only] = clauses;
  if (heading === undefined || clauses.length !== 1) return governed(heading, clauses);
  return [typeof only === "string" ? `${heading}: ${only}` : { ...only, lead: `${heading}: ${only.lead}` }];
}

export function sentenceOf(clause: Clause): Saying {
  const { text, parts } = sayingOf(clause);
  return { text: `${capitalised(text)}${parts.length === 0 ? "." : ""}`, parts };
}

export function sayingOf(clause: Clause): Saying {
  if (typeof clause === "string") return { text: clipped(clause, MOST_CHARACTERS, " …"), parts: [] };
  const { lead, under } = clause;
  const [only] = under;
  if (under.length === 0) return sayingOf(`${lead}: nothing happens`);
  if (under.length === 1 && typeof only === "string" && lead.length + only.length <= LINE)
    return sayingOf(`${lead}: ${only}`);
  if (under.length === 1 && typeof only !== "string" && lead.length + only.lead.length <= LINE)
    return sayingOf({ lead: `${lead}, ${only.lead}`, under: only.under });
  return { text: `${clipped(lead, MOST_CHARACTERS, " …")}:`, parts: under.map(sayingOf) };
}
